"""Lays the panels out round the window, and finds what the pointer is over."""

from panda3d.core import NodePath

from game.editor.actions import Actions
from game.editor.editing.editor import Editor
from game.editor.editing.tasks import Tasks
from game.editor.panels.entry import FieldEntry
from game.editor.panels.grip import Grip
from game.editor.panels.inspector import Inspector
from game.editor.panels.problem_list import ProblemList
from game.editor.panels.profile import Profile
from game.editor.panels.sheet import Box, Control, Panel
from game.editor.panels.status import Status
from game.editor.panels.timeline import Timeline
from game.editor.panels.toolbox import Toolbox
from game.editor.panels.top_bar import TopBar
from game.editor.scene.board import Board
from game.editor.scene.picking import Spot
from game.editor.scene.pointer import Pointer
from game.editor.scene.race_marks import ShirtColour
from game.ui.canvas import Canvas

_WIDEST = 1900.0  # on a wider window the panels stay within reach of each other
_MARGIN, _GAP = 8.0, 11.0
_TOP_BAR, _BOTTOM_BAR = 44.0, 34.0
_LEFT, _RIGHT = 226.0, 238.0
_LEAST_FOR_PROBLEMS = 150.0


class Panels:
    def __init__(
        self,
        parent: NodePath,
        canvas: Canvas,
        editor: Editor,
        tasks: Tasks,
        entry: FieldEntry,
        actions: Actions,
        pointer: Pointer,
        board: Board,
        shirt_colour: ShirtColour,
    ) -> None:
        self._canvas, self._camera, self._pointer = canvas, board.camera, pointer
        self._top, self._left, self._right, self._problems = (Panel(parent) for _ in range(4))
        self.profile = Profile(parent, editor, pointer, board, actions)
        self.timeline = Timeline(parent, tasks, actions, shirt_colour)
        self._top_bar = TopBar(editor, tasks, board.camera, actions)
        self._toolbox = Toolbox(editor, tasks, entry, actions, pointer.commands)
        self._inspector = Inspector(editor, tasks, entry, actions)
        self._problem_list = ProblemList(editor, tasks, board.camera)
        self.status = Status(parent, editor, tasks, entry, pointer, board)

    @property
    def all(self) -> list[Panel]:
        timeline = [self.timeline.panel] if self.timeline.showing else []
        return [self._top, self._left, self._right, self.profile.panel, *timeline, self._problems]

    def draw(self, mouse: Spot | None) -> None:
        canvas = self._canvas
        width = min(canvas.width, _WIDEST) - 2 * _MARGIN
        top_box = Box(-width / 2, canvas.height / 2 - _MARGIN, width, _TOP_BAR)
        bottom_box = Box(-width / 2, _MARGIN + _BOTTOM_BAR - canvas.height / 2, width, _BOTTOM_BAR)
        top, bottom = top_box.bottom - _GAP, bottom_box.top + _GAP
        left, right = top_box.left + _LEFT + _GAP, top_box.right - _RIGHT
        room = Box(left, top, right - _GAP - left, top - bottom)
        self._camera.fit(canvas.width, canvas.height, room.left, room.bottom, room.right, room.top)

        self._top.show(top_box, self._top_bar.state, self._top_bar.draw)
        self._left.show(Box(top_box.left, top, _LEFT, room.height), self._toolbox.state, self._toolbox.draw)
        box = Box(right, top, _RIGHT, room.height - _LEAST_FOR_PROBLEMS)
        self._right.show(box, self._inspector.state, self._inspector.draw)
        under = self._right.box.bottom - _GAP
        box = Box(right, under, _RIGHT, under - bottom)
        self._problems.show(box, self._problem_list.state, self._problem_list.draw)
        self.timeline.draw(room)
        clear = _above(room, self.timeline.panel.box) if self.timeline.showing else room
        self.profile.draw(clear, mouse)
        above = _above(room, self.profile.panel.box)
        self._camera.covered = room.height - (above if self.profile.opened else clear).height
        pointed = self.control_at(*mouse) if mouse and not self._pointer.busy else None
        self.status.draw(bottom_box, above, pointed)

    def cover(self, x: float, y: float) -> bool:
        return self.status.bar.box.holds(x, y) or any(panel.box.holds(x, y) for panel in self.all)

    def control_at(self, x: float, y: float) -> Control | None:
        controls = (control for panel in self.all if panel.box.holds(x, y) for control in panel.sheet.controls)
        return next((control for control in controls if control.box.holds(x, y)), None)

    def grip_at(self, x: float, y: float, *, adding: bool) -> Grip | None:
        """Press on whatever can be dragged there."""
        return self.timeline.grip_at(x, y) or self.profile.grip_at(x, y, adding=adding)

    def wheel(self, x: float, y: float, steps: int) -> None:
        control = self.control_at(x, y)
        if control is not None and control.wheel is not None:
            control.wheel(steps)
        elif self._problems.box.holds(x, y):
            self._problem_list.scroll(-steps)
        elif self.profile.panel.box.holds(x, y):
            self.profile.zoom(x, steps)
        elif self.timeline.showing and self.timeline.panel.box.holds(x, y):
            self.timeline.wheel(steps)


def _above(room: Box, panel: Box) -> Box:
    return Box(room.left, room.top, room.width, room.top - panel.top - _GAP)
