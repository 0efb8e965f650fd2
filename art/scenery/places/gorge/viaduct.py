"""A railway viaduct of pale stone, with a red train on it. The road goes under its middle arch."""

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, loft, rounded_box
from art.models.style import ENAMEL
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, RED, SNOW, Model, oblong
from art.scenery.landmarks.trimmings import arc, icicles
from art.scenery.places.gorge.rocks import BLUFF, SANDSTONE, stacks
from art.scenery.places.outdoors import INK, cloth, cuboid

_STONE, _SHADED, _QUOIN = "#E6CBA4", "#A88868", "#FFF0D6"
_DECK, _HALF_DEPTH = 12.6, 2.2
_ARCHES = (
    (0.0, 9.0, 2.2),
    (15.0, 3.6, 7.2),
    (-15.0, 3.6, 7.2),
    (24.4, 3.6, 7.2),
    (-24.4, 3.6, 7.2),
)  # x, radius, spring
_PIERS = ((10.2, 2.4), (19.7, 2.2))  # x and width


def _arch(x: float, radius: float, spring: float) -> Mesh:
    count = 9 + 2 * round(radius / 1.5)
    curve = arc(radius, 0, 180, count) + np.array([0, 0, spring])
    depth = np.array([0, _HALF_DEPTH, 0])
    face = loft([curve + depth, curve * [1, 1, 0] + depth + [0, 0, _DECK]], closed=False).painted(_STONE, SANDSTONE)
    soffit = loft([curve - depth, curve + depth], closed=False).painted(_SHADED, SANDSTONE)
    stones = join(
        cuboid((1.1, 2 * _HALF_DEPTH + 0.3, 2.9 * radius / count), (radius + 0.5, 0, 0), _QUOIN if n % 2 else _SHADED)
        .turned(y=-angle)
        .moved(z=spring)
        for n, angle in enumerate(np.linspace(4, 176, count))
    )
    return (cloth(face + face.scaled(1, -1, 1) + soffit) + stones).moved(x)


def _pier(x: float, width: float) -> Mesh:
    courses = np.arange(-8, _DECK - 0.5, 1.2).tolist()
    return join(
        cuboid((width + 0.12 * (n % 2), 5.8 - 0.07 * z + 0.15 * (n % 2), 1.2), (x, 0, z), shade, SANDSTONE)
        for n, (z, shade) in enumerate(zip(courses, (_STONE, "#D4B48C", "#EED8B6") * 6, strict=False))
    )


def _carriage(length: float) -> Mesh:
    body = rounded_box((length, 2.6, 2.4), 0.3).moved(z=1.8).painted(RED, ENAMEL)
    roof = rounded_box((length + 0.3, 2.8, 0.6), 0.28).moved(z=3.1).painted(SNOW)
    panes = join(oblong(0.9, 0.9).moved(x, 1.33, 2.1) for x in np.arange(1 - length / 2, length / 2 - 0.5, 1.3))
    wheels = lathe([(0.5, -1.3), (0.5, 1.3)], 8).turned(x=90).moved(length / 2 - 1, 0, 0.5).paired().painted(INK)
    return body + roof + (panes + panes.scaled(1, -1, 1)).painted(LAMPLIGHT, GLOWING) + wheels


def _train() -> Mesh:
    boiler = lathe([(0, -2), (1, -1.8), (1.05, 1.8)], 10).turned(y=90).moved(-3, 0, 1.7).painted("#1E6B52", ENAMEL)
    funnel = lathe([(0.3, 2.5), (0.34, 3.4), (0.6, 3.9)], 8).moved(-4).painted(INK)
    steam = join(ball(0.6 + 0.25 * n, 7).moved(-3.8 + 1.2 * n, 0, 4.4 + 0.5 * n**0.7) for n in range(4))
    engine = boiler + funnel + steam + _carriage(2.8) + ball(0.45, 6).moved(-2.4, 0, 2.8).painted(GOLD, ENAMEL)
    return engine.moved(-3) + join(_carriage(6).moved(x) for x in (2, 8.6, 15.2))


def viaduct() -> Model:
    cornice = cuboid((58, 5.4, 0.6), (0, 0, _DECK), _QUOIN, SANDSTONE)
    snow = rounded_box((58, 5.2, 0.5), 0.22).moved(z=_DECK + 0.4)
    drips = icicles([(x, 2.7, _DECK - 0.3) for x in np.linspace(-26, 26, 30)], 1.3)
    return {
        "arches": join(_arch(*arch) for arch in _ARCHES) + join(_pier(*pier) for pier in _PIERS).paired(),
        "deck": cornice + snow + drips + _train().moved(z=_DECK + 0.5),
        "abutments": stacks(BLUFF).scaled(1.1, 1.1, 1.35).moved(31.5).paired(),
    }
