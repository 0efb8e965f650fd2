"""A track file that is being worked on."""

import tomllib
from pathlib import Path

from game import datafile
from game.errors import UserError
from game.output import write_whole
from game.track import Track
from game.track.schema import FORMAT_VERSION, TrackSpec
from game.workshop.check import draft_track
from game.workshop.comments import carried_over, read_notes
from game.workshop.layout import as_data, lay_out


class TrackDocument:
    """It need only be well formed, not fit to race, so an unfinished track can be saved and opened again."""

    def __init__(self, path: Path, spec: TrackSpec, text: str = "") -> None:
        self.path = path
        self.spec = spec  # as last opened or saved, and so is the text
        self.text = text

    @classmethod
    def open(cls, path: Path) -> "TrackDocument":
        text = datafile.read_text(path)
        data = datafile.parse_toml(text, path, TrackSpec, FORMAT_VERSION)
        return cls(path, datafile.convert(data, TrackSpec, path), text)

    def draft(self) -> Track:
        try:
            return draft_track(self.spec, self.path.stem)
        except UserError as error:
            raise UserError(f"{self.path}: {error}") from None

    def text_for(self, spec: TrackSpec) -> str:
        """The file's text for an edited track, with each comment still beside its item."""
        if self.text and spec == self.spec:
            return self.text
        return lay_out(spec, carried_over(read_notes(self.text), as_data(self.spec), as_data(spec)))

    def save(self, spec: TrackSpec, path: Path | None = None) -> None:
        """Write the track, here or to a new path, keeping the file that it replaces."""
        path = path or self.path
        text = self.text_for(spec)
        try:
            if text != self.text:
                datafile.convert(tomllib.loads(text), TrackSpec, path)
            if len(text.encode()) > datafile.MAX_BYTES:
                raise UserError(f"{path}: the file would be over the limit of {datafile.MAX_BYTES // 1_000_000} MB.")
            replace_file(path, text.encode())
        except (UserError, ValueError) as error:
            raise UserError(f"{error} It was not saved, as it could not be opened again.") from error
        except OSError as error:
            raise UserError(f"{path}: can't be saved: {error.strerror}. What was there is unchanged.") from error
        self.path, self.spec, self.text = path, spec, text

    def changed_on_disk(self) -> bool:
        """Whether another program has saved other text there. A file that can't be read now doesn't count."""
        try:
            return datafile.read_text(self.path) != self.text
        except UserError:
            return False


def previous_version(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def replace_file(path: Path, data: bytes) -> None:
    """Write a file whole, keeping any other version that was there."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        previous = path.read_bytes()
        if previous == data:
            return
        if previous:
            write_whole(previous_version(path), previous)
    write_whole(path, data)
