"""A smock mill with a gallery. The game turns the part named `sails`."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, loft, spline, sweep
from art.models.style import METAL, ring
from art.scenery.buildings import STONE
from art.scenery.kit import BULBS, DARK_WOOD, GLOWING, GOLD, RED, WOOD, Model, bulb, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import CREAM, FOOTING

BOARDS, SHADED_BOARDS = "#4F9DC9", "#2F5F9C"
HUB = (0.0, 4.3, 10.6)
GALLERY = 3.7


def _tower() -> Mesh:
    waist = spline([(3.35, GALLERY), (2.7, 6.0), (2.3, 8.0), (2.15, 9.8)], 11)
    laps = [row for r, z in waist for row in ((r, z), (r + 0.13, z + 0.01))]
    smock = lathe(laps, 8).flat().painted(BOARDS).blended(SHADED_BOARDS, lambda x, y, z: (z - 7) / 4)
    ribs = join(
        sweep(np.insert(waist + np.array([0.08, 0]), 1, 0, axis=1), 0.16, 5).turned(z=22.5 + 45 * n) for n in range(8)
    )
    base = lathe([(4.0, FOOTING), (3.9, 0), (3.6, GALLERY)], 8).flat().painted(CREAM)
    plinth = lathe([(4.25, FOOTING), (4.15, 1.0), (3.8, 1.15)], 8).flat().painted(STONE)
    return smock + ribs.painted(CREAM) + base + plinth


def _gallery() -> Mesh:
    deck = lathe([(3.5, GALLERY - 0.5), (4.6, GALLERY - 0.1), (4.6, GALLERY + 0.1)], 16).smoothed(40).painted(DARK_WOOD)
    post = sweep([(4.4, 0, GALLERY), (4.4, 0, GALLERY + 1.1)], 0.09, 4, ends="open").painted(WOOD)
    posts = join(post.turned(z=22.5 * n) for n in range(16))
    lights = (bulb(0.19).moved(4.62, 0, GALLERY + 0.85).turned(z=22.5 * n + 11) for n in range(16))
    rail = ring(4.4, 0.12, 16, 5).moved(z=GALLERY + 1.1).painted(RED) + ring(4.4, 0.13, 16, 5).moved(z=GALLERY + 1.23)
    snow = trim.snow_cap([(4.5, GALLERY), (4.75, GALLERY + 0.1), (4.4, GALLERY + 0.35), (3, GALLERY + 0.5)], 9, 0.2)
    return deck + posts + rail + snow + join(b.painted(BULBS[n % len(BULBS)], GLOWING) for n, b in enumerate(lights))


def _cap() -> Mesh:
    dome = lathe(spline([(2.3, 9.6), (2.85, 10.0), (2.6, 11.2), (1.5, 12.3), (0.2, 13.1)], 9), 20).painted(RED)
    snow = trim.snow_cap([(2.4, 11.2), (2.72, 11.45), (2.25, 12.0), (1.3, 12.75), (0, 13.4)], 7, 0.5)
    axle = sweep([(0, 1.8, HUB[2]), (0, 3.0, HUB[2]), HUB], [1.0, 0.55, 0.35], 10).painted(DARK_WOOD)
    return dome + snow + axle + ball(0.35, 8).moved(z=13.55).painted(GOLD, METAL)


def _sail(colour: str) -> Mesh:
    heights = np.linspace(1.3, 5.6, 7)
    widths = np.linspace(1.3, 2.0, 7)
    rows = [
        [(w * s, 0.05 - 0.3 * s * (1 - s), z) for s in np.linspace(0, 1, 4)]
        for w, z in zip(widths, heights, strict=True)
    ]
    cloth = loft(rows, closed=False).painted(colour)
    laths = join(sweep([(-0.3, 0.1, z), (w, 0.1, z)], 0.06, 4) for w, z in zip(widths, heights, strict=True))
    laths += sweep([(widths[0], 0.1, heights[0]), (widths[-1], 0.1, heights[-1])], 0.08, 4)
    stock = sweep([(0, 0.1, 0), (0, 0.1, 5.8)], [0.22, 0.13], 6).painted(DARK_WOOD)
    tip = bulb(0.24).moved(0, 0.1, 6.05).painted(GOLD, GLOWING)
    return cloth + cloth.inverted() + laths.painted(WOOD) + stock + tip


def windmill() -> Model:
    sails = join(_sail(RED if n % 2 else CREAM).turned(y=25 + 90 * n) for n in range(4))
    sails += ball((0.7, 0.4, 0.7), 10).painted(RED) + star(0.75).moved(y=0.4).painted(GOLD, GLOWING)
    places = [(turn, 0.0, 3.5, 1.5) for turn in (45, -45, 135, -135)] + [
        (turn, 0.0, 2.55, 6.2) for turn in (0, 90, 270)
    ]
    return {
        "tower": _tower() + trim.drift(4.2, 0.55, 5),
        "gallery": _gallery(),
        "cap": _cap(),
        "door": trim.doorway(1.6, 2.6, RED, DARK_WOOD).moved(0, 3.85, 0.3),
        "sails": Part(sails.scaled(0.88).moved(*HUB), HUB),
        **trim.windows([trim.casement(0.95, 1.35, DARK_WOOD)] * 4 + [trim.casement(0.95, 1.5)] * 3, places),
    }
