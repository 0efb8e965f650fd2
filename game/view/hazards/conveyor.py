"""A belt with running arrows. It flashes, and so do the lamps at its corners, before it turns round."""

from __future__ import annotations

import math
from collections.abc import Sequence

from game.track.hazards import Hazard
from game.track.way import Way
from game.view.hazards.paint import Paint, Pattern
from game.view.hazards.site import Site, Sprites, blink, lamp


class Conveyor(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return ("beacon",)

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        ends, sides = (hazard.start, hazard.end), (hazard.offset - hazard.width / 2, hazard.offset + hazard.width / 2)
        self._paint = Paint(self.node, way, Pattern.BELT, ends, sides, not hazard.forward)
        # The lamps stand behind the barriers, as nothing on the track may be ridden through.
        corners = [(at, side * (way.half_width(at) + 0.9)) for at in ends for side in (-1, 1)]
        self._lamps = [self.spot(*corner, 2.3) for corner in corners]
        self.fix([("beacon", self.standing(*corner)) for corner in corners])
        self._posed_at = self._travelled = 0.0

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        speed, lit = sum(self.hazard.belt(seconds)), self.hazard.warning(seconds) * blink(seconds, calm)
        self._travelled += speed * (seconds - self._posed_at)
        self._posed_at = seconds
        self._paint.show(lit, math.copysign(1, speed), self._travelled)
        if lit:
            sprites.lights.extend(sprite for place in self._lamps for sprite in lamp(place, 0.32))
