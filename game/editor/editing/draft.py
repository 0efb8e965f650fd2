"""A track being edited: its history, and its life as a file."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from game import datafile, paths
from game.editor.editing.history import History
from game.editor.editing.items import Edit
from game.editor.editing.recovery import RecoveryFile, Unsaved, claim_abandoned
from game.errors import UserError
from game.text import Phrase, tr
from game.track import find_track, track_name
from game.track.daily.days import day_in
from game.track.schema import LONGEST_TITLE, TrackSpec, with_version
from game.workshop.document import TrackDocument
from game.workshop.sharing import new_track_path

_NOWHERE = Path("new track")
_COPY = " (copy)"


class Draft:
    def __init__(self, document: TrackDocument, source: Path | None = None) -> None:
        self._document = document
        self._source = source
        self.history = History(Edit(document.spec))
        self.recovered = False
        self._recovery = RecoveryFile()
        self._kept = document.spec
        self._unreadable = ""

    @classmethod
    def new(cls, spec: TrackSpec) -> "Draft":
        return cls(TrackDocument(_NOWHERE, spec))

    @classmethod
    def open(cls, name_or_path: str | Path) -> "Draft":
        """With any work on it that was never saved. A shipped track or a day's opens as a copy, with no file yet."""
        source = find_track(name_or_path).resolve()
        if draft := cls.recover(source):
            return draft
        document = TrackDocument.open(source)
        if source.parent == paths.LEVELS.resolve() or day_in(source):
            title = (document.spec.title or track_name(source))[: LONGEST_TITLE - len(_COPY)] + _COPY
            copy = replace(document.spec, title=title)
            document = TrackDocument(_NOWHERE, copy, document.text_for(copy))
        return cls(document, source)

    @classmethod
    def recover(cls, source: Path | None = None) -> "Draft | None":
        """The recovery is one step, so undo goes back to what was saved."""
        if (found := claim_abandoned(source)) is None:
            return None
        file, unsaved = found
        document = TrackDocument(Path(unsaved.path or _NOWHERE), unsaved.saved, unsaved.saved_text)
        draft = cls(document, Path(unsaved.source) if unsaved.source else None)
        draft.history.record(Phrase("Recover unsaved work"), Edit(unsaved.spec))
        draft.recovered, draft._recovery, draft._kept = True, file, unsaved.spec
        return draft

    @property
    def spec(self) -> TrackSpec:
        return self.history.now.spec

    @property
    def path(self) -> Path | None:
        return None if self._document.path == _NOWHERE else self._document.path

    @property
    def folder(self) -> Path:
        """Where its assets are, or would be once it is saved."""
        return self.path.parent if self.path else paths.user_tracks_dir().resolve()

    @property
    def changed(self) -> bool:
        return self.spec != self._document.spec

    def apply(self, name: Phrase, edit: Edit) -> None:
        """Refuses an edit that the file format can't hold, such as a thirteenth path at one point."""
        edit = edit._replace(spec=with_version(edit.spec))
        datafile.convert(msgspec.to_builtins(edit.spec), TrackSpec, Path(name()))
        self.history.record(name, edit)

    def save(self, *, as_copy: bool = False) -> Path:
        """The first save, or a copy, makes a file in the user's tracks folder, named after the track."""
        try:
            path = new_track_path(self.spec, self.folder) if as_copy or not self.path else self.path
        except OSError as error:
            raise UserError(tr("Its models and music can't be copied: {why}.", why=error.strerror)) from error
        self._document.save(self.spec, path)
        self._source = self._document.path
        self.keep_unsaved()
        return self._document.path

    def renamed_to(self, path: Path) -> None:
        """Follow the file to its new name, and take up its new title. Unsaved changes stay unsaved."""
        self._document, self._source = TrackDocument.open(path), path
        renamed = replace(self.spec, title=self._document.spec.title)
        self.history.record(Phrase("Rename"), self.history.now._replace(spec=renamed))
        self._recovery.delete()
        self.keep_unsaved()

    def keep_unsaved(self) -> None:
        """Bring the recovery file up to date."""
        spec, self._kept, kept = self.spec, self.spec, self._kept
        if not self.changed:
            self._recovery.delete()
        elif spec != kept or not self._recovery.path.exists():
            source, path = (str(place) if place else None for place in (self._source, self.path))
            try:
                self._recovery.write(Unsaved(1, source, path, self._document.text, self._document.spec, spec))
            except OSError as error:
                if spec != kept:
                    message = Phrase("Unsaved work can't be kept in {folder}: {why}.")
                    raise UserError(message(folder=self._recovery.path.parent, why=error.strerror)) from error

    def take_outside_change(self) -> bool:
        """Reload a file that another program has changed, as one step. A fault in it is raised only once."""
        if self.path is None or not self._document.changed_on_disk():
            self._unreadable = ""
            return False
        try:
            self._document = TrackDocument.open(self.path)
        except UserError as error:
            told, self._unreadable = self._unreadable, str(error)
            if told == self._unreadable:
                return False
            raise
        self.history.record(Phrase("Reload"), Edit(self._document.spec))
        return True

    def discard(self) -> None:
        """Give up the unsaved changes."""
        self.history.record(Phrase("Discard"), Edit(self._document.spec))
        self.keep_unsaved()

    def release(self) -> None:
        """The editor is ending, so another may take up whatever is unsaved."""
        self._recovery.release()
