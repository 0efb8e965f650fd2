"""The Stampede's file: each player's runs and circuits reached, and the six best scores. Circuits go by name."""

import datetime
import uuid
from collections.abc import Callable
from typing import Annotated, Any

import msgspec
from msgspec.structs import replace

from game.modes.stampede import CIRCUITS, CircuitScore
from game.paths import user_data_dir
from game.storage.entries import Entry
from game.storage.players import FIRST
from game.storage.saved_file import Document, Ledger, SavedFile

VERSION = 2
TABLE_SIZE = 6
NAME_LENGTH = 16
_ENDED_KEPT = 100
# Version 1 counted its way along this list, and one past the end was a win.
_VERSION_1_CIRCUITS = (
    "first-frost",
    "tinsel-valley",
    "lantern-lane",
    "mirror-lake",
    "drummer-boy",
    "ribbon-bow",
    "summit-run",
    "north-pole-ring",
)

Name = Annotated[str, msgspec.Meta(max_length=100)]
Points = Annotated[int, msgspec.Meta(ge=0, lt=1_000_000_000)]


class Run(Entry, frozen=True):
    id: Name
    first: Name
    circuit: Name  # the next to be raced, or the last once the run is over
    score: Points = 0
    hits: Points = 0
    out: bool = False
    won: bool = False
    player: Name = FIRST

    @property
    def over(self) -> bool:
        return self.out or self.won

    def after(self, result: CircuitScore) -> "Run":
        later = CIRCUITS[CIRCUITS.index(self.circuit) + 1 :]
        return replace(
            self,
            circuit=later[0] if result.qualified and later else self.circuit,
            score=self.score + result.total,
            hits=self.hits + result.hits,
            out=not result.qualified,
            won=result.qualified and not later,
        )


class Score(Entry, frozen=True):
    name: Annotated[str, msgspec.Meta(max_length=NAME_LENGTH)]
    points: Points
    first: Name
    last: Name
    date: datetime.date
    won: bool = False


class Progress(Entry, frozen=True):
    reached: tuple[Name, ...] = ()  # by the first player
    others_reached: dict[Name, tuple[Name, ...]] = msgspec.field(default_factory=dict)  # by id
    # Each running copy of the game may have one. A run that is over stays until its score is entered.
    runs: tuple[Run, ...] = ()
    ended: tuple[Name, ...] = ()  # ids, so that another copy can neither bring a run back nor enter it again
    scores: tuple[Score, ...] = ()

    def reached_by(self, player: str) -> tuple[str, ...]:
        return self.reached if player == FIRST else self.others_reached.get(player, ())

    def stands_at(self, run: Run) -> bool:
        """Whether no other copy of the game has taken this run further."""
        return run.id not in self.ended and all(each == run for each in self.runs if each.id == run.id)

    def with_run(self, run: Run) -> "Progress":
        """The last played comes last."""
        reached, runs = tuple(dict.fromkeys((*self.reached_by(run.player), run.circuit))), (*self._others(run), run)
        if run.player == FIRST:
            return replace(self, reached=reached, runs=runs)
        return replace(self, others_reached=self.others_reached | {run.player: reached}, runs=runs)

    def without(self, run: Run) -> "Progress":
        return replace(self, runs=self._others(run), ended=(*self.ended, run.id)[-_ENDED_KEPT:])

    def _others(self, run: Run) -> tuple[Run, ...]:
        return tuple(each for each in self.runs if each.id != run.id)


class StampedeStore(Ledger[Progress]):
    def __init__(self, tell: Callable[[str], None], player: Callable[[], str] = lambda: FIRST) -> None:
        """`player` says whose run and circuits are meant. The scores are everybody's."""
        self._player = player
        super().__init__(SavedFile(user_data_dir() / "stampede.json", Progress, VERSION, tell, _from_version_1))

    @property
    def run(self) -> Run | None:
        """One that is waiting for its score to be entered, or else the last played."""
        own = [run for run in self.current.runs if run.player == self._player()]
        runs = [run for run in own if run.over or run.circuit in CIRCUITS]
        return max(reversed(runs), key=lambda run: run.over, default=None)

    @property
    def open_circuits(self) -> int:
        reached = self.current.reached_by(self._player())
        return max((number for number, name in enumerate(CIRCUITS, 1) if name in reached), default=1)

    @property
    def scores(self) -> tuple[Score, ...]:
        return _best(*self.current.scores)

    def rank(self, points: int) -> int | None:
        place = 1 + sum(score.points >= points for score in self.scores)
        return place if place <= TABLE_SIZE and points > 0 else None

    def begin(self, circuit: str, giving_up: Run | None = None) -> Run:
        """A run is given up only as the player saw it."""
        run = Run(uuid.uuid4().hex, circuit, circuit, player=self._player())
        if giving_up is not None:
            self._change_run(giving_up, lambda progress: progress.without(giving_up))
        self.change(lambda progress: progress.with_run(run))
        return run

    def add_circuit(self, run: Run, result: CircuitScore) -> Run | None:
        """The run as it stands after the circuit, or None if another copy of the game got there first."""
        after = run.after(result)
        return after if self._change_run(run, lambda progress: progress.with_run(after)) else None

    def end(self, run: Run, name: str | None) -> Score | None:
        """With a name, the run's score goes in the table, unless another copy of the game has put it there."""
        if name is None:
            self._change_run(run, lambda progress: progress.without(run))
            return None
        score = Score(name[:NAME_LENGTH], run.score, run.first, run.circuit, datetime.date.today(), run.won)
        entered = self._change_run(run, lambda old: replace(old.without(run), scores=_best(*old.scores, score)))
        return score if entered else None

    def _change_run(self, run: Run, change: Callable[[Progress], Progress]) -> bool:
        stood: list[bool] = []

        def if_it_stands(progress: Progress) -> Progress:
            stood.append(progress.stands_at(run))
            return change(progress) if stood[-1] else progress

        self.change(if_it_stands)
        return stood[-1]


def _best(*scores: Score) -> tuple[Score, ...]:
    return tuple(sorted(scores, key=lambda score: -score.points)[:TABLE_SIZE])


def _from_version_1(old: Document) -> Document:
    """What makes no sense is carried over as it is, to be passed over like any bad value."""
    new = dict(old)
    if not isinstance(reached := old.get("reached", []), list):
        new["reached"] = list(_VERSION_1_CIRCUITS[: reached + 1]) if _is_circuit(reached) else [reached]
    if (run := new.pop("run", None)) is not None:
        new["runs"] = [_named({"id": "version-1"} | run, "circuit") if isinstance(run, dict) else run]
    if isinstance(old.get("scores"), list):
        new["scores"] = [_named(score, "last") if isinstance(score, dict) else score for score in old["scores"]]
    return new


def _named(entry: Document, last: str) -> Document:
    names = (*_VERSION_1_CIRCUITS, _VERSION_1_CIRCUITS[-1])
    circuits = {key: names[entry[key]] for key in ("first", last) if _is_circuit(entry.get(key))}
    return {"won": entry.get(last) == len(_VERSION_1_CIRCUITS)} | entry | circuits


def _is_circuit(value: Any) -> bool:
    return type(value) is int and 0 <= value <= len(_VERSION_1_CIRCUITS)
