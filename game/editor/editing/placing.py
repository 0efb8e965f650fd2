"""Moving what stands on the track: pieces, decision points, paths and waypoints."""

from collections.abc import Iterable
from itertools import pairwise
from math import inf
from typing import Any

from msgspec.structs import replace

from game.editor.editing.items import Ref, item, place_of, replaced, waypoints_of
from game.editor.editing.measuring import course_of, rail_at, room_at
from game.editor.editing.snapping import held, tidy
from game.track.schema import MAX_LENGTH, TrackSpec

WAYPOINT_GAP = 1.0  # the least distance from a decision point or waypoint to the next


def end_of(spec: TrackSpec) -> float:
    """The last whole metre."""
    return min(float(int(course_of(spec).length)), MAX_LENGTH)


def on_track(spec: TrackSpec, at: float, offset: float) -> tuple[float, float]:
    """The nearest place within the rails and the ends."""
    if spec.shape == "circuit":
        at %= course_of(spec).length
    at = tidy(held(at, 0.0, end_of(spec)))
    room = room_at(spec, at)
    return at, tidy(held(offset, -room, room))


def slide(spec: TrackSpec, refs: Iterable[Ref], along: float, across: float) -> TrackSpec:
    """Move things together. They stop at the rails, and waypoints stop short of those either side."""
    moving = {part for ref in refs for part in (waypoints_of(spec, ref) if ref.kind == "path" else [ref])}
    along = held(along, *_freedom(spec, moving))
    changes: dict[Ref, Any] = {}
    for ref in moving:
        found, (at, offset) = item(spec, ref), place_of(spec, ref)
        # A move across leaves the distance as it is, and one along leaves an offset that is still between the rails.
        if along:
            at = round(at + along, 6) if ref.table == "decisions" else on_track(spec, at + along, 0.0)[0]
        if across or (along and abs(offset) > rail_at(spec, at)):
            offset = tidy(held(offset + across, -room_at(spec, at), room_at(spec, at)))
        if ref.kind == "waypoint":
            changes[ref] = (at, offset)
        elif ref.kind == "decision" or getattr(found, "width", 0) is None:
            changes[ref] = replace(found, at=at)
        else:
            changes[ref] = replace(found, at=at, offset=offset)
    return replaced(spec, changes)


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
