"""Huge Christmas trees, with a swag of tinsel and baubles on every tier."""

from typing import NamedTuple

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, loft
from art.scenery.kit import DARK_WOOD, GLOWING, GOLD, Model, lamp, ring, star
from art.scenery.places.toy_parts import rod

TINSEL = Finish("tinsel", gloss=0.5, glow=0.85)
BRIGHT = Finish("bright", gloss=0.8, glow=0.6)
# The radius of each, and the heights of its rim and its peak.
_TIERS = ((4.0, 1.0, 6.2), (3.2, 3.7, 8.2), (2.4, 6.1, 10.0), (1.55, 8.4, 11.6))


class Trim(NamedTuple):
    needles: str
    depths: str
    tinsel: tuple[str, str]
    baubles: tuple[str, ...]


GOLDEN = Trim("#2FB56E", "#0B4A3C", ("#FFE98A", "#F5A41E"), ("#FF2F45", "#FFF3DE", "#FF2F45", "#4FB4FF"))
SILVERY = Trim("#35B5B0", "#12466A", ("#FFFFFF", "#B9C4F0"), ("#FF4FA8", "#FFC933", "#B565FF"))


def _tier(number: int, trim: Trim, close: bool) -> Mesh:
    radius, rim, peak = _TIERS[number]
    sides, drop = (16 - 2 * number if close else 7), peak - rim
    tips = (np.arange(sides) % 2 == 0) * close
    hem = ring(radius * (0.98 + 0.12 * tips), rim + 0.15 - 0.45 * tips, sides, number)
    boughs = loft([hem, ring(0, peak, sides)], caps=False).painted(trim.needles)
    boughs = boughs.blended(trim.depths, lambda x, y, z: 1.5 * (z - rim) / drop * (0.4 if number == 3 else 1))

    # The tinsel is a band that lies aslant on the tier, ragged along both edges when seen from close by.
    sides = 2 * sides if close else sides
    down = 0.75 + 0.1 * np.cos((np.arange(sides) + number * (1 + close)) * 2 * np.pi / sides + 0.5 * number)
    half = (0.2 + close * 0.12 * (-1) ** np.arange(sides)) / drop
    edges = [
        ring(radius * s * 1.05 + 0.1, peak - drop * s, sides, number * (1 + close)) for s in (down + half, down - half)
    ]
    band = loft(edges, caps=False).painted(trim.tinsel[0], TINSEL)
    band = band.blended(trim.tinsel[1], lambda x, y, z: 0.5 + 0.6 * np.sin(9 * x + 7 * y))

    bauble = ball(0.43, 5) if close else lathe([(0, -0.5), (0.55, 0), (0, 0.5)], 3)
    places = ring(radius * 1.03, rim + 0.1, (5, 4, 3, 2)[number] if close or number < 3 else 1, 0.37 * number)
    baubles = (
        bauble.moved(*place).painted(trim.baubles[(number + index) % len(trim.baubles)], BRIGHT)
        for index, place in enumerate(places)
    )
    return boughs + band + join(baubles)


def trimmed_tree(trim: Trim) -> Model:
    near, far = (join(_tier(number, trim, close) for number in range(len(_TIERS))) for close in (True, False))
    trunk, top = rod([(0, 0, -2), (0, 0, 2)], 0.7, DARK_WOOD), star(1.0).moved(z=12.1)
    return {"tree": near + trunk, "lamp-star": lamp(top, GOLD), "far": far + trunk + top.painted(GOLD, GLOWING)}
