"""The ridden surface: the centre line swept from rail to rail, with ramps raised out of it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from game.track.line import CentreLine, Floats
from game.track.schema import RampSpec, SurfaceSpec
from game.track.surfaces import PatchKind

COLUMNS = 17
_RAMP_SHOULDER = 1.5
_WHOOP_SPACING = 8.0
_MOGUL_SPACING = 6.0
_RISE_CURVES = {"ramp": 1.3, "tabletop": 1.3, "kicker": 1.8, "double": 1.5}
# A double's landing hill: the lengths of its face and its downslope, over its height.
_FACE, _DOWNSLOPE = 4.0, 8.0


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


@dataclass(frozen=True)
class Zone:
    surface: PatchKind
    spans: list[tuple[float, float, float]]  # distance, left offset, right offset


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


def build_ground(line: CentreLine, specs: Sequence[RampSpec]) -> tuple[Ground, list[Ramp]]:
    offsets = line.half_widths[:, None] * np.linspace(-1, 1, COLUMNS)
    lift = np.zeros_like(offsets)
    ramps = [_raise(spec, line, offsets, lift) for spec in specs]
    if line.closed:
        lift[-1] = lift[0]
    points = np.empty((*offsets.shape, 3))
    # An axis at a time, as numpy is slow along a last axis of three.
    for axis, rightward in enumerate((np.cos(line.headings), np.sin(line.headings), -np.tan(line.banks))):
        np.add(line.points[:, axis, None], offsets * rightward[:, None], out=points[:, :, axis])
    points[:, :, 2] += lift
    return Ground(points, offsets, lift), ramps


def build_zone(line: CentreLine, spec: SurfaceSpec) -> Zone:
    """A patch with rounded ends, or a band from rail to rail."""
    along, rows = _rows_from(line, spec.at, spec.length)
    rail = line.half_widths[rows]
    left, right = -rail, rail
    if spec.width is not None:
        radius = min(spec.width, spec.length) / 2
        into_cap = np.maximum(0, radius - np.minimum(along, along[-1] - along)) / radius
        half = spec.width / 2 * (0.3 + 0.7 * np.sqrt(1 - into_cap**2))
        left, right = np.clip(spec.offset - half, -rail, rail), np.clip(spec.offset + half, -rail, rail)
    distances = line.distances[rows[0]] + along
    return Zone(spec.kind, list(zip(distances.tolist(), left.tolist(), right.tolist(), strict=True)))


def _rows_from(line: CentreLine, start: float, length: float) -> tuple[Floats, NDArray[np.int64]]:
    """The rows that a feature covers, and how far into the feature each one is."""
    last = len(line.distances) - 1
    steps = np.arange(round(length / line.step) + 1)
    rows = round((start - line.distances[0]) / line.step) + steps
    if line.closed:
        return steps * line.step, rows % last
    rows -= max(rows[0] - last, 0)  # a draft may have a feature far past its end
    return steps[rows <= last] * line.step, rows[rows <= last]


def _raise(spec: RampSpec, line: CentreLine, offsets: Floats, lift: Floats) -> Ramp:
    rise = round(spec.length / line.step) * line.step  # so that the lip lies on a row and stays sharp
    top, fall = 0.0, 0.0
    if spec.kind == "tabletop":
        top, fall = spec.top, 2 * rise
    elif spec.kind == "double":
        top, fall = spec.top, max(_DOWNSLOPE * spec.height, 8.0)
    elif spec.kind in _RISE_CURVES:
        fall = _back(spec.height)
    along, rows = _rows_from(line, spec.at, rise + top + fall)
    along, across = along[:, None], offsets[rows] - spec.offset
    if spec.kind in _RISE_CURVES:
        climb = np.minimum(along / rise, 1) ** _RISE_CURVES[spec.kind]
        shape = climb * _smoothstep((along[-1] - along) / (along[-1] - rise - top).clip(1))
        if spec.kind == "double":
            takeoff = _smoothstep(1 - (along - rise) / _back(spec.height))
            landing = _smoothstep(1 - (rise + top - along) / max(_FACE * spec.height, 4.0))
            shape = shape * np.maximum(takeoff, landing)
    else:
        spacing = _WHOOP_SPACING if spec.kind == "whoops" else _MOGUL_SPACING
        turns = np.pi * along / rise * max(1, round(rise / spacing))
        shape = np.sin(turns) ** 2
        if spec.kind == "moguls":
            shape = shape * (0.6 + 0.4 * np.cos(across * 1.2 + np.floor(turns / np.pi) * np.pi))
    if spec.width is not None:
        shape = shape * _smoothstep((spec.width / 2 - np.abs(across)) / _RAMP_SHOULDER + 0.5)
    lift[rows] = np.maximum(lift[rows], spec.height * shape)
    start = float(line.distances[rows[0]])
    lip = start + rise if spec.kind in _RISE_CURVES else None
    crest = start + rise + top if spec.kind in ("tabletop", "double") else None
    offset, width = (0.0, 2 * float(offsets[rows].max())) if spec.width is None else (spec.offset, spec.width)
    return Ramp(spec.kind, start, lip, start + float(along[-1, 0]), offset, width, spec.height, crest)


def _back(height: float) -> float:
    """The length of the drop behind a lip."""
    return max(2.0, 1.5 * height)


def _smoothstep(t: Floats) -> Floats:
    t = np.clip(t, 0, 1)
    return t * t * (3 - 2 * t)
