"""Asks before leaving."""

from game.input.bindings import Command
from game.screens.hints import CHOOSE_ACROSS, SELECT
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.text import tr
from game.ui.drawing import Drawing
from game.ui.menu import Menu
from game.ui.palette import CREAM, ICE
from game.ui.parts import panel


class ExitScreen(Screen):
    name = "exit"

    def __init__(self, shell: Shell, leave: Reply) -> None:
        super().__init__(shell)
        art = Drawing()
        panel(art, 0, 0, 620, 360, tr("Exit"))
        art.lines(tr("Leave the snow\nalready?").splitlines(), 90, 72, 40, CREAM, pitch=46)
        art.text(tr("The elves will miss you."), 90, -26, 22, ICE)
        art.attach(self.centre)
        scene = self.add_showroom(-190, -56, 200, 256, metre=84)
        scene.add_plinth(0, 0.75, 0.16)
        scene.add_figure(0, 0.16, None, "player", 0, "sulk")
        self.menu = Menu(self.add_button_pair(-140, -124, (tr("Stay"), self.back), (tr("Exit"), leave), 240))
        self.add_hints(CHOOSE_ACROSS, SELECT, ((Command.BACK,), tr("Stay")))
