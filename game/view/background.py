"""Slow work that must not hold up frames: arrays are worked out on another thread, and the rest is done in steps."""

import sys
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache
from typing import Any, TypeVar

Result = TypeVar("Result")
Steps = Generator[Future[Any] | None, None, Result]  # each short step yields whatever the next one must wait for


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


@cache
def _worker() -> ThreadPoolExecutor:
    sys.setswitchinterval(0.0005)  # a frame may wait this long for Python's lock, many times over
    return ThreadPoolExecutor(1, "background")
