"""Slow work that must not hold up frames: arrays are worked out on another thread, and the rest is done in steps."""

import sys
import time
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any, TypeVar

Result = TypeVar("Result")
Steps = Generator[Future[Any] | None, None, Result]  # each short step yields whatever the next one must wait for

NEXT_FRAME: Future[None] = Future()  # for a step to yield, if a frame must be drawn before the next
NEXT_FRAME.set_result(None)


def in_background(job: Callable[[], Result]) -> Future[Result]:
    """Jobs are done in turn. One must make nothing of Panda3D's, which corrupts its heap while a frame is drawn."""
    return _worker().submit(job)


def result_of(job: Future[Result]) -> Steps[Result]:
    yield job
    return job.result()


def finish(steps: Steps[Result]) -> Result:
    """Do them all now."""
    try:
        while True:
            wait(filter(None, [next(steps)]))
    except StopIteration as end:
        result: Result = end.value
        return result


class Gradual:
    """Does steps a few at a time."""

    def __init__(self, steps: Steps[None]) -> None:
        self._steps = steps
        self._awaited: Future[Any] | None = None

    def advance(self, seconds: float) -> bool:
        """Starts no step after that long. Returns whether all are done."""
        deadline = time.perf_counter() + seconds
        try:
            while (self._awaited is None or self._awaited.done()) and time.perf_counter() < deadline:
                self._awaited = next(self._steps)
                if self._awaited is NEXT_FRAME:
                    break
        except StopIteration:
            return True
        return False


@cache
def _worker() -> ThreadPoolExecutor:
    sys.setswitchinterval(0.0005)  # a frame may wait this long for Python's lock, many times over
    return ThreadPoolExecutor(1, "background")
