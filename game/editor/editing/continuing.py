"""Straights and arcs that go on from a point of a line, the way that it was heading."""

import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.editor.editing.snapping import tidy
from game.track.schema import ControlPoint

# The line is a spline, which keeps to a straight or a circle only where it has points this close.
_LONGEST_STEP = 30.0
_WIDEST_STEP = math.radians(30)
_ALIKE = 0.01


class Bend(Struct, frozen=True):
    """The sizes of the next straight or arc."""

    straight: Annotated[float, Meta(ge=10, le=1000)] = 60.0
    radius: Annotated[float, Meta(ge=15, le=1000)] = 50.0
    angle: Annotated[float, Meta(ge=15, le=270)] = 45.0
    climb: Annotated[float, Meta(ge=-100, le=100)] = 0.0


def heading_after(points: Sequence[ControlPoint]) -> float:
    """Anticlockwise from east, at the last of two or more points. Even steps are taken to lie on a circle."""
    *earlier, last = np.diff([complex(point.x, point.y) for point in points[-3:]]).tolist()
    even = earlier and last and abs(abs(earlier[0] / last) - 1) < _ALIKE
    return float(np.angle(last) + (np.angle(last / earlier[0]) / 2 if even else 0))


def continued(points: Sequence[ControlPoint], bend: Bend, way: int) -> list[ControlPoint]:
    """The points of a straight after these, or of an arc to the left (1) or the right (-1)."""
    angle = math.radians(bend.angle) * abs(way)
    length = angle * bend.radius if way else bend.straight
    steps = max(math.ceil(length / _LONGEST_STEP), math.ceil(angle / _WIDEST_STEP - 1e-6), 2)
    shares = np.arange(1, steps + 1) / steps
    ahead = 1j * way * bend.radius * (1 - np.exp(1j * way * angle * shares)) if way else length * shares
    last = points[-1]
    places = complex(last.x, last.y) + ahead * np.exp(1j * heading_after(points))
    return [
        replace(last, x=tidy(place.real), y=tidy(place.imag), z=tidy(last.z + bend.climb * share))
        for place, share in zip(places.tolist(), shares.tolist(), strict=True)
    ]
