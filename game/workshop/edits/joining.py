"""Give a new section its decision point and paths, among those that the track has. No hand-placed waypoint is lost."""

from collections.abc import Callable

from msgspec.structs import replace

from game.track import Track
from game.track.schema import DecisionSpec, PathSpec, TrackSpec
from game.workshop.check import draft_track
from game.workshop.routing import route
from game.workshop.sections import section_between

_NEAR_ENOUGH = 12.0  # for a point that is there already to serve
_LEAST_SECTION = 30.0


def routed(spec: TrackSpec, start: float, end: float, branch: str = "") -> TrackSpec:
    """Its paths are routed for each group that has none placed by hand, and for all through a new `branch`."""
    track = draft_track(spec)
    # A routed point gives way if the section would leave it nothing to decide.
    before = _point_before(spec, start + _NEAR_ENOUGH)
    idle = [point for point in spec.decisions if start + _NEAR_ENOUGH < point.at < end]
    if before is not None and before.at < start - _NEAR_ENOUGH and not _has_a_choice(track, before.at, start):
        idle.append(before)
    spec = replace(spec, decisions=tuple(point for point in spec.decisions if point not in idle or _by_hand(point)))
    if (before := _point_before(spec, start + _NEAR_ENOUGH)) is None or before.at < start - _NEAR_ENOUGH:
        spec = _split(spec, start)
    following = min((point.at for point in spec.decisions if point.at >= end), default=track.length)
    if following - end > _LEAST_SECTION and _has_a_choice(track, end, following):
        spec = _split(spec, float(round(end)))
    earlier = _point_before(spec, start - _NEAR_ENOUGH)
    first = start - _NEAR_ENOUGH if earlier is None else earlier.at
    rows = {row for row, point in enumerate(spec.decisions) if first <= point.at <= end + 1}
    spec = route(spec, rows).spec
    return _with_paths_through(spec, rows, branch) if branch else spec


def _point_before(spec: TrackSpec, at: float) -> DecisionSpec | None:
    return max((point for point in spec.decisions if point.at <= at), key=lambda point: point.at, default=None)


def _by_hand(point: DecisionSpec) -> bool:
    return any(not path.auto for path in point.paths)


def _has_a_choice(track: Track, start: float, end: float) -> bool:
    section = section_between(track, start, end)
    return bool(section.targets("pickup") and section.targets("hard"))


def _split(spec: TrackSpec, at: float) -> TrackSpec:
    """A new point, which takes over the waypoints beyond it."""
    whole = _point_before(spec, at)

    def cut(keep: Callable[[float], bool]) -> tuple[PathSpec, ...]:
        paths = () if whole is None else whole.paths
        parts = (replace(path, waypoints=tuple(each for each in path.waypoints if keep(each[0]))) for path in paths)
        return tuple(path for path in parts if path.waypoints)

    points = [replace(point, paths=cut(lambda to: to <= at)) if point is whole else point for point in spec.decisions]
    points.insert(sum(point.at < at for point in points), DecisionSpec(at, cut(lambda to: to > at)))
    return replace(spec, decisions=tuple(points))


def _with_paths_through(spec: TrackSpec, rows: set[int], branch: str) -> TrackSpec:
    """The router leaves a group with a hand-placed path alone, and that path can't know of the new branch."""
    if not any(_by_hand(spec.decisions[row]) for row in rows):
        return spec
    bare = tuple(DecisionSpec(point.at) if row in rows else point for row, point in enumerate(spec.decisions))
    points = list(spec.decisions)
    for row, afresh in enumerate(route(replace(spec, decisions=bare), rows).spec.decisions):
        served = {path.group for path in points[row].paths if path.branch == branch}
        more = (
            replace(path, auto=False) for path in afresh.paths if path.branch == branch and path.group not in served
        )
        points[row] = replace(points[row], paths=(*points[row].paths, *more)[: max(len(points[row].paths), 12)])
    return replace(spec, decisions=tuple(points))
