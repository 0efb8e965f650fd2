"""The North Pole itself, from which every way is south, and the small poles that lead to it."""

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, sweep
from art.scenery.kit import BULBS, GLOWING, GOLD, RED, SNOW, Model, bulb, lamp, panel, plaque, ring, star
from art.scenery.landmarks.trimmings import NAVY, SWEETS, arc, drift, snow_cap, striped
from art.scenery.places.outdoors import banded, cloth, spar

_BRIGHT = Finish("bright", gloss=0.7, glow=0.6)
_TOP = 10.5


def _finger_post(colour: str) -> Mesh:
    board = plaque([(0.6, -0.6), (4, -0.6), (4.9, 0), (4, 0.6), (0.6, 0.6)], 0.25).painted(colour, _BRIGHT)
    curl = arc(0.2, 20, 270, 6) + np.array([0, 0, 0.2])
    letter = sweep(np.vstack([curl, -curl[-2::-1]]), 0.08, 4, across=(0, 1, 0)).painted(SNOW, GLOWING)
    letters = letter.moved(0, -0.16) + letter.turned(z=180).moved(0, 0.16)
    return board + letters.moved(2.8) + sweep([(1, 0, 0.65), (3.9, 0, 0.65)], 0.2, 6)


def north_pole() -> Model:
    shaft = striped([(0, 0, z) for z in np.arange(0, _TOP, 0.35)], 1.0, RED, 18)
    shaft = Mesh(shaft.corners, (_BRIGHT,) * len(shaft))
    collar = lathe([(1.0, -0.5), (1.5, -0.2), (1.5, 0.1), (0.9, 0.5)], 16).painted(GOLD, _BRIGHT)
    dais = lathe([(6, -3), (6, 0.7), (5.6, 0.9), (0, 1.3)], 24).smoothed(30).painted(NAVY, _BRIGHT)
    point = panel([(0, 0), (0.9, 1.3), (0, 5.5), (-0.9, 1.3)]).turned(x=90)
    rose = join(
        cloth(point)
        .scaled(0.75 if n % 2 else 1)
        .turned(x=3)
        .turned(z=45 * n)
        .moved(z=1.36 - 0.04 * (n % 2))
        .painted(SNOW if n % 2 else GOLD, GLOWING)
        for n in range(8)
    )
    signs = join(
        _finger_post(SWEETS[n]).turned(y=4 - 3 * n).turned(z=turn).moved(z=z)
        for n, (turn, z) in enumerate(((-20, 3.6), (170, 4.6), (25, 5.8), (205, 6.8), (-50, 8)))
    )
    pegs = ring(8.5, -0.3, 6, 0.5)[[0, 2, 3, 4, 5]]
    shares = np.linspace(0, 1, 12)[:, None]
    guys = [peg * shares + np.array([0, 0, _TOP]) * (1 - shares) ** 1.35 for peg in pegs]
    lights = join(
        bulb(0.24).moved(*spot).painted(BULBS[n % len(BULBS)], GLOWING)
        for guy in guys
        for n, spot in enumerate(guy[1:])
    )
    orbit = sweep(np.vstack([loop := ring(2.7, 0, 20), loop[:1]]), 0.12, 5, ends="open").turned(x=-14, y=20)
    cap = snow_cap([(1.2, 1.25), (1.45, 1.3), (1, 1.75), (0, 1.95)], 5, 0.3) + star(0.9).moved(z=2.7).painted(
        GOLD, GLOWING
    )
    return {
        "pole": shaft
        + collar.moved(z=1.6)
        + collar.moved(z=_TOP)
        + signs
        + (orbit.painted(GOLD, _BRIGHT) + cap).moved(z=12.5),
        "ground": dais + rose + drift(5.6, 0.25, 1),
        "lights": lights + join(sweep(guy, 0.04, 3, ends="open") for guy in guys).painted(NAVY),
        "lamp-globe": lamp(ball(1.8, 16).moved(z=12.5), "#FFE08A"),
    }


def pole_marker() -> Model:
    rings = [
        ring(0.19, 0, 5) + np.outer(z + ring(0.14, 0, 5)[:, 0], [0, 0, 1]) for z in (-1.5, *np.arange(0.5, 3.3, 0.45))
    ]
    globe = ball(0.4, 6).moved(z=3.55)
    return {
        "pole": banded(rings, [RED, SNOW], _BRIGHT),
        "lamp-globe": lamp(globe, "#FFE08A"),
        "far": spar((0, 0, -1.5), (0, 0, 3.3), 0.2, "#F08088", 3) + bulb(0.4).moved(z=3.55).painted("#FFE08A", GLOWING),
    }
