"""Edits to the centre line. Whatever stands on the track keeps its place between the points either side of it."""

from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.editor.editing.branching import change_branch
from game.editor.editing.carrying import carried, shifted, with_branches_carried
from game.editor.editing.items import Edit, Ref, Selection, item, points_of
from game.editor.editing.measuring import branch_course, course_of, nearest_place, on_line, room_at
from game.editor.editing.snapping import snapped, tidy
from game.editor.editing.waypoints import cut_at_start
from game.errors import UserError
from game.text import tr, tr_count
from game.track.line import Floats
from game.track.schema import ControlPoint, TrackSpec
from game.workshop.routing import hand_placed

UNNAMED = "New Track"
_ONTO_THE_TRACK = 1.0  # metres beyond a rail within which a new point still joins that stretch
NEAREST_POINTS = 2.0


def blank_track(shape: Any) -> TrackSpec:
    """Only a start straight, from which the designer draws on."""
    line = (ControlPoint(0.0, 0.0), ControlPoint(80.0, 0.0))
    return TrackSpec(version=1, title=UNNAMED, shape=shape, line=line)


def change_points(spec: TrackSpec, changes: Mapping[Ref, ControlPoint]) -> TrackSpec:
    """Of the main line and of branches."""
    rows = {ref.row: point for ref, point in changes.items() if ref.table == "line"}
    line = tuple(rows.get(row, point) for row, point in enumerate(spec.line))
    branches = []
    for row, branch in enumerate(spec.branches):
        points = (changes.get(Ref("branches", row, number), point) for number, point in enumerate(branch.line))
        branches.append(replace(branch, line=tuple(points)))
    if line == spec.line:
        return carried(spec, replace(spec, branches=tuple(branches)))
    return _reshaped(spec, replace(spec, line=line, branches=tuple(branches)), range(len(line)), changes)


def move_points(spec: TrackSpec, refs: Iterable[Ref], east: float, north: float, up: float) -> TrackSpec:
    """A branch moves as all of its points."""
    points = (point for ref in refs for point in points_of(spec, ref))
    return change_points(spec, {ref: shifted(item(spec, ref), (east, north, up)) for ref in points})


def last_point(spec: TrackSpec, selection: Iterable[Ref]) -> Ref:
    """The one to draw on from: the last that is selected, or else the main line's last."""
    return max((point for ref in selection for point in points_of(spec, ref)), default=Ref("line", len(spec.line) - 1))


def points_up_to(spec: TrackSpec, ref: Ref) -> list[ControlPoint]:
    """A point and the two before it. Where a line starts, they are places behind it that give its heading."""
    if ref.table == "line" and ref.row:
        return list(spec.line[max(ref.row - 2, 0) : ref.row + 1])
    if ref.table == "line":
        first, second = spec.line[:2]
        behind = replace(first, x=2 * first.x - second.x, y=2 * first.y - second.y)
        return [spec.line[-1] if spec.shape == "circuit" else behind, first]
    branch = spec.branches[ref.row]
    return [ControlPoint(*on_line(spec, [branch.leaves])[0].tolist()), *branch.line[: ref.path + 1]][-3:]


def add_point(spec: TrackSpec, x: float, y: float, after: Ref | None = None) -> Edit:
    """On a deck, the point goes into that stretch. Off them, it follows the point `after`, or else the last."""
    every = (*spec.line, *(point for branch in spec.branches for point in branch.line))
    if any(np.hypot(point.x - x, point.y - y) < NEAREST_POINTS for point in every):
        raise UserError(tr("There is a point there already."))
    for row, branch in ((-1, None), *enumerate(spec.branches)):
        line, stations = course_of(spec) if branch is None else branch_course(spec, branch)
        if line is None:
            continue
        distance, offset = nearest_place(line, x, y)
        reach = room_at(spec, distance, branch.name if branch else "") + _ONTO_THE_TRACK
        if stations[0] < distance < stations[-1] and abs(offset) < reach:
            before = int(np.searchsorted(stations, distance)) - 1
            height = snapped(float(np.interp(distance, line.distances, line.points[:, 2])), 0.1)
            like = spec.line[before] if branch is None else branch.line[max(before - 1, 0)]
            point = replace(like, x=tidy(x), y=tidy(y), z=height)
            return _inserted(spec, {before: [point]}) if branch is None else _into_branch(spec, row, before, [point])
    after = after or last_point(spec, ())
    return insert_points(spec, after, [replace(item(spec, after), x=tidy(x), y=tidy(y))])


def insert_points(spec: TrackSpec, after: Ref, points: Sequence[ControlPoint]) -> Edit:
    if after.table == "line":
        return _inserted(spec, {after.row: points})
    return _into_branch(spec, after.row, after.path + 1, points)


