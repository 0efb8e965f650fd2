"""A rider's engine: its heat, its revs, and the boosts and cooling that it is given."""

from math import cos, sin
from typing import Literal

from game.sim import events
from game.sim.controls import Controls
from game.sim.heat import drive_share, next_heat, top_speed
from game.sim.rider import Airborne, Rider
from game.sim.state import RaceState
from game.track.surfaces import SurfaceKind


def rev_on_the_grid(race: RaceState, rider: Rider, controls: Controls) -> None:
    rules = race.tuning.revs
    rider.controls = controls
    revs = rules.grid_turbo if controls.turbo else rules.grid_throttle if controls.throttle else rules.idle
    rider.engine.rpm += (revs - rider.engine.rpm) * rules.grid_response


def run_engine(race: RaceState, rider: Rider, controls: Controls) -> float:
    """Move the heat and the revs on. Returns the share of the vehicle's force that drives it."""
    tuning, engine = race.tuning, rider.engine
    turbo, throttle = controls.turbo, controls.throttle
    engine.heat, overheated = next_heat(engine.heat, engine.overheated, turbo, throttle, rider.turbo_stat, tuning.heat)
    if overheated != engine.overheated:
        engine.overheated = overheated
        race.events.append(
            events.Overheated(race.tick, rider.id) if overheated else events.Cooled(race.tick, rider.id, "rest")
        )
    engine.turbo = turbo and not overheated
    engine.turbo_held_ticks = engine.turbo_held_ticks + 1 if turbo else 0
    share = drive_share(overheated, turbo, throttle, tuning.drive)
    if rider.attack.lunging:
        share = tuning.drive.lunge / min(rider.pace, 1.0) ** 2  # a slow rival's charge is as strong as any
    elif rider.effects.boost:
        share = tuning.drive.cane
    elif rider.shields.star and share:
        share = tuning.items.star_drive
    if share and rider.effects.burst:
        share += tuning.bursts.drive
    rules = tuning.revs
    load = share * rules.per_drive + (rules.in_air if type(rider.phase) is Airborne else 0.0) if share else 0.0
    revs = rules.idle + rider.body.speed * rules.per_speed + load
    engine.rpm += ((revs if revs < 1.0 else 1.0) - engine.rpm) * rules.response
    return share


def boost(race: RaceState, rider: Rider) -> None:
    rider.effects.boost = round(race.tuning.drive.cane_ticks / rider.pace)
    _kick(race, rider, race.tuning.drive.cane_kick)


def burst(race: RaceState, rider: Rider, speed: float) -> None:
    """The reward for good riding: this much speed at once, and more drive for a time in proportion."""
    rider.effects.burst += round(speed * race.tuning.bursts.ticks_per_speed / rider.pace)
    _kick(race, rider, speed)


def _kick(race: RaceState, rider: Rider, speed: float) -> None:
    """Up to a cane's top speed."""
    body = rider.body
    fastest = top_speed(race.tuning.drive.cane, rider.build, race.tuning) * rider.pace
    kick = min(max(fastest - body.speed, 0.0), speed * rider.pace)
    course, level = body.yaw - rider.handling.slide_angle, kick * cos(body.pitch)
    body.vx -= sin(course) * level
    body.vy += cos(course) * level
    body.vz += kick * sin(min(body.pitch, 0.0))


def cool(race: RaceState, rider: Rider, by: Literal["wreath", SurfaceKind]) -> None:
    # Heat builds again every tick on slush, which is not news.
    if rider.engine.heat > race.tuning.heat.warm / 10:
        race.events.append(events.Cooled(race.tick, rider.id, by))
    rider.engine.heat, rider.engine.overheated = 0.0, False
