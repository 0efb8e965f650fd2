"""Places where two stretches of a track come near each other or cross."""

from collections import Counter
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.track import Track, Way
from game.track.line import Floats

LEAST_GAP = 12.0  # rail to rail
LEAST_HEADROOM = 7.0  # deck to deck
# Rows nearer than this along the track are one stretch: it is half a turn of the tightest hairpin that leaves the gap.
SAME_STRETCH = 48.0
_EVERY = 3
_WEDGE, _AT_THE_NOSE = 80.0, 10.0  # metres behind a fork's nose in which its ways may be near, and may touch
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
    lower_way: int
    upper_way: int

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
    return 2 * max(float(way.line.half_widths.max()) for way in track.ways) + LEAST_GAP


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


class _Samples(NamedTuple):
    """Rows some three metres apart: the main line's, then each branch's."""

    points: Floats
    halves: Floats
    distances: Floats
    runs: Floats
    lifts: Floats
    ways: NDArray[np.int64]


def _samples(way: Way) -> _Samples:
    line = way.line
    rows = np.arange(0, len(line.distances) - line.closed, _EVERY)
    if way.number:
        rows = np.unique(np.searchsorted(line.run, np.arange(0, line.run[-1], _EVERY)))
    lifts, ways = way.ground.lift[rows].max(axis=1), np.full(len(rows), way.number)
    return _Samples(line.points[rows], line.half_widths[rows], line.distances[rows], line.run[rows], lifts, ways)


def overlaps(track: Track) -> list[Overlap]:
    """Between any two ways, but for the wedge behind each nose, where a branch is still drawing clear."""
    every = _Samples(*map(np.concatenate, zip(*map(_samples, track.ways), strict=True)))
    points, ways, lap = every.points, every.ways, int((every.ways == 0).sum())
    pairs = near_pairs(points, _reach(track), 0, closed=False)
    gaps = np.hypot(*(points[pairs[:, 0], :2] - points[pairs[:, 1], :2]).T) - every.halves[pairs].sum(axis=1)
    near = (gaps < LEAST_GAP) & ~_one_stretch(track, every, pairs, lap)
    pairs, gaps = pairs[near], gaps[near]
    if track.branches:
        apart = ~_forking(track, every, pairs, gaps)
        pairs, gaps = pairs[apart], gaps[apart]
    found = []
    for both in np.unique(ways[pairs], axis=0):
        theirs, closed = (ways[pairs] == both).all(axis=1), track.closed and not both.any()
        for members in group_pairs(pairs[theirs], lap, closed):
            found.append(_worst(track, every, pairs[theirs][members], gaps[theirs][members], lap if closed else None))
    return sorted(found)


def _one_stretch(track: Track, every: _Samples, pairs: NDArray[np.int64], lap: int) -> NDArray[np.bool_]:
    (first, second), (one, other) = pairs.T, every.ways[pairs].T
    rows = np.where(track.closed & (other == 0), np.minimum(second - first, lap - second + first), second - first)
    half_a_turn = np.maximum(np.pi * (every.halves[pairs].mean(axis=1) + LEAST_GAP / 2), SAME_STRETCH)
    return np.asarray((one == other) & (rows <= np.round(half_a_turn / _EVERY)))


def _forking(track: Track, every: _Samples, pairs: NDArray[np.int64], gaps: Floats) -> NDArray[np.bool_]:
    """Pairs on two ways that are near because one leaves the other there, or joins it."""
    allowed = np.zeros(len(pairs), bool)
    for branch in track.branches:
        on_it = every.ways[pairs] == branch.number
        theirs = np.flatnonzero(on_it.sum(axis=1) == 1)
        rows, own = pairs[theirs], on_it[theirs]
        for end, nose, inward in ((branch.leaves, branch.parts, 1), (branch.joins, branch.meets, -1)):
            beside = every.distances[rows] - nose
            if track.closed:
                beside = (beside + track.length / 2) % track.length - track.length / 2
            behind = inward * np.where(own, every.runs[rows] - branch.line.run[branch.line.row_at(nose)], beside)
            within = ((behind > -abs(nose - end) - 2 * SAME_STRETCH) & (behind < _WEDGE)).all(axis=1)
            allowed[theirs] |= within & ((gaps[theirs] >= 0) | (behind.min(axis=1) < _AT_THE_NOSE))
    return allowed


def _worst(track: Track, every: _Samples, meeting: NDArray[np.int64], gap: Floats, lap: int | None) -> Overlap:
    points, lifts, distances = every.points, every.lifts, every.distances
    # Pair by pair, as in a spiral one row is both over the next turn and under the last.
    under, over = np.take_along_axis(meeting, points[meeting, 2].argsort(axis=1), axis=1).T
    headroom = points[over, 2] + lifts[over].clip(max=0) - points[under, 2] - lifts[under].clip(min=0)
    worst = np.where(gap < 0, headroom, np.inf).argmin() if gap.min() < 0 else gap.argmin()
    lower, upper = _by_stretch(meeting, lap).T
    if lower[worst] != under[worst]:
        lower, upper = upper, lower
    low, high = float(distances[lower[worst]]), float(distances[upper[worst]])
    spans = _span(track, low, distances[lower]), _span(track, high, distances[upper])
    ways = int(every.ways[lower[worst]]), int(every.ways[upper[worst]])
    return Overlap(low, high, float(gap.min()), float(headroom[worst]), *spans, *ways)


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
