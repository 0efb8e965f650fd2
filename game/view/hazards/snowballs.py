"""Snowballs that drop from a hopper and roll along a lane, or come down a chute and roll across the track.

Boulders have neither: they fall from the heights.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from panda3d.core import Mat4, NodePath, PandaNode

from game.track.hazards import OFFSTAGE, Hazard, Pose
from game.track.way import Way
from game.view.effects.sprites import Vector
from game.view.hazards.paint import Paint, Pattern
from game.view.hazards.site import GANTRY_MODELS, Fixture, Site, Sprites, blink, lamp, placed, puff

_ARRIVING_SECONDS, _BURSTING_SECONDS = 0.55, 0.45
_FIRST_SIZE = 0.3  # of a ball that has yet to roll
_SPOUT_HEIGHT, _HOPPER_HEIGHT = 5.2, 2.4
_CHUTE_RUN, _CHUTE_RISE, _CHUTE_SCALE = 3.6, 2.2, 0.62  # of the model's slide, and the size that it is drawn at
_CLODS = 9
_FALL = 14.0
_HOPPER_TUB, _CHUTE_TUB = (0.0, 0.0, 1.0), (0.0, -5.0, 2.2)
_HEAP = (0.7, 0.3, 2.5), (-0.7, 0.35, 2.5), (0.0, -0.7, 2.5), (0.0, 0.0, 3.2)


class Snowballs(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return hazard.look, "clod", "chute", "hopper", "beacon", *GANTRY_MODELS

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        self.balls: list[NodePath[PandaNode]] = []
        radius, beyond = hazard.width / 2, hazard.rail + OFFSTAGE
        if hazard.forward:
            ends = [(hazard.distance, hazard.offset), (hazard.end - hazard.distance + hazard.start, hazard.offset)]
            self._first, self._last = ends[:: hazard.forward]
            self._run, lane = hazard.length, (hazard.offset - radius, hazard.offset + radius)
        else:
            self._first, self._last = ((hazard.distance, end * hazard.rightward * beyond) for end in (-1, 1))
            self._run, lane = 2 * beyond, (-hazard.rail, hazard.rail)
        self._falls = hazard.look == "boulder"
        self._lamp = (
            self._stand_beacon() if self._falls else self._hang_hopper() if hazard.forward else self._stand_chute()
        )
        self._paint = Paint(self.node, way, Pattern.LANE, (hazard.start, hazard.end), lane, not hazard.forward)
        self.balls.append(self.moving(hazard.look))

    def _heap(self, tub: Mat4) -> list[Fixture]:
        model = "clod" if self.hazard.look == "snowball" else self.hazard.look
        return [(model, placed(spot, (70 * n, 40 * n, 0), (0.8,) * 3) * tub) for n, spot in enumerate(_HEAP)]

    def _stand_beacon(self) -> tuple[float, ...]:
        place = self.hazard.start - 2, -self.hazard.rail - 0.9
        self.fix([("beacon", self.standing(*place))])
        return self.spot(*place, 2.3)

    def _stand_chute(self) -> tuple[float, ...]:
        chute = self.standing(*self._first, self.hazard.rightward, (_CHUTE_SCALE,) * 3)
        self.fix([("chute", chute), *self._heap(placed(_CHUTE_TUB) * chute)])
        return tuple(chute.xform_point((0, -3.3, 5.0)))

    def _hang_hopper(self) -> tuple[float, ...]:
        """Nothing but the balls may stand on the track."""
        at, beside = self._first[0], self.way.half_width(self._first[0]) + 1
        x, y, spout = self.spot(*self._first, _SPOUT_HEIGHT)
        hopper = placed((x, y, spout), (self.degrees(at), 0, 0))
        self.fix(
            [
                ("hopper", hopper),
                *self._heap(placed(_HOPPER_TUB) * hopper),
                *self.gantry(at, -beside, beside, spout + _HOPPER_HEIGHT),
            ]
        )
        return x, y, spout - 0.1

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        hazard, warning = self.hazard, self.hazard.warning(seconds)
        heading, lit = hazard.forward + hazard.rightward, warning * blink(seconds, calm)
        self._paint.show(0.6 * lit, heading, heading * seconds * hazard.speed / 3)
        if lit:
            x, y, z = self._lamp
            sprites.lights.extend(lamp((x, y, z), 0.36))
        bodies = hazard.bodies(seconds)
        shown = [(hazard.place(body), body.up, body.turn, body.distance) for body in bodies]
        sprites.shadows.extend(self.shadow_of(body, (1.5 * body.up,) * 2) for body in bodies)
        for body in hazard.bodies(seconds + _ARRIVING_SECONDS)[:1]:
            if (due := 1 - self._age(body) / _ARRIVING_SECONDS) > 0:
                radius = _FIRST_SIZE * hazard.width / 2
                shown.append((self._arriving(due, radius), radius, -4 * due, self._first[0]))
        for body in hazard.bodies(seconds - _BURSTING_SECONDS)[-1:]:
            if (since := self._age(body) + _BURSTING_SECONDS - self._run / hazard.speed) > 0:
                self._burst(since / _BURSTING_SECONDS, sprites)
        while len(self.balls) < len(shown):
            self.balls.append(self.moving(hazard.look))
        for ball in self.balls[len(shown) :]:
            ball.hide()
        for ball, (place, radius, turn, distance) in zip(self.balls, shown, strict=False):
            facing = self.degrees(distance, hazard.rightward) + 180 * (hazard.forward < 0)
            ball.set_mat(placed(place, (facing, -math.degrees(turn), 0), (radius,) * 3))
            ball.show()

    def _age(self, body: Pose) -> float:
        return body.turn * self.hazard.width / 2 / self.hazard.speed

    def _arriving(self, due: float, radius: float) -> Vector:
        """Where the next ball is, as `due` runs down from 1 to 0."""
        distance, offset = self._first
        if self._falls:
            return self.spot(distance, offset - self.hazard.rightward * due * 3, radius + _FALL * due * (2 - due))
        if self.hazard.forward:
            return self.spot(distance, offset, radius + (_SPOUT_HEIGHT + 0.2) * due * (2 - due))
        offset -= self.hazard.rightward * due * _CHUTE_RUN * _CHUTE_SCALE
        return self.spot(distance, offset, radius + _CHUTE_RISE * _CHUTE_SCALE * due**1.6)

    def _burst(self, done: float, sprites: Sprites) -> None:
        radius = self.hazard.width / 2
        x, y, z = self.spot(*self._last, radius)
        for number in range(_CLODS):
            angle, rise = number * 2.4, number / _CLODS
            out = radius * (0.6 + 1.3 * math.sqrt(done)) * math.sqrt(1 - rise * rise)
            up = radius * (1.3 * rise - 0.5 + 2.4 * done * (0.7 - done))
            place = x + out * math.cos(angle), y + out * math.sin(angle), z + up
            sprites.lights.append(puff(place, radius * 0.65 * (1 - 0.7 * done), min(3 - 3 * done, 1.0)))
