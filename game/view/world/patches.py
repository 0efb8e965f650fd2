"""What lies on the snow: other surfaces, paint, the start line and lakes.

The detail is as for the deck, but its last number is how many metres inside the patch's outline a vertex is.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from game.track import Ramp, Track, Zone
from game.track.looks import PAVING_KINDS
from game.track.way import Branch, Way
from game.view.surfaces import SURFACE_LOOKS
from game.view.themes import Theme
from game.view.world.deck import SIDE_SLOPES, cover_shade, sunlight
from game.view.world.earthworks import ICE, Sheet
from game.view.world.geometry import Flags, Mesh, merge, sheet, sheet_normals, stacked
from game.view.world.grid import CELL
from game.view.world.land import Lake, Land
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import SIDES, Road, column
from game.view.world.terrain import thinned_faces

_ABOVE = np.array([0, 0, 0.025])
_SNOWY = [PAVING_KINDS.index(kind) for kind in ("snow", "trail", "pack-ice", "chute")]
_BRINK = 0.75  # metres of warning stripes along a drop, and twice that across a gap
_ARROWS_AT = (-62.0, -34.0, -6.0)  # metres from where a branch leaves to their tips
_ARROW_LENGTH = 9.0
_BAR, _BARS_EVERY = 1.2, 5.0  # metres, as shaders/pipe_paint.frag paints them, with room for their soft edges


def build_patches(
    track: Track, land: Land, theme: Theme, suns: list[Floats], pavings: list[NDArray[np.int8]]
) -> Iterator[tuple[str, Mesh]]:
    """Each with the name of its shader."""
    for road, sun, paving in zip(land.roads, suns, pavings, strict=True):
        snowy = np.isin(paving, _SNOWY)
        for zone in road.zones:
            if (look := SURFACE_LOOKS[zone.surface]).heaps:
                # On snow it is told by being bluer, and on paving by being white.
                brighter = 0.0 if snowy[road.line.row_at(zone.spans[0][0])] else 0.4
                yield look.shader, _heaps(road, land, theme, zone, look.heaps, brighter)
            else:
                yield look.shader, _film(road, sun, zone)
        for ramp in road.ramps:
            if ramp.lip is not None:
                backing = np.full_like(sun, not snowy[road.line.row_at(ramp.lip)])
                yield "ramp_paint", _ramp_paint(road, backing, ramp, ramp.start, ramp.lip, ramp.lip + 1)
            elif ramp.crest is not None:
                yield "landing_paint", _ramp_paint(road, sun, ramp, ramp.crest + 1, ramp.crest, ramp.end)
            elif ramp.kind in SIDE_SLOPES:
                yield "pipe_paint", _bars(road, sun, ramp)
        yield from (("brink_paint", paint) for paint in _brinks(road, sun, snowy))
    for distance in [0.0] if track.closed else [0.0, track.length]:
        yield "start_line", _laid_on(land.roads[0], suns[0], distance - 2, distance + 2, origin=(distance, 0.0))
    for branch in track.branches:
        yield from (("arrow_paint", _arrows(land.roads[0], suns[0], branch, at)) for at in _ARROWS_AT)
    for lake in land.lakes:
        yield "ice", _lake(land, lake)
    for ice in land.works.lakes if land.works else ():
        yield "lake", _wide_lake(land, ice)


def _laid_on(
    road: Road, sun: Floats, start: float, end: float, origin: tuple[float, float], inside: Floats | None = None
) -> Mesh:
    """A copy of some rows of the ridden mesh, measured from an origin."""
    line = road.line
    distances = np.arange(round(start / line.step), round(end / line.step) + 1) * line.step
    rows = np.array([road.way.row_index(distance) - road.way.first_row for distance in distances.tolist()])
    rows = rows.clip(0, len(road.pit) - 1)
    detail = stacked(
        distances[:, None] - origin[0],
        road.offsets[rows] - origin[1],
        sun[rows],
        1.0 if inside is None else inside[rows],
    )
    kept = np.isin(rows, road.drawn)
    kept[[0, -1]] = True
    bent = np.abs(np.diff(road.lift[rows], 2, axis=1)).max() > 1e-4
    coarse = np.s_[kept, :: 1 if bent else 2]
    points = road.points[rows][coarse]
    mesh = sheet(points + _ABOVE, detail[coarse])
    return Mesh(mesh.points, mesh.detail, mesh.faces[~road.pit[rows][kept][mesh.faces // points.shape[1]].any(axis=1)])


def _within(mesh: Mesh, inside: Floats | float) -> Mesh:
    return Mesh(mesh.points, stacked(*mesh.detail[:, :3].T, inside), mesh.faces)


def _depth_inside(way: Way, zone: Zone, distances: Floats, offsets: Floats) -> Floats:
    along, left, right = np.array(zone.spans).T
    rails = np.array([way.half_width(distance) for distance in along.tolist()]) - 0.01
    left, right = np.where(left < -rails, left - 2, left), np.where(right > rails, right + 2, right)
    across = np.minimum(offsets - np.interp(distances, along, left), np.interp(distances, along, right) - offsets)
    return np.asarray(np.minimum(across, np.minimum(distances - along[0], along[-1] - distances)))


def _film(road: Road, sun: Floats, zone: Zone) -> Mesh:
    film = _laid_on(road, sun, zone.spans[0][0] - 2, zone.spans[-1][0] + 2, origin=(0.0, 0.0))
    inside = _depth_inside(road.way, zone, film.detail[:, 0], film.detail[:, 1])
    return _within(film, inside).only(film.faces[inside[film.faces].max(axis=1) > -1])


def _ramp_paint(road: Road, sun: Floats, ramp: Ramp, start: float, origin: float, end: float) -> Mesh:
    paint = _laid_on(road, sun, start, max(end, start), origin=(origin, ramp.offset))
    along, across = paint.detail[:, :2].T
    return _within(paint, np.minimum(ramp.width / 2 - np.abs(across), along + origin - start))


def _bars(road: Road, sun: Floats, ramp: Ramp) -> Mesh:
    """Only the triangles that have paint on them."""
    paint = _laid_on(road, sun, ramp.start, ramp.end, (ramp.start, 0.0), inside=road.lift)
    along, heights = paint.detail[paint.faces, 0], paint.detail[paint.faces, 3]
    next_bar = np.ceil((along.min(axis=1) - _BAR / 2) / _BARS_EVERY) * _BARS_EVERY
    return paint.only(paint.faces[(next_bar - _BAR / 2 < along.max(axis=1)) & (heights.max(axis=1) > 0.1)])


def _brinks(road: Road, sun: Floats, snowy: Flags) -> Iterator[Mesh]:
    """Paving shows its own edge, so only snow has stripes along a drop."""
    for gap in road.way.own_gaps:
        for lip in (gap.start, gap.end):
            paint = _laid_on(road, sun, lip - 4, lip + 4, origin=(lip, 0.0))
            yield _within(paint, 2 * _BRINK - np.abs(paint.detail[:, 0]) * road.way.row(lip).scale)
    for side in SIDES:
        for run in road.brinks(side):
            rows = road.thinned(run)
            strip = np.s_[rows, :3] if side < 0 else np.s_[rows, -3:]
            from_the_edge = np.abs(road.offsets[strip] - road.offsets[rows, column(side), None])
            detail = stacked(road.metres(rows)[:, None], road.offsets[strip], 1.0, _BRINK - from_the_edge)
            paint = sheet(road.points[strip] + 2 * _ABOVE, detail)
            yield paint.only(paint.faces[snowy[rows][paint.faces[:, 0] // 3]])


def _arrows(main: Road, sun: Floats, branch: Branch, at: float) -> Mesh:
    at += branch.leaves
    paint = _laid_on(main, sun, at - _ARROW_LENGTH, at + 1, origin=(at, 0.0))
    along, across = paint.detail[:, :2].T
    return Mesh(paint.points, stacked(along, across * branch.side, 1.0, 0.45 * main.way.half_width(at)), paint.faces)


def _heaps(road: Road, land: Land, theme: Theme, zone: Zone, height: float, brighter: float) -> Mesh:
    """Soft heaps for the skis to sink into."""
    way = road.way
    along, left, right = np.array(zone.spans).T
    distances = np.arange(along[0] - 1, along[-1] + 1.5, 1.0)
    limit = min(way.half_width(distance) for distance in along.tolist())
    first, last = max(left.min() - 1, -limit), min(right.max() + 1, limit)
    offsets = np.linspace(first, last, max(round((last - first) / 1.0), 3))
    points = np.array([[way.point(distance, offset) for offset in offsets.tolist()] for distance in distances.tolist()])
    x, y = points[..., 0], points[..., 1]
    inside = _depth_inside(way, zone, distances[:, None], offsets) + 0.5 * land.noise(x / 1.7, y / 1.7 + 7)
    heaps = 0.3 + 0.7 * np.abs(land.noise(x / 2.2 + 31, y / 2.2)) ** 0.8
    depth = smoothstep(-0.4, 1.0, inside) * smoothstep(0, 0.8, limit - np.abs(offsets)) * heaps
    points[..., 2] += 0.02 + height * depth
    sun = 0.5 * sunlight(sheet_normals(points), theme) + 0.85 * depth - 0.1 + brighter
    sun -= 0.6 * np.interp(distances, road.line.distances, cover_shade(road))[:, None]
    mesh = sheet(points, stacked(distances[:, None], offsets, sun, inside))
    over_a_gap = np.array([any(way.gap_at(at + step) for step in (-1, 0, 1)) for at in distances.tolist()])
    return mesh.only(mesh.faces[~over_a_gap[mesh.faces // len(offsets)].any(axis=1)])


def _lake(land: Land, lake: Lake) -> Mesh:
    angles = np.linspace(0, -2 * np.pi, 33)[:, None]
    radii = np.linspace(lake.radius, 0, 5)[::-1]
    east, north = radii * np.cos(angles), radii * np.sin(angles)
    x, y = lake.x + east, lake.y + north
    inside = lake.radius - radii - 3.2 + 2.2 * land.noise(x / 9, y / 9)
    points = stacked(x, y, land.height(x, y) + 0.12)
    return sheet(points[::-1], stacked(east, north, 0.9, inside)[::-1])


def _wide_lake(land: Land, ice: Sheet) -> Mesh:
    pieces = []
    for x, y, inside in zip(land.x[ice.tiles], land.y[ice.tiles], ice.inside, strict=True):
        cloud = 0.5 + 0.5 * land.noise(x / 17, y / 13)
        tile = sheet(stacked(x, y, ice.level + ICE), stacked(x, y, cloud, np.maximum(inside + 2.5 * cloud - 2.2, -8)))
        faces = thinned_faces(inside < 4 * CELL)
        pieces.append(tile.only(faces[inside.ravel()[faces].max(axis=1) > -1]))
    return merge(pieces)
