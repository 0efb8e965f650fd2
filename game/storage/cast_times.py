"""The times that the cast rode on a track: shipped with the game, or ridden on this machine. See docs/times.md."""

import contextlib
import datetime
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from game.output import write_whole
from game.paths import CAREER, user_data_dir
from game.sim import RIDING_VERSION

VERSION: Literal[1] = 1
SHIPPED = CAREER / "times"
_MAX_BYTES = 100_000

Word = Annotated[str, Meta(max_length=16)]


class Recipe(Struct, frozen=True, omit_defaults=True):
    """All that it takes to ride a time again."""

    mode: Word
    riders: tuple[Word, ...]  # members of the cast; with none, the expert rides
    difficulty: Word
    seed: int
    vehicle: Word = "sled"  # the expert's
    catch_up: bool = False
    unhurried: bool = False  # a lone rider keeps turbo for the gaps
    paces: tuple[float, ...] = ()  # of a lone rider, stretch by stretch


class CastTime(Struct, frozen=True):
    name: Word
    vehicle: Word
    time_ms: Annotated[int, Meta(gt=0, lt=1_000_000_000)]
    recipe: Recipe

    @property
    def seconds(self) -> float:
        return self.time_ms / 1000


class CastTimes(Struct, frozen=True):
    version: Literal[1]
    track: str  # for whoever reads the file
    ride_hash: str
    riding: int
    basis: str  # covers what steers the cast and is not in the ride hash
    date: datetime.date
    ghosts: dict[str, CastTime] = {}  # by medal
    tables: dict[str, tuple[CastTime, ...]] = {}  # by mode, fastest first


def cache_dir() -> Path:
    return user_data_dir() / "cast-times" / f"v{VERSION}"


def times_file(folder: Path, ride_hash: str) -> Path:
    return folder / f"{ride_hash}-riding-{RIDING_VERSION}.json"


def folder_for(ride_hash: str) -> Path:
    return SHIPPED if times_file(SHIPPED, ride_hash).is_file() else cache_dir()


def cast_times(ride_hash: str) -> CastTimes | None:
    """Under today's riding. A file that can't be used counts as none, as it can be ridden again."""
    with contextlib.suppress(OSError, ValueError, msgspec.DecodeError, RecursionError):
        with times_file(folder_for(ride_hash), ride_hash).open("rb") as file:
            times = msgspec.json.decode(file.read(_MAX_BYTES), type=CastTimes)
        if (times.ride_hash, times.riding) == (ride_hash, RIDING_VERSION):
            return times
    return None


def save_times(folder: Path, times: CastTimes) -> None:
    write_whole(times_file(folder, times.ride_hash), msgspec.json.encode(times) + b"\n")
