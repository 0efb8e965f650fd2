"""Asks before leaving."""

from game.screens.question import AreYouSure
from game.screens.shell import Reply, Shell
from game.text import tr


class ExitScreen(AreYouSure):
    name = "exit"

    def __init__(self, shell: Shell, leave: Reply) -> None:
        question, detail = tr("Leave the snow already?"), tr("The elves will miss you.")
        super().__init__(shell, tr("Exit"), question, detail, (tr("Exit"), leave), tr("Stay"))
