"""The snow: the track's surface, a verge along each rail, and the terrain beyond.

A vertex's detail is its distance along the track, its offset across it, how much sun it gets and the half width.
"""

from functools import cache

import numpy as np

from game.track import Track
from game.view.themes import Theme
from game.view.world.geometry import Indices, Mesh, merge, sheet, sheet_normals, stacked
from game.view.world.grid import CELL
from game.view.world.land import REACH, VERGE, Land
from game.view.world.noise import Floats, smoothstep

# Metres out from the rail. The right verge is the side view's foreground, so it is the finer.
_LEFT_VERGE = np.array([0, 1.2, 3.4, 8.5, VERGE])
_RIGHT_VERGE = np.array([0, 1.2, 2.8, 5.2, 9.5, VERGE])
_LEVEL_SUN, _TILT = 0.86, 2.0
_UNGROOMED = 0.2  # loose snow is a little bluer, so that the track is the brightest thing on the ground


def sunlight(normals: Floats, theme: Theme) -> Floats:
    """Level snow is nearly in full sun, and small tilts are played up so that shapes read."""
    return np.asarray(_LEVEL_SUN + _TILT * (normals @ np.array(theme.sun_direction) - theme.sun_direction[2]))


def drawn_rows(track: Track) -> Indices:
    """Every row of a ramp, and every third row elsewhere."""
    lifted = np.convolve(track.ground.lift.max(axis=1) > 0, np.ones(3), "same") > 0
    keep = lifted | (np.arange(len(lifted)) % 3 == 0)
    keep[-1] = True
    return np.flatnonzero(keep)


def walled_rows(track: Track) -> Indices:
    """Rows of the jumps. Their flanks are boarded, where the verge would otherwise climb with them."""
    spans = [np.arange(ramp.start, ramp.end + 0.5, track.line.step) for ramp in track.ramps if ramp.lip is not None]
    return np.array([track.row_index(distance) for span in spans for distance in span.tolist()], dtype=np.intp)


def track_sunlight(track: Track, theme: Theme) -> Floats:
    """For each vertex of the ridden mesh. The backs of ramps and bumps are shaded wherever the sun is."""
    ground = track.ground
    plain = ground.points - stacked(0.0, 0.0, ground.lift)
    broad, shaped = sunlight(sheet_normals(plain), theme), sunlight(sheet_normals(ground.points), theme)
    climb = np.gradient(ground.lift, axis=0)
    flank = np.abs(np.gradient(ground.lift, axis=1))
    relief = 0.3 * (shaped - broad) + 3.2 * np.minimum(climb, 0) + 0.4 * np.maximum(climb, 0) - 0.8 * flank
    return np.asarray(0.88 + 0.4 * (broad - 0.86) + relief)


def build_verges(track: Track, land: Land, theme: Theme, rows: Indices, sun: Floats) -> tuple[Mesh, Floats]:
    """The verges, and the places where they leave gaps for the terrain to fill."""
    pieces, gaps = [], [np.empty((0, 3)) if track.closed else track.line.points[[0, -1]]]
    for side in (-1, 1):
        verge, narrow = _verge(track, land, theme, rows, side, sun)
        pieces.append(verge)
        gaps.append(narrow[::2])
    if not track.closed:
        pieces += [_end_cap(track, land, theme, end) for end in (0, -1)]
    snow = merge(pieces)
    snow.detail[:, 2] -= _UNGROOMED
    return snow, np.concatenate(gaps)


def build_terrain(land: Land, tile: int, theme: Theme, gaps: Floats) -> Mesh:
    """Sunk under the track and its verges, and left out there except near `gaps`, where they don't cover it."""
    coarse = np.s_[tile, ::2, ::2]
    x, y, out = land.x[coarse], land.y[coarse], land.from_rail[coarse]
    heights = np.minimum(land.heights[coarse], land.ceiling[coarse]) - 0.6 * smoothstep(VERGE - 2, VERGE - 7, out)
    terrain = sheet(stacked(x, y, heights), stacked(0.0, 0.0, _land_sunlight(land, theme, x, y) - _UNGROOMED, 0.0))
    corners = out.ravel()[terrain.faces]
    under = np.flatnonzero(corners.max(axis=1) < VERGE - 5)
    to_gaps = np.linalg.norm(terrain.points[terrain.faces[under, 0], None, :2] - gaps[:, :2], axis=2)
    shown = corners.min(axis=1) < REACH
    shown[under[to_gaps.min(axis=1, initial=np.inf) > 2 * VERGE]] = False
    return terrain.only(terrain.faces[shown])


def _land_sunlight(land: Land, theme: Theme, x: Floats, y: Floats) -> Floats:
    east, north = (
        (land.sample(land.heights, x + dx, y + dy) - land.sample(land.heights, x - dx, y - dy)) / (2 * CELL)
        for dx, dy in ((CELL, 0), (0, CELL))
    )
    normals = stacked(-east, -north, 1.0)
    return sunlight(normals / np.linalg.norm(normals, axis=-1, keepdims=True), theme)


