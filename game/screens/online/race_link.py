"""What riders and watchers alike have of the room during a race: its clock, its cheers, and the state of the link."""

from collections.abc import Callable, Collection, Sequence

from game.input.cheering import cheer_buttons, cheer_for
from game.input.seats import Press, Seats
from game.log import log
from game.net.client import Client
from game.net.messages import Cheer, Say, Start
from game.net.remote_race import RemoteRace
from game.screens.shell import Shell
from game.sim import Snapshot
from game.text import tr, tr_count
from game.ui.canvas import group
from game.ui.cheers import CHEER_WORDS, cheer_sound
from game.ui.hud import Hud
from game.ui.hud.connection import Feed, Signal, Status, StatusSign
from game.ui.palette import ICE, Colour
from game.ui.parts import KeyHint
from game.ui.track_map import CROWD

SILENCE = 1.0  # seconds without a word from the server, before the player is warned
CHEER_PAUSE, CHEER_LEVEL = 1.5, 0.45
MOST_NAMED = 2  # of those who are still loading


class RoomLine:
    """It is the race's clock too: ticks fall due by the server's time, however long or short a frame is."""

    def __init__(self, client: Client, start: Start, race: RemoteRace, seats: Seats, now: Callable[[], float]) -> None:
        self.client, self.start, self.race, self.seats, self.now = client, start, race, seats, now
        self.alpha = 0.0
        self._cheered_at = -CHEER_PAUSE
        self._ping = -1, 0  # the second in which it was read, and the reading

    def ticks_due(self, dt: float) -> int:
        ticks = self.race.ticks_due(self.now())
        self.alpha = self.race.alpha
        return ticks

    def cheer(self, cheer: Cheer) -> None:
        if self.now() >= self._cheered_at + CHEER_PAUSE:
            self._cheered_at = self.now()
            self.client.send(Say(cheer))

    def cheer_on(self, press: Press) -> bool:
        if cheer := cheer_for(self.seats, press):
            self.cheer(cheer)
        return cheer is not None

    def cheer_hint(self, on_a_pad: bool) -> list[KeyHint]:
        keys = [*cheer_buttons(self.seats, on_a_pad)]
        if len(keys) < 2:
            return []
        return [([tr("R stick") if on_a_pad else f"{keys[0]}–{keys[-1]}"], tr("Cheer"))]

    @property
    def silent(self) -> bool:
        if self.client.results is not None:
            return False
        return self.client.rejoining or (self.race.started and self.race.silent_for(self.now()) > SILENCE)

    def ping_ms(self) -> int | None:
        """As this end measures it, for the lobby's figure stands still in a race. It changes once a second."""
        if self.silent or (link := self.client.link) is None:
            return None
        if (second := int(self.now())) != self._ping[0]:
            self._ping = second, min(round(link.rtt * 1000), 9999)
        return self._ping[1]

    def status(self) -> Status:
        if self.silent:
            headline = tr("Rejoining…") if self.client.rejoining else tr("The server has gone quiet")
            return Status(headline, tr("A rival rides for you until you are back") * bool(self.race.riders), True)
        if self.race.started:
            return Status()
        members = self.client.lobby.members if self.client.lobby else ()
        loading = [each.people[0].name for each in members if each.state == "loading" and each.id != self.client.me]
        if not loading:
            return Status(tr("Here we go…"), self.race.setup.track.title)
        if len(loading) > MOST_NAMED:
            headline = tr_count("Waiting for {count} player", "Waiting for {count} players", len(loading))
        else:
            headline = tr("Waiting for {names}", names=", ".join(loading))
        return Status(headline, tr("It starts soon, with or without them"))


class LinkMarks:
    def __init__(self, shell: Shell, line: RoomLine, colours: Sequence[Colour]) -> None:
        self._shell, self._line, self._colours = shell, line, colours
        self._signal, self._feed, self._sign = Signal(), Feed(), StatusSign()
        self._away: Collection[int] = set(line.race.stood_in)

    def hang_on(self, hud: Hud) -> None:
        corner, (right, top) = hud.layout.pin(-1, -1), hud.map_corner
        self._signal.node.reparent_to(group(corner, right + 8, 16))
        self._feed.node.reparent_to(group(corner, 16, top + 8))
        self._sign.node.reparent_to(group(hud.layout.pin(0, 0), 0, 140))

    def update(self, dt: float, race: Snapshot) -> None:
        line = self._line
        self._signal.show(line.ping_ms())
        if (status := line.status()) != self._sign.shown:
            log.info("link: %r", status.headline)
        self._sign.update(dt, status)
        self._hear_cheers()
        if len(race.players) <= CROWD and self._away != line.race.stood_in:  # a crowd's would never stop
            before, self._away = self._away, set(line.race.stood_in)
            for rider in race.players:
                if rider.racing and (away := rider.id in self._away) != (rider.id in before):
                    news = tr("Away: a rival rides") if away else tr("Back in the race")
                    if rider.id not in line.race.riders:
                        self._feed.add(rider.name, self._colours[rider.id], news, spoken=False)
        self._feed.update(dt)

    def _hear_cheers(self) -> None:
        client, riding = self._line.client, self._line.start.members
        members = client.lobby.members if client.lobby else ()
        heard = [
            (member, said.cheer) for said in client.take_cheers() for member in members if member.id == said.member
        ]
        for member, cheer in heard[-3:]:
            name, rider = member.people[0].name, riding.index(member.id) if member.id in riding else None
            self._feed.add(name, ICE if rider is None else self._colours[rider], CHEER_WORDS[cheer](), spoken=True)
            log.info("cheer: %r, %s", name, cheer)
        if heard:
            self._shell.audio.play_rare(cheer_sound(heard[-1][1]), CHEER_LEVEL)
