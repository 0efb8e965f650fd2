"""Riders against hazards: a train, a bell or a snowball knocks them, a belt or a gust carries them, and water drags."""

from math import copysign

from game.sim import drumming, events, fighting, recovery
from game.sim.controls import TICK
from game.sim.rider import HALF_WIDTH, LENGTH, Rider, Riding
from game.sim.state import RaceState
from game.track import Hazard, Way
from game.track.hazards import Pose, clearance

RIDER_MIDDLE = 0.8  # over the snow


def meet(race: RaceState, rider: Rider, way: Way, nearby: list[int]) -> None:
    """The rider has just moved, so the hazards are taken as they stand at the end of the tick."""
    body, shields = rider.body, rider.shields
    for index in nearby:
        hazard = race.track.hazards[index]
        if not way.has(hazard.way, hazard.distance):
            continue
        if hazard.kind == "conveyor":
            _ride_belt(race, rider, way, hazard)
        elif hazard.kind == "drum":
            drumming.meet(race, rider, way, index)
        elif hazard.kind == "crack":
            if hazard.broken(race.time) and not rider.airborne and hazard.lies_under(body.distance, body.offset):
                _wade(race, rider, index)
        elif hazard.kind == "gust":
            share = race.tuning.gusts.in_the_air if rider.airborne else race.tuning.gusts.on_the_snow
            if rider.watch.carried_to is None:
                rider.handling.drift += (
                    hazard.wind(race.time, body.distance) * share * rider.pace * rider.build.buffeting
                )
        elif rider.racing and not (shields.star or shields.ghost):
            height = body.z - way.deck(body.distance, body.offset) + RIDER_MIDDLE
            for pose in hazard.bodies(race.time + TICK):
                ahead = abs(way.gap(pose.distance, body.distance)) * way.row(body.distance).scale
                ahead = max(ahead - (LENGTH / 2 - HALF_WIDTH), 0.0)
                if clearance(hazard, pose, ahead, body.offset - pose.offset, height - pose.height) < HALF_WIDTH:
                    race.events.append(events.HitHazard(race.tick, rider.id, hazard.kind, index))
                    _strike(race, rider, hazard, pose)
                    return


def _ride_belt(race: RaceState, rider: Rider, way: Way, belt: Hazard) -> None:
    body = rider.body
    along = way.on_the_lap(body.distance - belt.start)
    on_it = 0 <= along <= belt.end - belt.start and abs(body.offset - belt.offset) <= belt.width / 2
    if on_it and type(rider.phase) is Riding:
        row, (forward, rightward) = way.row(body.distance), belt.belt(race.time)
        x, y = row.forward_x, row.forward_y
        rider.handling.belt = x * forward + y * rightward, y * forward - x * rightward


def _wade(race: RaceState, rider: Rider, index: int) -> None:
    """Open water rides as slush, but far slower, and cools nothing. A wheelie skims it, and a star is not slowed."""
    rules, body, effects = race.tuning.water, rider.body, rider.effects
    share = 0.0 if rider.shields.star else rules.wheelie_share if rider.in_wheelie else 1.0
    share *= 1 - rider.build.skim
    slowest, loss = rules.slowest * rider.pace, 0.0
    if not effects.wet:
        loss = body.speed * (1 - rules.splash_speed_kept)
        effects.boost = effects.burst = 0
        race.events.append(events.HitHazard(race.tick, rider.id, "crack", index))
    body.lose_speed((loss + (body.speed - slowest) * rules.drag * TICK * rider.pace) * share, slowest)
    body.surface, effects.wet = "slush", rules.dry_ticks


def _strike(race: RaceState, rider: Rider, hazard: Hazard, pose: Pose) -> None:
    rules, body = race.tuning.hazards, rider.body
    if hazard.kind == "train":
        body.scale_speed(-rules.train_rebound)
        recovery.wipe_out(race, rider, "backward")
    else:
        fighting.fling(race, rider, copysign(1, body.offset - pose.offset), rules.knock)
        rider.effects.boost = rider.effects.burst = 0
