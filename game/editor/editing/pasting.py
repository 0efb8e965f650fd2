"""Laying copies of pieces, paths, branches and points on a track: the one they came from, or another."""

import cmath
from collections.abc import Callable, Mapping
from itertools import groupby

import numpy as np
from msgspec.structs import replace

from game.editor.editing import shaping
from game.editor.editing.branching import with_branch
from game.editor.editing.carrying import shifted
from game.editor.editing.items import Edit, Ref, Selection, branch_at, branch_of, inserted, item, place_of, waypoints_of
from game.editor.editing.measuring import course_of, on_line
from game.editor.editing.placing import WAYPOINT_GAP, end_of, on_track, stood
from game.editor.editing.snapping import tidy
from game.editor.editing.stretches import standing_with
from game.editor.editing.waypoints import LEAD_IN, add_decision, within
from game.errors import UserError
from game.text import tr
from game.track.schema import ControlPoint, TrackSpec

Carry = Callable[[float], float]  # from a distance on the copied track to one on this


def paste_at(spec: TrackSpec, copied: Edit, at: float, offset: float | None = None, branch: str | None = None) -> Edit:
    """The first thing goes at a distance. A lone one takes the `offset` too, and all from one way go on `branch`."""
    source, refs = copied.spec, standing_with(*copied)
    branches = [ref for ref in refs if ref.kind == "branch"]
    first = min(place_of(source, ref)[0] for ref in branches or _in_parts(source, refs))
    across = offset - place_of(source, min(refs))[1] if offset is not None and len(refs) == 1 else 0.0
    ways = {branch_of(source, ref) for ref in _in_parts(source, refs) if ref.kind != "decision"}
    onto = {ways.pop(): branch} if branch is not None and len(ways) == 1 and not branches else {}
    laid = _laid(spec, source, refs, lambda was: round(was - first + max(at, 0.0), 2), across, onto)
    return Edit(laid.spec, frozenset(ref for ref in laid.selection if ref.kind == "branch")) if branches else laid


def paste_points(spec: TrackSpec, copied: Edit, after: Ref, x: float, y: float) -> Edit:
    """The first goes at a place on the map, and the rest are turned to go on the way that the line comes to it.

    What stood between points of the main line comes with them.
    """
    source, refs = copied.spec, sorted(ref for ref in copied.selection if ref.kind == "point")
    refs = [ref for ref in refs if ref.table == refs[-1].table and (ref.table == "line" or ref.row == refs[-1].row)]
    *_, before, first = shaping.points_up_to(source, refs[0])
    last, to = item(spec, after), complex(x, y)
    if abs(to - _on_map(last)) < shaping.NEAREST_POINTS:
        raise UserError(tr("There is a point there already."))
    turn = cmath.rect(1, cmath.phase(to - _on_map(last)) - cmath.phase(_on_map(first) - _on_map(before)))
    points = [_turned(item(source, ref), _on_map(first), to, turn, last.z - first.z) for ref in refs]
    spec, added = shaping.insert_points(spec, after, points)
    if after.table == refs[0].table == "line":
        was, now = course_of(source).stations[[ref.row for ref in refs]], course_of(spec).stations[after.row + 1 :]
        things = standing_with(source, frozenset(refs)) - set(refs)
        spec = _laid(spec, source, things, lambda at: tidy(np.interp(at, was, now[: len(was)])), 0.0, {}).spec
    return Edit(spec, added)


def _in_parts(spec: TrackSpec, refs: Selection) -> list[Ref]:
    """With the waypoints of its paths and decision points."""
    return sorted({*(ref for ref in refs if ref.kind != "path"), *(w for ref in refs for w in waypoints_of(spec, ref))})


def _on_map(point: ControlPoint) -> complex:
    return complex(point.x, point.y)


def _turned(point: ControlPoint, origin: complex, to: complex, turn: complex, up: float) -> ControlPoint:
    by = to + (_on_map(point) - origin) * turn - _on_map(point)
    return shifted(point, (by.real, by.imag, up))


