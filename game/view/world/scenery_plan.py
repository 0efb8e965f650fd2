"""Decides where the scenery stands, from the track's seed and its dressing."""

import math
from collections import defaultdict
from itertools import pairwise

import numpy as np

from game.track import Track
from game.track.scenery import SCENERY, model_of
from game.track.way import Way
from game.view.quality import Quality
from game.view.themes import Colour, Theme
from game.view.world.dressing import COATS, Dress, dress_of, tints_for
from game.view.world.land import Land
from game.view.world.models import STRING_SPAN, Copies, copies_of
from game.view.world.noise import Floats, smoothstep
from game.view.world.woods import FIRS, plant_woods

POST_HEIGHT = 3.5
FENCE_PANEL = 3.0
_STEEPEST = 2.0  # metres of rise, corner to corner of a 4 m square, on which anything is built
_AROUND = ((1, 0), (0, 1), (-1, 0), (0, -1))
_WHITE = (1.0, 1.0, 1.0)
# Metres along the track and out from a rail, for houses the size of a cabin. The last two are behind the side camera.
_PLOTS = ((-4, -12), (24, -12), (10, -21), (39, -16), (-19, -17), (28, -27), (22, 36), (44, 35))
_CABIN_RADIUS = 5.0


def seeded_models(dress: Dress) -> set[str]:
    wanted = {
        (*FIRS, "christmas-tree"): "fir" in dress.woods,
        ("spectator", "spectator-flag"): dress.crowds,
        ("lamp-post", "light-string", "bunting"): dress.strings != "none",
        ("fence-post", "fence-rails"): dress.fences,
        ("ice-arch", "ice-crag"): dress.ice,
        tuple(map(model_of, (*dress.woods, *dress.houses, *dress.litter))): True,
    }
    return {model for models, used in wanted.items() if used for model in models}


class SceneryPlan:
    """Tall things go to the left of the track or well back on the right, where the side camera travels."""

    def __init__(self, track: Track, land: Land, theme: Theme, quality: Quality) -> None:
        self._track, self._land, self._dress = track, land, (dress := dress_of(track, theme))
        self._random = np.random.default_rng(abs(track.seed))
        self._rows: dict[str, list[tuple[float, ...]]] = defaultdict(list)
        self._taken = np.zeros(land.x.shape, np.float32)
        self._first, self._last = float(track.line.distances[0]), float(track.line.distances[-1])
        if dress.houses and dress.villages:
            self._villages()
        if dress.crowds:
            self._crowds()
        if dress.strings != "none":
            self._strings()
        for stretch in ((track, self._first, self._last), *((way, way.parts, way.meets) for way in track.branches)):
            if dress.fences:
                self._fences(*stretch)
            if dress.litter and dress.clutter:
                self._litter(*stretch)
        if dress.ice:
            self._ice()
        self.copies = [self._grounded(model, np.array(rows)) for model, rows in self._rows.items()]
        self.copies += plant_woods(land, dress, self._taken, quality, self._random)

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
        return copies_of(model, rows)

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

    def _put_kind(self, kind: str, x: float, y: float, yaw: float, scale: float, room: float = 0) -> None:
        model = model_of(kind)
        self._put(model, x, y, yaw, scale, tuple(tints_for(model, self._dress.tints, 2, self._random)[1]), room)

    def _villages(self) -> None:
        random, dress = self._random, self._dress
        for centre in np.arange(4.0, self._last, 1000 / dress.villages).tolist():
            x, y = self._beside(centre + 10, -8)
            if "fir" in dress.woods and self._fits(x, y, 3, tall=True):
                self._put("christmas-tree", x, y, random.uniform(0, math.tau), room=5.5)
            for along, out in _PLOTS[: random.integers(4, 7)] + _PLOTS[6:]:
                kind = dress.houses[random.integers(len(dress.houses))]
                radius = max(SCENERY[kind].radius + SCENERY[kind].reach, 2.0)
                spread = max(radius / _CABIN_RADIUS, 0.6)
                distance = centre + along * spread + random.uniform(-1.5, 1.5)
                x, y = self._beside(distance, out * (spread if out < 0 else max(spread, 1)) + random.uniform(-1, 1))
                if self._fits(x, y, radius, tall=True) and self._is_free(x, y, radius - _CABIN_RADIUS):
                    # The front faces the track, turned a little toward those who are coming.
                    yaw = self._track.heading(distance) + math.copysign(math.pi / 2 + random.uniform(0.1, 0.6), out)
                    self._put_kind(kind, x, y, yaw, random.uniform(0.92, 1.1), room=1.5 * radius)

    def _is_free(self, x: float, y: float, reach: float) -> bool:
        return reach <= 0 or all(self._at(self._taken, x + reach * a, y + reach * b) < 0.4 for a, b in _AROUND)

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
        model, every = ("light-string", 90.0) if self._dress.strings == "lights" else ("bunting", 130.0)
        starts = np.arange(-25.0, self._last - 90, min(every, self._track.length))
        for start in starts.tolist():
            posts = [self._beside(start + STRING_SPAN * index, -2.0) for index in range(7)]
            if all(1.3 < self._from_rail(x, y) < 5 for x, y in posts):
                for index, (x, y) in enumerate(posts):
                    self._put("lamp-post", x, y, self._track.heading(start + STRING_SPAN * index) - math.pi / 2)
                for here, there in pairwise(posts):
                    self._stretch(model, here, there, STRING_SPAN, POST_HEIGHT)

    def _fences(self, way: Way, first: float, last: float) -> None:
        random = self._random
        for start in np.arange(first + 6, last - 40, 52.0).tolist():
            line = [self._beside(start + FENCE_PANEL * index, 4.6, way) for index in range(random.integers(6, 12))]
            if way.edge(start, 1) != "fence" and all(3.8 < self._from_rail(x, y) < 7 for x, y in line):
                for x, y in line:
                    self._put("fence-post", x, y, random.uniform(0, math.tau), random.uniform(0.9, 1.1))
                for here, there in pairwise(line):
                    self._stretch("fence-rails", here, there, FENCE_PANEL, 0.0)

    def _litter(self, way: Way, first: float, last: float) -> None:
        """Low things, each short enough to stay under the side camera's line of sight."""
        random, kinds = self._random, self._dress.litter
        for distance in np.arange(first, last, 3.5 / self._dress.clutter).tolist():
            out = 2.6 + 9 * random.random() ** 1.5 if random.random() < 0.55 else -3 - 13 * random.random() ** 2
            x, y = self._beside(distance, out, way)
            kind = kinds[random.integers(len(kinds))]
            size = random.uniform(0.7, 1.1) * min((1.3 + 0.05 * abs(out)) / SCENERY[kind].height, 1)
            radius = (SCENERY[kind].radius + SCENERY[kind].reach) * size
            if self._fits(x, y, max(min(abs(out), 7) - 2, radius), tall=False):
                self._put_kind(kind, x, y, random.integers(8) * 0.8, size)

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
