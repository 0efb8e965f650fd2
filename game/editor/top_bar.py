"""The bar along the top: the file, the view, and ways to try the track."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.editor.buttons import action_button
from game.editor.editing.desk import Layer
from game.editor.sheet import SMALL, Box, Control, Sheet
from game.ui import font
from game.ui.palette import CREAM, GOLD, ICE

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_LEFT = {"menu": 90, "save": 54, "undo": 56, "redo": 56}
_RIGHT = {"view": 72, "fit": 60, "snap": 78, "rivals": 84, "ride": 72, "keys": 76}
_GAP = 4


def state(editor: EditorScreen) -> object:
    draft = editor.desk.draft
    return _lit(editor), _dim(editor), draft.spec.title, draft.changed, draft.path


def draw(editor: EditorScreen, sheet: Sheet) -> None:
    bar, lit, dim = sheet.box, _lit(editor), _dim(editor)
    after_left = bar.left + 8 + sum(_LEFT.values()) + _GAP * len(_LEFT)
    before_right = bar.right - 4 - sum(_RIGHT.values()) - _GAP * len(_RIGHT)
    for left, widths in ((bar.left + 8, _LEFT), (before_right, _RIGHT)):
        for name, width in widths.items():
            action_button(editor, sheet, Box(left, bar.top - 6, width, 31), name, lit=name in lit, dim=name in dim)
            left += width + _GAP
    draft = editor.desk.draft
    box = Box(after_left + 4, bar.top, before_right - after_left - 12, bar.height)
    x, y = box.middle
    sheet.art.text(font.shortened(draft.spec.title or "Untitled", 18, box.width), x, y + 8, 18, CREAM)
    note = "Not saved yet" if draft.path is None else "Unsaved changes" if draft.changed else draft.path.name
    sheet.art.text(font.shortened(note, SMALL, box.width), x, y - 10, SMALL, GOLD if draft.changed else ICE)
    tip = str(draft.path or "Click to name the track.")
    sheet.controls.append(Control(box, lambda: editor.desk.open_layer(Layer.TRACK), tip))


def _lit(editor: EditorScreen) -> set[str]:
    flags = {"view": editor.board.camera.orbiting, "snap": editor.desk.snapping, "rivals": editor.tasks.rivals}
    return {name for name, on in flags.items() if on}


def _dim(editor: EditorScreen) -> set[str]:
    history, track = editor.desk.draft.history, editor.desk.track
    flags = {"undo": history.to_undo, "redo": history.to_redo, "rivals": track, "ride": track}
    return {name for name, possible in flags.items() if not possible}
