"""The centre line: control points made into evenly spaced rows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.datafile.mistakes import Mistake, Mistakes
from game.text import tr
from game.track.schema import MAX_LENGTH, MIN_LENGTH, ControlPoint

Floats = NDArray[np.floating[Any]]

# Straight ground added to each end of a point-to-point track, for a full grid and for stopping.
RUN_IN_ROWS = 80
_SMOOTHING_ROWS = 4.0
_SPLINE_SWEEPS = 24  # each sweep halves the error in the tangents
_FULL_BANK_RADIUS = 120.0
MAX_GRADE = 0.6


@dataclass(frozen=True, eq=False)
class CentreLine:
    """Rows `step` apart, measured on the map. A circuit's last row repeats its first."""

    closed: bool
    length: float
    step: float
    distances: Floats
    points: Floats
    headings: Floats
    curvature: Floats  # 1 / radius, positive to the left
    half_widths: Floats
    banks: Floats  # radians, positive where the right side is the lower
    scales: Floats  # metres ridden for each metre of distance, which is 1 except on a branch

    @cached_property
    def run(self) -> Floats:
        """Metres ridden from the first row to each."""
        return np.concatenate([[0.0], np.cumsum((self.scales[:-1] + self.scales[1:]) * (self.step / 2))])

    def row_at(self, distance: float) -> int:
        """The nearest, within the line."""
        return min(max(round((distance - self.distances.item(0)) / self.step), 0), len(self.distances) - 1)

    def beside(self, rows: NDArray[np.int64], offsets: Floats) -> Floats:
        """Places on the map."""
        rightward = np.column_stack([np.cos(self.headings[rows]), np.sin(self.headings[rows])])
        return np.asarray(self.points[rows, :2] + offsets[:, None] * rightward)

    def project(self, places: Floats, near: Floats) -> tuple[Floats, Floats]:
        """Places on the map as rows, with their fractions, and offsets. Each is sought from the row `near`."""
        rows, last = near.astype(float), len(self.distances) - 1
        for _ in range(8):
            row = np.rint(rows).astype(int).clip(0, last)
            x, y = (places[:, :2] - self.points[row, :2]).T
            cos, sin = np.cos(self.headings[row]), np.sin(self.headings[row])
            offsets = x * cos + y * sin
            stretch = np.maximum(1 + self.curvature[row] * offsets, 0.5) * self.scales[row]
            rows = row + (y * cos - x * sin) / stretch / self.step
        return rows.clip(0, last), offsets


def build_line(controls: Sequence[ControlPoint], closed: bool) -> CentreLine:
    """Its bends and slopes may be unfit to ride."""
    knots = knots_of(controls)
    if closed:
        if len(knots) < 3:
            raise Mistakes([Mistake(("line",), tr("a circuit needs at least three points."))])
        knots = np.vstack([knots, knots[:1]])
    _refuse_unless_drawable(knots)
    rows = evenly_spaced(_smoothed(evenly_spaced(spline(knots, closed)), closed))
    length = round(float(run_of(rows)[-1]), 3)
    step = length / (len(rows) - 1)
    if not closed:
        rows = _with_run_in(rows)
    distances = (np.arange(len(rows)) - (0 if closed else RUN_IN_ROWS)) * step
    return line_through(rows, knots, closed, length, step, distances)


def knots_of(controls: Sequence[ControlPoint]) -> Floats:
    return np.array([[point.x, point.y, point.z, point.width, point.bank] for point in controls])


def line_through(rows: Floats, knots: Floats, closed: bool, length: float, step: float, at: Floats) -> CentreLine:
    """`rows` are evenly spaced, and have the columns of `knots`."""
    tangents = _slopes(rows[:, :3], closed) / step
    headings = np.unwrap(np.arctan2(-tangents[:, 0], tangents[:, 1]))
    bends = _slopes(tangents, closed) / step
    curvature = tangents[:, 0] * bends[:, 1] - tangents[:, 1] * bends[:, 0]
    # The curve overshoots its points, and may do so only within the usual widths.
    half_widths = np.clip(rows[:, 3], min(knots[:, 3].min(), 12), max(knots[:, 3].max(), 18)) / 2
    into_the_bend = _smoothed(np.tanh(curvature * _FULL_BANK_RADIUS)[:, None], closed)[:, 0]
    banks = -np.radians(np.maximum(rows[:, 4], 0)) * into_the_bend
    return CentreLine(closed, length, step, at, rows[:, :3], headings, curvature, half_widths, banks, np.ones(len(at)))


