"""Distances and offsets on a track as far as it can be built, however unfit to race it is."""

from collections import deque
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from game.editor.editing.items import branch_named
from game.editor.editing.sketch import Sketch, fork_of
from game.errors import UserError
from game.track import CentreLine, Track
from game.track.ground import distance_after
from game.track.line import Floats, build_line
from game.track.schema import BranchSpec, ControlPoint, TrackSpec
from game.track.way import Way

LONG_TRACK = 2500.0  # beyond this, what is slow waits for a drag to pause
_DECK_ROWS = 40
_ONE_DECK = 30.0  # metres along, or decimetres up


class Course(NamedTuple):
    """The centre line, if its points make one, and the distance at each point. A circuit's length comes last."""

    line: CentreLine | None
    stations: Floats

    @property
    def length(self) -> float:
        return float(self.stations[-1])


_lately: deque[tuple[tuple[ControlPoint, ...], bool, Course]] = deque(maxlen=3)


def course_of(spec: TrackSpec) -> Course:
    """It is asked for hundreds of times in a frame of a drag, too often to hash every point."""
    closed = spec.shape == "circuit"
    for points, was_closed, course in _lately:
        if points is spec.line and was_closed == closed:
            return course
    _lately.appendleft((spec.line, closed, _course(spec.line, closed)))
    return _lately[0][2]


def branch_course(spec: TrackSpec, branch: BranchSpec) -> Course:
    """Its stations are main-line distances: where it leaves, at each of its points, and where it joins."""
    line = course_of(spec).line
    if line is None:
        return Course(None, np.linspace(branch.leaves, branch.joins, len(branch.line) + 2))
    return _branch_course(line, branch)


def on_line(spec: TrackSpec, distances: ArrayLike) -> Floats:
    """Places on the main centre line, or between its points while they make none."""
    line, stations = course_of(spec)
    if line is None:
        points = (*spec.line, *spec.line[: spec.shape == "circuit"])
        along, places = stations, np.array([(point.x, point.y, point.z) for point in points])
    else:
        along, places = line.distances, line.points
    rows = np.clip(np.searchsorted(along, distances), 1, len(along) - 1)
    shares = np.clip((np.asarray(distances) - along[rows - 1]) / (along[rows] - along[rows - 1]), 0, 1)[:, None]
    return np.asarray(places[rows - 1] * (1 - shares) + places[rows] * shares)


def line_at(spec: TrackSpec, distance: float, branch: str = "") -> CentreLine | None:
    """A branch's line where that runs beside a distance, and otherwise the main one."""
    line, found = course_of(spec).line, branch_named(spec, branch)
    if line is None or found is None or not found.leaves <= distance <= found.joins:
        return line
    return fork_of(line, found).line


def progress_for(spec: TrackSpec, branch: str, start: float, metres: float) -> float:
    """How far along the main line a ride of this length takes a rider."""
    line = line_at(spec, start, branch) if branch else None
    return metres if line is None else distance_after(line, start, metres) - line.distances.item(line.row_at(start))


def metres_for(spec: TrackSpec, branch: str, start: float, end: float) -> float:
    line = line_at(spec, start, branch) if branch else None
    return end - start if line is None else float(line.run[line.row_at(end)] - line.run[line.row_at(start)])


def sketch_of(spec: TrackSpec, like: Sketch | None = None) -> Sketch | None:
    """Bends may be too tight in it, and things misplaced. None when the points make no line at all."""
    line = course_of(spec).line
    return None if line is None else Sketch(spec, line, like)


def rail_at(spec: TrackSpec, distance: float, branch: str = "") -> float:
    line = line_at(spec, distance, branch)
    return 6.0 if line is None else float(line.half_widths[line.row_at(distance)])


def room_at(spec: TrackSpec, distance: float, branch: str = "") -> float:
    """The largest offset to give a thing, a little inside the rail."""
    return int(rail_at(spec, distance, branch) * 2 - 0.9) / 2


