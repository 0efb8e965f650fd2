"""The marks of the pieces: a badge or a dot for each, and the extents of those that have one."""

from collections.abc import Callable, Iterator
from functools import partial

import numpy as np

from game.editor.editing.items import SECTION_TABLES, Selection, item
from game.editor.editing.labels import kind_of
from game.editor.scene.extents import draw_extent, usual_style
from game.editor.scene.handles import deck_points, grips_of, handle_points, piece_points
from game.editor.scene.pins import Pin
from game.track import Track
from game.track.obstacles import OBSTACLES
from game.ui.palette import BLUE, GOLD, GREEN, ICE, ORANGE, RED, WHITE, faded
from game.view.marks import Marks, Style

_COLOURS = {"ramps": ORANGE, "surfaces": ICE, "obstacles": RED, "pickups": GREEN, "gaps": RED, "hazards": RED}
_MODELLED = ("obstacles", "pickups")
_DRESSING = (*SECTION_TABLES, "scenery")  # marked only on the layer of pieces
# Scales, in metres to a layout unit.
_MODELS_SPEAK = 0.09  # closer than this, an obstacle or a pickup needs no badge
_BADGES = 0.85
_BADGES_IN_THE_BACKGROUND = 0.4
_DEPTH = 4.0  # in 3D, the nearest things are about this many times as large as those at the focus
_LARGE = 2.5  # times as far, for the badges of what is large or rare


class PieceMarks:
    """Extents are slow to work out, so each is kept for as long as it is the same."""

    def __init__(self) -> None:
        self._drawn: dict[object, Marks] = {}

    def draw(self, track: Track, selection: Selection, scale: float, in_front: bool, marks: Marks) -> Iterator[Pin]:
        """`selection` holds only pieces."""
        furthest = _BADGES if in_front else _BADGES_IN_THE_BACKGROUND
        if in_front:
            self._draw_extents(track, marks)
        for table, points in piece_points(track).items():
            if scale > furthest / 1.5 and (in_front or table not in _DRESSING):
                marks.dots(points, _COLOURS.get(table, WHITE), 3 if scale < 2 else 2, Style.SQUARE)
            if not (in_front or table in (*_MODELLED, "hazards")):
                continue
            chosen = {ref.row for ref in selection if ref.table == table}
            near = _MODELS_SPEAK * (table in _MODELLED)
            far = furthest * (1 if table in ("ramps", "surfaces", *_MODELLED) else _LARGE)
            if scale > far * _DEPTH:
                continue
            for row, (piece, point) in enumerate(zip(getattr(track.spec, table), points.tolist(), strict=True)):
                hard = table == "hazards" or (table == "obstacles" and OBSTACLES[piece.kind].hard)
                yield Pin("badge", kind_of(piece), point, "selected" if row in chosen else "hard" * hard, near, far)
                if in_front and table in ("pickups", "scenery") and piece.height:
                    marks.line([point, (*point[:2], point[2] - piece.height)], WHITE, 1.5, Style.DOTTED)
        for ref in sorted(selection):
            point, close = piece_points(track)[ref.table][ref.row], scale < _MODELS_SPEAK * 1.5
            draw_extent(marks, track, ref.table, item(track.spec, ref), chosen=True)
            marks.dots(point, GOLD, 20 if close and ref.table in _MODELLED else 5, Style.RING)
        if in_front:
            marks.dots(handle_points(track.spec, track, grips_of(track.spec, selection)), GOLD, 5, Style.SQUARE)

    def _draw_extents(self, track: Track, marks: Marks) -> None:
        known, self._drawn = self._drawn, {}

        def keep(key: object, draw: Callable[[Marks], None]) -> None:
            if (drawn := known.get(key)) is None:
                draw(drawn := Marks())
            marks.extend(drawn)
            self._drawn[key] = drawn

        keep(tuple(way.line for way in track.ways), partial(_draw_mouths, track))
        for table in ("ramps", "gaps", "hazards", *SECTION_TABLES):
            for piece in getattr(track.spec, table):
                if usual_style(table, piece):
                    draw = partial(draw_extent, track=track, table=table, piece=piece, chosen=False)
                    keep((track.line, track.way_named(piece.branch).line, piece), draw)


def _draw_mouths(track: Track, marks: Marks) -> None:
    """Their ends. Ramps, gaps and the like can't stand within them."""
    for branch in track.branches:
        for at in (branch.leaves, branch.parts, branch.meets, branch.joins):
            across = [deck_points(way, at, np.array([-1, 1]) * way.half_width(at)) for way in (track, branch)]
            marks.lines(across, faded(BLUE, 0.7), 1.5, Style.PLAIN)
