"""`elfzero records`: the top 5 tables and the Stampede's scores."""

import json
from typing import Any

import msgspec
import typer

from game.cli.tables import print_table, printable
from game.storage.records import Records, table_has_rivals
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
    for table in tables:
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
    if not tables and not scores:
        print("No records yet.")


def _tables(book: Records) -> list[dict[str, Any]]:
    if not book.tables:
        return []
    present = list(filter(None, map(ride_in, track_files(book.tables))))
    by_ride: dict[tuple[str, int], list[Any]] = {}
    for table in book.tables:
        by_ride.setdefault((table.ride_hash, table.riding), []).append(table)
    tables = []
    for ride in with_earlier_rides(present, book.tables):
        # Taken out, so that two copies of one track list their table once.
        own = [table for key in ride.hashes for table in by_ride.pop((key, ride.riding), [])]
        for mode in dict.fromkeys(table.mode for table in own):
            about = {"track": ride.title, "name": ride.name, "mode": mode, "current": ride.name is not None}
            tables.append(about | {"records": [_without_unread(record) for record in book.top(ride, mode)]})
    return tables


def _row(place: int, record: dict[str, Any], mode: str) -> list[str]:
    time, difficulty = clock(record["time_ms"] / 1000), record["difficulty"] if table_has_rivals(mode) else "-"
    return [str(place), record["initials"], time, record["vehicle"], difficulty, record["date"]]


def _without_unread(entry: Any) -> dict[str, Any]:
    return {key: value for key, value in msgspec.to_builtins(entry).items() if key != "unread"}
