"""Which jumps of a track are so alike that one ride will do for them all."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from game.track import Ramp, Track
from game.track.line import Floats

_BEHIND, _BIN, _BINS = 40, 10, 6  # in rows, from a ramp's foot and from its lip
# The most that like jumps differ by, anywhere from the approach to the landing.
_RISE, _TURN, _BANK, _WIDTH, _LIFT = 0.4, 0.08, 0.05, 0.5, 0.2


def first_alike(track: Track, ramps: Sequence[Ramp]) -> Iterator[int]:
    """For each ramp, the index of an earlier one of its shape, on like ground; or else its own."""
    models: dict[object, list[int]] = defaultdict(list)
    grounds = np.array([_ground(track, ramp) for ramp in ramps])
    for index, ramp in enumerate(ramps):
        sizes = (round((place or ramp.start) - ramp.start) for place in (ramp.lip, ramp.crest))
        covers = tuple(track.surface(at, ramp.offset) for at in (ramp.start, ramp.lip or 0.0))
        known = models[ramp.kind, ramp.height, ramp.offset, round(ramp.width), *sizes, covers]
        apart = np.abs(grounds[known] - grounds[index]).max(axis=1)
        if known and apart.min() <= 1:
            yield known[int(apart.argmin())]
        else:
            known.append(index)
            yield index


def _ground(track: Track, ramp: Ramp) -> Floats:
    """Its shape, in units of what like jumps may differ by."""
    line, last = track.line, len(track.rows) - 1
    foot, lip = track.row_index(ramp.start), track.row_index(ramp.lip or 0.0)
    rows = np.concatenate([[foot - _BEHIND, foot], lip + np.arange(_BIN * _BINS)])
    rows = rows % last if track.closed else rows.clip(0, last)
    marks = np.concatenate([rows[:2], rows[2::_BIN]])
    turns = np.unwrap(line.headings[marks[1:]])
    return np.concatenate(
        [
            (line.points[marks, 2] - line.points[foot, 2]) / _RISE,
            (turns - turns[0]) / _TURN,
            line.banks[marks[1:]] / _BANK,
            line.half_widths[marks[1:]] / _WIDTH,
            track.ground.lift[rows[2:]].reshape(_BINS, -1).mean(axis=1) / _LIFT,
        ]
    )
