"""A drum: a hoop round a skin that keeps time, and that leaps after each rider whom it throws."""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import Mat4, Vec3

from game.track.hazards import Hazard
from game.track.way import Way
from game.view.actors.toys import DRAW_ORDER
from game.view.hazards.paint import Paint, Pattern
from game.view.hazards.site import Site, Sprites

_MODEL_RADIUS = 6.0
_BEAT, _RINGING = 0.6, 1.1  # seconds
_IDLE_SWELL, _LEAP = 0.03, 0.2  # of its radius
_WOBBLES_A_SECOND = 3.2


class Drum(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return "drum-hoop", "drum-shell"

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        at, radius = hazard.distance, hazard.width / 2
        sides = hazard.offset - radius, hazard.offset + radius
        left, right = (Vec3(*self.spot(at, side)) for side in sides)
        back, front = (Vec3(*self.spot(end, hazard.offset)) for end in (hazard.start, hazard.end))
        placing = Mat4(Mat4.ident_mat())
        placing.set_row(0, (right - left) / (2 * _MODEL_RADIUS))
        placing.set_row(1, (front - back) / (2 * _MODEL_RADIUS))
        placing.set_row(3, (left + right + back + front) / 4)
        self._in_a_gap = way.gap_at(at) is not None
        self.fix([("drum-hoop", placing)])
        if way.row(at).drops or max(map(abs, sides)) > hazard.rail:
            self.fix([("drum-shell", placing)]).set_bin("fixed", DRAW_ORDER - 5)  # before the skin, which has no depth
        self._skin = Paint(self.node, way, Pattern.DRUM_SKIN, (hazard.start, hazard.end), sides, False)
        self._struck_at = -math.inf

    def touch(self, seconds: float) -> None:
        self._struck_at = seconds

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        if 0 <= (since := seconds - self._struck_at) < _RINGING:
            strength = (1 - since / _RINGING) ** 2
            swell = _LEAP * strength * math.sin(math.tau * _WOBBLES_A_SECOND * since)
        else:
            since = seconds % _BEAT
            strength = 0.4 * (1 - since / _BEAT)
            swell = _IDLE_SWELL * math.sin(math.pi * since / _BEAT)
        swell = swell if self._in_a_gap else abs(swell)  # the deck would show through a dip
        self._skin.show(strength * (not calm), 2.4 * since, swell=swell * self.hazard.width / 2)
