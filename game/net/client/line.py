"""A client's line to its server: finding it, calling it, calling it again, and keeping it open through a long load."""

import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager

from game.errors import UserError
from game.net.invitation import Invitation
from game.net.link import SILENCE, Caller, Closed, Link
from game.net.messages import Hello
from game.net.wire import Address, UdpWire, Wire

_PUMP_SECONDS = 0.1
Route = tuple[Wire, Address | list[Address]]


class Line:
    def __init__(self, route: Route | None, invitation: Invitation, hello: Hello, now: float) -> None:
        """With no route, it opens a socket of its own."""
        self.now = now  # never goes back, though a long load has moved it on
        self.not_found = False
        self.lock = threading.RLock()
        self._invitation, self._hello = invitation, hello
        self._caller: Caller | None = None
        self._is_real = route is None or isinstance(route[0], UdpWire)
        self._route: Future[Route | None] = Future()
        if route is None:  # a name may take many seconds to look up
            threading.Thread(target=self._look_up, daemon=True).start()
        else:
            self._route.set_result(route)
            self.call()

    @property
    def link(self) -> Link | None:
        return self._caller.link if self._caller else None

    def call(self) -> None:
        if route := self._route.result():
            self._caller = Caller(*route, self._invitation.fingerprint, self.now)
            self._caller.link.send(self._hello)
        else:
            self.not_found = True

    def receive(self, now: float) -> None:
        slept, self.now = now - self.now, max(now, self.now)
        if self._caller is None and self._route.done():
            self.call()
        if caller := self._caller:
            caller.receive(self.now)
            if slept > SILENCE and caller.connected:  # the server has given up on it, whatever was waiting to be read
                caller.link.end(Closed("lost"), self.now)

    def flush(self, now: float) -> None:
        if self._caller:
            self._caller.flush(max(now, self.now))

    def hang_up(self) -> None:
        if caller := self._caller:
            caller.link.close()
            caller.flush(self.now)
            caller.link.end(Closed("left"), self.now)
        self._route.add_done_callback(_close_wire)

    @contextmanager
    def kept_alive(self) -> Iterator[None]:
        """A simulated network stands still meanwhile, and needs no help."""
        if not self._is_real:
            yield
            return
        stop, offset = threading.Event(), self.now - time.perf_counter()

        def pump() -> None:
            while not stop.wait(_PUMP_SECONDS):
                with self.lock:
                    if self.link and not self.link.closed:
                        self.receive(offset + time.perf_counter())
                        self.flush(self.now)

        thread = threading.Thread(target=pump, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def _look_up(self) -> None:
        try:
            self._route.set_result(UdpWire.towards(self._invitation.hosts, self._invitation.port))
        except UserError:
            self._route.set_result(None)


def _close_wire(route: "Future[Route | None]") -> None:
    if found := route.result():
        found[0].close()
