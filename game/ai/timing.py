"""Getting past moving hazards: a driver foresees where each will be, and changes lane or else hangs back."""

from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from game.ai.assist import RAIL_MARGIN
from game.sim import Race, Rider
from game.sim.hazards import RIDER_MIDDLE
from game.sim.heat import top_speed
from game.sim.rider import HALF_WIDTH, LENGTH
from game.track import Hazard, Way

_SEEN_SECONDS, _SEEN_METRES = 2.6, 25.0
_STEP, _STEPS = 0.12, 50  # seconds
_SPEEDS = (19.0, 15.0, 11.0, 7.0, 4.0, 1.5)  # that it may hold back to
_LANE = 1.0
_IN_GOOD_TIME = 0.6  # seconds
_BERTH = 0.7  # beside a hazard
_BERTH_SECONDS = 0.16  # and before or behind it
_CROSSING, _STEEPEST = 5.5, 0.35  # what it counts on, in m/s and as a share of its speed
_PICKING_UP, _BRAKING = 6.0, 13.0  # m/s²


class Plan(NamedTuple):
    offset: float
    speed: float  # not to be exceeded


class _Block(NamedTuple):
    left: float
    right: float
    reach: float  # how far across the rider can have moved by then


def past_hazards(race: Race, rider: Rider, way: Way, offset: float) -> Plan:
    """The lane nearest to this one, at the highest speed that has a way through. With none, it rides on."""
    body, scale = rider.body, way.row(rider.body.distance).scale
    sight = max(body.speed * _SEEN_SECONDS, _SEEN_METRES) / scale
    ahead = [
        hazard
        for hazard in race.track.hazards
        if (hazard.strikes or hazard.kind == "conveyor")
        and hazard.start - hazard.end - LENGTH < way.gap(body.distance, hazard.start) < sight
        and way.has(hazard.way, hazard.distance)
    ]
    if not ahead:
        return Plan(offset, inf)
    plan = _plan(race, rider, way, ahead, offset)
    seconds = min(way.gap(body.distance, hazard.start) for hazard in ahead) * scale / max(body.speed, 1.0)
    needed = max(abs(plan.offset - offset), abs(plan.offset - body.offset)) / (_CROSSING * rider.pace)
    # It keeps to its path, which may lead to a pickup, for as long as it can.
    return Plan(offset, inf) if plan.speed == inf and seconds > needed + _IN_GOOD_TIME else plan


def _plan(race: Race, rider: Rider, way: Way, ahead: list[Hazard], offset: float) -> Plan:
    body = rider.body
    room = min(hazard.rail for hazard in ahead) - RAIL_MARGIN
    lanes = [min(max(offset, -room), room), *(_LANE * n for n in range(-int(room / _LANE), int(room / _LANE) + 1))]
    belts = [hazard for hazard in ahead if hazard.kind == "conveyor" and hazard.belt(race.time + 1)[0] < 0]
    lanes.sort(key=lambda lane: (_on_any(belts, lane), abs(lane - offset) + abs(lane - body.offset) / 2))
    if rider.shields.star or not (moving := [hazard for hazard in ahead if hazard.kind != "conveyor"]):
        return Plan(lanes[0], inf)
    for speed in (inf, *(speed * rider.pace for speed in _SPEEDS)):
        blocks = list(_blocks(race, rider, way, moving, speed))
        for lane in lanes:
            across = lane - body.offset
            if not any(left < body.offset + min(max(across, -reach), reach) < right for left, right, reach in blocks):
                return Plan(lane, speed)
    return Plan(offset, inf)


def _on_any(belts: list[Hazard], lane: float) -> bool:
    return any(abs(lane - belt.offset) < belt.width / 2 + _BERTH for belt in belts)


def _blocks(race: Race, rider: Rider, way: Way, hazards: list[Hazard], most: float) -> Iterator[_Block]:
    """What will be level with a rider who keeps under this speed."""
    body, tuning = rider.body, race.tuning
    drive = tuning.drive.turbo if rider.engine.turbo else tuning.drive.throttle
    top = max(top_speed(drive, rider.build, tuning) * rider.pace, body.speed * bool(rider.effects.boost))
    wanted, speed, scale = min(most, top), body.speed, way.row(body.distance).scale
    starts = [way.gap(body.distance, hazard.start) for hazard in hazards]
    last = max(start + hazard.end - hazard.start for start, hazard in zip(starts, hazards, strict=True))
    ridden = reach = 0.0
    for step in range(1, _STEPS):
        slowing = _BRAKING if speed > most else _PICKING_UP / 2
        speed += min(max(wanted - speed, -slowing * _STEP), _PICKING_UP * _STEP * min(1.0, (wanted - speed) / 5 + 0.2))
        ridden += speed * _STEP / scale
        reach += min(_CROSSING * rider.pace, _STEEPEST * speed) * _STEP * (step > 1)
        berth = (LENGTH / 2 + speed * _BERTH_SECONDS) / scale
        if ridden - berth > last:
            return
        for start, hazard in zip(starts, hazards, strict=True):
            if start - berth < ridden < start + hazard.end - hazard.start + berth:
                for pose in hazard.bodies(race.time + step * _STEP):
                    level = abs(way.gap(body.distance + ridden, pose.distance)) < pose.along + berth
                    if level and pose.height - pose.up < RIDER_MIDDLE + 2 * HALF_WIDTH:
                        half = pose.across + HALF_WIDTH + _BERTH
                        yield _Block(pose.offset - half, pose.offset + half, reach)
