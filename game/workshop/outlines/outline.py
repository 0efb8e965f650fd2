"""An outline as read, in metres, with the limits that every form of it is held to."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.errors import UserError
from game.track.line import Floats
from game.workshop.outlines.joining import joined
from game.workshop.problems import counted

MAX_POINTS = 200_000
MAX_LINES = 2_000
_LARGEST_COORDINATE = 1e8
_SMALLEST_BREADTH = 1e-6
_HIGHEST = 10_000.0
_WIDEST = 1_000.0
_EARTH_RADIUS = 6_371_000.0


class Point(NamedTuple):
    place: str  # in the file, such as "line 12"
    x: float  # or longitude
    y: float  # or latitude
    z: float | None = None
    width: float | None = None


class Line(NamedTuple):
    name: str
    points: list[Point]


@dataclass(frozen=True, eq=False)
class Outline:
    name: str
    points: list[Point]
    plan: Floats
    heights: Floats | None
    widths: Floats | None
    notes: list[str]  # what was assumed in reading it


def outline_of(lines: Sequence[Line], geographic: bool, notes: Sequence[str] = ()) -> Outline:
    """The longest of the lines, with those that carry on from it."""
    refuse_too_many(sum(len(line.points) for line in lines), len(lines))
    for line in lines:
        _refuse_absurd(line.points, geographic)
    pieces = [line for line in lines if len(line.points) > 1]
    plans = [np.array([point[1:3] for point in line.points], float) for line in pieces]
    longest, chain = joined([_on_the_globe(plan) if geographic else plan for plan in plans]) if pieces else (0, [])
    points = [point for index, step in chain for point in pieces[index].points[::step]]
    plan = np.array([point[1:3] for point in points], float).reshape(-1, 2)
    if geographic and points:
        angles = np.unwrap(np.radians(plan), axis=0)
        plan = angles * _EARTH_RADIUS * (math.cos(angles[:, 1].mean()), 1.0)
    if not points or np.ptp(plan, axis=0).max() < _SMALLEST_BREADTH:
        raise UserError("an outline needs points in at least two different places.")
    remarks = [*notes, *[f"Joined {len(chain)} lines end to end."] * (len(chain) > 1)]
    if spare := len(pieces) - len(chain):
        remarks.append(f"Left out {counted(spare, 'other line')}, not joined to the longest.")
    heights, widths = _filled([point.z for point in points]), _filled([point.width for point in points])
    return Outline(pieces[longest].name, points, plan - plan.mean(axis=0), heights, widths, remarks)


def refuse_too_many(points: int, lines: int = 1) -> None:
    if points > MAX_POINTS:
        raise UserError(f"it has over {MAX_POINTS:,} points, which is the limit. Thin them out.")
    if lines > MAX_LINES:
        raise UserError(f"it has over {MAX_LINES:,} separate lines, which is the limit. Export only the route.")


def _refuse_absurd(points: Sequence[Point], geographic: bool) -> None:
    x_name, y_name = ("longitude", "latitude") if geographic else ("x", "y")
    x_limit, y_limit = (180.0, 90.0) if geographic else (_LARGEST_COORDINATE, _LARGEST_COORDINATE)
    limits = {x_name: (-x_limit, x_limit), y_name: (-y_limit, y_limit)}
    limits |= {"height": (-_HIGHEST, _HIGHEST), "width": (0.0, _WIDEST)}
    for place, *values in points:
        for value, (what, (least, most)) in zip(values, limits.items(), strict=True):
            if value is not None and not least <= value <= most:
                allowed = f"it must be a number from {least:,.0f} to {most:,.0f}"
                raise UserError(f"{place}: the {what} is {value:.10g}; {allowed}.")


def _on_the_globe(degrees: Floats) -> Floats:
    longitude, latitude = np.radians(degrees).T
    around, up = _EARTH_RADIUS * np.cos(latitude), _EARTH_RADIUS * np.sin(latitude)
    return np.column_stack([around * np.cos(longitude), around * np.sin(longitude), up])


def _filled(values: list[float | None]) -> Floats | None:
    known = [(index, value) for index, value in enumerate(values) if value is not None]
    return np.interp(np.arange(len(values)), *np.array(known).T) if known else None
