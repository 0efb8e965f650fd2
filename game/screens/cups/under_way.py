"""Asks before a new start gives up a run of the same cup."""

from game.screens.cups.emblems import emblem
from game.screens.cups.field import progress_of
from game.screens.hints import CHOOSE_ACROSS, GO_BACK, SELECT
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.storage.cup_runs import Run
from game.text import tr
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM, GOLD, ICE


class UnderWay(Screen):
    name = "cup under way"

    def __init__(self, shell: Shell, run: Run, *, resume: Reply, start_again: Reply) -> None:
        super().__init__(shell)
        self.add_panel(0, 800, 380, run.title)
        art = Drawing()
        emblem(art, 0, 102, 42, run.cup, run.title)
        art.text(tr("This cup is under way"), 0, 28, 36, CREAM)
        art.text(progress_of(run), 0, -16, 23, GOLD)
        art.text(tr("Starting again gives up its points."), 0, -52, 21, ICE)
        art.attach(self.centre)
        answers = (tr("Resume"), resume), (tr("Start again"), start_again), (tr("Back"), self.back)
        self.menu = Menu([Button(self.centre, 252 * (1 - n), -130, *answer, 232) for n, answer in enumerate(answers)])
        self.add_hints(CHOOSE_ACROSS, SELECT, GO_BACK)
