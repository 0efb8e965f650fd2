"""When the next race starts."""

from collections.abc import Sequence

ALL_READY_SECONDS, HALF_READY_SECONDS = 3.0, 30.0
RESULTS_SECONDS = 10.0  # between races that start by themselves


class Countdown:
    """With `start_at`, a race waits for that many people and for nothing else.

    If some of them leave after a race, the rest may go on without them, but only by the long countdown.
    """

    def __init__(self, start_at: int) -> None:
        self._start_at = start_at
        self._raced = False
        self._quorum = 0
        self._ends: dict[float, float] = {}  # of each wait that is running, by its length

    @property
    def ends_at(self) -> float | None:
        return min(self._ends.values(), default=None)

    def waits_for(self, people: int) -> int:
        return self._start_at if people < self._start_at and not self._ends else 0

    def restart(self, raced: bool | None = None) -> None:
        self._raced = self._raced if raced is None else raced
        self._ends = {}

    def is_up(self, people: int, ready: Sequence[bool], now: float, somebody_is_missed: bool = False) -> bool:
        """Newcomers don't stop the long countdown, or a busy room would never start."""
        half = (len(ready) + 1) // 2
        self._quorum = min(self._quorum, half) if HALF_READY_SECONDS in self._ends else half
        enough, waits = people >= self._start_at, []
        if enough and self._start_at:
            waits.append(RESULTS_SECONDS if self._raced else 0.0)
        if any(ready) and enough and all(ready) and not somebody_is_missed:
            waits.append(ALL_READY_SECONDS)
        if any(ready) and (enough or self._raced) and sum(ready) >= self._quorum:
            waits.append(HALF_READY_SECONDS)
        self._ends = {wait: self._ends.get(wait, now + wait) for wait in waits}
        return any(now >= end for end in self._ends.values())
