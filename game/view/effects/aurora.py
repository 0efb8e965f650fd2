"""The trail that is a ribbon, where the others are particles. shaders/aurora.vert shapes it."""

from __future__ import annotations

import math

from panda3d.core import NodePath, PandaNode

from game.sim import TICK
from game.view.effects.places import Mover, carried, on
from game.view.effects.quads import Quads, Record

_COLUMNS = {
    f"{end}{what}": size for end in ("older", "newer") for what, size in (("", 4), ("_drift", 4), ("_right", 2))
}
_LIFETIME = 0.7  # seconds
_FOLLOW = 0.55  # share of the rider's speed that it keeps, so that it stays in shot
_LONGEST = 2.0  # metres in a tick; any further is a rescue


class Aurora:
    def __init__(self, parent: NodePath[PandaNode], draw_order: int, calm: bool) -> None:
        capacity = round(_LIFETIME / TICK) + 2
        self._quads = Quads(parent, "aurora", _COLUMNS, capacity, draw_order, quads_each=2, fragment="aurora")
        self._quads.node.set_shader_inputs(lifetime=_LIFETIME, shimmer=float(not calm))
        self._end: Record | None = None
        self._height = 0.0

    def extend(self, rider: Mover, time: float, height: float) -> None:
        """Each tick."""
        self._height += (height - self._height) * 0.15
        place, right = on(rider, 0, -1.15, 0.55), (math.cos(rider.yaw), math.sin(rider.yaw))
        last, self._end = self._end, (*place, time, *carried(rider, _FOLLOW), self._height, *right)
        if last is not None and self._height > 0.02 and math.dist(last[:3], place) < _LONGEST:
            self._quads.add((*last, *self._end))

    def draw(self) -> None:
        self._quads.flush()
