"""How hard, and for how long, each thing that happens to a rider shakes their pad."""

from collections.abc import Iterable

from game.sim import Event, events

_HARDEST_IMPACT, _IMPACT_SECONDS = 14.0, 0.15
_HARDEST_GROUNDING = 12.0
_BIGGEST_BURST = 8.0  # m/s
_FAINTEST = 0.1


def rumble_for(happened: Iterable[Event], rider: int) -> tuple[float, float] | None:
    """The strength, from 0 to 1, of the strongest of one tick's events, and the seconds of the longest."""
    felt = [rumble for event in happened if (rumble := _rumble(event, rider))[0] >= _FAINTEST]
    return (max(strength for strength, _ in felt), max(seconds for _, seconds in felt)) if felt else None


def _rumble(event: Event, rider: int) -> tuple[float, float]:
    match event:
        case events.Rammed() | events.HitRival() if event.other == rider:
            return 0.9, 0.25
        case _ if event.rider != rider:
            pass
        case events.WipedOut():
            return 1.0, 0.5
        case events.Struck():
            return 1.0, 0.3
        case events.HitObstacle():
            return 0.7, 0.2
        case events.Rammed() | events.HitRival():
            return 0.6, 0.15
        case events.Overheated():
            return 0.4, 0.6
        case events.PickedUp(kind="cane"):
            return 0.3, 0.5
        case events.Landed() | events.Slid() if event.burst:
            share = min(event.burst / _BIGGEST_BURST, 1.0)
            return 0.35 + 0.35 * share, 0.25 + 0.25 * share
        case events.Dodged():
            return 0.45, 0.35
        case events.TakeoffBoosted():
            return 0.3, 0.2
        case events.DidTrick() | events.PickedUp():
            return 0.25, 0.12
        case events.HitGround():
            return min(0.4 + event.impact / _HARDEST_GROUNDING, 1.0), 0.2
        case events.TouchedDown() | events.HitRail() | events.Bumped():
            return min(event.impact / _HARDEST_IMPACT, 1.0), _IMPACT_SECONDS
    return 0.0, 0.0
