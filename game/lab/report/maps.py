"""The report's maps: the lines ridden, and where things went wrong."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from game.lab.batch import RaceResult, Sample
from game.lab.report.figures import FAINT, GROUP_COLOURS, INK, WIDTH_INCHES, new_figure, runs
from game.track import GROUPS, Obstacle, Pickup, Track
from game.track.edges import NO_EDGE

# Each kind of trouble: its name, marker and colour. The rarer ones are last, so that they are drawn on top.
TROUBLE = {
    "obstacle": ("obstacles hit", ".", "#7d88ad"),
    "rail": ("rail hits", "|", "#0072b2"),
    "ram": ("rams", "x", "#d55e00"),
    "hazard": ("hazard hits", "P", "#b8860b"),
    "wipeout": ("wipeouts", "^", "#8e2bb0"),
    "rescue": ("rescues", "s", "#00875f"),
}
_JUMP_METRES = 15.0  # no rider covers this between two samples, but a rescue may


def ridden_stretches(results: Sequence[RaceResult], track: Track) -> dict[str, list[list[Sample]]]:
    """By group, every unbroken stretch that a rider spent following a path, cut at the start line."""
    stretches: dict[str, list[list[Sample]]] = {group: [] for group in GROUPS}
    for result in results:
        for samples in result.samples.values():
            distances = np.array([sample.distance for sample in samples])
            jumps = np.cumsum(np.abs(np.diff(distances, prepend=distances[0])) > _JUMP_METRES)
            keys = [
                (
                    sample.group if sample.state in ("passive", "riding") else None,
                    sample.distance // track.length,
                    jump,
                    sample.way,
                )
                for sample, jump in zip(samples, jumps, strict=True)
            ]
            for (group, *_), start, end in runs(keys):
                if group is not None and end - start > 1:
                    stretches[group].append(samples[start:end])
    return stretches


def lines_figure(results: Sequence[RaceResult], track: Track) -> Figure:
    figure = new_figure(8.6)
    grid = figure.add_gridspec(2, height_ratios=[3.2, 5.4])
    above, below = figure.add_subfigure(grid[0]), figure.add_subfigure(grid[1])
    panels = zip(
        ridden_stretches(results, track).items(), above.subplots(1, 3), below.subplots(3, sharex=True), strict=True
    )
    for (group, stretches), plan, strip in panels:
        colour, alpha = GROUP_COLOURS[group], min(max(25 / (len(stretches) + 1), 0.15), 0.9)
        _draw_plan(plan, track, labelled=False)
        plan.set_title(group, color=colour, weight="bold")
        lines = [np.array([(sample.x, sample.y) for sample in stretch]) for stretch in stretches]
        plan.add_collection(LineCollection(lines, colors=colour, linewidths=0.6, alpha=alpha))
        _draw_strip(strip, track)
        strip.set_ylabel(f"{group}\noffset, m", color=colour, weight="bold")
        styles = ["--" if stretch[0].way else "-" for stretch in stretches]
        lines = [np.array([(s.distance % track.length, s.offset) for s in stretch]) for stretch in stretches]
        strip.add_collection(
            LineCollection(lines, colors=colour, linewidths=0.9, alpha=alpha, linestyles=styles or "-")
        )
    strip.set_xlabel("metres along the lap")
    below.legend(*strip.get_legend_handles_labels(), loc="outside lower center", ncols=7, frameon=False)
    return figure


def trouble_figure(results: Sequence[RaceResult], track: Track) -> Figure:
    width, height = np.ptp(track.line.points[:, :2], axis=0) + 40
    plan_inches = min(max(WIDTH_INCHES * height / width, 2), 6.2)
    figure = new_figure(plan_inches + 2.2)
    plan, along = figure.subplots(2, height_ratios=[plan_inches, 1.6])
    _draw_plan(plan, track, labelled=True)
    for row, (kind, (name, marker, colour)) in enumerate(TROUBLE.items()):
        spots = [spot for result in results for spot in result.spots if spot.kind == kind]
        style = {"marker": marker, "color": colour, "linestyle": "", "alpha": 0.7}
        plan.plot([s.x for s in spots], [s.y for s in spots], label=f"{name}: {len(spots)}", **style)
        along.plot([spot.distance % track.length for spot in spots], [row] * len(spots), **style)
    figure.legend(loc="outside upper center", ncols=len(TROUBLE), frameon=False)
    along.set_yticks(range(len(TROUBLE)), [name for name, _, _ in TROUBLE.values()])
    along.set(xlim=(0, track.length), ylim=(-0.6, len(TROUBLE) - 0.4), xlabel="metres along the lap")
    along.grid(color=FAINT, linewidth=0.5)
    return figure


def _draw_plan(axes: Axes, track: Track, labelled: bool) -> None:
    for way in track.ways[::-1]:
        left, right = way.ground.points[:, 0, :2], way.ground.points[:, -1, :2]
        axes.fill(*np.concatenate([left, right[::-1]]).T, color="#f0f4fc", linewidth=0)
        for rail, edges in zip((left, right), way.edges.T, strict=True):
            axes.plot(*np.where(edges[:, None] == NO_EDGE, np.nan, rail).T, color="#9aa7cc", linewidth=0.6)
    for gap in track.gaps:
        way = track.way(gap.way)
        corners = [(gap.start, -1), (gap.start, 1), (gap.end, 1), (gap.end, -1)]
        axes.fill(*np.array([way.point(at, side * way.half_width(at))[:2] for at, side in corners]).T, color=INK)
    axes.plot(*np.array([track.point(0, side * 11)[:2] for side in (-1, 1)]).T, color=INK, linewidth=2)
    beside = 14 + np.ptp(left, axis=0).max() / 80
    marks = np.asarray(MaxNLocator(12, steps=[1, 2, 5]).tick_values(0, track.length)) if labelled else np.zeros(0)
    for distance in marks[marks < 0.98 * track.length]:
        x, y, _ = track.point(distance, beside)
        axes.text(x, y, f"{distance:g} m" if distance else "start", ha="center", va="center", fontsize=8, color=INK)
    axes.set_aspect("equal", "datalim")
    axes.set_axis_off()


def _draw_strip(axes: Axes, track: Track) -> None:
    """The track laid out straight, as the side camera sees it: the right rail is the lower."""
    line = track.line
    axes.fill_between(line.distances, -line.half_widths, line.half_widths, facecolor="#f0f4fc", edgecolor="#9aa7cc")
    half = max(9.0, *(way.line.half_widths.max() for way in track.ways))
    for number, branch in enumerate(track.branches):
        axes.axvspan(branch.leaves, branch.joins, color=FAINT, alpha=0.3, label=None if number else "fork")
    axes.vlines([d.distance for d in track.decisions], -half, half, INK, "dotted", linewidth=1, label="decision point")
    features: dict[str, tuple[Sequence[Pickup | Obstacle], str, int, str]] = {
        "cane": ([p for p in track.pickups if p.kind == "cane"], "*", 10, "white"),
        "wreath": ([p for p in track.pickups if p.kind == "wreath"], "o", 7, "white"),
        "hard obstacle": ([o for o in track.obstacles if o.hard], "X", 8, INK),
        "easy obstacle": ([o for o in track.obstacles if not o.hard], "d", 5, FAINT),
    }
    for name, (things, marker, size, colour) in features.items():
        places = np.reshape([(thing.distance, thing.offset) for thing in things], (-1, 2))
        axes.plot(*places.T, marker, markersize=size, color=colour, mec=INK, mew=0.8, label=name, zorder=3)
    axes.set(xlim=(0, track.length), ylim=(half + 0.5, -half - 0.5))
