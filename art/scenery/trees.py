"""Firs: tiers of drooping boughs, each under a thick cap of snow."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, loft, rgb
from art.meshkit.mesh import unit
from art.scenery.kit import BULBS, DARK_WOOD, GLOWING, GOLD, TINTED, Makers, Model, lamp, ring, star

UNDER_BOUGHS, UNDER_SNOW = "#A9BCE0", "#D2DFF6"


@dataclass(frozen=True)
class Fir:
    height: float
    radius: float
    tiers: int
    boughs: int
    snow: float  # the share of each tier that is under snow
    needles: str
    seed: int

    def tier(self, index: int) -> tuple[float, float, float]:
        """Its radius, and the heights of its rim and its peak."""
        share = index / self.tiers
        rim = self.height * (0.1 + 0.83 * share**0.95)
        peak = self.height if index == self.tiers - 1 else rim + self.height * (1.72 - 0.3 * share) / self.tiers
        return self.radius * (1 - 0.84 * share), rim, peak


def boughs(fir: Fir) -> list[Mesh]:
    random = np.random.default_rng(fir.seed)
    pieces = []
    for index in range(fir.tiers):
        radius, rim, peak = fir.tier(index)
        sides = 2 * (fir.boughs - (index * 2) // fir.tiers)
        tips = np.arange(sides) % 2 == 0
        drop, turn = peak - rim, random.uniform(0, 2)
        reach = np.where(tips, random.uniform(1.0, 1.12, sides), 0.86)
        hem = ring(radius * reach, peak - drop * np.where(tips, reach * 1.04, 0.93), sides, turn)
        green = loft([hem, ring(0, peak - 0.04 * drop, sides)], caps=False).painted(fir.needles, TINTED)
        dark = rgb(fir.needles) * 0.3
        green = green.blended(dark, lambda x, y, z, rim=rim, drop=drop: (z - rim) / drop * 1.5)  # type: ignore[misc]

        # The snow is a pillow, whose lobes bulge out over the boughs and are shaded under their lips.
        cover = fir.snow * np.where(tips, random.uniform(1.12, 1.26, sides), random.uniform(0.92, 1.02, sides))
        out, lip = radius * cover * np.where(tips, 1.04, 0.95), peak - drop * cover
        edge = ring(out, lip - 0.018 * fir.height, sides, turn)
        belly = ring(out * 0.98 + 0.035 * radius, lip + np.where(tips, 0.04, 0.025) * fir.height, sides, turn)
        cap = loft([edge, belly, ring(0, peak + 0.05 * drop, sides)], caps=False)
        cap.normals[:] = unit(cap.normals + np.array([0, 0, 0.45]))
        cap.colours[cap.normals[..., 2] < 0.5] = rgb(UNDER_SNOW)
        if index < fir.tiers - 1:
            cap = cap.blended(UNDER_BOUGHS, lambda x, y, z, rim=rim, drop=drop: ((z - rim) / drop - 0.55) * 3)  # type: ignore[misc]
        pieces.append(green + cap)
    return pieces


def trunk(fir: Fir) -> Mesh:
    return lathe([(0.14 * fir.radius, -0.8), (0.09 * fir.radius, 0.3 * fir.height)], 4, caps=False).painted(DARK_WOOD)


def tree(fir: Fir) -> Model:
    """The game counts the parts named `tier-...` to paint the tree's cut-out."""
    return {"trunk": trunk(fir), **{f"tier-{number}": tier for number, tier in enumerate(boughs(fir), 1)}}


def sapling() -> Model:
    fir = Fir(1.9, 0.78, 3, 5, 0.7, "#3A9668", 4)
    return {"boughs": join(boughs(fir)).moved(z=-0.1), "trunk": trunk(fir)}


def christmas_tree() -> Model:
    fir = Fir(8.0, 2.9, 5, 8, 0.56, "#2F9A62", 5)
    model = tree(fir) | {"lamp-star": lamp(star(0.75).moved(z=8.4) + star(0.75).turned(z=90).moved(z=8.4), GOLD)}
    baubles = []
    for index in range(fir.tiers):
        radius, rim, peak = fir.tier(index)
        for number, place in enumerate(ring(radius * 0.92, rim + 0.12 * (peak - rim), 7 - index, index * 0.4)):
            baubles.append(ball(0.25, 5).moved(*place).painted(BULBS[(index + number) % len(BULBS)], GLOWING))
    return model | {"baubles": join(baubles)}


MODELS: Makers = {
    "fir": partial(tree, Fir(7.4, 2.45, 4, 6, 0.72, "#33946A", 1)),
    "fir-slim": partial(tree, Fir(9.0, 2.0, 5, 5, 0.7, "#2B8572", 2)),
    "fir-laden": partial(tree, Fir(5.8, 2.5, 3, 7, 0.78, "#459C62", 3)),
    "sapling": sapling,
    "christmas-tree": christmas_tree,
}
