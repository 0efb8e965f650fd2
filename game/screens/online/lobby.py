"""Where online riders wait between races: who is here, the vote or the cup so far, cheers, and the countdown."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.audio.elves import LEVEL
from game.input.bindings import Command
from game.input.seats import Press
from game.log import log
from game.net.messages import CHEERS, Cheer, Knock, Lobby, Member, Message, Ready, Said, Say, Vote
from game.screens.hints import CHOOSE_IN_GRID
from game.screens.online import gathering
from game.screens.online.ballot import Ballot
from game.screens.online.chips import Chip, chip_row, fit
from game.screens.online.gathering import Gathering
from game.screens.online.people import attendees, cast_places
from game.screens.online.standings import standings
from game.screens.online.wording import knock_line, terms_line, waiting_line
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.text import tr, tr_as
from game.ui.canvas import group
from game.ui.cheers import CHEER_WORDS, cheer_sound
from game.ui.drawing import Drawing
from game.ui.easing import overshoot
from game.ui.menu import Item, Menu
from game.ui.palette import CANDY, GOLD, ICE, INK
from game.ui.parts import medal, panel

STATUS_Y, PEOPLE_Y, HEADING_Y, BALLOT_Y, CHEERS_Y, BUTTONS_Y = 265, 108, -46, -114, -196, -267
LOUD_SECONDS = 5


class LobbyDeeds(NamedTuple):
    send: Callable[[Message], object]
    cheer_for: Callable[[Press], Cheer | None]
    ride: Reply
    rules: Reply
    invite: Reply | None  # only the window that runs the server has invitations to give
    answer: Callable[[Knock], object]
    remove: Callable[[Member], object]


class LobbyScreen(Screen):
    """It is handed the news each frame, and draws again only what has changed."""

    name = "lobby"

    def __init__(self, shell: Shell, deeds: LobbyDeeds) -> None:
        super().__init__(shell)
        self._deeds = deeds
        self._lobby: Lobby | None = None
        self._me: Member | None = None
        self._drawn: dict[str, object] = {}
        self._count: int | None = None
        self._counted_at, self._rejoining = 0.0, False
        self._board, self._words, self._cup = (Drawing().attach(self.centre) for _ in range(3))
        stage = 0, PEOPLE_Y + gathering.FEET_Y, gathering.WIDTH, 190
        self.people = Gathering(self.centre, PEOPLE_Y, partial(self.add_showroom, *stage, metre=200))
        self.people.action = self._remove_picked
        self.ballot = Ballot(self.centre, BALLOT_Y, lambda name: deeds.send(Vote(name)))
        cheers: list[Answer] = [(CHEER_WORDS[cheer](), partial(deeds.send, Say(cheer))) for cheer in CHEERS]
        self._cheers = chip_row(self.centre, CHEERS_Y, 876, cheers, 36)
        glow = Drawing()
        glow.box(0, -2, 650, 52, 26, GOLD)
        self._knock_glow = glow.attach(self.centre, 0, STATUS_Y)
        self._knock = Chip(self.centre, (0, STATUS_Y, 620), "", self._answer, 34)
        self._row, self._clock = group(self.centre), Drawing().attach(self.centre, 416, 296)
        self._buttons: list[Chip] = []

    def show(self, lobby: Lobby, me: int, starts_in: float | None, rejoining: bool = False) -> None:
        count = None if starts_in is None else min(max(math.ceil(starts_in), 0), 999)
        if (lobby, count, rejoining) == (self._lobby, self._count, self._rejoining):
            return
        self._rejoining = rejoining
        if count != self._count:
            self._count_down(count)
        self._lobby, self._me = lobby, next((member for member in lobby.members if member.id == me), None)
        people = attendees(self.shell, lobby)
        if self._changed("people", len(people)) and self.age > 0:
            self.shell.audio.play("gift")
        self.people.show(people, cast_places(lobby), me)
        self.ballot.show(lobby, self._me.vote if self._me else "")
        self._draw_words(lobby)
        self._arrange_menu(lobby)
        ready, votes = (sum(bool(getattr(each, mark)) for each in lobby.members) for mark in ("ready", "vote"))
        state = lobby.phase, lobby.terms.game, len(people), ready, votes, len(lobby.knocks)
        if self._changed("log", state):
            log.info("lobby: %s, %s, %d people, %d ready, %d votes, %d knocks", *state)

    def hear(self, said: list[Said]) -> None:
        heard = [each for each in said if self.people.say(each.member, CHEER_WORDS[each.cheer]())]
        for each in heard[:1]:
            self.shell.audio.play_rare(cheer_sound(each.cheer), LEVEL, 0.9 + 0.05 * (each.member % 6))
            log.info("cheer: %s from %d", each.cheer, each.member)

    def update(self, dt: float) -> None:
        self._clock.set_scale(0.7 + 0.3 * overshoot(abs(self.age - self._counted_at) / 0.3))
        self._knock_glow.set_sx(1 + 0.012 * math.sin(4 * self.age))
        item = self.menu.current
        doing = tr("Vote") if item is self.ballot else tr("Select")
        if item is self.people:
            doing = tr("Remove") if self._removable else ""
        if self._changed("hints", doing):
            confirm = [((Command.CONFIRM,), doing)] if doing else []
            self.add_hints(CHOOSE_IN_GRID, *confirm, ((Command.BACK,), tr("Leave")))

    def animate(self, dt: float) -> None:
        super().animate(dt)
        if self.in_sight and self.people not in self.menu.items:
            self.people.animate(False, 1.0, self.age, dt)

    def pressed(self, press: Press) -> bool:
        if cheer := self._deeds.cheer_for(press):
            self._deeds.send(Say(cheer))
        return cheer is not None

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        place = self.menu.point(self.shell.canvas.root, x, y) if not clicked else None
        if place is not None and isinstance(strip := self.menu.current, Ballot | Gathering):
            strip.hover(*place)
        super().pointed(x, y, clicked)

    @property
    def _removable(self) -> Member | None:
        if self._lobby is None or self._me is None or not self._me.host or self.people.picked is None:
            return None
        picked = self.people.picked[0]
        return next((member for member in self._lobby.members if member.id == picked != self._me.id), None)

    def _remove_picked(self) -> None:
        if member := self._removable:
            self._deeds.remove(member)

    def _answer(self) -> None:
        if self._lobby is not None and self._lobby.knocks:
            self._deeds.answer(self._lobby.knocks[0])

    def _toggle_ready(self) -> None:
        self._deeds.send(Ready(not (self._me and self._me.ready)))

    def _changed(self, part: str, value: object) -> bool:
        before, self._drawn[part] = self._drawn.get(part, self), value
        return before != value

    def _count_down(self, count: int | None) -> None:
        if (count is None) != (self._count is None):
            log.info("countdown: %s", count)
        self._count, self._counted_at, art = count, self.age, Drawing()
        if count:
            art.disc(0, 0, 45, INK)
            medal(art, 0, 0, 41, CANDY.top if count <= LOUD_SECONDS else GOLD, "")
            fit(art, str(count), 0, 0, 50, 66, INK)
            if count <= LOUD_SECONDS:
                self.shell.audio.play("coin")
        art.replace(self._clock)

    def _arrange_menu(self, lobby: Lobby) -> None:
        """The highlight never moves by itself to anything but Ready."""
        deeds, host, current = self._deeds, bool(self._me and self._me.host), self.menu.current
        if self._changed("buttons", host):
            offers = [(tr("Rules"), deeds.rules), (tr("Invite"), deeds.invite)] if host else []
            answers = [("", self._toggle_ready), (tr("Your ride"), deeds.ride), *offers, (tr("Leave"), self.back)]
            self._row.get_children().detach()
            self._buttons = chip_row(self._row, BUTTONS_Y, 900, [(label, deed) for label, deed in answers if deed])
        self._buttons[0].show(tr("Not ready") if self._me and self._me.ready else tr_as("in the lobby", "Ready"))
        knocks = lobby.knocks if host else ()
        if knocks:
            self._knock.show(knock_line(knocks))
        sometimes = {
            self._knock: bool(knocks),
            self.ballot: bool(lobby.choices),
            self.people: host or self.people.crowded,
        }
        for node, wanted in (self._knock.node, knocks), (self._knock_glow, knocks), (self.ballot.node, lobby.choices):
            node.show() if wanted else node.hide()  # not `show_if`, which is fooled while the screen is covered
        items: list[Item] = [*self._buttons, *self._cheers, *(item for item, wanted in sometimes.items() if wanted)]
        self.menu = Menu(items, items.index(current) if current in items else 0)

    def _draw_words(self, lobby: Lobby) -> None:
        if self._changed("board", lobby.name):
            art = Drawing()
            panel(art, 0, 43, 920, 542, lobby.name[:40] or tr("Lobby"))
            art.replace(self._board)
        knocked = lobby.knocks and self._me and self._me.host
        status = tr("Reconnecting…") if self._rejoining else waiting_line(lobby, self._me, self._count is not None)
        words = "" if knocked else status, self._heading(lobby)
        terms = terms_line(lobby.terms, 0 if self.people.shows_cast else cast_places(lobby))
        if self._changed("words", (words, terms)):
            art = Drawing()
            fit(art, words[0], 0, STATUS_Y, 24, 700, GOLD)
            fit(art, words[1], -436, HEADING_Y, 19, 440, GOLD, "left")
            fit(art, terms, 436, HEADING_Y, 18, 420, ICE, "right")
            art.replace(self._words)
        cup = None if lobby.choices else lobby.cup
        if self._changed("cup", cup):
            standings(cup, self._me.id if self._me else -1, BALLOT_Y).replace(self._cup)

    def _heading(self, lobby: Lobby) -> str:
        if (cup := lobby.cup) is not None and not lobby.choices:
            if cup.coming:
                return tr("Race {race} of {races}: {title}", race=cup.raced + 1, races=cup.races, title=cup.coming)
            return tr("{cup}: {raced} of {races} raced", cup=cup.title[:40], raced=cup.raced, races=cup.races)
        if len(leaders := self.ballot.leaders) == 1:
            return tr("Most votes: {title}", title=leaders[0].title)
        if leaders:
            return tr("A tie: chance will choose")
        if len(lobby.choices) < 2:
            return tr("Next race") if lobby.choices else tr("The server chooses the track")
        return tr("Vote for a cup") if lobby.terms.game == "cup" else tr("Vote for a track")
