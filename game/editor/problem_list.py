"""The live list of problems. A click goes to the spot, and opens the advice on how to mend it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.editor.editing.desk import Layer
from game.editor.editing.reports import culprit
from game.editor.sheet import PAD, SMALL, Control, Sheet
from game.editor.styles import severity_mark, tick
from game.ui import font
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, faded
from game.workshop.problems import Problem, count_errors, counted

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_LINE = 16.0
_INDENT = 28.0
_NOTE_ROOM = 20.0
_CLOSE_UP = 110.0  # metres


class ProblemList:
    def __init__(self, editor: EditorScreen) -> None:
        self._editor = editor
        self._first = 0
        self._opened: Problem | None = None
        self._more = False

    @property
    def state(self) -> object:
        tasks = self._editor.tasks
        return tasks.problems, tasks.review is None, self._first, self._opened

    def scroll(self, rows: int) -> None:
        if rows < 0 or self._more:
            self._first = max(self._first + rows, 0)

    def draw(self, sheet: Sheet) -> None:
        problems = self._editor.tasks.problems
        self._first = min(self._first, max(len(problems) - 1, 0))
        self._more = False
        if self._editor.tasks.review is None:
            sheet.heading("Checking…")
        elif not problems:
            tick(sheet.art, sheet.box.right - 22, sheet.y - 10)
            sheet.heading("No problems")
        else:
            errors = count_errors(problems)
            counts = ((errors, "error"), (len(problems) - errors, "warning"))
            sheet.heading(", ".join(counted(count, word) for count, word in counts if count))
            self._draw_rows(sheet, problems)
        sheet.trim()

    def _draw_rows(self, sheet: Sheet, problems: list[Problem]) -> None:
        shown = 0
        for number, problem in enumerate(problems[self._first :], self._first):
            if not self._draw_row(sheet, number, problem, must=not shown):
                break
            shown += 1
        self._more = self._first + shown < len(problems)
        if shown < len(problems):
            box = sheet.row(_LINE)
            note = f"{self._first + 1} to {self._first + shown} of {len(problems)}: scroll or click"
            sheet.art.text(note, *box.middle, SMALL, ICE)
            sheet.controls.append(Control(box, partial(self._turn_to, self._first + shown if self._more else 0)))

    def _draw_row(self, sheet: Sheet, number: int, problem: Problem, *, must: bool) -> bool:
        """Returns whether there was room for it."""
        opened, width = problem == self._opened, sheet.box.width - 2 * PAD - _INDENT - 4
        few = len(self._editor.tasks.problems) < 3
        where = "" if problem.distance is None else f"{problem.distance:.0f} m: "
        mend = problem.mend_in_editor or problem.mend
        lines = [(line, CREAM) for line in font.wrapped(where + problem.cause, SMALL, width, 9 if opened or few else 2)]
        if opened and mend:
            lines += [(line, GOLD) for line in font.wrapped(mend, SMALL, width, 6)]
        fitting = int((sheet.room - _NOTE_ROOM - 12) / _LINE)
        if len(lines) > fitting and not must:
            return False
        lines = lines[: max(fitting, 1)]
        box = sheet.row(len(lines) * _LINE + 9, 3)
        sheet.fill(box, BLUE if opened else faded(INK, 0.5))
        severity_mark(sheet.art, box.left + 14, box.top - 13, problem.severity)
        for row, (line, colour) in enumerate(lines):
            sheet.art.text(line, box.left + _INDENT, box.top - 12.5 - row * _LINE, SMALL, colour, "left")
        sheet.controls.append(Control(box, partial(self._go_to, number, problem), mend or problem.cause))
        return True

    def _turn_to(self, first: int) -> None:
        self._first = first

    def _go_to(self, number: int, problem: Problem) -> None:
        editor, desk = self._editor, self._editor.desk
        self._opened = problem
        if self._more or number - self._first > 1:
            self._first = number
        if (ref := culprit(desk.spec, problem)) is not None:
            desk.select(frozenset({ref}))
            desk.tool = None
        elif problem.place[0] in ("medals", "speeds"):
            desk.open_layer(Layer.TRACK)
        if desk.track is not None and problem.distance is not None:
            editor.board.camera.frame([desk.track.point(problem.distance, problem.offset)], _CLOSE_UP)
        elif ref is not None:
            editor.frame_selection()
