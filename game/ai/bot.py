"""A tester's policy, riding in a player's place."""

from collections.abc import Callable

from numpy.typing import ArrayLike

from game.ai.action import ACTION_TICKS, Hands
from game.ai.driver import Driver
from game.ai.eyes import Eyes
from game.ai.observation import Observation, observation_of
from game.sim import HANDS_OFF, Controls, Race, Rider

Policy = Callable[[Observation], ArrayLike]


class Bot(Driver):
    def __init__(self, race: Race, rider: Rider, policy: Policy) -> None:
        super().__init__(race, rider)
        self._policy = policy
        self._eyes = Eyes(race, rider)
        self._hands: Hands | None = None

    def controls(self) -> Controls:
        if self.race.tick < 0:
            return HANDS_OFF
        if self._hands is None or self.race.tick % ACTION_TICKS == 0:
            self._hands = Hands(self._policy(observation_of(self._eyes.look())))
        return self._hands.controls(self.race, self.rider)
