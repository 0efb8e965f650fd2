"""A branch's centre line, with one row for each row of the main line that it runs beside.

In its two mouths it lies in the main line's plane, and a metre ridden is a metre of distance, so that a rider can
cross from one deck to the other. Between them its rows spread out or close up to make up the difference in length.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from game.datafile.mistakes import Mistake, Mistakes
from game.text import tr
from game.track.line import CentreLine, Floats, evenly_spaced, knots_of, line_through, run_of, smoothstep, spline
from game.track.schema import MAX_LENGTH, BranchSpec

SCALES = (0.4, 2.5)  # the least and the most metres ridden for a metre of distance
_FEWEST_ROWS = 10
_LONGEST_MOUTH = 200  # rows that are searched for its end
_EASING = 25.0  # metres over which the scale changes
_SETTLING = 50.0  # and over which it takes up its own height and bank
_FLUSH = 0.02  # edges this near are one


@dataclass(frozen=True, eq=False)
class Fork:
    name: str
    line: CentreLine
    first_row: int  # among the main line's
    parts: float
    meets: float
    side: int  # of the main line, where it leaves: -1 left, 1 right
    join_side: int
    scale: float  # that it needs between its mouths; infinite if they leave no room
    merged: NDArray[np.bool_]  # rows by sides: its edges that lie on the main deck
    main_merged: NDArray[np.bool_]  # and the main line's, over the same rows, that lie on it

    @property
    def leaves(self) -> float:
        return float(self.line.distances[0])

    @property
    def joins(self) -> float:
        return float(self.line.distances[-1])


def build_forks(main: CentreLine, specs: Sequence[BranchSpec]) -> list[Fork]:
    """They may be unfit to ride."""
    return [_fork(main, spec, index) for index, spec in enumerate(specs)]


def _fork(main: CentreLine, spec: BranchSpec, index: int) -> Fork:
    first = min(main.row_at(spec.leaves), len(main.distances) - 1 - _FEWEST_ROWS)
    last = max(main.row_at(spec.joins), first + _FEWEST_ROWS)
    curve = _curve(main, spec, index, first, last)
    count = len(curve.distances)
    steps = np.arange(min(count, _LONGEST_MOUTH))
    leaving, side = _mouth(main, curve, steps, first + steps)
    joining, join_side = _mouth(main, curve, count - 1 - steps, last - steps)
    if apart := leaving + joining + _FEWEST_ROWS < count:
        curve = _in_the_main_plane(main, curve, first, last, leaving, joining)
    line, scale = _with_a_row_each(curve, main.distances[first : last + 1], main.step, leaving, joining)
    rows = np.arange(len(line.distances))
    starts, ends = np.searchsorted(line.run, [leaving + _EASING / 2, line.run[-1] - joining - _EASING / 2])
    near = rows[(rows <= starts) | (rows >= ends)]
    merged, main_merged = np.zeros((2, len(rows), 2), bool)
    merged[near] = _edges_within(line, near, main, first + near, _FLUSH)
    main_merged[near] = _edges_within(main, first + near, line, near, -_FLUSH)
    middle = (starts + ends) // 2 if apart else len(rows) // 2
    shared = np.flatnonzero((merged | main_merged).any(axis=1))
    parts = min(shared[shared <= middle].max(initial=0) + 1, rows[-1])
    meets = max(shared[shared > middle].min(initial=rows[-1]) - 1, parts)
    places = line.distances.item(parts), line.distances.item(meets)
    return Fork(
        spec.name.strip(), line, first, *places, side, join_side, scale if apart else np.inf, merged, main_merged
    )


def _curve(main: CentreLine, spec: BranchSpec, index: int, first: int, last: int) -> CentreLine:
    """With rows about a metre apart. It leaves and joins at a tangent, as wide as the main line."""
    ends = [first, last]
    anchors = np.column_stack([main.points[ends], 2 * main.half_widths[ends], [0, 0]])
    knots = np.vstack([anchors[:1], knots_of(spec.line), anchors[1:]])
    run = run_of(knots)
    if len(crowded := np.flatnonzero(np.diff(run) < 1).clip(0, len(spec.line) - 1)):
        cause = tr("this point is within a metre of the next, or of the branch's end. Move it or remove it.")
        raise Mistakes([Mistake(("branches", index, "line", point), cause) for point in np.unique(crowded).tolist()])
    if run[-1] > min(MAX_LENGTH, 10 * (last - first) * main.step + 1000):
        cause = tr("the branch is {length:.0f} m long, far more than the main line beside it.", length=run[-1])
        raise Mistakes([Mistake(("branches", index), cause)])
    grades = np.gradient(main.points[:, 2])[ends] / main.step
    tangents = np.column_stack([-np.sin(main.headings[ends]), np.cos(main.headings[ends]), grades, [0, 0], [0, 0]])
    rows = evenly_spaced(spline(knots, False, tangents))
    at = run_of(rows)
    curve = line_through(rows, knots, False, float(at[-1]), float(at[1]), at)
    turns = np.round((main.headings[first] - curve.headings[0]) / (2 * np.pi))
    return replace(curve, headings=curve.headings + 2 * np.pi * turns)


def _mouth(main: CentreLine, curve: CentreLine, rows: NDArray[np.int64], near: NDArray[np.int64]) -> tuple[int, int]:
    """How many of these rows it takes for both edges to be off one side of the main deck, and which side."""
    clear = []
    for side in (-1, 1):
        found, offsets = main.project(curve.beside(rows, side * curve.half_widths[rows]), near.astype(float))
        clear.append(np.sign(offsets) * (np.abs(offsets) > main.half_widths[np.rint(found).astype(int)] + _FLUSH))
    parted = np.flatnonzero((clear[0] == clear[1]) & (clear[0] != 0))
    return (int(parted[0]), int(clear[0][parted[0]])) if len(parted) else (len(curve.distances), 1)


def _in_the_main_plane(
    main: CentreLine, curve: CentreLine, first: int, last: int, leaving: int, joining: int
) -> CentreLine:
    count = len(curve.distances)
    heights, banks = curve.points[:, 2].copy(), curve.banks.copy()
    settling = np.arange(1, min(_SETTLING, (count - leaving - joining) // 2 - 2)).astype(int)
    t = settling / (len(settling) + 1)
    for start, on_main, way, size in ((0, first, 1, leaving + 2), (count - 1, last, -1, joining + 2)):
        steps = way * np.arange(size)
        rows, half = start + steps, curve.half_widths[start + steps]
        left, right = (_plane(main, curve.beside(rows, side * half), on_main + steps) for side in (-1, 1))
        rise, tilt = (left + right) / 2 - heights[rows], np.arctan((left - right) / (2 * half)) - banks[rows]
        heights[rows] += rise
        banks[rows] += tilt
        after, fading = rows[-1] + way * settling, 1 - smoothstep(t)
        heights[after] += rise[-1] * fading + (rise[-1] - rise[-2]) * settling * (1 - t) ** 2
        banks[after] += tilt[-1] * fading
    return replace(curve, points=np.column_stack([curve.points[:, :2], heights]), banks=banks)


def _plane(main: CentreLine, places: Floats, near: NDArray[np.int64]) -> Floats:
    """The main deck's height, carried on past its edges."""
    rows, offsets = main.project(places, near.astype(float))
    every = np.arange(len(main.distances))
    level, bank = np.interp(rows, every, main.points[:, 2]), np.interp(rows, every, main.banks)
    return np.asarray(level - offsets * np.tan(bank))


