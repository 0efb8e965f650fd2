"""Confidence intervals. SciPy is too big a dependency for the one quantile that they need."""

from collections.abc import Sequence
from functools import cache
from math import cos, pi, sin, sqrt, tan
from typing import NamedTuple

import numpy as np

_Z_95 = 1.96


class Ratio(NamedTuple):
    """One race's part of a figure, such as its attacks and its encounters."""

    amount: float
    out_of: float

    @staticmethod
    def pooled(ratios: Sequence["Ratio"]) -> float | None:
        out_of = sum(ratio.out_of for ratio in ratios)
        return sum(ratio.amount for ratio in ratios) / out_of if out_of else None


def wilson_interval(successes: int, trials: int) -> tuple[float, float]:
    """The 95% confidence interval of a rate."""
    centre = (successes + _Z_95**2 / 2) / (trials + _Z_95**2)
    spread = _Z_95 / (trials + _Z_95**2) * sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    return max(centre - spread, 0.0), min(centre + spread, 1.0)


def paired_interval(a: Sequence[Ratio], b: Sequence[Ratio], doubt: float, step: float) -> tuple[float, float] | None:
    """Of b's pooled ratio less a's; None if either has under two races to go on. `doubt` is 1 less the confidence.

    It is Student's paired interval, on each race's pull on its ratio (the delta method). Amounts that move in whole
    steps can all agree by chance, so the spread allows for one more step than was seen.
    """
    amounts, out_of = np.moveaxis(np.array([a, b], float), 2, 0)
    races = int(np.count_nonzero(out_of, axis=1).min())
    if races < 2:
        return None
    usual = out_of.mean(axis=1, keepdims=True)
    ratios = amounts.mean(axis=1, keepdims=True) / usual
    pulls = (amounts - ratios * out_of) / usual
    spread = sqrt((np.sum((pulls[1] - pulls[0]) ** 2) + (step / usual.min()) ** 2) / (len(a) - 1))
    change, margin = float(ratios[1, 0] - ratios[0, 0]), t_bound(doubt, races - 1) * spread / sqrt(len(a))
    return change - margin, change + margin


@cache
def t_bound(doubt: float, freedom: int) -> float:
    """Student's t is further than this from 0 with a chance of `doubt`."""
    low, high = 0.0, pi / 2
    for _ in range(60):
        angle = (low + high) / 2
        low, high = (angle, high) if _chance_within(angle, freedom) < 1 - doubt else (low, angle)
    return sqrt(freedom) * tan(low)


def _chance_within(angle: float, freedom: int) -> float:
    """Of |t| < sqrt(freedom) x tan(angle): a finite series, for whole degrees of freedom."""
    odd = freedom % 2
    powers = np.arange(2 + odd, freedom - 1, 2)
    series = (freedom > 1) + float(np.cumprod((powers - 1) / powers * cos(angle) ** 2).sum())
    return (angle + sin(angle) * cos(angle) * series) * 2 / pi if odd else sin(angle) * series
