"""Deleting, duplicating and flipping whatever is selected: parts of lines, or any mix of pieces and routes."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from game.editor.editing import shaping, waypoints
from game.editor.editing.branching import delete_branch
from game.editor.editing.items import (
    Edit,
    Ref,
    Selection,
    item,
    piece_refs,
    place_of,
    points_of,
    removed,
    replaced,
    waypoints_of,
)
from game.editor.editing.pasting import paste_at
from game.editor.editing.placing import slide
from game.editor.editing.stretches import span_of
from game.text import tr_count
from game.track.hazard_kinds import USUAL
from game.track.schema import HazardSpec, TrackSpec
from game.workshop.routing import hand_placed

_COPY_GAP = 8.0
_PATH_COPY_SHIFT = 2.0
_OTHER_SIDE = {"left": "right", "right": "left"}


def doomed_branches(spec: TrackSpec, selection: Selection) -> list[int]:
    """Those that are selected, or that would be left without a point or a junction."""
    wholes = {ref.whole for ref in selection if ref.table == "branches"}
    named = {ref.whole for ref in selection if ref.kind in ("branch", "junction")}
    return sorted(ref.row for ref in wholes if ref in named or selection.issuperset(points_of(spec, ref)))


def delete(spec: TrackSpec, selection: Selection) -> Edit:
    doomed = doomed_branches(spec, selection)
    spec = removed(spec, (ref for ref in selection if not ref.shapes_a_line))
    for row in reversed(doomed):
        spec = delete_branch(spec, row)
    points = {ref for ref in selection if ref.table == "line"}
    for ref in selection:
        if ref.table == "branches" and ref.row not in doomed:
            points.add(ref._replace(row=ref.row - sum(row < ref.row for row in doomed)))
    return Edit(shaping.delete_points(spec, points) if points else spec)


def losses(before: Edit, after: TrackSpec) -> Iterator[str]:
    """What a deletion took that was not selected."""
    spec, refs = before
    chosen = {each for ref in refs if ref.on_a_path for each in waypoints_of(spec, ref)}
    had, has = (sum(len(path.waypoints) for path in hand_placed(each)) for each in (spec, after))
    waypoints = max(had - has - sum(not item(spec, ref.its_path).auto for ref in chosen), 0)
    pieces = len(piece_refs(spec)) - len(piece_refs(after)) - sum(ref.kind == "piece" for ref in refs)
    if len(after.branches) < len(spec.branches) and pieces + waypoints:
        yield tr_count(
            "What stood on it went too: {count} piece or waypoint. Ctrl+Z brings it back.",
            "What stood on it went too: {count} pieces and waypoints. Ctrl+Z brings them back.",
            pieces + waypoints,
        )
    elif waypoints:
        yield tr_count(
            "Its paths went too, with {count} waypoint placed by hand. Ctrl+Z brings them back.",
            "Its paths went too, with {count} waypoints placed by hand. Ctrl+Z brings them back.",
            waypoints,
        )


def duplicate(spec: TrackSpec, selection: Selection) -> Edit:
    """The copies are left selected, so that doing it again lays a row of them."""
    kinds = {ref.kind for ref in selection}
    if "point" in kinds:
        return shaping.split_after(spec, (ref for ref in selection if ref.kind == "point"))
    if kinds & {"piece", "branch", "junction"}:
        copied = frozenset(ref.whole if ref.kind == "junction" else ref for ref in selection)
        return paste_at(spec, Edit(spec, copied), span_of(spec, copied)[1] + _COPY_GAP)
    if kinds == {"decision"}:
        return _copy_decisions(spec, selection)
    return _copy_paths(spec, {ref.its_path for ref in selection if ref.on_a_path})


def flip(spec: TrackSpec, selection: Selection) -> TrackSpec:
    """Pieces and waypoints change sides."""
    changes: dict[Ref, Any] = {ref: _flipped(item(spec, ref)) for ref in selection if ref.kind == "piece"}
    for waypoint in {each for ref in selection for each in waypoints_of(spec, ref)}:
        at, offset = item(spec, waypoint)
        changes[waypoint] = at, 0.0 - offset
    return replaced(spec, changes)


def _flipped(piece: Any) -> Any:
    changes: dict[str, Any] = {key: 0.0 - getattr(piece, key) for key in ("offset", "turn") if hasattr(piece, key)}
    if hasattr(piece, "side"):
        changes["side"] = _OTHER_SIDE.get(piece.side, piece.side)
    if isinstance(piece, HazardSpec):
        direction = USUAL[piece.kind].directions[0] if piece.direction == "usual" else piece.direction
        changes["direction"] = _OTHER_SIDE.get(direction, piece.direction)
    return replace(piece, **changes)


def _copy_decisions(spec: TrackSpec, selection: Selection) -> Edit:
    """Each is split in two, half way along its paths."""
    middles = []
    for ref in selection:
        decision = item(spec, ref)
        end = max((path.waypoints[-1][0] for path in decision.paths), default=decision.at + 10 * _COPY_GAP)
        middles.append(round((decision.at + end) / 2))
    copies: Selection = frozenset()
    for middle in sorted(middles):
        spec, copy = waypoints.add_decision(spec, middle)
        copies |= copy
    return Edit(spec, copies)


def _copy_paths(spec: TrackSpec, paths: set[Ref]) -> Edit:
    """Each copy runs beside its original, toward the middle of the track."""
    copies = set()
    for ref in sorted(paths):
        decision = spec.decisions[ref.row]
        copy = Ref("decisions", ref.row, len(decision.paths))
        extended = replace(decision, paths=(*decision.paths, replace(item(spec, ref), auto=False)))
        shift = -_PATH_COPY_SHIFT if place_of(spec, ref)[1] > 0 else _PATH_COPY_SHIFT
        spec = slide(replaced(spec, {ref.its_decision: extended}), [copy], 0.0, shift)
        copies.add(copy)
    return Edit(spec, frozenset(copies))
