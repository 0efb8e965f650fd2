"""`elfzero records`: the top 5 tables and the Stampede's scores."""

import json
from typing import Any

import msgspec
import typer

from game.cli.tables import print_table, printable
from game.storage.records import TABLE_NAMES, TABLE_SIZE, Record, Records, Ride, table_has_rivals
from game.storage.rides import ride_in, track_files, with_earlier_rides
from game.storage.stampede import StampedeStore
from game.ui.wording import clock


def print_records(as_json: bool) -> None:
    def tell(message: str) -> None:
        typer.echo(f"elfzero: {printable(message)}", err=True)

    tables = _tables(Records(tell))
    scores = [_without_unread(score) for score in StampedeStore(tell).scores]
    if as_json:
        print(json.dumps({"tables": tables, "stampede": scores}, indent=2))
        return
    ridden = [table for table in tables if not all(record.get("rival") for record in table["records"])]
    for table in ridden:
        print(printable(f"{table['track']}, {table['mode']}{'' if table['current'] else ' (earlier)'}"))
        rows = [_row(place, record, table["mode"]) for place, record in enumerate(table["records"], 1)]
        print_table(["Place", "Name", "Time", "Vehicle", "Difficulty", "Date"], rows)
    if scores:
        print("Stampede")
        rows = [
            [str(place), s["name"], f"{s['points']:,}", s["first"], "won" if s["won"] else s["last"], s["date"]]
            for place, s in enumerate(scores, 1)
        ]
        print_table(["Place", "Name", "Points", "From", "To", "Date"], rows)
    if not ridden and not scores:
        print("No records yet.")
    if unridden := len(tables) - len(ridden):
        print(f"Tables that hold only the cast's times: {unridden}. --json lists them.")


def _tables(book: Records) -> list[dict[str, Any]]:
    """Those that a player has a time in, and then those that hold only the cast's."""
    present = list(filter(None, map(ride_in, track_files(book.tables))))
    by_ride: dict[tuple[str, int], list[Any]] = {}
    for table in book.tables:
        by_ride.setdefault((table.ride_hash, table.riding), []).append(table)
    tables, casts = [], {}
    for ride in with_earlier_rides(present, book.tables):
        # Taken out, so that two copies of one track list their table once.
        own = [table for key in ride.hashes for table in by_ride.pop((key, ride.riding), [])]
        tables += [_table(book, ride, mode) for mode in dict.fromkeys(table.mode for table in own)]
        for mode in TABLE_NAMES:
            if (key := (ride.hashes[0], mode)) not in casts and not book.own(ride, mode) and book.top(ride, mode):
                casts[key] = _table(book, ride, mode)
    return [*tables, *casts.values()]


def _table(book: Records, ride: Ride, mode: str) -> dict[str, Any]:
    """The top 5, followed by the players' times that the cast keeps out of it."""
    top = book.top(ride, mode)
    records = top + book.own(ride, mode)[sum(not record.rival for record in top) :]
    about = {"track": ride.title, "name": ride.name, "mode": mode, "current": ride.name is not None}
    return about | {"records": list(map(_record, records))}


def _record(record: Record) -> dict[str, Any]:
    return _without_unread(record) | ({"rival": True} if record.rival else {})


def _row(place: int, record: dict[str, Any], mode: str) -> list[str]:
    time, difficulty = clock(record["time_ms"] / 1000), record["difficulty"] if table_has_rivals(mode) else "-"
    name, date = (f"{record['initials']} (rival)", "-") if "rival" in record else (record["initials"], record["date"])
    return [str(place) if place <= TABLE_SIZE else "-", name, time, record["vehicle"], difficulty, date]


def _without_unread(entry: Any) -> dict[str, Any]:
    return {key: value for key, value in msgspec.to_builtins(entry).items() if key != "unread"}
