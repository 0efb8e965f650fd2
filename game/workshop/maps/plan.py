"""The track from above."""

from typing import Any

import numpy as np
from matplotlib import patheffects
from matplotlib.axes import Axes
from numpy.typing import ArrayLike

from game.track import Track
from game.track.line import Floats
from game.workshop.maps import legend
from game.workshop.overlaps import overlaps

_USUAL_METRES_PER_INCH = 35.0
_UPPER_DECK = 10
_HALO = [patheffects.withStroke(linewidth=3, foreground=legend.PAPER)]


class Plan:
    def __init__(self, axes: Axes, track: Track, metres_per_inch: float) -> None:
        self._axes = axes
        self._track = track
        self._inch = metres_per_inch
        self._size = float(np.clip(_USUAL_METRES_PER_INCH / metres_per_inch, 0.4, 1.1))  # of lines and marks
        self._taken = track.line.points[::4, :2]
        self._road_points = len(self._taken)  # the labels' places follow them
        self._decks = [meeting.upper_span for meeting in overlaps(track) if meeting.crosses]

    def draw(self, marks: dict[str, legend.Places]) -> None:
        axes, track = self._axes, self._track
        axes.set_aspect("equal", adjustable="datalim")
        axes.set_axis_off()
        axes.margins(0.06)
        self._road(track.line.distances, 1)
        for start, end in self._decks:
            self._road(np.arange(start, end, 1.0), 1 + _UPPER_DECK)
        for patch in legend.patches(track):
            self._patch(*patch)
        for ramp in track.ramps:
            if ramp.lip is not None:
                rail = track.half_width(ramp.lip)
                across = np.clip([ramp.offset - ramp.width / 2, ramp.offset + ramp.width / 2], -rail, rail)
                self._stroke([ramp.lip] * 2, across, color=legend.LIP, linewidth=2 * self._size)
                if ramp.crest is not None:
                    self._stroke([ramp.crest] * 2, across, color=legend.LIP, linewidth=self._size)
        for distances, offsets, colour in legend.lanes(track, apart=0.5):
            self._stroke(distances, offsets, color=colour, linewidth=1.3 * self._size)
        legend.draw_marks(axes, marks, self._places, self._size)
        self._labels()

    def _places(self, distances: ArrayLike, offsets: ArrayLike) -> Floats:
        pairs = zip(*(values.tolist() for values in np.broadcast_arrays(distances, offsets)), strict=True)
        return np.array([self._track.point(distance, offset)[:2] for distance, offset in pairs]).reshape(-1, 2)

    def _on_a_deck(self, distances: ArrayLike) -> Any:
        above = np.zeros(np.shape(distances), bool)
        for start, end in self._decks:
            above |= (np.asarray(distances) - start + 2) % self._track.length <= end - start + 4
        return above

    def _road(self, distances: Floats, layer: int) -> None:
        rails = np.array([self._track.half_width(distance) for distance in distances.tolist()])
        left, right = self._places(distances, -rails), self._places(distances, rails)
        outline = np.vstack([left, right[::-1]])
        deck_shadow = np.vstack([left * 1.2 - right * 0.2, (right * 1.2 - left * 0.2)[::-1]])
        shadow = np.add(outline, (2, -2.5)) if layer == 1 else deck_shadow
        self._axes.fill(*shadow.T, color=legend.RAIL, alpha=0.16, linewidth=0, zorder=layer - 0.5)
        self._axes.fill(*outline.T, color=legend.SNOW, linewidth=0, zorder=layer)
        for rail in (left, right):
            self._axes.plot(*rail.T, color=legend.RAIL, linewidth=1.5 * self._size, zorder=layer + 2)

    def _patch(self, distances: Floats, lefts: ArrayLike, rights: ArrayLike, colour: str) -> None:
        outline = np.vstack([self._places(distances, lefts), self._places(distances, rights)[::-1]])
        layer = 2 + _UPPER_DECK * self._on_a_deck(distances).any()
        self._axes.fill(*outline.T, color=colour, linewidth=0, zorder=layer)

    def _stroke(self, distances: ArrayLike, offsets: ArrayLike, **style: Any) -> None:
        places, above = self._places(distances, offsets), self._on_a_deck(distances)
        self._axes.plot(*places.T, zorder=4, **style)
        if above.any():
            self._axes.plot(*np.where(above[:, None], places, np.nan).T, zorder=4 + _UPPER_DECK, **style)

    def _labels(self) -> None:
        axes, track = self._axes, self._track
        beside = 9 + 0.2 * self._inch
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
        places = self._places(distance, [offset, -offset])
        room = np.linalg.norm(self._taken[:, None] - places, axis=2).min(axis=0)
        side = int(room[1] > room[0] * 1.1)
        self._taken = np.vstack([self._taken, places[side]])
        return -offset if side else offset

    def _text(self, distance: float, offset: float, text: str, **style: Any) -> None:
        x, y, _ = self._track.point(distance, offset)
        self._axes.text(x, y, text, size=6 + 3 * self._size, ha="center", va="center", zorder=30, **style)
