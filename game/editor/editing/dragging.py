"""A drag of the selection. Each step starts again from where it began, so rounding never builds up."""

import math

from game.editor.editing import shaping
from game.editor.editing.items import Edit, Ref, place_of
from game.editor.editing.measuring import course_of
from game.editor.editing.placing import slide
from game.editor.editing.snapping import Grid, snapped


class Drag:
    """The grabbed thing lands on the grid, and the rest of the selection keeps its place beside it."""

    def __init__(self, start: Edit, grabbed: Ref) -> None:
        self.start = start
        self.grabbed = grabbed
        self._last: tuple[tuple[float, ...], Edit] = ((), start)

    def on_map(self, east: float, north: float, grid: Grid) -> Edit:
        point = self.start.spec.line[self.grabbed.row]
        return self._moved(snapped(point.x + east, grid.map) - point.x, snapped(point.y + north, grid.map) - point.y, 0)

    def upward(self, metres: float, grid: Grid) -> Edit:
        height = self.start.spec.line[self.grabbed.row].z
        return self._moved(0, 0, snapped(height + metres, grid.height) - height)

    def on_track(self, along: float, across: float, grid: Grid) -> Edit:
        spec = self.start.spec
        at, offset = place_of(spec, self.grabbed)
        if spec.shape == "circuit":
            along = math.remainder(along, course_of(spec).length)
        by = snapped(at + along, grid.along) - at, snapped(offset + across, grid.across) - offset
        if by != self._last[0]:
            self._last = by, Edit(slide(spec, self.start.selection, *by), self.start.selection)
        return self._last[1]

    def _moved(self, *by: float) -> Edit:
        if by != self._last[0]:
            rows = [ref.row for ref in self.start.selection]
            self._last = by, Edit(shaping.move_points(self.start.spec, rows, *by), self.start.selection)
        return self._last[1]
