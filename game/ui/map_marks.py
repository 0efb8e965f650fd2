"""The signs for a track's features, on its map and in the key under it. Each has a shape of its own."""

from collections.abc import Callable

import numpy as np

from game.track import Track
from game.ui import font
from game.ui.drawing import Drawing, Points
from game.ui.palette import CREAM, GOLD, INK, ORANGE, RED, VIOLET, WHITE

_DIAMOND = np.array([(1, 0), (0, 1), (-1, 0), (0, -1)])
_KEY_PEN, _KEY_SIZE, _KEY_ROOM = 6.0, 17, 31


def branch(art: Drawing, line: Points, pen: float) -> None:
    art.stroke(line, pen * 0.72, ORANGE)


def tunnel(art: Drawing, line: Points, pen: float) -> None:
    """A thick sleeve over the line."""
    art.stroke(line, pen * 2.1, VIOLET, round_ends=False)
    art.stroke(line, pen * 0.7, INK, round_ends=False)


def gap(art: Drawing, line: Points, pen: float) -> None:
    """A break between two bars, which is wide enough to see however short the gap is."""
    middle, run = (line[0] + line[-1]) / 2, line[-1] - line[0]
    ahead = run / max(float(np.linalg.norm(run)), 1e-6)
    along, across = ahead * max(float(np.linalg.norm(run)) / 2, 0.65 * pen), np.array([-ahead[1], ahead[0]]) * pen
    art.stroke([middle - along, middle + along], pen * 1.5, INK, round_ends=False)
    for lip in (middle - along, middle + along):
        art.stroke([lip - across, lip + across], pen * 0.55, RED)


def hazard(art: Drawing, line: Points, pen: float) -> None:
    middle = (line[0] + line[-1]) / 2
    art.polygon(middle + _DIAMOND * pen * 1.45, INK)
    art.polygon(middle + _DIAMOND * pen * 1.05, GOLD)


def key(art: Drawing, x: float, y: float, track: Track) -> float:
    """How many of each the track has, in a row that ends at (x, y). Returns its width."""
    marks: list[Callable[[Drawing, Points, float], None]] = [branch, gap, tunnel, hazard]
    counts = len(track.branches), len(track.gaps), len(track.covers), len(track.hazards)
    entries = [(mark, str(count)) for mark, count in zip(marks, counts, strict=True) if count]
    widths = [_KEY_ROOM + font.text_width(count, _KEY_SIZE) + 6 for _, count in entries]
    x -= sum(widths) - 6
    for (mark, count), width in zip(entries, widths, strict=True):
        art.stroke([(x + 2, y - 4 * (mark is branch)), (x + 26, y - 4 * (mark is branch))], _KEY_PEN * 0.8, WHITE)
        if mark is branch:
            mark(art, np.add([(4, -3), (9, 5), (19, 5), (24, -3)], (x, y)), _KEY_PEN)
        else:
            half = 8 if mark is tunnel else 2
            mark(art, np.array([(x + 14 - half, y), (x + 14 + half, y)]), _KEY_PEN)
        art.text(count, x + _KEY_ROOM, y, _KEY_SIZE, CREAM, "left")
        x += width
    return sum(widths)
