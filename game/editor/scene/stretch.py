"""The mesh of some rows of a way: the very ground that is ridden, with its edges and what is painted on it."""

from collections.abc import Iterable
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode, NodePath

from game.editor.scene.trimmings import EDGES, OUTSIDE, PATCHES, SUN, covered_rows, edge_sheet, rib_sheets
from game.mesh import mesh_geom
from game.track import Track
from game.track.ground import grid_triangles
from game.track.line import Floats
from game.track.way import Way
from game.view.surfaces import SURFACE_LOOKS

_PATTERNS = ("heaps", "gleams", "puddles")  # in the order of `cover` in the shader
_GATE_REACH = 5.0
_PLAIN_ROW_STEP, _PLAIN_COLUMN_STEP = 4, 8
_UNDER_THE_MAIN_DECK = 0.03  # metres, for a branch, as the two overlap in a fork's mouth
_SHADE_OF_A_COVER = 1.1
_PIT_SUN = -3.0  # which the shader paints as a hole


def attach_stretch(
    decks: NodePath, trimmings: NodePath, track: Track, way: Way, first: int, last: int
) -> list[NodePath]:
    """From one of a way's own rows to another. Ground with nothing on it is drawn with fewer triangles.

    Its edges, covers and pits are apart from the deck, as the real land has its own.
    """
    rows = np.arange(first, last + 1)
    deck = _deck(track, way, rows)
    marked = (deck[..., PATCHES] > OUTSIDE).any(axis=(1, 2)) | (deck[:, 0, 12] < _GATE_REACH)
    busy = np.convolve(marked | way.ground.lift[rows].any(axis=1), np.ones(5))[2:-2] > 0
    changes = [0, *(np.flatnonzero(np.diff(busy)) + 1).tolist(), len(rows) - 1]
    kept = busy | (rows % _PLAIN_ROW_STEP == 0)
    kept[changes] = True
    turns = np.flatnonzero(np.diff(way.edges[rows], axis=0).any(axis=1))
    kept[turns] = kept[turns + 1] = True
    vertices, triangles = _joined(
        deck[start : end + 1][kept[start : end + 1], :: 1 if busy[start] else _PLAIN_COLUMN_STEP]
        for start, end in pairwise(changes)
    )
    in_a_pit = (vertices[:, SUN] == _PIT_SUN)[triangles].any(axis=1)
    headings, level = way.line.headings[rows], kept & (deck[:, 0, SUN] != _PIT_SUN)
    standing = [*rib_sheets(track, way, rows, deck)]
    for run in np.split(np.flatnonzero(kept), np.flatnonzero(np.diff(level[kept])) + 1):
        if level[run[0]]:
            standing += [edge_sheet(deck[run, edge], headings[run], side) for edge, side in ((0, -1), (-1, 1))]
    nodes = [_attach(decks, vertices, triangles[~in_a_pit]), _attach(trimmings, vertices, triangles[in_a_pit])]
    return [*nodes, _attach(trimmings, *_joined(standing))] if standing else nodes


def _joined(grids: Iterable[Floats]) -> tuple[Floats, NDArray[np.int64]]:
    sheets = list(grids)
    starts = np.cumsum([0, *(sheet.shape[0] * sheet.shape[1] for sheet in sheets)])
    triangles = [grid_triangles(*sheet.shape[:2]) + start for sheet, start in zip(sheets, starts, strict=False)]
    return np.concatenate([sheet.reshape(-1, sheet.shape[2]) for sheet in sheets]), np.concatenate(triangles)


def _attach(parent: NodePath, vertices: Floats, triangles: NDArray[np.int64]) -> NodePath:
    node = parent.attach_new_node(GeomNode("stretch"))
    if len(triangles):
        node.node().add_geom(mesh_geom(vertices, triangles, vertex=3, place=4, cover=4, signs=4))
    return node


def _deck(track: Track, way: Way, rows: NDArray[np.int64]) -> Floats:
    """A vertex for each row and column of the ground, as shaders/editor_course.vert reads it."""
    line, ground = way.line, way.ground
    along, across, lift = line.distances[rows], ground.offsets[rows], ground.lift[rows].clip(0)
    deck = np.zeros((*across.shape, 15), np.float32)
    deck[..., :3] = ground.points[rows]
    deck[..., 2] -= _UNDER_THE_MAIN_DECK * bool(way.number)
    deck[..., 3], deck[..., 4] = along[:, None], across
    deck[..., 5] = line.half_widths[rows, None] - np.abs(across)
    climb = np.gradient(lift, axis=0)
    deck[..., 6] = 0.9 + 3.2 * np.minimum(climb, 0) + 0.4 * np.maximum(climb, 0) - np.abs(np.gradient(lift, axis=1))
    deck[..., 6] += (np.gradient(line.points[rows, 2]) - 0.8 * np.abs(line.banks[rows]))[:, None] * 1.5
    for _, under in covered_rows(track, way, rows):
        deck[np.isin(rows, under), :, SUN] -= _SHADE_OF_A_COVER
    deck[..., SUN] = np.where(ground.lift[rows] < 0, _PIT_SUN, deck[..., SUN].clip(-0.3))
    deck[..., PATCHES], deck[..., EDGES] = OUTSIDE, way.edges[rows, None]
    deck[..., 12] = np.minimum(np.abs(along), np.abs(along - track.length))[:, None]

    def near(start: float, length: float) -> tuple[NDArray[np.intp], Floats]:
        """The rows within a stretch or just outside it, and how far into it each is."""
        into = (along - start + 2) % track.length - 2 if track.closed else along - start
        found = np.flatnonzero((into >= -2) & (into <= length + 2))
        return found, into[found, None]

    middle, reach = float(along.mean()), float(along[-1] - along[0]) / 2 + 2

    def meets(number: int, start: float, end: float) -> bool:
        return number == way.number and abs(track.gap(middle, (start + end) / 2)) <= reach + (end - start) / 2

    for zone in track.zones:
        start, end = zone.spans[0][0], zone.spans[-1][0]
        if meets(zone.way, start, end) and (pattern := SURFACE_LOOKS[zone.surface].editor_pattern):
            found, into = near(start, length := end - start)
            distances, lefts, rights = np.array(zone.spans).T
            left, right = (np.interp(into + start, distances, edge) for edge in (lefts, rights))
            inside = np.minimum(
                np.minimum(across[found] - left, right - across[found]), np.minimum(into, length - into)
            )
            channel = 7 + _PATTERNS.index(pattern)
            deck[found, :, channel] = np.maximum(deck[found, :, channel], inside + 0.3)
    for ramp in track.ramps:
        if ramp.lip is not None and meets(ramp.way, ramp.start, ramp.lip):
            found, into = near(ramp.start, ramp.lip - ramp.start)
            inside = np.minimum(ramp.width / 2 - np.abs(across[found] - ramp.offset), into)
            deck[found, :, 10] = np.maximum(deck[found, :, 10], inside)
            deck[found, :, 11] = into + ramp.start - ramp.lip
    return deck
