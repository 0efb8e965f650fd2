"""What one game knows of a room, and what it asks of it."""

from collections import deque
from contextlib import AbstractContextManager
from typing import Literal

from game.errors import UserError
from game.log import log
from game.modes import RaceSetup
from game.net import messages
from game.net.client.checks import checked_lobby, checked_results, checked_start
from game.net.client.download import Download
from game.net.client.line import Line
from game.net.failures import Failure, failure
from game.net.invitation import Invitation
from game.net.link import Closed, Link, Misbehaved
from game.net.messages import Lobby, Member, Message, Party, Results, Said, Start
from game.net.names import cleaned, tidy
from game.net.release import release
from game.net.remote_race import RemoteRace
from game.net.starts import setup_in
from game.net.tickets import ticket_for
from game.net.tracks import built, digest_of, own_copy
from game.net.wire import Address, Wire
from game.sim import RIDING_VERSION

REJOIN_SECONDS = 30.0
_WELCOME_SECONDS, _KNOCKING_SECONDS = 30.0, 330.0  # after which a server that only pings has not answered


class Client:
    def __init__(
        self, wire: Wire | None, address: Address, invitation: Invitation, people: Party, ticket: bytes, now: float
    ) -> None:
        self.invitation, self.people = invitation, tuple(map(tidy, people))
        self.stage: Literal["connecting", "knocking", "in", "closed"] = "connecting"
        self.failure: Failure | None = None
        self.me = 0
        self.lobby: Lobby | None = None
        self.start: Start | None = None
        self.race: RemoteRace | None = None
        self.results: Results | None = None
        hello = messages.Hello(messages.PROTOCOL, RIDING_VERSION, release(), invitation.secret, ticket, self.people)
        self._line = Line((wire, address) if wire else None, invitation, hello, now)
        self._welcomed = False  # on this link
        self._lost_at: float | None = None
        self._called_at = self._lobby_at = now
        self._setup: RaceSetup | None = None
        self._race_link: Link | None = None
        self._track_text: str | None = None
        self._to_load = False
        self._download: Download | None = None
        self._cheers: deque[Said] = deque(maxlen=16)
        self._unsent: deque[Message] = deque(maxlen=16)

    @classmethod
    def joining(cls, invitation: Invitation, people: Party, now: float, ticket: bytes | None = None) -> "Client":
        """On a socket of its own. Any trouble shows as a `failure`."""
        return cls(None, (), invitation, people, ticket or ticket_for(invitation.fingerprint), now)

    @property
    def link(self) -> Link | None:
        return self._line.link

    @property
    def rejoining(self) -> bool:
        return self.stage == "in" and self._lost_at is not None

    @property
    def member(self) -> Member | None:
        return next((each for each in self.lobby.members if each.id == self.me), None) if self.lobby else None

    @property
    def seats(self) -> tuple[int, ...]:
        """Which of its people each of its riders is."""
        return tuple(self.start.seats[rider] for rider in self._riders(self.start)) if self.start else ()

    @property
    def replay(self) -> bytes | None:
        return self._download.file if self._download else None

    @property
    def replay_share(self) -> float:
        return self._download.share if self._download else 0.0

    def starts_in(self, now: float) -> float | None:
        if self.lobby is None or self.lobby.starts_in is None or (self.start and not self.results):
            return None
        return max(self.lobby.starts_in - (now - self._lobby_at), 0.0)

    def take_cheers(self) -> list[Said]:
        return [self._cheers.popleft() for _ in range(len(self._cheers))]

    def send(self, message: Message) -> None:
        """It waits for the door to open."""
        with self._line.lock:
            if self.link and self._welcomed:
                self.link.send(message)
            else:
                self._unsent.append(message)

    def loaded(self) -> None:
        if self.start and self.race and self._welcomed:
            self.send(messages.Loaded(self.start.race))

    def want_replay(self) -> None:
        """That of the race whose results these are."""
        if self.results and not (self._download and self._download.race == self.results.race):
            self._download = Download(self.results.race)
            if self._welcomed:
                self.send(self._download.wish)

    def kept_alive(self) -> AbstractContextManager[None]:
        return self._line.kept_alive()

    def leave(self) -> None:
        with self._line.lock:
            if self.stage != "closed":
                self.stage = "closed"
                self._line.hang_up()
                if self._download and self._download.file is None:
                    self._download.file = b""

    def poll(self, now: float) -> None:
        if self.stage == "closed":
            return
        try:
            with self._line.lock:
                self._line.receive(now)
                if link := self.link:
                    self._hear(link, self._line.now)
            self._work()
        except (Misbehaved, UserError) as error:
            self._fail("misbehaved", str(error))
        except Exception:  # whatever a server sends, the game goes on
            log.exception("what the server sent could not be dealt with")
            self._fail("misbehaved")
        self._watch_the_line(self._line.now)

    def flush(self, now: float) -> None:
        with self._line.lock:
            if self.stage != "closed":
                self._line.flush(now)

    def _hear(self, link: Link, now: float) -> None:
        for message in link.take_messages():
            (self._heed if self._welcomed else self._heed_the_door)(message)
        for datagram in link.take_datagrams():
            if self.race and self._race_link is link:
                self.race.received(datagram, now)

    def _heed_the_door(self, message: Message) -> None:
        if isinstance(message, messages.Knocking):
            self.stage = "in" if self.stage == "in" else "knocking"
        elif isinstance(message, messages.Welcome):
            self.me, self._welcomed = message.member, True
            if self._download and self._download.file is None:
                self.send(self._download.wish)
            while self._unsent:
                self.send(self._unsent.popleft())
        else:
            raise Misbehaved(f"a {type(message).__name__} before a welcome")

    def _heed(self, message: Message) -> None:
        start, size = self.start, len(self.people)
        match message:
            case Lobby():
                self.lobby, self._lobby_at = checked_lobby(message, self.me, size), self._line.now
                self.stage, self._lost_at = "in", None
                if message.phase == "lobby" and not self.results:  # the race was called off, or ended unseen
                    self.start = self.race = self._setup = None
            case Said(member):
                if self.lobby and any(each.id == member for each in self.lobby.members):
                    self._cheers.append(message)
            case Start() if self.lobby:
                self.start, self.race, self.results = checked_start(message, self.me, size), None, None
                self._setup, self._to_load = self._setup if self.start == start else None, True
            case Results():
                if start and start.race == message.race and not self.results:
                    riders = self._setup and self._setup.player_count + self._setup.rival_count
                    self.results = checked_results(message, start, riders)
            case messages.TrackFile(race, text):
                if start and start.race == race and not self._setup:
                    self._track_text, self._to_load = text, True
            case messages.ReplayFile():
                if self._download and self._download.add(message):
                    self.send(self._download.wish)
            case Start() | messages.Welcome() | messages.Knocking():
                raise Misbehaved(f"a {type(message).__name__} out of turn")
            case _ if self.race and self._race_link is self.link:
                self.race.told(message)

    def _work(self) -> None:
        """All that takes long, once a poll however much has come."""
        start, text, link = self.start, self._track_text, self.link
        if self._to_load and start and link and not self.results and not link.closed:
            with self.kept_alive():
                self._load(start, text, link)
        self._to_load, self._track_text = False, None
        if self._download and self._download.unchecked:
            with self.kept_alive():
                self._download.check()

    def _load(self, start: Start, text: str | None, link: Link) -> None:
        if self._setup is None:
            if text is not None and digest_of(text) != start.digest:
                raise Misbehaved("another track than the one that it named")
            track = own_copy(start.digest) if text is None else built(text, start.track.name, None)
            if track is None:
                self.send(messages.WantTrack(start.race))
                return
            self._setup = setup_in(start, track)
        self.race, self._race_link = RemoteRace(self._setup, link, self._riders(start)), link

    def _riders(self, start: Start) -> tuple[int, ...]:
        return tuple(rider for rider, member in enumerate(start.members) if member == self.me)

    def _watch_the_line(self, now: float) -> None:
        if self.stage == "closed":
            return
        closed = self.link and self.link.closed
        patience = {"connecting": _WELCOME_SECONDS, "knocking": _KNOCKING_SECONDS}.get(self.stage)
        if self._line.not_found:
            self._fail("not-found")
        elif self._lost_at is not None and now > self._lost_at + REJOIN_SECONDS:
            self._fail("lost")
        elif closed:
            self._closed(closed, now)
        elif patience and now > self._called_at + patience:
            self._fail("no-answer")

    def _closed(self, closed: Closed, now: float) -> None:
        broken = closed.why in ("lost", "replaced", "no-answer")
        if self.stage == "in" and broken:
            if self._lost_at is None:
                log.info("online: the connection is lost; calling again")
                self._lost_at = now
            self._welcomed = False
            self._line.call()
        elif self.stage == "in" and closed.why == "other-server":  # another has taken its place
            self._fail("ended")
        else:
            self._fail("lost" if closed.why in ("replaced", "left") else closed.why, closed.detail)

    def _fail(self, why: str, detail: str = "") -> None:
        self.failure = failure(why, detail, self.invitation.host, self.invitation.port)
        log.info("online: left %s: %s %s", self.invitation.address, why, cleaned(detail, 300))
        self.leave()
