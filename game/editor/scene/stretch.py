"""The mesh of some rows of a track: the very ground that is ridden, with its rails and what is painted on it."""

from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from panda3d.core import GeomNode, NodePath

from game.mesh import mesh_geom
from game.track import Track
from game.track.ground import grid_triangles
from game.track.line import Floats
from game.view.surfaces import SURFACE_LOOKS

_PATTERNS = ("heaps", "gleams", "puddles")  # in the order of `cover` in the shader
_OUTSIDE = -2.0  # the depth of cover where there is none
_GATE_REACH = 5.0
_PLAIN_ROW_STEP, _PLAIN_COLUMN_STEP = 4, 8
# A rail from its inner foot to the bottom of its outer side: metres out, metres up, and sunlight.
_RAIL = np.array([(0.0, 0.0, 0.3), (0.15, 0.8, 1.0), (0.6, 0.8, 0.9), (0.6, -0.7, -0.2)])


def attach_stretch(parent: NodePath, track: Track, first: int, last: int) -> NodePath:
    """From row `first` to row `last`. Ground with nothing on it is drawn with fewer triangles."""
    rows = np.arange(first, last + 1)
    deck = _deck(track, rows)
    marked = (deck[..., 7:11] > _OUTSIDE).any(axis=(1, 2)) | (deck[:, 0, 12] < _GATE_REACH)
    busy = np.convolve(marked | track.ground.lift[rows].any(axis=1), np.ones(5))[2:-2] > 0
    changes = [0, *(np.flatnonzero(np.diff(busy)) + 1).tolist(), len(rows) - 1]
    kept = busy | (rows % _PLAIN_ROW_STEP == 0)
    kept[changes] = True
    sheets = [
        deck[start : end + 1][kept[start : end + 1], :: 1 if busy[start] else _PLAIN_COLUMN_STEP]
        for start, end in pairwise(changes)
    ]
    sheets += [_rail(deck[kept, edge], track.line.headings[rows[kept]], side) for edge, side in ((0, -1), (-1, 1))]
    starts = np.cumsum([0, *(sheet.shape[0] * sheet.shape[1] for sheet in sheets)])
    triangles = np.concatenate(
        [grid_triangles(*sheet.shape[:2]) + start for sheet, start in zip(sheets, starts, strict=False)]
    )
    vertices = np.concatenate([sheet.reshape(-1, sheet.shape[2]) for sheet in sheets])
    node = parent.attach_new_node(GeomNode("stretch"))
    node.node().add_geom(mesh_geom(vertices, triangles, vertex=3, place=4, cover=4, signs=2))
    return node


def _deck(track: Track, rows: NDArray[np.int64]) -> Floats:
    """A vertex for each row and column of the ground, as shaders/editor_course.vert reads it."""
    line, ground = track.line, track.ground
    along, across, lift = line.distances[rows], ground.offsets[rows], ground.lift[rows]
    deck = np.zeros((*across.shape, 13), np.float32)
    deck[..., :3] = ground.points[rows]
    deck[..., 3], deck[..., 4] = along[:, None], across
    deck[..., 5] = line.half_widths[rows, None] - np.abs(across)
    climb = np.gradient(lift, axis=0)
    deck[..., 6] = 0.9 + 3.2 * np.minimum(climb, 0) + 0.4 * np.maximum(climb, 0) - np.abs(np.gradient(lift, axis=1))
    deck[..., 6] += (np.gradient(line.points[rows, 2]) - 0.8 * np.abs(line.banks[rows]))[:, None] * 1.5
    deck[..., 7:11] = _OUTSIDE
    deck[..., 12] = np.minimum(np.abs(along), np.abs(along - track.length))[:, None]

    def near(start: float, length: float) -> tuple[NDArray[np.intp], Floats]:
        """The rows within a stretch or just outside it, and how far into it each is."""
        into = (along - start + 2) % track.length - 2 if track.closed else along - start
        found = np.flatnonzero((into >= -2) & (into <= length + 2))
        return found, into[found, None]

    for zone in track.zones:
        start, length = zone.spans[0][0], zone.spans[-1][0] - zone.spans[0][0]
        found, into = near(start, length)
        if len(found) and (pattern := SURFACE_LOOKS[zone.surface].editor_pattern):
            distances, lefts, rights = np.array(zone.spans).T
            left, right = (np.interp(into + start, distances, edge) for edge in (lefts, rights))
            inside = np.minimum(
                np.minimum(across[found] - left, right - across[found]), np.minimum(into, length - into)
            )
            channel = 7 + _PATTERNS.index(pattern)
            deck[found, :, channel] = np.maximum(deck[found, :, channel], inside + 0.3)
    for ramp in track.ramps:
        if ramp.lip is not None:
            found, into = near(ramp.start, ramp.lip - ramp.start)
            if len(found):
                inside = np.minimum(ramp.width / 2 - np.abs(across[found] - ramp.offset), into)
                deck[found, :, 10] = np.maximum(deck[found, :, 10], inside)
                deck[found, :, 11] = into + ramp.start - ramp.lip
    return deck


def _rail(feet: Floats, headings: Floats, side: int) -> Floats:
    rail = np.repeat(feet[:, None], len(_RAIL), axis=1)
    out, up, sun = _RAIL.T
    rail[..., 0] += side * out * np.cos(headings)[:, None]
    rail[..., 1] += side * out * np.sin(headings)[:, None]
    rail[..., 2] += up
    rail[..., 4] += side * np.arange(len(_RAIL)) * 0.6
    rail[..., 6] = sun
    return rail
