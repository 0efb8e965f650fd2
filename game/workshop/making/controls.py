"""Turn a finished curve into the few control points that a designer would have placed."""

import numpy as np

from game.track.schema import MAX_WIDTH, MIN_WIDTH, ControlPoint
from game.workshop.making.curve import STEP, WIDTH, Curve, Z
from game.workshop.making.relax import self_crossings

_GRID, _OPENING = 72.0, 40.0
_GENTLE_RADIUS = 110.0
_CLEAR_OF_A_BRIDGE = 20.0
_CLOSEST, _FURTHEST = 11.0, 45.0
_TURN_PER_POINT = 0.42
_FULL_BANK_RADIUS = 37.0


def started_on_a_straight(curve: Curve, keep_start: bool) -> Curve:
    """Put a circuit's line where the grid is straightest, or as near to where it is as is straight enough."""
    behind, ahead = round(_GRID / STEP), round(_OPENING / STEP)
    bends = np.abs(curve.blurred(curve.curvature, 6.0))
    for crossing in self_crossings(curve).ravel().tolist():
        bends[curve.apart(np.arange(len(curve)), crossing) < _CLEAR_OF_A_BRIDGE] += 1 / 40
    bends = np.pad(bends, (behind, ahead), "wrap")
    worst = np.lib.stride_tricks.sliding_window_view(bends, behind + ahead + 1).max(axis=1)
    gentle = np.flatnonzero(worst < 1 / _GENTLE_RADIUS)
    start = gentle[curve.apart(gentle, 0).argmin()] if keep_start and len(gentle) else worst.argmin()
    return Curve(np.roll(curve.rows, -start, axis=0), True)


def control_points(curve: Curve, full_bank: float) -> tuple[ControlPoint, ...]:
    """Close together in bends, far apart on straights, with the plan centred on the origin."""
    bends = np.abs(curve.curvature)
    crests = np.abs(np.diff(curve.padded(curve.rows[:, Z], 1), 2)) / STEP**2
    density = np.clip(curve.blurred(bends + 6 * crests, 14.0) * 1.3 / _TURN_PER_POINT, 1 / _FURTHEST, 1 / _CLOSEST)
    due = np.concatenate([[0.0], np.cumsum(density * STEP)])[: len(curve.run)]
    marks = np.linspace(0, due[-1], max(round(due[-1]), 4) + 1)
    chosen = np.unique(np.searchsorted(due, marks[:-1] if curve.closed else marks).clip(0, len(curve) - 1))
    banks = np.clip(curve.blurred(bends, 10.0) * _FULL_BANK_RADIUS * (full_bank + 2) - 2, 0, full_bank)
    plan = curve.plan - (curve.plan.min(axis=0) + curve.plan.max(axis=0)) / 2
    heights = curve.rows[:, Z] - curve.rows[:, Z].min()
    widths = np.clip(np.round(curve.blurred(curve.rows[:, WIDTH], 10.0) * 2) / 2, MIN_WIDTH, MAX_WIDTH)
    table = np.column_stack([plan.round(1), heights.round(1), widths, banks.round()])[chosen] + 0.0
    return tuple(ControlPoint(*row) for row in table.tolist())