def _laid(
    spec: TrackSpec, source: TrackSpec, refs: Selection, carry: Carry, across: float, onto: Mapping[str, str]
) -> Edit:
    """`onto` gives the ways here for those there. What was on another branch goes on any that runs beside it here."""
    made: Selection = frozenset()
    ways = {"": "", **onto}
    for ref in sorted(ref for ref in refs if ref.kind == "branch"):
        spec, branch = _branch_laid(spec, source, ref, carry)
        ways[item(source, ref).name], made = spec.branches[-1].name, made | branch

    def way_of(ref: Ref) -> str:
        at = carry(place_of(source, ref)[0])
        beside = (name for branch in spec.branches if (name := branch_at(spec, branch.name, at)))
        return ways.get(branch_of(source, ref), next(beside, ""))

    pieces = []
    for ref in sorted(ref for ref in refs if ref.kind == "piece"):
        at, offset = place_of(source, ref)
        if spec.shape != "circuit":
            _refuse_past_the_end(spec, carry(at))
        pieces.append((ref.table, stood(spec, item(source, ref), carry(at), offset + across, way_of(ref))))
    spec, laid = inserted(spec, pieces)
    routes = [ref for ref in _in_parts(source, refs) if ref.table == "decisions"]
    spec, routed = _routes_laid(spec, source, routes, carry, across, way_of) if routes else Edit(spec)
    return Edit(spec, made | laid | routed)


def _branch_laid(spec: TrackSpec, source: TrackSpec, ref: Ref, carry: Carry) -> Edit:
    """It is turned and sized to fit between its new junctions."""
    branch = item(source, ref)
    leaves, joins = carry(branch.leaves), carry(branch.joins)
    _refuse_past_the_end(spec, joins)
    was, now = on_line(source, [branch.leaves, branch.joins]), on_line(spec, [leaves, joins])
    (origin, end), (to, new_end) = (ends[:, 0] + 1j * ends[:, 1] for ends in (was, now))
    turn, rises = (
        (new_end - to) / (end - origin or 1),
        np.linspace(now[0, 2] - was[0, 2], now[1, 2] - was[1, 2], len(branch.line) + 2)[1:-1],
    )
    line = (_turned(point, origin, to, turn, up) for point, up in zip(branch.line, rises.round(1), strict=True))
    return with_branch(spec, replace(branch, leaves=leaves, joins=joins, line=tuple(line)))


def _routes_laid(
    spec: TrackSpec, source: TrackSpec, refs: list[Ref], carry: Carry, across: float, way_of: Callable[[Ref], str]
) -> Edit:
    """They get decision points of their own, and there take the place of their groups' routed paths."""
    places = {ref: max(carry(place_of(source, ref)[0]), 0.0) for ref in refs}
    _refuse_past_the_end(spec, last := max(places.values()))
    cuts = []
    for row, some in groupby(refs, lambda ref: ref.row):
        first = min(some, key=places.__getitem__)
        cuts.append(max(places[first] - min(place_of(source, first)[0] - source.decisions[row].at, LEAD_IN), 0.0))
    if any(point.at < last < path.waypoints[-1][0] for point in spec.decisions for path in point.paths):
        cuts.append(min(last + 2 * WAYPOINT_GAP, end_of(spec)))
    for at in cuts:
        if all(abs(point.at - on_track(spec, at, 0)[0]) >= WAYPOINT_GAP for point in spec.decisions):
            spec = add_decision(spec, at).spec
    starts = sorted((point.at, row) for row, point in enumerate(spec.decisions))

    def row_for(ref: Ref) -> int:
        slack = WAYPOINT_GAP * (ref.kind == "decision")
        return max((start for start in starts if start[0] <= places[ref] + slack), default=starts[0])[1]

    decisions = list(spec.decisions)
    made = {Ref("decisions", row_for(ref)) for ref in refs if ref.kind == "decision"}
    for row, some in groupby(sorted((ref for ref in refs if ref.kind == "waypoint"), key=row_for), row_for):
        point, paths = decisions[row], []
        for path, its in groupby(some, lambda ref: ref.its_path):
            steps = list(its)
            branch = max(map(way_of, steps))
            kept = {max(places[ref], point.at): place_of(source, ref)[1] + across for ref in steps}
            waypoints = tuple((at, on_track(spec, at, offset, branch)[1]) for at, offset in kept.items())
            paths.append(replace(item(source, path), waypoints=waypoints, branch=branch))
        others = [path for path in point.paths if not path.auto or path.group not in {new.group for new in paths}]
        decisions[row] = replace(point, paths=(*others, *within(spec, paths, point.at, last)))
        for number, new in enumerate(paths, len(others)):
            made |= {Ref("decisions", row, number, step) for step in range(len(new.waypoints))}
    return Edit(replace(spec, decisions=tuple(decisions)), frozenset(made))


def _refuse_past_the_end(spec: TrackSpec, at: float) -> None:
    if (over := at - course_of(spec).length) > 0:
        raise UserError(
            tr("That would run {metres:.0f} m past the finish line. Put it further back.", metres=over + 0.5)
        )
