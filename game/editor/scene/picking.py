"""What lies under the pointer, or within a box."""

import numpy as np

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.items import Ref, Selection, item, piece_refs, route_refs
from game.editor.editing.labels import kind_of
from game.editor.editing.measuring import Hit
from game.editor.editing.pieces import Piece
from game.editor.editing.placing import rail_to_rail
from game.editor.editing.stretches import progress_of
from game.editor.scene.camera import EditorCamera
from game.editor.scene.handles import grips_of, handle_points, name_points, number_points, sides_of, way_of
from game.track import Track
from game.track.hazard_kinds import USUAL
from game.track.line import Floats

Spot = tuple[float, float]

_REACH = 12.0  # layout units from a handle
_GRIP_REACH = 7.0
_SELECTED_FIRST = 4.0
_LINE_REACH = 5.0


class Picker:
    def __init__(self, editor: Editor, camera: EditorCamera) -> None:
        self._editor, self._camera = editor, camera
        self._handles: tuple[object, list[Ref], Floats] = (None, [], np.empty((0, 3)))

    def handles(self) -> tuple[list[Ref], Floats]:
        editor = self._editor
        if (editor.spec, editor.layer) != self._handles[0]:
            refs = editor.handles() if editor.track is not None or editor.layer is Layer.LINE else []
            self._handles = (editor.spec, editor.layer), refs, handle_points(editor.spec, editor.track, refs)
        return self._handles[1:]

    def pick(self, at: Spot, hit: Hit | None) -> Ref | None:
        """A waypoint comes before all else, so that no icon can keep it from the pointer."""
        editor, track = self._editor, self._editor.track
        refs, points = self.handles()
        own = {ref.its_path for ref in editor.selection if ref.table == "decisions"} | editor.selection
        near = self._near(at, refs, points, _REACH / (1 if editor.tool is None else 1.6))
        if track is not None and editor.layer is Layer.PIECES:
            for extra, reach in ((grips_of(*editor.now), _GRIP_REACH), (self._chosen_waypoints(), _REACH)):
                near += self._near(at, extra, handle_points(editor.spec, track, extra), reach)
        elif track is not None and editor.layer is Layer.PATHS:
            numbers = number_points(editor.spec, track, self._camera.scale)
            near += self._near(at, [Ref("decisions", row) for row in range(len(numbers))], numbers, _REACH)
        elif track is not None and editor.layer is Layer.LINE and editor.tool is None:
            names = name_points(track, self._camera.scale)
            near += self._near(at, [Ref("branches", row) for row in range(len(names))], names, 2 * _REACH)
        ranked = [
            (ref.kind != "waypoint", away - _SELECTED_FIRST * self._is_own(ref, own), ref)
            for away, ref in near
            if self._within_the_tool(ref, own)
        ]
        if ranked:
            return min(ranked)[2]
        if editor.tool is not None or track is None or hit is None:
            return None
        if editor.layer is Layer.LINE:
            return Ref("branches", hit.way.number - 1) if hit.way.number and hit.away < 0 else None
        if editor.layer is Layer.PIECES:
            return self._area_under(track, refs, hit)
        return self._route_under(track, hit) if editor.layer is Layer.PATHS else None

    def pick_piece(self, at: Spot) -> Ref | None:
        """From the layer of paths, to select it along with them."""
        editor = self._editor
        refs = piece_refs(editor.spec) if editor.layer is Layer.PATHS and editor.track else []
        near = self._near(at, refs, handle_points(editor.spec, editor.track, refs), _REACH)
        return min(near)[1] if near else None

    def within(self, box: tuple[Spot, Spot], *, mixed: bool) -> Selection:
        """A `mixed` box takes pieces and paths alike."""
        editor = self._editor
        refs, points = self.handles()
        if mixed and editor.track is not None and editor.layer in (Layer.PIECES, Layer.PATHS):
            refs = [*piece_refs(editor.spec), *route_refs(editor.spec)]
            points = handle_points(editor.spec, editor.track, refs)
        places = self._camera.project(points)[0]
        inside = ((places >= np.min(box, axis=0)) & (places <= np.max(box, axis=0))).all(axis=1)
        return frozenset(refs[index] for index in np.flatnonzero(inside).tolist() if refs[index].kind != "junction")

    def _near(self, at: Spot, refs: list[Ref], points: Floats, reach: float) -> list[tuple[float, Ref]]:
        away = np.hypot(*(self._camera.project(points)[0] - at).T)
        return [(away.item(index), refs[index]) for index in np.flatnonzero(away < reach).tolist()]

    def _chosen_waypoints(self) -> list[Ref]:
        return [ref for ref in self._editor.selection if ref.kind == "waypoint"]

    def _is_own(self, ref: Ref, own: set[Ref]) -> bool:
        return (ref.its_path if ref.table == "decisions" else ref) in own

    def _within_the_tool(self, ref: Ref, own: set[Ref]) -> bool:
        """A tool picks up only its own kind of piece, or its own path, so that others can be put close by."""
        tool = self._editor.tool
        if isinstance(tool, Piece):
            return (
                ref.table == tool.table and ref.kind == "piece" and kind_of(item(self._editor.spec, ref)) == tool.kind
            )
        if tool == "decision":
            return ref.kind == "decision"
        return tool in (None, "point") or (tool == "waypoint" and self._is_own(ref, own))

    def _area_under(self, track: Track, refs: list[Ref], hit: Hit) -> Ref | None:
        """The shortest, as a ramp may lie in a tunnel."""
        spec, found = self._editor.spec, []
        for ref in refs:
            piece = item(spec, ref)
            length = progress_of(spec, ref.table, piece)
            if not 0 <= (hit.distance - piece.at) % (track.length + 1) < length:
                continue
            way = way_of(spec, track, ref).owner_of(hit.distance)
            if hasattr(piece, "side"):
                beside = min(abs(hit.offset - side) for side in sides_of(way, ref.table, piece, hit.distance))
                under = beside < max(_LINE_REACH * self._camera.scale, 1.0)
            elif ref.table == "covers" or rail_to_rail(piece):
                under = hit.away < 0
            else:
                under = abs(hit.offset - piece.offset) <= (piece.width or USUAL[piece.kind].width) / 2
            if under and way is hit.way:
                found.append((length, ref))
        return min(found)[1] if found else None

    def _route_under(self, track: Track, hit: Hit) -> Ref | None:
        spec, reach = self._editor.spec, _LINE_REACH * self._camera.scale
        near = [
            (abs(float(np.interp(hit.distance, *np.array([(point.at, 0.0), *path.waypoints]).T)) - hit.offset), row, n)
            for row, point in enumerate(spec.decisions)
            for n, path in enumerate(point.paths)
            if point.at <= hit.distance <= path.waypoints[-1][0]
            and track.way_named(path.branch).has(hit.way.number, hit.distance)
        ]
        bars = (row for row, point in enumerate(spec.decisions) if abs(point.at - hit.distance) < reach)
        if hit.away < 0 and (row := next(bars, None)) is not None:
            return Ref("decisions", row)
        return Ref("decisions", *min(near)[1:]) if near and min(near)[0] < reach else None
