"""The track laid out straight, in the distances and offsets that its file uses: from above, and from the side."""

import numpy as np
from matplotlib.axes import Axes

from game.track import Track, Way
from game.track.line import Floats, smoothstep
from game.workshop.jumps import flights
from game.workshop.maps import legend, shapes

_ROOMY_LENGTH = 2000.0
_BETWEEN_WAYS, _FOR_A_NAME, _MARGIN, _USUAL_HALF = 4.0, 3.0, 1.0, 9.0


class Strip:
    """A branch lies beside the main line, on the side by which it leaves."""

    def __init__(self, track: Track) -> None:
        self._track = track
        self._half = max(_USUAL_HALF, *(way.line.half_widths.max() for way in track.ways))
        widths = ((track.half_width(at), b.half_width(at)) for b in track.branches for at in b.line.distances.tolist())
        beside, own = np.array([(0, 0), *widths]).max(axis=0)
        self._apart, self._branch_half = beside + own + _BETWEEN_WAYS, own
        sides = {branch.side for branch in track.branches}
        outer = max(self._apart + own + _FOR_A_NAME, self._half)
        self._top, self._bottom = (side * ((outer if side in sides else self._half) + _MARGIN) for side in (-1, 1))

    @property
    def breadth(self) -> float:
        """As a multiple of a plain track's."""
        return float(self._bottom - self._top) / (2 * (_USUAL_HALF + _MARGIN))

    def draw(self, axes: Axes, marks: list[shapes.Mark]) -> None:
        track = self._track
        size = float(np.clip(_ROOMY_LENGTH / track.length, 0.3, 1.0))
        for way in reversed(track.ways):
            distances, half = way.line.distances, way.line.half_widths
            style: legend.Style = legend.BANDS["branch"] if way.number else {"color": legend.SNOW, "linewidth": 0}
            left, right = (self._across(way.number, distances, side * half) for side in (-1, 1))
            axes.fill_between(distances, left, right, **style)
        bands = [*shapes.ground(track), *shapes.dangers_and_covers(track)]
        strokes = [*shapes.belt_arrows(track), *shapes.paths(track, apart=0.2)]
        # What runs on over a circuit's line is drawn again a lap earlier.
        for shift in (0.0, track.length) if track.closed else (0.0,):
            for name, number, along, *sides in bands:
                left, right = (self._across(number, along, side) for side in sides)
                axes.fill_between(along - shift, left, right, **legend.BANDS[name])
            for name, number, along, offsets in strokes:
                axes.plot(
                    along - shift, self._across(number, along, offsets), **legend.stroke_style(name, 0.4 + 0.8 * size)
                )
        for name, number, along, offsets in (edge for way in track.ways for edge in shapes.edges(way)):
            axes.plot(along, self._across(number, along, offsets), **legend.stroke_style(name, 0.9))
        for branch in track.branches:
            for nose in (branch.parts, branch.meets):
                across = track.half_width(nose), self._apart - branch.half_width(nose)
                axes.plot([nose] * 2, branch.side * np.array(across), **legend.stroke_style("rail", 0.9))
            beyond = branch.side * (self._apart + self._branch_half + _MARGIN)
            style = {"color": legend.BRANCH, "size": 8, "ha": "center", "parse_math": False}
            upright = "bottom" if branch.side < 0 else "top"
            axes.text((branch.parts + branch.meets) / 2, beyond, branch.name, va=upright, **style)
        for number, distance in legend.badges(track):
            at = min(distance, track.length)
            axes.plot([at, at], [self._top - 0.5, track.half_width(at)], color=legend.INK, linewidth=0.6)
            axes.text(at, self._top - 1.3, str(number), size=8, ha="center", va="center", **legend.BADGE)
        on_the_deck = [
            mark for mark in marks if mark.name not in ("scenery", "landmark") and abs(mark.offset) <= self._half
        ]
        legend.draw_marks(axes, on_the_deck, self._place, size)
        # So that the rider's right is below, as it is for one who rides to the right.
        axes.set_ylim(self._bottom, self._top - 0.5)
        axes.set_yticks(np.array([-1, 0, 1]) * round(self._half * 2 / 3))
        _frame(axes, track, "offset (m)")
        axes.spines["bottom"].set_visible(False)
        axes.tick_params(bottom=False, labelbottom=False)

    def _place(self, mark: shapes.Mark) -> tuple[float, float]:
        return mark.distance, float(self._across(mark.way, mark.distance, mark.offset))

    def _across(self, way: int, distances: Floats | float, offsets: Floats | float) -> Floats:
        if not way:
            return np.asarray(offsets)
        branch = self._track.branches[way - 1]
        out = np.interp(distances, [branch.leaves, branch.parts, branch.meets, branch.joins], [0, 1, 1, 0])
        return np.asarray(offsets + branch.side * self._apart * smoothstep(np.asarray(out)))


def draw_profile(axes: Axes, track: Track) -> None:
    heights = [_heights(way) for way in track.ways]
    every = np.concatenate(heights)
    floor = np.nanmin(every) - max((np.nanmax(every) - np.nanmin(every)) * 0.15, 2)
    distances = track.line.distances
    axes.fill_between(distances, floor, heights[0], color=legend.SNOW)
    for band in shapes.ground(track):
        line = track.way(band.way).line
        rows = slice(*np.searchsorted(line.distances, [band.distances[0], band.distances[-1] + 0.5]))
        tops = line.points[rows, 2] if band.name == "gap" else heights[band.way][rows]
        feet = line.points[rows, 2] - 1 if band.way else floor
        axes.fill_between(line.distances[rows], feet, tops, **legend.BANDS[band.name])
    for cover in track.covers:
        along = np.linspace(cover.start, cover.end, 24)
        level = np.array([track.way(cover.way).level(at) for at in along.tolist()])
        axes.fill_between(along, level, level + cover.height, **legend.BANDS[cover.kind])
    for jump in flights(track):
        for arc in jump.arcs:
            axes.plot(arc.distances, arc.points[:, 2], color=legend.LIP, linewidth=0.8, dashes=(2, 1.5))
    for way, tops in zip(track.ways, heights, strict=True):
        axes.plot(way.line.distances, tops, color=legend.BRANCH if way.number else legend.RAIL, linewidth=1.4)
    hung = [shapes.Mark(p.kind, p.way, p.distance, p.position[2]) for p in track.pickups if p.height]
    legend.draw_marks(axes, hung, lambda mark: mark[2:], 0.7)
    axes.set_ylim(floor, max(axes.get_ylim()[1], floor + 8))
    axes.set_xlabel("distance (m)", color=legend.FAINT, size=9)
    _frame(axes, track, "height (m)")


def _heights(way: Way) -> Floats:
    """With none in a gap. A half-pipe or a high bank shows its rim."""
    lift = way.ground.lift.max(axis=1)
    return np.where(lift < 0, np.nan, way.line.points[:, 2] + lift)


def _frame(axes: Axes, track: Track, label: str) -> None:
    axes.set(xlim=(0, track.length), facecolor=legend.PAPER)
    axes.set_ylabel(label, color=legend.FAINT, size=9)
    axes.tick_params(colors=legend.FAINT, labelsize=9)
    for side, spine in axes.spines.items():
        spine.set(visible=side in ("left", "bottom"), color=legend.FAINT)
