"""What a map shows, and in which colours and marks. Places are distances and offsets."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from game.track import GROUPS, Track
from game.track.line import Floats
from game.track.surfaces import PATCH_KINDS, SURFACES
from game.workshop.crossings import ridden_line
from game.workshop.problems import Problem

Places = list[tuple[float, float]]

PAPER, INK, FAINT, SNOW, RAIL, LIP = "#e9f0f8", "#1d2b4a", "#5a6c8f", "#ffffff", "#33456b", "#c2500a"
_BADGE_DISC = {"boxstyle": "circle,pad=0.25", "facecolor": INK, "linewidth": 0}
BADGE: dict[str, Any] = {"color": SNOW, "weight": "bold", "bbox": _BADGE_DISC}
GROUND = {"jump": "#ffb07a", "double": "#f9c2d4", "bumps": "#d3bff5"}
GROUND |= {str(kind): SURFACES[kind].map_colour for kind in PATCH_KINDS}
_GROUP_COLOURS = {"best": "#0f9d58", "medium": "#f0a500", "worst": "#d6334a"}
_MARKS = {  # marker, colour, edge and area
    "cane": ("*", "#e8254f", SNOW, 170),
    "wreath": ("o", "#14753e", SNOW, 70),
    "gift": ("s", "#a23fd6", SNOW, 30),
    "hard obstacle": ("X", "#2a2a33", SNOW, 80),
    "easy obstacle": ("^", "#7189b5", SNOW, 40),
    "problem": ("o", "none", "#d6189b", 500),
}
_MOST_BADGES = 40


def marks_of(track: Track, problems: list[Problem]) -> dict[str, Places]:
    marks: dict[str, Places] = {name: [] for name in _MARKS}
    for pickup in track.spec.pickups:
        marks[pickup.kind].append((pickup.at, pickup.offset))
    for obstacle in track.obstacles:
        marks["hard obstacle" if obstacle.hard else "easy obstacle"].append((obstacle.distance, obstacle.offset))
    marks["problem"] = [(problem.distance, problem.offset) for problem in problems if problem.distance is not None]
    return {name: places for name, places in marks.items() if places}


def draw_marks(axes: Axes, marks: dict[str, Places], project: Callable[[Floats, Floats], Floats], size: float) -> None:
    for name, places in marks.items():
        marker, colour, edge, area = _MARKS[name]
        x, y = project(*np.array(places).T).T
        width = 2.2 if name == "problem" else 0.6
        axes.scatter(x, y, area * size, colour, marker=marker, edgecolors=edge, linewidths=width, zorder=20)


def patches(track: Track) -> Iterator[tuple[Floats, Floats, Floats, str]]:
    """Distances, left and right offsets, and the colour, of each surface and ramp."""
    for zone in track.zones:
        distances, lefts, rights = np.array(zone.spans).T
        yield distances, lefts, rights, GROUND[zone.surface]
    for ramp in track.ramps:
        distances = np.linspace(ramp.start, ramp.end, 16)
        rails = np.array([track.half_width(distance) for distance in distances.tolist()])
        lefts, rights = (np.clip(ramp.offset + side * ramp.width / 2, -rails, rails) for side in (-1, 1))
        yield distances, lefts, rights, GROUND.get(ramp.kind) or GROUND["bumps" if ramp.lip is None else "jump"]


def lanes(track: Track, apart: float) -> Iterator[tuple[Floats, Floats, str]]:
    """Each path as it is ridden, with the groups drawn a little apart so that none hides another."""
    for point, decision in enumerate(track.decisions):
        for path in reversed(decision.paths):
            distances, offsets = ridden_line(track, point, path)
            yield distances, offsets + (0, apart, -apart)[GROUPS.index(path.group)], _GROUP_COLOURS[path.group]


def badges(track: Track) -> list[tuple[int, float]]:
    """On a long track only every few decision points have room for their number."""
    numbered = [(number, decision.at) for number, decision in enumerate(track.spec.decisions, 1)]
    return numbered[:: len(numbered) // _MOST_BADGES + 1]


def draw_legend(figure: Figure, height: float, track: Track, marks: dict[str, Places]) -> None:
    """It lists only what the track has."""
    keys: list[Any] = []
    if track.decisions:
        keys += [Line2D([], [], color=colour, lw=2, label=f"{name} path") for name, colour in _GROUP_COLOURS.items()]
        keys.append(Line2D([], [], linestyle="", marker="o", markersize=11, color=INK, label="decision point"))
    for name in marks:
        marker, colour, edge, area = _MARKS[name]
        size = min(area**0.5 + 1, 13)
        keys.append(Line2D([], [], linestyle="", marker=marker, markersize=size, mfc=colour, mec=edge, label=name))
    used = {colour for *_, colour in patches(track)}
    keys += [Patch(color=colour, label=name.replace("-", " ")) for name, colour in GROUND.items() if colour in used]
    if keys:
        place, columns = (0.5, height), (len(keys) + 1) // 2
        figure.legend(handles=keys, loc="center", bbox_to_anchor=place, ncols=columns, frameon=False, labelcolor=INK)
