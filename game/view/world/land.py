"""The lie of the land round a track: heights, and how far each place is from the rails and the side camera."""

from dataclasses import dataclass

import numpy as np

from game.track import Track
from game.view.themes import Theme
from game.view.world.bridges import find_bridges
from game.view.world.geometry import TILE, stacked
from game.view.world.grid import CELL, CELLS, Grid
from game.view.world.noise import Floats, Noise, smoothstep

REACH = 225.0  # of the land, beyond the track
VERGE = 18.0  # metres beside each rail that have a finer mesh of their own
_NEARBY = 64.0  # metres within which distances are measured exactly
_COARSE = 6  # cells
_PULL = 1000.0  # metres within which the track bears on the height of the land
_CAMERA_OFFSET, _CAMERA_ROOM = 13.0, 16.0
_MOST_MARKS = 64  # that are measured against a tile at once
# From a line of coarse samples to a line of a tile's grid.
_ENLARGE = np.maximum(1 - np.abs(np.arange(CELLS + 1)[:, None] / _COARSE - np.arange(CELLS // _COARSE + 1)), 0)


@dataclass(frozen=True)
class Lake:
    x: float
    y: float
    radius: float


class Land(Grid):
    def __init__(self, track: Track, theme: Theme) -> None:
        super().__init__(track.line.points[::16, :2], REACH + 10 * CELL)
        self.noise = Noise(track.seed)
        self.bridges = find_bridges(track)
        self.from_rail, self.heights = np.empty((2, *self.x.shape), np.float32)
        self.from_camera = np.empty_like(self.heights)  # negative where a tall thing would block the side view
        self.ceiling = np.full_like(self.heights, np.inf)  # the lowest track nearby, which the land must stay under
        self.from_lake = np.full_like(self.heights, _NEARBY)  # metres beyond a shore
        line = track.line
        rows = stacked(*line.points.T, np.cos(line.headings), np.sin(line.headings), line.half_widths, line.banks)
        marks = np.column_stack([rows, self.bridges.deck])[[*range(0, len(rows), 3), -1]]
        for tile, cell in enumerate(self.cells):
            away = np.abs(marks[:, :2] - (np.array(cell) + 0.5) * TILE).max(axis=1) - TILE / 2
            broad = self._survey_from_afar(tile, marks[::5][away[::5] < _PULL])
            beside = self._survey_nearby(tile, marks[away <= _NEARBY], broad)
            self.heights[tile] = broad + (beside - broad) * smoothstep(52, 14, self.from_rail[tile]) + self._hills(tile)
        self.lakes = self._freeze_lakes(track) if theme.ice else []

    def height(self, x: Floats, y: Floats) -> Floats:
        """Of the snow that is seen, with the drifts along the track."""
        out = self.sample(self.from_rail, x, y)
        billows = 0.45 + 0.55 * self.noise(x / 6 + 9, y / 6)
        drifts = 0.95 * billows * smoothstep(0.5, 4.5, out) * smoothstep(VERGE - 3, VERGE - 9, out)
        return self.sample(self.heights, x, y) + drifts * self.ashore(x, y)

    def ashore(self, x: Floats, y: Floats) -> Floats:
        """0 on a lake, rising to 1 just beyond its shore."""
        return smoothstep(0, 4, self.sample(self.from_lake, x, y)) if self.lakes else np.ones(np.shape(x))

    def _survey_from_afar(self, tile: int, marks: Floats) -> Floats:
        """Fill in rough distances, and return the track's height spread smoothly over the land."""
        x, y = (axis[tile, ::_COARSE, ::_COARSE, None] for axis in (self.x, self.y))
        squares = (x - marks[:, 0]) ** 2 + (y - marks[:, 1]) ** 2
        weights = np.where(squares < _PULL**2, (squares + 30**2) ** -2.5, 0)
        remote = _ENLARGE @ np.sqrt(squares.min(axis=2)) @ _ENLARGE.T
        self.from_rail[tile] = self.from_camera[tile] = np.maximum(remote - 8, _NEARBY - 10)
        return np.asarray(_ENLARGE @ (weights @ marks[:, 2] / weights.sum(axis=2)) @ _ENLARGE.T)

    def _survey_nearby(self, tile: int, marks: Floats, broad: Floats) -> Floats:
        """Fill in the distances, and return the height of the nearest rail's foot, blended between stretches."""
        weight = np.full_like(broad, 1e-13)
        total = broad * weight
        for first in range(0, len(marks), _MOST_MARKS):
            some = marks[first : first + _MOST_MARKS].T[..., None, None].astype(np.float32)
            x, y, z, right_x, right_y, half_width, bank, bridged = some
            east, north = self.x[tile, :1].astype(np.float32) - x, self.y[tile, :, :1].astype(np.float32) - y
            squares, across = east**2 + north**2, east * right_x + north * right_y
            out = np.where(squares < _NEARBY**2, np.sqrt(squares) - half_width, np.inf)
            level = z - np.tan(bank) * np.clip(across, -half_width, half_width)
            camera = np.sqrt(np.abs(squares - 2 * _CAMERA_OFFSET * across + _CAMERA_OFFSET**2)) - _CAMERA_ROOM
            camera = np.where(np.isinf(out), np.inf, np.where(bridged, np.minimum(camera, out - 4), camera))
            over = (out < 2.9 * CELL) & (np.abs(north * right_x - east * right_y) < 2)
            grounded = np.where(bridged, np.inf, out)
            pull = np.where(np.isinf(grounded), 0, (squares + 9) ** -3.5)
            weight += pull.sum(axis=0)
            total += (pull * level).sum(axis=0)
            lowest = (
                (self.from_rail, grounded),
                (self.from_camera, camera),
                (self.ceiling, np.where(over, level, np.inf)),
            )
            for field, values in lowest:
                np.minimum(field[tile], values.min(axis=0), out=field[tile])
        return np.asarray(total / weight)

    def _hills(self, tile: int) -> Floats:
        x, y = self.x[tile], self.y[tile]
        rolling = 5.5 * self.noise(x / 85, y / 85) + 2.4 * self.noise(x / 33 + 50, y / 33)
        free = np.minimum(self.from_rail[tile], self.from_camera[tile] + 6)
        return np.asarray(rolling * smoothstep(6, 60, free) + 0.9 * smoothstep(3, 16, free))

    def _freeze_lakes(self, track: Track) -> list[Lake]:
        """Level a few patches on the far side of the track, where the side camera looks."""
        lakes: list[Lake] = []
        for distance in np.arange(35.0, track.length, 20.0).tolist():
            radius = 24.0
            x, y, z = track.point(distance, -track.half_width(distance) - radius - 7)
            if any(np.hypot(lake.x - x, lake.y - y) < 170 for lake in lakes):
                continue
            window = self.tiles_near(x, y, radius + 22)
            heights, from_rail = self.heights[window], self.from_rail[window]
            away = np.hypot(self.x[window] - x, self.y[window] - y)
            inside = away < radius
            if from_rail[inside].min() < 4 or np.ptp(heights[inside & (from_rail < 12)]) > 2:
                continue
            share = smoothstep(radius + 22, radius + 4, away) * smoothstep(0, 6, from_rail)
            self.heights[window] += (z - 0.3 - heights) * share
            self.from_lake[window] = np.minimum(self.from_lake[window], away - radius)
            lakes.append(Lake(x, y, radius))
        return lakes
