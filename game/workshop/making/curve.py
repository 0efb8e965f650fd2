"""A centre line in the making: evenly spaced points, with the values that travel with each."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.track.line import Floats

X, Y, Z, WIDTH, SOURCE = range(5)  # SOURCE is how far along the outline a point began, from 0 to 1
STEP = 4.0


@dataclass(frozen=True, eq=False)
class Curve:
    """A closed curve does not repeat its first point."""

    rows: Floats
    closed: bool

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def plan(self) -> Floats:
        return self.rows[:, :2]

    @cached_property
    def ends_joined(self) -> Floats:
        return np.vstack([self.rows, self.rows[:1]]) if self.closed else self.rows

    @cached_property
    def run(self) -> Floats:
        """The distance to each of `ends_joined`."""
        return np.concatenate([[0.0], np.cumsum(np.hypot(*np.diff(self.ends_joined[:, :2], axis=0).T))])

    @property
    def length(self) -> float:
        return float(self.run[-1])

    @cached_property
    def tangents(self) -> Floats:
        padded = self.padded(self.plan, 1)
        along: Floats = padded[2:] - padded[:-2]
        along /= np.maximum(np.hypot(*along.T), 1e-9)[:, None]
        return along

    @cached_property
    def curvature(self) -> Floats:
        """Positive to the left."""
        legs = np.diff(self.padded(self.plan, 1), axis=0)
        turns = np.arctan2(cross(legs[:-1], legs[1:]), (legs[:-1] * legs[1:]).sum(axis=1))
        curvature: Floats = turns * (len(self.run) - 1) / self.length
        return curvature

    def resampled(self, step: float = STEP) -> "Curve":
        at = np.linspace(0, self.length, max(round(self.length / step), 8) + 1)
        rows = np.column_stack([np.interp(at, self.run, column) for column in self.ends_joined.T])
        return Curve(rows[:-1] if self.closed else rows, self.closed)

    def scaled_to(self, length: float) -> "Curve":
        return self.with_plan(self.plan * length / self.length)

    def with_plan(self, plan: Floats) -> "Curve":
        return Curve(np.hstack([plan, self.rows[:, 2:]]), self.closed)

    def with_column(self, column: int, values: Floats) -> "Curve":
        rows = self.rows.copy()
        rows[:, column] = values
        return Curve(rows, self.closed)

    def padded(self, values: Floats, reach: int) -> Floats:
        padding = [(reach, reach)] + [(0, 0)] * (values.ndim - 1)
        return (
            np.pad(values, padding, "wrap") if self.closed else np.pad(values, padding, "reflect", reflect_type="odd")
        )

    def blurred(self, values: Floats, metres: float) -> Floats:
        """A Gaussian blur of one value, or one row of values, for each point."""
        if values.ndim > 1:
            return np.column_stack([self.blurred(column, metres) for column in values.T])
        sigma = metres / STEP
        reach = int(3 * sigma) + 1
        kernel = np.exp(-0.5 * (np.arange(-reach, reach + 1) / sigma) ** 2)
        return np.convolve(self.padded(values, reach), kernel / kernel.sum(), "valid")

    def apart(self, one: NDArray[np.int64], other: NDArray[np.int64] | int) -> Floats:
        """Metres along the curve between points, by the shorter way."""
        steps = np.abs(one - other)
        metres: Floats = (np.minimum(steps, len(self) - steps) if self.closed else steps) * STEP
        return metres


def cross(first: Floats, second: Floats) -> Floats:
    return first[..., 0] * second[..., 1] - first[..., 1] * second[..., 0]
