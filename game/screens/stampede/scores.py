"""The Stampede's six best scores, and entering a name among them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game.input.bindings import Command
from game.log import log
from game.modes.stampede import CIRCUITS
from game.screens.name_entry import NameEntry
from game.screens.screen import Screen
from game.storage.stampede import NAME_LENGTH, TABLE_SIZE, Run, Score
from game.text import ordinal
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE
from game.ui.parts import panel, place_badge, table_row

if TYPE_CHECKING:
    from game.app.application import App

WIDTH, ROW_HEIGHT = 850, 56
NAME_X, SCORE_X, CIRCUITS_X, DATE_X = -358, 100, 140, 286


def end_run(app: App, run: Run) -> None:
    """Asks for a name if the score makes the table, and then shows the table."""
    store = app.stage.stampede
    entered: list[Score | None] = []

    def save(name: str) -> None:
        entered.append(store.end(run, name))
        app.settings.change(name=name)
        app.settings.save()

    retrying = run.out and run.circuit in CIRCUITS

    def again() -> None:
        app.stage.start_circuit(store.begin(run.circuit if retrying else CIRCUITS[0]))

    def show_table() -> None:
        new = entered[0] if entered else None
        missed = (
            "Another copy of the game has entered this run."
            if entered
            else f"Your {run.score:,} points missed the table."
        )
        retry = f"Retry circuit {_number(run.circuit)}" if retrying else "New run"
        app.screens.reset(ScoreTable(app, new, again, retry, "" if new else missed))

    rank = store.rank(run.score)
    if rank is None:
        store.end(run, None)
        show_table()
        return
    app.screens.reset(
        NameEntry(
            app,
            title="High score!" if rank == 1 else "Top six!",
            headline=f"{run.score:,}",
            prompt=f"The {'' if rank == 1 else ordinal(rank) + ' '}best Stampede score. Enter your name.",
            length=NAME_LENGTH,
            suggestion=app.settings.current.name,
            save=save,
            then=show_table,
        )
    )


class ScoreTable(Screen):
    name = "stampede scores"

    def __init__(
        self,
        app: App,
        new: Score | None = None,
        again: Callable[[], object] | None = None,
        again_text: str = "Race again",
        note: str = "",
    ) -> None:
        """With `again`, it is the only screen, and leads on to another race or the main menu."""
        super().__init__(app.shell)
        self.app = app
        self._alone = again is not None
        scores = app.stage.stampede.scores
        art = Drawing()
        panel(art, 0, 44, 904, 490, "Stampede scores")
        for heading, x in (("Name", NAME_X), ("Circuits", CIRCUITS_X), ("Date", DATE_X)):
            art.text(heading, x, 226, 18, ICE, "left")
        art.text("Score", SCORE_X, 226, 18, ICE, "right")
        for row in range(TABLE_SIZE):
            score = scores[row] if row < len(scores) else None
            _draw_row(art, row, score, score is not None and score == new)
        art.text(note or ("" if scores else "No scores yet. The pack is waiting!"), 0, -160, 22)
        art.attach(self.centre)
        if again is None:
            self.menu = Menu([Button(self.centre, 0, -262, "Back", self.back, 240)])
            self.add_hints(((Command.BACK,), "Back"))
        else:
            retry = Button(self.centre, -180, -262, again_text, again, 330)
            self.menu = Menu([retry, Button(self.centre, 180, -262, "Main menu", self.back, 330)])
            self.add_hints(((Command.LEFT, Command.RIGHT), "Choose"), ((Command.CONFIRM,), "Select"))
        log.info("scores: %s", ", ".join(f"{score.name} {score.points}" for score in scores) or "empty")

    def back(self) -> None:
        if self._alone:
            self.app.show_main_menu()
        else:
            super().back()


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
    circuits = " to ".join(map(_number, dict.fromkeys((score.first, score.last))))
    art.text(circuits, CIRCUITS_X, y, 22, CREAM if own else ICE, "left")
    if score.won:
        icons.gold_star(art, CIRCUITS_X + 92, y, 15)
    art.text(str(score.date), DATE_X, y, 22, CREAM if own else ICE, "left")


def _number(circuit: str) -> str:
    return str(CIRCUITS.index(circuit) + 1) if circuit in CIRCUITS else "?"
