"""The track laid out straight, in the distances and offsets that its file uses: from above, and from the side."""

import numpy as np
from matplotlib.axes import Axes

from game.track import Track
from game.workshop.jumps import flights
from game.workshop.maps import legend

_ROOMY_LENGTH = 2000.0


def draw_lanes(axes: Axes, track: Track, marks: dict[str, legend.Places]) -> None:
    distances, rails = track.line.distances, track.line.half_widths
    size = float(np.clip(_ROOMY_LENGTH / track.length, 0.3, 1.0))
    axes.fill_between(distances, -rails, rails, color=legend.SNOW, linewidth=0)
    # What runs on over a circuit's line is drawn again a lap earlier.
    for shift in (0.0, track.length) if track.closed else (0.0,):
        for along, lefts, rights, colour in legend.patches(track):
            axes.fill_between(along - shift, lefts, rights, color=colour, linewidth=0)
        for along, offsets, colour in legend.lanes(track, apart=0.2):
            axes.plot(along - shift, offsets, color=colour, linewidth=0.6 + size)
    for side in (-1, 1):
        axes.plot(distances, side * rails, color=legend.RAIL, linewidth=1.4)
    for number, distance in legend.badges(track):
        at = min(distance, track.length)
        axes.plot([at, at], [-10.5, track.half_width(at)], color=legend.INK, linewidth=0.6)
        axes.text(at, -11.3, str(number), size=8, ha="center", va="center", **legend.BADGE)
    legend.draw_marks(axes, marks, lambda along, across: np.column_stack([along, across]), size)
    axes.set_ylim(10, -10.5)  # so that the rider's right is below, as it is for one who rides to the right
    axes.set_yticks([-6, 0, 6])
    _frame(axes, track, "offset (m)")
    axes.spines["bottom"].set_visible(False)
    axes.tick_params(bottom=False, labelbottom=False)


def draw_profile(axes: Axes, track: Track) -> None:
    distances = track.line.distances
    heights = track.line.points[:, 2] + track.ground.lift.max(axis=1)
    floor = heights.min() - max(np.ptp(heights) * 0.15, 2)
    axes.fill_between(distances, floor, heights, color=legend.SNOW)
    for along, _, _, colour in legend.patches(track):
        rows = slice(*np.searchsorted(distances, [along[0], along[-1] + 0.5]))
        axes.fill_between(distances[rows], floor, heights[rows], color=colour, linewidth=0)
    for jump in flights(track):
        for arc in jump.arcs:
            axes.plot(arc.distances, arc.points[:, 2], color=legend.LIP, linewidth=0.8, dashes=(2, 1.5))
    axes.plot(distances, heights, color=legend.RAIL, linewidth=1.4)
    axes.set_ylim(floor, max(axes.get_ylim()[1], floor + 8))
    axes.set_xlabel("distance (m)", color=legend.FAINT, size=9)
    _frame(axes, track, "height (m)")


def _frame(axes: Axes, track: Track, label: str) -> None:
    axes.set(xlim=(0, track.length), facecolor=legend.PAPER)
    axes.set_ylabel(label, color=legend.FAINT, size=9)
    axes.tick_params(colors=legend.FAINT, labelsize=9)
    for side, spine in axes.spines.items():
        spine.set(visible=side in ("left", "bottom"), color=legend.FAINT)
