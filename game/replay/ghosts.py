"""The ghosts on offer in a time trial: the player's own best on each track and vehicle, and friends'."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from game.errors import UserError, about
from game.mode_kinds import MODES
from game.modes import RaceSetup
from game.modes.setup import BOT, PERSON
from game.replay.folders import (
    best_ghosts_dir,
    friends_dir,
    is_named_by_the_game,
    make_folder,
    recordings_in,
    save_in_folder,
    unused_path,
)
from game.replay.format import Replay, Summary, load_replay, load_summary
from game.replay.playback import Playback
from game.replay.recording import RecordedSession
from game.sim import RIDING_VERSION
from game.text import tr, tr_count
from game.track.ride import ride_hash


class Ghost(NamedTuple):
    """What a list needs to know of a recording. The recording itself is loaded when it is raced."""

    path: Path
    track_name: str
    ride_hash: str
    laps: int
    vehicle: str
    time: float | None  # None unless it is a finished time trial
    mark: str | None

    def misfit(self, setup: RaceSetup) -> str | None:
        if self.ride_hash != setup.track.ride_hash:
            return tr("That ghost rode another track, or another version of {track}.", track=setup.track.title)
        if self.time is None:
            return tr("A ghost must be the replay of a finished time trial.")
        if self.laps != setup.lap_count:
            return tr_count(
                "That ghost rode {count} lap, and this trial is {laps}.",
                "That ghost rode {count} laps, and this trial is {laps}.",
                self.laps,
                laps=setup.lap_count,
            )
        return None


def ghost_mark(replay: Summary) -> str | None:
    """Why its time can't be set against one ridden today, in a word or two."""
    if replay.riding != RIDING_VERSION:
        return tr("earlier riding") if replay.riding < RIDING_VERSION else tr("newer riding")
    if replay.tuned:
        return tr("changed tuning")
    if replay.setup.player == BOT:
        return tr("bot")
    return None if replay.setup.player == PERSON else tr("autopilot")


def ghost_for(replay: Replay, setup: RaceSetup) -> Playback:
    """A finished time trial to ride against. It is in a world of its own, so it can't touch the race."""
    if misfit := _ghost(Path(), replay).misfit(setup):
        raise UserError(misfit)
    return Playback(replay, setup.track)


