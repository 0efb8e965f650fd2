"""What a loop needs to keep real time with no window: a beat, a way to be stopped, and no long pauses in a race."""

import gc
import signal
import time
from collections.abc import Callable

from game.sim import TICK

_SLOW_ROUND, _PATIENCE = 0.2, 3  # seconds
MOST_OWED = 0.25  # seconds. The rest of a longer stall is given up, as a race would jump if it were all made good


class Beat:
    """Each tick is due a fixed time after the one before was due, so that lateness never adds up."""

    def __init__(self, now: float) -> None:
        self._due, self.seconds = now, TICK

    def rest(self, now: float) -> float:
        """How long to wait for the next tick."""
        self._due = max(self._due + self.seconds, now - MOST_OWED)
        return max(self._due - now, 0.0)

    def wait(self) -> None:
        if seconds := self.rest(time.perf_counter()):
            time.sleep(seconds)


class Shedding:
    """How many of several workers must rest, so that the others keep time. One always works."""

    def __init__(self, workers: int) -> None:
        self.resting = self.most = 0
        self._workers = workers
        self._rounds, self._seconds, self._slow_seconds = 0, 0.0, 0

    def note(self, seconds: float) -> None:
        """A round of them all took this long. A stall, or a busy moment, changes nothing."""
        self._rounds, self._seconds = self._rounds + 1, self._seconds + min(seconds, MOST_OWED)
        if self._seconds < 1:
            return
        usual, self._rounds, self._seconds = self._seconds / self._rounds, 0, 0.0
        self._slow_seconds = self._slow_seconds + 1 if usual > _SLOW_ROUND else 0
        if self._slow_seconds >= _PATIENCE:
            self.resting = min(self.resting + 1 + (self._workers - self.resting) // 5, self._workers - 1)
        elif usual < _SLOW_ROUND * 0.6:
            self.resting = max(self.resting - 1, 0)
        self.most = max(self.most, self.resting)


class Collector:
    """A full collection takes several ticks. In a race, it is given only what has been made since the start."""

    def __init__(self) -> None:
        self._racing = False

    def follow(self, racing: bool) -> None:
        if racing and not self._racing:
            gc.freeze()
        elif self._racing and not racing:
            gc.unfreeze()
            gc.collect()
        self._racing = racing


def stop_on_signals() -> Callable[[], bool]:
    """From now on SIGTERM and Ctrl+C only make the returned function true."""
    caught: list[int] = []
    for name in ("SIGTERM", "SIGINT", "SIGBREAK"):  # the last is Windows' Ctrl+Break
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: caught.append(number))
    return lambda: bool(caught)
