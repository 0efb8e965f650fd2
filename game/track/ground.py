"""The ridden surface: the centre line swept from rail to rail, with ramps raised out of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.track.line import CentreLine, Floats, smoothstep
from game.track.schema import GapSpec, RampSpec, SurfaceSpec
from game.track.surfaces import PatchKind

COLUMNS = 17
GAP_DEPTH = 9.0
_RAMP_SHOULDER = 1.5
_WHOOP_SPACING = 8.0
_MOGUL_SPACING = 6.0
_RISE_CURVES = {"ramp": 1.3, "tabletop": 1.3, "kicker": 1.8, "double": 1.5}
# A double's landing hill: the lengths of its face and its downslope, over its height.
_FACE, _DOWNSLOPE = 4.0, 8.0
_STEEPEST_SIDE = 0.9  # of a half-pipe or a high bank, short of where a vehicle capsizes
_SIDES_RISE_OVER = 18.0


@dataclass(frozen=True)
class Ramp:
    kind: str
    start: float
    lip: float | None
    end: float
    offset: float
    width: float
    height: float
    crest: float | None = None  # where the slope to land on starts
    way: int = 0


@dataclass(frozen=True)
class Gap:
    start: float  # the two lips
    end: float
    length: float  # in metres
    way: int = 0


@dataclass(frozen=True)
class Zone:
    surface: PatchKind
    spans: list[tuple[float, float, float]]  # distance, left offset, right offset
    way: int = 0


@dataclass(frozen=True, eq=False)
class Ground:
    """One vertex per row of the centre line and column across it, from the left rail to the right."""

    points: Floats
    offsets: Floats
    lift: Floats

    def triangles(self, first_row: int, last_row: int) -> NDArray[np.int64]:
        """Upward-facing triangles between two rows, as indices into those rows' flattened points."""
        return grid_triangles(last_row - first_row + 1, COLUMNS)


def grid_triangles(rows: int, columns: int) -> NDArray[np.int64]:
    """Two for each square of a grid of points, as indices into the points flattened row by row."""
    corner = (np.arange(rows - 1)[:, None] * columns + np.arange(columns - 1)).reshape(-1, 1)
    quads: NDArray[np.int64] = corner + np.array([0, 1, columns + 1, 0, columns + 1, columns])
    return quads.reshape(-1, 3)


def build_ground(
    line: CentreLine, specs: Sequence[RampSpec], gaps: Sequence[Gap] = (), way: int = 0
) -> tuple[Ground, list[Ramp]]:
    offsets = line.half_widths[:, None] * np.linspace(-1, 1, COLUMNS)
    lift = np.zeros_like(offsets)
    ramps = [_raise(spec, line, offsets, lift, way) for spec in specs]
    lips = [(line.row_at(gap.start), line.row_at(gap.end)) for gap in gaps]
    for near, far in lips:
        lift[near + 1 : far] = -GAP_DEPTH
    if line.closed:
        lift[-1] = lift[0]
    points = np.empty((*offsets.shape, 3))
    # An axis at a time, as numpy is slow along a last axis of three.
    for axis, rightward in enumerate((np.cos(line.headings), np.sin(line.headings), -np.tan(line.banks))):
        np.add(line.points[:, axis, None], offsets * rightward[:, None], out=points[:, :, axis])
    points[:, :, 2] += lift
    for near, far in lips:
        if far - near > 2:  # upright faces, which a ray from above never finds
            points[[near + 1, far - 1], :, :2] = points[[near, far], :, :2]
    return Ground(points, offsets, lift), ramps


def build_gap(line: CentreLine, spec: GapSpec, way: int = 0) -> Gap:
    near = line.row_at(spec.at)
    far = min(max(line.row_at(distance_after(line, spec.at, spec.length)), near + 3), len(line.distances) - 1)
    return Gap(line.distances.item(near), line.distances.item(far), float(line.run[far] - line.run[near]), way)


def distance_after(line: CentreLine, start: float, metres: float) -> float:
    """Where a ride of this length from the row at `start` ends. Beyond a branch's ends, metres are distance."""
    row = line.row_at(start)
    run = line.run.item(row) + metres
    beyond = run - min(max(run, 0.0), line.run.item(-1))
    return float(np.interp(run, line.run, line.distances)) + beyond


def build_zone(line: CentreLine, spec: SurfaceSpec, way: int = 0) -> Zone:
    """A patch with rounded ends, or a band from rail to rail."""
    along, rows = rows_from(line, spec.at, spec.length, way)
    rail = line.half_widths[rows]
    left, right = -rail, rail
    if spec.width is not None:
        radius = min(spec.width, spec.length) / 2
        into_cap = np.maximum(0, radius - np.minimum(along, along[-1] - along)) / radius
        half = spec.width / 2 * (0.3 + 0.7 * np.sqrt(1 - into_cap**2))
        left, right = np.clip(spec.offset - half, -rail, rail), np.clip(spec.offset + half, -rail, rail)
    distances = line.distances[rows[0]] + np.arange(len(rows)) * line.step
    return Zone(spec.kind, list(zip(distances.tolist(), left.tolist(), right.tolist(), strict=True)), way)


