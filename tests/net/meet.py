"""A hosted race and its clients on a simulated network, with no room around them."""

import time
from itertools import repeat

from game.ai import Field, make_stand_in
from game.modes import RaceSetup
from game.net.hosted_race import HostedRace
from game.net.remote_race import RemoteRace
from game.sim import TICK
from tests.net.ends import Ends

POOR = {"rtt": 0.15, "jitter": 0.02, "loss": 0.03}
AWFUL = {"rtt": 0.3, "jitter": 0.04, "loss": 0.1}


def online(track, people=2, **more):
    return RaceSetup(track, online=True, guests=("sled",) * (people - 1), **more)


class Guest:
    """A client's frame loop. Set `keys` to ride it by hand, or `frozen` to stall it."""

    def __init__(self, meet, riders, player, drawn):
        self.link, self.far_end = meet.ends.pair()
        self.caller = meet.ends.callers[-1]
        self.remote = remote = RemoteRace(meet.setup, self.link, riders)
        race = remote.race
        self.drivers = [make_stand_in(player, race, race.riders[rider], meet.setup.seed, Field()) for rider in riders]
        self.keys = lambda: [driver.controls() for driver in self.drivers]
        self.snapshots = [remote.snapshot()] if drawn else None
        self.clock_rate, self.frames, self.frozen = 1.0, repeat(1), False
        self.now, self._wait = 0.0, 1

    @property
    def events(self):
        return [event for snapshot in self.snapshots for event in snapshot.events]

    def tick(self):
        """`frames` says how many of the server's ticks each frame takes."""
        self.now += TICK * self.clock_rate
        self._wait -= 1
        if self.frozen or self._wait > 0:
            return
        self._wait, remote, true_time = next(self.frames), self.remote, self.caller.wire.network.now
        self.caller.receive(true_time)
        for message in self.link.take_messages():
            remote.told(message)
        for datagram in self.link.take_datagrams():
            remote.received(datagram, self.now)
        for _ in range(remote.ticks_due(self.now)):
            remote.step(*self.keys())
            if self.snapshots is not None:
                self.snapshots.append(remote.snapshot())
        self.caller.flush(true_time)


class Meet:
    """`parties` has the riders of each client, or else each person has one. Set `frozen` to stall the server."""

    def __init__(self, setup, parties=None, player="skilled", drawn=True, **weather):
        self.setup, self.ends = setup, Ends(setup.seed)
        self.network, self.hosted = self.ends.network, HostedRace(setup)
        self.race, self.frozen = self.hosted.session.race, False
        self.guests, self.truth = [], {}
        self.server_seconds, self.client_seconds = [], 0.0
        vars(self.network).update(weather)
        parties = [(rider,) for rider in range(setup.player_count)] if parties is None else parties
        for guest in [Guest(self, riders, player, drawn) for riders in parties]:
            self._seat(guest)
        self.ends.tick = self.tick  # so that the race goes on while a latecomer connects

    def join(self, riders=(), player="skilled", drawn=True):
        return self._seat(Guest(self, riders, player, drawn))

    def _seat(self, guest):
        self.guests.append(guest)
        self.hosted.attach(guest.far_end, guest.remote.riders)
        return guest

    def tick(self):
        self.network.advance(TICK)
        now, ends, began = self.network.now, self.ends, time.process_time()
        if not self.frozen:
            ends.links += ends.listener.receive(now)
            for link in ends.links:
                for datagram in link.take_datagrams():
                    self.hosted.received(link, datagram)
            self.hosted.step()
            ends.listener.flush(now)
        served = time.process_time()
        self.server_seconds.append(served - began)
        for guest in self.guests:
            guest.tick()
        self.client_seconds += time.process_time() - served
        for caller in ends.callers[len(self.guests) :]:
            caller.receive(now)
            caller.flush(now)
        self.truth[self.race.tick] = [(rider.body.x, rider.body.y, rider.body.z) for rider in self.race.riders]

    def run(self, seconds):
        for _ in range(round(seconds / TICK)):
            self.tick()

    def until(self, holds, limit=12):
        return self.ends.until(holds, limit)

    def finish(self, limit=600):
        """Until every client has heard of the end, and shown it."""
        self.until(lambda: all(guest.remote.over for guest in self.guests), limit)
        self.run(0.2)
        return self
