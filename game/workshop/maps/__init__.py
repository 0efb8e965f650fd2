"""A track's map: the plan with its features and paths, the same laid out straight, and the height profile."""

import io
import textwrap
import warnings
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from game.errors import UserError
from game.track import Track
from game.workshop.document import replace_file
from game.workshop.maps.legend import FAINT, INK, PAPER, draw_legend, marks_of
from game.workshop.maps.plan import Plan
from game.workshop.maps.strips import draw_lanes, draw_profile
from game.workshop.problems import Problem, counted

_FORMATS = (".png", ".svg", ".pdf")
_WIDTH, _ABOVE_THE_PLAN, _BELOW_THE_PLAN = 14.0, 1.1, 4.9  # inches


def draw_map(track: Track, problems: list[Problem], out: Path) -> None:
    if out.suffix.lower() not in _FORMATS:
        raise UserError(f"{out}: a map's name must end in one of {', '.join(_FORMATS)}.")
    picture = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a title in a script that the font lacks
        _figure(track, problems).savefig(picture, format=out.suffix[1:].lower())
    try:
        replace_file(out, picture.getvalue())
    except OSError as error:
        raise UserError(f"{out}: can't be written: {error.strerror}.") from error


def _figure(track: Track, problems: list[Problem]) -> Figure:
    breadth, depth = np.ptp(track.line.points[:, :2], axis=0) + 80
    plan_inches = float(np.clip((_WIDTH - 1) * depth / breadth, 4, 10))
    height = _ABOVE_THE_PLAN + plan_inches + _BELOW_THE_PLAN
    figure = Figure(figsize=(_WIDTH, height), dpi=130, facecolor=PAPER)
    figure.text(0.05, 1 - 0.6 / height, track.title, size=24, weight="bold", color=INK, parse_math=False)
    figure.text(0.05, 1 - 0.92 / height, _facts(track, problems), size=11, color=FAINT, parse_math=False)
    marks = marks_of(track, problems)
    plan = figure.add_axes((0.035, _BELOW_THE_PLAN / height, 0.93, plan_inches / height))
    Plan(plan, track, max(breadth / (_WIDTH - 1), depth / plan_inches)).draw(marks)
    draw_legend(figure, 4.6 / height, track, marks)
    draw_lanes(figure.add_axes((0.05, 2.2 / height, 0.915, 1.75 / height)), track, marks)
    draw_profile(figure.add_axes((0.05, 0.55 / height, 0.915, 1.55 / height)), track)
    return figure


def _facts(track: Track, problems: list[Problem]) -> str:
    shape = f"circuit, {counted(track.laps, 'lap')}" if track.closed else "point-to-point"
    trouble = f"{counted(len(problems), 'problem')}: see `track check`" if problems else ""
    facts = "  ·  ".join(filter(None, (f"{track.length:,.0f} m {shape}", track.theme, trouble, track.description)))
    return textwrap.shorten(facts, 150, placeholder="…")
