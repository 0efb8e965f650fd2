"""Runs a room in real time, on a real socket. See docs/servers.md."""

import select
import time
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from game.net.identity import Identity
from game.net.invitation import Invitation
from game.net.link import Listener
from game.net.messages import Refusal
from game.net.pacing import Beat, Collector
from game.net.room import Room
from game.net.room_options import RoomOptions
from game.net.server_figures import ServerFigures
from game.net.wire import UdpWire, is_loopback, own_addresses

EVERY_ADDRESS = ("::", "0.0.0.0")
_DOZE_SECONDS = 0.25  # between the ticks of an empty room, unless a packet comes
_OVERDUE_SECONDS = 0.0115  # into a tick, which leaves time to send what is ready
_PARTING_SECONDS = 6.0  # at most, for everybody to hear that it has closed


class Server:
    def __init__(self, wire: UdpWire, identity: Identity, options: RoomOptions, figures: ServerFigures) -> None:
        self._wire, self._identity, self._options, self._figures = wire, identity, options, figures
        self._listener = Listener(wire, identity)
        self._began = time.perf_counter(), time.process_time()  # the tick
        self._room = Room(self._listener, replace(options, overdue=self._overdue), time.perf_counter())
        self.host, self.port = wire.address

    @property
    def invitations(self) -> list[Invitation]:
        """One for each address at which it listens, the likeliest first."""
        hosts = own_addresses() if self.host in EVERY_ADDRESS else [self.host]
        reached = [host for host in hosts if self.host != "0.0.0.0" or ":" not in host]
        return [self._identity.invitation(host, self.port) for host in reached or ["127.0.0.1"]]

    def run(self, stopping: Callable[[], bool], farewell: Refusal, announce: bool) -> None:
        """Until the room is done or `stopping` says so. Everybody is then told `farewell`, even after a crash."""
        try:
            if announce and not is_loopback(self.host):
                from game.net.lan import Announcement

                name, fingerprint = self._options.name, self._identity.fingerprint
                with closing(Announcement(name, self.port, fingerprint, self.host, self._options.open)) as announcement:
                    self._keep_time(stopping, announcement.update)
            else:
                self._keep_time(stopping, lambda people: None)
        finally:
            self._part(farewell)

    def _keep_time(self, stopping: Callable[[], bool], count: Callable[[int], None]) -> None:
        room, figures = self._room, self._figures
        now, cpu = time.perf_counter(), time.process_time()
        beat, collector = Beat(now), Collector()
        while not (room.done or stopping()):
            raced, self._began = room.racing, (now, cpu)
            room.tick(now)
            count(room.people)
            figures.follow(room.links if room.racing else (), now)
            collector.follow(room.phase != "lobby")
            beat.wait()
            if self._listener.idle and room.phase == "lobby":
                select.select([self._wire], [], [], _DOZE_SECONDS)
                beat = Beat(time.perf_counter())
            # From one tick's start to the next one's, so that nothing that the process does is left out.
            (began, cpu_before), (now, cpu) = (now, cpu), (time.perf_counter(), time.process_time())
            if raced:
                figures.add_tick(cpu - cpu_before, now - began)
        figures.follow((), now)

    def _overdue(self) -> bool:
        """By both clocks: time that another program took is made good later, and Windows counts CPU time coarsely."""
        now, cpu = self._began
        return min(time.perf_counter() - now, time.process_time() - cpu) > _OVERDUE_SECONDS

    def _part(self, farewell: Refusal) -> None:
        began = time.perf_counter()
        beat = Beat(began)
        self._room.close(farewell, began)
        while not self._listener.idle and (now := time.perf_counter()) < began + _PARTING_SECONDS:
            self._room.tick(now)
            beat.wait()
