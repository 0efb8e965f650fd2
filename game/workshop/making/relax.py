"""Make a plan raceable with as little change as will do: ease its hairpins, and part stretches that are too near."""

from collections.abc import Iterator

import numpy as np
import shapely
from numpy.typing import NDArray

from game.track.line import RUN_IN_ROWS, Floats
from game.workshop.making.curve import SOURCE, STEP, WIDTH, Curve, cross
from game.workshop.overlaps import LEAST_GAP, group_pairs, near_pairs

Indices = NDArray[np.int64]

_RADIUS, _LEAST_RADIUS = 18.0, 15.0
# Beyond the least gap: what pushing aims for, and what it settles for. The spline wanders a little afterwards.
_SPARE, _LEAST_SPARE = 4.5, 2.0
_SAME_STRETCH = round(56 / STEP)
_AROUND_A_CROSSING = 45.0
_SMALLEST_LOOP = 130.0
_ROUNDS = 400
_LONGEST_PUSH = 2.0
_MOST_TRIMMED = 0.25


class ShapeError(Exception):
    """`source` is how far along the outline the trouble is, from 0 to 1."""

    def __init__(self, source: float, cause: str) -> None:
        super().__init__(cause)
        self.source = source


def relaxed(curve: Curve, length: float) -> Curve:
    curve = curve.scaled_to(length).resampled()
    curve = curve.with_plan(curve.blurred(curve.plan, 5.0))
    for _ in range(_ROUNDS):
        curve = _without_small_loops(curve.scaled_to(length).resampled()).scaled_to(length).resampled()
        pushes, shortfall = _pushes(curve)
        tightness = np.abs(curve.curvature) * _LEAST_RADIUS
        if shortfall.max() <= _SPARE - _LEAST_SPARE and tightness.max() <= 1:
            return curve
        sources = curve.rows[:, SOURCE]
        curve = _eased(curve.with_plan(curve.plan + curve.blurred(pushes, 14.0)))
    if tightness.max() > 1.2:
        raise ShapeError(float(sources[tightness.argmax()]), "a bend can't be eased enough in the room there is")
    raise ShapeError(float(sources[shortfall.argmax()]), "stretches lie too thickly to be parted")


def faults(curve: Curve) -> tuple[int, float]:
    """How many bends are too tight, and how many metres of it are too near another stretch."""
    tight = np.abs(curve.blurred(curve.curvature, 4.0)) * _LEAST_RADIUS > 1
    return int((tight & ~np.roll(tight, 1)).sum()), float((_pushes(curve)[1] > _SPARE).sum() * STEP)


def with_clear_ends(curve: Curve) -> Curve:
    """Trim an open curve until the straight that the game adds to each end has room."""
    most = int(len(curve) * _MOST_TRIMMED)
    for end in ("start", "finish"):
        trim = next((trim for trim in range(0, most, 2) if _room_behind(Curve(curve.rows[trim:], False))), None)
        if trim is None:
            cause = f"there is no room for the {RUN_IN_ROWS} m straight beyond the {end}"
            raise ShapeError(float(curve.rows[0, SOURCE]), cause)
        curve = Curve(curve.rows[trim:][::-1], False)
    return curve


def self_crossings(curve: Curve) -> Indices:
    """Rows of (earlier, later) indices of the legs that cross."""
    plan = curve.ends_joined[:, :2]
    if shapely.LineString(plan).is_simple:
        return np.empty((0, 2), int)
    legs = np.asarray(shapely.linestrings(np.stack([plan[:-1], plan[1:]], axis=1)))
    first, second = shapely.STRtree(legs).query(legs, "intersects")
    kept = (first < second) & (curve.apart(first, second) > STEP)
    return np.column_stack([first[kept], second[kept]])


def _room_behind(curve: Curve) -> bool:
    start = curve.plan[0]
    straight = shapely.LineString([start, start - curve.tangents[0] * (RUN_IN_ROWS + 5)])
    needed = curve.rows[:, WIDTH].max() + LEAST_GAP + 6
    gentle = np.abs(curve.curvature[:8]).max() < 1 / 40
    return bool(gentle and straight.distance(shapely.LineString(curve.plan[_SAME_STRETCH:])) > needed)


def _without_small_loops(curve: Curve) -> Curve:
    kept = np.ones(len(curve), bool)
    for first, second in self_crossings(curve):
        if (second - first) * STEP < _SMALLEST_LOOP:
            kept[first + 1 : second + 1] = False
        elif curve.closed and (len(curve) - second + first) * STEP < _SMALLEST_LOOP:
            kept[: first + 1] = kept[second + 1 :] = False
    return Curve(curve.rows[kept], curve.closed) if kept.sum() > 8 else curve


