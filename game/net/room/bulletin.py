"""Telling everybody how the lobby stands: only when it has changed, encoded once, and a few links a tick."""

import math
from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from game.net.link import Link, encode
from game.net.messages import Knock, Lobby
from game.net.room.company import Company, Guest, ping_of

_LOOK_SECONDS = 0.1
_PING_SECONDS, _PING_CHANGE = 2.0, 8  # ms
_BYTES_A_SECOND = {False: 8000, True: 500}  # to each, by whether a race is on
_BYTES_A_TICK = {False: 24_000, True: 1}  # to all. One link is always served


class Bulletin:
    def __init__(self, company: Company, lobby: Callable[[], Lobby]) -> None:
        """The `starts_in` that `lobby` gives is a time on the room's clock."""
        self._company, self._lobby = company, lobby
        self._told: Lobby | None = None
        self._encoded = b""
        self._uneven = False  # somebody has been told something newer
        self._knocks: tuple[Knock, ...] = ()
        self._untold: deque[Guest] = deque()
        self._told_at = self._looked_at = self._pinged_at = -math.inf

    def tell(self, guest: Guest, link: Link, now: float) -> None:
        """At once, for one who can't wait their turn."""
        link.send(_as_sent(self._lobby(), guest.host, now))
        self._uneven = True
        if guest in self._untold:
            self._untold.remove(guest)

    def hurry(self) -> None:
        """What is still to be sent would now mislead."""
        self._told, self._looked_at = None, -math.inf

    def publish(self, racing: bool, now: float) -> None:
        if not racing and now >= self._pinged_at + _PING_SECONDS:
            self._pinged_at = now
            for guest, link in self._company.links():
                guest.ping_ms = ping_of(link) if abs(ping_of(link) - guest.ping_ms) > _PING_CHANGE else guest.ping_ms
        if now >= self._looked_at + _LOOK_SECONDS * (5 if racing else 1):
            self._looked_at = now
            self._look(racing, now)
        room = _BYTES_A_TICK[racing]
        while self._untold and room > 0:
            if link_now := self._untold.popleft().link:
                link_now.send(self._encoded)
                room -= len(self._encoded)

    def _look(self, racing: bool, now: float) -> None:
        lobby = self._lobby()
        public = replace(lobby, knocks=())
        # Nobody may miss the start of a countdown.
        urgent = self._told is None or (self._told.starts_in != lobby.starts_in and not self._untold)
        rested = now >= self._told_at + len(self._encoded) / _BYTES_A_SECOND[racing]
        due = (self._uneven or public != self._told) and (urgent or rested)
        if due:
            self._told, self._told_at, self._encoded = public, now, encode(_as_sent(lobby, False, now))
            self._untold = deque(guest for guest in self._company.present if not guest.host)
        if due or lobby.knocks != self._knocks:
            self._knocks, self._uneven = lobby.knocks, not due
            for guest, link in self._company.links():
                if guest.host:
                    link.send(_as_sent(lobby, True, now))


def _as_sent(lobby: Lobby, to_host: bool, now: float) -> Lobby:
    starts_in = None if lobby.starts_in is None else max(lobby.starts_in - now, 0.0)
    return replace(lobby, starts_in=starts_in, knocks=lobby.knocks if to_host else ())
