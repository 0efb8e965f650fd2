"""The avalanche. Each rider has a front of their own, as one by the race's clock would never be seen by the quick."""

from game.sim import events, recovery
from game.sim.controls import TICK
from game.sim.rider import AVALANCHE_RANGE, LENGTH, Rider, Riding
from game.sim.state import RaceState

_AT_THE_TAIL = LENGTH / 2
_PRESSING = 0.7  # of its lag


def chase(race: RaceState, rider: Rider) -> None:
    rules, body = race.tuning.avalanche, rider.body
    index = _running_at(race, body.distance) if rider.racing else None
    if index is None:
        rider.avalanche = max(rider.avalanche - rules.rush * TICK, 0.0)
        return
    row, behind = race.ways[body.way].row(body.distance), AVALANCHE_RANGE - rider.avalanche
    along = body.vx * row.forward_x + body.vy * row.forward_y
    if rider.down or rider.watch.carried_to is not None:
        rider.shields.spared = rules.spared_ticks
    if behind > rules.lag:
        behind = max(behind - rules.rush * TICK, rules.lag)
    else:
        opening = max(along - race.track.hazards[index].speed * rider.pace, -rules.gain * rider.pace)
        opening = max(along, 0.0) if rider.shields.spared else opening
        behind = min(max(behind + opening * TICK, _AT_THE_TAIL), rules.lag)
    rider.avalanche = AVALANCHE_RANGE - behind
    if behind <= _AT_THE_TAIL and type(rider.phase) is Riding and not (rider.shields.spared or rider.shields.star):
        lacking = max(rules.bowl_speed * rider.pace - along, 0.0)
        body.vx, body.vy = body.vx + row.forward_x * lacking, body.vy + row.forward_y * lacking
        race.events.append(events.HitHazard(race.tick, rider.id, "avalanche", index))
        recovery.wipe_out(race, rider, "forward")


def presses(behind: float | None, lag: float) -> bool:
    """Whether it has gained enough for its rider to worry."""
    return behind is not None and behind < _PRESSING * lag


def _running_at(race: RaceState, distance: float) -> int | None:
    for index in race.avalanches:
        hazard = race.track.hazards[index]
        if distance >= hazard.start and race.track.on_the_lap(distance - hazard.start) < hazard.end - hazard.start:
            return index
    return None