def _eased(curve: Curve) -> Curve:
    """Let the tight places flow toward their chords."""
    for _ in range(8):
        excess = np.clip(np.abs(curve.curvature) * _RADIUS - 1, 0, 0.25) * 4
        if not excess.any():
            break
        padded = curve.padded(curve.plan, 1)
        toward = (padded[:-2] + padded[2:]) / 2 - curve.plan
        curve = curve.with_plan(curve.plan + toward * np.clip(curve.blurred(excess, 4.0), 0, 1)[:, None] * 0.8)
    return curve


def _pushes(curve: Curve) -> tuple[Floats, Floats]:
    """For each point, the way to move, and by how much it is too near another stretch."""
    plan, halves = curve.plan, curve.rows[:, WIDTH] / 2
    pushes, shortfall = np.zeros_like(plan), np.zeros(len(plan))
    pairs = near_pairs(plan, 2 * float(halves.max()) + LEAST_GAP + _SPARE, _SAME_STRETCH, curve.closed)
    for near, direction, apart in _partings(curve, pairs):
        short = np.maximum(halves[near].sum(axis=1) + LEAST_GAP + _SPARE - apart, 0)
        for points, sign in ((near[:, 0], -1), (near[:, 1], 1)):
            worst = np.lexsort((-short, points))
            worst = worst[np.unique(points[worst], return_index=True)[1]]
            pushes[points[worst]] += sign * direction[worst] * np.minimum(short[worst] / 2, _LONGEST_PUSH)[:, None]
            shortfall[points[worst]] = np.maximum(shortfall[points[worst]], short[worst])
    return pushes, shortfall


def _partings(curve: Curve, pairs: Indices) -> Iterator[tuple[Indices, Floats, Floats]]:
    """Pairs of points, the way that the second of each should move from the first, and how far that way it is."""
    crossings = {(first, second) for first, second in self_crossings(curve).tolist()}
    groups = [pairs[members] for members in group_pairs(pairs, len(curve), curve.closed)] if crossings else [pairs]
    for near in groups:
        inside = sorted(crossings.intersection(map(tuple, near.tolist())))
        if len(inside) > 1:
            yield _untangled(curve, near, inside)
            continue
        if inside:
            near = near[_away_from(curve, near, inside[0])]
        between = curve.plan[near[:, 1]] - curve.plan[near[:, 0]]
        apart = np.maximum(np.hypot(*between.T), 1e-6)
        yield near, between / apart[:, None], apart


def _untangled(curve: Curve, near: Indices, crossings: list[tuple[int, int]]) -> tuple[Indices, Floats, Floats]:
    """Two stretches that weave, as a road does when driven both ways: put one to a side, and cross once at most."""
    between = curve.plan[near[:, 1]] - curve.plan[near[:, 0]]
    nearest = np.lexsort((np.hypot(*between.T), near[:, 0]))
    nearest = nearest[np.unique(near[nearest, 0], return_index=True)[1]]
    near, between = near[nearest], between[nearest]
    tangents = curve.tangents[near[:, 0]]
    leftward = cross(tangents, between)
    # An end that runs into a hairpin says nothing about the sides: they can swap there freely.
    at_a_hairpin = curve.apart(near[[0, -1], 0], near[[0, -1], 1]) < 2 * _SAME_STRETCH * STEP
    first, last = np.where(leftward[[0, -1]] < 0, -1.0, 1.0)
    sides = np.full(len(near), last if at_a_hairpin[0] else first)
    keep = np.ones(len(near), bool)
    if first != last and not at_a_hairpin.any():
        middle = crossings[len(crossings) // 2]
        sides[near[:, 0] > middle[0]] = last
        keep = _away_from(curve, near, middle)
    direction = np.column_stack([-tangents[:, 1], tangents[:, 0]]) * sides[:, None]
    return near[keep], direction[keep], (leftward * sides)[keep]


def _away_from(curve: Curve, near: Indices, crossing: tuple[int, int]) -> NDArray[np.bool_]:
    to_crossing = np.minimum(curve.apart(near, crossing[0]), curve.apart(near, crossing[1]))
    away: NDArray[np.bool_] = to_crossing.max(axis=1) > _AROUND_A_CROSSING
    return away
