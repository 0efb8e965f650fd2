"""The race itself: vehicles, heat, landings, pickups, progress and events. It needs no window."""

from game.sim.controls import FULL, HANDS_OFF, TICK, TICK_RATE, TRICKS, Controls
from game.sim.events import NOBODY, Event
from game.sim.items import ITEMS
from game.sim.loose_items import LooseItem
from game.sim.props import Prop
from game.sim.race import COUNTDOWN_TICKS, Race, Rules
from game.sim.rider import VEHICLES, Entrant, Rider
from game.sim.tuning import Tuning, default_tuning, load_tuning
from game.sim.version import RIDING_VERSION

__all__ = [
    "COUNTDOWN_TICKS",
    "FULL",
    "HANDS_OFF",
    "ITEMS",
    "NOBODY",
    "RIDING_VERSION",
    "TICK",
    "TICK_RATE",
    "TRICKS",
    "VEHICLES",
    "Controls",
    "Entrant",
    "Event",
    "LooseItem",
    "Prop",
    "Race",
    "Rider",
    "Rules",
    "Tuning",
    "default_tuning",
    "load_tuning",
]
