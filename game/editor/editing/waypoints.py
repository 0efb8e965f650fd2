"""Adding decision points, paths and waypoints."""

from collections.abc import Callable, Iterable
from math import inf

from msgspec.structs import replace

from game.editor.editing.items import Edit, Ref, branch_at, branch_named, item, replaced
from game.editor.editing.placing import WAYPOINT_GAP, on_track, through
from game.errors import UserError
from game.text import tr
from game.track.schema import DecisionSpec, Group, PathSpec, TrackSpec

LEAD_IN = 30.0  # from a decision point that had to be made, to the first waypoint


def decision_before(spec: TrackSpec, at: float) -> int | None:
    """The row of the decision point whose paths run through a distance."""
    earlier = [row for row, decision in enumerate(spec.decisions) if decision.at <= at - WAYPOINT_GAP]
    return max(earlier, key=lambda row: spec.decisions[row].at, default=None)


def add_decision(spec: TrackSpec, at: float) -> Edit:
    """Earlier paths now end here. Their waypoints further on become the new point's paths."""
    at, _ = on_track(spec, at, 0.0)
    if any(abs(decision.at - at) < WAYPOINT_GAP for decision in spec.decisions):
        raise UserError(tr("There is a decision point there already."))
    decisions = list(spec.decisions)
    paths: tuple[PathSpec, ...] = ()
    if (earlier := decision_before(spec, at)) is not None:
        whole = decisions[earlier]
        before = _cut(whole.paths, lambda place: place <= at)
        decisions[earlier] = replace(whole, paths=within(spec, before, whole.at, at))
        paths = within(spec, _cut(whole.paths, lambda place: place > at), at, inf)
    row = sum(decision.at < at for decision in decisions)
    decisions.insert(row, DecisionSpec(at, paths))
    return Edit(replace(spec, decisions=tuple(decisions)), frozenset({Ref("decisions", row)}))


def add_path(spec: TrackSpec, group: Group, at: float, offset: float, branch: str = "") -> Edit:
    """A path with one waypoint, from the decision point before it. One is made if there is none."""
    at, offset = on_track(spec, at, offset, branch)
    at = max(at, WAYPOINT_GAP)
    taken, row = branch_named(spec, branch_at(spec, branch, at)), decision_before(spec, at)
    if row is None:
        first = min((fork.leaves for fork in spec.branches if fork.leaves <= at <= fork.joins), default=at)
        spec, (made,) = add_decision(spec, max(first - LEAD_IN, 0.0))
        row = made.row
    decision = spec.decisions[row]
    path = PathSpec(group, ((at, offset),), branch=taken.name if taken else "")
    extended = replace(decision, paths=(*decision.paths, path))
    waypoint = Ref("decisions", row, len(decision.paths), 0)
    return Edit(replaced(spec, {waypoint.its_decision: extended}), frozenset({waypoint}))


def add_waypoint(spec: TrackSpec, path_ref: Ref, at: float, offset: float, branch: str = "") -> Edit:
    """Into a path, in order. Beyond that path's stretch, it joins the same group at the decision point there."""
    at, offset = on_track(spec, at, offset, branch)
    branch = branch_at(spec, branch, at)
    group = item(spec, path_ref.its_path).group
    row = decision_before(spec, at)
    if row != path_ref.row:
        offered = () if row is None else spec.decisions[row].paths
        number = next((number for number, path in enumerate(offered) if path.group == group), None)
        if row is None or number is None:
            return add_path(spec, group, at, offset, branch)
        path_ref = Ref("decisions", row, number)
    path: PathSpec = item(spec, path_ref.its_path)
    taken = branch_at(spec, path.branch, at)
    if taken and not branch and any(branch_at(spec, taken, place[0]) for place in path.waypoints):
        raise UserError(tr("The path takes {name} there. To change that, drag a waypoint across.", name=taken))
    path = through(spec, path, at, branch)
    if branch_at(spec, path.branch, at) != branch:
        raise UserError(tr("A path takes one branch at most. Put a decision point between the two, with D."))
    kept = [place for place in path.waypoints if abs(place[0] - at) >= WAYPOINT_GAP]
    if len(kept) < len(path.waypoints) and not path.auto:
        raise UserError(tr("The path has a waypoint this far along already. Drag that one instead."))
    step = sum(place[0] < at for place in kept)
    waypoints = (*kept[:step], (at, offset), *kept[step:])
    spec = replaced(spec, {path_ref.its_path: replace(path, waypoints=waypoints, auto=False)})
    return Edit(spec, frozenset({path_ref._replace(waypoint=step)}))


def cut_at_start(spec: TrackSpec, start: float) -> TrackSpec:
    """No path may cross the start line. Those that would if it were moved here go on from a decision point on it."""
    decisions = list(spec.decisions)
    ends: list[PathSpec] = []
    behind = [row for row, decision in enumerate(decisions) if decision.at < start]
    for row in behind:
        whole = decisions[row]
        if beyond := _cut(whole.paths, lambda at: at >= start):
            before = within(spec, _cut(whole.paths, lambda at: at < start), whole.at, start)
            decisions[row] = replace(whole, paths=before + _stand_ins(whole.paths, before, (whole.at + start) / 2, 0))
            ends += within(spec, beyond, start, inf)
    if not ends:
        return spec
    there = next((row for row, decision in enumerate(decisions) if 0 <= decision.at - start < WAYPOINT_GAP), None)
    if there is None:
        last = spec.decisions[max(behind, key=lambda row: decisions[row].at)]
        decisions.append(DecisionSpec(start, (*ends, *_stand_ins(last.paths, ends, start + WAYPOINT_GAP / 2, -1))))
    else:
        decisions[there] = DecisionSpec(start, (*decisions[there].paths, *(path for path in ends if not path.auto)))
    return replace(spec, decisions=tuple(decisions))


def within(spec: TrackSpec, paths: Iterable[PathSpec], start: float, end: float) -> tuple[PathSpec, ...]:
    """Paths that now run only between two distances no longer take a branch that lies outside them."""
    met = [branch for branch in spec.branches if branch.leaves <= end and start <= branch.joins]
    return tuple(path if branch_named(spec, path.branch) in met else replace(path, branch="") for path in paths)


def _stand_ins(paths: Iterable[PathSpec], left: Iterable[PathSpec], at: float, end: int) -> tuple[PathSpec, ...]:
    """For each group that a cut leaves no path, a routed one that keeps to the offset of that end of the old."""
    present = {path.group for path in left}
    lost = {path.group: path for path in paths if path.group not in present}
    return tuple(PathSpec(group, ((at, path.waypoints[end][1]),), auto=True) for group, path in lost.items())


def _cut(paths: Iterable[PathSpec], keep: Callable[[float], bool]) -> tuple[PathSpec, ...]:
    within = ((path, tuple(place for place in path.waypoints if keep(place[0]))) for path in paths)
    return tuple(replace(path, waypoints=waypoints) for path, waypoints in within if waypoints)
