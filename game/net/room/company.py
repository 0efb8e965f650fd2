"""Those who have been let in, and those of them who are away and may come back."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

from game.net.link import Link
from game.net.messages import MAX_MEMBERS, Party, Person
from game.net.names import told_apart

EXPECTED_SECONDS = 40.0  # for which a race, and a place in the room, wait for one whose link was lost
REMEMBERED_SECONDS = 600.0  # for which a ticket lets one back in, outside a race or a cup


@dataclass(eq=False)
class Guest:
    """One game in the room, with the people at its screen."""

    id: int
    ticket: bytes = field(repr=False)
    given_names: tuple[str, ...]  # before they were told apart
    people: Party
    host: bool
    link: Link | None = None
    ready: bool = False
    vote: str = ""
    ping_ms: int = 0
    cheered_at: float = -math.inf
    left_at: float = 0.0
    expected_until: float = 0.0
    has_been_in: bool = False
    is_waited_for: bool = True  # to load. Not after missing a start, until they have loaded a race

    @property
    def places(self) -> list["Place"]:
        return [Place(self, seat) for seat in range(len(self.people))]

    def counts(self, now: float) -> bool:
        """Whether they are here, or are expected back."""
        return self.link is not None or now < self.expected_until


class Place(NamedTuple):
    """One of a guest's people."""

    guest: Guest
    seat: int

    @property
    def person(self) -> Person:
        return self.guest.people[self.seat]


class Company:
    def __init__(self) -> None:
        self.guests: dict[int, Guest] = {}
        self.held: Collection[Guest] = ()  # those with a rider or points, who stay on the list while they are away
        self._ids = count(1)

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.link is not None]

    @property
    def shown(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.link is not None or guest in self.held]

    @property
    def people(self) -> int:
        return sum(len(guest.people) for guest in self.present)

    def links(self) -> Iterator[tuple[Guest, Link]]:
        return ((guest, guest.link) for guest in list(self.guests.values()) if guest.link is not None)

    def tell_all(self, message: bytes) -> None:
        for _, link in self.links():
            link.send(message)

    def has_room(self, party: Party, now: float, besides: Guest | None = None) -> bool:
        staying = (g for g in self.shown if g is not besides and g.counts(now))
        return len(party) + sum(len(guest.people) for guest in staying) <= MAX_MEMBERS

    def add(self, ticket: bytes, party: Party, host: bool) -> Guest:
        guest = Guest(next(self._ids), ticket, tuple(person.name for person in party), party, host)
        self.guests[guest.id] = guest
        return guest

    def seat(self, guest: Guest, link: Link, party: Party) -> None:
        """One who was off the list may find their name taken."""
        if guest not in self.shown:
            guest.people = told_apart(party, (person for other in self.shown for person in other.people))
        guest.link, guest.ping_ms, guest.has_been_in = link, ping_of(link), True

    def unseat(self, guest: Guest, now: float, expected: bool) -> None:
        guest.link, guest.ready, guest.vote, guest.ping_ms = None, False, "", 0
        guest.left_at, guest.expected_until = now, now + EXPECTED_SECONDS * expected

    def forget_the_long_gone(self, riding: Collection[Guest], now: float) -> None:
        """And any beyond a roomful, of whom those with a rider, and then those with points, are the last to go."""
        away = [guest for guest in self.guests.values() if guest.link is None]
        people = 0
        for guest in sorted(away, key=lambda guest: (guest not in riding, guest not in self.held, -guest.left_at)):
            people += len(guest.people)
            if people > MAX_MEMBERS or (guest not in self.held and now > guest.left_at + REMEMBERED_SECONDS):
                del self.guests[guest.id]


def ping_of(link: Link) -> int:
    return min(round(link.rtt * 1000), 9999)
