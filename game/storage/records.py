"""The top 5 of each track and mode."""

import datetime
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple
from urllib.parse import quote, unquote_to_bytes

import msgspec
from msgspec.structs import replace

from game.mode_kinds import MODES
from game.modes import RaceSetup
from game.paths import user_data_dir
from game.sim import RIDING_VERSION
from game.storage.cast_times import cast_times
from game.storage.entries import Entry
from game.storage.saved_file import Ledger, SavedFile
from game.track.daily import days
from game.track.ride import ride_hash, version_1_hash
from game.track.schema import TrackSpec

VERSION = 2
TABLE_SIZE = 5
INITIALS_LENGTH = 3
NAMELESS = "ELF"
SPLIT = "split"  # stands where a mode's name does
TABLE_NAMES = (*(kind for kind, mode in MODES.items() if not mode.championship), SPLIT)

# Vehicles, difficulties and modes are plain text here, so that adding one needs no new version of the file.
Word = Annotated[str, msgspec.Meta(max_length=100)]


def table_of(setup: RaceSetup) -> str:
    """Split-screen races have tables of their own, because catch-up changes the players' pace."""
    return SPLIT if setup.guests else setup.mode


def table_has_rivals(table: str) -> bool:
    return table not in MODES or MODES[table].has_rivals


class Record(Entry, frozen=True):
    initials: Annotated[str, msgspec.Meta(max_length=16)]
    time_ms: Annotated[int, msgspec.Meta(gt=0, lt=1_000_000_000)]
    vehicle: Word
    difficulty: Word
    date: datetime.date

    @property
    def seconds(self) -> float:
        return self.time_ms / 1000

    @property
    def rival(self) -> bool:
        return isinstance(self, CastRecord)


class CastRecord(Record, frozen=True):
    """A time that a member of the cast rode, under their name in full. It is never stored."""


class Table(Entry, frozen=True, kw_only=True):
    ride_hash: Word
    riding: Annotated[int, msgspec.Meta(ge=1)]
    mode: Word
    track: Word = ""  # the title when last raced, which finds a track's earlier versions
    file: Annotated[str, msgspec.Meta(max_length=10_000)] = ""  # percent-encoded, as a path need not be text
    records: tuple[Record, ...]

    @property
    def track_file(self) -> Path | None:
        return Path(os.fsdecode(unquote_to_bytes(self.file))) if self.file else None


class Ride(NamedTuple):
    """One shape of track under one version of the riding. Only times on the same ride rank together."""

    title: str
    hashes: tuple[str, ...]  # a new time is stored under the first
    riding: int
    name: str | None = None  # None once no track has this ride
    file: Path | None = None

    def holds(self, table: Table) -> bool:
        return table.riding == self.riding and table.ride_hash in self.hashes


def ride_of(spec: TrackSpec, name: str, file: Path | None = None) -> Ride:
    return Ride(spec.title or name, (ride_hash(spec), version_1_hash(spec)), RIDING_VERSION, name, file)


def ride_raced(setup: RaceSetup) -> Ride:
    return ride_of(setup.track.spec, setup.track.name, setup.track_file or days.file_named(setup.track.name))


def cast_records(ride: Ride, mode: str) -> list[Record]:
    """Only a track as it is now has any. Split screen has the race's, as its rivals are the same."""
    times = cast_times(ride.hashes[0]) if ride.name is not None and ride.riding == RIDING_VERSION else None
    if times is None:
        return []
    table = times.tables.get("race" if mode == SPLIT else mode, ())
    return [CastRecord(time.name, time.time_ms, time.vehicle, time.recipe.difficulty, times.date) for time in table]


class RecordBook(Entry, frozen=True):
    tables: tuple[Table, ...] = ()

    def top(self, ride: Ride, mode: str) -> list[Record]:
        return _fastest([record for table in self._tables(ride, mode) for record in table.records])

    def with_record(self, ride: Ride, mode: str, record: Record) -> "RecordBook":
        """The last raced table comes last."""
        empty = Table(ride_hash="", riding=ride.riding, mode=mode, records=())
        old = [empty, *self._tables(ride, mode)][-1]
        new = replace(
            old,
            ride_hash=ride.hashes[0],
            track=ride.title[:100],
            file=quote(os.fsencode(ride.file), safe="/\\: ") if ride.file else old.file,
            records=tuple(_fastest([*old.records, record])),
        )
        return replace(self, tables=(*(table for table in self.tables if table is not old), new))

    def renamed(self, ride: Ride, mode: str, record: Record, initials: str) -> "RecordBook":
        for table in self._tables(ride, mode):
            if record in table.records:
                records = list(table.records)
                records[records.index(record)] = replace(record, initials=initials)
                new = replace(table, records=tuple(records))
                return replace(self, tables=tuple(new if each is table else each for each in self.tables))
        return self

    def _tables(self, ride: Ride, mode: str) -> list[Table]:
        return [table for table in self.tables if table.mode == mode and ride.holds(table)]


def _fastest(records: list[Record]) -> list[Record]:
    """The sort is stable, so of two equal times the one set first stays ahead."""
    return sorted(records, key=lambda record: record.time_ms)[:TABLE_SIZE]


def _from_version_1(document: dict[str, object]) -> dict[str, object]:
    """Its times were all set under the first riding rules."""
    tables = document.get("tables")
    if not isinstance(tables, list):
        return document
    return document | {"tables": [{"riding": 1} | table if isinstance(table, dict) else table for table in tables]}


class Records(Ledger[RecordBook]):
    def __init__(self, tell: Callable[[str], None]) -> None:
        super().__init__(SavedFile(user_data_dir() / "records.json", RecordBook, VERSION, tell, _from_version_1))

    @property
    def tables(self) -> Sequence[Table]:
        return self.current.tables

    def own(self, ride: Ride, mode: str) -> list[Record]:
        """The players' five fastest, however fast the cast is."""
        return self.current.top(ride, mode)

    def top(self, ride: Ride, mode: str) -> list[Record]:
        """The table as it is shown, of the players and the cast."""
        return _fastest([*cast_records(ride, mode), *self.own(ride, mode)])

    def has_earlier(self, ride: Ride, mode: str) -> bool:
        """Whether times were set on this track before it, or the riding, was changed."""
        tables = (table for table in self.tables if table.mode == mode and table.records and not ride.holds(table))
        return any(table.ride_hash in ride.hashes or table.track == ride.title for table in tables)

    def add(self, ride: Ride, mode: str, record: Record) -> None:
        self.change(lambda book: book.with_record(ride, mode, record))

    def rename(self, ride: Ride, mode: str, record: Record, initials: str) -> Record:
        self.change(lambda book: book.renamed(ride, mode, record, initials))
        return replace(record, initials=initials)
