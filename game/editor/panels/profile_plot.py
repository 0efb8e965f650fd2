"""The track seen from the side: every way's height against the distance along the main line."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from game.editor.editing.items import Edit, Ref, place_of
from game.editor.editing.measuring import course_of
from game.editor.panels.sheet import Box, Sheet
from game.text import Phrase
from game.track import Track
from game.track.line import Floats
from game.track.way import Way
from game.ui.palette import GOLD, GREEN, ICE, INK, ORANGE, RED, SILVER, WHITE, faded
from game.view.marks import Marks, Style

_BRANCH = (0.3, 0.9, 0.95, 1.0)
KEY = (
    (Phrase("branch"), _BRANCH),
    (Phrase("ramp"), ORANGE),
    (Phrase("gap", "in the track"), RED),
    (Phrase("cover", "tunnel or roof"), SILVER),
)
_LEAST_HEIGHTS = 16.0  # metres, so that a flat track has room to be raised
_SAMPLES = 14  # along a ramp or a cover
_LABEL = 11.0


class Plot(NamedTuple):
    """A box on screen, and the distances and heights that it spans."""

    box: Box
    start: float
    end: float
    low: float
    high: float

    def spots(self, distances: ArrayLike, heights: ArrayLike) -> Floats:
        """As points of the interface. What lies outside is held to the border."""
        box = self.box
        x = np.interp(distances, (self.start, self.end), (box.left, box.right))
        y = np.interp(heights, (self.low, self.high), (box.bottom, box.top))
        return np.stack(np.broadcast_arrays(x, 0.0, y), axis=-1)

    def distance_at(self, x: float) -> float:
        return float(np.interp(x, (self.box.left, self.box.right), (self.start, self.end)))

    def shows(self, distances: ArrayLike) -> NDArray[np.bool_]:
        return np.asarray((np.asarray(distances) >= self.start) & (np.asarray(distances) <= self.end))


@lru_cache(maxsize=1)
def profile_points(track: Track) -> tuple[list[Ref], Floats, Floats]:
    """The points of the main line and of each branch, with their distances and heights."""
    spec = track.spec
    refs = [Ref("line", row) for row in range(len(spec.line))]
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
    distances, heights = _rules(plot)
    marks.lines(plot.spots(distances[:, None], (plot.low, plot.high)), faded(ICE, 0.15), 1, Style.PLAIN)
    marks.lines(plot.spots((plot.start, plot.end), heights[:, None]), faded(ICE, 0.15), 1, Style.PLAIN)
    chosen = selected_places(track, now)
    marks.lines(plot.spots(chosen[plot.shows(chosen), None], (plot.low, plot.high)), faded(GOLD, 0.5), 1.5, Style.PLAIN)
    for way in reversed(track.ways):
        first, last = max(way.line.distances.item(0), plot.start), min(way.line.distances.item(-1), plot.end)
        if first < last:
            along = np.linspace(first, last, int((last - first) / (plot.end - plot.start) * plot.box.width / 2) + 2)
            marks.line(plot.spots(along, _levels(way, along)), _BRANCH if way.number else WHITE, 2, Style.PLAIN)
    _draw_pieces(marks, plot, track)
    refs, distances, heights = profile_points(track)
    shown = plot.shows(distances)
    radius = min(max(plot.box.width / max(int(shown.sum()), 1) / 4, 1.6), 4.5)
    selected = np.array([ref in now.selection for ref in refs])
    colours = np.array([_BRANCH if ref.table == "branches" else WHITE if ref.row else GREEN for ref in refs])
    spots = plot.spots(distances, heights)
    marks.dots(spots[shown], colours[shown], radius)
    marks.dots(spots[shown & selected], GOLD, radius + 2)


def _draw_pieces(marks: Marks, plot: Plot, track: Track) -> None:
    """Ramps and ceilings to scale. Each also has a sign along the foot, for when it is too small to see."""
    for pieces, colour, sign in (
        (track.covers, SILVER, Style.SQUARE),
        (track.ramps, ORANGE, Style.DIAMOND),
        (track.gaps, RED, Style.TRIANGLE),
    ):
        seen = [piece for piece in pieces if piece.end > plot.start and piece.start < plot.end]
        if not seen:
            continue
        ends = np.clip([(piece.start, piece.end) for piece in seen], plot.start, plot.end)
        along, numbers = np.linspace(*ends.T, _SAMPLES, axis=1), np.array([piece.way for piece in seen])
        heights = np.empty_like(along)
        for number in set(numbers.tolist()):
            way, on = track.way(number), numbers == number
            heights[on] = _levels(way, along[on])
            if pieces is track.ramps:
                rows = np.searchsorted(way.line.distances, along[on]).clip(0, len(way.ground.lift) - 1)
                heights[on] += way.ground.lift[rows].max(axis=-1).clip(0)
        if pieces is track.covers:
            heights[:, 1:-1] += [[getattr(piece, "height", 0)] for piece in seen]
            along[:, (1, -2)] = along[:, (0, -1)]
        marks.lines(plot.spots(along, heights), colour, 4 if pieces is track.gaps else 2, Style.PLAIN)
        marks.dots(plot.spots(ends.mean(axis=1), plot.low) + np.array([0, 0, 1]), colour, 3.2, sign)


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
