"""Where riders fly: each ramp's arcs. They are ridden on an excerpt of the track, and kept by what shapes them."""

from dataclasses import replace
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from game.sim import default_tuning
from game.sim.heat import top_speed
from game.sim.rider import LENGTH
from game.track import Ramp, Track
from game.track.schema import RampSpec
from game.workshop.arcs import DRIVES, LANDED, LEAD_IN, Arc, Drive, ride
from game.workshop.excerpt import Excerpt
from game.workshop.likeness import first_alike

_CANE_REACH = 60.0  # a cane this far before a lip still counts there
_APPROACH = 40.0  # the slope of this much track sets the speed at a ramp's foot
_REACHES = (70.0, 300.0)  # of an excerpt, past the lip; few flights need the second
_MOST_KEPT = 8000
_CROWDED = 100  # jumps, which take some two seconds to ride
_WELL_INSIDE = 2.5  # of the rails


class Flight(NamedTuple):
    """A ramp, and its arcs at the speeds that riders can reach it with, slowest first."""

    number: int  # its index in the track's ramps
    ramp: Ramp
    lip: float
    arcs: list[Arc]

    @property
    def furthest(self) -> float:
        return max(arc.landing for arc in self.arcs)

    def covers(self, offset: float) -> bool:
        return abs(offset - self.ramp.offset) <= self.ramp.width / 2


# By all that shapes the ride, so that an edit rides only the ramps near it again. None if it outran its excerpt.
_ridden: dict[object, Arc | None] = {}


class Jump:
    """A ramp with a lip. Each of its arcs is ridden when it is first asked for."""

    def __init__(self, track: Track, ramp: Ramp | RampSpec) -> None:
        """Given as a spec, the ramp is tried out on a track that doesn't have it."""
        self._track, self._planned = track, ramp if isinstance(ramp, RampSpec) else None
        self._excerpts: dict[float, tuple[Excerpt, bytes]] = {}
        if isinstance(ramp, RampSpec):
            ramp = Excerpt(track, ramp.at - 1, ramp.at + _REACHES[-1]).add(ramp)
        assert ramp.lip is not None
        self.ramp, self.lip = ramp, ramp.lip

    def arc(self, drive: Drive) -> Arc:
        ramp, speed = self.ramp, _approach_speed(self._track, self.ramp, drive)
        for reach in _REACHES:
            excerpt, digest = self._excerpt(reach)
            foot, lip = (round(distance - excerpt.start, 3) for distance in (ramp.start, self.lip))
            terms = foot, lip, ramp.offset, drive, speed, reach == _REACHES[-1]
            if (key := (digest, terms)) not in _ridden:
                if len(_ridden) >= _MOST_KEPT:
                    del _ridden[next(iter(_ridden))]
                _ridden[key] = ride(excerpt.track, *terms)
            if (arc := _ridden[key]) is not None:
                break
        assert arc is not None
        arc = replace(arc, points=arc.points + excerpt.origin, distances=arc.distances + excerpt.start)
        short = ramp.kind == "double" and arc.landing + LENGTH / 2 < (ramp.crest or 0.0)
        return replace(arc, ending="cased") if short and arc.ending in LANDED else arc

    def _excerpt(self, reach: float) -> tuple[Excerpt, bytes]:
        if reach not in self._excerpts:
            end = max(self.lip + reach, self.ramp.end + 1)
            excerpt = Excerpt(self._track, self.ramp.start - LEAD_IN, end)
            if self._planned is not None:
                excerpt.add(self._planned)
            self._excerpts[reach] = excerpt, excerpt.digest
        return self._excerpts[reach]


@lru_cache(maxsize=2)
def flights(track: Track) -> list[Flight]:
    """Moguls and whoops have none. On a crowded track, a jump takes the arcs of a like one, if that lands safely."""
    canes = [pickup.distance for pickup in track.pickups if pickup.kind == "cane"]
    numbers = [number for number, ramp in enumerate(track.ramps) if ramp.lip is not None]
    ramps = [track.ramps[number] for number in numbers]
    models = first_alike(track, ramps) if len(ramps) > _CROWDED else range(len(ramps))
    jump_at = lru_cache(maxsize=2)(lambda index: Jump(track, ramps[index]))  # only a few, as each keeps its excerpt
    arc_of = cache(lambda index, drive: jump_at(index).arc(drive))
    found = []
    for index, (number, ramp, model) in enumerate(zip(numbers, ramps, models, strict=True)):
        assert ramp.lip is not None
        boosted = any(0 < track.gap(cane, ramp.lip) < _CANE_REACH for cane in canes)
        drives = DRIVES[: 3 if boosted else 2]
        if model != index and all(_safe(track, arc_of(model, drive)) for drive in drives):
            arcs = [_moved(track, arc_of(model, drive), ramp.start - ramps[model].start) for drive in drives]
        else:
            arcs = [arc_of(index, drive) for drive in drives]
        found.append(Flight(number, ramp, ramp.lip, arcs))
    return found


def _safe(track: Track, arc: Arc) -> bool:
    return arc.ending != "rail" and np.abs(arc.offsets).max() < track.half_width(arc.landing) - _WELL_INSIDE


def _moved(track: Track, arc: Arc, by: float) -> Arc:
    places = zip(arc.distances.tolist(), arc.offsets.tolist(), strict=True)
    points = np.array([track.point(distance + by, offset) for distance, offset in places])
    points[:, 2] = arc.points[:, 2] + points[0, 2] - arc.points[0, 2]
    return replace(arc, points=points, distances=arc.distances + by)


def _approach_speed(track: Track, ramp: Ramp, drive: Drive) -> float:
    """The top speed on the slope that leads to the ramp."""
    tuning = default_tuning()
    before, foot = (track.line.points[track.row_index(ramp.start - back), 2] for back in (_APPROACH, 0.0))
    sled, fall = tuning.vehicles.sled, float(before - foot)
    pull = sled.mass * tuning.riding.gravity * fall / np.hypot(fall, _APPROACH) / sled.force
    return round(top_speed(max(getattr(tuning.drive, drive) + pull, 0.1), sled, tuning), 2)
