"""How the player wants the HUD to look."""

import math
from typing import NamedTuple

from game.text import Phrase
from game.ui.palette import GREEN, ICE, Colour

_PER_METRE_A_SECOND = {"km/h": 3.6, "mph": 2.23694}
UNIT_LABELS = {"km/h": Phrase("km/h"), "mph": Phrase("mph")}


class HudStyle(NamedTuple):
    units: str = "km/h"
    scale: float = 1.0
    colour_blind: bool = False
    calm: bool = False

    def speed(self, metres_a_second: float) -> float:
        return metres_a_second * _PER_METRE_A_SECOND[self.units]

    @property
    def units_label(self) -> str:
        return UNIT_LABELS[self.units]()

    @property
    def good(self) -> Colour:
        """The opposite of red."""
        return ICE if self.colour_blind else GREEN

    def throb(self, time: float, rate: float) -> float:
        """From 0 to 1 and back, for a warning. A calm HUD holds still."""
        return 0.5 if self.calm else abs(math.sin(time * rate))
