"""An elf and a few words: the wait to be let in, a knock to answer, and what went wrong."""

import math
from collections.abc import Callable
from functools import partial

from game.input.bindings import Command
from game.input.seats import Press
from game.log import log
from game.net.messages import Knock, Person
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.online.chips import chip_row, fit
from game.screens.online.people import add_rider, party_name, shirts_for
from game.screens.online.snowfield import snowfield
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.text import tr, tr_count
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.label import Label
from game.ui.menu import Menu
from game.ui.palette import GOLD, ICE

SCENE_X, TEXT_X, TEXT_WIDTH = -290, 140, 540
LINGER_SECONDS = 10


class _Tidings(Screen):
    def __init__(self, shell: Shell, title: str, person: Person, mood: str, answers: list[Answer], back: str) -> None:
        super().__init__(shell)
        self.add_panel(10, 880, 440, title)
        art = Drawing()
        snowfield(art, SCENE_X, 42, 252, 290, 84)
        art.attach(self.centre)
        scene = self.add_showroom(SCENE_X, -62, 252, 270, metre=150)
        add_rider(scene, person, shirts_for(shell, [person])[0], 0, 80, mood)
        self._words, self._told = Drawing().attach(self.centre), ("", "")
        self.menu = Menu(chip_row(self.centre, -160, 820, answers, 56))
        self.add_hints(*[CHOOSE_ACROSS] * (len(answers) > 1), SELECT, ((Command.BACK,), back))

    def say(self, headline: str, detail: str) -> None:
        if (headline, detail) != self._told:
            self._told, art, lines = (headline, detail), Drawing(), font.wrapped(detail[:600], 21, TEXT_WIDTH, 8)
            top = 52 + 13.5 * len(lines)
            fit(art, headline, TEXT_X, top, 36, TEXT_WIDTH, GOLD)
            art.lines(lines, TEXT_X, top - 48, 21, ICE, pitch=27)
            art.replace(self._words)


class Connecting(_Tidings):
    name = "connecting"

    def __init__(self, shell: Shell, person: Person) -> None:
        super().__init__(shell, tr("Online"), person, "ride", [(tr("Cancel"), self.back)], tr("Cancel"))
        self._stage = ""

    def show(self, stage: str) -> None:
        """A client's stage, or "hosting" while this window's own server starts."""
        if stage != self._stage:
            self._stage = stage
            log.info("online: %s", stage)
        if stage == "hosting":
            self.say(tr("Opening your game…"), tr("If a firewall asks, allow elF-Zero, or friends can't reach you."))
        elif stage == "knocking":
            self.say(tr("Knock, knock…"), tr("The host has been asked to let you in. They may be in a race."))
        else:
            self.say(tr("Connecting…"), tr("This takes a few seconds at most."))


class FailureScreen(_Tidings):
    name = "online failure"
    deaf_for = 0.0  # seconds, in which a hand that was riding must not dismiss it unread

    def __init__(
        self, shell: Shell, person: Person, words: tuple[str, str], again: Answer | None, give_up: Reply | None = None
    ) -> None:
        """With `give_up`, that is replied to after a while unless somebody is there."""
        answers = [*filter(None, [again]), (tr("Back"), self.back)]
        super().__init__(shell, tr("Online"), person, "sulk", answers, tr("Back"))
        self.say(*words)
        self._give_up, self._waited, self._note = give_up, 0.0, Label(self.centre, 0, -250, 22, outline=True)

    def update(self, dt: float) -> None:
        self._waited += dt
        left = max(math.ceil(LINGER_SECONDS - self._waited), 0)
        note = tr_count(
            "Closing in {count} second. Press a key to stay.", "Closing in {count} seconds. Press a key to stay.", left
        )
        self._note.show(note if self._give_up else "")
        if self._give_up and not left:
            self._give_up()

    def command(self, command: Command) -> None:
        if self.age >= self.deaf_for:
            super().command(command)

    def pressed(self, press: Press) -> bool:
        self._give_up = None
        return False

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        self._give_up = None if clicked else self._give_up
        super().pointed(x, y, clicked)


class KnockScreen(_Tidings):
    """The host opens it, and the highlight starts on neither answer."""

    name = "knock"

    def __init__(self, shell: Shell, knock: Knock, answer: Callable[[bool], object]) -> None:
        self.knock, self._answer = knock, answer
        answers: list[Answer] = [
            (tr("Let them in"), partial(self._reply, True)),
            (tr("Later"), self.back),
            (tr("Turn away"), partial(self._reply, False)),
        ]
        super().__init__(shell, tr("Knock, knock"), knock.people[0], "idle", answers, tr("Later"))
        self.menu.index = 1
        self.say(party_name(knock.people), tr("They would like to join, and have no invitation."))

    def _reply(self, yes: bool) -> None:
        self.shell.back()
        self._answer(yes)
