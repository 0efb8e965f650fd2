"""The race itself: vehicles, heat, landings, pickups, progress and events. It needs no window."""

from game.sim.controls import FULL, HANDS_OFF, TICK, TICK_RATE, TRICKS, Controls
from game.sim.events import NO_RIDER, Event
from game.sim.item_kinds import ITEMS
from game.sim.race import Race
from game.sim.rider import STOCK_VEHICLES, VEHICLES, Entrant, Rider
from game.sim.snapshot import RiderView, Snapshot
from game.sim.state import COUNTDOWN_TICKS, Rules
from game.sim.tuning import Tuning
from game.sim.tuning_file import default_tuning, load_tuning
from game.sim.version import RIDING_VERSION

__all__ = [
    "COUNTDOWN_TICKS",
    "FULL",
    "HANDS_OFF",
    "ITEMS",
    "NO_RIDER",
    "RIDING_VERSION",
    "STOCK_VEHICLES",
    "TICK",
    "TICK_RATE",
    "TRICKS",
    "VEHICLES",
    "Controls",
    "Entrant",
    "Event",
    "Race",
    "Rider",
    "RiderView",
    "Rules",
    "Snapshot",
    "Tuning",
    "default_tuning",
    "load_tuning",
]
