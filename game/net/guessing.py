"""What a rider whom somebody else controls is likely to do next."""

from collections.abc import Sequence

from game.ai.assist import CROSSING_SPEED, assisted_steer, steer_to
from game.ai.field import Field
from game.ai.racecraft import park
from game.sim import Controls, Race, Rider
from game.sim.controls import STRIKES
from game.sim.fighting import speed_across

_CROSSING_KEPT = 0.96  # in each tick, as a change of lane soon ends
_PROBE = 0.2
_LINED_UP, _AIM_TIME = 1.1, 0.3


class Guess:
    """They keep their keys held. Steering comes from the assist, so what is kept of that is the wish to cross."""

    def __init__(self, race: Race, rider: Rider, coming: Sequence[Controls]) -> None:
        self._race, self._rider = race, rider
        self._coming = list(reversed(coming))
        self._across: float | None = None

    def controls(self) -> Controls:
        if self._coming:
            return self._coming.pop()
        race, rider = self._race, self._rider
        if rider.finish_time is not None and not race.track.closed:
            return park(race, rider, Field())
        self._across = across = (self._wish() if self._across is None else self._across) * _CROSSING_KEPT
        steer, attack = assisted_steer(race, rider, across), rider.attack
        if attack.move in STRIKES and attack.target is not None and not rider.is_player:
            lane = race.riders[attack.target].body.offset
            if abs(lane - rider.body.offset) > _LINED_UP:  # a rival who strikes makes for its target
                steer, self._across = steer_to(race, rider, lane, _AIM_TIME), None
        held = Controls(steer, *rider.controls[1:])
        return held._replace(charge=False, move=0, lunge=False) if attack.spent else held

    def _wish(self) -> float:
        """That which would have given the last tick's steering."""
        race, rider = self._race, self._rider
        across = min(max(speed_across(race, rider.body) / (CROSSING_SPEED * rider.pace), -1.0), 1.0)
        left, right = (assisted_steer(race, rider, across + probe) for probe in (-_PROBE, _PROBE))
        if right > left:
            across += (rider.controls.steer - (left + right) / 2) / (right - left) * 2 * _PROBE
        return min(max(across, -1.0), 1.0)