def build_track(track: Track, land: Land, rows: Indices, sun: Floats) -> tuple[Mesh, Mesh]:
    """What is ridden on: the part on the ground, and the part on bridges."""
    ground = track.ground
    sun = sun - 0.7 * land.bridges.beneath[:, None]
    columns = ground.offsets.shape[1]
    detail = stacked(track.line.distances[:, None], ground.offsets, sun, track.line.half_widths[:, None])
    bent = np.abs(np.diff(ground.lift, 2, axis=1)).max(axis=1) > 1e-4
    twisted = np.abs(np.gradient(track.line.banks)) > 5e-4
    # Columns are merged wherever that leaves the surface where it was.
    strides = np.where(bent, 1, np.where(twisted, 4, 8))[rows].tolist()
    faces = [_zipped(columns, strides[row], strides[row + 1]) + row * columns for row in range(len(rows) - 1)]
    mesh = Mesh(ground.points[rows].reshape(-1, 3), detail[rows].reshape(-1, 4), np.concatenate(faces))
    bridged = land.bridges.deck[rows][mesh.faces[:, 0] // columns]
    return mesh.only(mesh.faces[~bridged]), mesh.only(mesh.faces[bridged])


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


def _verge(track: Track, land: Land, theme: Theme, rows: Indices, side: int, track_sun: Floats) -> tuple[Mesh, Floats]:
    """The verge, and the places along the rail where it falls short of its full width."""
    edge = 0 if side < 0 else -1
    steps = _LEFT_VERGE if side < 0 else _RIGHT_VERGE
    foot = track.ground.points[:, edge].copy()
    walled = walled_rows(track)
    foot[walled, 2] -= track.ground.lift[walled, edge]
    foot, headings = foot[rows], track.line.headings[rows]
    outward = side * stacked(np.cos(headings), np.sin(headings))
    out = _room(land, foot, outward)[:, None] * steps / VERGE
    x, y = np.moveaxis(foot[:, None, :2] + out[..., None] * outward[:, None], -1, 0)
    ploughed = (0.34 + 0.16 * land.noise(x / 3.5, y / 3.5)) * np.interp(out, [0, 1.2, 2.8, 4], [0, 1, 0.5, 0])
    z = foot[:, 2:] + (land.height(x, y) - foot[:, 2:]) * smoothstep(0, 4, out) + ploughed
    points = stacked(x, y, z)
    sun = sunlight(sheet_normals(points[:, ::side])[:, ::side], theme)
    sun += (_land_sunlight(land, theme, x, y) - sun) * smoothstep(VERGE - 10, VERGE - 5, steps)
    sun[:, 0] = track_sun[rows, edge] - 0.25
    # The outer edge tucks under the terrain. Where another stretch is close, it drops as far as the lower one.
    lowest = np.minimum(z[:, -1], land.sample(np.minimum(land.heights, land.ceiling), x[:, -1], y[:, -1]))
    meeting = land.sample(land.from_rail, x[:, -1], y[:, -1]) < -0.5
    tuck = np.where(out[:, -1] < VERGE - 1, 0.9, 0.3)
    points[:, -1, 2] = np.where(meeting, foot[:, 2] - 1, lowest - tuck)
    points[meeting, 1:-1, 2] = foot[meeting, 2:]
    # A bridge has no verge. The one before it dives into the land.
    bridged = land.bridges.deck[rows]
    points[bridged, :, 2] = land.height(x, y)[bridged] - 2.5
    verge = sheet(points[:, ::side], stacked(0.0, 0.0, sun, 0.0)[:, ::side])
    grounded = ~np.repeat(bridged, len(steps))[verge.faces].all(axis=1)
    return verge.only(verge.faces[grounded]), foot[bridged | (out[:, -1] < VERGE - 1)]


def _room(land: Land, foot: Floats, outward: Floats) -> Floats:
    """How wide the verge can be at each row before it is nearer to another stretch, or folds inside a bend."""
    probes = np.arange(1.0, VERGE + 0.5)
    x, y = np.moveaxis(foot[:, None, :2] + probes[:, None] * outward[:, None], -1, 0)
    own = np.logical_and.accumulate(land.sample(land.from_rail, x, y) > 0.8 * probes - 1.2, axis=1)
    return np.asarray(np.maximum(own.sum(axis=1), 0.3))


def _end_cap(track: Track, land: Land, theme: Theme, end: int) -> Mesh:
    """Snow banked beyond one end of a point-to-point track."""
    heading, half_width = track.line.headings[end], track.line.half_widths[end]
    way = -1 if end == 0 else 1
    beyond = way * _RIGHT_VERGE[::way, None]
    across = np.concatenate([-half_width - _LEFT_VERGE[::-1], [0], half_width + _RIGHT_VERGE])
    centre = track.line.points[end]
    x = centre[0] + across * np.cos(heading) - (beyond - way) * np.sin(heading)
    y = centre[1] + across * np.sin(heading) + (beyond - way) * np.cos(heading)
    rim = (np.abs(beyond) % VERGE == 0) | (np.abs(across) > half_width + VERGE - 0.1)
    points = stacked(x, y, land.height(x, y) + np.where(rim, -0.3, 0.25))
    return sheet(points, stacked(0.0, 0.0, sunlight(sheet_normals(points), theme), 0.0))
