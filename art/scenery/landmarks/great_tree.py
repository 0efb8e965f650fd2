"""The town square's tree, wound with tinsel, over a heap of presents."""

import numpy as np

from art.meshkit import Array, Finish, Mesh, ball, join, lathe, loft, sweep
from art.models.style import METAL
from art.scenery.kit import BULBS, DARK_WOOD, GLOWING, GOLD, RED, SNOW, Model, bulb, lamp, ring, star
from art.scenery.landmarks.trimmings import FOOTING, SWEETS, drift, present

NEEDLES, DEEP_NEEDLES = "#33A868", "#0F4F40"
BAUBLE = Finish("bauble", gloss=0.9, glow=0.3)
# The radius of each tier, the heights of its rim and its peak, and its boughs.
TIERS = ((6.0, 2.9, 8.0, 11), (5.1, 5.6, 10.4, 10), (4.15, 8.2, 12.6, 9), (3.15, 10.7, 14.8, 8), (2.1, 13.2, 17.0, 6))


def _tier(radius: float, rim: float, peak: float, boughs: int) -> Mesh:
    sides, drop = 6 * boughs, peak - rim
    lobes = np.abs(np.cos(np.arange(sides) * np.pi / 6))

    def skirt(share: Array | float, lift: float = 0.0) -> Array:
        reach = share * (1 + share * 0.17 * (lobes - 0.7))
        return ring(radius * reach**1.3 + lift, peak - drop * reach * (1 + 0.04 * lobes * share) + lift, sides, rim)

    green = loft([ring(0.3, rim + 1, sides, rim), skirt(0.97, -0.2), skirt(1.0), skirt(0.85), skirt(0.6), skirt(0.1)])
    green = green.painted(NEEDLES).blended(DEEP_NEEDLES, lambda x, y, z: 1.7 - 1.8 * np.hypot(x, y) / radius)
    edge = 0.68 + 0.07 * lobes + 0.03 * np.sin(np.arange(sides) * 2 * np.pi / sides * 3)
    snow = loft([skirt(edge + 0.015, -0.05), skirt(edge, 0.17), skirt(0.58, 0.24), skirt(0.3, 0.2), skirt(0.01, 0.1)])
    return green + snow


def _trimmings(number: int, radius: float, rim: float, peak: float, boughs: int) -> Mesh:
    """Swags of tinsel from bough to bough, a light in each, and a bauble under each tip."""
    sides = 6 * boughs
    sag = np.abs(np.sin(np.arange(sides) * np.pi / 6))
    share = 0.83 + 0.08 * sag
    path = ring(radius * share**1.3 + 0.3, peak - (peak - rim) * share + 0.14, sides, rim)
    pieces = [sweep(np.vstack([path, path[:1]]), 0.13, 4, across=(0, 0, 1), ends="open").painted(GOLD, BAUBLE)]
    for index, tip in enumerate(ring(radius * 1.04, rim - 0.95, boughs, rim / 6)):
        cap = lathe([(0.13, 0.4), (0.13, 0.62), (0.03, 0.9)], 5, caps=False).painted(GOLD, METAL)
        pieces.append((ball(0.5, 9).painted(SWEETS[(index * 2 + number) % 5], BAUBLE) + cap).moved(*tip))
        light = bulb(0.24).moved(*path[6 * index + 3] * [1.04, 1.04, 1])
        pieces.append(light.painted(BULBS[(index + number) % len(BULBS)], GLOWING))
    return join(pieces)


def great_tree() -> Model:
    tub = lathe([(1.7, FOOTING), (1.7, 0), (2.1, 1.7), (2.3, 1.75), (2.3, 2.1), (0.9, 2.2)], 16).smoothed(50)
    tub = tub.painted(RED).painted(GOLD, METAL, where=lambda x, y, z: z - 1.72)
    heap = [
        present(size, SWEETS[number % len(SWEETS)], SNOW if number % 2 == 0 else RED)
        .turned(z=35 * number)
        .moved(y=out)
        .turned(z=turn)
        for number, (turn, out, size) in enumerate(
            (
                (0, 5.6, (1.9, 1.7, 1.5)),
                (28, 5.2, (1.4, 1.4, 2.0)),
                (-30, 5.4, (2.1, 1.5, 1.2)),
                (75, 5.4, (1.7, 1.7, 1.5)),
                (-80, 5.3, (1.5, 1.5, 1.7)),
                (150, 5.2, (2.0, 1.6, 1.4)),
                (215, 5.2, (1.6, 1.6, 1.6)),
            )
        )
    ]
    return {
        "ground": drift(4.6, 0.3, 1) + tub + lathe([(0.9, 1), (0.7, 5)], 8, caps=False).painted(DARK_WOOD),
        "boughs": join(_tier(*tier) for tier in TIERS),
        "trimmings": join(_trimmings(number, *tier) for number, tier in enumerate(TIERS)),
        "presents": join(heap),
        "lamp-star": lamp((star(1.6) + star(1.1).turned(z=90)).moved(z=17.8), GOLD),
    }
