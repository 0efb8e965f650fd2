"""When those who are still out are retired. It follows from the events alone, so a replay shows the same countdown."""

from collections.abc import Sequence
from typing import Protocol

from game.modes.setup import PERSON, RaceSetup
from game.sim import TICK_RATE, Event, events
from game.sim.state import GATES_PER_LAP

_SLOWEST = 5.0  # m/s: nobody is waited for who averages less
_COUNTDOWN = 30 * TICK_RATE
_STRAGGLERS_SHARE = 1 / 3  # of the first person's time, if that is longer than the countdown
_FOR_THE_CAST = 6 * TICK_RATE  # online, once every person is in
_NEVER = 2**62


class _Who(Protocol):
    @property
    def driver(self) -> str: ...

    @property
    def is_player(self) -> bool: ...


def ticks_allowed(metres: float) -> int:
    return round(metres / _SLOWEST * TICK_RATE + _COUNTDOWN)


class CutOff:
    """The first person to finish starts it. Online, so does a race that drags on, or in which nobody reaches a gate."""

    def __init__(self, setup: RaceSetup, riders: Sequence[_Who]) -> None:
        self._online = online = setup.online
        self._out = {n for n, rider in enumerate(riders) if rider.driver == PERSON or (online and rider.is_player)}
        self._latest = ticks_allowed(setup.lap_count * setup.track.length) if online else _NEVER
        self._for_a_gate = ticks_allowed(setup.track.length / GATES_PER_LAP) if online else _NEVER
        self._settled = False
        self.tick = self._for_a_gate

    def shown_at(self, tick: int) -> int | None:
        return self.tick if self._settled or tick >= self.tick - _COUNTDOWN else None

    def heed(self, event: Event) -> None:
        if event.rider not in self._out:
            return
        if isinstance(event, events.PassedGate | events.FinishedLap) and not self._settled:
            self.tick = min(event.tick + self._for_a_gate, self._latest)
        elif isinstance(event, events.Finished | events.Retired):
            self._out.remove(event.rider)
            if isinstance(event, events.Finished) and not self._settled:
                wait = max(round(event.time * _STRAGGLERS_SHARE * TICK_RATE), _COUNTDOWN)
                self.tick, self._settled = event.tick + 1 + wait, True
            if self._online and not self._out:
                self.tick, self._settled = min(self.tick, event.tick + 1 + _FOR_THE_CAST), True
