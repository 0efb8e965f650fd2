"""A track that is quick enough to build on every frame of a drag."""

import dataclasses
import math
from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from typing import Any, cast

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.errors import UserError
from game.track import CentreLine, Row, Track
from game.track.built import Cover
from game.track.edges import build_edges
from game.track.forks import Fork, build_forks
from game.track.ground import Ground, Ramp, build_gap, build_ground, build_zone
from game.track.hazards import Hazard
from game.track.schema import BranchSpec, ControlPoint, TrackSpec, way_number
from game.track.way import Branch, Way

_main_ground = lru_cache(maxsize=2)(build_ground)
_branch_ground = lru_cache(maxsize=48)(build_ground)
_SLIP = 1.2  # metres: a junction keeps to a row, so it slips by up to one as the rows shift


@lru_cache(maxsize=72)
def fork_of(line: CentreLine, branch: BranchSpec) -> Fork:
    """While its points make no line, it lies along the main one."""
    try:
        return build_forks(line, [branch])[0]
    except UserError:
        first = min(line.row_at(branch.leaves), len(line.distances) - 11)
        beside = line.points[first + 5].tolist()
        return build_forks(line, [replace(branch, joins=branch.leaves, line=(ControlPoint(*beside),))])[0]


def same_shape(one: BranchSpec, other: BranchSpec) -> bool:
    """It may have moved along, as the main line before it has grown or shrunk."""
    return one.line == other.line and abs(one.joins - one.leaves - other.joins + other.leaves) < 0.3


def _slid(fork: Fork, was: CentreLine, main: CentreLine, branch: BranchSpec) -> Fork | None:
    """The same fork on a line that has changed only somewhere else, and so has other rows. It is true to a row."""
    first, last, old = main.row_at(branch.leaves), main.row_at(branch.joins), fork.line
    count, had = last - first + 1, len(old.distances)
    ends, old_ends = [first, last], [fork.first_row, fork.first_row + had - 1]
    if min(count, had) < 12 or abs(count - had) > 2 or np.abs(main.points[ends] - was.points[old_ends]).max() > _SLIP:
        return None
    rows, distances = _rows_for(old, count), main.distances[first : last + 1]
    columns = (
        column[rows] for column in (old.points, old.headings, old.curvature, old.half_widths, old.banks, old.scales)
    )
    line = CentreLine(False, distances[-1] - distances[0], main.step, distances, *columns)
    by = distances.item(0) - fork.leaves
    moved = dataclasses.replace(fork, line=line, first_row=first, parts=fork.parts + by, meets=fork.meets + by)
    return dataclasses.replace(moved, merged=fork.merged[rows], main_merged=fork.main_merged[rows])


def _rows_for(line: CentreLine, count: int) -> NDArray[np.int64]:
    return np.asarray(np.arange(count) * ((len(line.distances) - 1) / (count - 1)) + 0.5, np.int64)


def _moved(ramp: Ramp, by: float) -> Ramp:
    lip, crest = (None if at is None else at + by for at in (ramp.lip, ramp.crest))
    return dataclasses.replace(ramp, start=ramp.start + by, lip=lip, end=ramp.end + by, crest=crest)


