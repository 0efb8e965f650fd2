"""What a rider is told of before reaching it."""

from game.track.built import Track
from game.track.ground import Gap
from game.track.way import Branch, Way

NOTICE_METRES = 80.0  # about three seconds


def coming_up(track: Track, way: Way, distance: float) -> Branch | Gap | None:
    """The next fork until its ways have parted, or the next gap until it is crossed, whichever is over first."""
    spans: list[tuple[float, float, Branch | Gap]] = [(fork.leaves, fork.parts, fork) for fork in track.branches]
    spans += [(gap.start, gap.end, gap) for gap in track.gaps if way.has(gap.way, gap.start)]
    nearest, least = None, track.length
    for start, end, thing in spans:
        left = way.on_the_lap(end - distance)
        if 0 < left < least and (left - (end - start)) * way.row(distance).scale < NOTICE_METRES:
            nearest, least = thing, left
    return nearest
