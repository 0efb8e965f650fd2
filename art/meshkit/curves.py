"""Outlines and paths to build surfaces from."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.interpolate import Akima1DInterpolator

from art.meshkit.mesh import Array


def spline(rows: ArrayLike, count: int) -> Array:
    """`count` rows on a smooth curve through the given rows, which may have any number of columns."""
    given = np.asarray(rows, dtype=float)
    curve = Akima1DInterpolator(np.linspace(0, 1, len(given)), given, method="makima")
    return np.asarray(curve(np.linspace(0, 1, count)))


def oval(sides: int, width: float = 1.0, height: float = 1.0, squareness: float = 2.0) -> Array:
    """A closed outline with the given half width and half height: round at 2, a soft square at 4."""
    angles = (np.arange(sides) + 0.5) * 2 * np.pi / sides - np.pi / 2
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    return np.asarray(np.sign(circle) * np.abs(circle) ** (2 / squareness) * [width, height])
