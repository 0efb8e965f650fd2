"""The mouse over the track: picking, placing, dragging, and selecting with a box."""

import math
from collections.abc import Callable

import numpy as np

from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.items import Edit, Ref, item, place_of
from game.editor.editing.measuring import under_ray
from game.editor.editing.pieces import Piece
from game.editor.scene.camera import EditorCamera
from game.errors import UserError
from game.text import Phrase, tr
from game.track import GROUPS, Track
from game.track.line import Floats
from game.track.schema import TrackSpec
from game.view.marks import ground_points

Spot = tuple[float, float]

_REACH = 12.0  # layout units from a handle
_SELECTED_FIRST = 4.0
_LINE_REACH = 5.0
_STILL = 4.0  # a press that moves less is a click
_NEAR_THE_TRACK = 25.0
_MOVES = {"point": Phrase("Move point"), "piece": Phrase("Move piece"), "decision": Phrase("Move decision")}
_MOVES |= {"path": Phrase("Move path"), "waypoint": Phrase("Move waypoint")}


def handle_points(spec: TrackSpec, track: Track | None, refs: list[Ref]) -> Floats:
    """Where things are taken hold of. A ramp or a surface is held by its middle."""
    if refs and refs[0].kind == "point":
        return np.array([(point.x, point.y, point.z) for point in (spec.line[ref.row] for ref in refs)])
    if track is None or not refs:
        return np.empty((0, 3))
    places = np.array([place_of(spec, ref) for ref in refs], dtype=float)
    if refs[0].kind == "piece":
        places[:, 0] += [getattr(item(spec, ref), "length", 0) / 2 for ref in refs]
    return ground_points(track, *places.T)


