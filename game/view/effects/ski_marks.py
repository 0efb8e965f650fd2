"""The grooves that vehicles leave in the snow."""

from __future__ import annotations

import math

from panda3d.core import NodePath, PandaNode

from game.sim import RiderView
from game.view.effects.quads import Picture, Shading
from game.view.effects.sprites import Vector, sprite_layer
from game.view.finishes import Finish
from game.view.surfaces import SURFACE_LOOKS

_PICTURES = {
    "sled": Picture.SLED_MARKS,
    "bike": Picture.BIKE_MARKS,
    "hover": Picture.HOVER_MARKS,
    "sleigh": Picture.SLEIGH_MARKS,
}
_HALF_WIDTH = 0.72
_SHORTEST, _LONGEST = 0.3, 4.0


class SkiMarks:
    def __init__(self, parent: NodePath[PandaNode], capacity: int, lifetime: float, draw_order: int) -> None:
        self._quads = sprite_layer(parent, "ski marks", capacity, draw_order, nearer=0.35, lifetime=lifetime)
        self._quads.skip_mipmaps()
        self._ends: dict[int, Vector] = {}

    def extend(self, rider: RiderView, time: float, finish: Finish) -> None:
        """Join the rider's mark up to where it is now, unless it has left the ground since."""
        if rider.airborne or rider.down_ticks:
            self._ends.pop(rider.id, None)
            return
        end = rider.x, rider.y, rider.z - rider.height
        x, y, z = self._ends.setdefault(rider.id, end)
        run_x, run_y, rise = (rider.x - x) / 2, (rider.y - y) / 2, (end[2] - z) / 2
        half_length = math.hypot(run_x, run_y)
        if half_length < _SHORTEST / 2:
            return
        self._ends[rider.id] = end
        if half_length < _LONGEST / 2:
            widen = _HALF_WIDTH / half_length
            centre = x + run_x, y + run_y, z + rise, _PICTURES[rider.vehicle]
            across = run_y * widen, -run_x * widen, -math.tan(rider.roll) * _HALF_WIDTH, Shading.SHADOW
            depth = SURFACE_LOOKS[rider.surface].mark_depth * finish.marks
            self._quads.add((*centre, *across, run_x, run_y, rise, time, 0.86, 0.86, 0.94, depth))

    def draw(self) -> None:
        self._quads.flush()
