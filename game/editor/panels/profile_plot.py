"""The track seen from the side: every way's height against the distance along the main line."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.editor.editing.items import Edit, Ref, line_refs, place_of
from game.editor.editing.measuring import course_of
from game.editor.panels.sheet import Box, Sheet
from game.text import Phrase
from game.track import Track
from game.track.built import Cover
from game.track.ground import Gap, Ramp
from game.track.line import Floats
from game.track.way import Way
from game.ui.palette import GOLD, GREEN, ICE, INK, ORANGE, RED, SILVER, WHITE, Colour, faded
from game.view.marks import Marks, Style

_BRANCH = (0.3, 0.9, 0.95, 1.0)
KEY = (
    (Phrase("branch"), _BRANCH),
    (Phrase("ramp"), ORANGE),
    (Phrase("gap", "in the track"), RED),
    (Phrase("cover", "tunnel or roof"), SILVER),
)
_LEAST_HEIGHTS = 16.0  # metres, so that a flat track has room to be raised
_SHARES = np.linspace(0, 1, 24)  # along a ramp or a gap
_COVER_SHARES = np.array([0, *np.linspace(0, 1, 12), 1])
_NARROWEST = 3.0  # layout units
_LABEL = 11.0


class Plot(NamedTuple):
    """A box on screen, and the distances and heights that it spans."""

    box: Box
    start: float
    end: float
    low: float
    high: float

    @property
    def metres(self) -> float:
        """Along the track, to a layout unit."""
        return (self.end - self.start) / self.box.width

    def spots(self, distances: ArrayLike, heights: ArrayLike) -> Floats:
        """As points of the interface. What lies outside is held to the border."""
        box = self.box
        x = np.interp(np.asarray(distances), (self.start, self.end), (box.left, box.right))
        y = np.interp(np.asarray(heights), (self.low, self.high), (box.bottom, box.top))
        spots = np.zeros((*np.broadcast(x, y).shape, 3))
        spots[..., 0], spots[..., 2] = x, y
        return spots

    def distance_at(self, x: float) -> float:
        return float(np.interp(x, (self.box.left, self.box.right), (self.start, self.end)))

    def shows(self, distances: ArrayLike) -> NDArray[np.bool_]:
        return np.asarray((np.asarray(distances) >= self.start) & (np.asarray(distances) <= self.end))


@lru_cache(maxsize=1)
def profile_points(track: Track) -> tuple[list[Ref], Floats, Floats]:
    """The points of the main line and of each branch, with their distances and heights."""
    spec = track.spec
    refs = line_refs(spec)
    distances, heights = course_of(spec).stations[: len(refs)].tolist(), [point.z for point in spec.line]
    for row, (branch, way) in enumerate(zip(spec.branches, track.branches, strict=False)):
        x, y, _ = way.line.points.T
        for number, point in enumerate(branch.line):
            refs.append(Ref("branches", row, number))
            distances.append(way.line.distances.item(((x - point.x) ** 2 + (y - point.y) ** 2).argmin()))
            heights.append(point.z)
    return refs, np.array(distances), np.array(heights)


def selected_places(track: Track, now: Edit) -> Floats:
    """The distance of everything that is selected."""
    refs, distances, _ = profile_points(track)
    points = distances[[ref in now.selection for ref in refs]]
    return np.append(points, [place_of(now.spec, ref)[0] for ref in now.selection if ref.kind != "point"])


@lru_cache(maxsize=1)
def fitted(box: Box, track: Track, start: float, end: float) -> Plot:
    """Its heights are round numbers, so that they keep still under small edits."""
    _, distances, points = profile_points(track)
    heights = [points[(distances >= start) & (distances <= end)]]
    heights += [way.line.points[slice(*np.searchsorted(way.line.distances, (start, end))), 2] for way in track.ways]
    ceilings = [(cover, (cover.start + cover.end) / 2) for cover in track.covers]
    heights += [np.array([track.way(cover.way).level(at) + cover.height]) for cover, at in ceilings if start < at < end]
    low, high = (float(extreme(np.concatenate(heights))) for extreme in (np.min, np.max))
    spare = max(_LEAST_HEIGHTS - (high - low), (high - low) / 5)
    step = _round_step((high - low + spare) / 12)
    return Plot(
        box, start, end, math.floor((low - spare / 3) / step) * step, math.ceil((high + spare * 2 / 3) / step) * step
    )


def draw_axes(sheet: Sheet, plot: Plot) -> None:
    box = plot.box
    sheet.fill(Box(box.left - 4, box.top + 4, box.width + 8, box.height + 8), faded(INK, 0.55), 6)
    distances, heights = _rules(plot)
    for distance, (x, _, _) in zip(distances.tolist(), plot.spots(distances, 0).tolist(), strict=True):
        sheet.art.text(f"{distance:,.0f}", min(x, box.right - 6), box.bottom - 12, _LABEL, ICE)
    for height, (_, _, y) in zip(heights.tolist(), plot.spots(0, heights).tolist(), strict=True):
        sheet.art.text(f"{height + 0.0:g}", box.left - 9, y, _LABEL, ICE, "right")


def draw_ways(marks: Marks, plot: Plot, track: Track, now: Edit) -> None:
    marks.extend(_grid(plot))
    chosen = selected_places(track, now)
    marks.lines(plot.spots(chosen[plot.shows(chosen), None], (plot.low, plot.high)), faded(GOLD, 0.5), 1.5, Style.PLAIN)
    _draw_levels(marks, plot, track.branches, _BRANCH)
    _draw_levels(marks, plot, [track], WHITE)
    _draw_pieces(marks, plot, track, track.covers, SILVER, Style.SQUARE)
    _draw_pieces(marks, plot, track, track.ramps, ORANGE, Style.DIAMOND)
    _draw_pieces(marks, plot, track, track.gaps, RED, Style.TRIANGLE)
    refs, distances, heights = profile_points(track)
    shown, spots = plot.shows(distances), plot.spots(distances, heights)
    radius = min(max(plot.box.width / max(int(shown.sum()), 1) / 4, 1.6), 4.5)
    colours = np.full((len(refs), 4), WHITE)
    colours[0], colours[len(track.spec.line) :] = GREEN, _BRANCH
    marks.dots(spots[shown], colours[shown], radius)
    marks.dots(spots[shown & [ref in now.selection for ref in refs]], GOLD, radius + 2)


@lru_cache(maxsize=1)
def _grid(plot: Plot) -> Marks:
    marks, (distances, heights) = Marks(), _rules(plot)
    marks.lines(plot.spots(distances[:, None], (plot.low, plot.high)), faded(ICE, 0.15), 1, Style.PLAIN)
    marks.lines(plot.spots((plot.start, plot.end), heights[:, None]), faded(ICE, 0.15), 1, Style.PLAIN)
    return marks


def _draw_levels(marks: Marks, plot: Plot, ways: Sequence[Way], colour: Colour) -> None:
    spans = [(max(way.line.distances.item(0), plot.start), min(way.line.distances.item(-1), plot.end)) for way in ways]
    seen = [(way, first, last) for way, (first, last) in zip(ways, spans, strict=True) if first < last]
    if seen:
        shares = np.linspace(0, 1, int(max(last - first for _, first, last in seen) / plot.metres / 2) + 2)
        along = np.array([first + (last - first) * shares for _, first, last in seen])
        heights = [_levels(way, distances) for (way, _, _), distances in zip(seen, along, strict=True)]
        marks.lines(plot.spots(along, heights), colour, 2, Style.PLAIN)


def _draw_pieces(
    marks: Marks, plot: Plot, track: Track, pieces: Sequence[Cover | Ramp | Gap], colour: Colour, sign: Style
) -> None:
    """Each has a sign along the foot, and is drawn to scale too if it is wide enough to see."""
    seen = [piece for piece in pieces if piece.end > plot.start and piece.start < plot.end]
    middles = [(piece.start + piece.end) / 2 for piece in seen]
    marks.dots(plot.spots(middles, plot.low), colour, 3.2, sign)
    wide = [piece for piece in seen if piece.end - piece.start > _NARROWEST * plot.metres]
    if wide:
        along, heights = np.array([_outline(track.way(piece.way), piece, plot) for piece in wide]).transpose(1, 0, 2)
        marks.lines(plot.spots(along, heights), colour, 4 if isinstance(wide[0], Gap) else 2, Style.PLAIN)


def _outline(way: Way, piece: Cover | Ramp | Gap, plot: Plot) -> tuple[Floats, Floats]:
    start, end = max(piece.start, plot.start), min(piece.end, plot.end)
    along = start + (end - start) * (_COVER_SHARES if isinstance(piece, Cover) else _SHARES)
    rows = np.searchsorted(way.line.distances, along).clip(max=len(way.line.distances) - 1)
    heights = way.line.points[rows, 2]
    if isinstance(piece, Cover):
        heights[1:-1] += piece.height
    elif isinstance(piece, Ramp):
        heights += way.ground.lift[rows].max(axis=1).clip(0)
    return along, heights


def _levels(way: Way, distances: Floats) -> Floats:
    return np.interp(distances, way.line.distances, way.line.points[:, 2])


def _rules(plot: Plot) -> tuple[Floats, Floats]:
    """Round distances and heights."""

    def multiples(low: float, high: float, most: float) -> Floats:
        step = _round_step((high - low) / most)
        return np.arange(math.ceil(low / step), math.floor(high / step) + 1) * step

    return multiples(plot.start, plot.end, plot.box.width / 55), multiples(plot.low, plot.high, 5.5)


def _round_step(least: float) -> float:
    power = 10.0 ** math.floor(math.log10(least))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)
