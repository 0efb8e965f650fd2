"""The powerslide: braking on the throttle swings the tail out, for a tighter line and a burst at its end."""

from game.sim import engine, events
from game.sim.controls import TICK, Controls
from game.sim.rider import Airborne, Rider
from game.sim.state import RaceState
from game.sim.tuning import Slide


def slide_burst(seconds: float, rules: Slide) -> float:
    return rules.long_burst if seconds >= rules.long_time else rules.short_burst if seconds >= rules.short_time else 0.0


def slide(race: RaceState, rider: Rider, controls: Controls) -> None:
    """Start a slide, keep it up or let it go. Only a bend charges it, so that weaving down a straight earns nothing."""
    rules, handling, body = race.tuning.slide, rider.handling, rider.body
    clock = TICK * rider.pace
    held = controls.brake and (controls.throttle or controls.turbo) and not controls.retire
    able = body.speed > rules.slowest * rider.pace and not (handling.scraping or rider.effects.wobble)
    cornering = abs(handling.steering) >= rules.least_steering and type(rider.phase) is not Airborne
    if not handling.sliding:
        handling.sliding = held and able and cornering
    elif held and able and handling.slide_lapse < rules.lapse_time:
        if cornering:
            pull = race.ways[body.way].row(body.distance).curvature * (body.speed / rider.pace) ** 2
            handling.slide_seconds += clock * (abs(pull) >= rules.least_bend and pull * handling.steering < 0)
            handling.slide_lapse = 0.0
        else:
            handling.slide_lapse += clock
    else:
        burst = slide_burst(handling.slide_seconds, rules) if able and not held else 0.0
        race.events.append(events.Slid(race.tick, rider.id, round(handling.slide_seconds, 2), burst))
        handling.sliding, handling.slide_seconds, handling.slide_lapse = False, 0.0, 0.0
        if burst:
            engine.burst(race, rider, burst)

    wanted = -rules.angle * min(max(handling.steering / rules.full_steering, -1.0), 1.0) if handling.sliding else 0.0
    swing = (wanted - handling.slide_angle) * rules.swing_rate * clock
    if not handling.sliding and abs(handling.slide_angle) < 0.005:
        swing = -handling.slide_angle
    handling.slide_angle += swing
    body.yaw += swing
