"""The snow along each side of a way, in a finer mesh than the terrain's. Its detail is as for the terrain."""

import numpy as np

from game.track import Track
from game.track.ground import GAP_DEPTH
from game.view.themes import Theme
from game.view.world.deck import sunlight
from game.view.world.geometry import Mesh, merge, sheet, sheet_normals, spread, stacked
from game.view.world.land import Land
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import SIDES, Road, column
from game.view.world.survey import VERGE
from game.view.world.terrain import snow_detail

# Metres out from the rail. The right verge is the side view's foreground, so it is the finer.
_LEFT_VERGE = np.array([0, 1.2, 3.4, 8.5, VERGE])
_RIGHT_VERGE = np.array([0, 1.2, 2.8, 5.2, 9.5, VERGE])
_RUGGED_VERGE = np.array([0, 1.2, 2.8, 4.4, 6.2, 8.2, 10.5, 13, 15.5, VERGE])
_GORE_ROWS = 120  # from a fork's nose, within which the two ways share out the snow between them
_OVERLAP = 0.3


def build_verges(track: Track, land: Land, theme: Theme, suns: list[Floats]) -> tuple[Mesh, Floats]:
    """The verges, and the places where they leave gaps for the terrain to fill."""
    pieces, gaps = [], [np.empty((0, 3)) if track.closed else track.line.points[[0, -1]]]
    for road, sun, gore in zip(land.roads, suns, _gores(track, land), strict=True):
        for side in SIDES:
            verge, narrow = _verge(road, land, theme, side, sun, gore[road.drawn, column(side)])
            pieces.append(verge)
            gaps.append(narrow[::2])
    if not track.closed:
        pieces += [_end_cap(track, land, theme, end) for end in (0, -1) if not land.roads[0].bridges.deck[end]]
    return merge(pieces), np.concatenate(gaps)


def _gores(track: Track, land: Land) -> list[Floats]:
    """For each way, by row and side: the metres across to the other way of a fork."""
    gores = [np.full((len(road.pit), 2), np.inf) for road in land.roads]
    main = land.roads[0]
    for branch, road in zip(track.branches, land.roads[1:], strict=True):
        parts, meets = road.line.row_at(branch.parts), road.line.row_at(branch.meets)
        for nose, way, side in ((parts, 1, branch.side), (meets, -1, branch.join_side)):
            rows = np.unique(np.clip(nose + way * np.arange(-4, _GORE_ROWS), 0, len(road.pit) - 1))
            beside = rows + branch.first_row
            across = np.linalg.norm(road.edge(rows, -side)[:, None, :2] - main.edge(beside, side)[:, :2], axis=2)
            across[road.bridges.deck[rows]] = across[:, main.bridges.deck[beside]] = np.inf
            np.minimum.at(gores[branch.number][:, column(-side)], rows, across.min(axis=1))
            np.minimum.at(gores[0][:, column(side)], beside, across.min(axis=0))
    return gores


def _verge(road: Road, land: Land, theme: Theme, side: int, deck_sun: Floats, gore: Floats) -> tuple[Mesh, Floats]:
    """The verge, and the places along the rail where it falls short of its full width."""
    rows, edge = road.drawn, column(side)
    steps = _RUGGED_VERGE if land.works and land.works.rugged.any() else _LEFT_VERGE if side < 0 else _RIGHT_VERGE
    foot, outward = road.foot(rows, side), road.outward(rows, side)[:, :2]
    room = room_beside(land, foot, outward)
    shared = gore / 2 < np.minimum(room + 4, VERGE - _OVERLAP)
    out = np.where(shared, gore / 2 + _OVERLAP, room)[:, None] * steps / VERGE
    x, y = np.moveaxis(foot[:, None, :2] + out[..., None] * outward[:, None], -1, 0)
    ploughed = (0.34 + 0.16 * land.noise(x / 3.5, y / 3.5)) * np.interp(out, [0, 1.2, 2.8, 4], [0, 1, 0.5, 0])
    ploughed *= land.swell * land.unlevelled(x, y) * land.ashore(x, y) * smoothstep(1.5, 6, gore)[:, None]
    ground, falls = land.height(x, y), road.falls(side)[rows]
    z = foot[:, 2:] + (ground - foot[:, 2:]) * smoothstep(0, 4, out) + ploughed
    chasm = ground + (foot[:, 2:] - GAP_DEPTH - ground) * smoothstep(VERGE, VERGE / 2, steps)
    z[falls] = np.minimum(ground, chasm)[falls]
    points = stacked(x, y, z)
    normals = sheet_normals(points[:, ::side])[:, ::side]
    sun = sunlight(normals, theme)
    sun += (sunlight(land.normals(x, y), theme) - sun) * smoothstep(VERGE - 10, VERGE - 5, steps)
    sun[:, 0] = deck_sun[rows, edge] - 0.25
    # The outer edge tucks under the terrain. Where another stretch is close, it drops as far as the lower one.
    lowest = np.minimum(z[:, -1], land.sample(np.minimum(land.heights, land.ceiling), x[:, -1], y[:, -1]))
    meeting = (land.sample(land.from_rail, x[:, -1], y[:, -1]) < -0.5) & ~shared & ~falls
    tuck = np.where(out[:, -1] < VERGE - 1, 0.9, 0.3)
    points[:, -1, 2] = np.select([shared, meeting], [z[:, -1] - 0.1, foot[:, 2] - 1], lowest - tuck)
    points[meeting, 1:-1, 2] = foot[meeting, 2:]
    # A bridge has no verge, nor has an edge that lies on another deck. The one before it dives under.
    bridged, merged = road.bridges.deck[rows], ~spread(~road.merged(side), 1)[rows]
    points[bridged, :, 2] = ground[bridged] - 2.5
    points[merged, :, 2] = np.minimum(points[merged, :, 2], foot[merged, 2:] - out[merged]) - 0.3
    verge = sheet(points[:, ::side], snow_detail(land, theme, points, normals, sun)[:, ::side])
    shown = ~np.repeat(bridged | merged, len(steps))[verge.faces].all(axis=1)
    return verge.only(verge.faces[shown]), foot[bridged | merged | (out[:, -1] < VERGE - 1)]


def room_beside(land: Land, foot: Floats, outward: Floats) -> Floats:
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
    normals = sheet_normals(points)
    return sheet(points, snow_detail(land, theme, points, normals, sunlight(normals, theme)))
