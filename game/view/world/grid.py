"""A grid over the land near a track. Only the tiles in reach are kept, so its size follows the track's length."""

import math
from itertools import product

import numpy as np

from game.view.world.geometry import TILE, Cell, Indices
from game.view.world.noise import Floats

CELL = 4.0
CELLS = round(TILE / CELL)


class Grid:
    """A field on it is an array like `x` and `y`: tiles, rows, columns. Neighbouring tiles repeat their shared edge."""

    def __init__(self, places: Floats, reach: float) -> None:
        self.cells = sorted({cell for x, y in places.tolist() for cell in cells_near(x, y, reach)})
        self._numbers = {cell: number for number, cell in enumerate(self.cells)}
        cells = np.array(self.cells)
        self._corner = cells.min(axis=0)
        self._table = np.zeros(np.ptp(cells, axis=0) + 1, np.intp)
        self._table[*(cells - self._corner).T] = np.arange(len(cells))
        steps = np.arange(CELLS + 1) * CELL
        self.x, self.y = np.broadcast_arrays(
            cells[:, :1, None] * TILE + steps, cells[:, 1:, None] * TILE + steps[:, None]
        )

    def tiles_near(self, x: float, y: float, reach: float) -> Indices:
        return np.array([self._numbers[cell] for cell in cells_near(x, y, reach) if cell in self._numbers], np.intp)

    def sample(self, field: Floats, x: Floats, y: Floats) -> Floats:
        """Meaningless for a place out of reach."""
        (east, column, across), (north, row, up) = _located(x), _located(y)
        tile = self._table.take((east - self._corner[0]) * self._table.shape[1] + north - self._corner[1], mode="clip")
        first, flat = (tile * (CELLS + 1) + row) * (CELLS + 1) + column, field.ravel()
        a, b, c, d = (flat.take(first + step) for step in (0, 1, CELLS + 1, CELLS + 2))
        below = a + (b - a) * across
        return np.asarray(below + (c + (d - c) * across - below) * up)

    def sample_at(self, field: Floats, x: float, y: float) -> float:
        """For one place in reach, where `sample` would be slow."""
        (column, across), (row, up) = divmod(x / CELL, 1), divmod(y / CELL, 1)
        (east, left), (north, low) = divmod(int(column), CELLS), divmod(int(row), CELLS)
        (a, b), (c, d) = field[self._numbers[east, north], low : low + 2, left : left + 2].tolist()
        return float((a + (b - a) * across) * (1 - up) + (c + (d - c) * across) * up)


def _located(metres: Floats) -> tuple[Indices, Indices, Floats]:
    """Along one axis: the tile, the cell in it, and the share of the way across that. `np.divmod` is far slower."""
    whole = np.floor(cells := metres / CELL)
    cell = whole.astype(np.intp)
    tile = cell // CELLS
    return tile, cell - tile * CELLS, cells - whole


def gap_to(cell: Cell, x: float, y: float) -> float:
    """Metres from a place to the nearest part of a tile."""
    east, north = abs((cell[0] + 0.5) * TILE - x) - TILE / 2, abs((cell[1] + 0.5) * TILE - y) - TILE / 2
    return math.hypot(max(east, 0), max(north, 0))


def cells_near(x: float, y: float, reach: float) -> list[Cell]:
    columns, rows = (range(int((at - reach) // TILE), int((at + reach) // TILE) + 1) for at in (x, y))
    return [cell for cell in product(columns, rows) if gap_to(cell, x, y) <= reach]
