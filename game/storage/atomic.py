"""Replaces a file all at once."""

import contextlib
import glob
import os
from pathlib import Path


def remove_drafts(path: Path) -> None:
    """Tidies up after a save that was killed. Only safe under a lock that every writer of `path` takes."""
    path = path.resolve()
    for draft in path.parent.glob(f".{glob.escape(path.name)}.*.draft"):
        draft.unlink(missing_ok=True)


def write_atomically(path: Path, data: bytes) -> None:
    """After a crash or an OSError, the file holds all of the old data or all of the new."""
    path = path.resolve()  # write through a link, rather than replace it
    draft = path.with_name(f".{path.name}.{os.getpid()}.draft")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
