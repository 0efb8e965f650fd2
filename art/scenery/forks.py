"""The signs before a fork, and the padded nose where it parts. Each faces -Y, toward those who are coming."""

from functools import partial

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, rounded_box, spline, sweep
from art.scenery.kit import GOLD, RED, SNOW, Makers, Model, plaque

NAVY, ORANGE, BLUE = "#27305A", "#FF8A1E", "#5AA2FF"
BRIGHT = Finish("bright", glow=0.6)  # so that it reads by night


def _arrow(path: list[tuple[float, float]], colour: str, proud: float) -> Mesh:
    """Along a path of X and Z, standing `proud` of the middle of a board."""
    line = spline([(x, 0, z) for x, z in path], 9)
    east, _, up = line[-1] - line[-2]
    head = plaque([(0, -0.52), (0.75, 0), (0, 0.52)], 0.1).turned(y=-np.degrees(np.arctan2(up, east))).moved(*line[-1])
    return (sweep(line, 0.21, 6, across=(0, 1, 0)).scaled(1, 0.3, 1) + head).moved(y=-proud).painted(colour, BRIGHT)


def _post(depth: float, height: float) -> Mesh:
    pole = lathe([(0.14, z) for z in (-depth, *np.linspace(-0.6, height, 9))], 6, caps=False)
    return pole.painted(RED, where=lambda x, y, z: np.sin(z * 5 + x * 8))


def _board(width: float, height: float) -> Mesh:
    rim = rounded_box((width, 0.24, height), 0.11, 1).painted(GOLD, BRIGHT)
    face = rounded_box((width - 0.3, 0.32, height - 0.3), 0.08, 1).painted(NAVY, BRIGHT)
    ridge = [(x * width / 2, 0, height / 2 + 0.06) for x in np.linspace(-0.95, 0.95, 7)]
    return rim + face + sweep(ridge, [0.12, 0.22, 0.19, 0.25, 0.2, 0.22, 0.12], 6).painted(SNOW)


def fork_sign(side: int) -> Model:
    """In the colours of the arrows on the snow."""
    stem = -0.75 * side
    straight = _arrow([(stem, -1.2), (stem, -0.3), (stem, 0.55)], BLUE, 0.24)
    bent = _arrow([(stem, -1.15), (stem + 0.3 * side, -0.55), (0.2 * side, -0.1), (0.8 * side, 0.35)], ORANGE, 0.19)
    posts = _post(9.0, 2.0).moved(1.3, 0.1).paired()
    return {"far": join([_board(3.9, 3.3), straight, bent]).moved(z=3.3) + posts}


def fork_nose() -> Model:
    """Its front is at the origin."""
    rolls = [(0.5 + 0.14 * abs(np.sin(z * np.pi / 0.44)), z) for z in np.linspace(-0.44, 1.32, 17)]
    pad = lathe([*rolls, (0, 1.36)], 12).painted(GOLD, BRIGHT)
    pad = pad.painted(RED, BRIGHT, where=lambda x, y, z: np.sin(z * np.pi / 0.44))
    arrows = [_arrow([(0, 0), (0.2 * side, 0), (0.4 * side, 0)], SNOW, 0.19) for side in (-1, 1)]
    sign = join([_board(2.9, 1.6), *arrows]).scaled(0.62, 0.62, 0.62).moved(z=2.15) + _post(0.8, 1.7)
    return {"far": join([pad, ball((0.48, 0.48, 0.2), 8).moved(z=1.36), sign]).moved(y=0.6)}


MODELS: Makers = {
    "fork-sign-left": partial(fork_sign, -1),
    "fork-sign-right": partial(fork_sign, 1),
    "fork-nose": fork_nose,
}
