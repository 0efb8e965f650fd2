"""How a camera eases after what it follows."""

import math

from game.sim import TICK_RATE
from game.view.poses import turn_between


class Spring:
    """Follows a goal without overshoot, lagging by about `lag` seconds."""

    def __init__(self, value: float, lag: float) -> None:
        self.value = self._middle = value
        self._share = 1 - math.exp(-2 / (lag * TICK_RATE))

    def follow(self, goal: float) -> None:
        self._middle += (goal - self._middle) * self._share
        self.value += (self._middle - self.value) * self._share

    def follow_angle(self, goal: float) -> None:
        self.follow(self.value + turn_between(self.value, goal))

    def shift(self, by: float) -> None:
        """For when what it follows is measured from somewhere else."""
        self.value += by
        self._middle += by
