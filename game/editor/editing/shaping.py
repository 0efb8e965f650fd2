"""Edits to the centre line. Whatever stands on the track keeps its place between the points either side of it."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.editor.editing.carrying import carried
from game.editor.editing.items import Edit, Ref
from game.editor.editing.measuring import course_of, nearest_place, room_at
from game.editor.editing.snapping import held, snapped, tidy
from game.editor.editing.waypoints import cut_at_start
from game.errors import UserError
from game.text import tr, tr_count
from game.track.schema import FORMAT_VERSION, ControlPoint, TrackSpec
from game.workshop.routing import hand_placed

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
        raise UserError(tr("There is a point there already."))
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
        raise UserError(tr("A track needs at least two points."))
    if spec.shape == "circuit" and kept[0]:
        spec, kept = start_at(spec, kept[0]), [row - kept[0] for row in kept]
    return _reshaped(spec, replace(spec, line=tuple(spec.line[row] for row in kept)), kept)


def start_at(spec: TrackSpec, row: int) -> TrackSpec:
    """Move a circuit's start line to a point. Paths that would cross it carry on from a decision point there."""
    if spec.shape != "circuit":
        raise UserError(tr("Only a circuit's start can be moved: a point-to-point track starts at its first point."))
    if not row:
        return spec
    old = course_of(spec)
    start = float(old.stations[row])
    spec = cut_at_start(spec, start)
    turned = replace(spec, line=spec.line[row:] + spec.line[:row])
    scale = course_of(turned).length / old.length
    turned = carried(spec, turned, lambda at: (at - start + old.length * (at < start)) * scale)
    return replace(turned, decisions=tuple(sorted(turned.decisions, key=lambda decision: decision.at)))


def set_shape(spec: TrackSpec, shape: Any) -> TrackSpec:
    """Nothing moves. What stood on a circuit's closing stretch waits past the end, for the designer or a way back."""
    return replace(spec, shape=shape)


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
    before, after = course_of(old).stations.tolist(), course_of(new).stations.tolist()
    pairs = [(before[origin], after[row]) for row, origin in enumerate(origins) if origin is not None]
    if new.shape == "circuit":
        pairs.append((before[-1], after[-1]))
    else:
        pairs = _with_ends_cut(old, pairs)
    was, now = np.array(pairs).T
    # What is past the end stays as far past it.
    return carried(old, new, lambda at: np.interp(at, was, now) + np.maximum(at - was[-1], 0))


def _with_ends_cut(old: TrackSpec, pairs: list[tuple[float, float]]) -> list[tuple[float, float]]:
    """What stood on an end that was cut off is squeezed into the next stretch, short of any hand-placed waypoint."""
    length, (first, _), (last, end) = course_of(old).length, pairs[0], pairs[-1]
    by_hand = [at for path in hand_placed(old) for at, _ in path.waypoints]
    if lost := sum((first > 0 and at <= first) or last <= at <= length > last for at in by_hand):
        message = tr_count(
            "That would cut off {count} waypoint placed by hand. Move or delete those first.",
            "That would cut off {count} waypoints placed by hand. Move or delete those first.",
            lost,
        )
        raise UserError(message)
    on_the_rest = [at for at in by_hand if at < last]
    outermost = [min(on_the_rest), max(on_the_rest)] if on_the_rest else []
    anchors = dict(pairs) | {at: float(np.interp(at, *np.array(pairs).T)) for at in outermost}
    if first > 0:
        anchors[0.0] = anchors.pop(first)
    if last < length:
        del anchors[last]
        anchors[length] = end
    return sorted(anchors.items())
