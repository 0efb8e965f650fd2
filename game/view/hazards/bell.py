"""A bell, or what takes its place, that swings across the track from a gantry, over its shadow."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.track.hazards import BELL_ARM, Hazard
from game.track.way import Way
from game.view.hazards.paint import Paint, Pattern
from game.view.hazards.site import GANTRY_MODELS, Site, Sprites, placed

_SHADOW_SPREAD = 1.6
_POLES = {"icicle": "ice-pole", "lantern": "iron-pole"}


class Bell(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return hazard.look, "rope", _POLES.get(hazard.look, "pole"), *GANTRY_MODELS

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        body, at = hazard.bodies(0.0)[0], hazard.distance
        x, y, _ = self.spot(at, hazard.offset)
        self._pivot = x, y, hazard.place(body)[2] + BELL_ARM * math.cos(body.turn)
        swing = min(hazard.length / 2, BELL_ARM) + body.across
        left, right = hazard.offset - swing, hazard.offset + swing
        legs = min(-hazard.rail, left) - 1, max(hazard.rail, right) + 1
        pole = _POLES.get(hazard.look, "pole")
        self.fix([*self.gantry(at, *legs, self._pivot[2], pole), ("finial", placed(self._pivot))])
        self._paint = Paint(self.node, way, Pattern.KEEP_CLEAR, (hazard.start, hazard.end), (left, right), True)
        self.bell, self._rope = self.moving(hazard.look), self.moving("rope")

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        hazard = self.hazard
        (body,), (next_body,) = hazard.bodies(seconds), hazard.bodies(seconds + 0.01)
        hpr = self.degrees(body.distance), 0.0, -math.degrees(body.turn)
        place = hazard.place(body)
        self.bell.set_mat(placed(place, hpr, (body.up,) * 3))
        self._rope.set_mat(placed(self._pivot, hpr, (1, 1, BELL_ARM - 0.9 * body.up)))
        clear = place[2] - body.up - self.way.deck(body.distance, body.offset)
        if abs(body.offset) < hazard.rail:
            sprites.shadows.extend([self.shadow_of(body, (_SHADOW_SPREAD * body.up,) * 2, clear / 2)] * 2)
        self._paint.show(0.45 * hazard.warning(seconds), math.copysign(1, next_body.offset - body.offset))
