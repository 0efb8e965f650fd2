"""The file of cups under way. Each run holds all that it needs, so it outlasts a change to its cup."""

from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.paths import user_data_dir
from game.storage.career import Count, Name
from game.storage.entries import Entry
from game.storage.saved_file import Ledger, SavedFile

VERSION = 1


class Seat(Entry, frozen=True):
    vehicle: Name
    player: Name | None = None  # a guest has no id


class Finish(Entry, frozen=True):
    place: Annotated[int, msgspec.Meta(ge=1, le=60)]
    time_ms: Count | None = None  # None for a rider who retired, or was still out
    incidents: tuple[Name, ...] = ()


class Result(Entry, frozen=True):
    track: Name
    finishes: tuple[Finish, ...] = ()  # by rider; a race that was skipped has none


class Run(Entry, frozen=True):
    """Its riders are numbered as in its races: the seats, and then the rivals."""

    id: Name
    cup: Name
    title: Name
    tracks: tuple[Name, ...]
    difficulty: Name
    seed: Count
    seats: tuple[Seat, ...]
    rivals: tuple[Name, ...]  # members of the cast; the last is the one to beat
    items: bool = False
    results: tuple[Result, ...] = ()

    @property
    def over(self) -> bool:
        return len(self.results) >= len(self.tracks)

    @property
    def next_track(self) -> str:
        return self.tracks[len(self.results)]

    @property
    def players(self) -> set[str]:
        return {seat.player for seat in self.seats if seat.player is not None}

    @property
    def rival(self) -> int:
        """The number of the one to beat."""
        return len(self.seats) + len(self.rivals) - 1

    def after(self, finishes: tuple[Finish, ...] = ()) -> "Run":
        return replace(self, results=(*self.results, Result(self.next_track, finishes)))

    def as_after(self, races: int) -> "Run":
        return replace(self, results=self.results[:races])


class Runs(Entry, frozen=True):
    runs: tuple[Run, ...] = ()  # the last ridden comes last


class CupRuns(Ledger[Runs]):
    """Where two copies of the game ride one run, the file keeps whichever has got further."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        super().__init__(SavedFile(user_data_dir() / "cup-runs.json", Runs, VERSION, tell))

    def keep(self, run: Run) -> None:
        self._put_in_place_of(run, run)

    def drop(self, run: Run) -> None:
        self._put_in_place_of(run)

    def _put_in_place_of(self, old: Run, *new: Run) -> None:
        def unless_overtaken(file: Runs) -> Runs:
            if any(run.id == old.id and len(run.results) > len(old.results) for run in file.runs):
                return file
            return replace(file, runs=(*(run for run in file.runs if run.id != old.id), *new))

        self.change(unless_overtaken)
