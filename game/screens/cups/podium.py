"""The podium of a cup in the career, with a last word from the one to beat."""

from collections.abc import Sequence

from game.career.career import PODIUM
from game.career.cups.rules import standings, top_player
from game.career.cups.talk import closing_speech
from game.screens.cups.bubble import Bubble
from game.screens.cups.ceremony import METRE, NAMES_Y, STEPS, TROPHY_ACROSS, Ceremony, title_for
from game.screens.cups.emblems import emblem
from game.screens.cups.field import Contender, rules_of
from game.screens.shell import Reply, Shell
from game.storage.cup_runs import Run
from game.text import tr, tr_count
from game.ui import awards, font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM, GOLD, ICE

SPEAKS_AT = 2.7


class Podium(Ceremony):
    """The way on is the way back."""

    name = "podium"

    def __init__(self, shell: Shell, run: Run, field: Sequence[Contender], again: Reply, *, calm: bool) -> None:
        self._standings, self._best = standings(run), top_player(run)
        place, placed = self._best.place, self._best.place <= PODIUM
        title = title_for(place)
        if field[1].is_player and place == 1:
            title = tr("{name} is the champion!", name=field[self._best.rider].name)
        best = [(field[rider], points, field[rider].is_player) for rider, _, points in self._standings]
        super().__init__(shell, best, title, place, calm=calm)
        self._draw_prize(run).attach(self.centre, TROPHY_ACROSS * METRE, NAMES_Y)

        rival = next(standing for standing in self._standings if standing.rider == run.rival)
        x = STEPS[rival.place - 1][0] * METRE - 16
        self._bubble = Bubble(group(self.centre, x, NAMES_Y - 38), closing_speech(run), field, -x, 880, above=False)
        onward, retry = (tr("Continue"), self.back), (tr("Try again"), again)
        if self._best.place == 1:
            self.menu = Menu([Button(self.centre, 0, -308, *onward)])
        else:
            first, second = (onward, retry) if placed else (retry, onward)
            self.menu = Menu(self.add_button_pair(160, -308, first, second, 290))

    def animate(self, dt: float) -> None:
        super().animate(dt)
        self._bubble.update(self.age - SPEAKS_AT, self.shell.audio)

    def _draw_prize(self, run: Run) -> Drawing:
        """The cup's name goes under its trophy. Where none was won, it says how near one was."""
        art = Drawing()
        art.text(font.shortened(run.title, 22, 190), -6, 12, 22, GOLD)
        art.text(font.shortened(rules_of(run), 17, 190), -6, -13, 17, ICE)
        if self._best.place > PODIUM:
            short = self._standings[PODIUM - 1].points - self._best.points
            words = tr_count("{count} point short of a trophy", "{count} points short of a trophy", short)
            awards.trophy(art, -6, 196, 62, None)
            lines = font.wrapped(words if short else tr("Level with third, and so close!"), 23, 180, 3)
            art.lines(lines, -6, 104, 23, CREAM, pitch=28)
        emblem(art, -6, 310, 34, run.cup, run.title)
        return art
