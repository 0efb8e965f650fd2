"""How hard, and for how long, each thing that happens to a rider shakes their pad."""

from collections.abc import Iterable

from game.sim import Event

_RUMBLES = {  # strength from 0 to 1, and seconds
    "wipeout": (1.0, 0.5),
    "struck": (1.0, 0.3),
    "rammed": (0.9, 0.25),
    "obstacle": (0.7, 0.2),
    "ram": (0.6, 0.15),
    "hit": (0.6, 0.15),
    "overheat": (0.4, 0.6),
    "cane": (0.3, 0.5),
    "takeoff-boost": (0.3, 0.2),
}
_IMPACTS = ("touchdown", "rail", "bump")
_HARDEST_IMPACT, _IMPACT_SECONDS = 14.0, 0.15
_FAINTEST = 0.1


def rumble_for(events: Iterable[Event], rider: int) -> tuple[float, float] | None:
    """The strongest of one tick's events."""
    felt = []
    for event in events:
        if event.rider != rider:
            if event.kind == "ram" and event.data["other"] == rider:
                felt.append(_RUMBLES["rammed"])
        elif event.kind in _IMPACTS:
            felt.append((min(event.data["impact"] / _HARDEST_IMPACT, 1.0), _IMPACT_SECONDS))
        elif rumble := _RUMBLES.get(event.data["kind"] if event.kind == "pickup" else event.kind):
            felt.append(rumble)
    return max((rumble for rumble in felt if rumble[0] >= _FAINTEST), default=None)
