"""A gust: windsocks that lift before it comes, and ribbons of snow that it drives across the track."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import PTA_LVecBase4f, UnalignedLVecBase4f, Vec3

from game.track.ground import grid_triangles
from game.track.hazards import Hazard
from game.track.line import Floats
from game.track.way import Way
from game.view.actors.toys import DRAW_ORDER
from game.view.hazards.site import Site, Sprites, placed, shaded_mesh

_SOCK_SPACING, _SOCK_HEIGHT, _SOCK_ASIDE = 24.0, 4.2, 1.2
_RIBBONS_A_METRE, _JOINTS = 2.8, 7
_UPWIND, _HIGHEST = 9.0, 4.5  # metres beyond the rails, and over the snow
_RISING_SAMPLES, _RISING_SECONDS = 5, 0.5
_WARNING_STRENGTH, _STIRRING = 0.3, 0.06


class Gust(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return "windsock-post", "windsock"

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        # On the right they would pass in front of the rider, so only the first has a twin there.
        marks = np.linspace(hazard.start, hazard.end, round(hazard.length / _SOCK_SPACING) + 1).tolist()
        posts = [
            (at, side * (way.half_width(at) + _SOCK_ASIDE)) for at, side in ((marks[0], 1), *((at, -1) for at in marks))
        ]
        self._pivots = [(self.spot(*post, _SOCK_HEIGHT), self.degrees(post[0], hazard.rightward)) for post in posts]
        self.socks = [self.moving("windsock") for _ in posts]
        for post in posts:
            self.fix([("windsock-post", self.standing(*post))])
        ribbons = self._ribbons(np.random.default_rng(round(hazard.distance)))
        faces = grid_triangles(_JOINTS, 2) + 2 * _JOINTS * np.arange(len(ribbons))[:, None, None]
        node = shaded_mesh(self.node, "gust", ribbons, faces, hazard.rail + 2 * _UPWIND, vertex=3, run=4, ribbon=4)
        node.set_bin("fixed", DRAW_ORDER + 5)
        self._state = PTA_LVecBase4f.empty_array(1)
        node.set_shader_input("wind", self._state)

    def _ribbons(self, random: np.random.Generator) -> Floats:
        hazard, ribbons = self.hazard, []
        joints = [(along, edge) for along in np.linspace(0, 1, _JOINTS).tolist() for edge in (-1, 1)]
        for at in np.linspace(hazard.start, hazard.end, math.ceil(hazard.length * _RIBBONS_A_METRE)).tolist():
            height, chance, size = random.random(3).tolist()
            middle = self.spot(at, 0.0, 0.15 + _HIGHEST * height**2.5)
            downwind = (Vec3(*self.spot(at, hazard.rightward)) - Vec3(*self.spot(at, -hazard.rightward))).normalized()
            reach = self.way.half_width(at) + _UPWIND
            ribbons.append([(*middle, *downwind, reach, *joint, chance, size) for joint in joints])
        return np.array(ribbons)

    def _strength(self, seconds: float) -> float:
        """It stirs a little even in a lull, and more while it warns."""
        hazard = self.hazard
        moments = (seconds - _RISING_SECONDS * step / _RISING_SAMPLES for step in range(_RISING_SAMPLES))
        warning = sum(map(hazard.warning, moments)) / _RISING_SAMPLES
        return max(hazard.blowing(seconds), _WARNING_STRENGTH * warning, _STIRRING)

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        strength = self._strength(seconds)
        self._state[0] = UnalignedLVecBase4f(1.15 * strength, seconds * (8 + self.hazard.speed), 0, 0)
        for number, (sock, (pivot, heading)) in enumerate(zip(self.socks, self._pivots, strict=True)):
            flap = math.sin(seconds * 13 + number * 2) * (2 + 7 * strength)
            droop = 78 * (1 - strength) ** 2 + 0.6 * math.sin(seconds * 17 + number) * flap
            sock.set_mat(placed(pivot, (heading + flap, -droop, 0)))
