"""A client's line to its server: finding it, calling it, calling it again, and keeping it open through a long load."""

import math
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from typing import Literal

from game.errors import UserError
from game.log import log
from game.net.invitation import Invitation
from game.net.link import SILENCE, Caller, Closed, Link
from game.net.messages import Hello
from game.net.wire import Address, UdpWire, Wire

REJOIN_SECONDS = 30.0
_PATIENCE = {"connecting": 30.0, "knocking": 330.0}  # after which a server that only pings has not answered
_PUMP_SECONDS = 0.1
Stage = Literal["connecting", "knocking", "in", "closed"]
Route = tuple[Wire, Address | list[Address]]


class Line:
    def __init__(self, route: Route | None, invitation: Invitation, hello: Hello, now: float) -> None:
        """With no route, it opens a socket of its own."""
        self.now = now  # never goes back, though a long load has moved it on
        self.lost_at: float | None = None  # until it is back in
        self.lock = threading.RLock()
        self._invitation, self._hello, self._since = invitation, hello, now
        self._caller: Caller | None = None
        self._is_real = route is None or isinstance(route[0], UdpWire)
        self._route: Future[Route | None] = Future()
        if route is None:  # a name may take many seconds to look up
            threading.Thread(target=self._look_up, daemon=True).start()
        else:
            self._route.set_result(route)
            self._call()

    @property
    def link(self) -> Link | None:
        return self._caller.link if self._caller else None

    def receive(self, now: float) -> None:
        slept, self.now = now - self.now, max(now, self.now)
        if self._caller is None and self._route.done():
            self._call()
        if caller := self._caller:
            caller.receive(self.now)
            if slept > SILENCE and caller.connected:  # the server has given up on it, whatever was waiting to be read
                caller.link.end(Closed("lost"), self.now)

    def flush(self, now: float) -> None:
        if self._caller:
            self._caller.flush(max(now, self.now))

    def trouble(self, stage: Stage) -> tuple[str, str] | None:
        """Why it must give up, and any detail. One that was in, and has lost its link, calls again for a while."""
        if self._route.done() and not self._route.result():
            return "not-found", ""
        if self.lost_at is not None and self.now > self.lost_at + REJOIN_SECONDS:
            return "lost", ""
        if not (self.link and (closed := self.link.closed)):
            return ("no-answer", "") if self.now > self._since + _PATIENCE.get(stage, math.inf) else None
        if stage == "in" and closed.why in ("lost", "replaced", "no-answer"):
            self.lost_at = self.now if self.lost_at is None else self.lost_at
            log.info("online: the connection is lost; calling again")
            self._call()
            return None
        if stage == "in" and closed.why == "other-server":  # another has taken its place
            return "ended", ""
        return "lost" if closed.why == "replaced" else closed.why, closed.detail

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

    def _call(self) -> None:
        if route := self._route.result():
            self._caller = Caller(*route, self._invitation.fingerprint, self.now)
            self._caller.link.send(self._hello)

    def _look_up(self) -> None:
        try:
            self._route.set_result(UdpWire.towards(self._invitation.hosts, self._invitation.port))
        except UserError:
            self._route.set_result(None)


def _close_wire(route: "Future[Route | None]") -> None:
    if found := route.result():
        found[0].close()
