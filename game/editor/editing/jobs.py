"""Long work, done in another process so that the window keeps its frame rate."""

import multiprocessing
import signal
from collections.abc import Callable
from multiprocessing.pool import AsyncResult, Pool
from typing import Any, TypeVar

Result = TypeVar("Result")


class Worker:
    """Runs one job at a time. Its process starts with the first job, and is kept for the next."""

    def __init__(self) -> None:
        self._pool: Pool | None = None
        self._job: tuple[AsyncResult[Any], Callable[[Any], None]] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, done: Callable[[Result], None], work: Callable[..., Result], *arguments: Any) -> None:
        """Abandons the job in hand, if there is one."""
        if self.busy:
            self.stop()
        if self._pool is None:
            # A forked child would share the window's OpenGL context. Ctrl+C is for the parent to act on.
            self._pool = multiprocessing.get_context("spawn").Pool(1, signal.signal, (signal.SIGINT, signal.SIG_IGN))
        self._job = self._pool.apply_async(work, arguments), done

    def poll(self) -> None:
        """Hands a finished job's result to its `done`, or raises what the job raised."""
        if self._job is not None and self._job[0].ready():
            (result, done), self._job = self._job, None
            done(result.get())

    def stop(self) -> None:
        if self._pool is not None:
            self._pool.terminate()
        self._pool = self._job = None
