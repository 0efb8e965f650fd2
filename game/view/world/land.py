"""The land as it is seen: its natural lie, what the track's sections do to it, and its frozen ponds."""

from dataclasses import dataclass

import numpy as np

from game.track import Track
from game.view.themes import Theme
from game.view.world.dressing import dress_of, swell_of
from game.view.world.earthworks import Earthworks, needs_earthworks
from game.view.world.geometry import Flags, Indices, stacked, unit
from game.view.world.grid import CELL
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import floor_of, roads_of
from game.view.world.survey import VERGE, Survey

_SUNKEN = 5.0  # metres
_NONE = np.empty((0, 4))


@dataclass(frozen=True)
class Lake:
    x: float
    y: float
    radius: float


class Land(Survey):
    def __init__(self, track: Track, theme: Theme, clearings: Floats = _NONE) -> None:
        level = theme.indoors and not swell_of(theme)
        super().__init__(roads_of(track, level_floor=level), track.seed, swell_of(theme), level)
        self.floor = floor_of(self.roads) if level else None
        self.works = Earthworks(self, track, clearings) if needs_earthworks(track) else None
        self.lakes = self._freeze_lakes(track) if dress_of(track, theme).ice else []
        self.watery = bool(self.lakes or (self.works and self.works.lakes))

    def height(self, x: Floats, y: Floats) -> Floats:
        """Of the snow that is seen, with the drifts along the track."""
        out = self.sample(self.from_rail, x, y)
        billows = 0.45 + 0.55 * self.noise(x / 6 + 9, y / 6)
        drifts = 0.95 * self.swell * billows * smoothstep(0.5, 4.5, out) * smoothstep(VERGE - 3, VERGE - 9, out)
        return self.sample(self.heights, x, y) + drifts * self.ashore(x, y) * self.unlevelled(x, y)

    def lowest(self, x: Floats, y: Floats, reach: Floats) -> Floats:
        """The least height within about so many metres."""
        heights, wide = self.height(x, y), np.broadcast_to(reach > 0, x.shape)
        if wide.any():
            east, north = np.multiply.outer([(1, 0, -1, 0), (0, 1, 0, -1)], np.broadcast_to(reach, x.shape)[wide])
            heights[wide] = self.height(x[wide] + east, y[wide] + north).min(axis=0)
        return heights

    def in_a_lane(self, x: Floats, y: Floats) -> Flags:
        """Whether the side camera passes close by, on any stretch."""
        return np.asarray(self.sample(self.from_camera, x, y) < 0)

    def ashore(self, x: Floats, y: Floats) -> Floats:
        """0 on a lake, rising to 1 just beyond its shore."""
        return smoothstep(0, 4, self.sample(self.from_lake, x, y)) if self.watery else np.ones(np.shape(x))

    def unlevelled(self, x: Floats, y: Floats) -> Floats | float:
        """0 where the snow has been swept flat for something to stand on."""
        return 1 - self.sample(self.works.levelled, x, y) if self.works else 1.0

    def in_the_open(self, places: Floats, within: float) -> Indices:
        """Those whose shadows can be seen: `within` so far of a rail, and not in the air or far down a valley."""
        x, y, z = places.T
        lowest = self.sample(self.works.natural, x, y) - _SUNKEN if self.works else -np.inf
        near = self.sample(self.from_rail, x, y) < within
        return np.flatnonzero(near & (z > lowest) & (z < self.sample(self.heights, x, y) + _SUNKEN))

    def normals(self, x: Floats, y: Floats) -> Floats:
        east, north = (
            (self.sample(self.heights, x + dx, y + dy) - self.sample(self.heights, x - dx, y - dy)) / (2 * CELL)
            for dx, dy in ((CELL, 0), (0, CELL))
        )
        return unit(stacked(-east, -north, 1.0))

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
            shore = heights[inside & (from_rail < 12)]
            if from_rail[inside].min() < 4 or not len(shore) or np.ptp(shore) > 2:
                continue
            if self.works and (self.works.rugged[window] + self.works.barred[window])[away < radius + 22].any():
                continue
            share = smoothstep(radius + 22, radius + 4, away) * smoothstep(0, 6, from_rail)
            self.heights[window] += (z - 0.3 - heights) * share
            self.from_lake[window] = np.minimum(self.from_lake[window], away - radius)
            lakes.append(Lake(x, y, radius))
        return lakes
