"""A way round the track: the main line, or the lap by one branch. All of them share the main line's distances."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.track.edges import DROP, NO_EDGE, Edges
from game.track.forks import Fork
from game.track.ground import COLUMNS, Gap, Ground, Zone
from game.track.line import CentreLine
from game.track.schema import EDGE_KINDS, EdgeKind
from game.track.surfaces import PatchKind, SurfaceKind

Vector = tuple[float, float, float]
Item = TypeVar("Item")

_RAMP_REACH = 3  # rows
_DROP_REACH = 4


@dataclass(slots=True)
class Row:
    """One row of the centre line as plain floats, which are far quicker than numpy one at a time."""

    x: float
    y: float
    forward_x: float
    forward_y: float
    heading: float
    curvature: float
    half_width: float
    scale: float = 1.0  # metres ridden for each metre of distance
    drops: bool = False  # a rider can fall from here
    surfaces: list[tuple[float, float, PatchKind]] = field(default_factory=list)


class Way:
    """Distances may be given unwrapped: on a circuit they repeat, and otherwise they stop at the ends.

    `line`, `ground` and `edges` are arrays of its own rows. `rows` and the methods cover the whole lap.
    """

    number = 0
    first_row = 0  # of its own, among the lap's

    def __init__(self, line: CentreLine, ground: Ground, edges: Edges, gaps: Sequence[Gap], lap: CentreLine) -> None:
        self.line, self.ground, self.edges, self.own_gaps = line, ground, edges, gaps
        self.has_gaps = bool(gaps)
        self.closed, self.length = lap.closed, lap.length
        self._first = float(lap.distances[0])
        self._last_row = len(lap.distances) - 1
        columns = [*line.points.T[:2], -np.sin(line.headings), np.cos(line.headings), line.headings, line.curvature]
        self.rows = list(map(Row, *(column.tolist() for column in (*columns, line.half_widths, line.scales))))
        if (drops := (edges == DROP).any(axis=1)).any():
            for index in np.flatnonzero(_spread(drops, _DROP_REACH)).tolist():
                self.rows[index].drops = True
        self._heights: list[list[float]] = ground.points[:, :, 2].tolist()

    @cached_property
    def smooth(self) -> list[bool]:
        """For each row, whether no ramp is near enough to be under a vehicle there."""
        return self._whole_lap((~_spread(self.ground.lift.any(axis=1), _RAMP_REACH)).tolist(), "smooth")

    @cached_property
    def levels(self) -> list[float]:
        return self._whole_lap(self.line.points[:, 2].tolist(), "levels")

    @cached_property
    def banks(self) -> list[float]:
        return self._whole_lap(self.line.banks.tolist(), "banks")

    def _whole_lap(self, own: list[Item], name: str) -> list[Item]:
        return own

    def lay(self, zone: Zone) -> None:
        for distance, left, right in zone.spans:
            self.row(distance).surfaces.insert(0, (left, right, zone.surface))

    def on_the_lap(self, distance: float) -> float:
        return distance % self.length if self.closed else distance

    def owner_of(self, distance: float) -> "Way":
        """The way whose own rows are there."""
        return self

    def has(self, way: int, distance: float) -> bool:
        """Whether a lap by this way meets what is at this distance on that one."""
        return way == self.owner_of(distance).number

    def row_index(self, distance: float) -> int:
        """The nearest row."""
        if self.closed:
            return round(distance / self.line.step) % self._last_row
        return min(max(round((distance - self._first) / self.line.step), 0), self._last_row)

    def row(self, distance: float) -> Row:
        return self.rows[round(distance / self.line.step) % self._last_row if self.closed else self.row_index(distance)]

    def gap(self, start: float, end: float) -> float:
        """How far `end` is ahead of `start`, by the shorter way round, whatever lap each is on."""
        return math.remainder(end - start, self.length) if self.closed else end - start

    def heading(self, distance: float) -> float:
        index, part = self._between_rows(distance)
        return self.rows[index].heading * (1 - part) + self.rows[index + 1].heading * part

    def half_width(self, distance: float) -> float:
        return self.row(distance).half_width

    def surface(self, distance: float, offset: float) -> SurfaceKind:
        return surface_in(self.row(distance), offset)

    def point(self, distance: float, offset: float) -> Vector:
        """A place on the ground. Beyond a rail it is at the height of the rail's foot."""
        index, part = self._between_rows(distance)
        near, far, rest = self.rows[index], self.rows[index + 1], 1.0 - part
        x = (near.x + near.forward_y * offset) * rest + (far.x + far.forward_y * offset) * part
        y = (near.y - near.forward_x * offset) * rest + (far.y - far.forward_x * offset) * part
        across = offset / near.half_width + 1.0
        across = (0.0 if across < 0.0 else across if across < 1.999999 else 1.999999) * (COLUMNS - 1) / 2
        column = int(across)
        share = across - column
        here, there = self._heights[index], self._heights[index + 1]
        left = here[column] * rest + there[column] * part
        return x, y, left + (here[column + 1] * rest + there[column + 1] * part - left) * share

    def deck(self, distance: float, offset: float) -> float:
        """The ground's height or, over a gap, that of a line from lip to lip."""
        if self.has_gaps and self.row(distance).drops and (gap := self.gap_at(distance)) is not None:
            near, far = self.point(gap.start, offset)[2], self.point(gap.end, offset)[2]
            return near + (far - near) * self.gap(gap.start, distance) / (gap.end - gap.start)
        return self.point(distance, offset)[2]

    def level(self, distance: float) -> float:
        """The centre line's height, without ramps or gaps."""
        index, part = self._between_rows(distance)
        return self.levels[index] * (1 - part) + self.levels[index + 1] * part

    def bank(self, distance: float) -> float:
        """Radians, positive where the right side is the lower."""
        return self.banks[self.row_index(distance)]

    def edge(self, distance: float, side: int) -> EdgeKind | None:
        """On the left (-1) or the right (1). There is none where two decks merge."""
        owner = self.owner_of(distance)
        kind: int = owner.edges.item(self.row_index(distance) - owner.first_row, int(side > 0))
        return None if kind == NO_EDGE else EDGE_KINDS[kind]

    def gap_at(self, distance: float) -> Gap | None:
        distance = self.on_the_lap(distance)
        return next((gap for gap in self.owner_of(distance).own_gaps if gap.start < distance < gap.end), None)

    def profile(self, distance: float, offset: float) -> tuple[Row, float, float]:
        """The row there, and the ground's height and gradient along its nearest column: quicker than two points."""
        index, part = self._between_rows(distance)
        row = self.rows[index]
        across = offset / row.half_width + 1.0
        column = round((0.0 if across < 0.0 else across if across < 2.0 else 2.0) * (COLUMNS - 1) / 2)
        here = self._heights[index][column]
        rise = self._heights[index + 1][column] - here
        return row, here + rise * part, rise / self.line.step / row.scale

    def normal(self, distance: float, offset: float) -> Vector:
        row = self.row(distance)
        along = (self.point(distance + 0.5, offset)[2] - self.point(distance - 0.5, offset)[2]) / row.scale
        across = self.point(distance, offset + 0.5)[2] - self.point(distance, offset - 0.5)[2]
        x = -along * row.forward_x - across * row.forward_y
        y = -along * row.forward_y + across * row.forward_x
        size = math.hypot(x, y, 1)
        return x / size, y / size, 1 / size

    def locate(self, x: float, y: float, near: float) -> tuple[float, float, Row]:
        """Distance and offset of a place, found by walking from the distance `near`, so it never jumps stretches."""
        step = self.line.step
        index = round(near / step)
        distance = index * step
        for _ in range(4):
            row = self.rows[index % self._last_row if self.closed else self.row_index(distance)]
            x_away, y_away = x - row.x, y - row.y
            offset = x_away * row.forward_y - y_away * row.forward_x
            stretch = 1.0 + row.curvature * offset
            along = (x_away * row.forward_x + y_away * row.forward_y) / (stretch if stretch > 0.2 else 0.2) / row.scale
            if -step < along < step:
                return distance + along, offset, row
            rows_on = round(along / step)
            index, distance = index + rows_on, distance + rows_on * step
        return near, offset, row

    def _between_rows(self, distance: float) -> tuple[int, float]:
        rows = (distance % self.length if self.closed else distance - self._first) / self.line.step
        if not 0 < rows < self._last_row - 1:
            rows = min(max(rows, 0.0), self._last_row - 1e-9)
        return int(rows), rows - int(rows)


