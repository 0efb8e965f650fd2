"""What a file holds, the one line that is taken from it, and the limits that every form is held to."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Literal, NamedTuple

import numpy as np

from game.errors import UserError
from game.track.line import Floats
from game.workshop.problems import counted

MAX_BYTES = 20_000_000
MAX_POINTS = 200_000
MAX_LINES = 2_000
_LARGEST_COORDINATE = 1e8
_HIGHEST = 10_000.0
_WIDEST = 1_000.0

Units = Literal["degrees", "metres", "drawing"]


class Point(NamedTuple):
    place: str  # in the file, such as "line 12"
    x: float  # or longitude
    y: float  # or latitude
    z: float | None = None
    width: float | None = None


class Kind(StrEnum):
    LINE = "line"
    RECORDING = "recording"
    PISTE = "piste"
    ROUTE = "planned route"  # beside a recording
    LIFT = "lift"
    AREA = "area"  # such as a resort's boundary, or a drawing's background


class Line(NamedTuple):
    name: str
    points: list[Point]
    kind: Kind = Kind.LINE


class Reading(NamedTuple):
    lines: list[Line]
    units: Units
    notes: list[str]  # how it was read


@dataclass(frozen=True, eq=False)
class Outline:
    name: str
    points: list[Point]
    plan: Floats  # in metres, or one across for a drawing
    heights: Floats | None
    widths: Floats | None
    notes: list[str]  # how it was read, and what was left out


def refuse_too_many(points: int, lines: int = 1) -> None:
    if points > MAX_POINTS:
        raise UserError(f"it has over {MAX_POINTS:,} points, which is the limit. Thin them out.")
    if lines > MAX_LINES:
        raise UserError(f"it has over {MAX_LINES:,} separate lines, which is the limit. Export only the route.")


def refuse_absurd(points: Sequence[Point], units: Units) -> None:
    x_name, y_name = ("longitude", "latitude") if units == "degrees" else ("x", "y")
    x_limit, y_limit = (180.0, 90.0) if units == "degrees" else (_LARGEST_COORDINATE, _LARGEST_COORDINATE)
    limits = {x_name: (-x_limit, x_limit), y_name: (-y_limit, y_limit)}
    limits |= {"height": (-_HIGHEST, _HIGHEST), "width": (0.0, _WIDEST)}
    for place, *values in points:
        for value, (what, (least, most)) in zip(values, limits.items(), strict=True):
            if value is not None and not least <= value <= most:
                allowed = f"it must be a number from {least:,.0f} to {most:,.0f}"
                raise UserError(f"{place}: the {what} is {value:.10g}; {allowed}.")


def skipped(points: int) -> list[str]:
    return [f"Skipped {counted(points, 'point')} with no position."] * bool(points)


def filled(values: list[float | None]) -> Floats | None:
    known = [(index, value) for index, value in enumerate(values) if value is not None]
    return np.interp(np.arange(len(values)), *np.array(known).T) if known else None


def printable(text: str, most: int = 40) -> str:
    """A name from a file, made fit for a terminal or a title."""
    return "".join(filter(str.isprintable, " ".join(text[: 20 * most].split())))[:most]
