"""Asks before something that can't simply be undone."""

from game.input.bindings import Command
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.screen import Screen
from game.screens.shell import Answer, Shell
from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Menu
from game.ui.palette import CREAM, ICE

MIDDLE, TEXT_WIDTH = 96, 460


class AreYouSure(Screen):
    """The highlight starts on `no`. Either answer leaves by `shell.back`, and `yes` is replied to after that."""

    name = "are you sure"

    def __init__(self, shell: Shell, title: str, question: str, detail: str, yes: Answer, no: str = "") -> None:
        super().__init__(shell)
        no, self._yes = no or tr("Cancel"), yes[1]
        self.add_panel(0, 720, 380, title)
        art = Drawing()
        asked, told = font.wrapped(question, 38, TEXT_WIDTH, 2), font.wrapped(detail, 22, TEXT_WIDTH, 4)
        top = 14 + (44 * len(asked) + 28 * len(told)) / 2
        art.lines(asked, MIDDLE, top, 38, CREAM, pitch=44)
        art.lines(told, MIDDLE, top - 44 * len(asked) - 6, 22, ICE, pitch=28)
        art.attach(self.centre)
        scene = self.add_showroom(-244, -56, 200, 264, metre=78)
        scene.add_plinth(0, 0.75, 0.16)
        scene.add_figure(0, 0.16, None, "player", 0, "sulk")
        self.menu = Menu(self.add_button_pair(-160, -134, (no, self.back), (yes[0], self._agree), 280))
        self.add_hints(CHOOSE_ACROSS, SELECT, ((Command.BACK,), no))

    def _agree(self) -> None:
        self.shell.back()
        self._yes()
