"""The replay file: a signature, a version, a SHA-256 digest, and zlib-compressed MessagePack. See docs/replays.md."""

import hashlib
import json
import struct
import zlib
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import Meta

from game.errors import UserError, about
from game.modes.setup import MAX_PLAYERS, MAX_RIDERS
from game.output import Kind, write_whole
from game.replay import poses
from game.sim.item_kinds import ItemKind
from game.sim.rider import Outfit
from game.text import tr
from game.track.schema import TrackSpec

FORMAT_VERSION = 2
SUFFIX = ".elfreplay"
MAX_FILE_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_TICKS = 60 * 60 * 60
MAX_POSES = 375_000  # riders times frames
MAX_EVENTS = 200_000
MAX_ITEM_POSES = 600_000
REPLAY = Kind("a replay that this release can read", rb"\AelF-Zero replay\n[\x01-%c]\x00" % FORMAT_VERSION)
# A byte of MessagePack can become a hundred of memory, so each part is measured before it is decoded.
_PART_BYTES = {"track": 2_000_000, "tuning": 200_000, "events": 10_000_000, "setup": 100_000}
_VERSION_1_TUNING = "683f9e4cea601084"  # the digest of the tuning that was shipped with version 1
_SIGNATURE = b"elF-Zero replay\n"
_HEAD = struct.Struct("<16sHI32s")  # signature, version, length of the body, its digest

