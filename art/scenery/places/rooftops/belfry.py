"""A belfry, whose open bell chamber the track runs through."""

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, loft, sweep
from art.models.style import METAL
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, Model, bulb, lamp, panel, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.rooftops import building as b

_HALF, _SPRING, _CORNICE = 9.6, 4.6, 11.6
_STONE = "#FFDDB0"


def _pier() -> Mesh:
    rows = [(1.75, -16), (1.75, 0.8), (1.4, 1.3), *((1.4, z) for z in np.linspace(2.1, _CORNICE, 11))]
    pier = b.coursed(b.storeys([(half, half, z) for half, z in rows], _STONE), 8)
    pinnacle = lathe([(1.5, _CORNICE), (1.5, 14), (1.9, 14.2), (0.7, 15.8), (0, 19)], 8).flat()
    pinnacle = pinnacle.painted(_STONE, b.MOONLIT).painted(b.COPPER, where=lambda x, y, z: z - 14.05)
    return (pier + pinnacle + ball(0.35, 6).moved(z=19).painted(GOLD, GLOWING)).moved(_HALF, _HALF)


def _face() -> Mesh:
    """A pointed arch, with a garland under it and a rose window over it."""
    curve = trim.arc(1.0, 0, 180, 17)
    curve = curve * (8.3, 0, 4.6) + np.outer(1 - np.abs(curve[:, 0]), (0, 0, 1.3)) + (0, 0, _SPRING)
    above = curve * (1, 1, 0) + (0, 0, _CORNICE)
    out = np.array([0, 0.7, 0])
    sheet = loft([above + out, curve + out, curve - out, above - out], closed=False)
    wall = (sheet + sheet.inverted()).flat().painted(b.BRICK, b.MOONLIT)
    moulding = sweep(curve, 0.5, section=np.array([(-2, -1), (2, -1), (2, 1), (-2, 1)]), across=(0, 1, 0), ends="open")
    lights = join(bulb(0.22).moved(x, 1.15, z) for x, _, z in curve).painted(LAMPLIGHT, GLOWING)
    gable = panel([(-5.2, 12.4), (5.2, 12.4), (0, 20)]).painted(b.BRICK, b.MOONLIT).moved(y=0.7)
    verge = b.snow_ridge((5.4, 0.7, 12.5), (0, 0.7, 20.2), 0.45).paired()
    petal = panel([(0, 0.35), (0.5, 1.45), (0, 1.95), (-0.5, 1.45)])
    rose = join(petal.turned(y=36 * n).painted(trim.SWEETS[n % 5], GLOWING) for n in range(10)).moved(y=0.85)
    rose += sweep(trim.arc(2.15, 0, 360, 17), 0.25, 5, across=(0, 1, 0), ends="open").moved(y=0.8).painted(_STONE)
    face = wall + moulding.flat().painted(_STONE, b.MOONLIT) + lights + gable + verge + rose.moved(z=15.1)
    return (face + trim.icicles([(x, 1.7, _CORNICE) for x in np.linspace(-8, 8, 9)], 1.2)).moved(y=_HALF)


def belfry() -> Model:
    tower = b.coursed(b.storeys([(10.4, 10.4, z) for z in np.linspace(-16, -0.5, 9)], b.BRICK), 8)
    tower += b.storeys([(10.4, 10.4, -1.2), (11.2, 11.2, -0.8), (11.2, 11.2, -0.35), (0, 0, -0.35)], _STONE)
    cornice = b.storeys([(0, 0, _CORNICE), (11.4, 11.4, _CORNICE), (11.7, 11.7, 12.4), (9, 9, 12.6)], _STONE)
    spire = b.tiled([(9.8, 9.8, 12.5), (5.2, 5.2, 18), (2.4, 2.4, 25), (0.1, 0.1, 33)], b.COPPER, 12)
    lanterns = [bulb(0.5).moved(x, y, 4.2) for x in (-7.9, 7.9) for y in (-_HALF, _HALF)]
    return {
        "tower": tower + cornice + spire + b.glazed(10.4, 10.4, [-3.6, -7.2], near=False),
        "chamber": join((_pier() + _face()).turned(z=turn) for turn in (0, 90, 180, 270)),
        "finial": star(1.4).moved(z=34).painted(GOLD, METAL._replace(glow=1.0)),
        **{f"lamp-{number}": lamp(lantern, LAMPLIGHT) for number, lantern in enumerate(lanterns)},
    }
