"""The built track, which collision, drawing and rivals all read."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from game.datafile.mistakes import Mistakes
from game.track.ground import COLUMNS, Ground, build_ground, build_zone
from game.track.line import CentreLine, build_line
from game.track.misfits import misfits
from game.track.obstacles import OBSTACLES, ObstacleKind
from game.track.ride import ride_hash
from game.track.schema import PickupKind, TrackSpec
from game.track.surfaces import PatchKind, SurfaceKind

Vector = tuple[float, float, float]

_GIFT_SPACING = 330.0
_RAMP_REACH = 3  # rows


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
    surfaces: list[tuple[float, float, PatchKind]] = field(default_factory=list)


@dataclass(frozen=True)
class Obstacle:
    kind: ObstacleKind
    hard: bool
    distance: float
    offset: float
    position: Vector
    yaw: float


@dataclass(frozen=True)
class Pickup:
    kind: PickupKind
    distance: float
    offset: float
    position: Vector


@dataclass(frozen=True)
class Path:
    group: str
    waypoints: tuple[tuple[float, float], ...]
    odds: float


@dataclass(frozen=True)
class Decision:
    distance: float
    paths: tuple[Path, ...]


class Track:
    """Distances may be given unwrapped: on a circuit they repeat, and otherwise they stop at the ends."""

    def __init__(
        self, spec: TrackSpec, name: str, strict: bool = True, laid: tuple[CentreLine, Ground] | None = None
    ) -> None:
        """A track that isn't `strict` may be unfit to ride: it is for checking and editing.

        A line and ground that are `laid` already take the place of the spec's line and ramps.
        """
        self.spec = spec
        self.name = name
        self.title = spec.title or name
        self.description = spec.description
        self.theme: str = spec.theme
        self.seed = spec.seed
        self.speeds = spec.speeds
        self.medals = spec.medals
        self.closed = spec.shape == "circuit"
        self.laps = spec.laps if self.closed else 1
        always_there = [pickup for pickup in spec.pickups if pickup.kind != "gift"]

        self.line = line = laid[0] if laid else build_line(spec.line, self.closed)
        if strict and (mistakes := misfits(spec, line)):
            raise Mistakes(mistakes)
        self.length = line.length
        self._first = float(line.distances[0])
        self._last_row = len(line.distances) - 1
        columns = [*line.points.T[:2], -np.sin(line.headings), np.cos(line.headings), line.headings, line.curvature]
        self.rows = [Row(*row) for row in np.column_stack([*columns, line.half_widths]).tolist()]

        self.ground, self.ramps = (laid[1], []) if laid else build_ground(line, spec.ramps)
        self._heights: list[list[float]] = self.ground.points[:, :, 2].tolist()
        self.zones = [build_zone(line, surface) for surface in spec.surfaces]
        for zone in self.zones:
            for distance, left, right in zone.spans:
                self.row(distance).surfaces.insert(0, (left, right, zone.surface))
        self.obstacles = [
            Obstacle(o.kind, OBSTACLES[o.kind].hard, o.at, o.offset, self.point(o.at, o.offset), self.heading(o.at))
            for o in spec.obstacles
        ]
        self.pickups = [Pickup(p.kind, p.at, p.offset, self.point(p.at, p.offset)) for p in always_there]
        gifts = [(p.at, p.offset) for p in spec.pickups if p.kind == "gift"] or self._usual_gifts()
        self.gifts = [Pickup("gift", at, offset, self.point(at, offset)) for at, offset in gifts]
        self.decisions = [
            Decision(point.at, tuple(Path(path.group, path.waypoints, path.odds) for path in point.paths))
            for point in sorted(spec.decisions, key=lambda point: point.at)
        ]

    @cached_property
    def ride_hash(self) -> str:
        """Not worked out until it is asked for, as the editor builds a track in every frame of a drag."""
        return ride_hash(self.spec)

    @cached_property
    def smooth(self) -> list[bool]:
        """For each row, whether no ramp is near enough to be under a vehicle there."""
        raised = self.ground.lift.any(axis=1)
        near = np.any([np.roll(raised, rows) for rows in range(-_RAMP_REACH, _RAMP_REACH + 1)], axis=0)
        smooth: list[bool] = (~near).tolist()
        return smooth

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

    def profile(self, distance: float, offset: float) -> tuple[Row, float, float]:
        """The row there, and the ground's height and gradient along its nearest column: quicker than two points."""
        index, part = self._between_rows(distance)
        row = self.rows[index]
        across = offset / row.half_width + 1.0
        column = round((0.0 if across < 0.0 else across if across < 2.0 else 2.0) * (COLUMNS - 1) / 2)
        here = self._heights[index][column]
        rise = self._heights[index + 1][column] - here
        return row, here + rise * part, rise / self.line.step

    def normal(self, distance: float, offset: float) -> Vector:
        along = self.point(distance + 0.5, offset)[2] - self.point(distance - 0.5, offset)[2]
        across = self.point(distance, offset + 0.5)[2] - self.point(distance, offset - 0.5)[2]
        row = self.row(distance)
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
            along = (x_away * row.forward_x + y_away * row.forward_y) / (stretch if stretch > 0.2 else 0.2)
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

    def _usual_gifts(self) -> list[tuple[float, float]]:
        """For a track that places none: rows across it, evenly spaced, each moved back until nobody is flying."""
        places = []
        rows = max(round(self.length / _GIFT_SPACING), 1)
        for row in range(rows):
            at = (row + 0.55) * self.length / rows
            clear = (
                at - back
                for back in range(0, min(int(at), 120), 5)
                if not any(-8 < self.gap(ramp.start, at - back) < ramp.end - ramp.start + 55 for ramp in self.ramps)
                and not any(abs(self.gap(thing.at, at - back)) < 6 for thing in self.spec.obstacles + self.spec.pickups)
            )
            at = next(clear, at)
            places += [(at, offset) for offset in (-4.5, -1.5, 1.5, 4.5)]
        return places


def surface_in(row: Row, offset: float) -> SurfaceKind:
    for left, right, surface in row.surfaces:
        if left <= offset <= right:
            return surface
    return "groomed"