Name = Annotated[str, Meta(max_length=255)]
Tick = Annotated[int, Meta(ge=-1000, le=MAX_TICKS)]
Axis = Annotated[int, Meta(ge=-100, le=100)]
Place = Annotated[float, Meta(ge=-1e5, le=1e5)]
Time = Annotated[float, Meta(ge=0, le=1e6)]
Vehicle = Literal["sled", "bike", "hover", "sleigh"]
SavedItem = tuple[ItemKind, int, Place, Place, Place, bool]
SavedEvent = tuple[Tick, int, Name, Annotated[dict[Name, Name | bool | int | float], Meta(max_length=12)]]
_Parts = Annotated[dict[str, msgspec.Raw], Meta(max_length=100)]
_ItemFrames = Annotated[dict[int, msgspec.Raw], Meta(max_length=MAX_TICKS // poses.FRAME_TICKS + 1)]
_ItemFrame = Annotated[list[SavedItem], Meta(max_length=2000)]


class Held(NamedTuple):
    """The controls that a person has."""

    steer: Axis
    lean: Axis
    throttle: bool
    turbo: bool
    brake: bool
    trick: Annotated[int, Meta(ge=0, le=5)]
    rescue: bool
    item: Literal[-1, 0, 1]
    retire: bool = False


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
    without: tuple[Name, ...] = ()
    pecking_order: tuple[Name, ...] = ()
    online: bool = False


class SavedRider(msgspec.Struct, frozen=True):
    name: Name
    driver: Name
    look: Literal["player", "mad", "angry", "shy"]
    is_player: bool
    vehicle: Vehicle
    time: Time | None
    place: int
    outfit: Outfit = Outfit()


class Summary(msgspec.Struct, frozen=True, kw_only=True):
    """The small parts, which are all that a list of replays needs."""

    track_name: Name
    track: TrackSpec
    riding: Annotated[int, Meta(ge=1)]  # the version of the riding rules
    tuned: bool  # whether the tuning was other than the shipped one
    setup: SavedSetup
    laps: Annotated[int, Meta(ge=1, le=99)]
    riders: Annotated[list[SavedRider], Meta(min_length=1, max_length=MAX_RIDERS)]
    ticks: Annotated[int, Meta(ge=1, le=MAX_TICKS)]  # steps, the countdown included
    saved_by: Annotated[int, Meta(ge=0, lt=MAX_RIDERS)] | None = None  # the rider, in an online race

    @property
    def player(self) -> int:
        """Whom to follow: the first player or, with none, the first rider. Online, the saver or the best person."""
        players = [number for number, rider in enumerate(self.riders) if rider.is_player] or [0]
        if not self.setup.online:
            return players[0]
        if self.saved_by is not None and self.saved_by in players:
            return self.saved_by
        return min(players, key=lambda number: self.riders[number].place)

    @property
    def time(self) -> float | None:
        return self.riders[self.player].time


class Replay(Summary, frozen=True, kw_only=True):
    tuning: dict[str, Any]
    checksum: Name
    # Offline, each person's changes, by step. Online they are packed in `held`: see held.py.
    controls: Annotated[
        list[Annotated[list[tuple[Tick, Held]], Meta(max_length=MAX_TICKS)]], Meta(max_length=MAX_PLAYERS)
    ]
    channels: Annotated[list[Name], Meta(min_length=1, max_length=100)]
    poses: bytes
    items: dict[int, list[SavedItem]]  # by frame
    events: Annotated[list[SavedEvent], Meta(max_length=MAX_EVENTS)]
    held: bytes = b""


Loaded = TypeVar("Loaded", Summary, Replay)


def encode_replay(replay: Replay) -> bytes:
    """Refuses one that could not be opened again."""
    for name, most in _PART_BYTES.items():
        _refuse_over(name, len(msgspec.msgpack.encode(getattr(replay, name))), most)
    packed = msgspec.msgpack.encode(replay)
    body = zlib.compress(packed)
    if len(packed) > MAX_UNPACKED_BYTES or _HEAD.size + len(body) > MAX_FILE_BYTES:
        raise UserError(tr("This race is too long to be saved as a replay."))
    return _HEAD.pack(_SIGNATURE, FORMAT_VERSION, len(body), hashlib.sha256(body).digest()) + body


def save_replay(replay: Replay, path: Path) -> None:
    try:
        write_whole(path, encode_replay(replay))
    except OSError as error:
        raise UserError(about(path, tr("the replay can't be saved: {reason}.", reason=error.strerror))) from error


def load_replay(path: Path) -> Replay:
    return _load(path, Replay)


def load_summary(path: Path) -> Summary:
    return _load(path, Summary)


def decode_replay(data: bytes) -> Replay:
    """From a file's bytes, whoever sent them."""
    return _decode(data, Replay)


def _decode(data: bytes, kind: type[Loaded]) -> Loaded:
    try:
        return _decoded(*_parts(data), kind)
    except (zlib.error, msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise UserError(tr("the replay is malformed: {reason}.", reason=str(error)[:200])) from error


def _load(path: Path, kind: type[Loaded]) -> Loaded:
    try:
        with path.open("rb") as file:
            return _decode(file.read(MAX_FILE_BYTES + 1), kind)
    except OSError as error:
        raise UserError(about(path, tr("can't be read: {reason}.", reason=error.strerror))) from error
    except UserError as error:
        raise UserError(about(path, str(error))) from None


def _parts(data: bytes) -> tuple[int, dict[str, msgspec.Raw]]:
    if len(data) > MAX_FILE_BYTES:
        raise UserError(tr("the file is over the limit of {size} MB.", size=MAX_FILE_BYTES // 1_000_000))
    if not data or not _SIGNATURE.startswith(data[: len(_SIGNATURE)]):
        raise UserError(tr("this is not an elF-Zero replay."))
    if len(data) < _HEAD.size:
        raise UserError(tr("the replay is cut off."))
    _, version, length, digest = _HEAD.unpack_from(data)
    body = data[_HEAD.size :]
    if version > FORMAT_VERSION:
        raise UserError(
            tr(
                "replay format {version} needs a newer elF-Zero; this one reads up to {newest}.",
                version=version,
                newest=FORMAT_VERSION,
            )
        )
    if len(body) < length:
        raise UserError(
            tr("the replay is cut off: {found} of its {size} bytes are there.", found=len(body), size=length)
        )
    if len(body) > length or version < 1 or hashlib.sha256(body).digest() != digest:
        raise UserError(tr("the replay has been changed or damaged since it was saved."))
    packed = zlib.decompressobj().decompress(body, MAX_UNPACKED_BYTES + 1)
    if len(packed) > MAX_UNPACKED_BYTES:
        raise UserError(tr("the replay unpacks to over the limit of {size} MB.", size=MAX_UNPACKED_BYTES // 1_000_000))
    parts: dict[str, msgspec.Raw] = msgspec.msgpack.decode(packed, type=_Parts)
    for name, most in _PART_BYTES.items():
        _refuse_over(name, len(parts.get(name, b"")), most)
    return version, parts


def _refuse_over(part: str, size: int, most: int) -> None:
    if size > most:
        raise UserError(
            tr(
                "the part of the replay that holds its {key} is over the limit of {size:,} KB.",
                key=part,
                size=most // 1000,
            )
        )


def _decoded(version: int, parts: dict[str, msgspec.Raw], kind: type[Loaded]) -> Loaded:
    values = _added_in_version_2(parts) if version == 1 else {}
    for field in msgspec.structs.fields(kind):
        if field.name in values or not (field.required or field.name in parts):
            continue
        if field.name not in parts:
            raise UserError(tr("the replay is malformed: it has no {key}.", key=field.name))
        part = parts[field.name]
        values[field.name] = _items(part) if field.name == "items" else msgspec.msgpack.decode(part, type=field.type)
    if len(values["riders"]) * (values["ticks"] // poses.FRAME_TICKS + 1) > MAX_POSES:
        raise UserError(tr("the replay is over the limit on its length for so many riders."))
    return kind(**values)


def _items(part: msgspec.Raw) -> dict[int, list[SavedItem]]:
    frames, count = {}, 0
    for frame, items in msgspec.msgpack.decode(part, type=_ItemFrames).items():
        frames[frame] = msgspec.msgpack.decode(items, type=_ItemFrame)
        count += len(frames[frame])
        if count > MAX_ITEM_POSES:
            raise UserError(tr("the replay is over the limit of {most:,} places of items.", most=MAX_ITEM_POSES))
    return frames


def _added_in_version_2(parts: dict[str, msgspec.Raw]) -> dict[str, Any]:
    try:
        tuning = json.dumps(msgspec.msgpack.decode(parts["tuning"]), sort_keys=True)
    except (KeyError, TypeError, ValueError):
        raise UserError(tr("the replay is malformed: its tuning makes no sense.")) from None
    return {"riding": 1, "tuned": hashlib.sha256(tuning.encode()).hexdigest()[:16] != _VERSION_1_TUNING}
