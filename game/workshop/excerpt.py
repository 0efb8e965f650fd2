"""A short stretch cut out of a way. It is quick to make into a track of its own, and to tell from another."""

import math
from collections.abc import Callable, Iterator
from functools import cached_property
from hashlib import blake2b
from operator import attrgetter
from typing import TypeVar

import numpy as np

from game.track import Ramp, Track, Way
from game.track.edges import DROP
from game.track.ground import Ground, build_gap, build_ground
from game.track.line import CentreLine
from game.track.schema import FORMAT_VERSION, EdgeSpec, GapSpec, HazardSpec, RampSpec, Side, TrackSpec
from game.workshop.ways import along, runs, track_of

Result = TypeVar("Result")

_DECIMALS = 4  # so that stretches of one shape in different places are equal
_COLUMNS = ("curvature", "half_widths", "banks", "scales")
_SIDES: tuple[Side, Side] = ("left", "right")
_PAST_A_LIP = 3.0
_MOST_KEPT = 8000


class Excerpt:
    """The ground, edges, surfaces, drums and steady conveyors. Distances count from `start`, places from `origin`."""

    def __init__(self, way: Way, start: float, end: float) -> None:
        line, last = track_of(way).line, len(way.rows) - 1
        if track_of(way).drums:  # one in a gap is as high as the line from lip to lip, so both are needed
            start, end = _clear_of_gaps(way, start, -1), _clear_of_gaps(way, end, 1)
        first = math.floor((start - line.distances[0]) / line.step)
        steps = np.arange(min(math.ceil((end - start) / line.step) + 1, last))
        if not way.closed:
            first = min(max(first, 0), last - 1)
            steps = steps[: last + 1 - first]
        rows = (first + steps) % last if way.closed else first + steps
        points, headings, *columns = (
            along(way, rows, attrgetter(f"line.{name}")) for name in ("points", "headings", *_COLUMNS)
        )
        self.start = float(line.distances[0] + first * line.step)
        self.origin = points[0]
        self.length = (len(rows) - 1) * line.step
        self._step, self._way = line.step, way.number
        self._shape = np.column_stack([points - self.origin, np.unwrap(headings), *columns]).round(_DECIMALS) + 0.0
        self._lift = along(way, rows, attrgetter("ground.lift"))
        self._drops = along(way, rows, attrgetter("edges")) == DROP
        self._surfaces = [way.rows[row].surfaces for row in rows.tolist()]
        self._hazards = (*self._belts_on(way), *self._drums_on(way))

    def add(self, spec: RampSpec) -> Ramp:
        """Raise a ramp that the track doesn't have. It comes back in the track's own distances."""
        ground, (ramp,) = build_ground(self._line(self.start), [spec], way=self._way)
        self._lift = np.where(self._lift < 0, self._lift, np.maximum(self._lift, ground.lift))
        return ramp

    @property
    def digest(self) -> bytes:
        """The same for all that ride the same."""
        covered = [(row, surfaces) for row, surfaces in enumerate(self._surfaces) if surfaces]
        arrays = self._shape.tobytes() + self._lift.astype(np.float32).tobytes() + self._drops.tobytes()
        return blake2b(arrays + repr((self._step, covered, self._hazards)).encode(), digest_size=16).digest()

    @cached_property
    def track(self) -> Track:
        line, step, last = self._line(0.0), self._step, len(self._shape) - 1
        lips = [(max(first - 1, 0), min(end + 1, last)) for first, end in runs(self._lift[:, 0] < 0)]
        gaps = tuple(GapSpec(near * step, float(line.run[far] - line.run[near])) for near, far in lips)
        edges = tuple(
            EdgeSpec("drop", first * step, (end - first) * step, side)
            for side, drops in zip(_SIDES, self._drops.T, strict=True)
            for first, end in runs(drops)
        )
        spec = TrackSpec(FORMAT_VERSION, (), shape="point-to-point", gaps=gaps, edges=edges, hazards=self._hazards)
        bare, _ = build_ground(line, (), [build_gap(line, gap) for gap in gaps])
        bare.points[:, :, 2] += self._lift - bare.lift
        track = Track(spec, "excerpt", strict=False, laid=(line, Ground(bare.points, bare.offsets, self._lift)))
        for row, surfaces in zip(track.rows, self._surfaces, strict=True):
            row.surfaces.extend(surfaces)
        return track

    def _belts_on(self, way: Way) -> Iterator[HazardSpec]:
        for belt in track_of(way).hazards:
            if belt.kind == "conveyor" and not belt.period and way.has(belt.way, belt.start):
                start = self.length / 2 + way.gap(self.start + self.length / 2, belt.start)
                end = start + belt.end - belt.start
                if start < self.length and end > 0:
                    at, length = round(max(start, 0.0), 2), round(belt.length * min(end / (end - start), 1.0), 2)
                    sizes = length or None, belt.width
                    yield HazardSpec("conveyor", at, belt.offset, *sizes, direction=belt.direction, speed=belt.speed)

    def _drums_on(self, way: Way) -> Iterator[HazardSpec]:
        for drum in track_of(way).drums:
            at = self.length / 2 + way.gap(self.start + self.length / 2, drum.distance)
            if 0 <= at <= self.length and way.has(drum.way, drum.distance):
                yield HazardSpec("drum", round(at, 2), drum.offset, width=drum.width, speed=drum.speed)

    def _line(self, start: float) -> CentreLine:
        distances = start + np.arange(len(self._shape)) * self._step
        return CentreLine(False, self.length, self._step, distances, self._shape[:, :3], *self._shape[:, 3:].T)


def _clear_of_gaps(way: Way, distance: float, onward: int) -> float:
    if (gap := way.gap_at(distance)) is None:
        return distance
    return distance + way.gap(distance, gap.end if onward > 0 else gap.start) + _PAST_A_LIP * onward


def remembered(kept: dict[object, Result], key: object, work_out: Callable[[], Result]) -> Result:
    """For rides on an excerpt, by its digest and their terms. The oldest is forgotten first."""
    if key not in kept:
        if len(kept) >= _MOST_KEPT:
            del kept[next(iter(kept))]
        kept[key] = work_out()
    return kept[key]
