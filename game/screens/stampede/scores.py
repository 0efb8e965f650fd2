"""The Stampede's six best scores."""

from collections.abc import Sequence

from game.log import log
from game.modes.stampede import CIRCUITS
from game.screens.hints import CHOOSE_ACROSS, GO_BACK, SELECT
from game.screens.screen import Screen
from game.screens.shell import Answer, Shell
from game.storage.stampede import TABLE_SIZE, Score
from game.text import tr
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE
from game.ui.parts import panel, place_badge, table_row

WIDTH, ROW_HEIGHT = 850, 56
NAME_X, SCORE_X, CIRCUITS_X, DATE_X = -358, 100, 140, 286


class ScoreTable(Screen):
    name = "stampede scores"

    def __init__(
        self,
        shell: Shell,
        scores: Sequence[Score],
        new: Score | None = None,
        again: Answer | None = None,
        note: str = "",
    ) -> None:
        """With `again`, it follows a race, and the way back is to the main menu."""
        super().__init__(shell)
        art = Drawing()
        panel(art, 0, 44, 904, 490, tr("Stampede scores"))
        for heading, x in ((tr("Name"), NAME_X), (tr("Circuits"), CIRCUITS_X), (tr("Date"), DATE_X)):
            art.text(heading, x, 226, 18, ICE, "left")
        art.text(tr("Score"), SCORE_X, 226, 18, ICE, "right")
        for row in range(TABLE_SIZE):
            score = scores[row] if row < len(scores) else None
            _draw_row(art, row, score, score is not None and score == new)
        art.text(note or ("" if scores else tr("No scores yet. The pack is waiting!")), 0, -160, 22)
        art.attach(self.centre)
        if again is None:
            self.menu = Menu([Button(self.centre, 0, -262, tr("Back"), self.back, 240)])
            self.add_hints(GO_BACK)
        else:
            self.menu = Menu(self.add_button_pair(-180, -262, again, (tr("Main menu"), self.back), 330))
            self.add_hints(CHOOSE_ACROSS, SELECT)
        log.info("scores: %s", ", ".join(f"{score.name} {score.points}" for score in scores) or "empty")


def _draw_row(art: Drawing, row: int, score: Score | None, own: bool) -> None:
    y = 182 - ROW_HEIGHT * row
    table_row(art, y, WIDTH, own)
    place_badge(art, -WIDTH / 2 + 32, y, row + 1)
    if score is None:
        art.text("– – –", NAME_X, y, 25, BLUE, "left")
        return
    size = min(26, 26 * 326 / max(font.text_width(score.name, 26), 1))
    art.text(score.name, NAME_X, y, size, CREAM, "left")
    art.text(f"{score.points:,}", SCORE_X, y, 27, CREAM if own else GOLD, "right", tabular=True)
    first, last = _number(score.first), _number(score.last)
    circuits = first if score.first == score.last else tr("{first} to {last}", first=first, last=last)
    art.text(circuits, CIRCUITS_X, y, 22, CREAM if own else ICE, "left")
    if score.won:
        icons.gold_star(art, CIRCUITS_X + 92, y, 15)
    art.text(str(score.date), DATE_X, y, 22, CREAM if own else ICE, "left")


def _number(circuit: str) -> str:
    return str(CIRCUITS.index(circuit) + 1) if circuit in CIRCUITS else "?"
