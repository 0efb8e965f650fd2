"""A listener and its callers on a simulated network, with no room and no race."""

from game.net.identity import Identity
from game.net.link import Caller, Listener
from tests.net.network import Network

TICK = 1 / 60


class Ends:
    def __init__(self, seed=0, **weather):
        self.network, self.identity = Network(seed, **weather), Identity.new()
        self.fingerprint = self.identity.fingerprint
        self.wire = self.network.wire()
        self.listener = Listener(self.wire, self.identity)
        self.callers, self.links = [], []

    def call(self, address=None, fingerprint=None, host="127.0.0.1"):
        wire, now = self.network.wire(host), self.network.now
        self.callers.append(Caller(wire, address or self.wire.address, fingerprint or self.fingerprint, now))
        return self.callers[-1]

    def pair(self):
        """The client's link and the server's."""
        caller, before = self.call(), len(self.links)
        self.until(lambda: len(self.links) > before)
        return caller.link, self.links[-1]

    def tick(self, seconds=TICK):
        self.network.advance(seconds)
        now = self.network.now
        self.links += self.listener.receive(now)
        self.listener.flush(now)
        for caller in self.callers:
            caller.receive(now)
            caller.flush(now)

    def run(self, seconds, each=lambda: None):
        for _ in range(round(seconds / TICK)):
            each()
            self.tick()

    def until(self, holds, limit=12):
        """Returns what `holds` then gave."""
        for _ in range(round(limit / TICK)):
            if result := holds():
                return result
            self.tick()
        raise AssertionError(f"not within {limit} seconds")
