"""Something wrong with a track: where it is, why it matters and how to mend it."""

from typing import Literal, NamedTuple

from game.track import Track

# Keys and list indices, counted from 0, that lead to a value in the file.
Place = tuple[str | int, ...]


class Problem(NamedTuple):
    severity: Literal["error", "warning"]
    place: Place
    distance: float | None
    offset: float
    cause: str
    mend: str

    @property
    def where(self) -> str:
        """The place as the loader's messages spell it, such as "decisions #2.paths #1"."""
        return "".join(f" #{step + 1}" if isinstance(step, int) else f".{step}" for step in self.place).lstrip(".")

    def __str__(self) -> str:
        spot = "" if self.distance is None else f", at {self.distance:.0f} m"
        return f"{self.where}{spot}: {self.severity}: {self.cause} {self.mend}"


def count_errors(problems: list[Problem]) -> int:
    return sum(problem.severity == "error" for problem in problems)


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def line_place(track: Track, distance: float) -> Place:
    """The control point nearest to a distance along the track."""
    spot, line = track.point(distance, 0), track.spec.line
    x, y, z = spot
    apart = [(point.x - x) ** 2 + (point.y - y) ** 2 + (4 * (point.z - z)) ** 2 for point in line]
    return "line", apart.index(min(apart))
