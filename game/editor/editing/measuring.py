"""Distances and offsets on a track as far as it can be built, however unfit to race it is."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.editor.editing.sketch import Sketch
from game.errors import UserError
from game.track import CentreLine, Track
from game.track.line import Floats, build_line
from game.track.schema import ControlPoint, TrackSpec

_DECK_ROWS = 40


class Course(NamedTuple):
    """The centre line, if its points make one, and the distance at each point. A circuit's length comes last."""

    line: CentreLine | None
    stations: Floats

    @property
    def length(self) -> float:
        return float(self.stations[-1])


def course_of(spec: TrackSpec) -> Course:
    return _course(spec.line, spec.shape == "circuit")


def sketch_of(spec: TrackSpec) -> Sketch | None:
    """Bends may be too tight in it, and things misplaced. None when the points make no line at all."""
    line = course_of(spec).line
    return None if line is None else Sketch(spec, line)


def rail_at(spec: TrackSpec, distance: float) -> float:
    line = course_of(spec).line
    if line is None:
        return 6.0
    row = round((distance - line.distances[0]) / line.step)
    return float(line.half_widths[min(max(row, 0), len(line.half_widths) - 1)])


def room_at(spec: TrackSpec, distance: float) -> float:
    """The largest offset to give a thing, a little inside the rail."""
    return int(rail_at(spec, distance) * 2 - 0.9) / 2


def nearest_place(line: CentreLine, x: float, y: float) -> tuple[float, float]:
    """The distance and offset of a place on the map, from the nearest stretch."""
    row = int(((line.points[:, 0] - x) ** 2 + (line.points[:, 1] - y) ** 2).argmin())
    return place_from_row(line, row, x, y)


def place_from_row(line: CentreLine, row: int, x: float, y: float) -> tuple[float, float]:
    east, north = x - line.points[row, 0], y - line.points[row, 1]
    cos, sin = np.cos(line.headings[row]), np.sin(line.headings[row])
    along = min(max(north * cos - east * sin, -line.step), line.step)
    return float(line.distances[row] + along), float(east * cos + north * sin)


@lru_cache(maxsize=4)
def _course(points: tuple[ControlPoint, ...], closed: bool) -> Course:
    places = np.array([(point.x, point.y) for point in (*points, *points[:closed])])
    chords = np.hypot(*np.diff(places, axis=0).T)
    try:
        line = build_line(points, closed)
    except UserError:
        return Course(None, np.concatenate([[0.0], np.cumsum(np.maximum(chords, 0.01))]))
    start = row = int(np.searchsorted(line.distances, 0.0))
    stations = [0.0]
    for (x, y), chord in zip(places[1:-1].tolist(), chords.tolist(), strict=False):
        ahead = line.points[row : min(row + int(2.5 * chord / line.step) + 3, len(line.points) - start)]
        row += int(((ahead[:, 0] - x) ** 2 + (ahead[:, 1] - y) ** 2).argmin())
        stations.append(min(max(place_from_row(line, row, x, y)[0], stations[-1] + 0.01), line.length))
    return Course(line, np.array([*stations, line.length]))


def under_ray(track: Track, eye: Floats, direction: Floats, near: float | None = None) -> tuple[float, float]:
    """The place where a downward ray meets the track, or passes closest to it.

    Where it meets two decks it takes the one nearer the distance `near`, or else the upper.
    """
    line = track.line
    level = eye + direction * ((line.points[:, 2:] - eye[2]) / direction[2])
    away = np.hypot(*(level - line.points).T[:2])
    row = int(away.argmin())
    if len(met := np.flatnonzero(away < line.half_widths)):
        rank = -line.points[met, 2] if near is None else np.abs(line.distances[met] - near)
        deck = met[np.abs(met - met[rank.argmin()]) < _DECK_ROWS]
        row = int(deck[away[deck].argmin()])
    distance, offset = place_from_row(line, row, *level[row, :2])
    if len(met):  # banks and ramps are not at the height of the centre line
        x, y, _ = eye + direction * (track.point(distance, offset)[2] - eye[2]) / direction[2]
        distance, offset, _ = track.locate(float(x), float(y), distance)
    return distance % track.length if track.closed else distance, offset
