"""Over a race that is standing still."""

from collections.abc import Sequence

from game.input.bindings import Command
from game.screens.hints import CHOOSE, SELECT
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.text import tr
from game.ui.menu import Button, Menu


class Buttons(Screen):
    """A column of them on a panel."""

    def __init__(self, shell: Shell, title: str, answers: Sequence[Answer], back: str) -> None:
        super().__init__(shell)
        self.add_panel(0, 440, 75 * len(answers) + 85, title)
        top = 37.5 * len(answers) - 53.5
        self.menu = Menu([Button(self.centre, 0, top - 75 * row, *answer, 330) for row, answer in enumerate(answers)])
        self.add_hints(CHOOSE, SELECT, ((Command.BACK,), back))


class PauseScreen(Buttons):
    name = "pause"

    def __init__(
        self,
        shell: Shell,
        *,
        retire: Reply | None,
        restart: Reply | None,
        controls: Reply,
        options: Reply,
        leave: Answer,
    ) -> None:
        offers = [
            (tr("Resume"), self.back),
            (tr("Retire a player"), retire),
            (tr("Restart"), restart),
            (tr("Controls"), controls),
            (tr("Options"), options),
            leave,
        ]
        super().__init__(shell, tr("Paused"), [(label, reply) for label, reply in offers if reply], tr("Resume"))


class RetireScreen(Buttons):
    name = "retire"

    def __init__(self, shell: Shell, players: Sequence[Answer]) -> None:
        super().__init__(shell, tr("Who retires?"), [*players, (tr("Nobody"), self.back)], tr("Back"))
