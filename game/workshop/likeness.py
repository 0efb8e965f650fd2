"""Which jumps of a track are so alike that one ride will do for them all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from operator import attrgetter

import numpy as np

from game.track import Ramp, Track, Way
from game.track.line import Floats
from game.workshop.ways import along

_BEHIND, _BIN, _BINS = 40, 10, 6  # in rows, from a ramp's foot and from its lip
# The most that like jumps differ by, anywhere from the approach to the landing.
_RISE, _TURN, _BANK, _WIDTH, _SCALE, _LIFT = 0.4, 0.08, 0.05, 0.5, 0.03, 0.2


def first_alike(track: Track, ramps: Sequence[Ramp]) -> Iterator[int]:
    """For each ramp, the index of an earlier one of its shape, on like ground; or else its own."""
    models: dict[object, list[int]] = defaultdict(list)
    grounds = np.array([_ground(track.way(ramp.way), ramp) for ramp in ramps])
    for index, ramp in enumerate(ramps):
        sizes = (round((place or ramp.start) - ramp.start) for place in (ramp.lip, ramp.crest))
        covers = tuple(track.way(ramp.way).surface(at, ramp.offset) for at in (ramp.start, ramp.lip or 0.0))
        known = models[ramp.way, ramp.kind, ramp.height, ramp.offset, round(ramp.width), *sizes, covers]
        apart = np.abs(grounds[known] - grounds[index]).max(axis=1)
        if known and apart.min() <= 1:
            yield known[int(apart.argmin())]
        else:
            known.append(index)
            yield index


def _ground(way: Way, ramp: Ramp) -> Floats:
    """Its shape, in units of what like jumps may differ by."""
    last, foot, lip = len(way.rows) - 1, way.row_index(ramp.start), way.row_index(ramp.lip or 0.0)
    rows = np.concatenate([[foot - _BEHIND, foot], lip + np.arange(_BIN * _BINS)])
    rows = rows % last if way.closed else rows.clip(0, last)
    marks = np.concatenate([rows[:2], rows[2::_BIN]])
    names = "points", "headings", "banks", "half_widths", "scales"
    points, headings, banks, half_widths, scales = (along(way, marks, attrgetter(f"line.{name}")) for name in names)
    turns = np.unwrap(headings[1:])
    return np.concatenate(
        [
            (points[:, 2] - points[1, 2]) / _RISE,
            (turns - turns[0]) / _TURN,
            banks[1:] / _BANK,
            half_widths[1:] / _WIDTH,
            scales / _SCALE,
            along(way, rows[2:], attrgetter("ground.lift")).reshape(_BINS, -1).mean(axis=1) / _LIFT,
        ]
    )
