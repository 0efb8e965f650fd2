"""What is ridden on.

On snow, a vertex's detail is its distance along the track, its offset across it, its sun and the half width.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from game.track.ground import COLUMNS
from game.track.looks import PAVING_KINDS, PavingKind
from game.track.way import Branch
from game.view.finishes import FINISHES, SNOW, Finish
from game.view.themes import Theme
from game.view.world.geometry import Indices, Mesh, sheet_normals, spread, stacked
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import SIDES, Road

SIDE_SLOPES = ("half-pipe", "high-bank")
_LEVEL_SUN, _TILT = 0.86, 2.0
_SHADE_UNDER = {"tunnel": 0.7, "roof": 0.45}
_DARKEST_SIDE = 0.36  # the most sun that the steep side of a half-pipe loses


def sunlight(normals: Floats, theme: Theme) -> Floats:
    """Level snow is nearly in full sun, and small tilts are played up so that shapes read."""
    return np.asarray(_LEVEL_SUN + _TILT * (normals @ np.array(theme.sun_direction) - theme.sun_direction[2]))


def deck_sunlight(road: Road, theme: Theme) -> Floats:
    """For each vertex of the ridden mesh. The backs of ramps and bumps are shaded wherever the sun is."""
    plain = road.points - stacked(0.0, 0.0, road.lift)
    broad, shaped = sunlight(sheet_normals(plain), theme), sunlight(sheet_normals(road.points), theme)
    climb = np.gradient(road.lift, axis=0) / road.line.scales[:, None]
    flank = 0.8 * np.abs(np.gradient(road.lift, axis=1))
    for ramp in road.ramps:
        if ramp.kind in SIDE_SLOPES:
            rows = road.rows(ramp.start, ramp.end)
            flank[rows] = np.minimum(0.7 * flank[rows], _DARKEST_SIDE)
    for gap in road.way.own_gaps:
        for lip, step in ((road.line.row_at(gap.start), -1), (road.line.row_at(gap.end), 1)):
            beside = np.clip(lip + step, 0, len(climb) - 1)
            climb[lip], shaped[lip] = climb[beside], shaped[beside]
    relief = 0.3 * (shaped - broad) + 3.2 * np.minimum(climb, 0) + 0.4 * np.maximum(climb, 0) - flank
    return np.asarray(0.88 + 0.4 * (broad - 0.86) + relief - cover_shade(road)[:, None])


def cover_shade(road: Road) -> Floats:
    """The sun that each row loses to a tunnel or a roof."""
    shade = np.zeros(len(road.pit))
    for cover in road.covers:
        rows = road.rows(cover.start, cover.end)
        shade[rows] = _SHADE_UNDER[cover.kind] * smoothstep(-1, 5, road.from_the_ends(rows))
    return shade


def build_deck(road: Road, sun: Floats, paving: NDArray[np.int8]) -> Iterator[tuple[PavingKind, Mesh, Mesh]]:
    """For each kind of paving, the part on the ground and the part on bridges."""
    line, rows, columns = road.line, road.drawn, road.offsets.shape[1]
    sun = sun - 0.7 * road.bridges.beneath[:, None]
    detail = stacked(line.distances[:, None], road.offsets, sun, line.half_widths[:, None])
    points, sunk = road.points[rows], _under_the_main_deck(road)
    points[..., 2] -= sunk
    bent = (np.abs(np.diff(road.lift[rows], 2, axis=1)).max(axis=1) > 1e-4) | sunk.any(axis=1)
    twisted = np.abs(np.gradient(line.banks)[rows]) > 5e-4
    # Columns are merged wherever that leaves the surface where it was.
    strides = np.where(bent, 1, np.where(twisted, 4, 8)).tolist()
    faces = [_zipped(columns, strides[row], strides[row + 1]) + row * columns for row in range(len(rows) - 1)]
    mesh = Mesh(points.reshape(-1, 3), detail[rows].reshape(-1, 4), np.concatenate(faces))
    solid = ~road.pit[rows][mesh.faces // columns].any(axis=1)
    bridged = (road.timbered | road.bridges.high)[rows][mesh.faces[:, 0] // columns]
    for number in np.unique(paving).tolist():
        kind, laid = PAVING_KINDS[number], solid & (paving[rows][mesh.faces[:, 0] // columns] == number)
        own = mesh if kind == "snow" else replace(mesh, detail=_paved(road, sun, FINISHES[kind], paving))
        yield kind, own.only(mesh.faces[laid & ~bridged]), own.only(mesh.faces[laid & bridged])


def _paved(road: Road, sun: Floats, finish: Finish, paving: NDArray[np.int8]) -> Floats:
    """The detail of each drawn vertex: its place in the picture, its sun, and how far it is from being trimmed."""
    line, rows = road.line, road.drawn
    run, halves, offsets = line.run[rows, None], line.half_widths[rows, None], road.offsets[rows]
    along = run * max(round(line.run[-1] / finish.repeat), 1) / line.run[-1]
    across = np.abs(offsets) / halves if finish.fitted else offsets / finish.repeat
    clear = halves - np.abs(offsets) - finish.border
    open_sides = np.where(offsets < 0, *(road.merged(side)[rows, None] for side in SIDES))  # in a fork's mouth
    clear, across = clear + open_sides * np.abs(offsets), across * (1 - 0.2 * open_sides * finish.fitted)
    if finish.trim == SNOW:  # it lies unevenly, and spills over from a stretch that is all snow
        clear += 0.35 * (np.sin(run * 0.37 + offsets) + np.sin(run * 0.83))
        clear = np.where(spread(paving[rows] == PAVING_KINDS.index("snow"), 1)[:, None], -0.5, clear)
    clear *= 8 if finish.inlaid else 0.4
    return stacked(along, across, sun[rows], clear if finish.border else 9.0).reshape(-1, 4)


def _under_the_main_deck(road: Road) -> Floats:
    """How far each drawn vertex is lowered. In its mouths a branch slips under the main line, or they would flicker."""
    way, rows = road.way, road.drawn
    sunk = np.zeros((len(rows), COLUMNS))
    if isinstance(way, Branch):
        distances, main = road.line.distances[rows], way.main.line
        mouths = (distances <= way.parts) | (distances >= way.meets)
        near = np.repeat(way.first_row + rows[mouths], COLUMNS).astype(float)
        found, offsets = main.project(road.points[rows[mouths]].reshape(-1, 3), near)
        inside = main.half_widths[np.rint(found).astype(np.intp)] - np.abs(offsets)
        sunk[mouths] = np.interp(inside, [-2, 0, 1, 3], [0, 0.025, 0.06, 0.25]).reshape(-1, COLUMNS)
    return sunk


@cache
def _zipped(columns: int, near_stride: int, far_stride: int) -> Indices:
    """Triangles between two rows that keep different numbers of their columns."""
    faces, near, far = [], 0, 0
    while min(near, far) < columns - 1:
        if far + far_stride <= near + near_stride:
            faces.append((near, columns + far + far_stride, columns + far))
            far += far_stride
        else:
            faces.append((near, near + near_stride, columns + far))
            near += near_stride
    return np.array(faces)
