"""The game that this window has joined, and the one that it hosts. Both are kept going under any screen."""

from __future__ import annotations

import time
from collections.abc import Callable
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # they are slow to import, and most runs never go online
    from game.net.client import Client
    from game.net.hosting import Host


class Connection:
    def __init__(self) -> None:
        self.client: Client | None = None
        self.host: Host | None = None
        self.clock: Callable[[], float] = time.perf_counter  # `monotonic` moves in steps of 16 ms on Windows
        self.now = 0.0  # as the frame began
        self.watchers: list[Callable[[], None]] = []  # each is called once a frame's news is in

    def poll(self) -> None:
        self.now = self.clock()
        if self.host is not None:
            self.host.poll()
        if self.client is not None:
            self.client.poll(self.now)
        for watcher in list(self.watchers):
            if watcher in self.watchers:  # an earlier one may have closed the connection
                watcher()

    def flush(self) -> None:
        if self.client is not None:
            self.client.flush(self.clock())

    def close(self) -> None:
        client, host = self.client, self.host
        self.client = self.host = None
        self.watchers.clear()
        if host is not None:
            host.stop()
        if client is not None:
            client.leave()
