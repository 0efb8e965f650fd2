"""What the editor draws over the track. Each part is worked out again only when what it shows has changed."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import numpy as np
from panda3d.core import NodePath

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.reports import RivalRun
from game.editor.editing.tasks import Tasks
from game.editor.scene.board import Board
from game.editor.scene.cursor import draw_cursor
from game.editor.scene.handles import deck_points
from game.editor.scene.jump_marks import JumpMarks
from game.editor.scene.layer_marks import LayerMarks
from game.editor.scene.piece_marks import PieceMarks
from game.editor.scene.pins import Pin, Pins
from game.editor.scene.pointer import Pointer
from game.editor.scene.styles import GROUP_STYLES
from game.text import Phrase
from game.track import Track
from game.track.line import Floats
from game.ui.drawing import Drawing
from game.ui.palette import GOLD, RED, faded
from game.view.marks import Marks, Style, mark_layer

Draw = Callable[[Marks], Iterable[Pin]]  # adds its lines and dots to the marks, and yields its pins

_PARTS = ("milestones", "rivals", "jumps", "pieces", "routes", "line", "problems", "cursor")  # the lowest first
_LABELS_ON_TOP = ("rivals", "jumps")  # their lines lie under the pieces, but their labels don't
_MISHAPS = {"rail": Phrase("hits the rail"), "wipeout": Phrase("wipes out")}
_MISHAPS |= {"rescue": Phrase("rescued"), "stuck": Phrase("stuck"), "fall": Phrase("falls")}
_MISHAPS |= {"hazard": Phrase("is hit")}
_NOWHERE: Floats = np.empty((0, 3))


class _Part:
    def __init__(self, board: Board, screen: NodePath, name: str) -> None:
        self._layer = mark_layer(board.root, _PARTS.index(name))
        self._pins = Pins(screen, on_top=name in _LABELS_ON_TOP)
        self._camera = board.camera
        self._state: object = None
        self._pinned: list[Pin] = []

    def show(self, state: object = None, draw: Draw = lambda _: ()) -> None:
        if state != self._state:
            self._state = state
            marks = Marks()
            self._pinned = list(draw(marks))
            marks.show_in(self._layer)

    def pin(self, clear_of: Floats) -> None:
        self._pins.show(self._pinned, self._camera, clear_of)


class Overlay:
    def __init__(self, editor: Editor, board: Board, pointer: Pointer, tasks: Tasks, screen: NodePath) -> None:
        self._editor, self._board, self._pointer, self._tasks = editor, board, pointer, tasks
        self._parts = {name: _Part(board, screen, name) for name in _PARTS}
        self._box = Drawing().attach(screen)
        self._boxed: object = None
        self._marks, self._pieces = LayerMarks(editor), PieceMarks()
        self._kept_clear = _NOWHERE, 0, _NOWHERE[:, :2]
        self.jumps = JumpMarks()

    def draw(self) -> None:
        editor, tasks, pointer, drawn = self._editor, self._tasks, self._pointer, self._marks
        track, layer = editor.track, editor.layer
        zoom = round(math.log2(self._board.camera.scale) * 2)
        scale = 2 ** (zoom / 2)
        cursor = editor.now, editor.tool, editor.fork, pointer.hovered, pointer.busy, editor.tool and pointer.at, zoom
        shown: dict[str, tuple[object, Draw]] = {"cursor": (cursor, partial(draw_cursor, editor, pointer))}
        if layer is Layer.LINE:
            shown["line"] = (editor.now, track, zoom), partial(drawn.centre_line, scale)
        if track is not None:
            selected = frozenset(ref for ref in editor.selection if ref.kind == "piece")
            shown["milestones"] = (track, zoom), partial(drawn.milestones, track, scale)
            shown["pieces"] = (
                (track, layer, selected, zoom),
                partial(self._pieces.draw, track, selected, scale, layer is Layer.PIECES),
            )
            shown["problems"] = (track, tasks.problems), partial(self._problems, track)
            if tasks.rivals is not None:
                shown["rivals"] = (track, id(tasks.rivals)), partial(self._rivals, track, tasks.rivals)
            if layer is Layer.PIECES:
                self.jumps.catch_up(track, editor.selection, self._board.camera.focus)
                shown["jumps"] = (track, selected, self.jumps.version), partial(self.jumps.draw, track)
            if layer is Layer.PATHS or any(ref.table == "decisions" for ref in editor.selection):
                routes = partial(drawn.routes, track, scale, tasks.path_report)
                shown["routes"] = (track, editor.now, tasks.review_count, zoom), routes
        for name, part in self._parts.items():
            part.show(*shown.get(name, ()))
        waypoints = self._waypoints_on_screen("routes" in shown)
        for part in self._parts.values():
            part.pin(waypoints)
        self._draw_box()

    def _waypoints_on_screen(self, routes: bool) -> Floats:
        """No pin may cover one. It is the same array for as long as they stay where they are."""
        points, camera = self._marks.waypoints if routes else _NOWHERE, self._board.camera
        if points is not self._kept_clear[0] or (routes and camera.version != self._kept_clear[1]):
            places = camera.project(points)[0]
            self._kept_clear = points, camera.version, places[camera.on_screen(places)]
        return self._kept_clear[2]

    def _rivals(self, track: Track, run: RivalRun, marks: Marks) -> Iterator[Pin]:
        for group, line in run.lines:
            if line:
                marks.line(_places(track, line), GROUP_STYLES[group].colour, 1.8, Style.PLAIN)
        last = -math.inf
        for trouble in sorted(run.trouble, key=lambda trouble: trouble.distance):
            marks.dots(
                point := _places(track, [(trouble.distance, trouble.offset, trouble.way)])[0], RED, 11, Style.RING
            )
            if trouble.distance > last + 25:
                last = trouble.distance
                yield Pin("tag", _MISHAPS[trouble.kind](), point, raised=-24)

    def _problems(self, track: Track, marks: Marks) -> Iterator[Pin]:
        placed = [problem for problem in reversed(self._tasks.problems) if problem.distance is not None]
        points = _places(track, [(each.distance or 0, each.offset, each.way) for each in placed])
        for problem, point in zip(placed, points, strict=True):
            yield Pin("problem", problem.severity, point, raised=22)

    def _draw_box(self) -> None:
        if (box := self._pointer.box) == self._boxed:
            return
        self._boxed = box
        art = Drawing()
        if box is not None:
            (left, bottom), (right, top) = np.min(box, axis=0), np.max(box, axis=0) + 1
            corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
            art.polygon(corners, faded(GOLD, 0.16))
            art.stroke([*corners, corners[0]], 1.5, GOLD, round_ends=False)
        art.replace(self._box)


def _places(track: Track, places: Sequence[tuple[float, float, int]]) -> Floats:
    """From each one's distance, offset and way."""
    distances, offsets, ways = np.reshape(places, (-1, 3)).T
    points = np.empty((len(ways), 3))
    for way in np.unique(ways).tolist():
        points[ways == way] = deck_points(track.way(int(way)), distances[ways == way], offsets[ways == way])
    return points
