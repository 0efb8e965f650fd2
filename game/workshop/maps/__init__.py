"""A track's map: the plan with its features and paths, the same laid out straight, and the height profile."""

import io
import re
import textwrap
import warnings
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from game.errors import UserError
from game.output import Kind
from game.track import Track
from game.workshop.backups import replace_file
from game.workshop.maps.legend import FAINT, INK, PAPER, draw_legend, marks_of
from game.workshop.maps.plan import Plan
from game.workshop.maps.strips import draw_lanes, draw_profile
from game.workshop.problems import Problem, counted

# How a map starts: as Matplotlib writes it, and where the format says so early, 14 inches wide.
_HEADS = {
    ".png": rb"(?s)\A\x89PNG.{12}\x00\x00\x07\x1c.*Matplotlib",
    ".svg": rb'(?s)<svg [^>\n]*width="1008pt".*Matplotlib',
    ".pdf": rb"\A%PDF-1\.\d\n%\xac\xdc \xab\xba",
}
_WIDTH, _ABOVE_THE_PLAN, _BELOW_THE_PLAN = 14.0, 1.1, 4.9  # inches


def map_kind(out: Path) -> Kind:
    if out.suffix.lower() not in _HEADS:
        raise UserError(f"{out}: a map's name must end in one of {', '.join(_HEADS)}.")
    return Kind("a track's map", _HEADS[out.suffix.lower()])


def draw_map(track: Track, problems: list[Problem], out: Path) -> None:
    head = map_kind(out).head
    picture = io.BytesIO()
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")  # a title in a script that the font lacks
        _figure(track, problems).savefig(picture, format=out.suffix[1:].lower())
    try:
        replace_file(out, picture.getvalue(), spare=lambda older: bool(re.search(head, older)))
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
