"""How the hats that a player can earn move. Unlike the Santa hat, they stand up."""

import math
from typing import NamedTuple

from panda3d.core import VBase3


class StiffHat(NamedTuple):
    give: float  # how far it bends in the wind
    spring: float  # how far it stretches with a bounce
    height: float  # metres, over that of the Santa hat as it flops
    turns: float = 0.0  # a second, at rest
    gearing: float = 0.0  # more turns, for each of the vehicle's track

    def posed(
        self, upright: VBase3, right: VBase3, blown: VBase3, bounce: float, time: float, belt: float
    ) -> tuple[VBase3, VBase3]:
        """Its top, from its foot, and the way that its right side points."""
        top = upright * (1 + max(bounce * self.spring, -0.35)) + blown * (self.give * upright.length())
        angle = math.tau * (time * self.turns + belt * self.gearing)
        return top, right * math.cos(angle) + upright.normalized().cross(right) * math.sin(angle)


STIFF_HATS = {
    "bobble": StiffHat(0.3, 2.2, 0.4),
    "pudding": StiffHat(0.07, 1.8, 0.25),
    "tree": StiffHat(0.2, 1.0, 0.6, turns=0.12, gearing=0.3),
    "busby": StiffHat(0.7, 1.0, 0.5),
    "viking": StiffHat(0.0, 0.5, 0.3),
    "propeller": StiffHat(0.12, 2.4, 0.25, turns=0.7, gearing=2.4),
    "top-hat": StiffHat(0.1, 1.6, 0.25),
    "crown": StiffHat(0.05, 1.5, 0.35, turns=0.2, gearing=0.3),
}
