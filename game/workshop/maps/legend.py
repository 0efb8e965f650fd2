"""The colours and marks of a map, and the key to them."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.patches import Patch

from game.track import Track
from game.track.surfaces import PATCH_KINDS, SURFACES
from game.workshop.maps.shapes import Mark

Style = dict[str, Any]

PAPER, INK, FAINT, SNOW, RAIL, LIP = "#e9f0f8", "#1d2b4a", "#5a6c8f", "#ffffff", "#33456b", "#c2500a"
BRANCH, _DANGER = "#1769c9", "#e0451f"
_BADGE_DISC = {"boxstyle": "circle,pad=0.25", "facecolor": INK, "linewidth": 0}
BADGE: Style = {"color": SNOW, "weight": "bold", "bbox": _BADGE_DISC}
_FILLS = {
    **{"branch": "#d2e5ff", "jump": "#ffb07a", "double": "#f9c2d4", "landing": "#ffe3a1", "bumps": "#d3bff5"},
    **{"half-pipe": "#c9eccb", "high bank": "#e4edb0", "gap": "#16203a", "conveyor": "#9aa3b2"},
    **{kind.replace("-", " "): SURFACES[kind].map_colour for kind in PATCH_KINDS},
    **{"valley": "#c4d3c6", "cliff": "#cfc3b8", "lake": "#b4e0f0", "town": "#e3c4b4", "air": "#dcd6f2"},
}
BANDS: dict[str, Style] = {name: {"facecolor": colour, "linewidth": 0} for name, colour in _FILLS.items()} | {
    "drum": {"facecolor": "#fff1cf", "edgecolor": "#d6334a", "linewidth": 1.2},
    "thin ice": {"facecolor": "#2f6f9f", "linewidth": 0},
    "gust": {"facecolor": (BRANCH, 0.2), "linewidth": 0},
    "avalanche": {"facecolor": ("#8a5fd6", 0.16), "linewidth": 0},
    "swept by a hazard": {"facecolor": (_DANGER, 0.3), "linewidth": 0},
    "tunnel": {"facecolor": (INK, 0.3), "edgecolor": (INK, 0.55), "hatch": "xxx", "linewidth": 0},
    "roof": {"facecolor": (INK, 0.1), "edgecolor": (INK, 0.55), "hatch": "///", "linewidth": 0},
}
_STROKES: dict[str, Style] = {
    "best path": {"color": "#0f9d58", "linewidth": 1.3},
    "medium path": {"color": "#f0a500", "linewidth": 1.3},
    "worst path": {"color": "#d6334a", "linewidth": 1.3},
    "rail": {"color": RAIL, "linewidth": 1.5},
    "snowbank": {"color": "#8fb4e3", "linewidth": 3.6},
    "wall": {"color": "#55504d", "linewidth": 3.2, "solid_capstyle": "butt"},
    "fence": {"color": "#8a5a2b", "linewidth": 2.0, "dashes": (2.2, 0.9)},
    "drop": {"color": _DANGER, "linewidth": 2.0, "dashes": (0.8, 1.2)},
    "lip": {"color": LIP, "linewidth": 2.0},
    "crest": {"color": LIP, "linewidth": 1.0},
    "arrow": {"color": INK, "linewidth": 1.4},
}
_MARKS = {  # marker, colour, edge and area
    "landmark": ("p", "#f5c518", INK, 210),
    "scenery": ("2", "#4d7d63", None, 70),
    "in the air": ("o", "none", BRANCH, 260),
    "cane": ("*", "#e8254f", SNOW, 170),
    "wreath": ("o", "#14753e", SNOW, 70),
    "gift": ("s", "#a23fd6", SNOW, 30),
    "hard obstacle": ("X", "#2a2a33", SNOW, 80),
    "easy obstacle": ("^", "#7189b5", SNOW, 40),
    "train": ("s", _DANGER, INK, 70),
    "snowball": ("o", SNOW, _DANGER, 80),
    "bell": ("v", "#f5c518", _DANGER, 90),
    "problem": ("o", "none", "#d6189b", 500),
}
_OUTLINES = {"problem": 2.2, "snowball": 1.6, "bell": 1.2, "in the air": 1.0, "scenery": 1.2}
_UNLISTED = ("lip", "crest", "arrow")
_MOST_BADGES, _MOST_COLUMNS = 40, 9


def stroke_style(name: str, size: float) -> Style:
    return _STROKES[name] | {"linewidth": _STROKES[name]["linewidth"] * size}


def draw_marks(axes: Axes, marks: Sequence[Mark], place: Callable[[Mark], Sequence[float]], size: float) -> None:
    places = defaultdict(list)
    for mark in marks:
        places[mark.name].append(place(mark))
    for name, (marker, colour, edge, area) in _MARKS.items():
        if name in places:
            (x, y), width = np.array(places[name]).T, _OUTLINES.get(name, 0.6)
            axes.scatter(x, y, area * size, colour, marker=marker, edgecolors=edge, linewidths=width, zorder=20)


def badges(track: Track) -> list[tuple[int, float]]:
    """On a long track only every few decision points have room for their number."""
    numbered = [(number, decision.at) for number, decision in enumerate(track.spec.decisions, 1)]
    return numbered[:: len(numbered) // _MOST_BADGES + 1]


def keys_to(shown: Collection[str]) -> list[Any]:
    """Only what the track has. Rails go without saying, unless it has other edges too."""
    plain = {"snowbank", "wall", "fence", "drop"}.isdisjoint(shown)
    lines = [name for name in _STROKES if name in shown and name not in _UNLISTED and not (plain and name == "rail")]
    keys: list[Any] = [Line2D([], [], label=name, **stroke_style(name, 1.3)) for name in lines]
    if "decision point" in shown:
        keys.append(Line2D([], [], linestyle="", marker="o", markersize=11, color=INK, label="decision point"))
    for name, (marker, colour, edge, area) in _MARKS.items():
        if name in shown:
            size = min(area**0.5 + 1, 13)
            keys.append(Line2D([], [], ls="", marker=marker, ms=size, mfc=colour, mec=edge or colour, label=name))
    return keys + [Patch(label=name, **style) for name, style in BANDS.items() if name in shown]


def rows_of(keys: Sequence[Any]) -> int:
    return max(-(-len(keys) // _MOST_COLUMNS), 2)


def draw_legend(figure: Figure, height: float, keys: Sequence[Any]) -> None:
    if keys:
        place, columns = (0.5, height), -(-len(keys) // rows_of(keys))
        figure.legend(handles=keys, loc="center", bbox_to_anchor=place, ncols=columns, frameon=False, labelcolor=INK)
