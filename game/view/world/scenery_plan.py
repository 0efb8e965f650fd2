"""Decides where the scenery stands, from the track's seed and the theme."""

import math
from collections import defaultdict
from itertools import pairwise

import numpy as np

from game.track import Track
from game.track.way import Way
from game.view.quality import Quality
from game.view.themes import Colour, Theme, colour
from game.view.world.geometry import stacked
from game.view.world.grid import CELL
from game.view.world.land import Land
from game.view.world.models import STRING_SPAN, Copies
from game.view.world.noise import Floats, smoothstep

FIRS = ("fir", "fir-slim", "fir-laden")
CABINS = ("cabin", "chalet")
POST_HEIGHT = 3.5
FENCE_PANEL = 3.0
_FOREST_DEPTH = 150.0
_RUGGED_WOODS = 0.3
_STEEPEST = 2.0  # metres of rise, corner to corner of a 4 m square, on which anything is built
_AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1))
_WHITE = (1.0, 1.0, 1.0)
WALLS = [colour(code) for code in ("#C8503F", "#D99A55", "#A9683F", "#4F8F9C", "#E6C27A", "#B5563F")]
COATS = [colour(code) for code in ("#D9605A", "#4F9F78", "#5B86CF", "#E8B650", "#A273C4", "#E58A55")]


