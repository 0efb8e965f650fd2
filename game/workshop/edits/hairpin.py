"""Bend the line into a hairpin, out to one side and back. What stands before and after it keeps its place."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.track import Track
from game.track.line import build_line
from game.track.schema import BY_DISTANCE, PLACED, ControlPoint, DecisionSpec, TrackSpec
from game.workshop.overlaps import LEAST_GAP

_ENTRY_RADIUS, _LEG, _LEAD = 24.0, 36.0, 12.0
_BANK = 14.0
_CLEAR_OF_A_POINT = 6.0


def footprint(track: Track, at: float) -> float:
    """The length of line that it takes the place of."""
    return 2 * (_LEAD + _ENTRY_RADIUS + _radius(track, at))


def with_hairpin(track: Track, at: float, side: int) -> tuple[TrackSpec, float]:
    """And where the hairpin ends, on the new line."""
    spec, end = track.spec, at + footprint(track, at)
    stations = list(_stations(track))
    before = [point for point, station in zip(spec.line, stations, strict=True) if station < at - _CLEAR_OF_A_POINT]
    after = [point for point, station in zip(spec.line, stations, strict=True) if station > end + _CLEAR_OF_A_POINT]
    points = (*before, *_points(track, at, end, side), *after)
    added = math.floor((build_line(points, track.closed).length - track.length) * 10) / 10

    def carry(distance: float) -> float:
        return distance if distance <= at else round(distance + added * min((distance - at) / (end - at), 1.0), 4)

    return _carried(replace(spec, line=points), carry), end + added


def _radius(track: Track, at: float) -> float:
    return max(track.half_width(at), track.half_width(at + 100)) + LEAST_GAP / 2 + 6


def _stations(track: Track) -> Iterator[float]:
    """The distance at each of the line's points."""
    line, row = track.line, track.row_index(0.0)
    for last, point in zip(track.spec.line[:1] + track.spec.line, track.spec.line, strict=False):
        ahead = line.points[row : row + round(2.5 * math.hypot(point.x - last.x, point.y - last.y)) + 1]
        row += int(np.hypot(ahead[:, 0] - point.x, ahead[:, 1] - point.y).argmin())
        yield float(line.distances[row])


def _points(track: Track, start: float, end: float, side: int) -> Iterator[ControlPoint]:
    """Half of it is laid out, in metres along the line and away from it, and the other half is that in a mirror."""
    radius, half = _radius(track, start), (end - start) / 2
    entry = [(_LEAD + _ENTRY_RADIUS * math.sin(t), _ENTRY_RADIUS * (1 - math.cos(t))) for t in np.radians([0, 45, 90])]
    top = [(half - radius * math.cos(t), _ENTRY_RADIUS + _LEG + radius * math.sin(t)) for t in np.radians([0, 45])]
    out = [(0.0, 0.0), *entry, (half - radius, _ENTRY_RADIUS + _LEG / 2), *top]
    plan = [*out, (half, _ENTRY_RADIUS + _LEG + radius), *((2 * half - along, away) for along, away in out[::-1])]
    first, last = (np.array(track.point(distance, 0)[:2]) for distance in (start, end))
    outward = (last - first)[::-1] * (side, -side) / np.hypot(*(last - first))
    for count, (along, away) in enumerate(plan):
        x, y = np.array(track.point(start + along, 0)[:2]) + outward * away
        share = min(max((count - 1) / (len(plan) - 3), 0.0), 1.0)
        z = track.level(start + along if not away else start + _LEAD + share * (end - start - 2 * _LEAD))
        width = 2 * track.half_width(start + along)
        yield ControlPoint(*(round(float(value), 1) + 0.0 for value in (x, y, z, width, _BANK * (away > 0))))


def _carried(spec: TrackSpec, carry: Callable[[float], float]) -> TrackSpec:
    def piece(table: str, was: Any) -> Any:
        if table in BY_DISTANCE:
            was = replace(was, length=round(carry(was.at + was.length) - carry(was.at), 1))
        return replace(was, at=carry(was.at))

    def decision(was: DecisionSpec) -> DecisionSpec:
        paths = (replace(path, waypoints=tuple((carry(at), off) for at, off in path.waypoints)) for path in was.paths)
        return DecisionSpec(carry(was.at), tuple(paths))

    return replace(
        spec,
        branches=tuple(replace(each, leaves=carry(each.leaves), joins=carry(each.joins)) for each in spec.branches),
        decisions=tuple(map(decision, spec.decisions)),
        **{table: tuple(piece(table, each) for each in getattr(spec, table)) for table in PLACED},
    )