def split_after(spec: TrackSpec, refs: Iterable[Ref]) -> Edit:
    """Duplicate points. Each copy goes half way to the next point, or straight on from the end."""
    copies = {ref: _half_way_on(spec, ref) for ref in sorted(refs)}
    made: Selection = frozenset()
    for _, some in groupby((ref for ref in copies if ref.table == "branches"), lambda ref: ref.row):
        for earlier, ref in enumerate(some):
            spec, copy = _into_branch(spec, ref.row, ref.path + earlier + 1, [copies[ref]])
            made |= copy
    spec, copy = _inserted(spec, {ref.row: [point] for ref, point in copies.items() if ref.table == "line"})
    return Edit(spec, made | copy)


def delete_points(spec: TrackSpec, refs: Collection[Ref]) -> TrackSpec:
    for row, branch in enumerate(spec.branches):
        line = tuple(point for number, point in enumerate(branch.line) if Ref("branches", row, number) not in refs)
        if line != branch.line:
            spec = change_branch(spec, row, replace(branch, line=line))
    kept = [row for row in range(len(spec.line)) if Ref("line", row) not in refs]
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
    for branch in spec.branches:
        if branch.leaves < start <= branch.joins:
            raise UserError(tr("The start line can't lie between the ends of {name}.", name=branch.name))
    spec = cut_at_start(spec, start)
    turned = replace(spec, line=spec.line[row:] + spec.line[:row])
    scale = course_of(turned).length / old.length

    def carry(at: Floats) -> Floats:
        return (at - start + old.length * (at < start)) * scale

    turned = carried(spec, with_branches_carried(spec, turned, carry), carry)
    return replace(turned, decisions=tuple(sorted(turned.decisions, key=lambda decision: decision.at)))


def set_shape(spec: TrackSpec, shape: Any) -> TrackSpec:
    """Nothing moves. What stood on a circuit's closing stretch waits past the end, for the designer or a way back."""
    return replace(spec, shape=shape)


def _half_way_on(spec: TrackSpec, ref: Ref) -> ControlPoint:
    point: ControlPoint = item(spec, ref)
    line, stations = course_of(spec) if ref.table == "line" else branch_course(spec, spec.branches[ref.row])
    station = ref.row if ref.table == "line" else ref.path + 1
    if station + 1 == len(stations):
        before = spec.line[ref.row - 1]
        place = [2 * point.x - before.x, 2 * point.y - before.y, point.z]
    elif line is not None:
        row = np.searchsorted(line.distances, stations[station : station + 2].mean())
        place = line.points[min(row, len(line.points) - 1)].tolist()
    else:
        points = spec.line if ref.table == "line" else spec.branches[ref.row].line
        following = points[(points.index(point) + 1) % len(points)]
        place = [(point.x + following.x) / 2, (point.y + following.y) / 2, (point.z + following.z) / 2]
    x, y, z = (snapped(value, 0.1) for value in place)
    return replace(point, x=x, y=y, z=z)


def _into_branch(spec: TrackSpec, row: int, before: int, points: Sequence[ControlPoint]) -> Edit:
    branch = spec.branches[row]
    longer = replace(branch, line=(*branch.line[:before], *points, *branch.line[before:]))
    added = frozenset(Ref("branches", row, before + number) for number in range(len(points)))
    return Edit(change_branch(spec, row, longer), added)


def _inserted(spec: TrackSpec, after: Mapping[int, Sequence[ControlPoint]]) -> Edit:
    line: list[ControlPoint] = []
    origins: list[int | None] = []
    for row, point in enumerate(spec.line):
        line += [point, *after.get(row, ())]
        origins += [row, *(None for _ in after.get(row, ()))]
    added = frozenset(Ref("line", row) for row, origin in enumerate(origins) if origin is None)
    return Edit(_reshaped(spec, replace(spec, line=tuple(line)), origins), added)


def _reshaped(old: TrackSpec, new: TrackSpec, origins: Sequence[int | None], pinned: Container[Ref] = ()) -> TrackSpec:
    """`origins` gives, for each point of the new line, the point of the old line that it was."""
    before, after = course_of(old).stations.tolist(), course_of(new).stations.tolist()
    pairs = [(before[origin], after[row]) for row, origin in enumerate(origins) if origin is not None]
    if new.shape == "circuit":
        pairs.append((before[-1], after[-1]))
    else:
        pairs = _with_ends_cut(old, pairs)
    was, now = np.array(pairs).T

    def carry(at: Floats) -> Floats:
        """What is past the end stays as far past it."""
        return np.asarray(np.interp(at, was, now) + np.maximum(at - was[-1], 0))

    return carried(old, with_branches_carried(old, new, carry, pinned), carry)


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
