"""Places where two stretches of a track come near each other or cross."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.track import Track
from game.track.line import Floats

LEAST_GAP = 12.0  # rail to rail
LEAST_HEADROOM = 7.0  # deck to deck
# Rows nearer than this along the track are one stretch: it is half a turn of the tightest hairpin that leaves the gap.
SAME_STRETCH = 48.0
_EVERY = 3
# In a square as wide as the distance sought: about ten stretches' worth. Pairs grow as the square of this.
_MOST_IN_A_PILE = 120


class Overlap(NamedTuple):
    """The worst spot of one such place."""

    lower: float  # distances along the track
    upper: float
    gap: float  # rail to rail, negative where one deck is over the other
    headroom: float
    lower_span: tuple[float, float]  # the distances over which the two are within the least gap
    upper_span: tuple[float, float]

    @property
    def crosses(self) -> bool:
        return self.gap < 0


def near_pairs(points: Floats, within: float, same_stretch: int, closed: bool) -> NDArray[np.int64]:
    """Rows of (earlier, later) indices of points that are near on the map, but over `same_stretch` apart in order."""
    counted = np.flatnonzero(~_over_the_pile(points, within))
    dots = np.asarray(shapely.points(points[counted, :2]))
    first, second = counted[shapely.STRtree(dots).query(dots, "dwithin", within)]
    apart = second - first
    keep = (apart > same_stretch) & ((len(points) - apart > same_stretch) | (not closed))
    return np.column_stack([first[keep], second[keep]])


def _over_the_pile(points: Floats, within: float) -> NDArray[np.bool_]:
    seen: Counter[tuple[int, ...]] = Counter()
    over = []
    for square in map(tuple, (points[:, :2] // within).tolist()):
        seen[square] += 1
        over.append(seen[square] > _MOST_IN_A_PILE)
    return np.array(over)


def piled_up_at(track: Track) -> float | None:
    """Where so many stretches first lie on one spot that `overlaps` stops looking at them."""
    over = _over_the_pile(track.line.points[::_EVERY], _reach(track))
    return float(track.line.distances[::_EVERY][over.argmax()]) if over.any() else None


def _reach(track: Track) -> float:
    return 2 * float(track.line.half_widths.max()) + LEAST_GAP


def group_pairs(pairs: NDArray[np.int64], count: int, closed: bool) -> list[NDArray[np.int64]]:
    """Indices into `pairs`, one array for each place where the same two stretches meet."""
    unseen = {(first, second): index for index, (first, second) in enumerate(pairs.tolist())}
    groups = []
    while unseen:
        pair, index = unseen.popitem()
        edge, members = [pair], [index]
        while edge:
            first, second = edge.pop()
            for one, other in ((first - 1, second), (first + 1, second), (first, second - 1), (first, second + 1)):
                if closed:
                    one, other = sorted((one % count, other % count))
                if (one, other) in unseen:
                    members.append(unseen.pop((one, other)))
                    edge.append((one, other))
        groups.append(np.array(members))
    return groups


def overlaps(track: Track) -> list[Overlap]:
    line = track.line
    rows = np.arange(0, len(line.distances) - track.closed, _EVERY)
    points, halves, distances = line.points[rows], line.half_widths[rows], line.distances[rows]
    lifts = track.ground.lift[rows].max(axis=1)
    pairs = near_pairs(points, _reach(track), round(SAME_STRETCH / _EVERY), track.closed)
    gaps = np.hypot(*(points[pairs[:, 0], :2] - points[pairs[:, 1], :2]).T) - halves[pairs].sum(axis=1)
    pairs, gaps = pairs[gaps < LEAST_GAP], gaps[gaps < LEAST_GAP]
    found = []
    for members in group_pairs(pairs, len(rows), track.closed):
        meeting, gap = pairs[members], gaps[members]
        # Pair by pair, as in a spiral one row is both over the next turn and under the last.
        under, over = np.take_along_axis(meeting, points[meeting, 2].argsort(axis=1), axis=1).T
        headroom = points[over, 2] - points[under, 2] - lifts[under]
        worst = np.where(gap < 0, headroom, np.inf).argmin() if gap.min() < 0 else gap.argmin()
        lower, upper = _by_stretch(meeting, len(rows) if track.closed else None).T
        if lower[worst] != under[worst]:
            lower, upper = upper, lower
        low, high = float(distances[lower[worst]]), float(distances[upper[worst]])
        spans = _span(track, low, distances[lower]), _span(track, high, distances[upper])
        found.append(Overlap(low, high, float(gap.min()), float(headroom[worst]), *spans))
    return sorted(found)


def _by_stretch(pairs: NDArray[np.int64], lap: int | None) -> NDArray[np.int64]:
    """With each stretch's rows in a column of their own, even if one of them runs over the start line."""
    if lap is None:
        return pairs
    used = np.unique(pairs)
    clear = used[np.diff(used, prepend=used[-1] - lap).argmax()]  # the first row after the longest unused run
    return np.take_along_axis(pairs, ((pairs - clear) % lap).argsort(axis=1), axis=1)


def _span(track: Track, around: float, distances: Floats) -> tuple[float, float]:
    gaps = [track.gap(around, distance) for distance in np.unique(distances).tolist()]
    return around + min(gaps), around + max(gaps)
