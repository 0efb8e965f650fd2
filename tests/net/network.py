"""A seeded network in virtual time, on which real servers and clients talk."""

import heapq
import itertools
import random


class Weather:
    """Each way, a packet takes half of `rtt`, give or take up to `jitter` seconds, and `loss` of them never arrive."""

    def __init__(self, seed=0, rtt=0.0, jitter=0.0, loss=0.0):
        self.rtt, self.jitter, self.loss = rtt, jitter, loss
        self._random = random.Random(seed)

    def delay(self):
        """None for a packet that is lost."""
        if self._random.random() < self.loss:
            return None
        return max(0.0, self.rtt / 2 + self._random.uniform(-self.jitter, self.jitter))


class Network(Weather):
    def __init__(self, seed=0, rtt=0.0, jitter=0.0, loss=0.0):
        super().__init__(seed, rtt, jitter, loss)
        self.now = 1000.0
        self.wires = {}
        self.numbers = itertools.count(1)
        self._ports = itertools.count(2000)

    def wire(self, host="127.0.0.1"):
        return SimulatedWire(self, host)

    def advance(self, seconds):
        self.now += seconds

    def plug(self, wire, host):
        """Gives a wire one more address."""
        address = (host, next(self._ports))
        self.wires[address] = wire
        return address


class SimulatedWire:
    """While `cut`, all is lost both ways. While `stalled`, all is held both ways, and then comes in a burst."""

    def __init__(self, network, host):
        self.network = network
        self.address = network.plug(self, host)
        self.cut = self.stalled = False
        self.packets_sent = self.bytes_sent = 0
        self._coming, self._held = [], []

    def send(self, data, address):
        self.packets_sent += 1
        self.bytes_sent += len(data)
        self._held.append((data, address))
        self._release()

    def _release(self):
        if self.stalled:
            return
        held, self._held, network = self._held, [], self.network
        for data, address in held:
            delay, other = network.delay(), network.wires.get(address)
            if delay is not None and other and not self.cut and not other.cut:
                heapq.heappush(other._coming, (network.now + delay, next(network.numbers), data, self.address))

    def receive(self):
        self._release()
        packets = []
        while self._coming and self._coming[0][0] <= self.network.now and not self.stalled:
            packets.append(heapq.heappop(self._coming)[2:])
        return [] if self.cut else packets

    def rebind(self, host=None):
        """As when a router forgets its mapping, and gives the same machine another port."""
        del self.network.wires[self.address]
        self.address = self.network.plug(self, host or self.address[0])

    def close(self):
        self.cut = True
        self.network.wires.pop(self.address, None)
