"""Edits to the centre line. Whatever stands on the track keeps its place between the points either side of it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.errors import UserError
from game.track.line import Floats
from game.track.schema import FORMAT_VERSION, MAX_LENGTH, ControlPoint, DecisionSpec, PathSpec, TrackSpec
from game.workshop.editing.items import PIECE_TABLES, Edit, Ref
from game.workshop.editing.layout import course_of, nearest_place, room_at
from game.workshop.editing.snapping import held, snapped, tidy

UNNAMED = "New Track"
MAP_LIMIT = 10_000.0
_ONTO_THE_TRACK = 1.0  # metres beyond a rail within which a new point still joins that stretch
_NEAREST_POINTS = 2.0


def blank_track(shape: Any) -> TrackSpec:
    """Only a start straight, from which the designer draws on."""
    line = (ControlPoint(0.0, 0.0), ControlPoint(80.0, 0.0))
    return TrackSpec(version=FORMAT_VERSION, title=UNNAMED, shape=shape, line=line)


def change_points(spec: TrackSpec, changes: Mapping[int, ControlPoint]) -> TrackSpec:
    line = tuple(changes.get(row, point) for row, point in enumerate(spec.line))
    return _reshaped(spec, replace(spec, line=line), range(len(line)))


def move_points(spec: TrackSpec, rows: Sequence[int], east: float, north: float, up: float) -> TrackSpec:
    def moved(point: ControlPoint) -> ControlPoint:
        x, y, z = (tidy(held(to, -MAP_LIMIT, MAP_LIMIT)) for to in (point.x + east, point.y + north, point.z + up))
        return replace(point, x=x, y=y, z=z)

    return change_points(spec, {row: moved(spec.line[row]) for row in rows})


def add_point(spec: TrackSpec, x: float, y: float, after: int | None = None) -> Edit:
    """On the track, the point goes into that stretch. Off it, it follows the point `after`, or else the last."""
    if any(np.hypot(point.x - x, point.y - y) < _NEAREST_POINTS for point in spec.line):
        raise UserError("There is a point there already.")
    row = len(spec.line) - 1 if after is None else after
    point = replace(spec.line[row], x=tidy(x), y=tidy(y))
    line, stations = course_of(spec)
    if line is not None:
        distance, offset = nearest_place(line, x, y)
        if 0 < distance < line.length and abs(offset) < room_at(spec, distance) + _ONTO_THE_TRACK:
            row = int(np.searchsorted(stations, distance)) - 1
            height = float(np.interp(distance, line.distances, line.points[:, 2]))
            point = replace(spec.line[row], x=tidy(x), y=tidy(y), z=snapped(height, 0.1))
    return _inserted(spec, {row: point})


def split_after(spec: TrackSpec, rows: Sequence[int]) -> Edit:
    """Duplicate points. Each copy goes half way to the next point, or straight on from the end."""
    line, stations = course_of(spec)
    copies = {}
    for row in rows:
        point = spec.line[row]
        if row + 1 == len(stations):
            before = spec.line[row - 1]
            place = [2 * point.x - before.x, 2 * point.y - before.y, point.z]
        elif line is None:
            following = spec.line[(row + 1) % len(spec.line)]
            place = [(point.x + following.x) / 2, (point.y + following.y) / 2, (point.z + following.z) / 2]
        else:
            place = line.points[np.searchsorted(line.distances, stations[row : row + 2].mean())].tolist()
        x, y, z = (snapped(value, 0.1) for value in place)
        copies[row] = replace(point, x=x, y=y, z=z)
    return _inserted(spec, copies)


def delete_points(spec: TrackSpec, rows: Sequence[int]) -> TrackSpec:
    kept = sorted(set(range(len(spec.line))) - set(rows))
    if len(kept) < 2:
        raise UserError("A track needs at least two points.")
    if spec.shape == "circuit" and kept[0]:
        spec, kept = start_at(spec, kept[0]), [row - kept[0] for row in kept]
    return _reshaped(spec, replace(spec, line=tuple(spec.line[row] for row in kept)), kept)


def start_at(spec: TrackSpec, row: int) -> TrackSpec:
    """Move a circuit's start line to a point. No path may cross the line, so those that would are cut short."""
    if spec.shape != "circuit":
        raise UserError("Only a circuit's start can be moved: a point-to-point track starts at its first point.")
    old = course_of(spec)
    turned = replace(spec, line=spec.line[row:] + spec.line[:row])
    scale = course_of(turned).length / old.length
    turned = _carried(spec, turned, lambda at: (at - old.stations[row]) % old.length * scale)
    decisions = []
    for decision in sorted(turned.decisions, key=lambda decision: decision.at):
        ahead = ((path, tuple(place for place in path.waypoints if place[0] > decision.at)) for path in decision.paths)
        decisions.append(replace(decision, paths=tuple(replace(path, waypoints=left) for path, left in ahead if left)))
    return replace(turned, decisions=tuple(decisions))


