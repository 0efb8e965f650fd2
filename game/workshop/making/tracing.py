"""Find the one line that an outline means, through a receiver's strays, jitter, stops and extra laps."""

import math
from itertools import pairwise

import numpy as np

from game.errors import UserError
from game.track.line import Floats
from game.track.schema import MAX_WIDTH
from game.workshop.making.curve import SOURCE, WIDTH, Curve, Z, cross
from game.workshop.making.relax import ShapeError
from game.workshop.outlines import Outline
from game.workshop.overlaps import near_pairs
from game.workshop.problems import counted

_USUAL_WIDTH = 15.0
_CLOSING_GAP = 0.05  # of the length
_MOST_WINDING = 150  # the outline's length over its breadth
_SAME_ROAD, _LAP_SEARCH = 0.02, 20  # in breadths
_STRAY_LEAP = 15  # times the usual leg
_MOST_STRAYS, _GULF = 0.05, 6  # a share of the points, this many times as far out as the others
_SHORTEST_LEG = 12.0
_WIDTHS = (12.0, MAX_WIDTH)  # a whole lap that is any narrower leaves no room to pass
_JITTERY_TURN, _FEWEST_LEGS = 0.4, 60


def traced(outline: Outline, closed: bool | None, lap: int, notes: list[str]) -> Curve:
    """One lap or run, at the outline's own scale. `closed` overrides what its ends suggest. Laps count from 1."""
    curve = _one_lap(_without_jitter(_without_strays(_as_curve(outline), notes)), closed, lap, notes)
    if curve.length > _MOST_WINDING * _breadth(curve.plan):
        raise ShapeError(0.0, "the points go to and fro over the same ground too often to be one line")
    return curve


def steadied(curve: Curve) -> Curve:
    """Take out what wobble is left at racing scale, and the step between the heights at which a lap began and ended."""
    wobble = np.abs(curve.curvature - curve.blurred(curve.curvature, 12.0))
    if np.median(wobble) > 0.01:
        curve = curve.with_plan(curve.blurred(curve.plan, 12.0))
    # Keeping a metre to the right tells the two ways apart where a route goes out and back along one road.
    curve = curve.with_plan(curve.plan + curve.tangents[:, ::-1] * (1, -1))
    if curve.closed:
        heights = curve.rows[:, Z]
        curve = curve.with_column(Z, heights - (heights[-1] - heights[0]) * np.linspace(0, 1, len(curve)))
    return curve.with_column(WIDTH, curve.blurred(curve.rows[:, WIDTH], 20.0).clip(*_WIDTHS))


def _breadth(plan: Floats) -> float:
    return float(np.hypot(*np.ptp(plan, axis=0)))


def _as_curve(outline: Outline) -> Curve:
    run = Curve(outline.plan, False).run
    heights = np.zeros(len(run)) if outline.heights is None else outline.heights
    widths = np.full(len(run), _USUAL_WIDTH) if outline.widths is None else np.clip(outline.widths, *_WIDTHS)
    rows = np.column_stack([outline.plan, heights, widths, run / run[-1]])
    return Curve(rows[np.diff(run, prepend=-1) > 0], False)


def _without_strays(curve: Curve, notes: list[str]) -> Curve:
    """Drop the few fixes that lie far from all the rest, and single ones that leap off the line and straight back."""
    count = len(curve)
    away = np.hypot(*(curve.plan - np.median(curve.plan, axis=0)).T)
    furthest = np.sort(away)[int(count * (1 - _MOST_STRAYS)) :]
    if len(gulfs := furthest[:-1][furthest[1:] > _GULF * furthest[:-1]]):
        curve = Curve(curve.rows[away <= gulfs[0]], False)
    legs = np.diff(curve.run)
    leaps, skips = np.minimum(legs[:-1], legs[1:]), np.hypot(*(curve.plan[2:] - curve.plan[:-2]).T)
    spikes = np.flatnonzero(leaps > _STRAY_LEAP * np.maximum(skips, np.median(legs))) + 1
    curve = Curve(np.delete(curve.rows, spikes, axis=0), False)
    if len(curve) < count:
        notes.append(f"Left out {counted(count - len(curve), 'stray point')}.")
    return curve


