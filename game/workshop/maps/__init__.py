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
from game.workshop.maps import shapes
from game.workshop.maps.legend import FAINT, INK, PAPER, draw_legend, keys_to, rows_of
from game.workshop.maps.plan import Plan
from game.workshop.maps.strips import Strip, draw_profile
from game.workshop.problems import Problem, counted

# How a map starts: as Matplotlib writes it, and where the format says so early, 14 inches wide.
_HEADS = {
    ".png": rb"(?s)\A\x89PNG.{12}\x00\x00\x07\x1c.*Matplotlib",
    ".svg": rb'(?s)<svg [^>\n]*width="1008pt".*Matplotlib',
    ".pdf": rb"\A%PDF-1\.\d\n%\xac\xdc \xab\xba",
}
_WIDTH, _ABOVE_THE_PLAN, _BELOW_THE_STRIP, _STRIP, _LEGEND_ROW = 14.0, 1.1, 2.2, 1.75, 0.23  # inches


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
    breadth, depth = np.ptp(np.vstack([way.line.points[:, :2] for way in track.ways]), axis=0) + 80
    plan_inches = float(np.clip((_WIDTH - 1) * depth / breadth, 4, 10))
    marks, strip = list(shapes.marks(track, problems)), Strip(track)
    keys = keys_to(shapes.names_on(track) | {mark.name for mark in marks})
    strip_inches, legend_inches = _STRIP * strip.breadth**0.5, _LEGEND_ROW * rows_of(keys) + 0.14
    below_the_plan = _BELOW_THE_STRIP + strip_inches + 0.35 + legend_inches
    height = _ABOVE_THE_PLAN + plan_inches + below_the_plan
    figure = Figure(figsize=(_WIDTH, height), dpi=130, facecolor=PAPER)
    figure.text(0.05, 1 - 0.6 / height, track.title, size=24, weight="bold", color=INK, parse_math=False)
    figure.text(0.05, 1 - 0.92 / height, _facts(track, problems), size=11, color=FAINT, parse_math=False)
    plan = figure.add_axes((0.035, below_the_plan / height, 0.93, plan_inches / height))
    Plan(plan, track, max(breadth / (_WIDTH - 1), depth / plan_inches)).draw(marks)
    draw_legend(figure, (below_the_plan - legend_inches / 2) / height, keys)
    strip.draw(figure.add_axes((0.05, _BELOW_THE_STRIP / height, 0.915, strip_inches / height)), marks)
    draw_profile(figure.add_axes((0.05, 0.55 / height, 0.915, 1.55 / height)), track)
    return figure


def _facts(track: Track, problems: list[Problem]) -> str:
    shape = f"circuit, {counted(track.laps, 'lap')}" if track.closed else "point-to-point"
    trouble = f"{counted(len(problems), 'problem')}: see `track check`" if problems else ""
    author = track.spec.author and f"by {track.spec.author}"
    facts = "  ·  ".join(
        filter(None, (author, f"{track.length:,.0f} m {shape}", track.theme, trouble, track.description))
    )
    return textwrap.shorten(facts, 150, placeholder="…")
