"""Catch-up. A pace is a faster or slower clock for one rider."""

import math
from collections.abc import Sequence
from functools import reduce
from operator import add

from game.sim.rider import Rider
from game.sim.tuning import CatchUp

# Tuning and a slow track could together ask for a clock that stands still.
_SLOWEST = 0.3


def spread_skills(rivals: int, rules: CatchUp) -> list[float]:
    if rivals == 1:
        return [0.0]
    return [rules.skill * (2 * rank / (rivals - 1) - 1) for rank in range(rivals)]


def pack_handicap(pack_lead: float, rules: CatchUp) -> float:
    """`pack_lead` is the rivals' average's over the players'."""
    excess = max(abs(pack_lead) - rules.pack_slack, 0.0)
    return math.copysign(min(excess / rules.pack_scale, rules.pack_limit), pack_lead)


def rival_target(skill: float, own_lead: float, handicap: float, track_speed: float, rules: CatchUp) -> float:
    """`own_lead` is over the rivals' average."""
    runaway = rules.runaway if own_lead > rules.runaway_lead else 0.0
    target = (1 + skill - runaway - handicap) * track_speed
    return target if target > _SLOWEST else _SLOWEST


def player_target(behind: float, rules: CatchUp, share: float = 1.0) -> float:
    if behind > rules.player_bonus_after:
        behind += rules.player_bonus
    change, limit = behind / rules.player_scale, rules.player_limit
    return 1 + share * (limit if change > limit else -limit if change < -limit else change)


def toward(pace: float, target: float, rate: float) -> float:
    return pace + rate if target > pace + rate else pace - rate if target < pace - rate else target


def _mean(values: Sequence[float]) -> float:
    """`sum` rounds differently from Python 3.12 on, which would stop a replay from verifying under another version."""
    return reduce(add, values) / len(values)


def adjust_paces(
    players: Sequence[Rider], rivals: Sequence[Rider], track_speed: float, catch_up: bool, rules: CatchUp
) -> None:
    racing = [player.body.distance for player in players if player.outcome is None and not player.shields.harmless]
    if not racing or len(players) + len(rivals) == 1:
        return
    players_at = _mean(racing)
    rivals_at = _mean([rival.body.distance for rival in rivals]) if rivals else 0.0
    handicap = pack_handicap(rivals_at - players_at, rules)
    for rival in rivals:
        if rival.outcome is not None:
            rival.pace = toward(rival.pace, 1.0, rules.rival_rate)
        elif catch_up:
            lead = rival.body.distance - rivals_at
            target = rival_target(rival.entrant.skill, lead, handicap, track_speed, rules)
            rival.pace = toward(rival.pace, target, rules.rival_rate)
    if catch_up and len(players) > 1:
        share = rules.crowd_share if len(players) > rules.crowd else 1.0
        for player in players:
            target = player_target(players_at - player.body.distance, rules, share) if player.racing else 1.0
            player.pace = toward(player.pace, target, rules.player_rate)
