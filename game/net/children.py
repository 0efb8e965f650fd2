"""A child process that ends when its parent wants it to, or is gone, even by being killed."""

import atexit
import contextlib
import gc
import multiprocessing
import signal
from collections.abc import Callable
from typing import Any

_PARTING_SECONDS = 2.0


class Child:
    """Runs `work(tell, stopping, *arguments)`, which should be in a module that is quick to import."""

    def __init__(self, work: Callable[..., None], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")  # a forked child would share the window's OpenGL context
        self.ended = False
        self._pipe, theirs = context.Pipe()
        self._process = context.Process(target=_run, args=(theirs, work, arguments, gc.get_threshold()), daemon=True)
        with theirs:
            self._process.start()
        atexit.register(self._finish)  # before multiprocessing's own, which on Windows would leave it no last word

    def news(self) -> list[Any]:
        """What it has told since the last call."""
        told = []
        try:
            while not self.ended and self._pipe.poll():
                told.append(self._pipe.recv())
        except (EOFError, OSError):
            self.ended = True
        return told

    def stop(self) -> None:
        """Returns at once."""
        with contextlib.suppress(OSError):
            self._pipe.send(None)

    def _finish(self) -> None:
        self._pipe.close()
        self._process.join(_PARTING_SECONDS)
        self._process.kill()


def _run(pipe: Any, work: Callable[..., None], arguments: tuple[object, ...], threshold: tuple[int, int, int]) -> None:
    gc.set_threshold(*threshold)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    signalled = []
    signal.signal(signal.SIGTERM, lambda *_: signalled.append(True))

    def tell(news: object) -> None:
        with contextlib.suppress(OSError):
            pipe.send(news)

    def stopping() -> bool:
        try:
            return bool(signalled or pipe.poll())
        except OSError:  # how Windows says that the other end is closed
            return True

    work(tell, stopping, *arguments)
