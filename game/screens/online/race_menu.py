"""Over an online race, which goes on behind it."""

from collections.abc import Callable, Mapping
from functools import partial

from game.input.bindings import digit_of
from game.input.seats import Press
from game.net.messages import CHEERS, Cheer
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.pause import Buttons
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.text import tr
from game.ui import font
from game.ui.cheers import CHEER_WORDS
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM
from game.ui.parts import key_cap, key_width, plate


class RaceMenu(Buttons):
    name = "race menu"

    def __init__(self, shell: Shell, *, cheer: Reply, retire: Reply | None, options: Reply, leave: Reply) -> None:
        offers = [
            (tr("Resume"), self.back),
            (tr("Cheer"), cheer),
            (tr("Retire"), retire),
            (tr("Options"), options),
            (tr("Leave"), leave),
        ]
        super().__init__(shell, tr("Not paused!"), [(label, reply) for label, reply in offers if reply], tr("Resume"))
        words = tr("The race goes on, and you are coasting") if retire else tr("The race goes on")
        art, y = Drawing(), -37.5 * len(self.menu.items) - 78
        plate(art, 0, y, font.text_width(words, 22) + 40, 40)
        art.text(words, 0, y, 22, CREAM)
        art.attach(self.centre)


class RaceCheers(Screen):
    name = "race cheers"

    def __init__(self, shell: Shell, say: Callable[[Cheer], object], buttons: Mapping[str, Cheer]) -> None:
        """`buttons` are the quick ways to the same cheers."""
        super().__init__(shell)
        self._say, self._buttons = say, buttons
        self.add_panel(0, 860, 310, tr("Cheer"))
        places = {cheer: (-166 + 414 * (number % 2), 59 - 75 * (number // 2)) for number, cheer in enumerate(CHEERS)}
        items = [
            Button(self.centre, *at, CHEER_WORDS[cheer](), partial(say, cheer), 280) for cheer, at in places.items()
        ]
        self.menu, art = Menu(items, keeps_column=True), Drawing()
        for button, cheer in buttons.items():
            (x, y), label = places[cheer], shell.labels.of_key(button)
            key_cap(art, x - 158 - key_width(label) / 2, y, label)
        art.attach(self.centre)
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)

    def pressed(self, press: Press) -> bool:
        if cheer := self._buttons.get(digit_of(press.name) or press.name):
            self._say(cheer)
        return cheer is not None
