"""Adding decision points, paths and waypoints."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from game.editor.editing.items import Edit, Ref, item, replaced
from game.editor.editing.placing import WAYPOINT_GAP, on_track
from game.errors import UserError
from game.text import tr
from game.track.schema import DecisionSpec, Group, PathSpec, TrackSpec

_LEAD_IN = 30.0  # from a decision point that had to be made, to the first waypoint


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
        decisions[earlier] = replace(whole, paths=_cut(whole.paths, lambda place: place <= at))
        paths = _cut(whole.paths, lambda place: place > at)
    row = sum(decision.at < at for decision in decisions)
    decisions.insert(row, DecisionSpec(at, paths))
    return Edit(replace(spec, decisions=tuple(decisions)), frozenset({Ref("decisions", row)}))


def add_path(spec: TrackSpec, group: Group, at: float, offset: float) -> Edit:
    """A path with one waypoint, from the decision point before it. One is made if there is none."""
    at, offset = on_track(spec, at, offset)
    at = max(at, WAYPOINT_GAP)
    row = decision_before(spec, at)
    if row is None:
        spec, (made,) = add_decision(spec, max(at - _LEAD_IN, 0.0))
        row = made.row
    decision = spec.decisions[row]
    extended = replace(decision, paths=(*decision.paths, PathSpec(group, ((at, offset),))))
    waypoint = Ref("decisions", row, len(decision.paths), 0)
    return Edit(replaced(spec, {waypoint.its_decision: extended}), frozenset({waypoint}))


def add_waypoint(spec: TrackSpec, path_ref: Ref, at: float, offset: float) -> Edit:
    """Into a path, in order. Beyond that path's stretch, it joins the same group at the decision point there."""
    at, offset = on_track(spec, at, offset)
    group = item(spec, path_ref.its_path).group
    row = decision_before(spec, at)
    if row != path_ref.row:
        offered = () if row is None else spec.decisions[row].paths
        number = next((number for number, path in enumerate(offered) if path.group == group), None)
        if row is None or number is None:
            return add_path(spec, group, at, offset)
        path_ref = Ref("decisions", row, number)
    path: PathSpec = item(spec, path_ref.its_path)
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
            before = _cut(whole.paths, lambda at: at < start)
            decisions[row] = replace(whole, paths=before + _stand_ins(whole.paths, before, (whole.at + start) / 2, 0))
            ends += beyond
    if not ends:
        return spec
    there = next((row for row, decision in enumerate(decisions) if 0 <= decision.at - start < WAYPOINT_GAP), None)
    if there is None:
        last = spec.decisions[max(behind, key=lambda row: decisions[row].at)]
        decisions.append(DecisionSpec(start, (*ends, *_stand_ins(last.paths, ends, start + WAYPOINT_GAP / 2, -1))))
    else:
        decisions[there] = DecisionSpec(start, (*decisions[there].paths, *(path for path in ends if not path.auto)))
    return replace(spec, decisions=tuple(decisions))


def _stand_ins(paths: Iterable[PathSpec], left: Iterable[PathSpec], at: float, end: int) -> tuple[PathSpec, ...]:
    """For each group that a cut leaves no path, a routed one that keeps to the offset of that end of the old."""
    present = {path.group for path in left}
    lost = {path.group: path for path in paths if path.group not in present}
    return tuple(PathSpec(group, ((at, path.waypoints[end][1]),), auto=True) for group, path in lost.items())


def _cut(paths: Iterable[PathSpec], keep: Callable[[float], bool]) -> tuple[PathSpec, ...]:
    within = ((path, tuple(place for place in path.waypoints if keep(place[0]))) for path in paths)
    return tuple(replace(path, waypoints=waypoints) for path, waypoints in within if waypoints)
