"""The Stampede's combo: feats in quick succession multiply the points for hits and tricks."""

from game.sim import events
from game.sim.rider import Progress
from game.sim.state import RaceState
from game.sim.tuning import Stampede


def points(progress: Progress, rules: Stampede) -> int:
    """So far, and so without those for the place."""
    return progress.hits * rules.hit_points + progress.trick_ticks * rules.trick_points_per_tick + progress.combo_points


def count(race: RaceState) -> None:
    """Go through the events of this tick."""
    for player in race.players:
        if player.progress.combo_ticks:
            player.progress.combo_ticks -= 1
    for event in race.events:
        if type(event) is events.Rammed:
            race.hulls[event.other].rider.progress.combo_ticks = 0
        if (hull := race.hulls.get(event.rider)) and hull.rider.is_player and hull.rider.racing:
            _heed(race, hull.rider.progress, event)
    for player in race.players:
        if not player.progress.combo_ticks:
            player.progress.combo = 1


def _heed(race: RaceState, progress: Progress, event: events.Event) -> None:
    rules = race.tuning.stampede
    match event:
        case events.HitRival() | events.Rammed():
            _add(progress, rules.hit_points, rules)
        case events.DidTrick():
            _add(progress, race.tuning.tricks.ticks(event.name) * rules.trick_points_per_tick, rules)
        case events.Dodged() | events.Landed(perfect=True):
            _add(progress, 0, rules)
        case events.Slid() if event.burst:
            _add(progress, 0, rules)
        case events.WipedOut() | events.Rescued() | events.Landed(result="rough") | events.HitObstacle(hard=True):
            progress.combo_ticks = 0


def _add(progress: Progress, worth: int, rules: Stampede) -> None:
    progress.combo = min(progress.combo + 1, rules.combo_limit) if progress.combo_ticks else 1
    progress.combo_points += worth * (progress.combo - 1)
    progress.combo_ticks = rules.combo_ticks
