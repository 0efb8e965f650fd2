"""Riders as rows of whole numbers, fifteen times a second, and back again."""

from operator import attrgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.errors import UserError
from game.sim import FULL, ITEMS, TRICKS, Controls, Rider

FRAME_TICKS = 4

# Numbers that are blended between frames, each with its steps per unit.
SMOOTH = {
    "x": 200,
    "y": 200,
    "z": 200,
    "yaw": 500,
    "pitch": 300,
    "roll": 200,
    "vx": 4,
    "vy": 4,
    "vz": 4,
    "speed": 10,
    "distance": 50,
    "offset": 20,
    "height": 50,
    "slip": 2,
    "steering": 20,
    "wheelie": 100,
    "heat": 0.02,
    "rpm": 100,
    "trick_progress": 100,
}
_COUNTS = ("teleports", "place", "scraping", "hits", "trick_ticks")
_TIMERS = ("boost_ticks", "down_ticks", "wobble_ticks", "immune_ticks", "ghost_ticks", "star_ticks")
_FLAGS = ("airborne", "overheated", "turbo", "charging", "wrong_way")
_CHOICES = {"surface": ("groomed", "deep-snow", "ice", "slush"), "trick": (None, *TRICKS), "item": (None, *ITEMS)}
_PLAIN = (*SMOOTH, *_COUNTS, *_TIMERS, *_FLAGS, "air_ticks")
CHANNELS = [*_PLAIN, *_CHOICES, "lean", "throttle", "brake", "threat"]
_SCALES = np.array([SMOOTH.get(name, 1) for name in CHANNELS])
_ANGLES = [CHANNELS.index(name) for name in ("yaw", "pitch", "roll")]
_TELEPORTS = CHANNELS.index("teleports")
_LIMIT = 5e6

_plain_values = attrgetter(*_PLAIN)


def pose_of(rider: Rider) -> tuple[float, ...]:
    held = rider.controls
    choices = (options.index(getattr(rider, name)) for name, options in _CHOICES.items())
    threat = 0 if rider.threat is None else rider.threat + 1
    return (*_plain_values(rider), *choices, held.lean, held.throttle, held.brake, threat)


def pack(values: NDArray[Any], riders: int) -> bytes:
    """As changes from frame to frame, sorted by channel and by byte, which compresses far better."""
    steps = np.rint(values.reshape(-1, riders, len(CHANNELS)) * _SCALES).astype("<i4")
    changes = np.diff(steps, axis=0, prepend=np.int32(0)).transpose(2, 1, 0)
    folded = np.ascontiguousarray((changes << 1) ^ (changes >> 31), "<i4")
    return folded.view(np.uint8).reshape(-1, 4).T.tobytes()


def check_size(data: bytes, channels: list[str], riders: int, frames: int) -> None:
    if len(data) != 4 * len(channels) * riders * frames:
        raise UserError("the replay is malformed: its poses don't match its length.")


def unpack(data: bytes, channels: list[str], riders: int, frames: int) -> NDArray[np.float32]:
    """Frames by riders by CHANNELS. A channel that the file lacks is zero."""
    check_size(data, channels, riders, frames)
    planes = np.frombuffer(data, np.uint8).reshape(4, len(channels), riders, frames)
    values = np.zeros((frames, riders, len(CHANNELS)), np.float32)
    for column, name in enumerate(CHANNELS):
        if name in channels:
            stored = planes[:, channels.index(name)].transpose(1, 2, 0).copy().view("<u4")[..., 0].astype(np.int64)
            values[:, :, column] = np.cumsum((stored >> 1) ^ -(stored & 1), axis=1).T / _SCALES[column]
    if max(values.max(), -values.min()) > _LIMIT:
        raise UserError("the replay is malformed: a pose is out of range.")
    return values


def strike_poses(riders: list[Rider], before: NDArray[Any], after: NDArray[Any], ticks_in: int) -> None:
    """Set the riders to a moment `ticks_in` ticks after one frame, on the way to the next."""
    change = after - before
    change[:, _ANGLES] = (change[:, _ANGLES] + np.pi) % (2 * np.pi) - np.pi
    change[:, len(SMOOTH) :] = 0
    change[before[:, _TELEPORTS] != after[:, _TELEPORTS]] = 0
    for rider, row in zip(riders, (before + change * (ticks_in / FRAME_TICKS)).tolist(), strict=True):
        values = iter(row)
        for name in SMOOTH:
            setattr(rider, name, next(values))
        for name in _COUNTS:
            setattr(rider, name, round(next(values)))
        for name in _TIMERS:
            left = round(next(values))
            setattr(rider, name, max(left - ticks_in, 1) if left > 0 else 0)
        for name in _FLAGS:
            setattr(rider, name, next(values) > 0)
        rider.air_ticks = round(next(values)) + ticks_in * rider.airborne
        for name, options in _CHOICES.items():
            setattr(rider, name, options[round(next(values)) % len(options)])
        lean, throttle, brake, threat = values
        rider.controls = Controls(round(rider.steering * FULL), round(lean), throttle > 0, rider.turbo, brake > 0)
        rider.threat = threat - 1 if threat > 0 else None
        rider.place = min(max(rider.place, 1), len(riders))
