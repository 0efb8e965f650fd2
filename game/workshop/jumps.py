"""Where riders fly: each ramp's arcs. They are ridden on an excerpt of the track, and kept by what shapes them."""

from dataclasses import replace
from functools import cache, lru_cache, partial
from typing import Any, NamedTuple

import numpy as np

from game.sim import default_tuning
from game.sim.heat import top_speed
from game.sim.rider import LENGTH
from game.track import Cover, Hazard, Pickup, Ramp, Track, Way
from game.track.drums import as_takeoff
from game.track.schema import RampSpec
from game.workshop.arcs import DRIVES, LANDED, LEAD_IN, Arc, Drive, ride
from game.workshop.excerpt import Excerpt, remembered
from game.workshop.likeness import first_alike
from game.workshop.ways import metres_on, past, track_of

CANE_REACH = 60.0  # a cane this far before a lip still counts there
_APPROACH = 40.0  # the slope of this much track sets the speed at a ramp's foot
_REACHES = (70.0, 300.0)  # of an excerpt, past the lip; few flights need the second
_RIDER_HEIGHT, _LOWEST_CEILING = 1.3, 5.0
_CROWDED = 100  # jumps, which take some two seconds to ride
_WELL_INSIDE = 2.5  # of the rails


class Flight(NamedTuple):
    """A ramp or a drum, and its arcs at the speeds that riders can reach it with, slowest first."""

    number: int  # its index in its `table`
    ramp: Ramp
    lip: float
    arcs: list[Arc]

    @property
    def table(self) -> str:
        return "hazards" if self.ramp.kind == "drum" else "ramps"

    @property
    def furthest(self) -> float:
        return max(arc.landing for arc in self.arcs)

    def covers(self, offset: float) -> bool:
        return abs(offset - self.ramp.offset) <= self.ramp.width / 2


# By all that shapes the ride, so that an edit rides only the ramps near it again. None if it outran its excerpt.
_ridden: dict[object, Arc | None] = {}


class Jump:
    """A ramp with a lip. Each of its arcs is ridden when it is first asked for."""

    def __init__(self, way: Way, ramp: Ramp | RampSpec) -> None:
        """It is ridden by the ramp's own branch if it has one. Given as a spec, it is tried out where it isn't yet."""
        track = track_of(way)
        own = track.way_named(ramp.branch) if isinstance(ramp, RampSpec) else track.way(ramp.way)
        self._way, self._planned = own if own.number else way, ramp if isinstance(ramp, RampSpec) else None
        self._excerpts: dict[float, tuple[Excerpt, bytes]] = {}
        if isinstance(ramp, RampSpec):
            ramp = Excerpt(self._way, ramp.at - 1, ramp.at + _REACHES[-1]).add(ramp)
        assert ramp.lip is not None
        self.ramp, self.lip = ramp, ramp.lip

    def arc(self, drive: Drive) -> Arc:
        ramp, speed = self.ramp, approach_speed(self._way, self.ramp.start, drive)
        for reach in _REACHES:
            excerpt, digest = self._excerpt(reach)
            foot, lip = (round(distance - excerpt.start, 3) for distance in (ramp.start, self.lip))
            terms = foot, lip, ramp.offset, drive, speed, reach == _REACHES[-1]
            if (arc := remembered(_ridden, (digest, terms), partial(_ride_on, excerpt, *terms))) is not None:
                break
        assert arc is not None
        arc = replace(arc, points=arc.points + excerpt.origin, distances=arc.distances + excerpt.start)
        arc = _under_ceilings(self._way, arc)
        short = ramp.kind == "double" and arc.landing + LENGTH / 2 < (ramp.crest or 0.0)
        return replace(arc, ending="cased") if short and arc.ending in LANDED else arc

    def _excerpt(self, reach: float) -> tuple[Excerpt, bytes]:
        if reach not in self._excerpts:
            end = max(metres_on(self._way, self.lip, reach), self.ramp.end + 1)
            excerpt = Excerpt(self._way, metres_on(self._way, self.ramp.start, -LEAD_IN), end)
            if self._planned is not None:
                excerpt.add(self._planned)
            self._excerpts[reach] = excerpt, excerpt.digest
        return self._excerpts[reach]


