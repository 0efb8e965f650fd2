"""Where the drums are: the one under a place, the next in a chain, and each as the takeoff that it is."""

from game.track.built import Track
from game.track.ground import Gap, Ramp
from game.track.hazards import Hazard
from game.track.way import Way

_FEEDS_A_GAP = 25.0  # from a drum's middle to the lip


def drum_at(track: Track, way: Way, distance: float) -> Hazard | None:
    """The one that is level with this distance, on whichever side."""
    for drum in track.drums:
        if abs(way.gap(drum.distance, distance)) < drum.end - drum.distance and way.has(drum.way, drum.distance):
            return drum
    return None


def next_drum(track: Track, way: Way, distance: float, metres: float) -> Hazard | None:
    """The first whose middle is ahead, and within this many metres."""
    nearest, least = None, metres / way.row(distance).scale
    for drum in track.drums:
        if 0 < (ahead := way.gap(distance, drum.distance)) < least and way.has(drum.way, drum.distance):
            nearest, least = drum, ahead
    return nearest


def pit_at(track: Track, way: Way, distance: float) -> Gap | None:
    """The gap there, unless a drum stands in that part of it."""
    gap = way.gap_at(distance)
    return None if gap is None or drum_at(track, way, distance) else gap


def is_vital(track: Track, drum: Hazard) -> bool:
    """Whether a rider who misses it falls: it stands in a gap, or just before one."""
    ahead = ((track.gap(drum.distance, gap.start), gap) for gap in track.gaps if gap.way == drum.way)
    return any(gap.start - gap.end < to_it < _FEEDS_A_GAP for to_it, gap in ahead)


def as_takeoff(drum: Hazard) -> Ramp:
    """A ramp of no height, whose lip is the drum's middle."""
    return Ramp("drum", drum.start, drum.distance, drum.end, drum.offset, drum.width, 0.0, way=drum.way)
