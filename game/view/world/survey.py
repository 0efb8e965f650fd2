"""The natural lie of the land round a track: heights, and how far each place is from the rails and the side camera."""

from collections.abc import Sequence

import numpy as np

from game.view.world.geometry import TILE, stacked
from game.view.world.grid import CELL, CELLS, Grid
from game.view.world.noise import Floats, Noise, smoothstep
from game.view.world.roads import Road, floor_of

REACH = 225.0  # of the land, beyond the track
VERGE = 18.0  # metres beside each rail that have a finer mesh of their own
_NEARBY = 64.0  # metres within which distances are measured exactly
_COARSE = 6  # cells
_PULL = 1000.0  # metres within which the track bears on the height of the land
_CAMERA_OFFSET, _CAMERA_ROOM = 13.0, 16.0
_USUAL_HALF_WIDTH = 9.0  # on a wider track, the camera goes that much further out
_MOST_MARKS = 64  # that are measured against a tile at once
# From a line of coarse samples to a line of a tile's grid.
_ENLARGE = np.maximum(1 - np.abs(np.arange(CELLS + 1)[:, None] / _COARSE - np.arange(CELLS // _COARSE + 1)), 0)


class Survey(Grid):
    def __init__(self, roads: Sequence[Road], seed: int, swell: float = 1.0, level: bool = False) -> None:
        """`swell` is the height of its hills. `level` land is one floor."""
        super().__init__(np.concatenate([road.line.points[::32, :2] for road in roads]), REACH + 10 * CELL)
        self.roads, self.noise, self.swell = roads, Noise(seed), swell
        self.from_rail, self.heights = np.empty((2, *self.x.shape), np.float32)
        self.from_deck = np.empty_like(self.heights)  # as from a rail, but counting bridges too
        self.sunk = np.zeros_like(self.heights)  # metres by which valleys and towns are to lower it
        self.from_camera = np.empty_like(self.heights)  # negative where a tall thing would block the side view
        self.ceiling = np.full_like(self.heights, np.inf)  # the lowest track nearby, which the land must stay under
        self.from_lake = np.full_like(self.heights, _NEARBY)  # metres beyond a shore
        marks = np.concatenate([_marks(road) for road in roads])
        self._sinking, floor = marks[:, -2:].any(), floor_of(roads)
        for tile, cell in enumerate(self.cells):
            away = np.abs(marks[:, :2] - (np.array(cell) + 0.5) * TILE).max(axis=1) - TILE / 2
            broad = self._survey_from_afar(tile, marks[::5][away[::5] < _PULL])
            beside = self._survey_nearby(tile, marks[away <= _NEARBY], broad)
            if level:
                broad, self.sunk[tile] = np.full_like(broad, floor), np.clip(self.sunk[tile] + floor - broad, 0, None)
            near = smoothstep(*((9, 1) if level else (52, 14)), self.from_rail[tile])
            self.heights[tile] = broad + (beside - broad) * near + swell * self._hills(tile)

    def _survey_from_afar(self, tile: int, marks: Floats) -> Floats:
        """Fill in rough distances, and return the track's height spread smoothly over the land."""
        x, y = (axis[tile, ::_COARSE, ::_COARSE, None] for axis in (self.x, self.y))
        squares = (x - marks[:, 0]) ** 2 + (y - marks[:, 1]) ** 2
        weights = np.where(squares < _PULL**2, (squares + 30**2) ** -2.5, 0)
        remote = _ENLARGE @ np.sqrt(squares.min(axis=2)) @ _ENLARGE.T
        self.from_rail[tile] = self.from_camera[tile] = self.from_deck[tile] = np.maximum(remote - 8, _NEARBY - 10)
        if self._sinking:
            right = (x - marks[:, 0]) * marks[:, 3] + (y - marks[:, 1]) * marks[:, 4] > 0
            sinks = (weights * np.where(right, marks[:, -1], marks[:, -2])).sum(axis=2) / weights.sum(axis=2)
            self.sunk[tile] = _ENLARGE @ sinks @ _ENLARGE.T
        return np.asarray(_ENLARGE @ (weights @ marks[:, 2] / weights.sum(axis=2)) @ _ENLARGE.T)

    def _survey_nearby(self, tile: int, marks: Floats, broad: Floats) -> Floats:
        """Fill in the distances, and return the height of the nearest rail's foot, blended between stretches."""
        weight = np.full_like(broad, 1e-13)
        total, sinks = broad * weight, self.sunk[tile] * weight
        for first in range(0, len(marks), _MOST_MARKS):
            some = marks[first : first + _MOST_MARKS].T[..., None, None].astype(np.float32)
            x, y, z, right_x, right_y, half_width, bank, bridged, left, right = some
            east, north = self.x[tile, :1].astype(np.float32) - x, self.y[tile, :, :1].astype(np.float32) - y
            squares, across = east**2 + north**2, east * right_x + north * right_y
            out = np.where(squares < _NEARBY**2, np.sqrt(squares) - half_width, np.inf)
            level = z - np.tan(bank) * np.clip(across, -half_width, half_width)
            lane = _CAMERA_OFFSET + np.maximum(half_width - _USUAL_HALF_WIDTH, 0)
            camera = np.sqrt(np.abs(squares - 2 * lane * across + lane**2)) - _CAMERA_ROOM
            camera = np.where(np.isinf(out), np.inf, np.where(bridged, np.minimum(camera, out - 4), camera))
            over = (out < 2.9 * CELL) & (np.abs(north * right_x - east * right_y) < 2)
            grounded = np.where(bridged, np.inf, out)
            pull = np.where(np.isinf(grounded), 0, (squares + 9) ** -3.5)
            weight += pull.sum(axis=0)
            total += (pull * level).sum(axis=0)
            if self._sinking:
                sinks += (pull * np.where(across > 0, right, left)).sum(axis=0)
            lowest = (
                (self.from_deck, out),
                (self.from_rail, grounded),
                (self.from_camera, camera),
                (self.ceiling, np.where(over, level, np.inf)),
            )
            for field, values in lowest:
                np.minimum(field[tile], values.min(axis=0), out=field[tile])
        near = smoothstep(52, 14, self.from_rail[tile]) * self._by_a_rail(tile)
        self.sunk[tile] += (sinks / weight - self.sunk[tile]) * near
        return np.asarray(total / weight)

    def _by_a_rail(self, tile: int) -> Floats:
        """1 where the nearest deck is on the ground, and 0 where one in the air is much nearer."""
        return smoothstep(12, 2, self.from_rail[tile] - self.from_deck[tile])

    def _hills(self, tile: int) -> Floats:
        x, y = self.x[tile], self.y[tile]
        rolling = 5.5 * self.noise(x / 85, y / 85) + 2.4 * self.noise(x / 33 + 50, y / 33)
        free = np.minimum(self.from_rail[tile], self.from_camera[tile] + 6)
        return np.asarray(rolling * smoothstep(6, 60, free) + 0.9 * smoothstep(3, 16, free))


def _marks(road: Road) -> Floats:
    line = road.line
    rows = stacked(*line.points.T, np.cos(line.headings), np.sin(line.headings), line.half_widths, line.banks)
    return np.column_stack([rows, road.bridges.deck, road.sinks])[[*range(0, len(rows), road.stride), -1]]
