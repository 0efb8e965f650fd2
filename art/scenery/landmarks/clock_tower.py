"""A village clock tower, a little pot-bellied, with its hands at ten to two."""

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, loft, rounded_box, spline, sweep
from art.models.style import ENAMEL, METAL
from art.scenery.buildings import STONE
from art.scenery.kit import DARK_WOOD, GLOWING, GOLD, GREEN, Model, oblong, panel, plaque, ring, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.landmarks.trimmings import CREAM, FOOTING, NAVY

BRICK, TILES = "#D2513F", "#2E9A8C"
SQUARE = 7.0
DIAL_HEIGHT = 8.9


def _storey(profile: list[tuple[float, float]], colour: str) -> Mesh:
    return lathe(profile, 24, squareness=SQUARE).smoothed(50).painted(colour)


def _all_round(mesh: Mesh) -> Mesh:
    return join(mesh.turned(z=turn) for turn in (0, 90, 180, 270))


def _dial() -> Mesh:
    circle = trim.arc(1.75, 0, 360, 25)
    face = panel(circle[:-1, ::2]).moved(y=0.12).painted("#FFF8E0", GLOWING)
    marks = join(oblong(0.2 - 0.08 * (n % 3 > 0), 0.36).moved(0, 0.16, 1.33).turned(y=30 * n) for n in range(12))
    hands = join(
        plaque([(0, -0.35), (0.17, 0.55 * length), (0, length), (-0.17, 0.55 * length)], 0.08).turned(y=angle)
        for length, angle in ((1.45, 50), (1.0, -58))
    )
    metal = sweep(circle, 0.2, 6, across=(0, 1, 0), ends="open").moved(y=0.12) + ball(0.18, 6).moved(y=0.28)
    return face + (marks + hands.moved(y=0.22)).painted(NAVY) + metal.painted(GOLD, METAL)


def _roof() -> Mesh:
    slope = spline([(3.3, 14.2), (2.2, 14.8), (1.3, 15.9), (0.6, 17.0), (0.14, 17.9)], 9)
    tiles = _storey([(2.2, 14.0), (3.3, 13.95), *map(tuple, slope)], TILES).painted(TILES, ENAMEL)
    quilt = [(3.2, 14.1), (3.52, 14.2), (3.3, 14.62), (2.4, 15.0), (1.6, 15.35)]
    eaves = _all_round(trim.icicles([(x, 3.15, 14.0) for x in np.linspace(-2.4, 2.4, 7)], 0.85))
    finial = ball(0.36, 8).moved(z=17.9).painted(GOLD, METAL) + star(0.7).moved(z=18.65).painted(GOLD, GLOWING)
    return tiles + trim.snow_cap(quilt, 8, 0.25, SQUARE) + eaves + finial


def _belfry() -> Mesh:
    post = lathe([(0.36, 11.2), (0.24, 11.8), (0.24, 13.2), (0.4, 14.0)], 8, caps=False).moved(1.85, 1.85)
    brace = sweep(trim.arc(1.85, 15, 165, 9) * [1, 1, 0.6] + [0, 1.85, 12.8], 0.17, 5, across=(0, 1, 0), ends="open")
    shape = [(0, 12.2), (1.05, 11.95), (1.05, 12.1), (0.75, 12.45), (0.62, 13.1), (0.4, 13.5), (0.1, 13.65), (0.1, 14)]
    return _all_round(post + brace).painted(CREAM) + lathe(shape, 14).painted(GOLD, Finish("brass", 0.9, 0.35))


def clock_tower() -> Model:
    courses = [(2.75 - 0.05 * n + 0.07 * (n % 2), 1.5 + 0.5 * n) for n in range(11)]
    shaft = loft([ring(1, z, 4, 0.5) * [r * 1.36, r * 1.36, 1] for r, z in courses]).flat().painted(BRICK)
    shaft = shaft.blended("#8E3440", lambda x, y, z: 0.35 * (np.round(z * 2) % 2) + 0.4 * np.clip(z - 5.4, 0, 1))
    quoins = join(
        rounded_box((0.95 - 0.3 * (n % 2), 0.65 + 0.3 * (n % 2), 0.62), 0.12).moved(
            2.42 - 0.07 * n, 2.42 - 0.07 * n, 2 + 0.72 * n
        )
        for n in range(6)
    )
    head = _storey([(2.2, 6.2), (2.9, 6.7), (2.9, 6.95), (2.62, 7.0), (2.62, 10.7), (3.05, 11.0), (3.05, 11.2)], CREAM)
    corner = sweep([(2.36, 2.36, 7), (2.36, 2.36, 10.8)], 0.26, 6, ends="open").painted(DARK_WOOD)
    swag = spline([(-2.5, 2.9, 6.8), (-1.3, 2.9, 6.1), (0, 2.95, 6.6), (1.3, 2.9, 6.1), (2.5, 2.9, 6.8)], 17)
    dressing = trim.garland(swag, 0.24, 6) + trim.bow(0.7).moved(0, 3.2, 6.55)
    plinth = _storey([(3.3, FOOTING), (3.3, 1.1), (2.8, 1.6)], STONE)
    porch = rounded_box((2.9, 1.6, 4.4), 0.3).moved(0, 2.75, 1.4).painted(STONE)
    porch += ball((1.7, 1.1, 0.42), 12, squareness=3).moved(0, 2.8, 3.65)
    places = [(turn, 0.0, 2.5, 3.0) for turn in (90, 180, 270)]
    return {
        "walls": plinth + shaft + _all_round(quoins).painted(CREAM) + head + _all_round(corner) + porch,
        "door": trim.doorway(1.7, 2.8, GREEN, CREAM).moved(0, 3.55, 0.3),
        "dials": _all_round(_dial().moved(0, 2.6, DIAL_HEIGHT) + dressing),
        "belfry": _belfry() + trim.snow_cap([(2.9, 11.05), (3.2, 11.2), (3.0, 11.5), (0, 11.6)], 8, 0.2, SQUARE),
        "roof": _roof(),
        "drift": trim.drift(3.7, 0.55, 2),
        **trim.windows([trim.casement(1.3, 2.1)] * 3, places),
    }
