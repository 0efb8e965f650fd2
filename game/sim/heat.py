"""The engine's heat, and the force that goes with it."""

import math

from game.sim.tuning import Drive, Heat, Tuning, Vehicle

WARNING_SHARE = 0.85  # of the heat that overheats; from there the rider is warned, on screen and by ear


def next_heat(
    heat: float, overheated: bool, turbo: bool, throttle: bool, turbo_stat: float, rules: Heat
) -> tuple[float, bool]:
    """Heat, and whether the engine is overheated, one tick on."""
    if overheated:
        heat += rules.overheated
        return max(heat, 0.0), heat > rules.warm
    cold = heat <= rules.warm
    if turbo:
        heat += (rules.turbo_cold if cold else rules.turbo_hot) / turbo_stat
    elif throttle:
        heat += rules.throttle_cold if cold else rules.throttle_hot
    else:
        heat += rules.idle_cold if cold else rules.idle_hot
    if heat >= rules.limit:
        return rules.limit, True
    return (heat if heat > 0.0 else 0.0), False


def drive_share(overheated: bool, turbo: bool, throttle: bool, rules: Drive) -> float:
    if not (turbo or throttle):
        return 0.0
    if overheated:
        return rules.overheated
    return rules.turbo if turbo else rules.throttle


def top_speed(share: float, vehicle: Vehicle, tuning: Tuning) -> float:
    """On flat groomed snow, with this share of the vehicle's force."""
    return math.sqrt(share * vehicle.force / (vehicle.resistance + tuning.riding.drag))
