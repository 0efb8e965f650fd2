"""Lays the panels out round the window, and finds what the pointer is over."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from panda3d.core import NodePath

from game.editor import inspector, toolbox, top_bar
from game.editor.problem_list import ProblemList
from game.editor.sheet import Box, Control, Panel
from game.editor.status import Status

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_WIDEST = 1900.0  # on a wider window the panels stay within reach of each other
_MARGIN, _GAP = 8.0, 11.0
_TOP_BAR, _BOTTOM_BAR = 44.0, 34.0
_LEFT, _RIGHT = 226.0, 238.0
_LEAST_FOR_PROBLEMS = 150.0


class Panels:
    def __init__(self, editor: EditorScreen, parent: NodePath) -> None:
        self._editor = editor
        self.all = self._top, self._tools, self._inspector, self._problems = [Panel(parent) for _ in range(4)]
        self._problem_list = ProblemList(editor)
        self.status = Status(editor, parent)

    def draw(self) -> None:
        editor, canvas = self._editor, self._editor.app.canvas
        width = min(canvas.width, _WIDEST) - 2 * _MARGIN
        top_box = Box(-width / 2, canvas.height / 2 - _MARGIN, width, _TOP_BAR)
        bottom_box = Box(-width / 2, _MARGIN + _BOTTOM_BAR - canvas.height / 2, width, _BOTTOM_BAR)
        top, bottom = top_box.bottom - _GAP, bottom_box.top + _GAP
        left, right = top_box.left + _LEFT + _GAP, top_box.right - _RIGHT
        room = Box(left, top, right - _GAP - left, top - bottom)
        editor.board.camera.fit(canvas.width, canvas.height, room.left, room.bottom, room.right, room.top)

        for panel, box, module in (
            (self._top, top_box, top_bar),
            (self._tools, Box(top_box.left, top, _LEFT, room.height), toolbox),
            (self._inspector, Box(right, top, _RIGHT, room.height - _LEAST_FOR_PROBLEMS), inspector),
        ):
            panel.show(box, module.state(editor), partial(module.draw, editor))
        under = self._inspector.box.bottom - _GAP
        self._problems.show(
            Box(right, under, _RIGHT, under - bottom), self._problem_list.state, self._problem_list.draw
        )
        pointed = self.control_at(*editor.hands.at) if editor.hands.at and not editor.pointer.busy else None
        self.status.draw(bottom_box, room, pointed)

    def cover(self, x: float, y: float) -> bool:
        return self.status.bar.box.holds(x, y) or any(panel.box.holds(x, y) for panel in self.all)

    def control_at(self, x: float, y: float) -> Control | None:
        controls = (control for panel in self.all if panel.box.holds(x, y) for control in panel.sheet.controls)
        return next((control for control in controls if control.box.holds(x, y)), None)

    def wheel(self, x: float, y: float, steps: int) -> None:
        control = self.control_at(x, y)
        if control is not None and control.wheel is not None:
            control.wheel(steps)
        elif self._problems.box.holds(x, y):
            self._problem_list.scroll(-steps)
