"""Riders' poses between two ticks, so that any frame rate looks smooth."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from game.sim import Rider


class Pose(NamedTuple):
    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    roll: float


def turn_between(start: float, end: float) -> float:
    """The shortest turn from one angle to another."""
    return (end - start + math.pi) % math.tau - math.pi


def blend_poses(old: Pose, new: Pose, alpha: float) -> Pose:
    return Pose(
        old.x + (new.x - old.x) * alpha,
        old.y + (new.y - old.y) * alpha,
        old.z + (new.z - old.z) * alpha,
        old.yaw + turn_between(old.yaw, new.yaw) * alpha,
        old.pitch + turn_between(old.pitch, new.pitch) * alpha,
        old.roll + turn_between(old.roll, new.roll) * alpha,
    )


class PoseTrail:
    """Each rider's last two poses. A rider who was moved by hand is not drawn sliding there."""

    def __init__(self, riders: Sequence[Rider]) -> None:
        self._riders = riders
        self._teleports = [rider.teleports for rider in riders]
        self._old = self._new = self._now()

    def after_tick(self) -> None:
        self._old, self._new = list(self._new), self._now()
        for index, rider in enumerate(self._riders):
            if rider.teleports != self._teleports[index]:
                self._teleports[index], self._old[index] = rider.teleports, self._new[index]

    def at(self, alpha: float) -> list[Pose]:
        return [blend_poses(old, new, alpha) for old, new in zip(self._old, self._new, strict=True)]

    def _now(self) -> list[Pose]:
        return [Pose(rider.x, rider.y, rider.z, rider.yaw, rider.pitch, rider.roll) for rider in self._riders]
