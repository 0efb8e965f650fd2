"""A track cut up at its decision points, with what lies in each piece."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from game.sim import default_tuning
from game.sim.pickups import OVERHEAD
from game.track import Branch, Obstacle, Pickup, Track, Way
from game.track.schema import TrackSpec
from game.workshop.arcs import Arc
from game.workshop.jumps import Flight, flights
from game.workshop.ways import on_one_lap, past, track_of

_EASY_REACH = 1.0
# A hull is wider than this, but a rider who only grazes a hard obstacle slides past it.
_HULL_REACH = 0.3
_OVER_AN_OBSTACLE = 1.0
_distance = attrgetter("distance")


class Thing(NamedTuple):
    distance: float
    offset: float
    reach: float  # a rider who passes nearer than this meets it
    role: str  # "pickup", "hard" or "easy"
    kind: str
    may_be_missed: bool  # over or under, at some speeds, so that no path can count on meeting it
    always_missed: bool
    way: int


@dataclass(frozen=True)
class Section:
    """On a circuit the last one runs on over the start line, and distances there run on past the length."""

    start: float
    end: float
    things: list[Thing]
    flights: list[Flight]
    way: Way  # that it is ridden by

    def targets(self, role: str) -> list[Thing]:
        return [thing for thing in self.things if thing.role == role and not thing.may_be_missed]

    @property
    def branches(self) -> list[Branch]:
        """Those that run beside it."""
        beside = (b for b in track_of(self.way).branches if b.leaves < self.end and b.joins > self.start)
        return sorted(beside, key=attrgetter("leaves"))

    def by(self, way: Way) -> "Section":
        """With only what a rider by that way passes."""
        if not track_of(way).branches:
            return self
        jumps = [jump for jump in self.flights if way.has(jump.ramp.way, jump.lip)]
        return Section(self.start, self.end, list(_passed(way, self.things)), jumps, way)


def _passed(way: Way, things: list[Thing]) -> Iterator[Thing]:
    track = track_of(way)
    for thing in things:
        fork, at = track.fork_at(thing.distance), track.on_the_lap(thing.distance)
        if way.has(thing.way, thing.distance):
            yield thing
        elif fork is not None and not fork.parts < at < fork.meets:  # in a mouth, it may stand on both decks
            x, y, _ = track.way(thing.way).point(thing.distance, thing.offset)
            distance, offset, row = way.locate(x, y, thing.distance)
            if abs(offset) < row.half_width:
                yield thing._replace(distance=distance, offset=offset)


class Sky:
    """The jumps that pass over a place."""

    def __init__(self, track: Track) -> None:
        self._track, self._jumps = track, flights(track)
        self._lips = np.array([jump.lip for jump in self._jumps])
        self._spans = np.array([jump.furthest - jump.lip for jump in self._jumps])

    def _over(self, way: int, distance: float) -> Iterator[tuple[Flight, float]]:
        """Each with the place's distance as its arcs count it."""
        track, beyond = self._track, past(self._track, self._lips, distance)
        for index in np.flatnonzero((beyond > 0) & (beyond < self._spans)):
            jump = self._jumps[index]
            if on_one_lap(track, (jump.ramp.way, jump.lip), (way, distance)):
                yield jump, jump.lip + beyond[index]

    def highest(self, way: int, distance: float) -> float:
        return max((_height(arc, at) for jump, at in self._over(way, distance) for arc in jump.arcs), default=0.0)

    def heights(self, way: int, distance: float, offset: float) -> list[list[float]]:
        """For each jump in line with it, how high each of its arcs passes."""
        found = self._over(way, distance)
        return [[_height(arc, at) for arc in jump.arcs] for jump, at in found if jump.covers(offset)]


def _height(arc: Arc, distance: float) -> float:
    return float(np.interp(distance, arc.distances, arc.heights))


def takes(hung: float, height: float) -> bool:
    """Whether a rider who passes at this height gets a pickup that is hung that high."""
    return -OVERHEAD < height - hung <= default_tuning().contact.pickup_height


@lru_cache(maxsize=2)
def things_on(track: Track) -> list[Thing]:
    """Canes, wreaths and obstacles, on every way, in order along the track."""
    sky, things = Sky(track), []
    items: list[Pickup | Obstacle] = [*track.pickups, *track.obstacles]
    for item in items:
        jumps = sky.heights(item.way, item.distance, item.offset)
        if isinstance(item, Obstacle):
            role, reach = ("hard", item.width / 2 + _HULL_REACH) if item.hard else ("easy", _EASY_REACH * item.size)
            missed = [[height > _OVER_AN_OBSTACLE * item.size for height in arcs] for arcs in jumps]
        else:
            role, reach = "pickup", default_tuning().contact.pickup_radius
            missed = [[not takes(item.height, height) for height in arcs] for arcs in jumps or [[0.0]]]
        sometimes, always = any(map(any, missed)), any(map(all, missed))
        things.append(Thing(item.distance, item.offset, reach, role, item.kind, sometimes, always, item.way))
    return sorted(things, key=_distance)


def section_between(track: Track, start: float, end: float) -> Section:
    """It has the things of every way."""
    things = things_on(track)
    inside = things[bisect_left(things, start, key=_distance) : bisect_left(things, end, key=_distance)]
    next_lap = things[: bisect_left(things, end - track.length, key=_distance)] if track.closed else []
    inside += [thing._replace(distance=thing.distance + track.length) for thing in next_lap]
    jumps = [jump for jump in flights(track) if jump.furthest > start and jump.lip < end]
    return Section(start, end, inside, jumps, track)


@lru_cache(maxsize=2)
def sections(track: Track) -> list[Section]:
    """One for each of `track.decisions`."""
    starts = [min(decision.distance, track.length) for decision in track.decisions]
    finish = track.length + (starts[0] if starts and track.closed else 0.0)
    return [section_between(track, start, end) for start, end in zip(starts, [*starts[1:], finish], strict=False)]


def file_indices(spec: TrackSpec) -> list[int]:
    """For each of the built track's decision points, its index in the file."""
    return sorted(range(len(spec.decisions)), key=lambda index: spec.decisions[index].at)
