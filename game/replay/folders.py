"""The player's folders of recordings: saved replays, friends' ghosts, and their own best ghosts."""

import contextlib
import datetime
import itertools
import re
from pathlib import Path

from game.errors import UserError
from game.paths import user_data_dir
from game.replay.format import SUFFIX, Replay, save_replay
from game.text import tr


def replays_dir() -> Path:
    return user_data_dir() / "replays"


def friends_dir() -> Path:
    return user_data_dir() / "ghosts"


def best_ghosts_dir() -> Path:
    return user_data_dir() / "best-ghosts"


def recordings_in(folder: Path) -> list[Path]:
    """Newest first. The hidden files that some systems copy alongside are left out."""
    found = []
    for path in folder.glob("[!.]*"):
        with contextlib.suppress(OSError):  # it has just been removed
            if path.suffix.lower() == SUFFIX and path.is_file():
                found.append((-path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found)]


def keep_replay(replay: Replay, now: datetime.datetime) -> Path:
    """Saves it under a name that no other file has."""
    track = re.sub(r"[^\w-]+", "-", replay.track_name)[:40]
    path = unused_path(replays_dir(), f"{track}-{replay.setup.mode}-{now:%Y-%m-%d-%H%M}")
    save_in_folder(replay, path)
    return path


def unused_path(folder: Path, stem: str) -> Path:
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in stems if not (path := folder / f"{name}{SUFFIX}").exists())


def save_in_folder(replay: Replay, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(tr("{folder} can't be made: {reason}.", folder=path.parent, reason=error.strerror)) from error
    save_replay(replay, path)