class Ghosts:
    """Trouble is never raised: it goes to `tell`, and the trial is ridden without that ghost."""

    def __init__(self, tell: Callable[[str], None]) -> None:
        self._tell = tell
        self._unsaved: dict[tuple[object, ...], tuple[RaceSetup, Replay]] = {}
        self._known: dict[Path, tuple[tuple[int, int], Ghost]] = {}
        self._told: set[str] = set()

    def best(self, setup: RaceSetup) -> Playback | None:
        """The player's best on this vehicle or, until there is one, on any."""
        if _key(setup) in self._unsaved:
            return ghost_for(self._unsaved[_key(setup)][1], setup)
        return next(filter(None, (self.load(ghost.path, setup) for ghost in self._ranked(setup))), None)

    def best_time(self, setup: RaceSetup, *, or_any_vehicle: bool = False) -> float | None:
        if _key(setup) in self._unsaved:
            return self._unsaved[_key(setup)][1].time
        return next(
            (ghost.time for ghost in self._ranked(setup) if or_any_vehicle or ghost.vehicle == setup.vehicle), None
        )

    def earlier(self, setup: RaceSetup) -> list[Ghost]:
        """The player's best on this track under other riding rules."""
        return [ghost for ghost in self._own(setup) if ghost.mark]

    def on_earlier_track(self, setup: RaceSetup) -> bool:
        """Whether the player has a ghost from before this track was changed. It can be watched, but not raced."""
        ghosts = filter(None, map(self._look_at, recordings_in(_folder(setup))))
        return any(
            ghost.track_name == setup.track.name and ghost.ride_hash != setup.track.ride_hash for ghost in ghosts
        )

    def friends(self, setup: RaceSetup) -> Iterator[Ghost | None]:
        """A file at a time, so that a full folder holds nothing up. One that is no ghost for this trial gives None."""
        try:
            make_folder(friends_dir())  # so that there is somewhere to drop them
        except UserError as error:
            self._tell_once(str(error))
        for path in recordings_in(friends_dir()):
            ghost = self._look_at(path)
            misfit = ghost and ghost.misfit(setup)
            if ghost and misfit and (ghost.ride_hash == setup.track.ride_hash or ghost.track_name == setup.track.name):
                self._tell_once(about(path, misfit))
            yield None if misfit else ghost

    def load(self, path: Path, setup: RaceSetup) -> Playback | None:
        try:
            return ghost_for(load_replay(path), setup)
        except UserError as error:
            self._tell_once(about(path, str(error).removeprefix(about(path, ""))))
            return None

    def offer(self, session: RecordedSession) -> bool:
        """Keeps a finished trial that counts and beats the best ghost. Returns whether it did."""
        setup, time = session.setup, session.player.finish_time if session.player else None
        if time is None or not setup.traits.has_ghost or setup.why_no_record or session.too_long:
            return False
        if (best := self.best_time(setup)) is not None and best <= time:
            return False
        self._unsaved[_key(setup)] = (setup, session.replay())
        self.save()
        return True

    def save(self) -> None:
        """Every best ghost that is not on disk yet."""
        for key, (setup, replay) in list(self._unsaved.items()):
            try:
                self._save(setup, replay)
                del self._unsaved[key]
            except UserError as error:
                self._tell(tr("{trouble} What was saved before is unchanged.", trouble=error))

    def _save(self, setup: RaceSetup, replay: Replay) -> None:
        """It replaces only a slower ghost that could be read, and never one that the player has named.

        Another copy of the game may have just saved a faster one.
        """
        stem = f"{setup.track.ride_hash}-riding-{RIDING_VERSION}-{setup.vehicle}"
        others = [ghost for ghost in self._ranked(setup) if ghost.vehicle == setup.vehicle]
        if not others or (replay.time or 0) < (others[0].time or 0):
            slower = next((ghost.path for ghost in others if is_named_by_the_game(ghost.path)), None)
            save_in_folder(replay, slower or unused_path(_folder(setup), stem))

    def _ranked(self, setup: RaceSetup) -> list[Ghost]:
        """Those whose time counts, with this vehicle's first."""
        fair = (ghost for ghost in self._own(setup) if not ghost.mark)
        return sorted(fair, key=lambda ghost: ghost.vehicle != setup.vehicle)

    def _own(self, setup: RaceSetup) -> list[Ghost]:
        """Fastest first. Only a file whose name gives another track's hash is left unread."""
        likely = [
            path
            for path in recordings_in(_folder(setup))
            if path.name.startswith(setup.track.ride_hash)
            or "-riding-" not in path.name
            or not is_named_by_the_game(path)
        ]
        fitting = [ghost for ghost in map(self._look_at, likely) if ghost and not ghost.misfit(setup)]
        return sorted(fitting, key=lambda ghost: ghost.time or 0)

    def _look_at(self, path: Path) -> Ghost | None:
        try:
            status = path.stat()
            stamp = (status.st_mtime_ns, status.st_size)
            if path not in self._known or self._known[path][0] != stamp:
                self._known[path] = (stamp, _ghost(path, load_summary(path)))
            return self._known[path][1]
        except UserError as error:
            self._tell_once(str(error))
        except OSError as error:
            self._tell_once(about(path, tr("can't be read: {reason}.", reason=error.strerror)))
        return None

    def _tell_once(self, message: str) -> None:
        """The menus look at the same files again and again."""
        if message not in self._told:
            self._told.add(message)
            self._tell(message)


def _folder(setup: RaceSetup) -> Path:
    return best_ghosts_dir(setup.profile(0).id)


def _key(setup: RaceSetup) -> tuple[object, ...]:
    return _folder(setup), setup.track.ride_hash, setup.vehicle


def _ghost(path: Path, replay: Summary) -> Ghost:
    mode = MODES.get(replay.setup.mode)
    time = replay.time if mode and mode.has_ghost and not replay.setup.online else None
    vehicle = replay.riders[replay.player].vehicle
    return Ghost(path, replay.track_name, ride_hash(replay.track), replay.laps, vehicle, time, ghost_mark(replay))