class Pointer:
    def __init__(self, editor: Editor, camera: EditorCamera) -> None:
        self._editor, self._camera = editor, camera
        self.at: Spot | None = None  # None while it is over a panel or outside the window
        self.hovered: Ref | None = None
        self.place: Spot | None = None  # along and across the track, while it is on or near it
        self.way = 0
        self._pressed: Spot | None = None
        self._moved = False
        self._adding = False
        self._drag: Drag | None = None
        self._follow: Callable[[float, float], Edit] | None = None
        self._name = _MOVES["point"]  # of the step that a drag will make
        self._handles: tuple[object, list[Ref], Floats] = (None, [], np.empty((0, 3)))
        self._looked: object = None

    @property
    def busy(self) -> bool:
        return self._pressed is not None

    @property
    def box(self) -> tuple[Spot, Spot] | None:
        """The corners of the selection box, while one is being drawn."""
        if self._pressed is None or self.at is None or self._drag is not None or not self._moved:
            return None
        return self._pressed, self.at

    def handles(self) -> tuple[list[Ref], Floats]:
        editor = self._editor
        if (editor.spec, editor.layer) != self._handles[0]:
            refs = editor.handles() if editor.track is not None or editor.layer is Layer.LINE else []
            self._handles = (editor.spec, editor.layer), refs, handle_points(editor.spec, editor.track, refs)
        return self._handles[1:]

    def on_ground(self, x: float, y: float) -> Floats:
        """The track under a place on screen, or else the level of what is being looked at."""
        if self._editor.track is not None and (place := self._place_under(x, y)) is not None:
            return self._camera.on_level(x, y, self._editor.track.point(*place)[2])
        return self._camera.on_level(x, y, float(self._camera.focus[2]))

    def new_point(self, x: float, y: float) -> Spot:
        """Where on the map a point would go: on the track if that is under the pointer, or level with the last."""
        editor, track, place = self._editor, self._editor.track, self.place
        if track is not None and place is not None and abs(place[1]) < track.half_width(place[0]):
            east, north, _ = self.on_ground(x, y)
        else:
            last = max((ref.row for ref in editor.selection), default=-1)
            east, north, _ = self._camera.on_level(x, y, editor.spec.line[last].z)
        return float(east), float(north)

    def move(self, at: Spot | None) -> None:
        editor = self._editor
        self.at = at
        looking = (at, self._camera.version, editor.now, editor.layer, editor.tool, editor.snapping)
        if looking == self._looked:
            return
        self._looked = looking
        if at is None:
            self.hovered = self.place = None
        elif self._pressed is None:
            self.place = self._place_under(*at)
            self.hovered = self._pick(*at)
        else:
            self._moved |= math.dist(at, self._pressed) > _STILL
            if self._moved and self._follow is not None:
                editor.preview = self._follow(*at)

    def press(self, *, adding: bool, lifting: bool) -> None:
        if self.at is None:
            return
        editor, picked = self._editor, self.hovered
        self._pressed, self._moved, self._adding = self.at, False, adding
        if picked is None and editor.tool is not None and not adding:
            self._place_new(*self.at)
        elif picked is not None and adding:
            editor.select(editor.selection ^ {picked})
            self._pressed = None
        elif picked is not None:
            if picked not in editor.selection:
                editor.select(frozenset({picked}))
            self._name = Phrase("Change height") if lifting and picked.kind == "point" else _MOVES[picked.kind]
            self._grab(picked, lifting)

    def release(self) -> None:
        if self._pressed is None:
            return
        editor, made = self._editor, self._editor.preview
        if made is not None:
            if editor.do(self._name, lambda _: made) and editor.tool in GROUPS:
                editor.tool = "waypoint"
        elif self._drag is not None:
            editor.select(frozenset({self._drag.grabbed}))
        else:
            editor.select(self._boxed() | (editor.selection if self._adding else frozenset()))
        self.cancel()

    def cancel(self) -> None:
        self._pressed = self._drag = self._follow = self._editor.preview = self._looked = None

    def _place_new(self, x: float, y: float) -> None:
        """The new thing follows the mouse until the button comes up, and it is all one step."""
        editor = self._editor
        try:
            where = self.new_point(x, y) if editor.tool == "point" else self.place
            if where is None:
                raise UserError(tr("Click on the track.") if editor.track else tr("Finish the line first."))
            self._name, editor.preview = editor.placed(*where)
        except UserError as error:
            editor.tell(str(error), True)
            self._pressed = None
        else:
            self.hovered = min(editor.selection)
            self._grab(self.hovered, False)

    def _grab(self, ref: Ref, lifting: bool) -> None:
        editor, camera, track = self._editor, self._camera, self._editor.track
        assert self._pressed is not None
        drag = self._drag = Drag(editor.now, ref)
        pressed = self._pressed
        if ref.kind == "point":
            height = editor.spec.line[ref.row].z
            start = camera.on_level(*pressed, height)
            scale = float(camera.project(start)[1][0]) * (1 if camera.orbiting else 0.25)

            def follow(x: float, y: float) -> Edit:
                if lifting:
                    return drag.upward((y - pressed[1]) * scale, editor.grid)
                east, north, _ = (camera.on_level(x, y, height) - start).tolist()
                return drag.on_map(east, north, editor.grid)
        else:
            assert track is not None
            first = self.place = under_ray(track, *camera.ray(*pressed), place_of(editor.spec, ref)[0])

            def follow(x: float, y: float) -> Edit:
                self.place = under_ray(track, *camera.ray(x, y), (self.place or first)[0])
                return drag.on_track(self.place[0] - first[0], self.place[1] - first[1], editor.grid)

        self._follow = follow

    def _place_under(self, x: float, y: float) -> Spot | None:
        track = self._editor.track
        if track is None:
            return None
        distance, offset = under_ray(track, *self._camera.ray(x, y))
        point = track.point(distance, 0)
        away = math.dist(self._camera.on_level(x, y, point[2]).tolist(), point)
        return (distance, offset) if away < track.half_width(distance) + _NEAR_THE_TRACK * self._camera.scale else None

    def _pick(self, x: float, y: float) -> Ref | None:
        editor = self._editor
        refs, points = self.handles()
        away = np.hypot(*(self._camera.project(points)[0] - (x, y)).T)
        own = {ref.its_path for ref in editor.selection}
        within = [
            (away[index] - _SELECTED_FIRST * (refs[index].its_path in own), refs[index])
            for index in np.flatnonzero(away < _REACH / (1 if editor.tool is None else 1.6)).tolist()
            if self._within_the_tool(refs[index], own)
        ]
        if within:
            return min(within)[1]
        if editor.tool is not None or editor.track is None or self.place is None:
            return None
        if editor.layer is Layer.PIECES:
            return self._area_under(editor.track, refs, *self.place)
        return self._path_under(*self.place) if editor.layer is Layer.PATHS else None

    def _within_the_tool(self, ref: Ref, own_paths: set[Ref]) -> bool:
        """A tool picks up only its own kind of piece, or its own path, so that others can be put close by."""
        tool = self._editor.tool
        if isinstance(tool, Piece):
            return bool(item(self._editor.spec, ref).kind == tool.pattern.kind)
        if tool == "decision":
            return ref.kind == "decision"
        return tool in (None, "point") or (tool == "waypoint" and ref.its_path in own_paths)

    def _area_under(self, track: Track, refs: list[Ref], distance: float, offset: float) -> Ref | None:
        for ref in refs:
            piece = item(self._editor.spec, ref)
            if hasattr(piece, "length") and 0 <= (distance - piece.at) % (track.length + 1) <= piece.length:
                half = track.half_width(distance) if piece.width is None else piece.width / 2
                if abs(offset - piece.offset) <= half:
                    return ref
        return None

    def _path_under(self, distance: float, offset: float) -> Ref | None:
        near = [
            (abs(float(np.interp(distance, *np.array([(decision.at, 0.0), *path.waypoints]).T)) - offset), row, number)
            for row, decision in enumerate(self._editor.spec.decisions)
            for number, path in enumerate(decision.paths)
            if decision.at <= distance <= path.waypoints[-1][0]
        ]
        return Ref("decisions", *min(near)[1:]) if near and min(near)[0] < _LINE_REACH * self._camera.scale else None

    def _boxed(self) -> frozenset[Ref]:
        if self.box is None:
            return frozenset()
        refs, points = self.handles()
        places = self._camera.project(points)[0]
        inside = ((places >= np.min(self.box, axis=0)) & (places <= np.max(self.box, axis=0))).all(axis=1)
        return frozenset(refs[index] for index in np.flatnonzero(inside).tolist())
