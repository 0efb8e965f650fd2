"""Who is let in. A stranger is told nothing of the room."""

import hmac
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import NamedTuple

from game.log import log
from game.net.link import Link
from game.net.messages import MAX_KNOCKS, PROTOCOL, Conduct, Hello, Knock, Knocking, Party, Refusal
from game.net.names import cleaned, listed, tidy
from game.net.release import version_words
from game.net.room.company import Company, Guest
from game.net.room_options import RoomOptions
from game.sim import RIDING_VERSION

HELLO_SECONDS = 5.0
TWIN_SECONDS = 2.5  # in which a game that is still running is heard from
KNOCK_SECONDS, LONGEST_KNOCK = 60.0, 300.0  # the second is for a host who is racing
BARRED_SECONDS, DECLINED_SECONDS = 600.0, 60.0
SHORTEST_TICKET = 16
# Knocks that came to nothing, within DECLINED_SECONDS.
_MOST_FROM_ONE_ADDRESS, _MOST_FROM_ALL = 3, 12


@dataclass(eq=False)
class _Visitor:
    link: Link
    since: float
    hello: Hello | None = None
    knock: Knock | None = None
    until: float = 0.0
    answer: bool | None = None


class _Bar(NamedTuple):
    ticket: bytes
    until: float
    why: Conduct


class _Rebuff(NamedTuple):
    ticket: bytes
    address: str
    until: float


class Door:
    def __init__(
        self, options: RoomOptions, company: Company, let_in: Callable[[Guest, Link, Party, float], None]
    ) -> None:
        self._options, self._company, self._let_in = options, company, let_in
        self._visitors: list[_Visitor] = []
        self._bars: deque[_Bar] = deque(maxlen=256)
        self._rebuffs: deque[_Rebuff] = deque(maxlen=_MOST_FROM_ALL)
        self._knock_ids = count(1)

    @property
    def knocks(self) -> tuple[Knock, ...]:
        return tuple(visitor.knock for visitor in self._visitors if visitor.knock and visitor.answer is None)

    def answer(self, knock: int, yes: bool) -> None:
        """They may have gone by now."""
        for visitor in self._visitors:
            if visitor.knock and visitor.knock.id == knock and visitor.answer is None:
                visitor.answer = yes

    def bar(self, ticket: bytes, why: Conduct, now: float) -> None:
        self._bars.append(_Bar(ticket, now + BARRED_SECONDS, why))

    def attend(self, arrivals: list[Link], host_is_busy: bool, now: float) -> None:
        self._visitors += (_Visitor(link, now) for link in arrivals)
        for visitor in list(self._visitors):
            if host_is_busy and visitor.knock:
                visitor.until = min(now + KNOCK_SECONDS, visitor.since + LONGEST_KNOCK)
            self._hear(visitor, now)
            if visitor.link.closed is None and visitor.hello is not None:
                self._judge(visitor, visitor.hello, now)
            if visitor.link.closed is not None and visitor in self._visitors:
                self._visitors.remove(visitor)
                if visitor.hello and visitor.knock and not visitor.answer:
                    declined = visitor.hello.ticket if visitor.answer is False else b""
                    self._rebuffs.append(_Rebuff(declined, visitor.link.address[0], now + DECLINED_SECONDS))

    def _hear(self, visitor: _Visitor, now: float) -> None:
        visitor.link.take_datagrams()
        for message in visitor.link.take_messages():
            if visitor.hello is not None or not isinstance(message, Hello):
                return _refuse(visitor, "misbehaved", "spoke out of turn")
            visitor.hello, visitor.since = message, now
        if visitor.hello is None and now > visitor.since + HELLO_SECONDS:
            _refuse(visitor, "misbehaved", "said nothing")
        return None

    def _judge(self, visitor: _Visitor, hello: Hello, now: float) -> None:
        options = self._options
        if (hello.protocol, hello.riding) != (PROTOCOL, RIDING_VERSION):
            theirs = version_words(cleaned(hello.release), hello.protocol, hello.riding)
            return _refuse(visitor, "version", version_words(), f"they have {theirs}")
        host, invited = (_matches(hello.secret, key) for key in (options.host_key, options.secret))
        if hello.secret and not (host or invited or options.open):
            return _refuse(visitor, "invitation")
        if len(hello.ticket) < SHORTEST_TICKET:
            return _refuse(visitor, "misbehaved", "no ticket")
        bar = next((bar for bar in self._bars if now < bar.until and _matches(hello.ticket, bar.ticket)), None)
        if bar and not host:
            return _refuse(visitor, "removed", bar.why)
        twins = [] if visitor.knock else self._silent_twins(hello, host, visitor.since)
        former = next((twin for twin in twins if twin.link is None), twins[0] if twins else None)
        if former and former.link is not None and now < visitor.since + TWIN_SECONDS:
            return None
        if not host and not self._company.has_room(hello.people, now, besides=former):
            return _refuse(visitor, "full")
        if not (former or host or invited or options.open or visitor.answer):
            return self._knock(visitor, hello, now)
        self._visitors.remove(visitor)
        self._let_in(former or self._company.add(hello.ticket, hello.people, host), visitor.link, hello.people, now)
        return None

    def _silent_twins(self, hello: Hello, host: bool, since: float) -> list[Guest]:
        """Those with this ticket and these names, unless they have been heard from since: that is another game."""
        names = tuple(person.name for person in hello.people)
        return [
            guest
            for guest in self._company.guests.values()
            if (guest.given_names, guest.host) == (names, host) and _matches(hello.ticket, guest.ticket)
            if guest.link is None or guest.link.heard_at <= since
        ]

    def _knock(self, visitor: _Visitor, hello: Hello, now: float) -> None:
        if visitor.knock:
            if visitor.answer is False or now > visitor.until:
                _refuse(visitor, "declined", "no" if visitor.answer is False else "unanswered")
        elif not any(guest.host for guest in self._company.present):
            _refuse(visitor, "declined", "no-host")
        elif self._pesters(hello.ticket, visitor.link.address[0], now):
            _refuse(visitor, "declined", "too-soon")
        else:
            visitor.knock = Knock(next(self._knock_ids), tuple(map(tidy, hello.people)))
            visitor.until = now + KNOCK_SECONDS
            visitor.link.send(Knocking())
            log.info("knocks: %s, from %s", listed(visitor.knock.people), visitor.link.address[0])

    def _pesters(self, ticket: bytes, address: str, now: float) -> bool:
        recent = [rebuff for rebuff in self._rebuffs if now < rebuff.until]
        knockers = [visitor.link.address[0] for visitor in self._visitors if visitor.knock]
        return (
            len(knockers) >= MAX_KNOCKS
            or len(recent) >= _MOST_FROM_ALL
            or [*knockers, *(rebuff.address for rebuff in recent)].count(address) >= _MOST_FROM_ONE_ADDRESS
            or any(_matches(ticket, rebuff.ticket) for rebuff in recent)
        )


def _matches(given: bytes, key: bytes) -> bool:
    return bool(key) and hmac.compare_digest(given, key)


def _refuse(visitor: _Visitor, why: Refusal, detail: str = "", note: str = "") -> None:
    cause = f"{why} ({note or detail})" if note or detail else why
    log.info("refused: %s: %s", visitor.link.address[0], cause)
    visitor.link.close(why, detail)
