"""Unsaved work, kept on disk so that a crash loses only the last moments of it."""

import contextlib
import json
import uuid
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock, Timeout

from game import paths
from game.datafile.encoding import read_bytes
from game.errors import UserError
from game.output import write_whole
from game.text import tr, tr_count
from game.track.files import parse_spec
from game.track.schema import FORMAT_VERSION, TrackSpec, with_version

_MAX_BYTES = 100_000_000  # a track twice over, with every count at its limit


class Unsaved(msgspec.Struct, frozen=True):
    version: Literal[1]
    source: str | None  # the file that was opened, which for a copy is the shipped track
    path: str | None  # where it is saved, if it ever has been
    saved_text: str
    saved: TrackSpec
    spec: TrackSpec


class RecoveryFile:
    """An editor holds a lock on its own file, which the system lets go of however the editor ends."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or recovery_dir() / f"{uuid.uuid4().hex}.json"
        self._lock = FileLock(self.path.with_suffix(".lock"), blocking=False)

    def write(self, unsaved: Unsaved) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self.claim()
        # Unlike msgspec, json takes a file name that isn't UTF-8.
        write_whole(self.path, json.dumps(msgspec.to_builtins(unsaved), separators=(",", ":")).encode())

    def claim(self) -> None:
        if not self._lock.is_locked:
            self._lock.acquire()

    def release(self) -> None:
        self._lock.release()

    def delete(self) -> None:
        if self._lock.is_locked:
            with contextlib.suppress(OSError):
                self.path.unlink(missing_ok=True)
                self.release()
                self.path.with_suffix(".lock").unlink(missing_ok=True)


def recovery_dir() -> Path:
    return paths.user_data_dir() / "unsaved"


def claim_abandoned(source: Path | None) -> tuple[RecoveryFile, Unsaved] | None:
    """The latest work that no running editor holds: on this file, or with None on any."""
    for path, unsaved in _read_all():
        if isinstance(unsaved, Unsaved) and (source is None or str(source) in (unsaved.source, unsaved.path)):
            with contextlib.suppress(Timeout, OSError):
                (file := RecoveryFile(path)).claim()
                return file, unsaved
    return None


def unreadable_notice() -> str | None:
    """Such files are left where they are, for a newer release or a text editor."""
    faults = [(path, fault) for path, fault in _read_all() if isinstance(fault, str)]
    if not faults:
        return None
    (path, fault), others = faults[0], len(faults) - 1
    kept = tr("It is kept in {path}", path=path)
    if others:
        kept = tr_count(
            "It is kept in {path}. So are {count} more there.",
            "It is kept in {path}. So are {count} more there.",
            others,
            path=path,
        )
    return f"{fault} {kept}"


def _read_all() -> list[tuple[Path, Unsaved | str]]:
    """The latest first, each as its work or as the reason why it can't be read."""
    found = []
    for path in recovery_dir().glob("[!.]*.json"):
        with contextlib.suppress(OSError):  # its editor has just saved, and removed it
            found.append((path.stat().st_mtime_ns, path))
    return [(path, _read(path)) for _, path in sorted(found, reverse=True)]


def _read(path: Path) -> Unsaved | str:
    try:
        data = json.loads(read_bytes(path, _MAX_BYTES))
        if _is_past(data, 1) or (isinstance(data, dict) and _is_past(data.get("spec"), FORMAT_VERSION)):
            return tr("Some unsaved work can't be recovered, as it is from a newer elF-Zero.")
        unsaved = msgspec.convert(data, Unsaved)
    except UserError:
        return tr("Some unsaved work can't be recovered, as its file can't be read.")
    except (ValueError, RecursionError, msgspec.ValidationError):
        return tr("Some unsaved work can't be recovered, as its file is damaged.")
    with contextlib.suppress(UserError):
        if parse_spec(unsaved.saved_text, path) == with_version(unsaved.saved):
            return unsaved
    return msgspec.structs.replace(unsaved, saved_text="")  # edits can't be made in a text that says something else


def _is_past(table: object, version: int) -> bool:
    return isinstance(table, dict) and isinstance(table.get("version"), int) and table["version"] > version
