"""Chimneys, and the cat and the weathercock that keep them company."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, oval, rgb, spline, sweep
from art.models.style import METAL
from art.scenery.kit import GLOWING, GOLD, Makers, Model, oblong, panel, plaque
from art.scenery.places.rooftops.building import BRICK, COPPER, DRESSED, FROST, MOONLIT, storeys

_STREET = 14.0  # metres that one on the eaves goes down the wall
_POT = (0.24, 0), (0.19, 0.62), (0.27, 0.68), (0.25, 0.82), (0.15, 0.82), (0, 0.6)


def stack(half_width: float, half_depth: float, height: float, course: float = 0.0, foot: float = 3.0) -> Mesh:
    """With a stone cap under snow, and bricks picked out if they have a `course`."""
    shaft = storeys([(half_width, half_depth, -foot), (half_width, half_depth, height - 0.4)], BRICK)
    rim = [(half_width + out, half_depth + out, height + up) for out, up in ((0, -0.55), (0.18, -0.35), (0.18, 0))]
    snow = lathe([(1, -0.04), (1.02, 0.12), (0.8, 0.26), (0, 0.28)], 8, squareness=6, caps=False)
    snow = snow.scaled(half_width + 0.26, half_depth + 0.26, 1).moved(z=height).painted("#FFFFFF", FROST)
    bricks, random = [], np.random.default_rng(4)
    for turn in range(0, 360, 90) if course else ():
        half, out = (half_depth, half_width) if turn % 180 else (half_width, half_depth)
        for row, z in enumerate(np.arange(height - 0.6 - course / 2, -0.5, -course)):
            for x in np.arange(-half + course * (1 + row % 2), half - 0.9 * course, 2.1 * course):
                brick = oblong(1.8 * course, 0.8 * course).painted(
                    rgb(BRICK) * random.choice([0.7, 0.82, 1.18]), MOONLIT
                )
                bricks.append(brick.moved(x, out + 0.02, z).turned(z=turn))
    return join([shaft, storeys(rim, DRESSED), snow, *bricks])


def pots(count: int, height: float, sides: int = 7) -> Mesh:
    pot = lathe(_POT, sides, caps=False).smoothed(50).painted("#EE9560", MOONLIT)
    places = enumerate((np.arange(count) - (count - 1) / 2) * 0.68)
    return join(pot.scaled(1, 1, 1 + 0.35 * (number % 2)).moved(x, 0, height + 0.15) for number, x in places)


def _chimney() -> Model:
    far = storeys([(1.1, 0.6, -_STREET), (1.1, 0.6, 3)], BRICK) + storeys([(1.3, 0.8, 2.9), (0.9, 0.2, 3.4)], "#FFFFFF")
    return {
        "chimney": Part(stack(1.1, 0.6, 3.0, 0.36, _STREET) + pots(3, 3.0), (0, 0, 4.3)),
        "far": far + pots(3, 3.0, 3),
    }


def _low_pots() -> Model:
    return {"pots": stack(0.75, 0.42, 0.6, foot=_STREET) + pots(2, 0.6)}


def _cat() -> Model:
    body = lathe(spline([(0.3, 0), (0.52, 0.25), (0.42, 0.7), (0.25, 1.15)], 6), 9)
    ear = lathe([(0.16, 0), (0, 0.34)], 4).turned(y=16).moved(0.2, 0.08, 1.56)
    tail = sweep(
        spline([(0.3, -0.2, 0.1), (0.85, 0, 0.15), (1.05, 0, 0.7), (0.85, 0, 1.1), (1.1, 0, 1.35)], 9), 0.09, 5
    )
    fur = (body + ball((0.42, 0.36, 0.35), 9).moved(0, 0.08, 1.36) + ear.paired() + tail).painted("#F5A04A", MOONLIT)
    bib = ball((0.26, 0.2, 0.4), 6).moved(0, 0.27, 0.68) + ball((0.15, 0.1, 0.09), 5).moved(0, 0.4, 1.26)
    eyes = panel(oval(6, 0.085, 0.075)).turned(z=-20).moved(0.16, 0.43, 1.43).paired().painted("#B8FF7A", GLOWING)
    return {"far": stack(0.8, 0.7, 2.0, foot=_STREET) + (fur + bib.painted("#FFFFFF", FROST) + eyes).moved(z=2.2)}


def _weathercock() -> Model:
    plumes = join(
        plaque([(0, 0), (0.5, -0.14), (0.85, 0), (0.5, 0.14)], 0.06).turned(y=-turn).moved(0.2) for turn in (15, 45, 75)
    )
    neck = plaque([(-0.45, 0), (-0.1, 0.05), (-0.35, 0.7), (-0.55, 0.68), (-0.8, 0.52), (-0.55, 0.45)], 0.08)
    bird = ball((0.46, 0.1, 0.28), 7) + plumes + neck
    arrow = plaque([(-1.1, 0), (-0.7, -0.16), (0.9, -0.03), (0.9, 0.03), (-0.7, 0.16)], 0.05).moved(z=-0.55)
    spire = lathe([(0.75, -_STREET), (0.75, 0.6), (0.95, 0.65), (0.3, 1.6), (0.06, 2.4), (0.05, 4)], 6).flat()
    gilded = (bird + arrow).moved(z=4.1) + ball(0.22, 5).moved(z=2.7)
    return {"far": spire.painted(COPPER, MOONLIT) + gilded.painted(GOLD, METAL._replace(glow=0.6))}


MODELS: Makers = {"chimney-stack": _chimney, "chimney-pots": _low_pots, "roof-cat": _cat, "weathercock": _weathercock}
