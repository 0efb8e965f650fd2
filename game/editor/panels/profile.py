"""The height profile's panel. Its points drag up and down, and its view zooms and pans along the track."""

import math

import numpy as np
from panda3d.core import NodePath

from game.editor.actions import Actions
from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Editor
from game.editor.editing.items import Ref, Selection, item
from game.editor.panels.grip import Grip
from game.editor.panels.profile_plot import KEY, Plot, draw_axes, draw_ways, fitted, profile_points, selected_places
from game.editor.panels.sheet import PAD, SMALL, Box, Control, Panel, Sheet
from game.editor.scene.board import Board
from game.editor.scene.picking import Spot
from game.editor.scene.pointer import Pointer
from game.text import Phrase, tr
from game.track import Track
from game.ui.canvas import group, show_if
from game.ui.label import Label
from game.ui.palette import CREAM, GOLD, ICE, INK, WHITE, faded
from game.view.marks import Marks, Style, mark_layer

_HEIGHT, _TAB = 168.0, (108.0, 36.0)
_AXES = 34.0, 16.0  # room for the heights on the left, and the distances below
_REACH, _STILL = 10.0, 3.0  # layout units
_ZOOM_STEP, _NARROWEST = 0.7, 60.0
_BOARD_ORDER = 29


class Profile:
    """Closed, it is only the button that opens it."""

    def __init__(self, parent: NodePath, editor: Editor, pointer: Pointer, board: Board, actions: Actions) -> None:
        self._editor, self._pointer, self._camera, self._action = editor, pointer, board.camera, actions.profile
        self.panel = Panel(parent)
        self.opened = False
        self.plot: Plot | None = None
        self.hovered: Ref | None = None
        self._node = group(parent)
        self._ways, self._cursor = (mark_layer(self._node, 0) for _ in range(2))
        for layer in (self._ways, self._cursor):
            layer.clear_bin()
        self._on_board = mark_layer(board.root, _BOARD_ORDER)
        self._readout = Label(self._node, 0, 0, SMALL, "right", tabular=True)
        self._window: tuple[float, float] | None = None  # the distances in view, or None for them all
        self._held = False  # the scale stays as it is under a drag
        self._selection: Selection = frozenset()
        self._drawn: object = None
        self._pointed: object = None

    def toggle(self) -> None:
        self.opened = not self.opened

    def draw(self, room: Box, mouse: Spot | None) -> None:
        editor, track = self._editor, self._editor.track
        width, height = (room.width, _HEIGHT) if self.opened else _TAB
        box = Box(room.left, room.bottom + height, width, height)
        if not self.opened or track is None:
            self.plot = self.hovered = None
        elif not self._held:
            self._follow_selection(track)
            inside = Box(
                box.left + PAD + _AXES[0], box.top - 40, width - 2 * PAD - _AXES[0] - 6, height - 44 - _AXES[1]
            )
            self.plot = fitted(inside, track, *self._in_view(track))
        self.panel.show(box, (self.opened, self.plot, self._window is None), self._draw_sheet)
        show_if(self._node, self.plot is not None)
        show_if(self._on_board, self.plot is not None)
        if self.plot is None or track is None:
            return
        self._node.set_shader_inputs(layout_size=self._camera.window, dash_metres=8.0)
        if (state := (self.plot, track, editor.selection)) != self._drawn:
            self._drawn, marks = state, Marks()
            draw_ways(marks, self.plot, track, editor.now)
            marks.show_in(self._ways)
        over = mouse if mouse and (self._held or box.holds(*mouse)) and not self._pointer.busy else None
        if (pointing := (state, over, self._pointer.place)) != self._pointed:
            self._pointed = pointing
            self._draw_cursor(self.plot, track, over)

    def grip_at(self, x: float, y: float, *, adding: bool) -> Grip | None:
        """A press on a point takes hold of it. Anywhere else, the main view goes to that place."""
        editor, plot, track = self._editor, self.plot, self._editor.track
        if plot is None or track is None or not self.panel.box.holds(x, y):
            return None
        if (ref := self._point_at(plot, track, x, y)) is None:
            grip = Grip(lambda x, _: self._camera.look_at(track.point(plot.distance_at(x), 0)))
            return grip if plot.box.holds(x, y) else None
        points = frozenset(each for each in editor.selection if each.kind == "point")
        editor.select(points ^ {ref} if adding else points if ref in points else frozenset({ref}))
        self._selection = editor.selection
        return None if adding else self._lift(plot, ref, y)

    def pan_grip(self, x: float, y: float, button: str) -> Grip | None:
        if (plot := self.plot) is None or not self.panel.box.holds(x, y):
            return None

        def move(now: float, _: float) -> None:
            by = (x - now) * plot.metres
            self._window = self._window and (plot.start + by, plot.end + by)

        return Grip(move, button=button)

    def zoom(self, x: float, steps: int) -> None:
        if (plot := self.plot) is not None and (track := self._editor.track) is not None:
            at, span = plot.distance_at(x), plot.end - plot.start
            wanted = max(span * _ZOOM_STEP**steps, _NARROWEST)
            start = at - (at - plot.start) * wanted / span
            self._window = (start, start + wanted) if wanted < track.length else None

    def _lift(self, plot: Plot, ref: Ref, pressed: float) -> Grip:
        editor = self._editor
        drag, self._held, self.hovered = Drag(editor.now, ref), True, ref

        def move(_: float, y: float) -> None:
            if editor.preview is not None or abs(y - pressed) > _STILL:
                editor.preview = drag.upward((y - pressed) / plot.box.height * (plot.high - plot.low), editor.grid)

        def cancel() -> None:
            self._held, editor.preview = False, None

        def release() -> None:
            if (made := editor.preview) is not None:
                editor.do(Phrase("Change height"), lambda _: made)
            cancel()

        return Grip(move, release, cancel)

    def _in_view(self, track: Track) -> tuple[float, float]:
        start, end = self._window or (0.0, track.length)
        span = min(end - start, track.length)
        start = min(max(start, 0.0), track.length - span)
        return start, start + span

    def _follow_selection(self, track: Track) -> None:
        """What is selected on the board comes into view."""
        if self._editor.selection != self._selection:
            self._selection, (start, end) = self._editor.selection, self._in_view(track)
            places = selected_places(track, self._editor.now)
            if self._window and len(places) and not ((places >= start) & (places <= end)).any():
                self._window = places.item(0) - (end - start) / 2, places.item(0) + (end - start) / 2

    def _point_at(self, plot: Plot, track: Track, x: float, y: float) -> Ref | None:
        refs, distances, heights = profile_points(track)
        spots = plot.spots(distances, heights)
        away = np.where(plot.shows(distances), np.hypot(spots[:, 0] - x, spots[:, 2] - y), math.inf)
        return refs[away.argmin()] if away.min() < _REACH else None

    def _draw_sheet(self, sheet: Sheet) -> None:
        box = sheet.box
        sheet.button(Box(box.left + 5, box.top - 4, _TAB[0] - 10, _TAB[1] - 9), self._action, lit=self.opened)
        if not self.opened:
            return
        if self.plot is None:
            sheet.art.text(tr("Finish the line first."), *box.middle, SMALL, ICE)
            return
        draw_axes(sheet, self.plot)
        left, y = box.left + _TAB[0] + 4, box.top - 18
        if self._window is not None:
            whole = Box(left, box.top - 7, 40, 22)
            sheet.fill(whole, faded(INK, 0.6))
            sheet.art.text(tr("All"), *whole.middle, SMALL, CREAM)
            sheet.controls.append(Control(whole, self._show_all, tr("Show the whole track's heights.")))
            left += 50
        for name, colour in KEY if box.width > 600 else ():
            sheet.art.box(left + 6, y, 12, 4, 2, colour)
            left += sheet.art.text(name(), left + 16, y, SMALL, ICE, "left") + 28

    def _show_all(self) -> None:
        self._window = None

    def _draw_cursor(self, plot: Plot, track: Track, mouse: Spot | None) -> None:
        """The pointer's place shows both here and on the board, whichever of the two it is over."""
        marks, on_board, text = Marks(), Marks(), ""
        if not self._held:
            self.hovered = self._point_at(plot, track, *mouse) if mouse else None
        refs, distances, heights = profile_points(track)
        if self.hovered is not None:
            at, height = distances.item(index := refs.index(self.hovered)), heights.item(index)
            point = item(self._editor.spec, self.hovered)
            on_board.dots((point.x, point.y, point.z), WHITE, 13, Style.RING)
            marks.dots(plot.spots(at, height), WHITE, 9, Style.RING)
            text = tr("{along:,.0f} m along, {height:.1f} m high", along=at, height=height)
        elif (place := self._pointer.place) or (mouse and plot.box.holds(*mouse)):
            at = place[0] if place else plot.distance_at(mouse[0] if mouse else 0)
            way = track.way(self._pointer.way if place else 0)
            height, grade = way.level(at), way.level(at + 0.5) - way.level(at - 0.5)
            if plot.shows(at):
                marks.line(plot.spots(at, (plot.low, plot.high)), faded(WHITE, 0.6), 1.2, Style.PLAIN)
                marks.dots(plot.spots(at, height), WHITE, 3)
            if not place:
                on_board.line([way.point(at, side * (way.half_width(at) + 3)) for side in (-1, 1)], GOLD, 3)
                on_board.dots(way.point(at, 0), GOLD, 5)
            slope = round(100 * grade / way.row(at).scale)
            text = tr("{along:,.0f} m along, {height:.1f} m high, slope {slope}%", along=at, height=height, slope=slope)
        marks.show_in(self._cursor)
        on_board.show_in(self._on_board)
        self._readout.node.set_pos(plot.box.right, 0, self.panel.box.top - 18)
        self._readout.show(text, CREAM)
