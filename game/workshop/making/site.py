"""A bare line that is being furnished: where things fit on it, and what has been placed so far."""

import random
from collections.abc import Callable

import numpy as np

from game.track import Track
from game.track.schema import ObstacleSpec, PickupSpec, RampSpec, SurfaceSpec
from game.workshop.checks.features import grid_length
from game.workshop.overlaps import overlaps


class Site:
    def __init__(self, track: Track, chance: random.Random) -> None:
        self.track = track
        self.chance = chance
        self.end = track.length - (grid_length(track) + 8 if track.closed else 15)
        self.ramps: list[RampSpec] = []
        self.surfaces: list[SurfaceSpec] = []
        self.obstacles: list[ObstacleSpec] = []
        self.pickups: list[PickupSpec] = []
        self._bridges = [span for meeting in overlaps(track) for span in (meeting.lower_span, meeting.upper_span)]

    def first(self, start: float, within: int, suits: Callable[[float], bool]) -> float | None:
        places = (float(round(start) + ahead) for ahead in range(0, within, 4))
        return next((at for at in places if at <= self.end and suits(at)), None)

    def room_for(self, start: float, length: float, radius: float) -> float | None:
        """The first place soon after `start` with this length of ground that is no bridge and no tighter."""
        return self.first(
            start, 40, lambda at: self.gentle(at, at + length + 12, radius) and self.off_bridges(at, at + length)
        )

    def inside(self, start: float, end: float) -> int:
        """The sign of an offset toward the inside of the sharpest bend here."""
        return -1 if self._sharpest(start, end) > 0 else 1

    def gentle(self, start: float, end: float, radius: float) -> bool:
        return end <= self.end and abs(self._sharpest(start, end)) * radius < 1

    def off_bridges(self, start: float, end: float) -> bool:
        middle, reach = (start + end) / 2, (end - start) / 2
        gaps = ((self.track.gap(middle, (first + last) / 2), (last - first) / 2) for first, last in self._bridges)
        return all(abs(gap) > reach + half for gap, half in gaps)

    def off_the_rail(self, at: float, side: int, room: float) -> float:
        return to_half(side * (self.track.half_width(at) - room))

    def _sharpest(self, start: float, end: float) -> float:
        return max((self.track.row(at).curvature for at in np.arange(start, end + 1, 3.0).tolist()), key=abs)


def to_half(metres: float) -> float:
    return round(metres * 2) / 2
