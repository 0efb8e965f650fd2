"""The replay file: a signature, a version, a SHA-256 digest, and zlib-compressed MessagePack. See docs/replays.md."""

import hashlib
import struct
import zlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta

from game.errors import UserError
from game.modes.setup import MAX_PLAYERS, MAX_RIDERS
from game.output import write_whole

FORMAT_VERSION = 1
SUFFIX = ".elfreplay"
MAX_FILE_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 80_000_000
MAX_TICKS = 60 * 60 * 60
_SIGNATURE = b"elF-Zero replay\n"
_HEAD = struct.Struct("<16sHI32s")  # signature, version, length of the body, its digest

Name = Annotated[str, Meta(max_length=255)]
Tick = Annotated[int, Meta(ge=-1000, le=MAX_TICKS)]
Axis = Annotated[int, Meta(ge=-100, le=100)]
Place = Annotated[float, Meta(ge=-1e5, le=1e5)]
Time = Annotated[float, Meta(ge=0, le=1e6)]
Vehicle = Literal["sled", "bike"]
Held = tuple[Axis, Axis, bool, bool, bool, Annotated[int, Meta(ge=0, le=5)], bool, Literal[-1, 0, 1]]
SavedItem = tuple[Literal["bauble", "ice"], int, Place, Place, Place, bool]
SavedEvent = tuple[Tick, int, Name, dict[Name, Name | bool | int | float]]


class SavedSetup(msgspec.Struct, frozen=True):
    mode: Name
    riders: int | None
    rivals: tuple[Name, ...]
    laps: int | None
    seed: int
    difficulty: Name
    vehicle: Name
    catch_up: bool
    player: Name
    items: bool
    guests: tuple[Name, ...]
    rival_vehicle: Name | None
    rival_paths: Name | None


class SavedRider(msgspec.Struct, frozen=True):
    name: Name
    driver: Name
    look: Literal["player", "mad", "angry", "shy"]
    is_player: bool
    vehicle: Vehicle
    time: Time | None
    place: int


class Replay(msgspec.Struct, frozen=True):
    track_name: Name
    track: dict[str, Any]  # the whole track, in the track file's own format
    ride_hash: Name
    tuning: dict[str, Any]
    setup: SavedSetup
    laps: Annotated[int, Meta(ge=1, le=99)]
    riders: Annotated[list[SavedRider], Meta(min_length=1, max_length=MAX_RIDERS)]
    ticks: Annotated[int, Meta(ge=1, le=MAX_TICKS)]  # steps, the countdown included
    checksum: Name
    controls: Annotated[list[list[tuple[Tick, Held]]], Meta(max_length=MAX_PLAYERS)]  # each person's changes, by step
    channels: Annotated[list[Name], Meta(min_length=1, max_length=100)]
    poses: bytes
    items: dict[int, list[SavedItem]]  # by frame
    events: list[SavedEvent]


def encode_replay(replay: Replay) -> bytes:
    body = zlib.compress(msgspec.msgpack.encode(replay))
    return _HEAD.pack(_SIGNATURE, FORMAT_VERSION, len(body), hashlib.sha256(body).digest()) + body


def save_replay(replay: Replay, path: Path) -> None:
    try:
        write_whole(path, encode_replay(replay))
    except OSError as error:
        raise UserError(f"{path}: the replay can't be saved: {error.strerror}.") from error


def load_replay(path: Path) -> Replay:
    try:
        with path.open("rb") as file:
            return _decode(file.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        raise UserError(f"{path}: can't be read: {error.strerror}.") from error
    except UserError as error:
        raise UserError(f"{path}: {error}") from None


def _decode(data: bytes) -> Replay:
    if len(data) > MAX_FILE_BYTES:
        raise UserError(f"the file is over the limit of {MAX_FILE_BYTES // 1_000_000} MB.")
    if not data or not _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        raise UserError("this is not an elF-Zero replay.")
    if len(data) < _HEAD.size:
        raise UserError("the replay is cut off.")
    _, version, length, digest = _HEAD.unpack_from(data)
    body = data[_HEAD.size :]
    if version > FORMAT_VERSION:
        raise UserError(f"replay format {version} needs a newer elF-Zero; this one reads up to {FORMAT_VERSION}.")
    if len(body) < length:
        raise UserError(f"the replay is cut off: {len(body)} of its {length} bytes are there.")
    if len(body) > length or version < 1 or hashlib.sha256(body).digest() != digest:
        raise UserError("the replay has been changed or damaged since it was saved.")
    try:
        packed = zlib.decompressobj().decompress(body, MAX_UNPACKED_BYTES + 1)
        if len(packed) > MAX_UNPACKED_BYTES:
            raise UserError(f"the replay unpacks to over the limit of {MAX_UNPACKED_BYTES // 1_000_000} MB.")
        return msgspec.msgpack.decode(packed, type=Replay)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UserError(f"the replay is malformed: {error}.") from error
