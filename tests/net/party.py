"""A real room and real clients, over QUIC on a simulated network."""

import os
from dataclasses import replace
from pathlib import Path

from game.net.client import Client
from game.net.identity import Identity
from game.net.link import Listener
from game.net.messages import Person, Ready
from game.net.room import Room
from game.net.room_options import RoomOptions
from game.sim import TICK, Controls
from tests.net.network import Network

DASH = Path(__file__).parents[1] / "cases" / "dash.toml"
FLAT_OUT, RETIRE = Controls(throttle=True), Controls(retire=True)
HOST_KEY = b"the host"


class Party:
    """`options` are a `RoomOptions`'s. With `track=None` the room offers them all."""

    def __init__(self, network=None, track=DASH, **options):
        self.network = network or Network()
        self.identity = Identity.new()
        self.wire = self.network.wire()
        self.listener = Listener(self.wire, self.identity)
        self.options = RoomOptions(self.identity.secret, track=track, **{"host_key": HOST_KEY, **options})
        self.room = Room(self.listener, self.options, self.now)
        self.invitation = self.identity.invitation(*self.wire.address)
        self.host_invitation = replace(self.invitation, secret=HOST_KEY)
        self.clients = []  # those that the party polls and rides for
        self.wires = {}
        self.controls = {}  # by client: what its riders hold, or a function of the race and the rider. Else FLAT_OUT
        self.not_loading = set()
        self._loaded = {}

    @property
    def now(self):
        return self.network.now

    def call(self, *people, invitation=None, ticket=None, host=False, secret=None, address="127.0.0.1"):
        """A client that the party leaves alone, as for a window. `people` are names, or `Person`s."""
        invitation = invitation or (self.host_invitation if host else self.invitation)
        invitation = invitation if secret is None else replace(invitation, secret=secret)
        party = tuple(Person(each) if isinstance(each, str) else each for each in people)
        wire = self.network.wire(address)
        client = Client(wire, self.wire.address, invitation, party, ticket or os.urandom(16), self.now)
        self.wires[client] = wire
        return client

    def join(self, *people, wait=True, **how):
        """Waits until it is in, knocking or refused."""
        self.clients.append(client := self.call(*people, **how))
        if wait:
            self.run_until(lambda: client.stage != "connecting")
        return client

    def kill(self, client):
        """Its game stops dead, and says nothing."""
        self.clients.remove(client)
        self._loaded.pop(client, None)
        self.wires.pop(client).close()

    def tick(self, seconds=TICK):
        self.network.advance(seconds)
        self.room.tick(self.now)
        for client in self.clients:
            client.poll(self.now)
            if client.race and client.stage == "in" and client not in self.not_loading:
                self._ride(client, client.race)
            client.flush(self.now)

    def run_until(self, done, seconds=60):
        """Outside a race it takes longer steps, the more so in a long wait."""
        began = self.now
        while not done():
            assert self.now < began + seconds, f"not within {seconds} s"
            self.tick(TICK if self.room.racing else 0.05 if self.now < began + 10 else 0.25)

    def run(self, seconds):
        end = self.now + seconds
        self.run_until(lambda: self.now >= end, seconds + 1)

    def start(self):
        """Everybody is ready, and the race is on."""
        for client in self.clients:
            client.send(Ready(True))
        self.run_until(lambda: self.room.racing)

    def finish(self, seconds=120):
        """Returns the results, once everybody who is in has them."""
        self.run_until(lambda: self.room.phase == "lobby", seconds)
        inside = [client for client in self.clients if client.stage == "in"]
        self.run_until(lambda: all(client.results and client.lobby.phase == "lobby" for client in inside))
        return inside[0].results

    def race(self):
        self.start()
        return self.finish()

    def _ride(self, client, race):
        if self._loaded.get(client) is not race:
            self._loaded[client] = race
            client.loaded()
        held = self.controls.get(client, FLAT_OUT)
        for _ in range(0 if client.results else race.ticks_due(self.now)):
            race.step(*(held if isinstance(held, Controls) else held(race, rider) for rider in race.riders))
