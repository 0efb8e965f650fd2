"""The track from above."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from matplotlib import patheffects
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from game.track import Track, Way
from game.track.line import Floats
from game.track.scenery import LANDMARK_KINDS, SCENERY
from game.workshop.maps import legend, shapes
from game.workshop.overlaps import overlaps

_USUAL_METRES_PER_INCH = 35.0
_UPPER_DECK = 10
_MOST_NAMES = 40
_HALO = [patheffects.withStroke(linewidth=3, foreground=legend.PAPER)]


class Plan:
    def __init__(self, axes: Axes, track: Track, metres_per_inch: float) -> None:
        self._axes = axes
        self._track = track
        self._inch = metres_per_inch
        self._size = float(np.clip(_USUAL_METRES_PER_INCH / metres_per_inch, 0.4, 1.1))  # of lines and marks
        self._taken = np.vstack([way.line.points[::4, :2] for way in track.ways])
        self._road_points = len(self._taken)  # the labels' places follow them
        self._decks = [(meeting.upper_way, *meeting.upper_span) for meeting in overlaps(track) if meeting.crosses]

    def draw(self, marks: list[shapes.Mark]) -> None:
        axes, track = self._axes, self._track
        axes.set_aspect("equal", adjustable="datalim")
        axes.set_axis_off()
        axes.margins(0.06)
        for band in shapes.land(track):
            axes.fill(*self._outline(band).T, zorder=0, **legend.BANDS[band.name])
        for way in reversed(track.ways):
            self._road(way, way.line.distances, 1)
        for number, start, end in self._decks:
            self._road(track.way(number), np.arange(start, end, 1.0), 1 + _UPPER_DECK)
        for band in (*shapes.ground(track), *shapes.dangers_and_covers(track)):
            layer = 2 + _UPPER_DECK * self._on_a_deck(band.way, band.distances).any()
            axes.fill(*self._outline(band).T, zorder=layer, **legend.BANDS[band.name])
        edges = (edge for way in track.ways for edge in shapes.edges(way))
        for stroke in (*edges, *shapes.lips(track), *shapes.belt_arrows(track), *shapes.paths(track, apart=0.5)):
            self._stroke(stroke.distances, stroke.offsets, stroke.way, **legend.stroke_style(stroke.name, self._size))
        legend.draw_marks(axes, marks, lambda m: track.way(m.way).point(m.distance, m.offset)[:2], self._size)
        self._names()
        self._labels()

    def _places(self, distances: ArrayLike, offsets: ArrayLike, way: int = 0) -> Floats:
        pairs = zip(*(values.tolist() for values in np.broadcast_arrays(distances, offsets)), strict=True)
        return np.array([self._track.way(way).point(at, offset)[:2] for at, offset in pairs]).reshape(-1, 2)

    def _outline(self, band: shapes.Band) -> Floats:
        left, right = (self._places(band.distances, side, band.way) for side in (band.lefts, band.rights))
        return np.vstack([left, right[::-1]])

    def _on_a_deck(self, way: int, distances: ArrayLike) -> Any:
        above = np.zeros(np.shape(distances), bool)
        for upper, start, end in self._decks:
            if self._track.way(way).has(upper, start):
                above |= (np.asarray(distances) - start + 2) % self._track.length <= end - start + 4
        return above

    def _road(self, way: Way, distances: Floats, layer: int) -> None:
        rails = shapes.rails(way, distances)
        outline, wider = (
            self._outline(shapes.Band("", way.number, distances, -k * rails, k * rails)) for k in (1, 1.4)
        )
        shadow = np.add(outline, (2, -2.5)) if layer == 1 else wider
        colour = legend.BANDS["branch"]["facecolor"] if way.number else legend.SNOW
        self._axes.fill(*shadow.T, color=legend.RAIL, alpha=0.16, linewidth=0, zorder=layer - 0.5)
        self._axes.fill(*outline.T, color=colour, linewidth=0, zorder=layer)

    def _stroke(self, distances: ArrayLike, offsets: ArrayLike, way: int = 0, **style: Any) -> None:
        places, above = self._places(distances, offsets, way), self._on_a_deck(way, distances)
        self._axes.plot(*places.T, zorder=4, **style)
        if above.any():
            self._axes.plot(*np.where(above[:, None], places, np.nan).T, zorder=4 + _UPPER_DECK, **style)

    def _names(self) -> None:
        """Of branches and landmarks."""
        track, style = self._track, {"path_effects": _HALO, "parse_math": False}
        for branch in track.branches:
            middle = (branch.parts + branch.meets) / 2
            across = abs(np.sin(branch.heading(middle))) < 0.7  # there the name's length points at the deck
            room = branch.half_width(middle) + self._inch * (0.14 + 0.04 * len(branch.name) * across)
            place = branch.point(middle, branch.side * room)[:2]
            self._taken = np.vstack([self._taken, place])
            self._write(place, branch.name, color=legend.BRANCH, weight="bold", **style)
        for piece in track.spec.scenery:
            if piece.kind in LANDMARK_KINDS and len(self._taken) < self._road_points + _MOST_NAMES:
                x, y, _ = track.way_named(piece.branch).point(piece.at, piece.offset)
                self._freer(np.array([(x, y - 0.2 * self._inch), (x, y + 0.2 * self._inch)]))
                self._write(self._taken[-1], SCENERY[piece.kind].label(), color=legend.INK, style="italic", **style)

    def _labels(self) -> None:
        axes, track = self._axes, self._track
        beside = max(9, track.line.half_widths.max()) + 0.2 * self._inch
        # Each name stands a little outside the race, clear of the first decision point's number.
        gates = [("START", 0.0, -1)] if track.closed else [("START", 0.0, -1), ("FINISH", track.length, 1)]
        for name, distance, outward in gates:
            rail, named_at = track.half_width(distance), distance + outward * 0.3 * self._inch
            self._stroke([distance] * 2, [-rail, rail], color=legend.INK, linewidth=5 * self._size, dashes=(0.8, 0.8))
            offset = self._free_side(named_at, beside + 0.15 * self._inch)
            self._text(named_at, offset, name, color=legend.INK, weight="bold", path_effects=_HALO)
        tail, head = self._places([0.45 * self._inch, 0.95 * self._inch], self._free_side(0.7 * self._inch, beside))
        arrow = {"arrowstyle": "-|>", "color": legend.INK, "linewidth": 1.6}
        axes.annotate("", tuple(head), tuple(tail), arrowprops=arrow)
        for number, at in legend.badges(track):
            offset = self._free_side(at, -beside)
            far_rail = -np.sign(offset) * track.half_width(at)
            self._stroke([at] * 2, [offset, far_rail], color=legend.INK, linewidth=0.7)
            self._text(at, offset, str(number), **legend.BADGE)
        spacing = next(step for step in (100, 200, 500, 1000, 5000) if track.length / step <= 20)
        for distance in range(spacing, int(track.length - spacing / 3), spacing):
            offset = self._free_side(distance, beside + 0.06 * self._inch)
            if np.linalg.norm(self._taken[self._road_points : -1] - self._taken[-1], axis=1).min() < 0.25 * self._inch:
                continue
            tick = np.sign(offset) * (track.half_width(distance) + np.array([0, 0.06 * self._inch]))
            self._stroke([distance] * 2, tick, color=legend.RAIL, linewidth=1)
            self._text(distance, offset, str(distance), color=legend.FAINT, path_effects=_HALO)

    def _free_side(self, distance: float, offset: float) -> float:
        """This offset, or its opposite if a label there would be further from the track and the other labels."""
        return -offset if self._freer(self._places(distance, [offset, -offset])) else offset

    def _freer(self, places: Floats) -> int:
        """Which of two places has the more room for a label. It is then taken."""
        room = np.linalg.norm(self._taken[:, None] - places, axis=2).min(axis=0)
        side = int(room[1] > room[0] * 1.1)
        self._taken = np.vstack([self._taken, places[side]])
        return side

    def _text(self, distance: float, offset: float, text: str, **style: Any) -> None:
        self._write(self._track.point(distance, offset)[:2], text, **style)

    def _write(self, place: Iterable[float], text: str, **style: Any) -> None:
        x, y = place
        self._axes.text(x, y, text, size=6 + 3 * self._size, ha="center", va="center", zorder=30, **style)
