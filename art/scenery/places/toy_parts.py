"""Shapes of few triangles, for scenery that is repeated all round a track."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Array, Colour, Finish, Mesh, join, lathe, loft, oval, sweep
from art.meshkit.mesh import Field
from art.scenery.kit import SNOW, panel

SHINY_TINT = Finish("tinted", gloss=0.8)
LAMPLIT = Finish("lamplit", glow=0.7)


def lamplit(mesh: Mesh) -> Mesh:
    """For what is under a roof: it keeps most of its colour in the shade."""
    return Mesh(mesh.corners, (LAMPLIT,) * len(mesh))


def prism(outline: ArrayLike, depth: float, colour: Colour, finish: Finish | None = None) -> Mesh:
    """A convex `panel`, made solid along Y."""
    face, edge = panel(outline), np.asarray(outline, dtype=float)
    sides = loft([np.insert(edge, 1, y, axis=1) for y in (-depth / 2, depth / 2)], caps=False).flat()
    return (sides + face.moved(y=depth / 2) + face.inverted().moved(y=-depth / 2)).painted(colour, finish)


def box(width: float, depth: float, height: float, colour: Colour, finish: Finish | None = None) -> Mesh:
    """It stands on the origin."""
    half = width / 2
    return prism([(-half, 0), (half, 0), (half, height), (-half, height)], depth, colour, finish)


def rod(path: ArrayLike, radius: ArrayLike, colour: Colour, sides: int = 4) -> Mesh:
    return sweep(path, radius, sides, ends="open").painted(colour)


def spun(profile: ArrayLike, sides: int, colours: Sequence[Colour], finish: Finish | None = None) -> Mesh:
    """Lathed from the bottom up, with the colours in turn for the bands between its rows."""
    rows = np.asarray(profile, dtype=float)
    whole = lathe(rows, sides, caps=False).smoothed(crease=50)
    triangles = sides * ((rows[:-1, 0] > 0).astype(int) + (rows[1:, 0] > 0))
    band = np.repeat(np.arange(len(triangles)), triangles) % len(colours)
    return join(whole.kept(band == number).painted(colour, finish) for number, colour in enumerate(colours))


def dyed(mesh: Mesh, which: Field, colours: Sequence[Colour]) -> Mesh:
    """Each triangle takes the colour that `which` counts to at its middle."""
    chosen = np.floor(np.asarray(which(*mesh.points.mean(axis=1).T))) % len(colours)
    return join(mesh.kept(chosen == number).painted(colour) for number, colour in enumerate(colours))


def spot(radius: float, colour: Colour, sides: int = 6, finish: Finish | None = None) -> Mesh:
    """A flat disc that faces +Y."""
    return panel(oval(sides, radius, radius)).painted(colour, finish)


def stroke(path: ArrayLike, width: float, colour: Colour) -> Mesh:
    """A flat painted line through (x, z) points, facing +Y."""
    points = np.asarray(path, dtype=float)
    along = np.gradient(points, axis=0)
    aside = along[:, ::-1] * [-1, 1] * width / 2 / np.linalg.norm(along, axis=1, keepdims=True)
    return loft([np.insert(points + way * aside, 1, 0, axis=1) for way in (1, -1)], closed=False).painted(colour)


def quilt(line: ArrayLike, half_depth: float, thickness: float, colour: Colour = SNOW, sides: int = 8) -> Mesh:
    """A plump blanket over a roof whose gable is a line of (x, z) points."""
    section = oval(sides, half_depth, thickness / 2, squareness=7)
    path = np.insert(np.asarray(line, dtype=float), 1, 0, axis=1)
    return sweep(path, 1.0, section=section, across=(0, 1, 0), ends="flat").painted(colour)


def both_faces(mesh: Mesh) -> Mesh:
    """With a copy that faces the other way."""
    return mesh + mesh.turned(z=180)


def mirrored_line(half: ArrayLike) -> Array:
    """(x, z) points that run from the right to the middle, carried on to the left."""
    right = np.asarray(half, dtype=float)
    return np.vstack([right, right[-2::-1] * [-1, 1]])
