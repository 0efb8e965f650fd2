"""The live list of problems. A click goes to the spot, and opens the advice on how to mend it."""

from functools import partial

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.reports import culprit
from game.editor.editing.tasks import Tasks
from game.editor.panels.sheet import PAD, SMALL, Control, Sheet
from game.editor.scene.camera import EditorCamera
from game.editor.scene.framing import frame_selection
from game.editor.scene.styles import severity_mark, tick
from game.text import tr, tr_count
from game.ui import font
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, faded
from game.workshop.problems import Problem, count_errors

_LINE = 16.0
_INDENT = 28.0
_NOTE_ROOM = 20.0
_CLOSE_UP = 110.0  # metres


class ProblemList:
    def __init__(self, editor: Editor, tasks: Tasks, camera: EditorCamera) -> None:
        self._editor, self._tasks, self._camera = editor, tasks, camera
        self._first = 0
        self._opened: Problem | None = None
        self._more = False

    @property
    def state(self) -> object:
        return self._tasks.problems, self._tasks.review is None, self._first, self._opened

    def scroll(self, rows: int) -> None:
        if rows < 0 or self._more:
            self._first = max(self._first + rows, 0)

    def draw(self, sheet: Sheet) -> None:
        problems = self._tasks.problems
        self._first = min(self._first, max(len(problems) - 1, 0))
        self._more = False
        if self._tasks.review is None:
            sheet.heading(tr("Checking…"))
        elif not problems:
            tick(sheet.art, sheet.box.right - 22, sheet.y - 10)
            sheet.heading(tr("No problems"))
        else:
            errors = count_errors(problems)
            warnings = len(problems) - errors
            counts = [tr_count("{count} error", "{count} errors", errors)] if errors else []
            counts += [tr_count("{count} warning", "{count} warnings", warnings)] if warnings else []
            sheet.heading(", ".join(counts))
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
            first, last = self._first + 1, self._first + shown
            note = tr("{first} to {last} of {all}: scroll or click", first=first, last=last, all=len(problems))
            sheet.art.text(note, *box.middle, SMALL, ICE)
            sheet.controls.append(Control(box, partial(self._turn_to, last if self._more else 0)))

    def _draw_row(self, sheet: Sheet, number: int, problem: Problem, *, must: bool) -> bool:
        """Returns whether there was room for it."""
        opened, width = problem == self._opened, sheet.box.width - 2 * PAD - _INDENT - 4
        few = len(self._tasks.problems) < 3
        at, cause = problem.distance, problem.cause
        text = cause if at is None else tr("{at:.0f} m: {cause}", at=at, cause=cause)
        if at is not None and 0 < problem.way <= len(branches := self._editor.spec.branches):
            text = tr(
                "{branch}, {at:.0f} m: {cause}",
                branch=branches[problem.way - 1].name,
                at=at,
                cause=cause,
            )
        mend = problem.mend_in_editor or problem.mend
        lines = [(line, CREAM) for line in font.wrapped(text, SMALL, width, 9 if opened or few else 2)]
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
        editor = self._editor
        self._opened = problem
        if self._more or number - self._first > 1:
            self._first = number
        if (ref := culprit(editor.spec, problem)) is not None:
            editor.select(frozenset({ref}))
            editor.tool = None
        elif problem.place[0] in ("medals", "speeds", "music", "colours", "dressing"):
            editor.open_layer(Layer.TRACK)
        if editor.track is not None and problem.distance is not None:
            self._camera.frame([editor.track.way(problem.way).point(problem.distance, problem.offset)], _CLOSE_UP)
        elif ref is not None:
            frame_selection(editor, self._camera)