class Sketch(Track):
    """Only a track's shape, on every way. It can be measured and drawn, but not raced.

    Most of the cost of a whole Track is in its rows, which here are made one at a time, as they are asked for.
    """

    def __init__(self, spec: TrackSpec, line: CentreLine, like: "Sketch | None" = None) -> None:
        """In a drag, it borrows the branches that are left alone from the sketch that it is `like`."""
        self.spec, self.theme, self.folder = spec, spec.theme, None
        self._number_named = cache(lambda name: way_number(spec, name) or 0)
        self.like = like
        self.borrowed: set[int] = set()  # the ways that are as they were, on the map
        self.forks = [self._fork(line, row) for row in range(len(spec.branches))]
        lines = [line, *(fork.line for fork in self.forks)]
        self.gaps = [build_gap(lines[way := self._number_of(gap)], gap, way) for gap in spec.gaps]
        self.branches = [_Branch(self, number, fork) for number, fork in enumerate(self.forks, 1)]
        ramps = [self._lay(way, own, line) for way, own in zip(self.ways, lines, strict=True)]
        self.ramps = [ramps[self._number_of(ramp)].pop() for ramp in spec.ramps]
        if like and (like.line, like.spec.surfaces) == (line, spec.surfaces) and like.forks == self.forks:
            self.zones = like.zones
        else:
            self.zones = [build_zone(lines[way := self._number_of(patch)], patch, way) for patch in spec.surfaces]
        self.covers = [Cover(c.kind, c.at, c.at + c.length, c.height, self._number_of(c)) for c in spec.covers]

    @cached_property
    def hazards(self) -> list[Hazard]:  # type: ignore[override]
        return [Hazard(hazard, self.way_named(hazard.branch)) for hazard in self.spec.hazards]

    def way_named(self, branch: str) -> Way:
        return self.way(self._number_named(branch))

    def _number_of(self, piece: Any) -> int:
        return self._number_named(piece.branch)

    def _fork(self, line: CentreLine, row: int) -> Fork:
        branch, like = self.spec.branches[row], self.like
        if (
            like is None
            or like.line is line
            or row >= len(like.forks)
            or not same_shape(like.spec.branches[row], branch)
        ):
            return fork_of(line, branch)
        if (fork := _slid(like.forks[row], like.line, line, branch)) is None:
            return fork_of(line, branch)
        self.borrowed.add(row + 1)
        return fork

    def _ground_of(self, way: Way) -> tuple[Ground, list[Ramp]]:
        if self.like is None or way.number not in self.borrowed:
            build = _branch_ground if way.number else _main_ground
            return build(way.line, tuple(self._on(way.number, self.spec.ramps)), way.own_gaps, way.number)
        old = self.like.way(way.number)
        rows, by = _rows_for(old.line, len(way.line.distances)), way.line.distances[0] - old.line.distances[0]
        ramps = [_moved(ramp, by) for ramp in self.like.ramps if ramp.way == way.number]
        return Ground(old.ground.points[rows], old.ground.offsets[rows], old.ground.lift[rows]), ramps

    def _lay(self, way: Way, line: CentreLine, lap: CentreLine) -> list[Ramp]:
        """Returns its ramps, the last first."""
        spec, number = self.spec, way.number
        way.line, way.closed, way.length = line, lap.closed, lap.length
        way.own_gaps = gaps = tuple(gap for gap in self.gaps if gap.way == number)
        way.has_gaps = bool(self.gaps)
        way.ground, ramps = self._ground_of(way)
        merged = [(0, self.forks[number - 1].merged)] if number else [(f.first_row, f.main_merged) for f in self.forks]
        way.edges = build_edges(line, self._on(number, spec.edges), self._on(number, spec.covers), gaps, merged)
        way._first, way._last_row = float(lap.distances[0]), len(lap.distances) - 1
        way.rows = self._lap_by(way, self._row)
        way._heights = self._lap_by(way, lambda owner, row: owner.ground.points[row, :, 2])
        return ramps[::-1]

    def _lap_by(self, way: Way, make: Callable[[Way, int], Any]) -> list[Any]:
        def on_the_lap(index: int) -> Any:
            own = index - way.first_row
            return make(way, own) if 0 <= own < len(way.line.distances) else make(self, index)

        return cast(list[Any], _AsAsked(on_the_lap, way._last_row + 1))

    def _row(self, way: Way, index: int) -> Row:
        line = way.line
        x, y, _ = line.points[index].tolist()
        columns = line.headings, line.curvature, line.half_widths, line.scales, line.distances
        heading, curvature, half_width, scale, at = (column.item(index) for column in columns)
        row = Row(x, y, -math.sin(heading), math.cos(heading), heading, curvature, half_width, scale, way.has_gaps)
        for zone in self.zones:
            step = round(way.on_the_lap(at - zone.spans[0][0] + 0.01) / line.step)
            if zone.way == way.number and 0 <= step < len(zone.spans):
                row.surfaces.insert(0, (*zone.spans[step][1:], zone.surface))
        return row


class _Branch(Branch):
    def __init__(self, main: Way, number: int, fork: Fork) -> None:
        self.main, self.number = main, number
        for key in ("name", "first_row", "leaves", "parts", "meets", "joins", "side", "join_side"):
            setattr(self, key, getattr(fork, key))


class _AsAsked(dict[int, Any]):
    def __init__(self, make: Callable[[int], Any], count: int) -> None:
        self._make, self._count = make, count

    def __len__(self) -> int:
        return self._count

    def __missing__(self, index: int) -> Any:
        made = self[index] = self._make(index)
        return made
