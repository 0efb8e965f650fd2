"""Where on a vehicle an effect starts, and how fast."""

import math
from typing import NamedTuple

from game.sim import RiderView
from game.view.effects.sprites import Vector


class Moving(NamedTuple):
    """A vehicle that is in no race."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0
    vx: float = 0.0
    vy: float = 0.0
    vz: float = 0.0
    yaw: float = 0.0
    pitch: float = 0.0


Mover = RiderView | Moving


def on(rider: Mover, right: float, ahead: float, up: float) -> Vector:
    """A place on the vehicle."""
    sin, cos = math.sin(rider.yaw), math.cos(rider.yaw)
    return (
        rider.x + cos * right - sin * ahead,
        rider.y + sin * right + cos * ahead,
        rider.z + up + ahead * math.sin(rider.pitch),
    )


def carried(rider: Mover, share: float, up: float = 0.0, right: float = 0.0, ahead: float = 0.0) -> Vector:
    """A share of the vehicle's velocity, and some more in its own directions."""
    sin, cos = math.sin(rider.yaw), math.cos(rider.yaw)
    return (
        rider.vx * share + cos * right - sin * ahead,
        rider.vy * share + sin * right + cos * ahead,
        rider.vz * share + up,
    )


def along_the_snow(rider: RiderView) -> Vector:
    """Its velocity, less any fall: what follows it then neither sinks into a slope nor floats off one."""
    climb = 0.0 if rider.airborne or rider.down_ticks else math.hypot(rider.vx, rider.vy) * math.sin(rider.pitch)
    return rider.vx, rider.vy, climb