class SceneryPlan:
    """Tall things go to the left of the track or well back on the right, where the side camera travels."""

    def __init__(self, track: Track, land: Land, theme: Theme, quality: Quality) -> None:
        self._far_woods = 0.5 if quality.frugal else 1.0
        self._modelled = 0.42 * quality.detail_distance  # trees further than this from a rail are only ever cut-outs
        self._track, self._land, self._theme = track, land, theme
        self._random = np.random.default_rng(abs(track.seed))
        self._rows: dict[str, list[tuple[float, ...]]] = defaultdict(list)
        self._taken = np.zeros(land.x.shape, np.float32)
        self._first, self._last = float(track.line.distances[0]), float(track.line.distances[-1])
        self._villages()
        self._crowds()
        self._strings()
        self._foreground(track, self._first, self._last)
        for branch in track.branches:
            self._foreground(branch, branch.parts, branch.meets)
        if theme.ice:
            self._ice()
        self.copies = [self._grounded(model, np.array(rows)) for model, rows in self._rows.items()] + self._forest()

    def _beside(self, distance: float, out: float, way: Way | None = None) -> tuple[float, float]:
        """A place `out` metres beyond the right rail, or beyond the left one if negative."""
        way = way or self._track
        return way.point(distance, math.copysign(way.half_width(distance), out) + out)[:2]

    def _from_rail(self, x: float, y: float) -> float:
        """Or less than nothing, where the track's own sections leave no place to stand."""
        barred = self._land.works and self._at(self._land.works.barred, x, y) > 0.2
        return -math.inf if barred else self._at(self._land.from_rail, x, y)

    def _at(self, field: Floats, x: float, y: float) -> float:
        return self._land.sample_at(field, x, y)

    def _grounded(self, model: str, rows: Floats) -> Copies:
        """Until now a row holds its lift in place of its height, and its length in place of its slope."""
        x, y, _, yaws, _, lengths = rows.T[:6]
        level = self._land.height(x, y)
        rise = self._land.height(x + np.cos(yaws) * lengths, y + np.sin(yaws) * lengths) - level
        rows[:, 2] += level
        rows[:, 5] = rise / np.maximum(lengths, 1e-6)
        return _copies(model, rows)

    def _fits(self, x: float, y: float, radius: float, *, tall: bool) -> bool:
        land = self._land
        if self._from_rail(x, y) < radius + 1 or self._at(self._taken, x, y) > 0.4:
            return False
        if land.works and any(self._from_rail(x + radius * east, y + radius * north) < 0 for east, north in _AROUND):
            return False
        if land.watery and self._at(land.from_lake, x, y) < radius - 2:
            return False
        corners = [self._at(land.heights, x + east, y + north) for east in (-2, 2) for north in (-2, 2)]
        if max(corners) - min(corners) > _STEEPEST:
            return False
        return not tall or self._at(land.from_camera, x, y) > radius

    def _put(
        self, model: str, x: float, y: float, yaw: float, scale: float = 1, tint: Colour = _WHITE, room: float = 0
    ) -> None:
        """Stand a model on the snow, and keep other things out of `room` metres round it."""
        self._rows[model].append((x, y, 0.0, yaw, scale, 0.0, *tint))
        if room:
            window = self._land.tiles_near(x, y, room + 3)
            away = np.hypot(self._land.x[window] - x, self._land.y[window] - y)
            self._taken[window] = np.maximum(self._taken[window], smoothstep(room + 3, room - 3, away))

    def _stretch(
        self, model: str, start: tuple[float, float], end: tuple[float, float], span: float, lift: float
    ) -> None:
        """Run a model that is `span` long, along its X, from one place to another."""
        (x, y), length = start, math.dist(start, end)
        yaw = math.atan2(end[1] - y, end[0] - x)
        self._rows[model].append((x, y, lift, yaw, length / span, length, *_WHITE))

    def _villages(self) -> None:
        random = self._random
        for centre in np.arange(4.0, self._last, 1000 / self._theme.villages).tolist():
            x, y = self._beside(centre + 10, -8)
            if self._fits(x, y, 3, tall=True):
                self._put("christmas-tree", x, y, random.uniform(0, math.tau), room=5.5)
            houses = [(-4, -12), (24, -12), (10, -21), (39, -16), (-19, -17), (28, -27), (22, 36), (44, 35)]
            for along, out in houses[: random.integers(4, 7)] + houses[6:]:
                distance = centre + along + random.uniform(-1.5, 1.5)
                x, y = self._beside(distance, out + random.uniform(-1, 1))
                if self._fits(x, y, 5, tall=True):
                    # The front faces the track, turned a little toward those who are coming.
                    yaw = self._track.heading(distance) + math.copysign(math.pi / 2 + random.uniform(0.1, 0.6), out)
                    tint = WALLS[random.integers(len(WALLS))]
                    self._put(str(random.choice(CABINS)), x, y, yaw, random.uniform(0.9, 1.1), tint, room=7.5)

    def _crowds(self) -> None:
        track, random = self._track, self._random
        sights = [(0, -3.0, 26), *((ramp.way, ramp.lip + 14, 8) for ramp in track.ramps if ramp.lip is not None)]
        for number, centre, count in sights + ([] if track.closed else [(0, track.length, 26)]):
            way = track.way(number)
            for index in range(count):
                distance = centre + (index - count / 2) * 1.35 + random.uniform(-0.3, 0.3)
                x, y = self._beside(distance, -3.0 - index % 2 * 1.3 - random.uniform(0, 0.4), way)
                if 2 < self._from_rail(x, y) < 7 and random.random() < 0.8:
                    yaw = way.heading(distance) - math.pi / 2 - random.uniform(0, 0.7)
                    coat = COATS[random.integers(len(COATS))]
                    model = "spectator" if random.random() < 0.6 else "spectator-flag"
                    self._put(model, x, y, yaw, random.uniform(0.85, 1.15), coat, room=2)

    def _strings(self) -> None:
        theme = self._theme
        model = "light-string" if theme.string_lights else "bunting"
        every = 90.0 if theme.string_lights else 130.0 if theme.bunting else math.inf
        starts = np.arange(-25.0, self._last - 90, min(every, self._track.length))
        for start in starts.tolist():
            posts = [self._beside(start + STRING_SPAN * index, -2.0) for index in range(7)]
            if all(1.3 < self._from_rail(x, y) < 5 for x, y in posts):
                for index, (x, y) in enumerate(posts):
                    self._put("lamp-post", x, y, self._track.heading(start + STRING_SPAN * index) - math.pi / 2)
                for here, there in pairwise(posts):
                    self._stretch(model, here, there, STRING_SPAN, POST_HEIGHT)

    def _foreground(self, way: Way, first: float, last: float) -> None:
        """Low things on the right, each short enough to stay under the side camera's line of sight."""
        random = self._random
        for start in np.arange(first + 6, last - 40, 52.0).tolist():
            line = [self._beside(start + FENCE_PANEL * index, 4.6, way) for index in range(random.integers(6, 12))]
            if way.edge(start, 1) != "fence" and all(3.8 < self._from_rail(x, y) < 7 for x, y in line):
                for x, y in line:
                    self._put("fence-post", x, y, random.uniform(0, math.tau), random.uniform(0.9, 1.1))
                for here, there in pairwise(line):
                    self._stretch("fence-rails", here, there, FENCE_PANEL, 0.0)
        for distance in np.arange(first, last, 5.5).tolist():
            out = random.uniform(6.5, 19) if random.random() < 0.7 else random.uniform(-7, -3.5)
            x, y = self._beside(distance, out, way)
            if self._fits(x, y, min(abs(out), 7) - 2, tall=False):
                size, kind = random.uniform(0.7, 1.1), random.random()
                if kind < (0.25 if self._theme.ice else 0.72):
                    self._put("sapling", x, y, random.uniform(0, math.tau), size * (0.6 + 0.03 * abs(out)))
                elif self._theme.ice and kind < 0.75:
                    self._put("ice-crag", x, y, random.uniform(0, math.tau), size * 0.24)
                else:
                    self._put("rock", x, y, random.uniform(0, math.tau), size)

    def _ice(self) -> None:
        track, random = self._track, self._random
        for distance in np.arange(self._first + 20, self._last, 45.0).tolist():
            x, y = self._beside(distance, -random.uniform(13, 19))
            if self._fits(x, y, 9, tall=True):
                yaw = track.heading(distance) + math.pi / 2 + random.uniform(-0.6, 0.1)
                self._put("ice-arch", x, y, yaw, random.uniform(0.75, 1.1), room=9)
        for distance in np.arange(self._first, self._last, 7.0).tolist():
            x, y = self._beside(distance, random.choice([-1, -1, 1]) * random.uniform(8, 65))
            if self._fits(x, y, 4, tall=True):
                self._put("ice-crag", x, y, random.uniform(0, math.tau), random.uniform(0.6, 1.4), room=4)

    def _forest(self) -> list[Copies]:
        land, random = self._land, self._random
        near = land.from_rail < _FOREST_DEPTH
        near[:, -1] = near[:, :, -1] = False  # the next tile has these
        x, y = (grid[near] + random.uniform(-0.38, 0.38, near.sum()) * CELL for grid in (land.x, land.y))
        out = land.sample(land.from_rail, x, y)
        woods = 0.5 + 0.42 * land.noise(x / 42 + 77, y / 42) + 0.22 * land.noise(x / 13, y / 13 + 77)
        odds = 0.04 + smoothstep(0.08, -0.08, woods - self._theme.forest)
        odds *= np.interp(out, [5, 8, 22, 45, 100, _FOREST_DEPTH], [0, 0.42, 0.36, 0.24, 0.14, 0.1])
        clear = (land.sample(land.from_camera, x, y) > 2) & (land.sample(self._taken, x, y) < 0.4)
        if land.works:  # woods show the shape of a valley, where bare snow would be lost in the haze
            odds = np.maximum(odds, _RUGGED_WOODS * land.sample(land.works.rugged, x, y) * smoothstep(0.8, 0.4, woods))
            odds *= out > 5
            clear &= land.sample(land.works.barred, x, y) < 0.2
        keep = clear & (land.ashore(x, y) > 0.5) & (random.random(len(x)) < odds)
        # From the rail outward, so that trees in front are mostly drawn before those that they hide.
        order = np.flatnonzero(keep)[np.argsort(out[keep])]
        x, y, out = x[order], y[order], out[order]
        count = len(x)
        scales = random.uniform(0.68, 1.2, count) * np.interp(out, [6, 20, 100], [0.82, 1.0, 1.3])
        tints = random.uniform(0.82, 1, (count, 1)) * random.uniform([0.8, 0.96, 0.84], 1, (count, 3))
        rows = stacked(x, y, land.height(x, y), random.uniform(0, math.tau, count), scales, 0.0, *tints.T)
        kinds = random.choice(len(FIRS), count, p=[0.45, 0.3, 0.25])
        kinds[random.random(count) > np.interp(out, [25, 60], [1, self._far_woods])] = -1
        return [
            _copies(model, rows[chosen], remote)
            for kind, model in enumerate(FIRS)
            for remote in (False, True)
            if (chosen := (kinds == kind) & ((out > self._modelled) == remote)).any()
        ]


def _copies(model: str, rows: Floats, remote: bool = False) -> Copies:
    rows = rows.astype(np.float32)
    return Copies(model, rows[:, :3], rows[:, 3], rows[:, 4], rows[:, 5], rows[:, 6:], remote)
