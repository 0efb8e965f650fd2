"""What the editor draws over the track. Each part is worked out again only when what it shows has changed."""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial

import numpy as np
from panda3d.core import NodePath

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.items import item
from game.editor.editing.pieces import Piece
from game.editor.editing.placing import on_track
from game.editor.editing.reports import RivalRun
from game.editor.editing.snapping import snapped
from game.editor.editing.tasks import Tasks
from game.editor.scene.board import Board
from game.editor.scene.jump_marks import JumpMarks
from game.editor.scene.layer_marks import LayerMarks, footprint, path_points
from game.editor.scene.pins import Pin, Pins
from game.editor.scene.pointer import Pointer, handle_points
from game.editor.scene.styles import GROUP_STYLES
from game.text import Phrase
from game.track import Track
from game.ui.drawing import Drawing
from game.ui.palette import GOLD, RED, WHITE, faded
from game.view.marks import Marks, Style, ground_points, mark_layer

Draw = Callable[[Marks], Iterable[Pin]]  # adds its lines and dots to the marks, and yields its pins

_PARTS = ("milestones", "rivals", "jumps", "routes", "pieces", "line", "problems", "cursor")  # the lowest first
_LABELS_ON_TOP = ("rivals", "jumps")  # their lines lie under the pieces, but their labels don't
_MISHAPS = {"rail": Phrase("hits the rail"), "wipeout": Phrase("wipes out")}
_MISHAPS |= {"rescue": Phrase("rescued"), "stuck": Phrase("stuck")}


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
        self._pins.show(self._pinned, self._camera)


class Overlay:
    def __init__(self, editor: Editor, board: Board, pointer: Pointer, tasks: Tasks, screen: NodePath) -> None:
        self._editor, self._board, self._pointer, self._tasks = editor, board, pointer, tasks
        self._parts = {name: _Part(board, screen, name) for name in _PARTS}
        self._box = Drawing().attach(screen)
        self._boxed: object = None
        self._marks = LayerMarks(editor)
        self.jumps = JumpMarks()

    def draw(self) -> None:
        editor, tasks, pointer, drawn = self._editor, self._tasks, self._pointer, self._marks
        track, layer = editor.track, editor.layer
        zoom = round(math.log2(self._board.camera.scale) * 2)
        scale = 2 ** (zoom / 2)
        cursor = editor.now, editor.tool, pointer.hovered, pointer.busy, editor.tool and pointer.at, zoom
        shown: dict[str, tuple[object, Draw]] = {"cursor": (cursor, self._cursor)}
        if layer is Layer.LINE:
            shown["line"] = (editor.now, zoom), partial(drawn.centre_line, scale)
        if track is not None:
            selected = editor.selection if layer is Layer.PIECES else None
            shown["milestones"] = (track, zoom), partial(drawn.milestones, track, scale)
            shown["pieces"] = (track, layer, selected, zoom), partial(drawn.pieces, track, scale)
            shown["problems"] = (track, tasks.problems), partial(self._problems, track)
            if tasks.rivals is not None:
                shown["rivals"] = (track, id(tasks.rivals)), partial(self._rivals, track, tasks.rivals)
            if layer is Layer.PIECES:
                self.jumps.catch_up(track, editor.selection, self._board.camera.focus)
                shown["jumps"] = (track, selected, self.jumps.version), partial(self.jumps.draw, track)
            elif layer is Layer.PATHS:
                routes = partial(drawn.routes, track, scale, tasks.path_report)
                shown["routes"] = (track, editor.now, tasks.review_count, zoom), routes
        for name, part in self._parts.items():
            part.show(*shown.get(name, ()))
        self._draw_box()

    def _rivals(self, track: Track, run: RivalRun, marks: Marks) -> Iterator[Pin]:
        for group, line in run.lines:
            if line:
                marks.line(ground_points(track, *np.array(line).T), GROUP_STYLES[group].colour, 1.8, Style.PLAIN)
        last = -math.inf
        for kind, distance, offset in sorted(run.trouble, key=lambda trouble: trouble.distance):
            marks.dots(point := track.point(distance, offset), RED, 11, Style.RING)
            if distance > last + 25:
                last = distance
                yield Pin("tag", _MISHAPS[kind](), point, raised=-24)

    def _problems(self, track: Track, marks: Marks) -> Iterator[Pin]:
        placed = [problem for problem in reversed(self._tasks.problems) if problem.distance is not None]
        points = ground_points(track, [each.distance or 0 for each in placed], [each.offset for each in placed])
        for problem, point in zip(placed, points, strict=True):
            yield Pin("problem", problem.severity, point, raised=22)

    def _cursor(self, marks: Marks) -> Iterator[Pin]:
        """A ring round what a click would pick up, or a ghost of what it would put down."""
        editor, pointer, track = self._editor, self._pointer, self._editor.track
        if (hovered := pointer.hovered) is not None:
            if hovered.kind == "path" and track is not None:
                style = GROUP_STYLES[item(editor.spec, hovered).group]
                marks.line(path_points(track, editor.spec, hovered), style.colour, 5)
            else:
                radius = 16 if hovered.kind in ("piece", "decision") else 12
                marks.dots(handle_points(editor.spec, track, [hovered]), WHITE, radius, Style.RING)
        elif editor.tool is None or pointer.at is None or pointer.busy:
            return
        elif editor.tool == "point":
            last = editor.spec.line[max((ref.row for ref in editor.selection), default=-1)]
            x, y = (snapped(value, editor.grid.map) for value in pointer.new_point(*pointer.at))
            if track is not None and pointer.place and abs(pointer.place[1]) < track.half_width(pointer.place[0]):
                marks.dots((x, y, track.point(*pointer.place)[2]), GOLD, 7)
            else:
                marks.line([(last.x, last.y, last.z), (x, y, last.z)], GOLD, 2, Style.DASHED)
                marks.dots((x, y, last.z), GOLD, 7)
        elif track is not None and pointer.place is not None:
            along, across = pointer.place
            at, offset = on_track(editor.spec, snapped(along, editor.grid.along), snapped(across, editor.grid.across))
            if isinstance(editor.tool, Piece):
                piece = editor.tool.pattern
                footprint(marks, track, piece, at, offset)
                raised = 30 if hasattr(piece, "length") else 0
                yield Pin("badge", piece.kind, track.point(at, offset), "selected", raised=raised)
            elif editor.tool == "decision":
                marks.line(ground_points(track, at, np.array([-1, 1]) * track.half_width(at)), GOLD, 3)
            else:
                marks.dots(track.point(at, offset), WHITE, 7, Style.RING)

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
