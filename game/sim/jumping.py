"""A jump from lip to touchdown: the takeoff boost, pitch, tricks, the landing assist and the verdict."""

from math import cos, hypot, sin, sqrt

from game.sim import engine, events, jump_rules, recovery
from game.sim.controls import FULL, TICK, TRICKS, Controls, TrickKind
from game.sim.flight import air_gravity, landing_ahead
from game.sim.physics import Spot
from game.sim.rider import Airborne, Body, Rider, Riding
from game.sim.springs import LEVER, RIGHTING
from game.sim.state import RaceState

_OVER_A_RAIL = 20.0  # a probe that finds the ground this much lower has missed the track
_OVER_A_DROP = 4.0  # and one that finds it this much lower than the other does is over a gap
_RISING_GROUND = 0.6  # the assist looks out for ground this steep


def take_off(race: RaceState, rider: Rider) -> None:
    tuning, body, motor = race.tuning, rider.body, rider.engine
    seconds = max(2 * body.vz / (air_gravity(rider.build, tuning) * rider.pace**2), 0.0)
    spin = min(max(body.pitch_rate / rider.pace, -tuning.air.max_spin), tuning.air.max_spin)
    rider.phase = Airborne(seconds, spin)
    race.events.append(events.TookOff(race.tick, rider.id, round(seconds, 3)))
    if rider.is_player and motor.turbo_held_ticks and not rider.shields.vault:
        # The press is timed from when the vehicle's middle left the lip, as that is what a player sees.
        pressed = motor.turbo_held_ticks - 1 - rider.handling.skis_off_ticks // 2
        boost = jump_rules.takeoff_boost(pressed, seconds, body.speed, body.pitch, motor.overheated, tuning.takeoff)
        if boost is not None:
            # All of it goes forward: a higher flight would only land harder.
            level = max(hypot(body.vx, body.vy), 1.0)
            share = sqrt((hypot(level, body.vz) + boost.gain) ** 2 - body.vz**2) / level
            body.vx, body.vy, body.speed = body.vx * share, body.vy * share, body.speed + boost.gain
            body.pitch_rate += boost.kick
            race.events.append(events.TakeoffBoosted(race.tick, rider.id, round(boost.gain, 2)))


def fly(race: RaceState, rider: Rider, air: Airborne, before: Controls, front: Spot, rear: Spot) -> None:
    rules, body, handling, controls, pace = race.tuning.air, rider.body, rider.handling, rider.controls, rider.pace
    air.ticks += 1
    sag, swing = race.tuning.springs.sag, body.pitch_rate * LEVER
    if (handling.ski_gap < sag and _parting(body, front) + swing < 0) or (
        handling.track_gap < sag and _parting(body, rear) - swing < 0
    ):
        touch_down(race, rider, air)
        return
    if air.trick is not None:
        _go_on_with_trick(race, rider, air, air.trick)
    elif controls.trick and not before.trick:
        air.trick = TRICKS[controls.trick - 1]
    if controls.lean <= 0:
        handling.wheelie = 0.0

    assisted = _assist(race, rider, air)
    if assisted is not None:
        body.pitch_rate, air.spin = assisted * pace, None
    else:
        if controls.lean and air.trick is None:
            wanted, air.spin = controls.lean / FULL * rider.build.air_lean, None
        elif air.spin is None:
            wanted = 0.0
        else:
            air.spin *= 1 - rules.spin_fade * TICK * pace
            least, most = ((limit - body.pitch) * RIGHTING / 2 for limit in (-rules.steepest, rules.steepest))
            wanted = min(max(air.spin, least), most)
        body.pitch_rate += (wanted * pace - body.pitch_rate) * rules.response * TICK * pace
    body.pitch_rate = min(
        max(body.pitch_rate, (-rules.max_pitch - body.pitch) / TICK), (rules.max_pitch - body.pitch) / TICK
    )


def _parting(body: Body, ground: Spot) -> float:
    return body.vx * ground[1] + body.vy * ground[2] + body.vz * ground[3]


