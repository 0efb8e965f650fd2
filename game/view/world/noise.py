"""Seeded smooth noise, and the easing curve that goes with it."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating]

_SIZE = 256


def smoothstep(start: float, end: float, values: ArrayLike) -> Floats:
    share = np.minimum(np.maximum((np.asarray(values) - start) / (end - start), 0), 1)
    return np.asarray(share * share * (3 - 2 * share))


class Noise:
    """Values from -1 to 1 that change smoothly over about one unit."""

    def __init__(self, seed: int) -> None:
        self._table = np.random.default_rng(abs(seed)).uniform(-1, 1, (_SIZE, _SIZE)).astype(np.float32)

    def __call__(self, x: Floats, y: Floats, repeat: int = _SIZE) -> Floats:
        column, row = np.floor(x), np.floor(y)
        across, up = smoothstep(0, 1, x - column), smoothstep(0, 1, y - row)
        west, south = column.astype(np.intp) % repeat, row.astype(np.intp) % repeat
        east, north = (west + 1) % repeat, (south + 1) % repeat
        table = self._table
        below = table[south, west] * (1 - across) + table[south, east] * across
        above = table[north, west] * (1 - across) + table[north, east] * across
        return np.asarray(below + (above - below) * up)
