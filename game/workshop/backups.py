"""Replacing a file without losing the versions before it."""

import itertools
from collections.abc import Callable
from pathlib import Path

from game.output import rename, write_whole


def previous_version(path: Path) -> Path:
    return path.with_name(f"{path.name}.bak")


def replace_file(path: Path, data: bytes, spare: Callable[[bytes], bool] = lambda _: False) -> None:
    """What was there becomes NAME.bak. The backup before it gets a number, unless it is `spare`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    previous = path.read_bytes() if path.is_file() else b""
    if previous == data:
        return
    if previous:
        backup = previous_version(path)
        if backup.is_file() and (older := backup.read_bytes()) != previous and not spare(older):
            numbered = (path.with_name(f"{path.name}.{number}.bak") for number in itertools.count(1))
            rename(backup, next(name for name in numbered if not name.exists()))
        write_whole(backup, previous)
    write_whole(path, data)
