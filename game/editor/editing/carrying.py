"""Carry what stands on a track over to a changed line. No waypoint is lost or merged with another on the way."""

from collections.abc import Callable, Container, Iterable
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.editor.editing.items import BY_PROGRESS, PIECE_TABLES, Ref
from game.editor.editing.leaps import kept_together
from game.editor.editing.limits import limited
from game.editor.editing.measuring import Course, branch_course, course_of, nearest_place, on_line, rail_at, room_at
from game.editor.editing.sketch import same_shape
from game.editor.editing.snapping import held, tidy
from game.track.line import Floats
from game.track.schema import BranchSpec, ControlPoint, DecisionSpec, PathSpec, TrackSpec, way_number

Carry = Callable[[Floats], Floats]

_USUAL_WIDTH = 12.0  # the line is never narrower than this or its narrowest point
_NOTICEABLE = 0.3  # metres; moving any point of a spline shifts the whole of it a little


def carried(old: TrackSpec, new: TrackSpec, carry: Carry = np.asarray) -> TrackSpec:
    """`new`, with its own line and branches, and the things of `old`. `carry` gives their main-line distances.

    Rails that close in push pieces and routed paths, but not hand-placed ones.
    """
    # All at once, because this runs on every frame of a drag.
    distances = [thing.at for table in (*PIECE_TABLES, "decisions") for thing in getattr(old, table)]
    distances += [at for decision in old.decisions for path in decision.paths for at, _ in path.waypoints]
    start, length = np.array(distances, float), course_of(new).length
    to = carry(start)
    along, exactly = (
        dict(zip(distances, values.tolist(), strict=True)) for values in (_neat(start, to, length), to.round(6))
    )
    beside = [{}, *(_beside(old, new, *both, start) for both in zip(old.branches, new.branches, strict=True))]

    lines = (new.line, *(branch.line for branch in new.branches))
    narrowest = min(_USUAL_WIDTH, *(point.width for line in lines for point in line)) / 2

    @cache
    def on_branch(name: str) -> dict[float, float]:
        return beside[(name and way_number(old, name)) or 0]

    def within_rails(was: float, at: float, offset: float, branch: str) -> float:
        if abs(offset) > narrowest and rail_at(new, at, branch) < abs(offset) <= rail_at(old, was, branch):
            return held(offset, -room_at(new, at, branch), room_at(new, at, branch))
        return offset

    def piece(table: str, was: Any) -> Any:
        own = on_branch(was.branch)
        at = (own if was.at in own else along)[was.at]
        if table in BY_PROGRESS and was.length:
            return replace(was, at=at, length=_carried_length(old, new, was, at, carry))
        if table in ("gaps", "scenery"):
            return replace(was, at=at)
        return replace(was, at=at, offset=within_rails(was.at, at, was.offset, was.branch))

    def path(was: PathSpec, now: dict[float, float], own: dict[float, float]) -> PathSpec:
        places = []
        for at, offset in was.waypoints:
            to = own.get(at, now[at])
            places.append((to, within_rails(at, to, offset, was.branch) if was.auto else offset))
        return replace(was, waypoints=tuple(places))

    def decision(was: DecisionSpec) -> DecisionSpec:
        """Rounding, or a branch's own stretching, can put waypoints that are close together out of order."""
        for now in (along, exactly):
            paths = tuple(path(each, now, on_branch(each.branch) if now is along else {}) for each in was.paths)
            moved = replace(was, at=now[was.at], paths=paths)
            if _keeps_order(was, moved):
                break
        return moved

    pieces = {table: tuple(piece(table, was) for was in getattr(old, table)) for table in PIECE_TABLES}
    return kept_together(old, replace(new, decisions=tuple(map(decision, old.decisions)), **pieces))


