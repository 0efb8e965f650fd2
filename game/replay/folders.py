"""The player's folders of recordings: saved replays, friends' ghosts, and their own best ghost on each track."""

import datetime
import itertools
import re
from collections.abc import Callable
from pathlib import Path

from game.errors import UserError
from game.modes import RaceSetup
from game.paths import user_data_dir
from game.replay.format import SUFFIX, Replay, load_replay, save_replay
from game.replay.playback import Playback, ghost_for
from game.replay.recording import RecordedSession


def replays_dir() -> Path:
    return user_data_dir() / "replays"


def friends_dir() -> Path:
    return user_data_dir() / "ghosts"


def recordings_in(folder: Path) -> list[Path]:
    """Newest first. The hidden files that some systems copy alongside are left out."""
    files = [path for path in folder.glob("[!.]*") if path.suffix.lower() == SUFFIX and path.is_file()]
    return sorted(files, key=lambda path: (-path.stat().st_mtime_ns, path.name))


def keep_replay(replay: Replay, now: datetime.datetime) -> Path:
    """Saves it under a name that no other file has."""
    track = re.sub(r"[^\w-]+", "-", replay.track_name)[:40]
    stem = f"{track}-{replay.setup.mode}-{now:%Y-%m-%d-%H%M}"
    path = _unused(replays_dir(), stem)
    _save(replay, path)
    return path


class Ghosts:
    """Trouble is never raised: it goes to `tell`, and the trial is ridden without that ghost."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._unsaved: dict[str, Replay] = {}
        self._told: set[str] = set()

    def best(self, setup: RaceSetup) -> Playback | None:
        if setup.track.ride_hash in self._unsaved:
            return ghost_for(self._unsaved[setup.track.ride_hash], setup)
        try:
            return _saved_best(setup)
        except UserError as error:
            self._tell_once(f"{error} It will be kept, under another name once you finish a trial here.")
            return None

    def friends(self, setup: RaceSetup) -> dict[Path, Replay]:
        """Those that rode this very track. The rest belong to other tracks, and are passed over."""
        try:
            friends_dir().mkdir(parents=True, exist_ok=True)  # so that there is somewhere to drop them
        except OSError as error:
            self._tell_once(f"{friends_dir()} can't be made: {error.strerror}.")
        found = {}
        for path in recordings_in(friends_dir()):
            try:
                replay = load_replay(path)
                if replay.ride_hash == setup.track.ride_hash or replay.track_name == setup.track.name:
                    found[path] = _as_ghost(path, replay, setup).replay
            except UserError as error:
                self._tell_once(str(error))
        return found

    def offer(self, session: RecordedSession) -> bool:
        """Keeps a finished trial that counts and beats the best ghost. Returns whether it did."""
        setup, time = session.setup, session.race.riders[0].finish_time
        if time is None or setup.mode != "trial" or not setup.counts_for_records or session.too_long:
            return False
        ride_hash, unreadable = setup.track.ride_hash, False
        try:
            saved = _saved_best(setup)
        except UserError:
            saved, unreadable = None, True
        earlier = [self._unsaved.get(ride_hash), saved.replay if saved else None]
        if any(ghost_time(replay) <= time for replay in earlier if replay is not None):
            return False
        self._unsaved[ride_hash] = session.replay()
        try:
            if unreadable:
                self._keep_aside(_best_path(setup))
            _save(self._unsaved[ride_hash], _best_path(setup))
            del self._unsaved[ride_hash]
        except UserError as error:
            self._tell(f"{error} What was saved before is unchanged.")
        return True

    def _tell_once(self, message: str) -> None:
        """The menus look at the same files again and again."""
        if message not in self._told:
            self._told.add(message)
            self._tell(message)

    def _keep_aside(self, path: Path) -> None:
        try:
            kept = _unused(path.parent, f"{path.stem}.kept")
            path.rename(kept)
        except OSError as error:
            raise UserError(f"{path} can't be set aside: {error.strerror}.") from error
        self._tell(f"The ghost that could not be read is kept as {kept}.")


def ghost_time(replay: Replay) -> float:
    time = replay.riders[0].time
    assert time is not None, "only a finished trial is a ghost"
    return time


def _best_path(setup: RaceSetup) -> Path:
    return user_data_dir() / "best-ghosts" / f"{setup.track.ride_hash}{SUFFIX}"


def _saved_best(setup: RaceSetup) -> Playback | None:
    path = _best_path(setup)
    try:
        return _as_ghost(path, load_replay(path), setup) if path.is_file() else None
    except OSError as error:
        raise UserError(f"{path}: can't be read: {error.strerror}.") from error


def _as_ghost(path: Path, replay: Replay, setup: RaceSetup) -> Playback:
    try:
        return ghost_for(replay, setup)
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _unused(folder: Path, stem: str) -> Path:
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    return next(path for name in stems if not (path := folder / f"{name}{SUFFIX}").exists())


def _save(replay: Replay, path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"{path.parent} can't be made: {error.strerror}.") from error
    save_replay(replay, path)
