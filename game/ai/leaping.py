"""Getting over a gap: saving heat for it, and then a run-up that nothing slows."""

from math import inf

from game.sim import TICK_RATE, Race, Rider
from game.track import Way

RUN_UP = 65.0  # metres
_SAVING = 230.0
_RUN_UP_TICKS = 3 * TICK_RATE
_TICKS_TO_SPARE = 20


def metres_to_gap(race: Race, way: Way, distance: float) -> float:
    """To the near lip of the next one on this way. Over a gap it is under 0."""
    nearest = inf
    for gap in race.track.gaps:
        ahead = way.gap(distance, gap.start)
        if gap.start - gap.end < ahead < nearest and way.has(gap.way, gap.start):
            nearest = ahead
    return nearest * way.row(distance).scale


def turbo_before(race: Race, rider: Rider, metres: float, wanted: bool) -> bool:
    """Whether to hold turbo this far from a gap, for a driver who otherwise would or wouldn't."""
    rules, heat = race.tuning.heat, rider.engine.heat
    heating = rules.turbo_hot / rider.turbo_stat
    if metres < RUN_UP:
        return heat < rules.limit - _TICKS_TO_SPARE * heating
    return wanted and (metres > _SAVING or heat < rules.limit - _RUN_UP_TICKS * heating)
