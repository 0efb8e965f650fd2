"""Takeoff, landing and drag, as pure functions."""

import math
from typing import Literal, NamedTuple

from game.sim.tuning import Bursts, Landing, Takeoff, Tuning

Verdict = Literal["clean", "rough", "forward", "backward"]


class TakeoffBoost(NamedTuple):
    gain: float
    kick: float


def takeoff_boost(
    pressed_ticks_ago: int, air_time: float, speed: float, pitch: float, overheated: bool, rules: Takeoff
) -> TakeoffBoost | None:
    """For a player who leaves the ground with turbo held."""
    fastness = min(max((speed - rules.slow_speed) / max(rules.fast_speed - rules.slow_speed, 1e-9), 0.0), 1.0)
    if pressed_ticks_ago >= rules.press_ticks:
        return None
    if air_time <= rules.slow_air + (rules.fast_air - rules.slow_air) * fastness:
        return None
    return TakeoffBoost(
        gain=0.0 if overheated else rules.gain * (1 - fastness),
        kick=0.0 if math.degrees(pitch) > rules.kick_limit_degrees else rules.kick,
    )


def assist_may_start(air_ticks: int, climb_rate: float, in_wheelie: bool, rules: Landing) -> bool:
    return climb_rate < 0 and air_ticks > rules.assist_after_ticks and not in_wheelie


def assist_rate(angle: float, time_left: float, normal_z: float, rules: Landing) -> float | None:
    """The pitch rate that turns the vehicle through `angle` to the landing slope, if the assist acts."""
    if time_left >= rules.assist_time or normal_z < rules.assist_min_normal:
        return None
    rate = rules.assist_gain * angle / (time_left + rules.assist_softening)
    return min(max(rate, -rules.assist_max_rate), rules.assist_max_rate)


def well_aimed(pitch: float, slope: float, rules: Landing) -> bool:
    """Whether a rider who is about to land deserves a perfect landing. Nobody does who flies into a hill."""
    return abs(pitch - slope) < rules.perfect_angle and slope < rules.perfect_uphill


def perfect_burst(chain: int, trick_ticks: int, rules: Bursts) -> float:
    """`chain` counts this landing, and `trick_ticks` this jump's finished tricks."""
    return rules.perfect + rules.per_chain * (min(chain, rules.longest_chain) - 1) + rules.per_trick_tick * trick_ticks


def landing_verdict(air_ticks: int, nose_lead: float, impact: float, in_trick: bool, rules: Landing) -> Verdict | None:
    """`nose_lead` is how much nearer the ground the nose is than the tail. A short hop has no verdict."""
    if in_trick and air_ticks >= rules.trick_ticks:
        return "backward" if nose_lead < 0 else "forward"
    if air_ticks < rules.judged_ticks:
        return None
    soft = impact > rules.soft_impact
    if nose_lead < rules.flipped:
        return "backward"
    if nose_lead < rules.tail_heavy:
        return "rough" if soft else "backward"
    if nose_lead >= rules.nose_heavy:
        return "rough" if soft else "forward"
    return "clean" if rules.clean_from <= nose_lead < rules.clean_to else "rough"


def drag_factor(surface_drag: float | None, in_wheelie: bool, rough: bool, tuning: Tuning) -> float:
    """Newtons per speed squared. There is no surface in the air."""
    drag = tuning.riding.drag
    if surface_drag is not None:
        drag *= (surface_drag - 1) * tuning.riding.wheelie_drag_share + 1 if in_wheelie else surface_drag
    return max(drag, tuning.landing.rough_drag) if rough else drag