def rows_from(line: CentreLine, start: float, length: float, way: int = 0) -> tuple[Floats, NDArray[np.int64]]:
    """The rows that a feature covers, and how many metres into the feature each one is."""
    if way:
        rows = np.arange(line.row_at(start), line.row_at(distance_after(line, start, length)) + 1)
        return line.run[rows] - line.run[rows[0]], rows
    last = len(line.distances) - 1
    steps = np.arange(round(length / line.step) + 1)
    rows = round((start - line.distances[0]) / line.step) + steps
    if line.closed:
        return steps * line.step, rows % last
    rows -= max(rows[0] - last, 0)  # a draft may have a feature far past its end
    return steps[rows <= last] * line.step, rows[rows <= last]


def _raise(spec: RampSpec, line: CentreLine, offsets: Floats, lift: Floats, way: int) -> Ramp:
    start = spec.at
    if spec.kind == "landing":
        start = distance_after(line, spec.at, -_face(spec.height))
        start = start if line.closed else max(start, line.distances.item(0))
        rise, top, fall = _whole_rows(line, start, _face(spec.height), way), 0.0, spec.length
    else:
        rise = _whole_rows(line, start, spec.length, way)  # so that the lip lies on a row and stays sharp
        top, fall = _top_and_fall(spec, rise)
    along, rows = rows_from(line, start, rise + top + fall, way)
    across = offsets[rows] - spec.offset
    if spec.kind in ("half-pipe", "high-bank"):
        shape = _sides(spec, line, rows, along, offsets[rows])
    else:
        shape = _profile(spec, along[:, None], across, rise, top)
        if spec.width is not None:
            shape = shape * smoothstep((spec.width / 2 - np.abs(across)) / _RAMP_SHOULDER + 0.5)
    lift[rows] = np.maximum(lift[rows], spec.height * shape)
    start = float(line.distances[rows[0]])

    def after(metres: float) -> float:
        return distance_after(line, start, metres) if way else start + metres

    lip = after(rise) if spec.kind in _RISE_CURVES else None
    crest = after(rise + top) if spec.kind in ("tabletop", "double", "landing") else None
    offset, width = (0.0, 2 * float(offsets[rows].max())) if spec.width is None else (spec.offset, spec.width)
    return Ramp(spec.kind, start, lip, after(float(along[-1])), offset, width, spec.height, crest, way)


def ramp_reach(spec: RampSpec) -> tuple[float, float]:
    """The metres of track that it takes up, before its `at` and after."""
    return _face(spec.height) * (spec.kind == "landing"), spec.length + sum(_top_and_fall(spec, spec.length))


def _whole_rows(line: CentreLine, start: float, metres: float, way: int) -> float:
    if way:
        return max(float(rows_from(line, start, metres, way)[0][-1]), 1.0)
    return round(metres / line.step) * line.step


def _top_and_fall(spec: RampSpec, rise: float) -> tuple[float, float]:
    if spec.kind == "tabletop":
        return spec.top, 2 * rise
    if spec.kind == "double":
        return spec.top, max(_DOWNSLOPE * spec.height, 8.0)
    return 0.0, _back(spec.height) if spec.kind in _RISE_CURVES else 0.0


def _profile(spec: RampSpec, along: Floats, across: Floats, rise: float, top: float) -> Floats:
    """As a share of its height."""
    if spec.kind in ("whoops", "moguls"):
        spacing = _WHOOP_SPACING if spec.kind == "whoops" else _MOGUL_SPACING
        turns = np.pi * along / rise * max(1, round(rise / spacing))
        bumps: Floats = np.sin(turns) ** 2
        if spec.kind == "moguls":
            return np.asarray(bumps * (0.6 + 0.4 * np.cos(across * 1.2 + np.floor(turns / np.pi) * np.pi)))
        return bumps
    descent = smoothstep((along[-1] - along) / (along[-1] - rise - top).clip(1))
    if spec.kind == "landing":
        return smoothstep(along / rise) * descent
    shape: Floats = np.minimum(along / rise, 1) ** _RISE_CURVES[spec.kind] * descent
    if spec.kind == "double":
        takeoff = smoothstep(1 - (along - rise) / _back(spec.height))
        landing = smoothstep(1 - (rise + top - along) / _face(spec.height))
        shape = shape * np.maximum(takeoff, landing)
    return shape


def _sides(spec: RampSpec, line: CentreLine, rows: NDArray[np.int64], along: Floats, offsets: Floats) -> Floats:
    """A half-pipe curves up to both rails. A high bank does to the outer one, from near the inner."""
    half = line.half_widths[rows, None]
    if spec.kind == "half-pipe":
        reach, out = half, np.abs(offsets)
    else:
        outer = np.copysign(1, line.curvature[rows].sum())
        reach, out = 1.6 * half, np.maximum(outer * offsets + 0.6 * half, 0.0)
    room = np.maximum(_STEEPEST_SIDE - np.abs(np.tan(line.banks[rows, None])), 0.0) * reach / 2
    ease = smoothstep(np.minimum(along, along[-1] - along) / max(min(_SIDES_RISE_OVER, along[-1] / 2), 1.0))
    return np.asarray((out / reach) ** 2 * ease[:, None] * np.minimum(room / spec.height, 1.0))


def _face(height: float) -> float:
    """The length of the climb to a crest that is landed on."""
    return max(_FACE * height, 4.0)


def _back(height: float) -> float:
    """The length of the drop behind a lip."""
    return max(2.0, 1.5 * height)