def run_of(rows: Floats) -> Floats:
    return np.concatenate([[0.0], np.cumsum(np.hypot(*np.diff(rows[:, :2], axis=0).T))])


def _refuse_unless_drawable(knots: Floats) -> None:
    run = run_of(knots)
    chords = np.diff(run)
    if chords.min() < 1:
        cause = tr("this point is within a metre of the next. Remove one of them.")
        raise Mistakes([Mistake(("line", index), cause) for index in np.flatnonzero(chords < 1).tolist()])
    if not MIN_LENGTH <= run[-1] <= MAX_LENGTH:
        cause = tr(
            "the track is {length:.0f} m long; it must be {least:.0f} to {most:.0f} m.",
            length=run[-1],
            least=MIN_LENGTH,
            most=MAX_LENGTH,
        )
        raise Mistakes([Mistake(("line",), cause)])


def spline(knots: Floats, closed: bool, ends: Floats | None = None) -> Floats:
    """A cubic spline with knots spaced by chord, sampled about every half metre. `ends` sets its two end tangents."""
    run = run_of(knots)
    chords = np.diff(run)[:, None]
    secants = np.diff(knots, axis=0) / chords
    padding = [(1, 1), (0, 0)]
    around = np.pad(secants, padding, "wrap" if closed else "edge")
    spans = np.pad(chords, padding, "wrap" if closed else "edge")
    share = spans[1:] / (spans[:-1] + spans[1:])
    tangents = estimate = around[:-1] * share + around[1:] * (1 - share)
    for _ in range(_SPLINE_SWEEPS):
        beside = _padded(tangents, 1, closed) if closed else np.concatenate([tangents[1:2], tangents, tangents[-2:-1]])
        tangents = (3 * estimate - beside[:-2] * share - beside[2:] * (1 - share)) / 2
        if ends is not None:
            tangents[[0, -1]] = ends
    samples = np.linspace(0, run[-1], math.ceil(run[-1] * 2))
    segment = np.minimum(np.searchsorted(run, samples, "right") - 1, len(chords) - 1)
    chord, counts = chords[segment, 0], np.bincount(segment, minlength=len(chords))
    t = (samples - run[segment]) / chord
    blend, rest = t * t * (3 - 2 * t), 1 - t
    unblend, swell = 1 - blend, chord * t * rest
    # A column at a time, as numpy is slow along a short last axis.
    curve = np.empty((knots.shape[1], len(t)))
    for column, at, slope in zip(curve, knots.T, tangents.T, strict=True):
        bulge = swell * (rest * slope[:-1].repeat(counts) - t * slope[1:].repeat(counts))
        np.add(at[:-1].repeat(counts) * unblend + at[1:].repeat(counts) * blend, bulge, out=column)
    return curve.T


def evenly_spaced(rows: Floats) -> Floats:
    run = run_of(rows)
    samples = np.linspace(0, run[-1], round(run[-1]) + 1)
    return np.array([np.interp(samples, run, column) for column in rows.T]).T


def _smoothed(rows: Floats, closed: bool) -> Floats:
    """Round off kinks, which a rider and the camera would feel."""
    reach = int(3 * _SMOOTHING_ROWS)
    kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / _SMOOTHING_ROWS) ** 2)
    padded = _padded(rows, reach, closed)
    return np.array([np.convolve(column, kernel / kernel.sum(), "valid") for column in padded.T]).T


def _slopes(rows: Floats, closed: bool) -> Floats:
    padded = _padded(rows, 1, closed)
    return (padded[2:] - padded[:-2]) / 2


def _padded(rows: Floats, reach: int, closed: bool) -> Floats:
    if closed:
        return np.concatenate([rows[-1 - reach : -1], rows[:-1], rows[: reach + 1]])
    return np.pad(rows, [(reach, reach), (0, 0)], "reflect", reflect_type="odd")


def smoothstep(t: Floats) -> Floats:
    t = np.clip(t, 0, 1)
    return t * t * (3 - 2 * t)


def _with_run_in(rows: Floats) -> Floats:
    steps = np.arange(1, RUN_IN_ROWS + 1)[:, None]
    # The grade eases off to level ground; width and bank stay as they are at the end.
    eased = np.cumsum(np.exp(-steps / 10), axis=0)
    carry = np.hstack([steps, steps, eased, 0 * steps, 0 * steps])
    before = rows[0] + carry * (rows[0] - rows[1])
    after = rows[-1] + carry * (rows[-1] - rows[-2])
    return np.vstack([before[::-1], rows, after])
