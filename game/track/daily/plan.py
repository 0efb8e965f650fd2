"""Parts laid end to end on the map. A place there is a complex number, only ever scaled or turned square."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.track.daily.part import STEPS, Leg, Part

_ROOT_2, _ROOT_6 = math.sqrt(2), math.sqrt(6)
_COSINES = 1.0, (_ROOT_6 + _ROOT_2) / 4, math.sqrt(3) / 2, _ROOT_2 / 2, 0.5, (_ROOT_6 - _ROOT_2) / 4, 0.0
_QUARTER = [complex(_COSINES[step], _COSINES[6 - step]) for step in range(6)]
_HEADINGS = [way * turn for turn in (1, 1j, -1, -1j) for way in _QUARTER]
_SPACING = 14.0  # of the points on a straight, at most
_NEAR, _SAME_STRETCH = 44, 100  # metres on the map, and along the track
_RUN_IN = range(15, 100, 15)


class Point(NamedTuple):
    at: float
    place: complex
    heading: int
    part: int  # its number
    leg: Leg

    def beside(self, ahead: float, right: float = 0.0) -> complex:
        return self.place + way_of(self.heading) * ahead + way_of(self.heading - STEPS // 4) * right


def way_of(heading: int) -> complex:
    return _HEADINGS[heading % STEPS]


def moved(leg: Leg, heading: int, turn: int) -> complex:
    """By a whole straight, or by this much of an arc's turn."""
    if not leg.turn:
        return way_of(heading) * leg.length
    return (way_of(heading) - way_of(heading + turn)) * 1j * math.copysign(leg.radius, leg.turn)


def points_of(parts: Sequence[Part]) -> list[Point]:
    """Each leg begins with one, and the last is at the very end."""
    points, at, place, heading = [], 0.0, 0j, 0
    for number, part in enumerate(parts):
        for leg in part.legs:
            count = abs(leg.turn) or math.ceil(leg.length / _SPACING)
            for step in range(count):
                turn, share = step * leg.turn // count, step / count
                on = moved(leg, heading, turn) * (1.0 if leg.turn else share)
                points.append(Point(at + leg.length * share, place + on, heading + turn, number, leg))
            at, place, heading = at + leg.length, place + moved(leg, heading, leg.turn), heading + leg.turn
    return [*points, points[-1]._replace(at=at, place=place, heading=heading)]


def firsts(points: Sequence[Point]) -> list[int]:
    """The index of each part's first point."""
    return [index for index, point in enumerate(points) if not index or point.part != points[index - 1].part]


def near_pairs(parts: Sequence[Part], points: Sequence[Point], closed: bool) -> NDArray[np.int64]:
    """Where two stretches are too near: rows of the two distances, and the square of the metres between them."""
    spots = [*((point.at, point.place) for point in points), *_off_the_line(parts, points, closed)]
    at, x, y = np.array([(round(at), round(place.real), round(place.imag)) for at, place in spots], np.int64).T
    apart, along = np.square(x[:, None] - x) + np.square(y[:, None] - y), at - at[:, None]
    if closed:
        along = np.minimum(along, round(points[-1].at) - along)
    one, other = np.nonzero((apart < _NEAR * _NEAR) & (along > _SAME_STRETCH))
    return np.column_stack([at[one], at[other], apart[one, other]])


def _off_the_line(parts: Sequence[Part], points: Sequence[Point], closed: bool) -> Iterator[tuple[float, complex]]:
    """The branches, and the straights that the game adds to a descent."""
    for part, first in zip(parts, firsts(points), strict=True):
        if road := part.detour:
            spacing = (road.joins - road.leaves) / (len(road.points) + 1)
            for number, (ahead, right, *_) in enumerate(road.points, 1):
                yield points[first].at + road.leaves + number * spacing, points[first].beside(ahead, right)
    if not closed:
        for end, sign in ((points[0], -1), (points[-1], 1)):
            yield from ((end.at + sign * metres, end.beside(sign * metres)) for metres in _RUN_IN)
