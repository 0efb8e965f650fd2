"""The bar along the top: the file, the view, and ways to try the track."""

from game.editor.actions import Action, Actions
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.tasks import Tasks
from game.editor.panels.sheet import SMALL, Box, Control, Sheet
from game.editor.scene.camera import EditorCamera
from game.text import tr
from game.ui import font
from game.ui.palette import CREAM, GOLD, ICE

_GAP = 4


class TopBar:
    def __init__(self, editor: Editor, tasks: Tasks, camera: EditorCamera, actions: Actions) -> None:
        self._editor, self._tasks, self._camera, self._actions = editor, tasks, camera, actions

    @property
    def state(self) -> object:
        draft = self._editor.draft
        return self._lit(), self._dim(), draft.spec.title, draft.changed, draft.path

    def draw(self, sheet: Sheet) -> None:
        bar, lit, dim, do = sheet.box, self._lit(), self._dim(), self._actions
        on_left = {do.menu: 90, do.save: 54, do.undo: 56, do.redo: 56}
        on_right = {do.view: 72, do.fit: 60, do.snap: 78, do.rivals: 84, do.ride: 72, do.keys: 76}
        after_left = bar.left + 8 + sum(on_left.values()) + _GAP * len(on_left)
        before_right = bar.right - 4 - sum(on_right.values()) - _GAP * len(on_right)
        for left, widths in ((bar.left + 8, on_left), (before_right, on_right)):
            for action, width in widths.items():
                sheet.button(Box(left, bar.top - 6, width, 31), action, lit=action in lit, dim=action in dim)
                left += width + _GAP
        draft = self._editor.draft
        box = Box(after_left + 4, bar.top, before_right - after_left - 12, bar.height)
        x, y = box.middle
        sheet.art.text(font.shortened(draft.spec.title or tr("Untitled"), 18, box.width), x, y + 8, 18, CREAM)
        note = tr("Not saved yet") if not draft.path else tr("Unsaved changes") if draft.changed else draft.path.name
        sheet.art.text(font.shortened(note, SMALL, box.width), x, y - 10, SMALL, GOLD if draft.changed else ICE)
        tip = str(draft.path or tr("Click to name the track."))
        sheet.controls.append(Control(box, lambda: self._editor.open_layer(Layer.TRACK), tip))

    def _lit(self) -> set[Action]:
        do = self._actions
        flags = {do.view: self._camera.orbiting, do.snap: self._editor.snapping, do.rivals: self._tasks.rivals}
        return {action for action, on in flags.items() if on}

    def _dim(self) -> set[Action]:
        do, history, track = self._actions, self._editor.draft.history, self._editor.track
        flags = {do.undo: history.to_undo, do.redo: history.to_redo, do.rivals: track, do.ride: track}
        return {action for action, possible in flags.items() if not possible}
