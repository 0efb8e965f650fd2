"""Deleting and duplicating whatever is selected. A selection is all points, all pieces or all parts of routes."""

from msgspec.structs import replace

from game.editor.editing import shaping, waypoints
from game.editor.editing.items import Edit, Ref, Selection, item, place_of, removed, replaced
from game.editor.editing.placing import on_track, slide
from game.track.schema import TrackSpec

_COPY_GAP = 8.0
_PATH_COPY_SHIFT = 2.0


def delete(spec: TrackSpec, selection: Selection) -> Edit:
    points = [ref.row for ref in selection if ref.kind == "point"]
    return Edit(shaping.delete_points(spec, points) if points else removed(spec, selection))


def duplicate(spec: TrackSpec, selection: Selection) -> Edit:
    """The copies are left selected, so that doing it again lays a row of them."""
    kinds = {ref.kind for ref in selection}
    if "point" in kinds:
        return shaping.split_after(spec, sorted(ref.row for ref in selection))
    if "piece" in kinds:
        return _copy_pieces(spec, selection)
    if kinds == {"decision"}:
        return _copy_decisions(spec, selection)
    return _copy_paths(spec, {ref.its_path for ref in selection if ref.path >= 0})


def _copy_pieces(spec: TrackSpec, selection: Selection) -> Edit:
    """The copies start just past the end of the originals."""
    originals = [(ref.table, item(spec, ref)) for ref in sorted(selection)]
    first = min(piece.at for _, piece in originals)
    last = max(piece.at + getattr(piece, "length", 0) for _, piece in originals)
    copies = set()
    for table, piece in originals:
        at, offset = on_track(spec, piece.at + last - first + _COPY_GAP, piece.offset)
        copies.add(Ref(table, len(getattr(spec, table))))
        spec = replace(spec, **{table: (*getattr(spec, table), replace(piece, at=at, offset=offset))})
    return Edit(spec, frozenset(copies))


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
