"""Tinsel hung over the track and beside it, and the wreath that the big leap goes through."""

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Array, Finish, Mesh, ball, join, oval, sweep
from art.models.style import CREAM
from art.scenery.kit import BULBS, GLOWING, GOLD, RED, Model, bulb, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.tinsel.trees import BRIGHT, GOLDEN, TINSEL
from art.scenery.places.toy_parts import both_faces, rod, spun

MAGENTA = ("#FF8AD0", "#D81E7C")


def tinsel(path: ArrayLike, radius: float, colours: tuple[str, str] = GOLDEN.tinsel, sides: int = 4) -> Mesh:
    """A bristly rope, whose facets glitter in two shades."""
    centres = np.asarray(path, dtype=float)
    rope = sweep(centres, radius * (1 + 0.35 * (-1) ** np.arange(len(centres))), sides, across=(0, 1, 0), ends="open")
    pale = np.random.default_rng(len(rope)).random(len(rope)) < 0.55
    return (rope.kept(pale).painted(colours[0], TINSEL) + rope.kept(~pale).painted(colours[1], TINSEL)).flat()


def _hung(half_span: float, top: float, sag: float, count: int) -> Array:
    share = np.linspace(-1, 1, count)
    return np.column_stack([half_span * share, 0 * share, top - sag * (1 - share**2)])


def _pole(radius: float, height: float, bands: int) -> Mesh:
    return spun([(radius, z) for z in (-3, *np.linspace(0, height, bands + 1)[1:])], 5, [RED, CREAM])


def tinsel_garland() -> Model:
    pole = _pole(0.13, 8.4, 7) + star(0.7).moved(z=8.9).painted(GOLD, GLOWING)
    ropes = tinsel(_hung(9.3, 8.2, 1.3, 33), 0.27, sides=5) + tinsel(_hung(9.3, 7.3, 1.3, 33), 0.22, MAGENTA, 5)
    hanger = spun([(0.17, -0.46), (0.15, -0.26), (0.05, -0.24), (0.05, 0)], 4, [GOLD])
    drops = join(
        (ball(0.42, 7).moved(z=-0.8).painted(BULBS[number], BRIGHT) + hanger).moved(*at)
        for number, at in enumerate(_hung(9.3, 7.3, 1.3, 7)[1:-1])
    )
    return {"garland": pole.moved(9.3).paired() + ropes + drops}


def great_wreath() -> Model:
    radius, count = 12.6, 64
    path = trim.arc(radius, -60, 240, count)
    section = oval(8) * (1 + 0.14 * (-1) ** np.arange(8))[:, None]
    boughs = sweep(path, 1.9 + 0.28 * (-1) ** np.arange(count), section=section, across=(0, 1, 0), ends="flat").flat()
    boughs = boughs.painted(GOLDEN.needles, Finish("boughs", glow=0.3))
    boughs = boughs.blended(GOLDEN.depths, lambda x, y, z: 0.4 + 0.45 * np.sin(2.3 * x + 3 * y) * np.cos(2.1 * z))
    turns = np.linspace(0, 22 * np.pi, 150)[:, None]
    spine = trim.arc(1, -50, 230, 150)
    coil = tinsel(spine * (radius + 2.1 * np.cos(turns)) + 2.1 * np.sin(turns) * [0, 1, 0], 0.3, sides=3)
    baubles = join(
        ball(0.95, 8).moved(*at * (1 + 0.04 * (-1) ** number)).painted(GOLDEN.baubles[number % 4], BRIGHT)
        for number, at in enumerate(trim.arc(radius, -32, 212, 12))
    )
    lights = join(
        bulb(0.36).moved(*at).painted(BULBS[number % len(BULBS)], GLOWING)
        for number, at in enumerate(trim.arc(radius - 2.2, -36, 216, 25))
    )
    face = baubles.moved(y=1.7) + trim.bow(4.2).moved(0, 2.2, radius).painted(RED, BRIGHT)
    legs = rod([(10.6, 0, -20), (10.6, 0, -6)], [1.1, 0.8], GOLD, 8).paired()
    return {"wreath": (boughs + coil + both_faces(face) + lights + legs).moved(z=4.0)}