def _without_jitter(curve: Curve) -> Curve:
    """Average points that get nowhere, as a receiver's do when it is slow or still, until the line stops zigzagging."""
    breadth = _breadth(curve.plan)
    least = min(max(_SHORTEST_LEG, 0.001 * breadth), 0.01 * breadth)
    curve = _averaged(curve, least)
    while len(curve) > _FEWEST_LEGS and least < 0.03 * breadth:
        if np.median(np.abs(curve.curvature)) * curve.length / len(curve) < _JITTERY_TURN:
            break
        least *= 1.5
        curve = _averaged(curve, least)
    return curve


def _averaged(curve: Curve, least: float) -> Curve:
    plan, firsts = curve.plan.tolist(), [0]
    for index in range(1, len(plan)):
        if math.dist(plan[index], plan[firsts[-1]]) >= least:
            firsts.append(index)
    return Curve(np.add.reduceat(curve.rows, firsts) / np.diff([*firsts, len(plan)])[:, None], False)


def _one_lap(curve: Curve, closed: bool | None, wanted: int, notes: list[str]) -> Curve:
    """Close the curve if its ends meet, or if it goes round again."""
    first = None if closed is False else _first_lap(curve)
    later = [] if first is None else _later_laps(curve, first)
    if not 1 <= wanted <= 1 + len(later):
        raise UserError(f"--lap is {wanted}, but the outline has only {counted(1 + len(later), 'whole lap')}.")
    if first is not None:
        if later:
            notes.append(f"Kept lap {wanted} of {1 + len(later)}, and left out the rest. `--lap` picks another.")
        elif first.length < 0.9 * curve.length:
            notes.append("Kept its one whole lap, and left out what comes before and after.")
        return later[wanted - 2] if wanted > 1 else first
    if closed is None:
        gap, legs = np.hypot(*(curve.plan[0] - curve.plan[-1])), np.diff(curve.run)
        closed = bool(gap <= max(_CLOSING_GAP * curve.length, 1.5 * np.median(legs)) and gap < 0.6 * curve.length)
        if not closed:
            notes.append("Made it point-to-point, as its ends don't meet. `--shape circuit` would join them.")
    return Curve(curve.rows, closed)


def _first_lap(curve: Curve) -> Curve | None:
    breadth = _breadth(curve.plan)
    near = _SAME_ROAD * breadth
    even = Curve(curve.rows[curve.run < _LAP_SEARCH * breadth], False).resampled(near / 2)
    pairs = near_pairs(even.plan, near, 40, False)
    pairs = pairs[(even.tangents[pairs[:, 0]] * even.tangents[pairs[:, 1]]).sum(axis=1) > 0.8]
    for start, again in pairs[np.lexsort(pairs.T)][:200].tolist():
        # It is a lap if what follows keeps to the same road, for half a lap or until the outline ends.
        following = np.arange(again, min(again + (again - start) // 2, len(even)))
        if np.isin(following, pairs[pairs[:, 0] < again, 1]).mean() > 0.9 and (start < 8 or len(following) > 40):
            return Curve(even.rows[start:again], True) if len(following) > 8 else None
    return None


def _later_laps(curve: Curve, first: Curve) -> list[Curve]:
    """Each runs from the first lap's start line to that line again."""
    breadth = _breadth(first.plan)
    offsets, heading = curve.plan - first.plan[0], first.plan[min(4, len(first) - 1)] - first.plan[0]
    heading /= max(float(np.hypot(*heading)), 1e-12)
    # The outline may stop just short of the line.
    ahead, aside = offsets @ heading + _SAME_ROAD * breadth, cross(heading, offsets)
    before = np.flatnonzero((ahead[:-1] < 0) & (ahead[1:] >= 0))
    share = ahead[before] / (ahead[before] - ahead[before + 1])
    before = before[np.abs(aside[before] + share * (aside[before + 1] - aside[before])) < 3 * _SAME_ROAD * breadth]
    halfway = np.interp(first.rows[len(first) // 2, SOURCE], curve.rows[:, SOURCE], curve.run)
    passes: list[int] = []
    for after in (before + 1).tolist():
        if curve.run[after] > (curve.run[passes[-1]] + first.length / 2 if passes else halfway):
            passes.append(after)
    return [Curve(curve.rows[start:again], True) for start, again in pairwise(passes) if again - start > 2]
