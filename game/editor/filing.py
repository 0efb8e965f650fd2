"""Saving, keeping unsaved work safe, and following changes that other programs make to the file."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from game import paths
from game.editor.editing.desk import Layer
from game.editor.editing.fields import track_fields
from game.editor.editing.shaping import UNNAMED
from game.editor.menus import Question
from game.errors import UserError

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

WATCH_SECONDS = 1.0


class Filing:
    def __init__(self, editor: EditorScreen) -> None:
        self._editor = editor
        self._desk, self._draft = editor.desk, editor.desk.draft
        self._watch_in = 0.0
        self._warned = False

    def update(self, dt: float) -> None:
        self._watch_in -= dt
        if self._watch_in <= 0 and not self._editor.mid_edit:
            self._watch_in = WATCH_SECONDS
            self._follow_the_file()
            self.keep_unsaved()

    def keep_unsaved(self) -> None:
        try:
            self._draft.keep_unsaved()
        except UserError as error:
            if not self._warned:
                self._desk.tell(str(error), True)
            self._warned = True

    def save_named(self) -> None:
        """The file is named after the track, so a track with no name of its own is asked for one first."""
        if self._draft.path is None and self._draft.spec.title == UNNAMED:
            self._desk.open_layer(Layer.TRACK)
            self._editor.entry.begin(track_fields(self._desk.spec)[0], self.save)
            self._desk.tell("Type the track's name, then press Enter to save it.", False)
        else:
            self.save()

    def save(self, *, as_copy: bool = False) -> bool:
        if not as_copy and self._follow_the_file():
            return False
        try:
            path = self._draft.save(as_copy=as_copy)
        except UserError as error:
            elsewhere = self._draft.path is not None and self._draft.path.parent != paths.user_tracks_dir().resolve()
            advice = " The menu's Save a copy puts it with your tracks." if elsewhere and not as_copy else ""
            self._desk.tell(f"Not saved. {error}{advice}", True)
            return False
        self._desk.tell(f"Saved {path}", False)
        return True

    def before_closing(self, go: Callable[[], object]) -> None:
        """Does `go` at once if nothing would be lost, and otherwise asks."""

        def discard() -> None:
            self._draft.discard()
            go()

        if not self._draft.changed:
            go()
            return
        answers = {"Save": lambda: self.save() and go(), "Discard": discard, "Cancel": lambda: None}
        text = f"{self._draft.spec.title or 'This track'} has changes that are not saved."
        self._editor.app.screens.push(Question(self._editor, "Save first?", text, answers))

    def _follow_the_file(self) -> bool:
        """Returns whether the designer now has to choose between the file and unsaved changes."""
        draft, mine = self._draft, self._draft.history.now
        had_changes = draft.changed
        try:
            if not draft.take_outside_change():
                return False
        except UserError as error:
            self._desk.tell(f"The file was changed, and can't be reloaded. {error}", True)
            return False
        if not had_changes or draft.spec == mine.spec:
            self._desk.tell("Reloaded the file, as another program changed it.", False)
            return False
        theirs = draft.history.now
        draft.history.undo()
        answers = {
            "Keep mine": lambda: self._desk.tell("Saving will keep the other version as the .bak file.", False),
            "Load the file": lambda: self._desk.do("Reload", lambda _: theirs),
        }
        text = "Another program has saved this track, and you have changes here that are not saved."
        self._editor.app.screens.push(Question(self._editor, "The file changed", text, answers))
        return True
