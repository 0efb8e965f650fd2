"""The lie of the land round a track: heights, and how far each place is from the rails and the side camera."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.track import Track
from game.view.themes import Theme
from game.view.world.bridges import find_bridges
from game.view.world.geometry import stacked
from game.view.world.noise import Floats, Noise, smoothstep

CELL = 4.0
REACH = 245.0  # of the land, beyond the track
VERGE = 18.0  # metres beside each rail that have a finer mesh of their own
_NEARBY = 16  # cells within which distances are measured exactly
_COARSE = 6
_TILE = 8  # coarse cells
_PULL = 1000.0  # metres within which the track bears on the height of the land
_CAMERA_OFFSET, _CAMERA_ROOM = 13.0, 16.0


@dataclass(frozen=True)
class Lake:
    x: float
    y: float
    radius: float


class Land:
    def __init__(self, track: Track, theme: Theme) -> None:
        self.noise = Noise(track.seed)
        self.bridges = find_bridges(track)
        line = track.line
        self.corner = np.floor((line.points[:, :2].min(axis=0) - REACH) / (2 * CELL)) * 2 * CELL
        counts = np.ceil((line.points[:, :2].max(axis=0) + REACH - self.corner) / (2 * CELL)).astype(int) * 2 + 1
        axes = (self.corner[axis] + np.arange(counts[axis]) * CELL for axis in (0, 1))
        self.x, self.y = np.meshgrid(*axes, copy=False)
        remote, broad = self._survey_from_afar(track)
        self.from_rail = np.maximum(remote - 8, _NEARBY * CELL - 10)
        self.from_camera = self.from_rail.copy()  # negative where a tall thing would block the side view
        self.ceiling = np.full_like(remote, np.inf)  # the lowest track nearby, which the land must stay under
        beside = self._survey_nearby(track, broad)
        # A long circuit encloses far more land than is ever seen, so only what is in reach is shaped.
        seen = self.from_rail < REACH + 6 * CELL
        self.heights = broad
        nearness = smoothstep(52, 14, self.from_rail[seen])
        self.heights[seen] += (beside[seen] - broad[seen]) * nearness + self._hills(seen)
        self.lakes = self._freeze_lakes(track) if theme.ice else []

    def sample(self, field: Floats, x: Floats, y: Floats) -> Floats:
        across = np.clip((x - self.corner[0]) / CELL, 0, field.shape[1] - 1.001)
        up = np.clip((y - self.corner[1]) / CELL, 0, field.shape[0] - 1.001)
        column, row = across.astype(np.intp), up.astype(np.intp)
        across, up = across - column, up - row
        below = field[row, column] * (1 - across) + field[row, column + 1] * across
        above = field[row + 1, column] * (1 - across) + field[row + 1, column + 1] * across
        return np.asarray(below + (above - below) * up)

    def sample_at(self, field: Floats, x: float, y: float) -> float:
        """For one place well inside the map, where `sample` would be slow."""
        (column, across), (row, up) = divmod((x - self.corner[0]) / CELL, 1), divmod((y - self.corner[1]) / CELL, 1)
        (a, b), (c, d) = field[int(row) : int(row) + 2, int(column) : int(column) + 2].tolist()
        return float((a + (b - a) * across) * (1 - up) + (c + (d - c) * across) * up)

    def height(self, x: Floats, y: Floats) -> Floats:
        """Of the snow that is seen, with the drifts along the track."""
        out = self.sample(self.from_rail, x, y)
        billows = 0.45 + 0.55 * self.noise(x / 6 + 9, y / 6)
        drifts = 0.95 * billows * smoothstep(0.5, 4.5, out) * smoothstep(VERGE - 3, VERGE - 9, out)
        return self.sample(self.heights, x, y) + drifts * self.ashore(x, y)

    def ashore(self, x: Floats, y: Floats) -> Floats:
        """0 on a lake, rising to 1 just beyond its shore."""
        share = np.ones(np.shape(x))
        for lake in self.lakes:
            share = np.minimum(share, smoothstep(0, 4, np.hypot(x - lake.x, y - lake.y) - lake.radius))
        return share

    def _window(self, x: float, y: float) -> tuple[slice, slice]:
        """The cells near a place."""
        column, row = ((np.array([x, y]) - self.corner) / CELL).round().astype(int)
        return np.s_[row - _NEARBY : row + _NEARBY + 1, column - _NEARBY : column + _NEARBY + 1]

    def _survey_from_afar(self, track: Track) -> tuple[Floats, Floats]:
        """Rough distance from the track, and its height spread smoothly over the whole map."""
        marks = track.line.points[::16]
        y, x = (np.arange(0, size + _COARSE, _COARSE) * CELL for size in self.x.shape)
        remote, broad = np.empty((2, len(y), len(x)))
        for row, column in product(range(0, len(y), _TILE), range(0, len(x), _TILE)):
            tile = np.s_[row : row + _TILE, column : column + _TILE]
            north = y[tile[0], None, None] + self.corner[1] - marks[:, 1]
            east = x[tile[1], None] + self.corner[0] - marks[:, 0]
            away = np.hypot(east[len(east) // 2], north[len(north) // 2, 0])
            # Only the track near a tile counts, and one mark will do for land that is never seen.
            near = np.flatnonzero(away < _PULL) if away.min() < 2 * REACH else away.argmin(keepdims=True)
            squares = east[..., near] ** 2 + north[..., near] ** 2
            weights = (squares + 30**2) ** -2.5
            remote[tile], broad[tile] = np.sqrt(squares.min(axis=2)), weights @ marks[near, 2] / weights.sum(axis=2)
        return _enlarged(remote, self.x.shape), _enlarged(broad, self.x.shape)

    def _survey_nearby(self, track: Track, broad: Floats) -> Floats:
        """Fill in the distance fields, and return the height of the nearest rail's foot, blended between stretches."""
        line = track.line
        weight = np.full_like(broad, 1e-13)
        total = broad * weight
        rows = stacked(*line.points.T, np.cos(line.headings), np.sin(line.headings), line.half_widths, line.banks)
        rows = np.column_stack([rows, self.bridges.deck])
        for x, y, z, right_x, right_y, half_width, bank, bridged in [*rows[::3].tolist(), rows[-1].tolist()]:
            window = self._window(x, y)
            east, north = self.x[window] - x, self.y[window] - y
            away = np.hypot(east, north)
            level = z - np.tan(bank) * np.clip(east * right_x + north * right_y, -half_width, half_width)
            camera = np.hypot(east - right_x * _CAMERA_OFFSET, north - right_y * _CAMERA_OFFSET) - _CAMERA_ROOM
            if bridged:
                camera = np.minimum(camera, away - half_width - 4)
            else:
                pull = (away * away + 9) ** -3.5
                weight[window] += pull
                total[window] += pull * level
                np.minimum(self.from_rail[window], away - half_width, out=self.from_rail[window])
            np.minimum(self.from_camera[window], camera, out=self.from_camera[window])
            along = np.abs(north * right_x - east * right_y)
            over = (away < half_width + 2.9 * CELL) & (along < 2)
            np.minimum(self.ceiling[window], np.where(over, level, np.inf), out=self.ceiling[window])
        total /= weight
        return total

    def _hills(self, where: NDArray[np.bool_]) -> Floats:
        x, y = self.x[where], self.y[where]
        rolling = 5.5 * self.noise(x / 85, y / 85) + 2.4 * self.noise(x / 33 + 50, y / 33)
        free = np.minimum(self.from_rail[where], self.from_camera[where] + 6)
        return np.asarray(rolling * smoothstep(6, 60, free) + 0.9 * smoothstep(3, 16, free))

    def _freeze_lakes(self, track: Track) -> list[Lake]:
        """Level a few patches on the far side of the track, where the side camera looks."""
        lakes: list[Lake] = []
        for distance in np.arange(35.0, track.length, 20.0).tolist():
            radius = 24.0
            x, y, z = track.point(distance, -track.half_width(distance) - radius - 7)
            if any(np.hypot(lake.x - x, lake.y - y) < 170 for lake in lakes):
                continue
            window = self._window(x, y)
            heights, from_rail = self.heights[window], self.from_rail[window]
            away = np.hypot(self.x[window] - x, self.y[window] - y)
            inside = away < radius
            if from_rail[inside].min() < 4 or np.ptp(heights[inside & (from_rail < 12)]) > 2:
                continue
            heights += (z - 0.3 - heights) * smoothstep(radius + 22, radius + 4, away) * smoothstep(0, 6, from_rail)
            lakes.append(Lake(x, y, radius))
        return lakes


def _enlarged(coarse: Floats, shape: tuple[int, ...]) -> Floats:
    field = coarse.astype(np.float32)
    for size in shape:
        index, step = np.divmod(np.arange(size), _COARSE)
        share = (step / _COARSE).astype(np.float32)[:, None]
        field = (field[index] * (1 - share) + field[np.minimum(index + 1, len(field) - 1)] * share).T
    return field