class Branch(Way):
    """The main line's rows, with its own from `leaves` to `joins`."""

    def __init__(self, main: Way, number: int, fork: Fork, ground: Ground, edges: Edges, gaps: Sequence[Gap]) -> None:
        super().__init__(fork.line, ground, edges, gaps, main.line)
        self.main, self.number, self.name, self.first_row = main, number, fork.name, fork.first_row
        self.leaves, self.parts, self.meets, self.joins = fork.leaves, fork.parts, fork.meets, fork.joins
        self.side, self.join_side = fork.side, fork.join_side
        self.has_gaps |= main.has_gaps
        self.rows = self._whole_lap(self.rows, "rows")
        self._heights = self._whole_lap(self._heights, "_heights")

    def _whole_lap(self, own: list[Item], name: str) -> list[Item]:
        main: list[Item] = getattr(self.main, name)
        return main[: self.first_row] + own + main[self.first_row + len(own) :]

    def spans(self, distance: float) -> bool:
        return self.leaves <= self.on_the_lap(distance) <= self.joins

    def owner_of(self, distance: float) -> Way:
        return self if self.spans(distance) else self.main

    def heading(self, distance: float) -> float:
        """It may have turned a full circle more or less than the main line by the time it joins."""
        index, part = self._between_rows(distance)
        near = self.rows[index].heading
        return near + math.remainder(self.rows[index + 1].heading - near, math.tau) * part


def _spread(marked: ArrayLike, rows: int) -> NDArray[np.bool_]:
    return np.asarray(np.any([np.roll(marked, shift) for shift in range(-rows, rows + 1)], axis=0))


def surface_in(row: Row, offset: float) -> SurfaceKind:
    for left, right, surface in row.surfaces:
        if left <= offset <= right:
            return surface
    return "groomed"