def with_branches_carried(old: TrackSpec, new: TrackSpec, carry: Carry, pinned: Container[Ref] = ()) -> TrackSpec:
    """Their junctions stay on the main line. Each point but the `pinned` goes along with the nearer of them."""
    branches = []
    for row, branch in enumerate(new.branches):
        was = np.array([branch.leaves, branch.joins])
        now = _neat(was, carry(was), course_of(new).length)
        first, last = on_line(new, now) - on_line(old, was)
        line = list(branch.line)
        for number, point in enumerate(line if np.abs([first, last]).max() > _NOTICEABLE else ()):
            if Ref("branches", row, number) not in pinned:
                line[number] = shifted(point, (first + (last - first) * (number + 1) / (len(line) + 1)).round(1))
        branches.append(replace(branch, leaves=float(now[0]), joins=float(now[1]), line=tuple(line)))
    return replace(new, branches=tuple(branches))


def shifted(point: ControlPoint, by: Iterable[float]) -> ControlPoint:
    east, north, up = by
    x, y, z = (tidy(limited(ControlPoint, "x", to)) for to in (point.x + east, point.y + north, point.z + up))
    return replace(point, x=x, y=y, z=z)


def _neat(was: Floats, to: Floats, length: float) -> Floats:
    neat = np.where(np.abs(to - was) < 0.05, was, to.round(1))
    return np.where((neat > length) & (to <= length + 1e-6), int(length * 10) / 10, neat)


def _beside(old: TrackSpec, new: TrackSpec, was: BranchSpec, now: BranchSpec, distances: Floats) -> dict[float, float]:
    """Where those distances that are within a branch's span go, to keep their place between its points."""
    within = distances[(was.leaves <= distances) & (distances <= was.joins)]
    if not len(within):
        return {}
    if same_shape(was, now):
        to: Floats = np.interp(within, [was.leaves, was.joins], [now.leaves, now.joins])
    else:
        to = _on_the_changed(branch_course(old, was), branch_course(new, now), was, now, within)
    to = _neat(within, to, now.joins)
    return dict(zip(within.tolist(), np.maximum(to, now.leaves).tolist(), strict=True))


def _on_the_changed(old: Course, new: Course, was: BranchSpec, now: BranchSpec, distances: Floats) -> Floats:
    if was.line == now.line and old.line is not None and new.line is not None:  # only its junctions have moved
        places = zip(*(np.interp(distances, old.line.distances, axis) for axis in old.line.points.T[:2]), strict=True)
        return np.array([nearest_place(new.line, x, y)[0] for x, y in places]).clip(now.leaves, now.joins)
    before, after = old.stations, new.stations
    if len(before) != len(after):
        before = before[[True, *(point in now.line for point in was.line), True]]
        after = after[[True, *(point in was.line for point in now.line), True]]
    if len(before) != len(after):
        before, after = before[[0, -1]], after[[0, -1]]
    return np.asarray(np.interp(distances, before, after))


def _carried_length(old: TrackSpec, new: TrackSpec, section: Any, at: float, carry: Carry) -> float:
    """A section's far end keeps its place too."""
    end, lap, new_lap = section.at + section.length, course_of(old).length, course_of(new).length
    if old.shape == "circuit" and section.length > lap - 1:
        length = section.length + new_lap - lap
    elif old.shape == "circuit":
        length = (float(carry(np.array(end % lap))) - at) % new_lap
    else:
        length = float(carry(np.array(end))) - at
    if way := way_number(old, section.branch):
        ends = _beside(old, new, old.branches[way - 1], new.branches[way - 1], np.array([end]))
        length = ends.get(end, at + length) - at
    if abs(length - section.length) < 0.15:
        return float(section.length)
    return limited(type(section), "length", round(length, 1))


def _keeps_order(was: DecisionSpec, now: DecisionSpec) -> bool:
    for before, after in zip(was.paths, now.paths, strict=True):
        if (distances := [now.at, *(at for at, _ in after.waypoints)]) == sorted(set(distances)):
            continue
        steps = zip(pairwise([(was.at, 0), *before.waypoints]), pairwise([(now.at, 0), *after.waypoints]), strict=True)
        if any(old[0][0] < old[1][0] and new[0][0] >= new[1][0] for old, new in steps):
            return False
    return True
