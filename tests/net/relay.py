"""Delay, jitter and loss between real loopback sockets. `with Relay(port, rtt=0.15) as relay:`, join `relay.port`."""

import contextlib
import heapq
import itertools
import selectors
import socket
import threading
import time

from tests.net.network import Weather

LOOPBACK = "127.0.0.1"
_IDLE = 30  # seconds, after which a client's socket is closed


class Relay(Weather):
    """The server sees each client on a port of its own. `rtt`, `jitter` and `loss` may be changed as it runs."""

    def __init__(self, server_port, seed=0, rtt=0.0, jitter=0.0, loss=0.0):
        super().__init__(seed, rtt, jitter, loss)
        self._server = (LOOPBACK, server_port)
        self._selector = selectors.DefaultSelector()
        self._front = self._open(None)
        self.port = self._front.getsockname()[1]
        self._backs, self._heard = {}, {}
        self._coming, self._numbers = [], itertools.count()
        self._stop = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)

    def __enter__(self):
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._stop.set()
        self._thread.join()
        for each in (self._front, *self._backs.values(), self._selector):
            each.close()

    def _open(self, client):
        opened = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        opened.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 20)
        opened.bind((LOOPBACK, 0))
        opened.setblocking(False)
        self._selector.register(opened, selectors.EVENT_READ, client)
        return opened

    def _run(self):
        while not self._stop.is_set():
            wait = min(self._coming[0][0] - time.perf_counter(), 0.05) if self._coming else 0.05
            for key, _ in self._selector.select(wait):
                with contextlib.suppress(OSError):  # until it is empty
                    for _ in range(100):
                        self._take(*key.fileobj.recvfrom(2048), key.data)
            while self._coming and self._coming[0][0] <= time.perf_counter():
                _, _, source, data, address = heapq.heappop(self._coming)
                with contextlib.suppress(OSError):
                    source.sendto(data, address)

    def _take(self, data, sender, client):
        now = time.perf_counter()
        if client is None:
            if sender not in self._backs:
                self._tidy(now)
                self._backs[sender] = self._open(sender)
            self._heard[sender] = now
        if (delay := self.delay()) is not None:
            source, address = (self._front, client) if client else (self._backs[sender], self._server)
            heapq.heappush(self._coming, (now + delay, next(self._numbers), source, data, address))

    def _tidy(self, now):
        for client in [client for client, heard in self._heard.items() if now - heard > _IDLE]:
            del self._heard[client]
            self._selector.unregister(self._backs[client])
            self._backs.pop(client).close()
