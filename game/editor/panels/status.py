"""The bar along the bottom, with the keys that matter now, and the message that floats over it."""

import numpy as np
from panda3d.core import NodePath

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.tasks import Tasks
from game.editor.panels.entry import FieldEntry
from game.editor.panels.sheet import SMALL, Box, Control, Panel, Sheet
from game.editor.scene.board import Board
from game.editor.scene.framing import track_outline
from game.editor.scene.pointer import Pointer
from game.text import tr, tr_as
from game.ui import font
from game.ui.drawing import Drawing, arc, rounded_outline
from game.ui.label import Label
from game.ui.palette import CREAM, GOLD, GREEN, ICE, INK, SNOW, WHITE, faded

Hints = tuple[tuple[str, str], ...]

_READOUT_WIDTH = 170.0
_MESSAGE_SIZE = 16


class Status:
    def __init__(
        self, parent: NodePath, editor: Editor, tasks: Tasks, entry: FieldEntry, pointer: Pointer, board: Board
    ) -> None:
        self._editor, self._tasks, self._entry, self._pointer, self._board = editor, tasks, entry, pointer, board
        self.bar = Panel(parent)
        self._readout = Label(parent, 0, 0, SMALL, "right", tabular=True)
        self._outline, self._toast = Drawing().attach(parent), Drawing().attach(parent)
        art = Drawing()
        art.stroke(arc(0, 0, 7, 0, 270), 3, GOLD)
        self._spinner = art.attach(parent)
        self._outlined: Box | None = None
        self._toasted: object = None
        self._message = ("", False)
        self._seconds_left = 0.0
        self._job = ""
        self._looked = (-1, True)

    def say(self, message: str, complaint: bool) -> None:
        self._message, self._seconds_left = (message, complaint), 2.5 + len(message) / 14

    def advance(self, dt: float) -> None:
        self._seconds_left -= dt
        self._spinner.set_r(self._spinner.get_r() + 400 * dt)

    def draw(self, box: Box, room: Box, pointed: Control | None) -> None:
        """`room` is the part of the window that the panels leave free."""
        tip, hints = pointed.tip if pointed else "", self._hints()
        self.bar.show(box, tip or hints, lambda sheet: _draw_tip(sheet, tip) if tip else _draw_hints(sheet, hints))
        self._readout.node.set_pos(box.right - 14, 0, box.middle[1])
        self._readout.show("" if tip else self._place(), ICE)
        self._draw_outline(pointed.box if pointed else None)
        job = self._tasks.job
        if job and job != self._job:
            self._seconds_left = 0.0
        self._job = job
        if self._seconds_left > 0:
            self._draw_toast(room, *self._message, spinning=False)
        else:
            text = tr("{job}… Esc stops it.", job=job) if job else self._advice(room)
            self._draw_toast(room, text, False, spinning=bool(job))

    def _advice(self, room: Box) -> str:
        camera = self._board.camera
        if camera.version != self._looked[0]:
            places = camera.project(track_outline(self._editor))[0]
            in_sight = (np.abs(places - room.middle) < np.array([room.width, room.height]) / 2 + 100).all(axis=1)
            self._looked = camera.version, bool(in_sight.any())
        return "" if self._looked[1] else tr("The track is out of sight. F brings it back.")

    def _hints(self) -> Hints:
        editor, call_off = self._editor, (tr("Esc"), tr("Call it off"))
        if self._entry.field is not None:
            return (tr("Enter"), tr("Done")), call_off
        if self._pointer.busy:
            return (call_off,)
        turning = (tr("Right drag"), tr("Turn")), (tr("Shift+right drag"), tr("Pan"))
        steering = turning if self._board.camera.orbiting else ((tr("Right drag"), tr("Pan")),)
        always = (tr("Wheel"), tr("Zoom")), *steering, ("T", tr("Ride from the pointer"))
        if editor.layer is Layer.TRACK:
            return always
        if editor.fork is not None:
            drawing = (tr("Click"), tr("Add a point, or join the main line")), (tr("Del"), tr("Take one back"))
            return *drawing, call_off, *always
        if editor.tool is not None:
            return (tr("Click"), tr_as("put down", "Place")), (tr("Esc"), tr("Put the tool down")), *always
        if editor.selection:
            height = ((tr("Ctrl+drag"), tr("Height")),) if editor.layer is Layer.LINE else ()
            edits = (tr("Arrows"), tr("Nudge")), (tr("Ctrl+C"), tr("Copy")), (tr("Del"), tr("Delete"))
            return *height, *edits, *always
        picking = (tr("Click"), tr_as("tool", "Select")), (tr("Drag"), tr("Move, or box"))
        return *picking, (tr("Shift+click"), tr("Select more")), *always

    def _place(self) -> str:
        if (place := self._pointer.place) is None:
            return tr("Squares of {metres:g} m", metres=self._board.rule_spacing)
        if place[1] < 0:
            return tr("{along:,.0f} m along, {across:.1f} left", along=place[0], across=-place[1])
        return tr("{along:,.0f} m along, {across:.1f} right", along=place[0], across=abs(place[1]))

    def _draw_outline(self, box: Box | None) -> None:
        if box != self._outlined:
            self._outlined, art = box, Drawing()
            if box is not None:
                outline = rounded_outline(*box.middle, box.width, box.height, 9).tolist()
                art.stroke([*outline, outline[0]], 1.6, faded(WHITE, 0.85), round_ends=False)
            art.replace(self._outline)

    def _draw_toast(self, room: Box, text: str, complaint: bool, *, spinning: bool) -> None:
        if (room, text, complaint, spinning) == self._toasted:
            return
        self._toasted, art = (room, text, complaint, spinning), Drawing()
        self._spinner.hide()
        if text:
            lines = font.wrapped(text, _MESSAGE_SIZE, min(room.width, 720) - 70, 6)
            width = max(font.text_width(line, _MESSAGE_SIZE) for line in lines) + 30 + 24 * spinning
            height = 21 * len(lines) + 14
            x, y = room.middle[0], room.bottom + height / 2 + 2
            art.box(x, y, width + 5, height + 5, 15, GOLD if complaint else GREEN)
            art.box(x, y, width, height, 13, INK)
            for row, line in enumerate(lines):
                art.text(line, x + 12 * spinning, y + 21 * ((len(lines) - 1) / 2 - row), _MESSAGE_SIZE, CREAM)
            if spinning:
                self._spinner.set_pos(x - width / 2 + 20, 0, y)
                self._spinner.show()
        art.replace(self._toast)


def small_key(art: Drawing, left: float, y: float, key: str) -> float:
    """Returns its width."""
    width = max(font.text_width(key, SMALL) + 12, 21)
    art.box(left + width / 2, y, width, 21, 6, SNOW)
    art.text(key, left + width / 2, y, SMALL, INK)
    return width


def _draw_tip(sheet: Sheet, tip: str) -> None:
    box = sheet.box
    sheet.art.text(font.shortened(tip, 15, box.width - 28), box.left + 14, box.middle[1], 15, CREAM, "left")


def _draw_hints(sheet: Sheet, hints: Hints) -> None:
    left, y = sheet.box.left + 10, sheet.box.middle[1]
    for key, meaning in hints:
        if left + font.text_width(key + meaning, 14) + 18 > sheet.box.right - _READOUT_WIDTH:
            return
        left += small_key(sheet.art, left, y, key) + 6
        left += sheet.art.text(meaning, left, y, 14, CREAM, "left") + 16
