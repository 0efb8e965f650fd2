"""Where a track's own files come from. Nothing outside the track's folder can be named or read."""

import os
import posixpath
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from game.errors import UserError
from game.text import tr
from game.track.assets.limits import MB
from game.track.stems import folded, portable_stem


class File(NamedTuple):
    name: str  # from the track's folder, with forward slashes, as the source spells it
    data: bytes


class Source(Protocol):
    def matches(self, name: str) -> list[str]:
        """The files whose names are this one, but for letter case."""

    def head(self, name: str, count: int) -> bytes:
        """At most that many bytes of one of the matches."""


def plain_name(written: str) -> str:
    """A path as people type it, in the one form that a source takes."""
    name = posixpath.normpath(written.strip().replace("\\", "/"))
    if name.startswith(("/", "~")) or name.split("/")[0] == ".." or ":" in name:
        raise UserError(tr("it is outside the track's folder. Put it inside, and give its path from there."))
    if any(part != portable_stem(part) or part.endswith(".") for part in name.split("/")):
        raise UserError(tr("its name is hidden, or is one that Windows refuses. Rename it."))
    return name


def found_name(source: Source, written: str) -> str:
    match source.matches(plain_name(written)):
        case [name]:
            return name
        case []:
            raise UserError(tr("it is not in the track's folder. Put it there, or correct its name."))
    raise UserError(tr("several files have this name, in different letter case. Rename all but one."))


def read_file(source: Source, written: str, limit: int) -> File:
    name = found_name(source, written)
    data = source.head(name, limit + 1)
    if len(data) > limit:
        raise UserError(tr("it is over the limit of {size} MB. Make it smaller.", size=limit // MB))
    return File(name, data)


@dataclass(frozen=True)
class Folder:
    path: Path

    def matches(self, name: str) -> list[str]:
        found = [self.path]
        for part in map(folded, name.split("/")):
            found = [folder / entry for folder in found for entry in _entries(folder) if folded(entry) == part]
        files = [path for path in found if os.path.isfile(path)]  # noqa: PTH113  # Path's raises if it may not look
        if not all(path.resolve().is_relative_to(self.path.resolve()) for path in files):
            raise UserError(tr("it is a link to somewhere outside the track's folder. Put the file itself there."))
        return [path.relative_to(self.path).as_posix() for path in files]

    def head(self, name: str, count: int) -> bytes:
        try:
            with (self.path / name).open("rb") as file:
                return file.read(min(count, os.fstat(file.fileno()).st_size))
        except OSError as error:
            raise UserError(tr("it can't be read: {reason}.", reason=error.strerror)) from error


def _entries(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []
