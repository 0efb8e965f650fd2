"""What the game would refuse a track for, as problems."""

from collections.abc import Iterable

from game.datafile.mistakes import Mistake
from game.text import Phrase
from game.track.schema import PLACED, TrackSpec, way_number
from game.workshop.problems import Problem

_MENDS: dict[str | int, Phrase] = {
    "line": Phrase("Add, move or remove points."),
    "branches": Phrase("Change the branch, or remove it."),
    "decisions": Phrase("Change the path, or remove it."),
}
_FOR_A_PIECE = Phrase("Move it, or change its `branch`.")


def refusals(spec: TrackSpec, mistakes: Iterable[Mistake]) -> list[Problem]:
    return [as_problem(spec, m, _MENDS.get((m.place or ("line",))[0], _FOR_A_PIECE)()) for m in mistakes]


def as_problem(spec: TrackSpec, mistake: Mistake, usual_mend: str) -> Problem:
    """Of several sentences, the last is the mend."""
    cause, stop, mend = mistake.cause.rpartition(". ")
    cause, mend = (cause + stop.strip(), mend) if stop else (mend, usual_mend)
    place, distance, offset, way = mistake.place or (), None, 0.0, 0
    if len(place) > 1 and isinstance(row := place[1], int) and place[0] in (*PLACED, "decisions", "branches"):
        item = getattr(spec, str(place[0]))[row]
        distance, offset = item.leaves if place[0] == "branches" else item.at, getattr(item, "offset", 0.0)
        way = way_number(spec, getattr(item, "branch", "")) or 0
    return Problem("error", place, distance, offset, cause[0].upper() + cause[1:], mend, way=way)
