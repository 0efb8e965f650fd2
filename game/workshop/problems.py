"""Something wrong with a track: where it is, why it matters and how to mend it."""

from typing import Literal, NamedTuple

from game.datafile.mistakes import Place, spelled
from game.track import Track
from game.track.misfits import nearest_point


class Problem(NamedTuple):
    severity: Literal["error", "warning"]
    place: Place
    distance: float | None
    offset: float
    cause: str
    mend: str
    mend_in_editor: str = ""  # where `mend` names a command, for which the editor has a key
    way: int = 0  # that its distance and offset are on

    @property
    def where(self) -> str:
        return spelled(self.place)

    def __str__(self) -> str:
        spot = "" if self.distance is None else f", at {self.distance:.0f} m"
        return f"{self.where}{spot}: {self.severity}: {self.cause} {self.mend}"


def count_errors(problems: list[Problem]) -> int:
    return sum(problem.severity == "error" for problem in problems)


def counted(count: int, noun: str) -> str:
    """For the command line. Text in the window uses `tr_count`."""
    return f"{count} {noun}{'s' * (count != 1)}"


def line_place(track: Track, distance: float, way: int = 0) -> Place:
    """The control point nearest to a distance along a way."""
    point = nearest_point(track.spec, track.way(way).point(distance, 0), way)
    return ("branches", way - 1, "line", point) if way else ("line", point)
