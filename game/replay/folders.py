"""The player's folders of recordings: saved replays, friends' ghosts, and their own best ghosts."""

import contextlib
import datetime
import os
import re
from pathlib import Path

from msgspec.structs import replace

from game.errors import UserError
from game.mode_kinds import MODES
from game.paths import user_data_dir
from game.replay.format import SUFFIX, Replay, decode_replay, save_replay
from game.storage.players import FIRST, player_dir
from game.text import tr
from game.track.stems import numbered

# Of a best ghost, and of a saved replay. Version 1 named a ghost by a hash alone.
_GAMES_OWN_NAME = re.compile(r"([0-9a-f]{16}(-riding-\d+(-[a-z]+)?)?|[\w-]+-[a-z]+-\d+-\d\d-\d\d-\d{4})(-\d+)*")


def replays_dir() -> Path:
    return user_data_dir() / "replays"


def friends_dir() -> Path:
    return user_data_dir() / "ghosts"


def best_ghosts_dir(player: str | None = FIRST) -> Path:
    return player_dir(player or FIRST) / "best-ghosts"


def is_named_by_the_game(path: Path) -> bool:
    return _GAMES_OWN_NAME.fullmatch(path.stem) is not None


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
    track = re.sub(r"[^\w-]+", "-", replay.track_name)[:40] + "-online" * replay.setup.online
    mode = replay.setup.mode if replay.setup.mode in MODES else "race"
    path = unused_path(replays_dir(), f"{track}-{mode}-{now:%Y-%m-%d-%H%M}")
    save_in_folder(replay, path)
    return path


def keep_received(data: bytes, rider: int | None, now: datetime.datetime) -> Path:
    """An online race, as the server sent it. `rider` was the saver's, unless they only watched."""
    replay = decode_replay(data)
    if not replay.setup.online:
        raise UserError(tr("The server sent the replay of some other race."))
    return keep_replay(replace(replay, saved_by=rider), now)


def unused_path(folder: Path, stem: str) -> Path:
    return next(path for name in numbered(stem) if not os.path.lexists(path := folder / f"{name}{SUFFIX}"))


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(tr("{folder} can't be made: {reason}.", folder=folder, reason=error.strerror)) from error


def save_in_folder(replay: Replay, path: Path) -> None:
    make_folder(path.parent)
    save_replay(replay, path)
