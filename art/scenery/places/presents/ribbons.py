"""Satin ribbon, and the bows and curls that are tied from it."""

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Finish, Mesh, ball, join, loft, rgb, spline, sweep
from art.scenery.kit import Makers, Model

CRIMSON, GILT = "#E0183C", "#FFC83A"
SILK = Finish("silk", gloss=0.75, glow=0.4)
_LOOP = (0.06, 0.06), (0.36, 0.33), (0.74, 0.52), (0.99, 0.36), (0.98, 0.02), (0.7, -0.14), (0.34, -0.1), (0.06, -0.03)
_TAIL = (0.04, 0.0, -0.04), (0.26, 0.1, -0.2), (0.42, 0.2, -0.42), (0.62, 0.2, -0.56), (0.8, 0.3, -0.78)


def band(path: ArrayLike, half_widths: ArrayLike, colour: str, edging: str = "", twist: ArrayLike = 0.0) -> Mesh:
    """A strip that is seen from both sides. Its width lies along Y, less a `twist` in degrees toward its own face."""
    centres = np.asarray(path, dtype=float)
    along = np.gradient(centres, axis=0)
    face = np.cross(along, (0, 1, 0))
    face /= np.linalg.norm(face, axis=1, keepdims=True)
    turn = np.radians(np.broadcast_to(np.asarray(twist, dtype=float), len(centres)))[:, None]
    across = (np.cos(turn) * (0, 1, 0) + np.sin(turn) * face) * np.reshape(half_widths, (-1, 1))
    shares = np.array([-1, -0.8, 0, 0.8, 1] if edging else [-1, 1])[:, None]
    cupped = 0.16 * (1 - shares**2) * np.reshape(half_widths, (-1, 1, 1)) * face[:, None]
    strip = loft(centres[:, None] + shares * across[:, None] + cupped, closed=False).painted(colour, SILK)
    # Satin is pale where it faces up and deep in its folds.
    sheen = np.abs(strip.normals[..., 2:]) ** 3
    strip.colours[:] = rgb(colour) * (0.78 + 0.22 * sheen) + 0.16 * sheen
    if edging:
        strip.colours[np.isin(np.arange(len(strip)) // 2 % 4, (0, 3))] = rgb(edging)
    strip.colours[:] = strip.colours.clip(0, 1)
    return strip + strip.inverted()


def loop(steps: int, colour: str, edging: str = "") -> Mesh:
    """One loop of a bow, a metre long. It flares, so that its inside shows from the front."""
    share = np.sin(np.linspace(0.12, np.pi - 0.12, steps))
    path = np.insert(spline(_LOOP, steps), 1, 0.0, axis=1)
    return band(path, 0.06 + 0.17 * share, colour, edging, twist=-34 * share)


def tail(steps: int, colour: str, edging: str = "") -> Mesh:
    return band(spline(_TAIL, steps), np.linspace(0.06, 0.17, steps), colour, edging, np.linspace(30, 75, steps))


def rosette(size: float, colour: str, steps: int = 9) -> Mesh:
    """The bow on top of a present: two great loops, and two smaller ones across them."""
    pair = loop(steps, colour).turned(y=-14).paired()
    if steps < 9:
        return pair.scaled(size)
    knot = ball((0.17, 0.22, 0.17), 6).painted(colour, SILK)
    return (pair + pair.scaled(0.72).turned(z=90) + knot).moved(z=0.04).scaled(size)


def great_bow() -> Model:
    """Its knot is a ring that the track runs through."""
    angles = np.linspace(-np.pi / 2, 1.5 * np.pi, 29)
    hoop = np.column_stack([10.2 * np.cos(angles), 0 * angles, 2.6 + 8.2 * np.sin(angles)])
    folds = [(0, 1.9, CRIMSON), (-2.7, 1.4, CRIMSON), (2.7, 1.4, CRIMSON), (-4.2, 0.5, GILT), (4.2, 0.5, GILT)]
    knot = join(
        sweep(hoop, radius, 8, across=(0, 1, 0), ends="open").moved(y=y).painted(colour, SILK)
        for y, radius, colour in folds
    )
    outer = loop(25, CRIMSON, GILT).scaled(26, 30, 27).moved(8.8, 0, 2)
    inner = loop(19, GILT, CRIMSON).scaled(16, 15, 14).turned(y=3).moved(9.8, 0, 2.4)
    tails = tail(13, CRIMSON, GILT).scaled(26).moved(7, 0, -2)
    return {"knot": knot, "loops": (outer + inner).paired(), "tails": tails.paired()}


def curl() -> Model:
    def corkscrew(steps: int, colour: str, height: float) -> Mesh:
        share = np.linspace(0, 1, steps)
        turn, reach = 0.42 * height * np.pi * share, 2.3 - 1.1 * share
        centres = np.column_stack([reach * np.cos(turn), reach * np.sin(turn), (height + 2) * share - 2])
        strip = loft(centres[:, None] + np.array([(0, 0, -0.8), (0, 0, 0.8)]), closed=False).painted(colour, SILK)
        return strip + strip.inverted().blended("#FFFFFF", lambda x, y, z: 0.45)

    return {"curl": corkscrew(60, GILT, 20), "far": corkscrew(26, GILT, 20)}


def little_bow() -> Model:
    return {"bow": (rosette(0.75, GILT, 7) + ball(0.15, 5).painted(GILT, SILK)).moved(z=0.1)}


MODELS: Makers = {"great-bow": great_bow, "ribbon-curl": curl, "little-bow": little_bow}