def _ride_on(excerpt: Excerpt, *terms: Any) -> Arc | None:
    return ride(excerpt.track, *terms)


def cover_at(way: Way, distance: float) -> Cover | None:
    """The lowest."""
    over = (cover for cover in track_of(way).covers if 0 <= past(way, cover.start, distance) <= cover.end - cover.start)
    return min((cover for cover in over if way.has(cover.way, distance)), key=lambda cover: cover.height, default=None)


def _under_ceilings(way: Way, arc: Arc) -> Arc:
    """Cut short where the rider's head meets a ceiling, or the face over a tunnel's mouth."""
    for count, (distance, z) in enumerate(zip(arc.distances.tolist(), arc.points[:, 2].tolist(), strict=True), 1):
        head = z + _RIDER_HEIGHT - way.level(distance)
        if head > _LOWEST_CEILING and (cover := cover_at(way, distance)) is not None and head > cover.height:
            columns = arc.points, arc.distances, arc.offsets, arc.heights
            return Arc(arc.name, "ceiling", *(column[:count] for column in columns))
    return arc


@lru_cache(maxsize=2)
def flights(track: Track) -> list[Flight]:
    """Moguls and whoops have none. On a crowded track, a jump takes the arcs of a like one, if that lands safely."""
    # Perfect landings on a chain of drums are as quick as a cane.
    canes: list[Pickup | Hazard] = [*(pickup for pickup in track.pickups if pickup.kind == "cane"), *track.drums]
    numbers = [number for number, ramp in enumerate(track.ramps) if ramp.lip is not None]
    ramps = [*(track.ramps[number] for number in numbers), *map(as_takeoff, track.drums)]
    numbers += [number for number, hazard in enumerate(track.hazards) if hazard.kind == "drum"]
    models = first_alike(track, ramps) if len(ramps) > _CROWDED else range(len(ramps))
    jump_at = lru_cache(maxsize=2)(lambda index: Jump(track, ramps[index]))  # only a few, as each keeps its excerpt
    arc_of = cache(lambda index, drive: jump_at(index).arc(drive))
    found = []
    for index, (number, ramp, model) in enumerate(zip(numbers, ramps, models, strict=True)):
        assert ramp.lip is not None
        way = track.way(ramp.way)
        reach = ramp.lip - metres_on(way, ramp.lip, -CANE_REACH)
        boosted = any(0 < track.gap(c.distance, ramp.lip) < reach and way.has(c.way, c.distance) for c in canes)
        drives = DRIVES[: 3 if boosted else 2]
        if model != index and ramp.kind != "drum" and all(_safe(way, arc_of(model, drive)) for drive in drives):
            arcs = [_moved(way, arc_of(model, drive), ramp.start - ramps[model].start) for drive in drives]
        else:
            arcs = [arc_of(index, drive) for drive in drives]
        found.append(Flight(number, ramp, ramp.lip, arcs))
    return found


def _safe(way: Way, arc: Arc) -> bool:
    well_inside = np.abs(arc.offsets).max() < way.half_width(arc.landing) - _WELL_INSIDE
    return arc.ending not in ("rail", "fell", "ceiling") and well_inside


def _moved(way: Way, arc: Arc, by: float) -> Arc:
    places = zip(arc.distances.tolist(), arc.offsets.tolist(), strict=True)
    points = np.array([way.point(distance + by, offset) for distance, offset in places])
    points[:, 2] = arc.points[:, 2] + points[0, 2] - arc.points[0, 2]
    return _under_ceilings(way, replace(arc, points=points, distances=arc.distances + by))


def approach_speed(way: Way, at: float, drive: Drive) -> float:
    """The top speed on the slope that leads there."""
    tuning = default_tuning()
    before, foot = (way.levels[way.row_index(distance)] for distance in (metres_on(way, at, -_APPROACH), at))
    sled, fall = tuning.vehicles.sled, before - foot
    pull = sled.mass * tuning.riding.gravity * fall / np.hypot(fall, _APPROACH) / sled.force
    return round(top_speed(max(getattr(tuning.drive, drive) + pull, 0.1), sled, tuning), 2)
