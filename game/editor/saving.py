"""Saving, keeping unsaved work safe, and following changes that other programs make to the file."""

from collections.abc import Callable
from typing import NamedTuple

from game import paths
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.fields import track_fields
from game.editor.editing.shaping import UNNAMED
from game.editor.panels.entry import FieldEntry
from game.errors import UserError
from game.text import Phrase, tr

WATCH_SECONDS = 1.0


class Question(NamedTuple):
    title: str
    text: str
    answers: list[tuple[str, Callable[[], object]]]  # each button's label, and what it does


class Saver:
    def __init__(self, editor: Editor, entry: FieldEntry, ask: Callable[[Question], None]) -> None:
        self._editor, self._draft, self._entry, self._ask = editor, editor.draft, entry, ask
        self._watch_in = 0.0
        self._warned = False

    def update(self, dt: float, *, mid_edit: bool) -> None:
        self._watch_in -= dt
        if self._watch_in <= 0 and not mid_edit:
            self._watch_in = WATCH_SECONDS
            self._follow_the_file()
            self.keep_unsaved()

    def keep_unsaved(self) -> None:
        try:
            self._draft.keep_unsaved()
        except UserError as error:
            if not self._warned:
                self._editor.tell(str(error), True)
            self._warned = True

    def save_named(self, then: Callable[[], object] = lambda: None) -> None:
        """The file is named after the track, so a track with no name of its own is asked for one first."""

        def save() -> None:
            if self.save():
                then()

        if self._draft.path is None and self._draft.spec.title == UNNAMED:
            self._editor.open_layer(Layer.TRACK)
            self._entry.begin(track_fields(self._editor.spec)[0], save)
            self._editor.tell(tr("Type the track's name, then press Enter to save it."), False)
        else:
            save()

    def save(self, *, as_copy: bool = False) -> bool:
        if not as_copy and self._follow_the_file():
            return False
        try:
            path = self._draft.save(as_copy=as_copy)
        except UserError as error:
            elsewhere = self._draft.path is not None and self._draft.path.parent != paths.user_tracks_dir().resolve()
            advice = [tr("The menu's Save a copy puts it with your tracks.")] if elsewhere and not as_copy else []
            self._editor.tell(" ".join([tr("Not saved. {why}", why=error), *advice]), True)
            return False
        self._editor.tell(tr("Saved {path}", path=path), False)
        return True

    def before_closing(self, go: Callable[[], object]) -> None:
        """Does `go` at once if nothing would be lost, and otherwise asks."""

        def discard() -> None:
            self._draft.discard()
            go()

        if not self._draft.changed:
            go()
            return
        answers = [(tr("Save"), lambda: self.save() and go()), (tr("Discard"), discard), (tr("Cancel"), lambda: None)]
        text = tr("{track} has changes that are not saved.", track=self._draft.spec.title or tr("This track"))
        self._ask(Question(tr("Save first?"), text, answers))

    def _follow_the_file(self) -> bool:
        """Returns whether the designer now has to choose between the file and unsaved changes."""
        draft, mine = self._draft, self._draft.history.now
        had_changes = draft.changed
        try:
            if not draft.take_outside_change():
                return False
        except UserError as error:
            self._editor.tell(tr("The file was changed, and can't be reloaded. {why}", why=error), True)
            return False
        if not had_changes or draft.spec == mine.spec:
            self._editor.tell(tr("Reloaded the file, as another program changed it."), False)
            return False
        theirs = draft.history.now
        draft.history.undo()
        kept = tr("Saving will keep the other version as the .bak file.")
        keep = tr("Keep mine"), lambda: self._editor.tell(kept, False)
        load = tr("Load the file"), lambda: self._editor.do(Phrase("Reload"), lambda _: theirs)
        text = tr("Another program has saved this track, and you have changes here that are not saved.")
        self._ask(Question(tr("The file changed"), text, [keep, load]))
        return True
