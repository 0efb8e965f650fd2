"""What a rider is told of before reaching it."""

from collections.abc import Iterable
from typing import TypeVar

from game.track.built import Track
from game.track.ground import Gap
from game.track.hazards import CREAKING_SECONDS, Hazard
from game.track.way import Branch, Way

NOTICE_METRES = 80.0  # about three seconds
_IN_SIGHT = 40.0

Thing = TypeVar("Thing")


def coming_up(track: Track, way: Way, distance: float) -> Branch | Gap | None:
    """The next fork until its ways have parted, or the next gap until it is crossed, whichever is over first."""
    spans: list[tuple[float, float, Branch | Gap]] = [(fork.leaves, fork.parts, fork) for fork in track.branches]
    spans += [(gap.start, gap.end, gap) for gap in track.gaps if way.has(gap.way, gap.start)]
    return _next_of(spans, way, distance)


def hazard_coming_up(track: Track, way: Way, distance: float, seconds: float) -> Hazard | None:
    """The next that is worth a sign. An avalanche's comes down once the thing itself is in sight."""
    met = (each for each in track.hazards if _has_a_sign(each, seconds) and way.has(each.way, each.distance))
    spans = ((each.start, each.start + _IN_SIGHT if each.kind == "avalanche" else each.end, each) for each in met)
    return _next_of(spans, way, distance)


def _has_a_sign(hazard: Hazard, seconds: float) -> bool:
    return hazard.broken(seconds + CREAKING_SECONDS) if hazard.kind == "crack" else hazard.kind != "conveyor"


def _next_of(spans: Iterable[tuple[float, float, Thing]], way: Way, distance: float) -> Thing | None:
    nearest, least, reach = None, way.length, NOTICE_METRES / way.row(distance).scale
    for start, end, thing in spans:
        left = way.on_the_lap(end - distance)
        if 0 < left < min(least, end - start + reach):
            nearest, least = thing, left
    return nearest
