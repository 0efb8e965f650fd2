"""A line as it lies on the ground."""

import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from game.track.line import Floats
from game.workshop.outlines.outline import Kind, Point, Units, filled

EARTH_RADIUS = 6_371_000.0
_THINNING = 0.01  # of the breadth
# A line that drops this far, and this steeply overall, is a way down and no part of a circuit.
LEAST_DROP, _LEAST_GRADE = 50.0, 0.07


@dataclass(frozen=True, eq=False)
class Piece:
    name: str
    points: list[Point]
    kind: Kind
    units: Units
    cut: bool = False  # from a longer recording

    def part(self, first: int, last: int, kind: Kind | None = None) -> "Piece":
        return replace(self, points=self.points[first : last + 1], kind=kind or self.kind, cut=True)

    @cached_property
    def ground(self) -> Floats:
        """Places between which distances hold, wherever on the globe they are."""
        plan = np.array([point[1:3] for point in self.points], float)
        if self.units != "degrees":
            return plan
        longitude, latitude = np.radians(plan).T
        around, up = EARTH_RADIUS * np.cos(latitude), EARTH_RADIUS * np.sin(latitude)
        return np.column_stack([around * np.cos(longitude), around * np.sin(longitude), up])

    @cached_property
    def plan(self) -> Floats:
        plan = np.array([point[1:3] for point in self.points], float)
        if self.units == "degrees":
            angles = np.unwrap(np.radians(plan), axis=0)
            plan = angles * EARTH_RADIUS * (math.cos(angles[:, 1].mean()), 1.0)
        centred: Floats = plan - plan.mean(axis=0)
        return centred

    @cached_property
    def heights(self) -> Floats | None:
        return filled([point.z for point in self.points])

    @cached_property
    def legs(self) -> Floats:
        legs: Floats = np.linalg.norm(np.diff(self.ground, axis=0), axis=1)
        return legs

    @cached_property
    def length(self) -> float:
        """Without what a receiver's jitter adds while it stands still."""
        least = _THINNING * math.hypot(*np.ptp(self.ground, axis=0))
        places = self.ground.tolist()
        last, length = places[0], 0.0
        for place in places:
            if (leg := math.dist(place, last)) >= least:
                last, length = place, length + leg
        return length + math.dist(last, places[-1])

    @cached_property
    def middle(self) -> Floats:
        run = np.concatenate([[0.0], np.cumsum(self.legs)])
        return np.array([np.interp(run[-1] / 2, run, column) for column in self.ground.T])

    @property
    def span(self) -> float:
        return math.dist(self.ground[0], self.ground[-1])

    @property
    def drop(self) -> float:
        return 0.0 if self.heights is None else float(self.heights[0] - self.heights[-1])

    @property
    def descends(self) -> bool:
        return self.kind is Kind.PISTE or self.drop >= max(LEAST_DROP, _LEAST_GRADE * self.length)
