"""A track that is quick enough to build on every frame of a drag."""

import math
from functools import lru_cache
from typing import Any, cast

from game.track import CentreLine, Row, Track
from game.track.ground import build_ground, build_zone
from game.track.schema import TrackSpec

_ground = lru_cache(maxsize=2)(build_ground)


class Sketch(Track):
    """Only a track's shape: its line, ground, ramps and zones. It can be measured and drawn, but not raced.

    Most of the cost of a whole Track is in its rows, which here are made one at a time, as they are asked for.
    """

    def __init__(self, spec: TrackSpec, line: CentreLine) -> None:
        self.spec, self.theme = spec, spec.theme
        self.line, self.closed, self.length = line, line.closed, line.length
        self.ground, self.ramps = _ground(line, spec.ramps)
        self.zones = [build_zone(line, surface) for surface in spec.surfaces]
        self.rows = cast(list[Row], _Rows(line))
        self._first, self._last_row = float(line.distances[0]), len(line.distances) - 1
        self._heights = cast(Any, self.ground.points[:, :, 2])


class _Rows(dict[int, Row]):
    def __init__(self, line: CentreLine) -> None:
        self._line = line

    def __missing__(self, index: int) -> Row:
        line = self._line
        x, y, _ = line.points[index].tolist()
        columns = line.headings, line.curvature, line.half_widths
        heading, curvature, half_width = (float(column[index]) for column in columns)
        row = self[index] = Row(x, y, -math.sin(heading), math.cos(heading), heading, curvature, half_width)
        return row
