"""The top 5 of each track and mode."""

import datetime
from collections.abc import Callable, Collection
from typing import Annotated

import msgspec

from game.modes import RaceSetup
from game.paths import user_data_dir
from game.storage.saved_file import Ledger, SavedFile

VERSION = 1
TABLE_SIZE = 5
INITIALS_LENGTH = 3

# Vehicles, difficulties and modes are plain text here, so that adding one needs no new version of the file.
Word = Annotated[str, msgspec.Meta(max_length=100)]


def table_of(setup: RaceSetup) -> str:
    """Split-screen races have tables of their own, because catch-up changes the players' pace."""
    return "split" if setup.guests else setup.mode


class Record(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    initials: Annotated[str, msgspec.Meta(max_length=16)]
    time_ms: Annotated[int, msgspec.Meta(gt=0, lt=1_000_000_000)]
    vehicle: Word
    difficulty: Word
    date: datetime.date

    @property
    def seconds(self) -> float:
        return self.time_ms / 1000


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    ride_hash: Word
    mode: Word
    track: Word  # the title when last raced, which finds a track's earlier versions
    records: tuple[Record, ...]


class RecordBook(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tables: tuple[Table, ...] = ()

    def top(self, ride_hash: str, mode: str) -> list[Record]:
        tables = [table for table in self.tables if (table.ride_hash, table.mode) == (ride_hash, mode)]
        return _fastest([record for table in tables for record in table.records])

    def with_record(self, ride_hash: str, mode: str, track: str, record: Record) -> "RecordBook":
        others = [table for table in self.tables if (table.ride_hash, table.mode) != (ride_hash, mode)]
        table = Table(ride_hash, mode, track[:100], tuple(_fastest([*self.top(ride_hash, mode), record])))
        return RecordBook((*others, table))


def _fastest(records: list[Record]) -> list[Record]:
    """The sort is stable, so of two equal times the one set first stays ahead."""
    return sorted(records, key=lambda record: record.time_ms)[:TABLE_SIZE]


class Records:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._book = Ledger(SavedFile(user_data_dir() / "records.json", RecordBook, VERSION, tell))

    def top(self, ride_hash: str, mode: str) -> list[Record]:
        return self._book.current.top(ride_hash, mode)

    def other_rides(self, present: Collection[str]) -> dict[str, str]:
        """The title of each ride that has records but is not among `present`, by hash, the last raced first."""
        tables = reversed(self._book.current.tables)
        return {table.ride_hash: table.track for table in tables if table.ride_hash not in present}

    def rank(self, ride_hash: str, mode: str, time_ms: int) -> int | None:
        """The place, from 1, that this time would take in the table, or None if it misses the table."""
        place = 1 + sum(record.time_ms <= time_ms for record in self.top(ride_hash, mode))
        return place if place <= TABLE_SIZE else None

    def add(self, ride_hash: str, mode: str, track: str, record: Record) -> None:
        self._book.change(lambda book: book.with_record(ride_hash, mode, track, record))