def _with_a_row_each(
    curve: CentreLine, distances: Floats, step: float, leaving: int, joining: int
) -> tuple[CentreLine, float]:
    """One for each of these distances; and the scale that it needs between its mouths."""
    run, span = curve.distances, float(distances[-1] - distances[0])
    between = np.minimum(run - leaving * curve.step, curve.length - joining * curve.step - run)
    free = smoothstep(between / max(min(_EASING, between.max()), 1.0))
    rate = 1 + (span - curve.length) / max(free.sum() * curve.step, 1e-6)
    scale = 1 / rate if rate > 0 else np.inf
    rates = 1 + (rate - 1) * free if SCALES[0] / 2 < scale < 2 * SCALES[1] else np.ones(len(run))
    reached = np.concatenate([[0.0], np.cumsum(rates[:-1] + rates[1:])])
    at = np.interp(distances - distances[0], reached * span / reached[-1], run)
    points = np.column_stack([np.interp(at, run, column) for column in curve.points.T])
    columns = curve.headings, curve.curvature, curve.half_widths, curve.banks
    headings, curvature, half_widths, banks = (np.interp(at, run, column) for column in columns)
    scales = np.gradient(at) / step
    return CentreLine(False, span, step, distances, points, headings, curvature, half_widths, banks, scales), scale


def _edges_within(
    line: CentreLine, rows: NDArray[np.int64], other: CentreLine, near: NDArray[np.int64], margin: float
) -> NDArray[np.bool_]:
    inside = []
    for side in (-1, 1):
        found, offsets = other.project(line.beside(rows, side * line.half_widths[rows]), near.astype(float))
        half = np.interp(found, np.arange(len(other.distances)), other.half_widths)
        inside.append(np.abs(offsets) < half + margin)
    return np.column_stack(inside)
