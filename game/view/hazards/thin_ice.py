"""Thin ice: cracks spread over it as its time draws near, and then it breaks into floes on open water."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from panda3d.core import PTA_LVecBase4f, UnalignedLVecBase4f

from game.track.hazards import CREAKING_SECONDS, Hazard
from game.track.line import Floats
from game.track.way import Way
from game.view.actors.toys import DRAW_ORDER
from game.view.hazards.paint import Paint, Pattern
from game.view.hazards.site import Site, Sprites, blink, puff, shaded_mesh

_PLATE, _MOST_PLATES = 1.9, 220  # metres across
_CORNERS = ((0, 0), (1, 0), (2, 0), (2, 1), (1, 1), (0, 1))  # of a plate, in a lattice that is laid like bricks
_BEYOND = 1.1  # the plates reach past the water, and the outermost stay as its shore
_SHORE_FROM, _AFLOAT = 0.88, 0.25
_HAIRLINE, _GAPING = 0.06, 0.17  # metres
_FLOODING, _SPRAYING = 0.3, 0.9  # seconds


class ThinIce(Site):
    @staticmethod
    def models(hazard: Hazard) -> tuple[str, ...]:
        return ()

    def __init__(self, way: Way, hazard: Hazard, detail_limits: Sequence[float]) -> None:
        super().__init__(way, hazard, detail_limits)
        sides = hazard.offset - hazard.width / 2, hazard.offset + hazard.width / 2
        self._water = Paint(self.node, way, Pattern.THIN_ICE, (hazard.start, hazard.end), sides, False)
        vertices = self._plates(np.random.default_rng(round(hazard.distance * 10)))
        self._sprays = [(x, y, z) for x, y, z in vertices[:: len(vertices) // 10 + 1, 0, 3:6].tolist()]
        corner, firsts = np.arange(6), 12 * np.arange(len(vertices))[:, None, None]
        after = (corner + 1) % 6
        rims = np.vstack(
            [np.column_stack([corner, after, after + 6]), np.column_stack([corner, after + 6, corner + 6])]
        )
        tops = np.vstack([rims, [(6, 7, 8), (6, 8, 9), (6, 9, 10), (6, 10, 11)]])
        self._state = PTA_LVecBase4f.empty_array(1)
        self._cracks, self.floes = (
            shaded_mesh(self.node, "floes", vertices, firsts + faces, 2.0, vertex=3, plate=4, part=3)
            for faces in (rims, tops)
        )
        for node in (self._cracks, self.floes):
            node.set_bin("fixed", DRAW_ORDER - 3)
            node.set_shader_input("ice", self._state)

    def _plates(self, random: np.random.Generator) -> Floats:
        """For each, six corners at its foot and the same six on its top."""
        hazard = self.hazard
        half = np.array([hazard.width, hazard.length]) / 2
        size = max(_PLATE, math.sqrt(hazard.width * hazard.length / _MOST_PLATES))
        wide, long = np.maximum(np.rint(2 * half * _BEYOND / size), 4).astype(int).tolist()
        column, row = np.meshgrid(np.arange(2 * wide + 2), np.arange(long + 1), indexing="ij")
        lattice = np.dstack([(column - 0.5) / wide - 1, (2 * row + 0.3 * (-1.0) ** (column + row + 1)) / long - 1])
        lattice = (lattice + random.uniform(-0.42, 0.42, lattice.shape) / (wide, long)) * _BEYOND
        lattice /= np.maximum(np.linalg.norm(lattice, 4, axis=2, keepdims=True) / (_BEYOND + 0.04), 1)
        plates = []
        for across, along in np.ndindex(wide, long):
            shares = np.array([lattice[2 * across + along % 2 + x, along + y] for x, y in _CORNERS])
            corners = np.array([self._on_the_ice(*share) for share in shares.tolist()])
            out, chance = float(np.linalg.norm(shares.mean(axis=0), 4)), random.random()
            kept = 1.04 if out > _SHORE_FROM else random.uniform(0.35, 0.62) * (random.random() < _AFLOAT)
            plates.append([(*at, *corners.mean(axis=0), out, top, chance, kept) for top in (0, 1) for at in corners])
        return np.array(plates)

    def _on_the_ice(self, across: float, along: float) -> tuple[float, float, float]:
        hazard = self.hazard
        distance = hazard.start + (hazard.end - hazard.start) * (along + 1) / 2
        rail = self.way.half_width(distance)
        return self.spot(distance, min(max(hazard.offset + across * hazard.width / 2, -rail), rail), 0.04)

    def pose(self, seconds: float, sprites: Sprites, calm: bool) -> None:
        since = seconds - self.hazard.period
        age, creaking = max(seconds, 0.0) / self.hazard.period, max(1 + since / CREAKING_SECONDS, 0.0)
        spread = 0.7 + 0.3 * age + 0.6 * creaking
        width = _HAIRLINE + (_GAPING - _HAIRLINE) * creaking * (0.7 + 0.3 * blink(seconds, calm))
        self._state[0] = UnalignedLVecBase4f(spread, width, since, seconds)
        self._water.show(min(0.4 * age + 0.6 * creaking, 1.0), min(max(since / _FLOODING, 0.0), 1.0), seconds)
        shown, hidden = (self.floes, self._cracks) if since >= 0 else (self._cracks, self.floes)
        shown.show()
        hidden.hide()
        if 0 < (share := since / _SPRAYING) < 1:
            for number, (x, y, z) in enumerate(self._sprays):
                up = (4 + 3 * (number % 3)) * share * (1 - share)
                sprites.lights.append(puff((x, y, z + up), 0.4 + 0.7 * share, 1 - share))
