"""Riders against moving hazards: a train knocks them down, a bell or a snowball aside, and a belt carries them."""

from math import copysign

from game.sim import events, fighting, recovery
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


def _strike(race: RaceState, rider: Rider, hazard: Hazard, pose: Pose) -> None:
    rules, body = race.tuning.hazards, rider.body
    if hazard.kind == "train":
        body.scale_speed(-rules.train_rebound)
        recovery.wipe_out(race, rider, "backward")
    else:
        fighting.fling(race, rider, copysign(1, body.offset - pose.offset), rules.knock)
        rider.effects.boost = rider.effects.burst = 0
