"""The cross on the summit, strung with pennants, and the flags that mark the way down from it."""

from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Finish, Mesh, ball, join, lathe, loft, rounded_box, sweep
from art.scenery.kit import BULBS, GOLD, WOOD, Model, panel, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.summit.crags import crag, ledge

_GILT, _CLOTH = Finish("gilt", 0.9, 0.4), Finish("bright", glow=0.45)
_FOOT, _ARMS = 2.5, 9.2


def _pennants(start: ArrayLike, end: ArrayLike) -> Mesh:
    share = np.linspace(0, 1, 13)
    rope = np.linspace(np.asarray(start), np.asarray(end), 13) - np.outer(np.sin(np.pi * share), (0, 0, 0.8))
    flags = join(
        Mesh.from_faces([a, b, (a + b) / 2 - (0.2, 0, 1.0)], [(0, 1, 2)]).painted(BULBS[n % 5], _CLOTH)
        for n, (a, b) in enumerate(pairwise(rope[1:]))
    )
    return sweep(rope, 0.04, 3, ends="open").painted("#4A3A48") + flags + flags.inverted()


def summit_cross() -> Model:
    timbers = rounded_box((0.75, 0.7, 10), 0.12).moved(z=_FOOT + 4.4) + rounded_box((5.6, 0.62, 0.75), 0.12).moved(
        z=_ARMS
    )
    ray = panel([(0, 0.9), (0.2, 1.5), (0, 2.3), (-0.2, 1.5)])
    rays = join((ray + ray.inverted()).turned(y=turn + side) for turn in range(45, 360, 90) for side in (-17, 0, 17))
    halo = sweep(trim.arc(1.4, 0, 360, 21), 0.13, 5, across=(0, 1, 0), ends="open") + star(0.8).moved(y=0.4)
    tips = ball(0.45, 8).moved(2.9).paired() + ball(0.45, 8).moved(z=2.8)
    snow = sweep([(0.5, 0, 0.45), (1.5, 0, 0.52), (2.5, 0, 0.45)], [0.25, 0.33, 0.22], 6).paired()
    rime = trim.icicles([(x, 0.2, -0.35) for x in (-2.4, -2, -1.7, 1.8, 2.3)], 0.9)
    ropes = join(_pennants((0, 0, _ARMS - 1.2), (x, y, -0.6)) for x, y in ((8.5, 2), (-8.5, 2), (5, -6), (-5, -6)))
    rocks = ledge(3.2, 12, 5).moved(z=_FOOT) + ledge(7.5, 30, 1).moved(z=-0.6) + crag(3.4, 2).moved(-4.6, -1, -0.5)
    return {
        "cross": timbers.painted(WOOD) + ((rays + halo + tips).painted(GOLD, _GILT) + snow + rime).moved(z=_ARMS),
        "pennants": ropes,
        "rocks": rocks,
    }


def piste_flag() -> Model:
    pole = lathe([(0.05, -2.5), (0.04, 2.3)], 4, caps=False).painted("#FFC83A", _CLOTH)
    share = np.linspace(0, 1, 5)
    middle = np.column_stack([1.15 * share, 0.13 * np.sin(share * 7), 1.9 - 0.08 * share])
    half = np.outer(0.38 * (1.02 - share), (0, 0, 1))
    flag = loft([middle - half, middle + half], closed=False).painted("#F5312F", _CLOTH)
    return {"far": pole + flag + flag.inverted()}
