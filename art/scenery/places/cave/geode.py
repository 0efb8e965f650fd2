"""A geode, broken open at both ends, whose lining of amethyst the track runs through."""

import numpy as np

from art.meshkit import Array, Mesh, ball, join, loft
from art.scenery.kit import Model, lamp
from art.scenery.landmarks.trimmings import arc
from art.scenery.places.cave.crystals import AMETHYST, GEM, ROSE, cave_rock, crystal
from art.scenery.places.summit.crags import grain, hewn

_HALF_LENGTH, _AXIS = 11.0, 1.5
_AGATE = (10.4, "#C88CFF"), (11.0, "#FFFFFF"), (11.4, "#3FC8F0"), (12.0, "#E9E0FF"), (12.3, "#7A3FE0")


def _hoop(radius: float, y: float) -> Array:
    swell = 1 + 0.16 * (1 - (y / _HALF_LENGTH) ** 2)
    points = arc(radius * swell, -25, 205, 25)
    return np.asarray(points * (1 + 0.035 * grain(arc(10, -25, 205, 25), 5, 2))[:, None] + (0, y, _AXIS))


def _both_faces(rings: list[Array]) -> Mesh:
    sheet = loft(rings, closed=False)
    return sheet + sheet.inverted()


def geode() -> Model:
    along = np.linspace(-_HALF_LENGTH, _HALF_LENGTH, 7)
    crust = cave_rock(hewn(loft([_hoop(13.1, y) for y in along], closed=False), 4, 0.2, 1), 5)
    lining = loft([_hoop(10.4, y) for y in along], closed=False).inverted().painted("#3A1490", GEM)
    edges = [radius for radius, _ in _AGATE[1:]] + [13.4]
    rim = join(
        _both_faces([_hoop(inner, _HALF_LENGTH), _hoop(outer, _HALF_LENGTH)]).painted(colour, GEM)
        for (inner, colour), outer in zip(_AGATE, edges, strict=True)
    )
    random, gems = np.random.default_rng(3), []
    for row, y in enumerate(np.linspace(0.6 - _HALF_LENGTH, _HALF_LENGTH - 0.6, 11)):
        for number, (x, _, z) in enumerate(_hoop(10.5, y)[1:-1]):
            tall = random.uniform(1.5, 2.3) + 1.6 * random.random() * (1 - (y / _HALF_LENGTH) ** 2)
            gem = crystal(0.85, tall, ROSE if (row + 3 * number) % 7 == 0 else AMETHYST, row + number, 5)
            inward = np.degrees(np.arctan2(-x, _AXIS - z)) + random.uniform(-14, 14)
            gems.append(gem.turned(x=random.uniform(-18, 18), y=inward).moved(x, y + random.uniform(-0.4, 0.4), z))
    glows = {f"lamp-{n}": lamp(ball(0.7, 4).moved(x, 0, 2), AMETHYST[1]) for n, x in enumerate((-10.5, 10.5))}
    return {"shell": crust + lining + rim + rim.scaled(1, -1, 1), "gems": join(gems), **glows}
