"""Unsaved work, kept on disk so that a crash loses only the last moments of it."""

import contextlib
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec
from filelock import FileLock, Timeout

from game import paths
from game.output import write_whole
from game.track.schema import TrackSpec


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
        write_whole(self.path, msgspec.json.encode(unsaved))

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
    for file, unsaved in _readable():
        if source is None or str(source) in (unsaved.source, unsaved.path):
            with contextlib.suppress(Timeout, OSError):
                file.claim()
                return file, unsaved
    return None


def _readable() -> Iterator[tuple[RecoveryFile, Unsaved]]:
    found = []
    for path in recovery_dir().glob("*.json"):
        with contextlib.suppress(OSError, msgspec.DecodeError):  # one that can't be read is left where it is
            found.append((path.stat().st_mtime_ns, path, msgspec.json.decode(path.read_bytes(), type=Unsaved)))
    for _, path, unsaved in sorted(found, key=lambda entry: entry[:2], reverse=True):
        yield RecoveryFile(path), unsaved
