"""The stretch of track that a thing takes up, and what else stands on it."""

from itertools import groupby
from typing import Any

from msgspec.structs import replace

from game.editor.editing.items import (
    BY_PROGRESS,
    Ref,
    Selection,
    branch_of,
    item,
    piece_refs,
    place_of,
    replaced,
    route_refs,
)
from game.editor.editing.limits import limited
from game.editor.editing.measuring import course_of, metres_for, progress_for
from game.editor.editing.placing import on_track
from game.editor.editing.snapping import tidy
from game.track.hazard_kinds import USUAL, runs_along
from game.track.schema import HazardSpec, TrackSpec

_AROUND = 45.0  # metres either side of some pieces, within which a waypoint is there for their sake


def length_of(piece: Any) -> float:
    """Along the track, as its file gives it. What stands on one spot, or only crosses the track, has none."""
    if isinstance(piece, HazardSpec):
        return (piece.length or USUAL[piece.kind].length) * runs_along(piece)
    return float(getattr(piece, "length", 0.0))


def progress_of(spec: TrackSpec, table: str, piece: Any) -> float:
    """Its length as main-line distance."""
    length = length_of(piece)
    return length if table in BY_PROGRESS or not length else progress_for(spec, piece.branch, piece.at, length)


def span_of(spec: TrackSpec, refs: Selection) -> tuple[float, float]:
    """The first and last distances of some pieces, waypoints or branches."""
    starts = {ref: place_of(spec, ref)[0] for ref in refs}
    ends = [at + progress_of(spec, ref.table, item(spec, ref)) for ref, at in starts.items() if ref.kind == "piece"]
    ends += [item(spec, ref).joins for ref in refs if ref.kind == "branch"]
    return min(starts.values()), max([*starts.values(), *ends])


def stretched(spec: TrackSpec, ref: Ref, fixed: float, to: float) -> TrackSpec:
    """A piece from one distance to another, as nearly as its length allows."""
    piece = item(spec, ref)
    start, end = sorted((fixed, to if spec.shape == "circuit" else on_track(spec, to, 0)[0]))
    metres = end - start if ref.table in BY_PROGRESS else metres_for(spec, piece.branch, start, end)
    length = limited(type(piece), "length", round(metres, 1))
    if isinstance(piece, HazardSpec):
        length = min(length, USUAL[piece.kind].longest)
    if to < fixed and metres:
        start = fixed - (end - start) * length / metres
    at = piece.at if start == piece.at else on_track(spec, tidy(start), 0)[0]
    return replaced(spec, {ref.whole: replace(piece, at=at, length=length)})


def with_waypoints(spec: TrackSpec, selection: Selection) -> Selection:
    """And the waypoints that lead past its pieces, on their ways."""
    pieces = frozenset(ref for ref in selection if ref.kind == "piece")
    (start, end), ways = span_of(spec, pieces), {branch_of(spec, ref) for ref in pieces}
    waypoints = (ref for ref in route_refs(spec) if ref.kind == "waypoint" and branch_of(spec, ref) in ways)
    return selection | {ref for ref in waypoints if start - _AROUND <= place_of(spec, ref)[0] <= end + _AROUND}


def standing_with(spec: TrackSpec, selection: Selection) -> Selection:
    """And all that stands between neighbouring points of the main line that are selected, or on a selected branch."""
    stations = course_of(spec).stations.tolist()
    runs = groupby(range(len(spec.line)), lambda row: Ref("line", row) in selection)
    spans = [(stations[rows[0]], stations[rows[-1]]) for chosen, run in runs if chosen and len(rows := list(run)) > 1]

    def between(first: float, last: float) -> bool:
        return any(start <= first and last <= end for start, end in spans)

    branches = {ref.whole for ref in selection if ref.kind in ("branch", "junction")}
    branches |= {Ref("branches", row) for row, each in enumerate(spec.branches) if between(each.leaves, each.joins)}
    names = {item(spec, ref).name for ref in branches}

    def stands(ref: Ref) -> bool:
        name, (at, _) = branch_of(spec, ref), place_of(spec, ref)
        return name in names if name else between(at, at)

    things = [*piece_refs(spec), *(ref for ref in route_refs(spec) if ref.kind == "waypoint")]
    return frozenset({*(ref for ref in selection if ref.whole not in branches), *branches, *filter(stands, things)})
