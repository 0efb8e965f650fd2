"""What lies on the snow: other surfaces, the paint on ramps, the start line and lakes.

The detail is as for the ground, but its last number is how many metres inside the patch's outline a vertex is.
"""

from collections.abc import Iterator

import numpy as np

from game.track import Ramp, Track, Zone
from game.view.surfaces import SURFACE_LOOKS
from game.view.themes import Theme
from game.view.world.geometry import Indices, Mesh, sheet, sheet_normals, stacked
from game.view.world.ground import sunlight
from game.view.world.land import Lake, Land
from game.view.world.noise import Floats, smoothstep

_ABOVE = np.array([0, 0, 0.025])


def build_patches(track: Track, land: Land, theme: Theme, drawn: Indices, sun: Floats) -> Iterator[tuple[str, Mesh]]:
    """Each with the name of its shader."""
    for zone in track.zones:
        look = SURFACE_LOOKS[zone.surface]
        mesh = _heaps(track, land, theme, zone, look.heaps) if look.heaps else _film(track, drawn, sun, zone)
        yield look.shader, mesh
    for ramp in track.ramps:
        if ramp.lip is not None:
            yield "ramp_paint", _ramp_paint(track, drawn, sun, ramp, ramp.lip)
    for distance in [0.0] if track.closed else [0.0, track.length]:
        yield "start_line", _laid_on(track, drawn, sun, distance - 2, distance + 2, origin=(distance, 0.0))
    for lake in land.lakes:
        yield "ice", _lake(land, lake)


def _laid_on(track: Track, drawn: Indices, sun: Floats, start: float, end: float, origin: tuple[float, float]) -> Mesh:
    """A copy of some rows of the ridden mesh, measured from an origin."""
    step = track.line.step
    distances = np.arange(round(start / step), round(end / step) + 1) * step
    rows = [track.row_index(distance) for distance in distances.tolist()]
    detail = stacked(distances[:, None] - origin[0], track.ground.offsets[rows] - origin[1], sun[rows], 1.0)
    kept = np.isin(rows, drawn)
    kept[[0, -1]] = True
    bent = np.abs(np.diff(track.ground.lift[rows], 2, axis=1)).max() > 1e-4
    coarse = np.s_[kept, :: 1 if bent else 2]
    return sheet(track.ground.points[rows][coarse] + _ABOVE, detail[coarse])


def _depth_inside(track: Track, zone: Zone, distances: Floats, offsets: Floats) -> Floats:
    along, left, right = np.array(zone.spans).T
    rails = np.array([track.half_width(distance) for distance in along.tolist()]) - 0.01
    left, right = np.where(left < -rails, left - 2, left), np.where(right > rails, right + 2, right)
    across = np.minimum(offsets - np.interp(distances, along, left), np.interp(distances, along, right) - offsets)
    return np.asarray(np.minimum(across, np.minimum(distances - along[0], along[-1] - distances)))


def _film(track: Track, drawn: Indices, sun: Floats, zone: Zone) -> Mesh:
    film = _laid_on(track, drawn, sun, zone.spans[0][0] - 2, zone.spans[-1][0] + 2, origin=(0.0, 0.0))
    inside = _depth_inside(track, zone, film.detail[:, 0], film.detail[:, 1])
    film = Mesh(film.points, stacked(*film.detail[:, :3].T, inside), film.faces)
    return film.only(film.faces[inside[film.faces].max(axis=1) > -1])


def _ramp_paint(track: Track, drawn: Indices, sun: Floats, ramp: Ramp, lip: float) -> Mesh:
    paint = _laid_on(track, drawn, sun, ramp.start, lip + 1, origin=(lip, ramp.offset))
    inside = np.minimum(ramp.width / 2 - np.abs(paint.detail[:, 1]), paint.detail[:, 0] + lip - ramp.start)
    return Mesh(paint.points, stacked(*paint.detail[:, :3].T, inside), paint.faces)


def _heaps(track: Track, land: Land, theme: Theme, zone: Zone, height: float) -> Mesh:
    """Soft heaps for the skis to sink into."""
    along, left, right = np.array(zone.spans).T
    distances = np.arange(along[0] - 1, along[-1] + 1.5, 1.0)
    limit = min(track.half_width(distance) for distance in along.tolist())
    first, last = max(left.min() - 1, -limit), min(right.max() + 1, limit)
    offsets = np.linspace(first, last, max(round((last - first) / 1.0), 3))
    points = np.array(
        [[track.point(distance, offset) for offset in offsets.tolist()] for distance in distances.tolist()]
    )
    x, y = points[..., 0], points[..., 1]
    inside = _depth_inside(track, zone, distances[:, None], offsets) + 0.5 * land.noise(x / 1.7, y / 1.7 + 7)
    heaps = 0.3 + 0.7 * np.abs(land.noise(x / 2.2 + 31, y / 2.2)) ** 0.8
    depth = smoothstep(-0.4, 1.0, inside) * smoothstep(0, 0.8, limit - np.abs(offsets)) * heaps
    points[..., 2] += 0.02 + height * depth
    sun = 0.5 * sunlight(sheet_normals(points), theme) + 0.85 * depth - 0.1
    return sheet(points, stacked(distances[:, None], offsets, sun, inside))


def _lake(land: Land, lake: Lake) -> Mesh:
    angles = np.linspace(0, -2 * np.pi, 33)[:, None]
    radii = np.linspace(lake.radius, 0, 5)[::-1]
    east, north = radii * np.cos(angles), radii * np.sin(angles)
    x, y = lake.x + east, lake.y + north
    inside = lake.radius - radii - 3.2 + 2.2 * land.noise(x / 9, y / 9)
    points = stacked(x, y, land.height(x, y) + 0.12)
    return sheet(points[::-1], stacked(east, north, 0.9, inside)[::-1])
