"""Heights for a relaxed plan: hills that can be ridden, and a bridge at each crossing."""

import math
import random

import numpy as np

from game.track.line import Floats
from game.workshop.making.curve import SOURCE, STEP, WIDTH, Curve, Z
from game.workshop.making.relax import ShapeError
from game.workshop.overlaps import LEAST_HEADROOM, SAME_STRETCH, group_pairs, near_pairs

_STEEPEST_CLIMB, _STEEPEST_DESCENT = 0.09, 0.18
_STEEPEST_APPROACH = 0.28
_HEADROOM = LEAST_HEADROOM + 1.5
_APPROACH = 42.0
_ROUNDS = 60


def rolling_hills(curve: Curve, chance: random.Random, grade: float) -> Floats:
    """Waves a few hundred metres long, which join up round a circuit."""
    angles = curve.run[: len(curve)] / curve.length * math.tau
    heights = np.zeros(len(curve))
    for wavelength, share in ((900, 0.5), (420, 0.6), (210, 0.35)):
        waves = max(round(curve.length / wavelength * chance.uniform(0.8, 1.25)), 1)
        heights += (
            grade * share * curve.length / waves / math.tau * np.sin(angles * waves + chance.uniform(0, math.tau))
        )
    return heights


def tamed(curve: Curve) -> Curve:
    """Smooth the heights, and hold the grades to what a sled can race on."""
    heights = curve.blurred(curve.rows[:, Z], 25.0)
    rises = np.diff(np.append(heights, heights[0]) if curve.closed else heights)
    for _ in range(8):
        rises = np.clip(rises, -_STEEPEST_DESCENT * STEP, _STEEPEST_CLIMB * STEP)
        rises -= rises.mean() if curve.closed else 0.0
    heights = np.concatenate([[0.0], np.cumsum(rises)])[: len(curve)]
    return curve.with_column(Z, curve.blurred(heights, 12.0))


def bridged(curve: Curve) -> Curve:
    """At each crossing, raise the higher stretch and lower the other until there is room between them."""
    widths = curve.rows[:, WIDTH]
    pairs = near_pairs(curve.plan, float(widths.max()) + STEP, round(SAME_STRETCH / STEP), curve.closed)
    pairs = pairs[
        np.hypot(*(curve.plan[pairs[:, 0]] - curve.plan[pairs[:, 1]]).T) < widths[pairs].max(axis=1) + STEP + 1
    ]
    heights, points = curve.rows[:, Z].copy(), np.arange(len(curve))
    crossings = []
    for members in group_pairs(pairs, len(curve), curve.closed):
        meeting = pairs[members]
        # Over the start line the earlier point of a pair may be on either stretch.
        crossings.append(np.take_along_axis(meeting, curve.apart(meeting, meeting[0, 0]).argsort(axis=1), axis=1).T)
    for attempt in range(_ROUNDS):
        unmet = None
        for number, (lower, upper) in enumerate(crossings):
            if attempt == 0 and heights[lower].mean() > heights[upper].mean():
                lower, upper = crossings[number] = crossings[number][::-1]
            if (short := _HEADROOM - (heights[upper] - heights[lower]).min()) > 0.3:
                unmet = upper[0]
                for deck, share in ((upper, 0.6), (lower, -0.4)):
                    away = curve.apart(points[:, None], np.unique(deck)).min(axis=1)
                    heights += short * share * np.exp(-0.5 * (away / _APPROACH) ** 2)
        if unmet is None:
            break
    heights = curve.blurred(heights, 6.0)
    grades = np.abs(np.diff(heights)) / STEP
    if unmet is not None or grades.max() > _STEEPEST_APPROACH:
        source = curve.rows[grades.argmax() if unmet is None else unmet, SOURCE]
        raise ShapeError(float(source), "crossings come too close together for each to be bridged")
    return curve.with_column(Z, heights)
