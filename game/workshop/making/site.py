"""A stretch of one way that is being furnished: where things fit on it, and what has been placed so far."""

import random
from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.track import Branch, Cover, Gap, Ramp, Track, Way
from game.track.hazards import Hazard
from game.track.schema import RampSpec
from game.workshop.checks.features import grid_length
from game.workshop.checks.flights import LANDING_ROOM
from game.workshop.jumps import flights
from game.workshop.overlaps import overlaps
from game.workshop.ways import metres_on, track_of

Span = tuple[float, float]


class Site:
    def __init__(self, way: Way, start: float, end: float, chance: random.Random, bridges: list[Span]) -> None:
        self.way, self.start, self.end, self.chance = way, start, end, chance
        self.pieces: list[Any] = []
        self.bridges = bridges

    @property
    def ramps(self) -> list[RampSpec]:
        return [piece for piece in self.pieces if isinstance(piece, RampSpec)]

    def add(self, *pieces: Any) -> None:
        self.pieces += [replace(piece, branch=name_of(self.way)) for piece in pieces]

    def after(self, start: float, metres: float) -> float:
        """On a branch, a metre ridden is not a metre of distance."""
        return metres_on(self.way, start, metres)

    def first(self, start: float, within: int, suits: Callable[[float], bool]) -> float | None:
        places = (float(round(start) + ahead) for ahead in range(0, within, 4))
        return next((at for at in places if at <= self.end and suits(at)), None)

    def room_for(self, start: float, length: float, radius: float) -> float | None:
        """The first place soon after `start` with this length of ground that is no bridge and no tighter."""

        def suits(at: float) -> bool:
            end = self.after(at, length)
            return self.gentle(at, end + 12, radius) and self.off_bridges(at, end)

        return self.first(start, 40, suits)

    def inside(self, start: float, end: float) -> int:
        """The sign of an offset toward the inside of the sharpest bend here."""
        return -1 if self._sharpest(start, end) > 0 else 1

    def gentle(self, start: float, end: float, radius: float) -> bool:
        return end <= self.end and abs(self._sharpest(start, end)) * radius < 1

    def off_bridges(self, start: float, end: float) -> bool:
        middle, reach = (start + end) / 2, (end - start) / 2
        gaps = ((self.way.gap(middle, (first + last) / 2), (last - first) / 2) for first, last in self.bridges)
        return all(abs(gap) > reach + half for gap, half in gaps)

    def rail(self, start: float, end: float) -> float:
        """The least half width."""
        return min(map(self.way.half_width, np.arange(start, end + 1, 3.0).tolist()))

    def off_the_rail(self, at: float, side: int, room: float) -> float:
        return to_half(side * (self.way.half_width(at) - room))

    def _sharpest(self, start: float, end: float) -> float:
        return max((self.way.row(at).curvature for at in np.arange(start, end + 1, 3.0).tolist()), key=abs)


def last_place(track: Track) -> float:
    """For a piece: short of the grid, or of the finish."""
    return track.length - (grid_length(track) + 8 if track.closed else 15)


def bridges_of(track: Track) -> list[Span]:
    """Over and under."""
    return [span for meeting in overlaps(track) for span in (meeting.lower_span, meeting.upper_span)]


def taken(way: Way) -> list[Span]:
    """The stretches that mouths, ramps, flights, gaps, hazards and covers take up."""
    track = track_of(way)
    spans = [span for fork in track.branches for span in ((fork.leaves, fork.parts), (fork.meets, fork.joins))]
    pieces: list[Ramp | Gap | Hazard | Cover] = [*track.ramps, *track.gaps, *track.hazards, *track.covers]
    spans += [(piece.start, piece.end) for piece in pieces if piece.way == way.number]
    return spans + [(jump.lip, jump.furthest + LANDING_ROOM) for jump in flights(track) if jump.ramp.way == way.number]


def name_of(way: Way) -> str:
    return way.name if isinstance(way, Branch) else ""


def to_half(metres: float) -> float:
    return round(metres * 2) / 2
