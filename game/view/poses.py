"""Riders' poses between two ticks, so that any frame rate looks smooth."""

from collections.abc import Sequence
from math import remainder, tau
from typing import NamedTuple

from game.sim import RiderView


class Pose(NamedTuple):
    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    roll: float
    ski_gap: float
    track_gap: float


def turn_between(start: float, end: float) -> float:
    """The shortest turn from one angle to another."""
    return remainder(end - start, tau)


def _blended(old: RiderView, new: RiderView, alpha: float) -> Pose:
    return Pose(
        old.x + (new.x - old.x) * alpha,
        old.y + (new.y - old.y) * alpha,
        old.z + (new.z - old.z) * alpha,
        old.yaw + remainder(new.yaw - old.yaw, tau) * alpha,
        old.pitch + remainder(new.pitch - old.pitch, tau) * alpha,
        old.roll + remainder(new.roll - old.roll, tau) * alpha,
        old.ski_gap + (new.ski_gap - old.ski_gap) * alpha,
        old.track_gap + (new.track_gap - old.track_gap) * alpha,
    )


class PoseTrail:
    """Each rider's last two poses. A rider who was moved by hand is not drawn sliding there."""

    def __init__(self, riders: Sequence[RiderView]) -> None:
        self._old = self._new = riders

    def after_tick(self, riders: Sequence[RiderView]) -> None:
        self._old, self._new = self._new, riders

    def at(self, alpha: float) -> list[Pose]:
        return [
            _blended(old if old.teleports == new.teleports else new, new, alpha)
            for old, new in zip(self._old, self._new, strict=True)
        ]