def _go_on_with_trick(race: RaceState, rider: Rider, air: Airborne, trick: TrickKind) -> None:
    ticks = race.tuning.tricks.ticks(trick)
    done = round(air.trick_progress * ticks) + 1
    air.trick_progress = done / ticks
    if done >= ticks:
        air.trick, air.trick_progress = None, 0.0
        air.trick_ticks += ticks
        rider.engine.heat = max(rider.engine.heat - ticks * race.tuning.tricks.cooling_per_tick, 0.0)
        if rider.finish_time is None:
            rider.progress.trick_ticks += ticks
        race.events.append(events.DidTrick(race.tick, rider.id, trick))


def _assist(race: RaceState, rider: Rider, air: Airborne) -> float | None:
    """The pitch rate that it sets, if it acts. The rider's own aim is judged just before it first does."""
    rules, body, pace = race.tuning.landing, rider.body, rider.pace
    if not jump_rules.assist_may_start(air.ticks, body.vz, rider.in_wheelie, rules):
        return None
    # A drum in a gap is far above the ground.
    height = body.z - race.ways[body.way].deck(body.distance, body.offset) if race.track.drums else body.height
    if height > (body.speed * _RISING_GROUND - body.vz) / pace * rules.assist_time + 1:
        return None
    landing = landing_ahead(race.track, race.tuning, body, pace)
    angle = landing.slope - body.pitch
    rate = jump_rules.assist_rate(angle, landing.seconds * pace, cos(landing.slope), rules)
    if rate is not None and air.aim is None:
        air.aim = "perfect" if jump_rules.well_aimed(body.pitch, landing.slope, rules) else "off"
    return rate


def touch_down(race: RaceState, rider: Rider, air: Airborne) -> None:
    rules, body, progress = race.tuning.landing, rider.body, rider.progress
    reach = rules.probe_spacing / 2
    (nose_gap, nose_impact), (tail_gap, tail_impact) = _probe(race, body, reach), _probe(race, body, -reach)
    if abs(tail_gap - nose_gap) > _OVER_A_DROP:
        tail_gap = nose_gap - 2 * reach * sin(body.pitch)
    impact = (nose_impact + tail_impact) / rider.pace
    verdict = jump_rules.landing_verdict(air.ticks, tail_gap - nose_gap, impact, air.trick is not None, rules)
    if rider.shields.star and verdict is not None:
        verdict = "clean"
    race.events.append(events.TouchedDown(race.tick, rider.id, round(max(-impact / 2, 0.0), 2), air.ticks))
    rider.phase, rider.handling.skis_off_ticks = Riding(), 0
    match verdict:
        case "forward" | "backward":
            race.events.append(events.Landed(race.tick, rider.id, "wipeout"))
            recovery.wipe_out(race, rider, verdict)
        case "rough":
            race.events.append(events.Landed(race.tick, rider.id, verdict))
            rider.effects.rough, progress.chain = rules.rough_ticks, 0
        case "clean":
            body.pitch_rate = 0.0
            land_cleanly(race, rider, air, air.aim == "perfect")


def land_cleanly(race: RaceState, rider: Rider, air: Airborne, perfect: bool) -> None:
    rider.progress.chain = chain = rider.progress.chain + 1 if perfect else 0
    burst = jump_rules.perfect_burst(chain, air.trick_ticks, race.tuning.bursts) if perfect else 0.0
    race.events.append(events.Landed(race.tick, rider.id, "clean", perfect, chain, round(burst, 2)))
    if perfect:
        engine.burst(race, rider, burst)


def _probe(race: RaceState, body: Body, reach: float) -> tuple[float, float]:
    """The gap under a point this far ahead of the middle, and the velocity along the ground's normal there."""
    level = reach * cos(body.pitch)
    spot = race.physics.ground_under(body.x - sin(body.yaw) * level, body.y + cos(body.yaw) * level, body.z)
    ground = spot[0] if spot[0] > body.z - body.height - _OVER_A_RAIL else body.z - body.height
    return body.z + reach * sin(body.pitch) - ground, _parting(body, spot)
