"""Moving what stands on the track: pieces, decision points, paths and waypoints."""

from collections.abc import Iterable, Set
from itertools import pairwise
from math import inf
from typing import Any

from msgspec.structs import replace

from game.editor.editing.items import Ref, branch_at, branch_named, branch_of, item, place_of, replaced, waypoints_of
from game.editor.editing.limits import limited
from game.editor.editing.measuring import course_of, rail_at, room_at
from game.editor.editing.snapping import held, tidy
from game.track.hazard_kinds import runs_along
from game.track.schema import (
    MAX_LENGTH,
    GapSpec,
    HazardSpec,
    PathSpec,
    PavingSpec,
    RampSpec,
    ScenerySpec,
    Side,
    SurfaceSpec,
    TrackSpec,
)

WAYPOINT_GAP = 1.0  # the least distance from a decision point or waypoint to the next


def end_of(spec: TrackSpec) -> float:
    """The last whole metre."""
    return min(float(int(course_of(spec).length)), MAX_LENGTH)


def on_track(spec: TrackSpec, at: float, offset: float, branch: str = "") -> tuple[float, float]:
    """The nearest place within the rails and the ends."""
    if spec.shape == "circuit":
        at %= course_of(spec).length
    at = tidy(held(at, 0.0, end_of(spec)))
    room = room_at(spec, at, branch)
    return at, tidy(held(offset, -room, room))


def goes_across(piece: Any) -> bool:
    """Whether it has an offset that means anything. What runs from rail to rail has none."""
    return hasattr(piece, "offset") and not rail_to_rail(piece)


def rail_to_rail(piece: Any) -> bool:
    if isinstance(piece, HazardSpec):
        return piece.kind in ("train", "gust", "avalanche") or (piece.kind == "snowball" and not runs_along(piece))
    if isinstance(piece, RampSpec) and piece.kind in ("half-pipe", "high-bank"):
        return True
    if isinstance(piece, RampSpec | SurfaceSpec):
        return piece.width is None
    return isinstance(piece, GapSpec | PavingSpec)


def side_at(spec: TrackSpec, at: float, offset: float, branch: str) -> Side:
    """The middle third of the track stands for both."""
    return "both" if abs(offset) < rail_at(spec, at, branch) / 3 else "left" if offset < 0 else "right"


def stood(spec: TrackSpec, piece: Any, at: float, offset: float, branch: str) -> Any:
    """A piece at the nearest place that it can stand. Only scenery stands beyond the rails."""
    at, within = on_track(spec, at, offset, branch)
    piece = replace(piece, at=at, branch=branch_at(spec, branch, at))
    if isinstance(piece, ScenerySpec):
        return replace(piece, offset=tidy(limited(ScenerySpec, "offset", offset)))
    return replace(piece, offset=within) if goes_across(piece) else piece


def slide(spec: TrackSpec, refs: Iterable[Ref], along: float, across: float, onto: str | None = None) -> TrackSpec:
    """Move things together. They stop at the rails, and waypoints stop short of those either side.

    Each keeps to its way, as far as that goes, unless they are all put `onto` one.
    """
    moving = {part for ref in refs for part in (waypoints_of(spec, ref) if ref.kind == "path" else [ref])}
    along = held(along, *_freedom(spec, moving))
    changes: dict[Ref, Any] = {}
    for ref in sorted(moving):
        found, (at, offset), was = item(spec, ref), place_of(spec, ref), branch_of(spec, ref)
        # A move across leaves the distance as it is, and one along leaves an offset that is still between the rails.
        if along:
            at = round(at + along, 6) if ref.table == "decisions" else on_track(spec, at + along, 0.0)[0]
        branch = branch_at(spec, was if onto is None else onto, at)
        if ref.kind == "waypoint":
            path = changes.get(ref.its_path, item(spec, ref.its_path))
            if onto is not None:
                leaving = {each.waypoint for each in moving if each.its_path == ref.its_path}
                path = changes[ref.its_path] = through(spec, path, at, branch, leaving)
            branch = path.branch
        if ref.table == "scenery":
            offset = tidy(limited(ScenerySpec, "offset", offset + across))
        elif across or ((along or onto is not None) and abs(offset) > rail_at(spec, at, branch)):
            offset = tidy(held(offset + across, -room_at(spec, at, branch), room_at(spec, at, branch)))
        if ref.kind == "waypoint":
            changes[ref] = (at, offset)
        elif ref.kind == "decision":
            changes[ref] = replace(found, at=at)
        else:
            changes[ref] = replace(found, at=at, branch=branch, **{"offset": offset} if goes_across(found) else {})
    return replaced(spec, changes)


def through(spec: TrackSpec, path: PathSpec, at: float, branch: str, leaving: Set[int] = frozenset()) -> PathSpec:
    """A path that is to have a waypoint at a distance on a way. Its waypoints that are `leaving` don't hold it back.

    It takes one branch at most, so it stays as it is while it has waypoints on another.
    """
    taken = branch_named(spec, path.branch)
    if taken is not None and not taken.leaves <= at <= taken.joins:
        on_it = {step for step, place in enumerate(path.waypoints) if taken.leaves <= place[0] <= taken.joins}
        if on_it - leaving or not (on_it or branch):
            return path
    return path if branch == (taken.name if taken else "") else replace(path, branch=branch, auto=False)


def _freedom(spec: TrackSpec, moving: set[Ref]) -> tuple[float, float]:
    """How far back and on the things can go while paths stay in order, and on their side of the start line."""
    back, on = -inf, inf
    for row in {ref.row for ref in moving if ref.table == "decisions"}:
        decision = Ref("decisions", row)
        for path in range(len(spec.decisions[row].paths)):
            for first, second in pairwise([decision, *waypoints_of(spec, Ref("decisions", row, path))]):
                gap = place_of(spec, second)[0] - place_of(spec, first)[0]
                slack = inf if gap <= 0 else max(gap - WAYPOINT_GAP, 0.0)  # those out of order may move to mend it
                if first in moving and second not in moving:
                    on = min(on, slack)
                elif second in moving and first not in moving:
                    back = max(back, -slack)
    distances = [place_of(spec, ref)[0] for ref in moving if ref.table == "decisions" or spec.shape != "circuit"]
    if distances:
        back, on = max(back, -min(distances)), min(on, max(end_of(spec) - max(distances), 0.0))
    return back, on
