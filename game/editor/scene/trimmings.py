"""What stands on and beside a stretch of deck: its edges, and the ribs of its tunnels and roofs."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.track import Track
from game.track.edges import NO_EDGE, rows_between
from game.track.line import Floats
from game.track.schema import EDGE_KINDS
from game.track.way import Way

# Where things are in a vertex, as shaders/editor_course.vert reads it.
ACROSS, INSIDE, SUN, PATCHES, EDGES = 4, 5, 6, slice(7, 11), slice(13, 15)
OUTSIDE = -2.0  # the depth of a patch where there is none

# Each edge from its inner foot to the bottom of its outer side: metres out, metres up, and sunlight.
_SECTIONS = {
    "rail": [(0.0, 0.0, 0.3), (0.15, 0.8, 1.0), (0.6, 0.8, 0.9), (0.6, -0.7, -0.2)],
    "snowbank": [(0.0, 0.0, 0.2), (0.7, 1.1, 1.0), (1.5, 1.1, 0.8), (2.4, -0.7, -0.1)],
    "wall": [(0.0, 0.0, 0.1), (0.05, 2.2, 0.9), (0.9, 2.2, 1.0), (0.9, -0.7, -0.2)],
    "fence": [(0.0, 0.0, 0.3), (0.05, 1.2, 1.0), (0.3, 1.2, 0.9), (0.3, -0.7, -0.2)],
    "drop": [(0.0, 0.0, 0.6), (0.0, -0.2, 0.3), (0.0, -0.4, 0.0), (0.0, -0.7, -0.2)],
}
_SECTION_OF = np.array([*(_SECTIONS[kind] for kind in EDGE_KINDS), np.zeros((4, 3))])  # the last is NO_EDGE's
_RIB_ROWS = {"tunnel": 4, "roof": 8}
_RIB_KINDS = {"tunnel": EDGE_KINDS.index("wall"), "roof": EDGE_KINDS.index("fence")}  # whose colour they take
_ARCH = np.array([(-1, 0), (-1, 0.75), (-0.7, 1), (0.7, 1), (1, 0.75), (1, 0)])  # shares of its width and height


def edge_sheet(feet: Floats, headings: Floats, side: int) -> Floats:
    """`feet` are the deck's vertices along that side."""
    kinds = feet[:, EDGES][:, int(side > 0)].astype(int)
    out, up, sun = _SECTION_OF[kinds].transpose(2, 0, 1)
    sheet = np.repeat(feet[:, None], out.shape[1], axis=1)
    sheet[..., 0] += side * out * np.cos(headings)[:, None]
    sheet[..., 1] += side * out * np.sin(headings)[:, None]
    sheet[..., 2] += up - 0.2 * (kinds == NO_EDGE)[:, None]
    sheet[..., ACROSS] += side * np.arange(out.shape[1]) * 0.6
    sheet[..., SUN] = sun
    return sheet


def covered_rows(track: Track, way: Way, rows: NDArray[np.int64]) -> Iterator[tuple[int, NDArray[np.int64]]]:
    """Each cover's number, and its own rows, if any of them are among these."""
    start, end = way.line.distances[rows[[0, -1]]].tolist()
    for number, cover in enumerate(track.covers):
        over = (cover.start <= end and cover.end >= start) or cover.end - track.length >= start
        if cover.way == way.number and over:
            yield number, rows_between(way.line, cover.start, cover.end)


def rib_sheets(track: Track, way: Way, rows: NDArray[np.int64], deck: Floats) -> Iterator[Floats]:
    """Only ribs, so that what lies under a cover can be seen."""
    for number, under in covered_rows(track, way, rows):
        cover = track.covers[number]
        ribs = np.append(under[:: _RIB_ROWS[cover.kind]], under[-1]) - rows[0]
        for row in ribs[(ribs >= 0) & (ribs < len(rows) - 1)].tolist():
            left, right = deck[row, 0], deck[row, -1]
            rib = np.tile(left + (right - left) * (_ARCH[:, :1] + 1) / 2, (2, 1, 1))
            ceiling = way.line.points[rows[row], 2] + cover.height
            rib[..., 2] += (ceiling - rib[..., 2]) * _ARCH[:, 1]
            heading = way.line.headings[rows[row]]
            rib[1, :, :2] += 0.8 * np.array([-np.sin(heading), np.cos(heading)])
            rib[..., INSIDE], rib[..., SUN], rib[..., EDGES] = -1.0, _ARCH[:, 1], _RIB_KINDS[cover.kind]
            yield rib
