"""The Stampede's combo: feats in quick succession multiply the points for hits and tricks."""

from game.sim import events
from game.sim.rider import Progress, Rider
from game.sim.state import RaceState
from game.sim.tuning import Stampede


def points(progress: Progress, rules: Stampede) -> int:
    """So far, and so without those for the place."""
    return progress.hits * rules.hit_points + progress.trick_ticks * rules.trick_points_per_tick + progress.combo_points


def count(race: RaceState, player: Rider) -> None:
    """Go through the events of this tick."""
    rules, progress = race.tuning.stampede, player.progress
    if progress.combo_ticks:
        progress.combo_ticks -= 1
    for event in race.events:
        match event:
            case events.Rammed(other=player.id):
                progress.combo_ticks = 0
            case _ if event.rider != player.id or not player.racing:
                pass
            case events.HitRival():
                _add(progress, rules.hit_points, rules)
            case events.DidTrick():
                _add(progress, race.tuning.tricks.ticks(event.name) * rules.trick_points_per_tick, rules)
            case events.Dodged() | events.Landed(perfect=True):
                _add(progress, 0, rules)
            case events.Slid() if event.burst:
                _add(progress, 0, rules)
            case events.WipedOut() | events.Rescued() | events.Landed(result="rough") | events.HitObstacle(hard=True):
                progress.combo_ticks = 0
    if not progress.combo_ticks:
        progress.combo = 1


def _add(progress: Progress, worth: int, rules: Stampede) -> None:
    progress.combo = min(progress.combo + 1, rules.combo_limit) if progress.combo_ticks else 1
    progress.combo_points += worth * (progress.combo - 1)
    progress.combo_ticks = rules.combo_ticks
