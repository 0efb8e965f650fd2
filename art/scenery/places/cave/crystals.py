"""Six-sided crystals that light the cave, in clusters large and small."""

from functools import partial

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, loft, rgb
from art.scenery.kit import GLOWING, Makers, Model, lamp, ring
from art.scenery.places.summit.crags import hewn, stone

Hue = tuple[str, str]  # at the root and at the tip

AMETHYST, AQUA = ("#5A1FD0", "#EBB0FF"), ("#0A62D8", "#9CFFF4")
ROSE, AMBER, GLACIAL = ("#C8177E", "#FFC2DE"), ("#E0561A", "#FFF0A0"), ("#1C64CC", "#C8F6FF")
GEM = Finish("gem", gloss=0.9, glow=0.88)
ROCK, SHADOW = "#8478E0", "#30288A"
DAMP = Finish("damp", gloss=0.3, glow=0.55)


def crystal(radius: float, height: float, hue: Hue, seed: int, sides: int = 6) -> Mesh:
    """Its facets are light and dark by turns, as it has no shading but its own."""
    random = np.random.default_rng(seed)
    reach = radius * random.uniform(0.85, 1.1, sides)
    shoulder = height - radius * random.uniform(1.2, 1.7, sides)
    prism = loft(
        [ring(0.7 * reach, -0.2 * height, sides), ring(reach, shoulder, sides), ring(0, height, sides)], caps=False
    )
    gem = prism.flat().painted(hue[0], GEM)
    facing = np.arctan2(gem.normals[..., 1], gem.normals[..., 0])
    share = 0.62 * gem.points[..., 2] / height + 0.2 * np.sin(2 * facing + seed) + 0.4 * gem.normals[..., 2].clip(0)
    gem.colours[:] += (rgb(hue[1]) - rgb(hue[0])) * share.clip(-0.1, 1)[..., None]
    return gem.turned(z=37 * seed)


def cluster(height: float, hue: Hue, count: int, seed: int, sides: int = 6) -> Mesh:
    gems = [crystal(0.15 * height, height, hue, seed, sides).turned(y=7)]
    for number in range(1, count):
        tall = height * (0.78 - 0.52 * number / count)
        gem = crystal(0.06 * height + 0.1 * tall, tall, hue, seed + number, sides).turned(y=16 + 36 * number / count)
        gems.append(gem.moved(0.14 * height).turned(z=137.5 * number))
    return join(gems)


def cave_rock(mesh: Mesh, scale: float) -> Mesh:
    """It glows a little, or it would be black beside the crystals."""
    return stone(mesh.painted(ROCK, DAMP), ROCK, SHADOW, scale)


def boulder(radii: tuple[float, float, float], seed: int, sides: int = 8) -> Mesh:
    return cave_rock(hewn(ball(radii, sides), min(radii) * 1.5, min(radii) * 0.22, seed), radii[0])


def _crystals(hue: Hue, seed: int) -> Model:
    bed = boulder((2.4, 2.2, 0.9), seed).blended(hue[0], lambda x, y, z: z)
    gems = cluster(6, hue, 9, seed)
    return {"gems": gems + bed, "far": gems.kept(np.arange(len(gems)) < 0.66 * len(gems))}


def _great_crystals() -> Model:
    gems = cluster(12, AMETHYST, 11, 14) + cluster(5, AQUA, 5, 3).turned(x=-15).moved(-3.4, 2.6)
    bed = boulder((4.8, 4.4, 1.5), 5, 10).blended(AMETHYST[1], lambda x, y, z: z / 3)
    return {"gems": gems + bed, "far": gems, "lamp-heart": lamp(ball(1.6, 4).moved(z=3), "#D890FF")}


def _sprouts() -> Model:
    return {"gems": cluster(1.3, AQUA, 4, 2, 5).moved(-0.4) + cluster(0.9, ROSE, 3, 5, 5).moved(0.55, 0.3)}


def _glow_caps() -> Model:
    stem = lathe([(0.13, -0.3), (0.07, 0.9)], 5, caps=False).painted("#C9E8FF", GEM)
    cap = lathe([(0, 0.85), (0.52, 0.8), (0.4, 1.05), (0, 1.2)], 8, caps=False).painted("#20E0B0", GLOWING)
    one = stem + cap.blended("#E6FFC8", lambda x, y, z: (z - 0.85) * 2.6)
    return {
        "caps": one + one.scaled(0.65).turned(y=22).moved(0.45, 0.2) + one.scaled(0.45).turned(y=-26).moved(-0.4, 0.3)
    }


MODELS: Makers = {
    "crystals-violet": partial(_crystals, AMETHYST, 1),
    "crystals-aqua": partial(_crystals, AQUA, 4),
    "crystals-rose": partial(_crystals, ROSE, 8),
    "crystals-amber": partial(_crystals, AMBER, 11),
    "great-crystals": _great_crystals,
    "crystal-sprouts": _sprouts,
    "glow-caps": _glow_caps,
}
