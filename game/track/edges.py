"""What stands along each side of a way, row by row."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.track.ground import Gap
from game.track.line import CentreLine
from game.track.schema import EDGE_KINDS, CoverSpec, EdgeSpec, Side

Edges = NDArray[np.int8]  # rows by sides, left first: places in EDGE_KINDS

NO_EDGE = -1  # where two decks merge
DROP = EDGE_KINDS.index("drop")
SIDE_COLUMNS: dict[Side, slice] = {"both": slice(0, 2), "left": slice(0, 1), "right": slice(1, 2)}


def build_edges(
    line: CentreLine,
    edges: Sequence[EdgeSpec],
    covers: Sequence[CoverSpec],
    gaps: Sequence[Gap],
    merged: Sequence[tuple[int, NDArray[np.bool_]]],
) -> Edges:
    """`merged` marks the edges that lie on another deck, each from its first row."""
    kinds = np.zeros((len(line.distances), 2), np.int8)
    for edge in edges:
        kinds[rows_between(line, edge.at, edge.at + edge.length), SIDE_COLUMNS[edge.side]] = EDGE_KINDS.index(edge.kind)
    for gap in gaps:
        kinds[line.row_at(gap.start) + 1 : line.row_at(gap.end)] = DROP
    for cover in covers:
        if cover.kind == "tunnel":
            kinds[rows_between(line, cover.at, cover.at + cover.length)] = EDGE_KINDS.index("wall")
    for first, marks in merged:
        kinds[first : first + len(marks)][marks] = NO_EDGE
    if line.closed:
        kinds[-1] = kinds[0]
    return kinds


def rows_between(line: CentreLine, start: float, end: float) -> NDArray[np.int64]:
    """On a circuit they run on over the start line."""
    if line.closed:
        count = min(round((end - start) / line.step), len(line.distances) - 1) + 1
        return (round(start / line.step) + np.arange(count)) % (len(line.distances) - 1)
    return np.arange(line.row_at(start), line.row_at(end) + 1)


def solid_runs(kinds: NDArray[np.int8]) -> list[tuple[int, int]]:
    """The first and last rows of each unbroken barrier along one side. It reaches a row into a merge."""
    near, far = kinds[:-1], kinds[1:]
    solid = (near != DROP) & (far != DROP) & ((near != NO_EDGE) | (far != NO_EDGE))
    ends = np.flatnonzero(np.diff(solid, prepend=False, append=False)).tolist()
    return list(zip(ends[::2], ends[1::2], strict=True))
