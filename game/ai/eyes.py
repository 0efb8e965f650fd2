"""Looks at a race from one rider's seat. It tells nothing that the screen wouldn't: no waypoints, no rival's plans."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from math import atan, remainder, tau
from typing import Generic, TypeVar

from game.ai.observation import RANGE, ROAD_POINTS, SLOTS, Hazard, Neighbour, Own, Patch, Pickup, Ramp, Road, Sight
from game.sim import TICK, Race, Rider
from game.sim.controls import STRIKES
from game.sim.fighting import speed_across
from game.sim.flight import landing_ahead
from game.sim.items import WARNED_FROM_METRES
from game.sim.pickups import available
from game.sim.rider import LENGTH, Airborne
from game.track import Track
from game.track.obstacles import OBSTACLES

Thing = TypeVar("Thing")

_PASSED = LENGTH / 2  # a thing is dropped once it is this far behind the rider's middle
_LOOKING_BACK = 30.0  # for riders and baubles


class _Lined(Generic[Thing]):
    """Things along a track, each given with its start and its end."""

    def __init__(self, track: Track, things: Iterable[tuple[float, float, Thing]]) -> None:
        self._track = track
        laps = (-track.length, 0.0, track.length) if track.closed else (0.0,)
        repeated = ((start + lap, end + lap, thing) for start, end, thing in things for lap in laps)
        self._things = sorted(repeated, key=lambda each: each[0])
        self._reaches = list(accumulate((end for _, end, _ in self._things), max))

    def ahead_of(self, distance: float) -> Iterator[tuple[float, float, Thing]]:
        """Those in sight, nearest first, with their starts and ends measured from here."""
        here = distance % self._track.length if self._track.closed else distance
        for index in range(bisect_left(self._reaches, here - _PASSED), len(self._things)):
            start, end, thing = self._things[index]
            if start - here > RANGE:
                return
            if end - here >= -_PASSED:
                yield start - here, end - here, thing


class Eyes:
    def __init__(self, race: Race, rider: Rider) -> None:
        self._race, self._rider, track = race, rider, race.track
        self._ramps = _Lined(track, ((ramp.start, ramp.end, ramp) for ramp in track.ramps))
        self._patches = _Lined(track, ((patch.at, patch.at + patch.length, patch) for patch in track.spec.surfaces))
        self._obstacles = _Lined(track, ((o.distance, o.distance, n) for n, o in enumerate(track.obstacles)))
        self._pickups = _Lined(track, ((p.distance, p.distance, n) for n, p in enumerate(race.pickups)))

    def look(self) -> Sight:
        return Sight(
            self._own(),
            self._road(),
            list(islice(self._ramps_ahead(), SLOTS[Ramp])),
            list(islice(self._patches_ahead(), SLOTS[Patch])),
            self._hazards(),
            list(islice(self._pickups_ahead(), SLOTS[Pickup])),
            self._neighbours(),
        )

    def _own(self) -> Own:
        race, rider = self._race, self._rider
        track, body, engine, effects, air = race.track, rider.body, rider.engine, rider.effects, rider.phase
        landing = landing_ahead(track, race.tuning, body, rider.pace) if type(air) is Airborne else None
        return Own(
            speed=body.speed,
            drift=speed_across(race, body),
            climb=body.vz,
            offset=body.offset,
            height=body.height,
            heading=remainder(track.heading(body.distance) - body.yaw, tau),
            pitch=body.pitch,
            pitch_rate=body.pitch_rate,
            roll=body.roll,
            heat=engine.heat / race.tuning.heat.limit,
            overheated=engine.overheated,
            turbo=engine.turbo,
            airborne=type(air) is Airborne,
            in_trick=type(air) is Airborne and air.trick is not None,
            sliding=rider.handling.sliding,
            down=rider.down,
            slide_charge=rider.handling.slide_seconds,
            boost=max(effects.boost, effects.burst) * TICK,
            rough=effects.rough * TICK,
            wobble=effects.wobble * TICK,
            shield=max(rider.shields.star, rider.shields.immune) * TICK,
            chain=rider.progress.chain,
            lands_in=landing.seconds if landing else 0.0,
            landing_ahead=landing.distance - body.distance if landing else 0.0,
            landing_error=body.pitch - landing.slope if landing else 0.0,
            has_bauble=rider.item == "bauble",
            has_star=rider.item == "star",
            has_ice=rider.item == "ice",
            has_cane=rider.item == "cane",
            threat=0.0 if rider.threat is None else max(1 - rider.threat / WARNED_FROM_METRES, 0.0),
            place=rider.progress.place,
            progress=max(body.distance, 0.0) / (race.laps * track.length),
        )

    def _road(self) -> list[Road]:
        track, body = self._race.track, self._rider.body
        road = []
        for ahead in ROAD_POINTS:
            row, height, gradient = track.profile(body.distance + ahead, body.offset)
            road.append(Road(-row.curvature, atan(gradient), height - body.z, row.half_width))
        return road

    def _ramps_ahead(self) -> Iterator[Ramp]:
        body = self._rider.body
        for start, end, ramp in self._ramps.ahead_of(body.distance):
            lip, crest = (end if at is None else start + at - ramp.start for at in (ramp.lip, ramp.crest))
            yield Ramp(start, end, ramp.offset - body.offset, ramp.width, ramp.height, lip, crest, ramp.lip is not None)

    def _patches_ahead(self) -> Iterator[Patch]:
        body = self._rider.body
        for start, end, patch in self._patches.ahead_of(body.distance):
            width, kind = patch.width or 2 * self._race.track.half_width(patch.at), patch.kind
            across = (patch.offset if patch.width else 0.0) - body.offset
            yield Patch(start, end, across, width, kind == "deep-snow", kind == "ice", kind == "slush")

    def _hazards(self) -> list[Hazard]:
        race, body = self._race, self._rider.body
        hazards = []
        standing = (each for each in self._obstacles.ahead_of(body.distance) if race.props.is_standing(each[2]))
        for ahead, _, index in islice(standing, SLOTS[Hazard]):
            thing = race.track.obstacles[index]
            width = OBSTACLES[thing.kind].width
            hazards.append(Hazard(ahead, thing.offset - body.offset, width, thing.hard, False, False))
        for item in race.items:
            ahead = race.track.gap(body.distance, item.distance)
            if -(_LOOKING_BACK if item.thrown else _PASSED) <= ahead <= RANGE:
                kinds = item.kind == "ice", item.kind == "bauble"
                hazards.append(Hazard(ahead, item.offset - body.offset, 2 * item.radius, False, *kinds))
        return sorted(hazards, key=lambda hazard: abs(hazard.ahead))[: SLOTS[Hazard]]

    def _pickups_ahead(self) -> Iterator[Pickup]:
        race, body, taken = self._race, self._rider.body, self._rider.progress.taken
        for ahead, _, index in self._pickups.ahead_of(body.distance):
            pickup = race.pickups[index]
            if available(race.track, body.distance + ahead, taken, index, pickup):
                kind = pickup.kind
                yield Pickup(ahead, pickup.offset - body.offset, kind == "cane", kind == "wreath", kind == "gift")

    def _neighbours(self) -> list[Neighbour]:
        race, own = self._race, self._rider.body
        near = []
        for rider in race.riders:
            body, move = rider.body, rider.attack.move
            ahead = race.track.gap(own.distance, body.distance)
            if -_LOOKING_BACK <= ahead <= RANGE and rider is not self._rider:
                shown = rider.down, move is not None and move not in STRIKES, move in STRIKES
                near.append(Neighbour(ahead, body.offset - own.offset, body.z - own.z, body.speed, *shown))
        return sorted(near, key=lambda other: other.ahead**2 + other.across**2)[: SLOTS[Neighbour]]
