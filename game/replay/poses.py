"""Riders as rows of whole numbers, fifteen times a second, and back again. `RiderView` says what the channels are."""

from collections.abc import Callable, Sequence
from operator import attrgetter
from typing import Any, get_args, get_type_hints

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError
from game.sim import RiderView
from game.sim.snapshot import Channel
from game.text import tr

FRAME_TICKS = 4
_LIMIT = 5e6


def _codec(kind: Any) -> tuple[Callable[[Any], float], Callable[[float], Any]]:
    """To a number, and back."""
    if kind is bool:
        return float, lambda number: number > 0
    if kind in (float, int):
        return float, kind
    if kind == float | None:
        return (lambda value: 0 if value is None else value + 1), (lambda number: number - 1 if number > 0 else None)
    options = get_args(kind)
    if type(None) in options:
        options = (None, *get_args(options[0]))
    return options.index, lambda number: options[round(number) % len(options)]


_FIELDS = {
    name: get_args(hint)
    for name, hint in get_type_hints(RiderView, include_extras=True).items()
    if isinstance(getattr(hint, "__metadata__", [None])[0], Channel)
}
CHANNELS = list(_FIELDS)
_ENCODERS, _DECODERS = zip(*(_codec(kind) for kind, _ in _FIELDS.values()), strict=True)
_STEPS, _BLENDS, _ANGLES, _PER_TICK = map(np.array, zip(*(channel for _, channel in _FIELDS.values()), strict=True))
_TELEPORTS, _PLACE = CHANNELS.index("teleports"), CHANNELS.index("place")
_WAY, _OFFSET = CHANNELS.index("way"), CHANNELS.index("offset")
_CODED = [(column, encode) for column, encode in enumerate(_ENCODERS) if encode is not float]
_values = attrgetter(*CHANNELS)


def pose_of(rider: RiderView) -> list[float]:
    pose = list(_values(rider))
    for column, encode in _CODED:
        pose[column] = encode(pose[column])
    return pose


def pack(values: NDArray[Any], riders: int) -> bytes:
    """As changes from frame to frame, sorted by channel and by byte, which compresses far better."""
    frames = values.reshape(-1, riders, len(CHANNELS))
    planes = np.empty((4, len(CHANNELS), riders, len(frames)), np.uint8)
    for rider in range(riders):  # all at once, sixty would take hundreds of megabytes
        changes = np.diff(np.rint(frames[:, rider] * _STEPS).astype("<i4"), axis=0, prepend=np.int32(0))
        folded = np.ascontiguousarray((changes << 1) ^ (changes >> 31), "<i4")
        planes[:, :, rider] = folded.view(np.uint8).reshape(len(frames), -1, 4).T
    return planes.tobytes()


def by_channel(data: bytes, channels: Sequence[str], riders: int, frames: int) -> dict[str, NDArray[np.uint8]]:
    """The packed bytes of each channel that this release knows."""
    if len(data) != 4 * len(channels) * riders * frames:
        raise UserError(tr("the replay is malformed: its poses don't match its length."))
    planes = np.frombuffer(data, np.uint8).reshape(4, len(channels), riders, frames)
    return {name: planes[:, channels.index(name)] for name in CHANNELS if name in channels}


def unpack(data: bytes, channels: Sequence[str], riders: int, frames: int) -> NDArray[np.float32]:
    """Frames by riders by CHANNELS. A channel that the file lacks is zero."""
    packed = by_channel(data, channels, riders, frames)
    values = np.zeros((frames, riders, len(CHANNELS)), np.float32)
    for name, planes in packed.items():
        column = CHANNELS.index(name)
        stored = planes.transpose(1, 2, 0).copy().view("<u4")[..., 0].astype(np.int64)
        values[:, :, column] = np.cumsum((stored >> 1) ^ -(stored & 1), axis=1).T / _STEPS[column]
    if max(values.max(), -values.min()) > _LIMIT:
        raise UserError(tr("the replay is malformed: a pose is out of range."))
    values[:, :, _PLACE].clip(1, riders, out=values[:, :, _PLACE])
    return values


def poses_between(before: NDArray[Any], after: NDArray[Any], ticks_in: int) -> list[tuple[Any, ...]]:
    """Each rider's channels `ticks_in` ticks after one frame, on the way to the next."""
    change = (after - before) * _BLENDS
    change[:, _ANGLES] = (change[:, _ANGLES] + np.pi) % (2 * np.pi) - np.pi
    change[before[:, _TELEPORTS] != after[:, _TELEPORTS]] = 0
    change[before[:, _WAY] != after[:, _WAY], _OFFSET] = 0  # it is from another centre line
    now = before + change * (ticks_in / FRAME_TICKS)
    now = np.where((_PER_TICK != 0) & (now > 0), np.maximum(now + _PER_TICK * ticks_in, 1), now)
    columns = (map(decode, column) for decode, column in zip(_DECODERS, now.T.tolist(), strict=True))
    return list(zip(*columns, strict=True))
