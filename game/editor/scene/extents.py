"""The lines that show how much of the track a piece takes up."""

from typing import Any

import numpy as np

from game.editor.editing.placing import rail_to_rail
from game.editor.editing.stretches import progress_of
from game.editor.scene.handles import LAND_BESIDE, deck_points
from game.track import Track
from game.track.hazards import Hazard
from game.track.line import Floats
from game.track.stances import footprints
from game.track.way import Way
from game.ui.palette import BLUE, BRONZE, GOLD, GREEN, ICE, ORANGE, RED, SILVER, WHITE, Colour
from game.view.marks import Marks, Style

_KIND_STYLES = {
    "rail": (RED, Style.SOLID),
    "snowbank": (WHITE, Style.SOLID),
    "wall": (SILVER, Style.SOLID),
    "fence": (BRONZE, Style.DASHED),
    "drop": (RED, Style.DOTTED),
    "valley": (GREEN, Style.DOTTED),
    "cliff": (SILVER, Style.DASHED),
    "lake": (ICE, Style.SOLID),
    "town": (BRONZE, Style.SOLID),
    "air": (WHITE, Style.DOTTED),
    "tunnel": (BLUE, Style.SOLID),
    "roof": (BLUE, Style.DASHED),
    "half-pipe": (ORANGE, Style.DASHED),
    "high-bank": (ORANGE, Style.DASHED),
}
_TABLE_STYLES = {"gaps": (RED, Style.SOLID), "hazards": (ORANGE, Style.SOLID), "paving": (BRONZE, Style.DOTTED)}
_CIRCLE = np.exp(np.linspace(0, 2j * np.pi, 25))
_MOST_STEPS = 400


def usual_style(table: str, piece: Any) -> tuple[Colour, Style] | None:
    """For those whose extent is always shown. The others' is shown while they are selected."""
    return _TABLE_STYLES.get(table) or (None if table == "scenery" else _KIND_STYLES.get(piece.kind))


def draw_extent(marks: Marks, track: Track, table: str, piece: Any, *, chosen: bool) -> None:
    colour, style = usual_style(table, piece) or (GOLD, Style.SOLID)
    for points in _lines(track, table, piece):
        marks.line(points, GOLD if chosen else colour, 2.6 if chosen or hasattr(piece, "side") else 1.6, style)


def draw_stretch(marks: Marks, track: Track, start: float, length: float) -> None:
    """The part of the main line that something is about to take."""
    along, rails = _along(track, start, start + length)
    marks.line(_outline(track, along, -rails, rails), GOLD, 2.6, Style.DASHED)


def _lines(track: Track, table: str, piece: Any) -> list[Floats]:
    way, length = track.way_named(piece.branch), progress_of(track.spec, table, piece)
    if table == "scenery":
        height = way.deck(piece.at, piece.offset)
        rings = (complex(x, y) + radius * _CIRCLE for x, y, radius in footprints(track, piece)[:_MOST_STEPS])
        return [np.column_stack([ring.real, ring.imag, np.full(len(ring), height)]) for ring in rings]
    if table == "hazards":
        return _hazard_lines(way, Hazard(piece, way))
    if not length:
        return []
    along, rails = _along(way, piece.at, piece.at + length)
    if hasattr(piece, "side"):
        signs = (sign for sign, side in ((-1, "left"), (1, "right")) if piece.side in (side, "both"))
        return [_beside(way, along, sign * rails, sign * LAND_BESIDE * (table == "land")) for sign in signs]
    if table == "covers" or rail_to_rail(piece):
        return [_outline(way, along, -rails, rails)]
    return [_outline(way, along, *(np.clip(piece.offset + side * piece.width / 2, -rails, rails) for side in (-1, 1)))]


def _hazard_lines(way: Way, hazard: Hazard) -> list[Floats]:
    """All that it sweeps, and an arrow the way that it goes."""
    along, rails = _along(way, hazard.start, hazard.end)
    middle, half = hazard.offset, (hazard.length if hazard.kind == "bell" else hazard.width) / 2
    if hazard.kind in ("train", "gust", "avalanche") or (hazard.kind == "snowball" and not hazard.forward):
        middle, half = 0.0, hazard.rail
    box = _outline(way, along, *(np.clip(middle + side * half, -rails, rails) for side in (-1, 1)))
    going = complex(hazard.forward, hazard.rightward)
    reach = (hazard.end - hazard.start) / 2 if hazard.forward else half
    head = complex(along.mean(), middle) + going * (reach * 0.8 + np.array([-1.2 - 1j, 0, -1.2 + 1j]))
    return [box, deck_points(way, head.real, head.imag)]


def _along(way: Way, start: float, end: float) -> tuple[Floats, Floats]:
    """Distances through a stretch, and the rail's offset at each."""
    along = np.linspace(start, end, min(int((end - start) / 3), _MOST_STEPS) + 2)
    return along, np.array([way.half_width(at) for at in along.tolist()])


def _beside(way: Way, along: Floats, offsets: Floats, further: float) -> Floats:
    """Level with the rail, however far out."""
    points = deck_points(way, along, offsets)
    if further:
        points[:, :2] += (points - deck_points(way, along, 0.0))[:, :2] * (further / offsets)[:, None]
    return points


def _outline(way: Way, along: Floats, left: Floats, right: Floats) -> Floats:
    points = deck_points(way, np.concatenate([along, along[::-1]]), np.concatenate([left, right[::-1]]))
    return np.vstack([points[: len(along)], points[len(along) - 1 : len(along) + 1], points[len(along) :], points[:1]])