def set_shape(spec: TrackSpec, shape: Any) -> TrackSpec:
    return _reshaped(spec, replace(spec, shape=shape), range(len(spec.line)))


def _inserted(spec: TrackSpec, after: Mapping[int, ControlPoint]) -> Edit:
    line: list[ControlPoint] = []
    origins: list[int | None] = []
    for row, point in enumerate(spec.line):
        line += [point, after[row]] if row in after else [point]
        origins += [row, None] if row in after else [row]
    added = frozenset(Ref("line", row) for row, origin in enumerate(origins) if origin is None)
    return Edit(_reshaped(spec, replace(spec, line=tuple(line)), origins), added)


def _reshaped(old: TrackSpec, new: TrackSpec, origins: Sequence[int | None]) -> TrackSpec:
    """`origins` gives, for each point of the new line, the point of the old line that it was."""
    before, after = course_of(old).stations, course_of(new).stations
    pairs = [(before[origin], after[row]) for row, origin in enumerate(origins) if origin is not None]
    # Where an end of the track was cut off, what stood on it is squeezed into the stretch that is left.
    if pairs[0][0] > 0:
        pairs[0] = (0.0, 0.0)
    if pairs[-1][0] < before[-1]:
        pairs[len(pairs) - (pairs[-1][1] == after[-1]) :] = [(before[-1], after[-1])]
    was, now = np.array(pairs).T
    return _carried(old, new, lambda at: np.interp(at, was, now))


def _carried(old: TrackSpec, new: TrackSpec, carry: Callable[[Floats], Floats]) -> TrackSpec:
    """`new`, with each distance carried over and each offset brought within rails that have closed in on it."""
    end = min(int(course_of(new).length * 10) / 10, MAX_LENGTH)
    narrowed = {point.width for point in old.line + new.line} != {old.line[0].width}
    # All at once, because this runs on every frame of a drag.
    distances = [thing.at for table in (*PIECE_TABLES, "decisions") for thing in getattr(old, table)]
    distances += [at for decision in old.decisions for path in decision.paths for at, _ in path.waypoints]
    start = np.array(distances, float)
    to = carry(start)
    still = (np.abs(to - start) < 0.05) & (start <= end)
    along = dict(zip(distances, np.where(still, start, np.minimum(to.round(1), end)).tolist(), strict=True))

    def place(at: float, offset: float) -> tuple[float, float]:
        at = along[at]
        if narrowed and abs(offset) > 6 and abs(offset) > (room := room_at(new, at)) + 0.45:
            offset = held(offset, -room, room)
        return at, offset

    def piece(was: Any) -> Any:
        at, offset = place(was.at, was.offset)
        return replace(was, at=at, offset=offset)

    def path(was: PathSpec) -> PathSpec:
        places = dict(place(*waypoint) for waypoint in was.waypoints)
        return replace(was, waypoints=tuple(places.items()))

    def decision(was: DecisionSpec) -> DecisionSpec:
        return replace(was, at=along[was.at], paths=tuple(map(path, was.paths)))

    pieces = {table: tuple(map(piece, getattr(old, table))) for table in PIECE_TABLES}
    return replace(new, decisions=tuple(map(decision, old.decisions)), **pieces)