def nearest_place(line: CentreLine, x: float, y: float) -> tuple[float, float]:
    """The distance and offset of a place on the map, from the nearest stretch."""
    row = int(((line.points[:, 0] - x) ** 2 + (line.points[:, 1] - y) ** 2).argmin())
    return place_from_row(line, row, x, y)


def place_from_row(line: CentreLine, row: int, x: float, y: float) -> tuple[float, float]:
    east, north = x - line.points[row, 0], y - line.points[row, 1]
    cos, sin = np.cos(line.headings[row]), np.sin(line.headings[row])
    along = min(max((north * cos - east * sin) / line.scales[row], -line.step), line.step)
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
    plan, rows = (line.points[:, 0] + 1j * line.points[:, 1])[: len(line.points) - start], []
    for (x, y), chord in zip(places[1:-1].tolist(), chords.tolist(), strict=False):
        row += int(np.abs(plan[row : row + int(2.5 * chord / line.step) + 3] - complex(x, y)).argmin())
        rows.append(row)
    ahead = ((places[1:-1] @ (1, 1j) - plan[rows]) * np.exp(-1j * line.headings[rows])).imag
    stations = [0.0]
    for distance in (line.distances[rows] + ahead.clip(-line.step, line.step)).tolist():
        stations.append(min(max(distance, stations[-1] + 0.01), line.length))
    return Course(line, np.array([*stations, line.length]))


@lru_cache(maxsize=72)
def _branch_course(main: CentreLine, branch: BranchSpec) -> Course:
    line, stations = fork_of(main, branch).line, [branch.leaves]
    for point in branch.line:
        stations.append(max(min(nearest_place(line, point.x, point.y)[0], branch.joins - 0.01), stations[-1]))
    return Course(line, np.array([*stations, branch.joins]))


class Hit(NamedTuple):
    """A place by the track."""

    way: Way
    distance: float
    offset: float
    away: float  # metres from the deck's edge on the map, negative within it


def under_ray(
    track: Track, eye: Floats, direction: Floats, near: float | None = None, prefer: Way | None = None
) -> Hit:
    """Where a downward ray meets a deck, or passes closest to one.

    Of two decks that cross it takes the one nearer the distance `near`, or else the upper. Of two that are one, in a
    fork's mouth, it takes the way to `prefer`, or else the main line.
    """
    hits = [under_ray_on(way, eye, direction, near) for way in track.ways]
    met = [hit for hit in hits if hit.away < 0]
    if not met:
        return min(hits, key=lambda hit: hit.away)

    def rank(hit: Hit) -> float:
        apart = -hit.way.level(hit.distance) * 10 if near is None else abs(track.gap(near, hit.distance))
        return apart - _ONE_DECK * (hit.way is (prefer or track))

    return min(met, key=rank)


def under_ray_on(way: Way, eye: Floats, direction: Floats, near: float | None = None) -> Hit:
    line = way.line
    x, y, z = line.points.T
    reach = (z - eye[2]) / direction[2]
    east, north = eye[0] + direction[0] * reach, eye[1] + direction[1] * reach
    away = np.sqrt((east - x) ** 2 + (north - y) ** 2)
    row = int(away.argmin())
    if len(met := np.flatnonzero(away < line.half_widths)):
        rank = -z[met] if near is None else np.abs(line.distances[met] - near)
        deck = met[np.abs(met - met[rank.argmin()]) < _DECK_ROWS]
        row = int(deck[away[deck].argmin()])
    distance, offset = place_from_row(line, row, east[row], north[row])
    if len(met):  # banks and ramps are not at the height of the centre line
        place = eye + direction * (way.deck(distance, offset) - eye[2]) / direction[2]
        distance, offset, _ = way.locate(place.item(0), place.item(1), distance)
    return Hit(way, way.on_the_lap(distance), offset, float(away[row] - line.half_widths[row]))
