"""The Stampede's file: the run under way, the furthest circuit reached, and the six best scores."""

import datetime
from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.modes.stampede import CIRCUITS, CircuitScore, Run
from game.paths import user_data_dir
from game.storage.saved_file import Ledger, SavedFile

VERSION = 1
TABLE_SIZE = 6
NAME_LENGTH = 16

Circuit = Annotated[int, msgspec.Meta(ge=0, le=len(CIRCUITS))]  # counted from 0; one past the last is a win
Points = Annotated[int, msgspec.Meta(ge=0, lt=1_000_000_000)]


class SavedRun(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    first: Circuit
    circuit: Circuit
    score: Points = 0
    hits: Points = 0
    out: bool = False

    @property
    def won(self) -> bool:
        return self.circuit == len(CIRCUITS)

    @property
    def over(self) -> bool:
        return self.out or self.won


class Score(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, msgspec.Meta(max_length=NAME_LENGTH)]
    points: Points
    first: Circuit
    last: Circuit
    date: datetime.date


class Progress(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    reached: Circuit = 0
    run: SavedRun | None = None  # one that is over stays until its score is entered, so closing the game loses nothing
    scores: tuple[Score, ...] = ()


class StampedeStore:
    def __init__(self, tell: Callable[[str], None]) -> None:
        self._progress = Ledger(SavedFile(user_data_dir() / "stampede.json", Progress, VERSION, tell))

    @property
    def run(self) -> SavedRun | None:
        return self._progress.current.run

    @property
    def open_circuits(self) -> int:
        return min(self._progress.current.reached + 1, len(CIRCUITS))

    @property
    def scores(self) -> tuple[Score, ...]:
        return _best(*self._progress.current.scores)

    def rank(self, points: int) -> int | None:
        place = 1 + sum(score.points >= points for score in self.scores)
        return place if place <= TABLE_SIZE and points > 0 else None

    def begin(self, circuit: int) -> None:
        self._progress.change(lambda progress: replace(progress, run=SavedRun(circuit, circuit)))

    def add_circuit(self, run: SavedRun, result: CircuitScore) -> SavedRun:
        """Returns the run as it stands after the circuit."""
        moved = Run(run.circuit, run.score).after(result)
        after = SavedRun(run.first, moved.circuit, moved.score, run.hits + result.hits, moved.out)
        self._progress.change(
            lambda progress: replace(progress, run=after, reached=max(progress.reached, after.circuit))
        )
        return after

    def end(self, run: SavedRun, name: str | None) -> Score | None:
        """With a name, the run's score goes in the table."""
        entered = (
            []
            if name is None
            else [Score(name[:NAME_LENGTH], run.score, run.first, run.circuit, datetime.date.today())]
        )
        self._progress.change(lambda progress: replace(progress, run=None, scores=_best(*progress.scores, *entered)))
        return entered[0] if entered else None


def _best(*scores: Score) -> tuple[Score, ...]:
    return tuple(sorted(scores, key=lambda score: -score.points)[:TABLE_SIZE])
