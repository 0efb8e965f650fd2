"""What one game knows of a room, and what it asks of it."""

from collections import deque
from contextlib import AbstractContextManager

from game.errors import UserError
from game.log import log
from game.net import messages
from game.net.client.checks import checked_lobby, checked_results, checked_start
from game.net.client.download import Download
from game.net.client.entry import Entry
from game.net.client.line import Line, Stage
from game.net.failures import Failure, failure
from game.net.invitation import Invitation
from game.net.link import Link, Misbehaved
from game.net.messages import Lobby, Member, Message, Party, Results, Said, Start
from game.net.names import cleaned, tidy
from game.net.release import release
from game.net.remote_race import RemoteRace
from game.net.tickets import ticket_for
from game.net.wire import Address, Wire
from game.sim import RIDING_VERSION


class Client:
    def __init__(
        self, wire: Wire | None, address: Address, invitation: Invitation, people: Party, ticket: bytes, now: float
    ) -> None:
        self.invitation, self.people = invitation, tuple(map(tidy, people))
        self.stage: Stage = "connecting"
        self.failure: Failure | None = None
        self.me = 0
        self.lobby: Lobby | None = None
        hello = messages.Hello(messages.PROTOCOL, RIDING_VERSION, release(), invitation.secret, ticket, self.people)
        self._line = Line((wire, address) if wire else None, invitation, hello, now)
        self._welcome: messages.Welcome | None = None  # on this link
        self._lobby_at = now
        self._entry: Entry | None = None
        self._download: Download | None = None
        self._cheers: deque[Said] = deque(maxlen=16)
        self._unsent: deque[Message] = deque(maxlen=16)

    @classmethod
    def joining(cls, invitation: Invitation, people: Party, now: float, ticket: bytes | None = None) -> "Client":
        """On a socket of its own. Any trouble shows as a `failure`."""
        server = invitation.fingerprint or invitation.address.encode()
        return cls(None, (), invitation, people, ticket or ticket_for(server), now)

    @property
    def link(self) -> Link | None:
        return self._line.link

    @property
    def rejoining(self) -> bool:
        return self.stage == "in" and self._line.lost_at is not None

    @property
    def member(self) -> Member | None:
        return next((each for each in self.lobby.members if each.id == self.me), None) if self.lobby else None

    @property
    def start(self) -> Start | None:
        return self._entry.start if self._entry else None

    @property
    def race(self) -> RemoteRace | None:
        return self._entry.race if self._entry else None

    @property
    def results(self) -> Results | None:
        return self._entry.results if self._entry else None

    @property
    def seats(self) -> tuple[int, ...]:
        """Which of its people each of its riders is."""
        return tuple(self._entry.start.seats[rider] for rider in self._entry.riders) if self._entry else ()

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
            if self.link and self._welcome:
                self.link.send(message)
            else:
                self._unsent.append(message)

    def loaded(self) -> None:
        if (entry := self._entry) and entry.race:
            with self._line.lock:
                entry.link.send(messages.Loaded(entry.start.race))

    def want_replay(self) -> None:
        """That of the race whose results these are."""
        if self.results and not (self._download and self._download.race == self.results.race):
            self._download = Download(self.results.race)
            if self._welcome:
                self.send(self._download.wish)

    def kept_alive(self) -> AbstractContextManager[None]:
        return self._line.kept_alive()

    def leave(self) -> None:
        with self._line.lock:
            if self.stage != "closed":
                self.stage = "closed"
                self._line.hang_up()
                if self._download and self._download.file is None:
                    self._download.check()

    def poll(self, now: float) -> None:
        if self.stage == "closed":
            return
        link = self.link
        try:
            with self._line.lock:
                self._line.receive(now)
                if link:
                    self._hear(link)
            self._work()
        except (Misbehaved, UserError) as error:
            self._fail("misbehaved", str(error))
        except Exception:  # whatever a server sends, the game goes on
            log.exception("what the server sent could not be dealt with")
            self._fail("misbehaved")
        if self.failure is None and (trouble := self._line.trouble(self.stage)):
            self._fail(*trouble)
        if self.link is not link:
            self._welcome = None

    def flush(self, now: float) -> None:
        with self._line.lock:
            if self.stage != "closed":
                self._line.flush(now)

    def _hear(self, link: Link) -> None:
        for message in link.take_messages():
            if self._welcome:
                self._heed(message, self._welcome.member, link)
            else:
                self._heed_the_door(message)
        for datagram in link.take_datagrams():
            if (entry := self._entry) and entry.race and entry.link is link:
                entry.race.received(datagram, self._line.now)

    def _heed_the_door(self, message: Message) -> None:
        if isinstance(message, messages.Knocking):
            self.stage = "in" if self.stage == "in" else "knocking"
        elif isinstance(message, messages.Welcome):
            self._welcome = message
            if self._download and self._download.file is None:
                self.send(self._download.wish)
            while self._unsent:
                self.send(self._unsent.popleft())
        else:
            raise Misbehaved(f"a {type(message).__name__} before a welcome")

    def _heed(self, message: Message, me: int, link: Link) -> None:
        entry, size = self._entry, len(self.people)
        match message:
            case Lobby():
                self.lobby, self._lobby_at = checked_lobby(message, me, size), self._line.now
                self.stage, self.me, self._line.lost_at = "in", me, None
                if message.phase == "lobby" and not self.results:  # the race was called off, or it ended unseen
                    self._entry = None
            case Said(member):
                if self.lobby and any(each.id == member for each in self.lobby.members):
                    self._cheers.append(message)
            case Start() if self.lobby:
                self._entry = Entry(checked_start(message, me, size), me, link, entry)
                if self._download and self._download.race >= message.race:  # it has been restarted, and counts afresh
                    self._download = None
            case Results(race) | messages.TrackFile(race) if not entry or entry.start.race != race or entry.results:
                pass
            case Results() if entry:
                entry.results = checked_results(message, entry.start, entry.setup)
            case messages.TrackFile(text=text) if entry:
                entry.take_track(text)
            case messages.ReplayFile():
                if self._download and self._download.add(message):
                    self.send(self._download.wish)
            case Start() | messages.Welcome() | messages.Knocking():
                raise Misbehaved(f"a {type(message).__name__} out of turn")
            case _ if entry and entry.race and entry.link is link:
                entry.race.told(message)

    def _work(self) -> None:
        """All that takes long: once a poll however much has come, and never while a race is ridden."""
        if (entry := self._entry) and entry.can_load:
            with self.kept_alive():
                entry.load()
            if entry.race is None:
                self.send(messages.WantTrack(entry.start.race))
        elif self._download and self._download.unchecked and (self.results or not entry):
            with self.kept_alive():
                self._download.check()

    def _fail(self, why: str, detail: str = "") -> None:
        self.failure = failure(why, detail, self.invitation.host, self.invitation.port)
        log.info("online: left %s: %s %s", self.invitation.address, why, cleaned(detail, 300))
        self.leave()
