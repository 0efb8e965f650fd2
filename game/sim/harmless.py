"""Online, whoever isn't racing onward is in nobody's way: one who rides the wrong way, parks, or has finished."""

from game.sim.rider import HALF_WIDTH, LENGTH, Rider
from game.sim.state import RaceState

_LOOKS_EVERY = 6  # ticks
_OFF_THE_GRID = 42  # ticks after Go, by which a rider who tries is up to speed
_NEARLY_SOLID = 2  # ticks left
_CLEARANCE = 0.2


def watch(race: RaceState) -> None:
    rules, looks = race.tuning.online, race.tick % _LOOKS_EVERY == 0 and race.tick >= _OFF_THE_GRID
    for rider in race.riders:
        shields = rider.shields
        if rider.outcome is not None or (looks and not rider.down and _speed_along(race, rider) < rules.harmless_speed):
            solid, shields.harmless = not shields.harmless, rules.harmless_ticks + _LOOKS_EVERY
            if solid:
                race.hulls[rider.id].update_mask()
        elif shields.harmless == _NEARLY_SOLID and _inside_somebody(race, rider):
            shields.harmless += _LOOKS_EVERY
        elif shields.ghost == _NEARLY_SOLID and _inside_somebody(race, rider):
            shields.ghost += _LOOKS_EVERY


def _speed_along(race: RaceState, rider: Rider) -> float:
    body = rider.body
    row = race.ways[body.way].row(body.distance)
    return body.vx * row.forward_x + body.vy * row.forward_y


def _inside_somebody(race: RaceState, rider: Rider) -> bool:
    body = rider.body
    return any(
        abs(other.body.x - body.x) < LENGTH + _CLEARANCE
        and other is not rider
        and other.racing
        and body.metres_to(other.body) < LENGTH + _CLEARANCE
        and (other.body.way != body.way or abs(other.body.offset - body.offset) < 2 * HALF_WIDTH + _CLEARANCE)
        for other in race.riders
    )
