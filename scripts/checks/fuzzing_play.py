"""Nonsense for a real room, client and race, on the simulated network. `fuzzing` runs these."""

import contextlib
import logging
import math
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from random import Random

from game.errors import UserError
from game.log import log
from game.modes.profile import Profile
from game.net.client import Client
from game.net.client.checks import checked_start
from game.net.codec import FROM_CLIENT, Misbehaved, Reader, encode, kinds
from game.net.link import MAX_DATAGRAM, Link
from game.net.messages import Choice, Message, Ready, Terms
from game.net.remote_race import RemoteRace
from game.net.starts import setup_in, start_of
from game.sim import COUNTDOWN_TICKS, Controls, Snapshot
from game.track import SHIPPED_TRACKS, Track, load_track
from scripts.checks.nonsense import damaged, some_message, twisted
from tests.net.meet import Meet, online
from tests.net.network import Network
from tests.net.party import DASH, RETIRE, Party

_FROM_CLIENT = sorted(FROM_CLIENT)
_FROM_SERVER = sorted(name.decode() for name in kinds(from_client=False))
_GAMES = ("race", "race", "cup", "duel")


class _Caught(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.errors: list[BaseException] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.exc_info and record.exc_info[1]:
            self.errors.append(record.exc_info[1])


@contextlib.contextmanager
def _with_no_safety_net() -> Iterator[None]:
    """A room and a client log what they didn't foresee, and go on. Here that is a crash."""
    log.addHandler(caught := _Caught())
    try:
        yield
    finally:
        log.removeHandler(caught)
    if caught.errors:
        raise caught.errors[0]


@cache
def _track(name: str) -> Track:
    return load_track(name)


def _can_be_drawn(snapshot: Snapshot) -> None:
    assert all(math.isfinite(rider.x + rider.y + rider.z + rider.yaw + rider.speed) for rider in snapshot.riders)


def _refusing(receive: Callable[..., None], *arguments: object) -> None:
    """The link is kept, so that one race serves for many lies."""
    with contextlib.suppress(Misbehaved):
        receive(*arguments)


def datagrams(chance: Random, seconds: float = 10, tracks: Sequence[str] = SHIPPED_TRACKS[::5]) -> None:
    """The server lies to one client, and that client to the server."""
    track = _track(chance.choice(tracks))
    meet = Meet(online(track, 2, riders=3, items=True, seed=chance.randrange(1000)), parties=[(0,)], rtt=0.05)
    (guest,) = meet.guests
    hear_report, hear_keys = guest.remote.received, meet.hosted.received

    def report(data: bytes, now: float) -> None:
        for lie in (twisted(data, chance), damaged(data, chance), twisted(data, chance)):
            if lie[:4] == data[:4] or chance.random() < 0.005:  # after a much later tick, it would hear no more
                _refusing(hear_report, lie, now)
        _refusing(hear_report, data, now)

    def keys(link: Link, data: bytes) -> None:
        _refusing(hear_keys, link, damaged(data, chance))
        hear_keys(link, data)

    guest.remote.received, meet.hosted.received = report, keys
    meet.run(seconds)
    for snapshot in guest.snapshots:
        _can_be_drawn(snapshot)


def starts(chance: Random) -> None:
    """A race's set-up and tuning are the server's to choose. What a client accepts, it must be able to ride."""
    setup = online(_track(str(DASH)), 2, riders=4, items=True, profiles=(Profile(name="A"), Profile(name="B")))
    body = encode(start_of(1, Choice("dash", "Dash"), "", setup, [(1, 0), (2, 0)]))[4:]
    for _ in range(chance.choice((1, 2, 4))):
        body = twisted(body, chance)
    try:
        ((start, _),) = Reader(from_client=False).read(len(body).to_bytes(4) + body)
        race = RemoteRace(setup_in(checked_start(start, 1, 1), setup.track), Link(Network().wire(), (), 0, False), (0,))
    except (Misbehaved, UserError):
        return
    for tick in range(COUNTDOWN_TICKS + 90):
        race.step(Controls(tick % 200 - 100, throttle=True, turbo=tick % 2 == 0))
    _can_be_drawn(race.snapshot())


def room(chance: Random, steps: int = 150) -> None:
    """Guests, knockers and sometimes a host say anything at any time. One honest client must not suffer."""
    with _with_no_safety_net():
        party = Party(terms=Terms(chance.choice(_GAMES), cast=False), open=chance.random() < 0.3)
        honest, with_host = party.join("Honest"), chance.random() < 0.5
        party.controls[honest], wild = RETIRE, {}
        for _ in range(steps):
            seat = chance.randrange(3)
            if (client := wild.get(seat)) is None or client.stage == "closed":
                names, secret = (
                    chance.sample(("A", "B", "Honest", ""), chance.choice((1, 2))),
                    chance.choice((None, None, b"")),
                )
                is_host = with_host and seat == 0
                how = {"host": True} if is_host else {"secret": secret, "ticket": bytes([seat]) * 16}
                client = wild[seat] = party.join(*names, wait=False, **how)
                party.controls[client] = RETIRE
            elif link := client.link:
                _speak_wildly(client, link, party, chance)
            honest.send(Ready(True))
            if chance.random() < 0.04:  # a lull, or no race would begin
                for each in party.clients:
                    each.send(Ready(True))
                party.run(3.5)
            party.run(chance.choice((0.02, 0.05, 0.3)))
            if party.room.done:
                return
        assert honest.failure is None or (with_host and honest.failure.why == "removed"), honest.failure


def _speak_wildly(client: Client, link: Link, party: Party, chance: Random) -> None:
    is_host = bool(client.member and client.member.host)
    if is_host or chance.random() < 0.7:  # the room would end with its host, so a host keeps nearly to the rules
        for _ in range(4):
            name = chance.choice(("SetTerms", "Admit", "Remove", "Vote", "Say") if is_host else _FROM_CLIENT)
            if chance.random() < (0.1 if name in ("SetTerms", "Admit", "Remove", "Hello") else 0.6):
                client.send(some_message(name, chance))
        client.send(Ready(chance.random() < 0.97))
    elif chance.random() < 0.2:
        link.send_datagram(chance.randbytes(chance.choice((0, 9, 13, MAX_DATAGRAM))))
    elif chance.random() < 0.1:
        party.wires[client].cut = True
        client.leave()


def client(chance: Random) -> None:
    """A real room's messages are changed on their way, and others are slipped in."""
    with _with_no_safety_net():
        party = Party(terms=Terms(chance.choice(_GAMES), items=True))
        victim, wanted = party.join("Victim"), chance.choice((*_FROM_SERVER, "Start", "Start", "Start", "Timings"))
        (link,) = party.room.links
        link.send = partial(_lie, link.send, wanted.encode(), chance)
        victim.send(Ready(True))
        end, retires_at = party.now + 12, party.now + 7.5
        while party.now < end and victim.stage != "closed":
            party.run(0.05)
            if party.now > retires_at:
                party.controls[victim] = RETIRE
            if chance.random() < 0.01:
                link.send(some_message(chance.choice(_FROM_SERVER), chance))
            if victim.race:
                _can_be_drawn(victim.race.snapshot())
            victim.want_replay()
            victim.starts_in(party.now)
        assert victim.failure is None or (victim.failure.title + victim.failure.advice).replace("\n", "").isprintable()


def _lie(send: Callable[..., None], kind: bytes, chance: Random, message: Message | bytes, bulk: bool = False) -> None:
    data = message if isinstance(message, bytes) else encode(message)
    if kind in data[:24]:
        body = twisted(data[4:], chance)
        data = len(body).to_bytes(4) + body
    send(data, bulk)
