"""Measures the land from a stretch of track."""

from typing import NamedTuple

import numpy as np

from game.view.world.geometry import TILE, Indices
from game.view.world.grid import CELL
from game.view.world.noise import Floats
from game.view.world.roads import Road
from game.view.world.survey import Survey


class Beside(NamedTuple):
    """Fields over the tiles round a section, each measured from the section's nearest row."""

    tiles: Indices
    out: Floats  # metres beyond its rails
    into: Floats  # metres along it from its nearer end, and negative beyond that
    level: Floats  # of the lower rail's foot
    aside: Floats  # metres to the chosen side of its middle
    behind: Floats  # how much nearer some other stretch is


def beside(land: Survey, road: Road, run: Indices, side: int, reach: float) -> Beside:
    """`side` is 0 for both."""
    line, rows = road.line, road.spaced(run, CELL)
    places, metres = line.points[rows, :2], road.metres(rows)
    reach += line.half_widths[rows].max()
    tiles = np.unique(np.concatenate([land.tiles_near(x, y, reach + 8 * CELL) for x, y in places[::8].tolist()]))
    x, y = land.x[tiles], land.y[tiles]
    nearest = np.empty(x.shape, np.intp)
    for tile in range(len(tiles)):
        away = np.hypot(*(places - (x[tile].mean(), y[tile].mean())).T)
        some = np.flatnonzero(away < away.min() + 1.5 * TILE)
        squares = (x[tile, :1, :, None] - places[some, 0]) ** 2 + (y[tile, :, :1, None] - places[some, 1]) ** 2
        nearest[tile] = some[squares.argmin(axis=2)]
    row, east, north = rows[nearest], x - places[nearest, 0], y - places[nearest, 1]
    cos, sin, half = np.cos(line.headings[row]), np.sin(line.headings[row]), line.half_widths[row]
    along, out = metres[nearest] + north * cos - east * sin, np.hypot(east, north) - half
    level = line.points[row, 2] - half * np.abs(np.tan(line.banks[row]))
    aside = side * (east * cos + north * sin) if side else np.full(x.shape, TILE)
    behind = np.maximum(out, 0) - np.maximum(land.from_deck[tiles], 0)
    if line.closed and len(run) >= len(line.points) - 2:  # all the way round
        return Beside(tiles, out, np.full(x.shape, np.inf), level, aside, behind)
    open_ended = not (road.way.number or line.closed)  # a section has no end where the track has one
    before, after = (np.inf if open_ended and run[end] == end % len(line.points) else 0.0 for end in (0, -1))
    return Beside(tiles, out, np.minimum(along + before, metres[-1] - along + after), level, aside, behind)
