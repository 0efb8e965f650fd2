"""A track cut up at its decision points, with what lies in each piece."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from game.sim import default_tuning
from game.track import Obstacle, Pickup, Track
from game.track.obstacles import OBSTACLES, Capsule
from game.track.schema import TrackSpec
from game.workshop.jumps import Flight, flights

_EASY_REACH = 1.0
# A hull is wider than this, but a rider who only grazes a hard obstacle slides past it.
_HULL_REACH = 0.3
_OVER_A_PICKUP, _OVER_AN_OBSTACLE = 2.5, 1.0
_distance = attrgetter("distance")


class Thing(NamedTuple):
    distance: float
    offset: float
    reach: float  # a rider who passes nearer than this meets it
    role: str  # "pickup", "hard" or "easy"
    kind: str
    under_a_jump: bool  # at some speeds, so that no path can count on meeting it
    flown_over: bool  # at every speed


@dataclass(frozen=True)
class Section:
    """On a circuit the last one runs on over the start line, and distances there run on past the length."""

    start: float
    end: float
    things: list[Thing]
    flights: list[Flight]

    def targets(self, role: str) -> list[Thing]:
        return [thing for thing in self.things if thing.role == role and not thing.under_a_jump]


@lru_cache(maxsize=2)
def things_on(track: Track) -> list[Thing]:
    """Canes, wreaths and obstacles, in order along the track."""
    jumps = flights(track)
    lips = np.array([jump.lip for jump in jumps])
    spans = np.array([jump.furthest - jump.lip for jump in jumps])
    things = []
    items: list[Pickup | Obstacle] = [*track.pickups, *track.obstacles]
    for item in items:
        if isinstance(item, Pickup):
            role, reach, top = "pickup", default_tuning().contact.pickup_radius, _OVER_A_PICKUP
        elif isinstance(body := OBSTACLES[item.kind].body, Capsule):
            role, reach, top = "hard", body.width / 2 + _HULL_REACH, _OVER_AN_OBSTACLE
        else:
            role, reach, top = "easy", _EASY_REACH, _OVER_AN_OBSTACLE
        past = (item.distance - lips) % track.length if track.closed else item.distance - lips
        cleared = [
            [np.interp(lips[index] + past[index], arc.distances, arc.heights) > top for arc in jumps[index].arcs]
            for index in np.flatnonzero((past > 0) & (past < spans))
            if jumps[index].covers(item.offset)
        ]
        under, over = any(map(any, cleared)), any(map(all, cleared))
        things.append(Thing(item.distance, item.offset, reach, role, item.kind, under, over))
    return sorted(things, key=_distance)


def section_between(track: Track, start: float, end: float) -> Section:
    things = things_on(track)
    inside = things[bisect_left(things, start, key=_distance) : bisect_left(things, end, key=_distance)]
    next_lap = things[: bisect_left(things, end - track.length, key=_distance)] if track.closed else []
    inside += [thing._replace(distance=thing.distance + track.length) for thing in next_lap]
    return Section(start, end, inside, [jump for jump in flights(track) if jump.furthest > start and jump.lip < end])


@lru_cache(maxsize=2)
def sections(track: Track) -> list[Section]:
    """One for each of `track.decisions`."""
    starts = [min(decision.distance, track.length) for decision in track.decisions]
    finish = track.length + (starts[0] if starts and track.closed else 0.0)
    return [section_between(track, start, end) for start, end in zip(starts, [*starts[1:], finish], strict=False)]


def file_indices(spec: TrackSpec) -> list[int]:
    """For each of the built track's decision points, its index in the file."""
    return sorted(range(len(spec.decisions)), key=lambda index: spec.decisions[index].at)
