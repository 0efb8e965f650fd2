"""Has the cast ride a track that has no shipped times, in another process."""

import contextlib
import ctypes
import multiprocessing
import os
import signal
from collections.abc import Callable
from multiprocessing.process import BaseProcess
from pathlib import Path

import msgspec

from game.career.cast.ladders import Ladders, is_complete
from game.career.medals import medal_times
from game.errors import UserError
from game.log import log
from game.storage.cast_times import SHIPPED, cache_dir, cast_times, folder_for
from game.text import tr
from game.track import Track
from game.track.schema import TrackSpec

TRACKS_KEPT = 100
LONGEST_RACE = 20_000.0  # metres
SPARE_CORES_FROM = 4  # with fewer, it rests during a race
_NAP_SECONDS = 0.2


def wants_riding(track: Track) -> bool:
    fits = all(medal_times(track)) and track.laps * track.length <= LONGEST_RACE
    unshipped = fits and folder_for(track.ride_hash) != SHIPPED
    return unshipped and not is_complete(cast_times(track.ride_hash), track.spec)


class CastRides:
    """One track at a time. Nothing waits for it: what has been ridden is simply there when next looked for."""

    def __init__(self, tell: Callable[[str], None], *, enabled: bool) -> None:
        self._tell, self._enabled = tell, enabled
        self._job: tuple[BaseProcess, Track, ctypes.c_bool, object] | None = None
        self._failed: set[str] = set()

    def want(self, track: Track) -> None:
        """It takes the place of the track in hand, which goes on from its last finished part if wanted again."""
        in_hand = self._job is not None and self._job[1].spec == track.spec
        if not self._enabled or in_hand or track.ride_hash in self._failed or not wants_riding(track):
            return
        self.stop()
        context = multiprocessing.get_context("spawn")  # a forked child would share the window's OpenGL context
        try:
            racing = context.RawValue(ctypes.c_bool)
            # Shared, as a large argument would hold up this frame until the child was there to read it.
            spec = context.RawArray(ctypes.c_char, msgspec.msgpack.encode(track.spec))
            process = context.Process(target=_work, args=(spec, track.name, racing), daemon=True)
            process.start()
        except OSError as error:
            log.info("cast: can't start: %s", error)
            self._failed.add(track.ride_hash)
        else:
            log.info("cast: riding %s", track.name)
            self._job = process, track, racing, spec

    def is_riding(self, track: Track) -> bool:
        return self._job is not None and self._job[1].spec == track.spec and wants_riding(track)

    def update(self, racing: bool) -> None:
        if self._job is None:
            return
        process, track, flag, _ = self._job
        flag.value = racing and (os.cpu_count() or 1) < SPARE_CORES_FROM
        if not racing and not process.is_alive():
            self.stop()
            times = cast_times(track.ride_hash)
            if not is_complete(times, track.spec):
                log.info("cast: gave up on %s", track.name)
                self._failed.add(track.ride_hash)
            elif times and any(times.tables.values()):
                self._tell(tr("The cast has set times to beat on {track}.", track=track.title))

    def stop(self) -> None:
        if self._job is not None:
            self._job[0].kill()  # it only ever writes whole files
            self._job[0].join()
        self._job = None


def _work(spec: "ctypes.Array[ctypes.c_char]", name: str, racing: ctypes.c_bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to act on
    if hasattr(os, "nice"):
        os.nice(5)
    game = multiprocessing.parent_process()
    assert game is not None

    def rest() -> None:
        while game.is_alive():
            if not racing.value:
                return
            game.join(_NAP_SECONDS)
        raise SystemExit

    rest()
    track = Track(msgspec.msgpack.decode(spec.raw, type=TrackSpec), name)
    with contextlib.suppress(OSError, UserError):  # a full disk costs only the cast's times
        tidy(cache_dir(), keep=TRACKS_KEPT - 1)
        Ladders(track, cache_dir(), rest).ride(cast_times(track.ride_hash))


def tidy(folder: Path, keep: int) -> None:
    """Leaves the files of the tracks that were ridden last."""
    newest = sorted(folder.glob("*"), key=lambda path: -path.stat().st_mtime_ns)
    kept = list(dict.fromkeys(map(_ride_of, newest)))[:keep]
    for path in newest:
        if _ride_of(path) not in kept:
            path.unlink(missing_ok=True)


def _ride_of(path: Path) -> str:
    """Drafts that a kill has left start with a dot."""
    return path.name.lstrip(".").partition(".")[0]
