"""A track file that is being worked on."""

from pathlib import Path

from game import datafile
from game.datafile.encoding import encoded_like, read_bytes
from game.errors import UserError
from game.text import tr
from game.track import Track, track_name
from game.track.files import mistakes_in, parse_spec
from game.track.schema import TrackSpec, with_version
from game.track.toml_writer import to_toml
from game.workshop.backups import replace_file
from game.workshop.check import draft_track
from game.workshop.patching import patched


class TrackDocument:
    """It need only be well formed, not fit to race, so an unfinished track can be saved and opened again."""

    def __init__(self, path: Path, spec: TrackSpec, text: str = "") -> None:
        self.path = path
        self.spec = spec  # as last opened or saved, and so is the text
        self.text = text
        self._own_saves: set[int] = set()

    @classmethod
    def open(cls, path: Path) -> "TrackDocument":
        text = datafile.read_text(path)
        return cls(path, parse_spec(text, path), text)

    def draft(self) -> Track:
        with mistakes_in(self.path, self.text):
            return draft_track(self.spec, track_name(self.path))

    def text_for(self, spec: TrackSpec) -> str:
        """The file's text for an edited track, which differs only where the track does, and in a version that rises."""
        return patched(self.text, self.spec, with_version(spec)) if self.text else to_toml(spec)

    def save(self, spec: TrackSpec, path: Path | None = None) -> None:
        """Write the track, here or to a new path, keeping the file that it replaces."""
        path = path or self.path
        text = self.text_for(spec)
        try:
            if text != self.text and parse_spec(text, path) != with_version(spec):
                raise UserError(tr("{path}: the changes don't fit the way that the file is laid out.", path=path))
            data = encoded_like(text, self._as_stored())
            if len(data) > datafile.MAX_BYTES:
                limit = datafile.MAX_BYTES // 1_000_000
                raise UserError(tr("{path}: the file would be over the limit of {limit} MB.", path=path, limit=limit))
            # Saving often leaves two backups, not one for each save: the version opened, and the one before this.
            replace_file(path, data, spare=lambda older: path == self.path and hash(older) in self._own_saves)
        except (UserError, ValueError) as error:
            raise UserError(tr("{error} It was not saved, as it could not be opened again.", error=error)) from error
        except OSError as error:
            message = tr("{path}: can't be saved: {why}. What was there is unchanged.", path=path, why=error.strerror)
            raise UserError(message) from error
        if text != self.text:
            self._own_saves.add(hash(data))
        self.path, self.spec, self.text = path, spec, text

    def changed_on_disk(self) -> bool:
        """Whether another program has saved other text there. A file that can't be read now doesn't count."""
        try:
            return datafile.read_text(self.path) != self.text
        except UserError:
            return False

    def _as_stored(self) -> bytes:
        """Nothing for a new track, or for a file that has gone."""
        try:
            return read_bytes(self.path) if self.text else b""
        except UserError:
            return b""
