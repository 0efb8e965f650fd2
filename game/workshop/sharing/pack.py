"""A shared track's file: a zip of the track, what it names, and a note of the format. docs/sharing.md describes it."""

import contextlib
import io
import posixpath
import zipfile
import zlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path, PureWindowsPath

import msgspec

from game.datafile.encoding import read_bytes
from game.text import tr
from game.track.assets.limits import MB
from game.track.stems import folded

VERSION = 1
NOTE = "elftrack.json"
MAX_BYTES = 70 * MB  # packed or unpacked. A track at every limit of its own is under it
MAX_ENTRIES = 1000
_ENTRY_MARK = b"PK\x01\x02"
_NOTE_BYTES = 10_000


class Note(msgspec.Struct):
    version: int
    track: str = ""  # its file, beside the note


class BadPackError(Exception):
    """Not a `UserError`, which would count as one asset's fault and let the rest be installed."""


def packed(track: str, files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in {NOTE: msgspec.json.encode(Note(VERSION, track)), **files}.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


class Pack:
    """A `Source`, whose names start from the folder that the track is in. Nothing is unpacked until it is named."""

    def __init__(self, path: Path) -> None:
        data = read_bytes(path, MAX_BYTES)
        if data.count(_ENTRY_MARK) > MAX_ENTRIES:  # before zipfile spends its time on listing them
            raise BadPackError(tr("it holds over {count:,} files.", count=MAX_ENTRIES))
        with _as_damage():
            self._archive = zipfile.ZipFile(io.BytesIO(data))
        entries = self._archive.infolist()
        if sum(entry.file_size for entry in entries) > MAX_BYTES:
            raise BadPackError(tr("unpacked, it would be over the limit of {size} MB.", size=MAX_BYTES // MB))
        named = ((_name(entry), entry) for entry in entries)
        self._entries = {name: entry for name, entry in named if name}
        folder, self.track = posixpath.split(self._the_track())
        inside = folder + "/" * bool(folder)
        self._entries = {name[len(inside) :]: entry for name, entry in self._entries.items() if name.startswith(inside)}
        self._spellings: dict[str, list[str]] = defaultdict(list)
        for name in self._entries:
            self._spellings[folded(name)].append(name)

    def matches(self, name: str) -> list[str]:
        return self._spellings.get(folded(name), [])

    def head(self, name: str, count: int) -> bytes:
        entry = self._entries[name]
        # Only these two can be stopped part of the way through, whatever size the entry claims.
        if entry.flag_bits & 1 or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise BadPackError(tr("it has a password, or an unusual compression. Ask for a plain zip."))
        with _as_damage(), self._archive.open(entry) as file:
            return file.read(min(count, entry.file_size + 1))

    def _the_track(self) -> str:
        tracks = [name for name in self._entries if name.lower().endswith(".toml")]
        if notes := [name for name in self._entries if posixpath.basename(name).lower() == NOTE]:
            with _as_damage():
                note = msgspec.json.decode(self.head(notes[0], _NOTE_BYTES).decode("utf-8-sig"), type=Note)
            if note.version > VERSION:
                raise BadPackError(tr("it needs a newer elF-Zero."))
            wanted = folded(posixpath.join(posixpath.dirname(notes[0]), note.track))
            tracks = [name for name in tracks if folded(name) == wanted] or tracks
        if not tracks:
            raise BadPackError(tr("there is no track in it: no file ends in .toml."))
        if len(tracks) > 1:
            raise BadPackError(tr("it holds several .toml files. Unzip it, and install each track by itself."))
        return tracks[0]


def _name(entry: zipfile.ZipInfo) -> str:
    """Nothing for a folder, or for what a system adds unseen."""
    name = entry.filename.replace("\\", "/")
    if not entry.flag_bits & 0x800:  # macOS writes UTF-8 without saying so
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    parts = [part for part in name.split("/") if part not in ("", ".")]
    if ".." in parts or PureWindowsPath(name).anchor:
        raise BadPackError(tr("the name {name} in it leads out of the track's folder.", name=repr(name[:80])))
    hidden = any(part.startswith(".") or part == "__MACOSX" for part in parts)
    return "" if hidden or name.endswith("/") else "/".join(parts)


@contextlib.contextmanager
def _as_damage() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError, RuntimeError) as error:
        raise BadPackError(tr("it is damaged, cut short, or not a shared track. Ask for it again.")) from error
