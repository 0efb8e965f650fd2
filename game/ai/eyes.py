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
from game.sim.rider import AVALANCHE_RANGE, LENGTH, Airborne
from game.track import Gap, Way
from game.track import Hazard as Mover
from game.track.drums import as_takeoff
from game.track.schema import SurfaceSpec

Thing = TypeVar("Thing")

_PASSED = LENGTH / 2  # a thing is dropped once it is this far behind the rider's middle
_LOOKING_BACK = 30.0  # for riders and baubles
_PLAIN = False, False, False, False
_STILL = False, False, 0.0, 0.0


class _Lined(Generic[Thing]):
    """The things that one way meets, out of those given with their ways, starts and ends."""

    def __init__(self, track: Way, things: Iterable[tuple[int, float, float, Thing]]) -> None:
        self._track = track
        laps = (-track.length, 0.0, track.length) if track.closed else (0.0,)
        met = [thing[1:] for thing in things if track.has(*thing[:2])]
        repeated = ((start + lap, end + lap, thing) for start, end, thing in met for lap in laps)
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


class _Along:
    """All that is on one way."""

    def __init__(self, race: Race, way: Way) -> None:
        track = race.track
        patches: list[tuple[int, float, float, SurfaceSpec | Gap | Mover]] = [
            *((zone.way, p.at, p.at + p.length, p) for zone, p in zip(track.zones, track.spec.surfaces, strict=True)),
            *((gap.way, gap.start, gap.end, gap) for gap in track.gaps),
            *((h.way, h.start, h.end, h) for h in track.hazards if h.kind in ("conveyor", "crack", "gust")),
        ]
        ramps = [*track.ramps, *map(as_takeoff, track.drums)]
        self.way = way
        self.ramps = _Lined(way, ((ramp.way, ramp.start, ramp.end, ramp) for ramp in ramps))
        self.patches = _Lined(way, patches)
        self.obstacles = _Lined(way, ((o.way, o.distance, o.distance, n) for n, o in enumerate(track.obstacles)))
        self.movers = _Lined(way, ((h.way, h.start, h.end, h) for h in track.hazards if h.strikes))
        self.pickups = _Lined(way, ((p.way, p.distance, p.distance, n) for n, p in enumerate(race.pickups)))


class Eyes:
    def __init__(self, race: Race, rider: Rider) -> None:
        self._race, self._rider = race, rider
        self._ways = [_Along(race, way) for way in race.ways]
        self._along = self._ways[0]

    def look(self) -> Sight:
        self._along = self._ways[self._rider.body.way]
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
        forks = ((track.gap(body.distance, branch.parts), branch.side) for branch in track.branches)
        fork_ahead, fork_side = min((fork for fork in forks if 0 < fork[0] <= RANGE), default=(0.0, 0))
        return Own(
            speed=body.speed,
            drift=speed_across(race, body),
            climb=body.vz,
            offset=body.offset,
            height=body.height,
            heading=remainder(self._along.way.heading(body.distance) - body.yaw, tau),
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
            on_branch=body.way > 0,
            fork_ahead=fork_ahead,
            fork_side=fork_side,
        )

    def _road(self) -> list[Road]:
        track, body = self._along.way, self._rider.body
        road = []
        for ahead in ROAD_POINTS:
            row, height, gradient = track.profile(body.distance + ahead, body.offset)
            left, right = (row.drops and track.edge(body.distance + ahead, side) == "drop" for side in (-1, 1))
            road.append(Road(-row.curvature, atan(gradient), height - body.z, row.half_width, left, right))
        return road

    def _ramps_ahead(self) -> Iterator[Ramp]:
        body = self._rider.body
        for start, end, ramp in self._along.ramps.ahead_of(body.distance):
            lip, crest = (end if at is None else start + at - ramp.start for at in (ramp.lip, ramp.crest))
            yield Ramp(start, end, ramp.offset - body.offset, ramp.width, ramp.height, lip, crest, ramp.lip is not None)

    def _patches_ahead(self) -> Iterator[Patch]:
        body = self._rider.body
        for start, end, patch in self._along.patches.ahead_of(body.distance):
            whole = 2 * self._along.way.half_width(body.distance + start)
            if isinstance(patch, Gap):
                yield Patch(start, end, -body.offset, whole, False, False, False, True, 0.0, 0.0)
            elif isinstance(patch, Mover):
                yield from self._underfoot(patch, start, end, whole)
            else:
                across = (patch.offset if patch.width else 0.0) - body.offset
                kinds = patch.kind == "deep-snow", patch.kind == "ice", patch.kind == "slush"
                yield Patch(start, end, across, patch.width or whole, *kinds, False, 0.0, 0.0)

    def _underfoot(self, hazard: Mover, start: float, end: float, whole: float) -> Iterator[Patch]:
        """A gust shows as a belt from rail to rail. Thin ice shows as slush, from when it starts to creak."""
        time, offset = self._race.time, self._rider.body.offset
        if hazard.kind == "conveyor":
            yield Patch(start, end, hazard.offset - offset, hazard.width, *_PLAIN, *hazard.belt(time))
        elif hazard.kind == "gust":
            drift = hazard.wind(time, (hazard.start + hazard.end) / 2) * self._race.tuning.gusts.on_the_snow
            yield Patch(start, end, -offset, whole, *_PLAIN, 0.0, drift)
        elif hazard.broken(time) or hazard.warning(time):
            yield Patch(start, end, hazard.offset - offset, hazard.width, False, False, True, False, 0.0, 0.0)

    def _hazards(self) -> list[Hazard]:
        race, body = self._race, self._rider.body
        hazards = list(self._movers())
        standing = (each for each in self._along.obstacles.ahead_of(body.distance) if race.props.is_standing(each[2]))
        for ahead, _, index in islice(standing, SLOTS[Hazard]):
            thing = race.track.obstacles[index]
            hazards.append(Hazard(ahead, thing.offset - body.offset, thing.width, thing.hard, False, False, *_STILL))
        for item in race.items:
            ahead = race.track.gap(body.distance, item.distance)
            if -(_LOOKING_BACK if item.thrown else _PASSED) <= ahead <= RANGE and self._along.way.has(
                item.way, item.distance
            ):
                ice, bauble = item.kind == "ice", item.kind == "bauble"
                hazards.append(Hazard(ahead, item.offset - body.offset, 2 * item.radius, False, ice, bauble, *_STILL))
        return sorted(hazards, key=lambda hazard: abs(hazard.ahead))[: SLOTS[Hazard]]

    def _movers(self) -> Iterator[Hazard]:
        """Each body with its velocity. One that has yet to set off shows as its warning, with no width."""
        time, body, way = self._race.time, self._rider.body, self._along.way
        if self._rider.avalanche:
            behind, whole = AVALANCHE_RANGE - self._rider.avalanche, 2 * way.half_width(body.distance)
            yield Hazard(-behind, -body.offset, whole, True, False, False, True, False, 0.0, 0.0)
        for start, _, mover in self._along.movers.ahead_of(body.distance):
            poses, warning = mover.bodies(time), mover.warning(time)
            for pose in poses:
                velocity = mover.speed * mover.forward, mover.speed * mover.rightward
                if mover.kind == "bell":
                    velocity = 0.0, (mover.bodies(time + TICK)[0].offset - pose.offset) / TICK
                if (ahead := way.gap(body.distance, pose.distance)) >= -_PASSED:
                    across = pose.offset - body.offset
                    yield Hazard(ahead, across, 2 * pose.across, True, False, False, True, warning, *velocity)
            if warning and not poses:
                yield Hazard(start, mover.offset - body.offset, 0.0, True, False, False, True, True, 0.0, 0.0)

    def _pickups_ahead(self) -> Iterator[Pickup]:
        race, body, taken = self._race, self._rider.body, self._rider.progress.taken
        for ahead, _, index in self._along.pickups.ahead_of(body.distance):
            pickup = race.pickups[index]
            if available(race.track, body.distance + ahead, taken, index, pickup):
                kinds = pickup.kind == "cane", pickup.kind == "wreath", pickup.kind == "gift"
                yield Pickup(ahead, pickup.offset - body.offset, *kinds, pickup.height)

    def _neighbours(self) -> list[Neighbour]:
        race, own = self._race, self._rider.body
        near = []
        for rider in race.riders:
            body, move = rider.body, rider.attack.move
            ahead = race.track.gap(own.distance, body.distance)
            if (
                -_LOOKING_BACK <= ahead <= RANGE
                and rider is not self._rider
                and self._along.way.has(body.way, body.distance)
            ):
                shown = rider.down, move is not None and move not in STRIKES, move in STRIKES
                near.append(Neighbour(ahead, body.offset - own.offset, body.z - own.z, body.speed, *shown))
        return sorted(near, key=lambda other: other.ahead**2 + other.across**2)[: SLOTS[Neighbour]]
