"""A drag of the selection. Each step starts again from where it began, so rounding never builds up."""

import math
from collections.abc import Callable

from msgspec.structs import replace

from game.editor.editing import shaping
from game.editor.editing.branching import move_junction
from game.editor.editing.items import Edit, Ref, branch_of, item, place_of, points_of, replaced
from game.editor.editing.leaps import drawn_to
from game.editor.editing.measuring import course_of
from game.editor.editing.placing import side_at, slide
from game.editor.editing.snapping import SNAPPED, Grid, snapped
from game.editor.editing.stretches import progress_of, stretched
from game.track.schema import TrackSpec


class Drag:
    """The grabbed thing lands on the grid, and the rest of the selection keeps its place beside it."""

    def __init__(self, start: Edit, grabbed: Ref) -> None:
        self.start = start
        self.grabbed = grabbed
        self._last: tuple[object, Edit] = ((), start)
        ways = {branch_of(start.spec, ref) if ref.kind in ("piece", "waypoint") else None for ref in start.selection}
        self.changes_way = len(ways) == 1 and None not in ways  # only things that are on one way can go to another

    def on_map(self, east: float, north: float, grid: Grid) -> Edit:
        point = item(self.start.spec, points_of(self.start.spec, self.grabbed)[0])
        return self._moved(snapped(point.x + east, grid.map) - point.x, snapped(point.y + north, grid.map) - point.y, 0)

    def upward(self, metres: float, grid: Grid) -> Edit:
        height = item(self.start.spec, points_of(self.start.spec, self.grabbed)[0]).z
        return self._moved(0, 0, snapped(height + metres, grid.height) - height)

    def on_track(self, along: float, across: float, grid: Grid, onto: str | None = None) -> Edit:
        spec, grabbed = self.start.spec, self.grabbed
        at, offset = place_of(spec, grabbed)
        to, onto = snapped(at + self._short_way(along), grid.along), onto if self.changes_way else None
        if grabbed.kind == "junction":
            return self._made(to, lambda: move_junction(spec, grabbed, to))
        if grid is SNAPPED and len(self.start.selection) == 1 and onto is not None:
            to = drawn_to(spec, item(spec, grabbed), to, onto)
        by = to - at, snapped(offset + across, grid.across) - offset
        return self._made((by, onto), lambda: slide(spec, self.start.selection, *by, onto))

    def to_side(self, along: float, offset: float, grid: Grid, onto: str) -> Edit:
        """An edge or some land goes to whichever side it is dragged over."""
        spec = self.on_track(along, 0.0, grid, onto).spec
        section = item(spec, self.grabbed)
        side = side_at(spec, section.at, offset, section.branch)
        return Edit(replaced(spec, {self.grabbed: replace(section, side=side)}), self.start.selection)

    def stretch(self, along: float, grid: Grid, *, anew: bool = False) -> Edit:
        """The grabbed end of a piece moves, and the other stays. One drawn `anew` has no length at first."""
        spec, piece = self.start.spec, item(self.start.spec, self.grabbed)
        ends = piece.at, piece.at + (0.0 if anew else progress_of(spec, self.grabbed.table, piece))
        to = snapped(ends[self.grabbed.waypoint] + along, grid.along)
        return self._made(to, lambda: stretched(spec, self.grabbed, ends[1 - self.grabbed.waypoint], to))

    def _short_way(self, along: float) -> float:
        spec = self.start.spec
        return math.remainder(along, course_of(spec).length) if spec.shape == "circuit" else along

    def _moved(self, *by: float) -> Edit:
        return self._made(by, lambda: shaping.move_points(self.start.spec, self.start.selection, *by))

    def _made(self, asked: object, make: Callable[[], TrackSpec]) -> Edit:
        if asked != self._last[0]:
            self._last = asked, Edit(make(), self.start.selection)
        return self._last[1]
