"""The land beyond the verges, and the faces of rock under a lip.

A vertex's detail is the gloom of a chasm, 1 for ice in place of rock, how much sun it gets, and how bare of snow it is.
"""

from collections.abc import Iterator

import numpy as np

from game.track.ground import GAP_DEPTH, grid_triangles
from game.view.themes import Theme
from game.view.world.bridges import GIRDER
from game.view.world.deck import sunlight
from game.view.world.earthworks import DROP_DEPTH
from game.view.world.geometry import Flags, Indices, Mesh, sheet, stacked
from game.view.world.grid import CELLS
from game.view.world.land import Land
from game.view.world.noise import Floats, smoothstep
from game.view.world.roads import SIDES, Road
from game.view.world.survey import REACH, VERGE

_UNGROOMED = 0.2  # loose snow is a little bluer, so that the track is the brightest thing on the ground
_FINE_WITHIN = 60.0  # metres of a rail
# A face of rock, from its lip down: the share of its depth, how far it may bulge, and how bare it is.
_FACE = np.array(
    [(0, 0, 0), (0.025, 0.3, 0), (0.06, 0.1, 1), (0.2, 0.6, 1), (0.4, 0.8, 1), (0.65, 1.1, 1), (1, 1.4, 1)]
)


def snow_detail(land: Land, theme: Theme, points: Floats, normals: Floats, sun: Floats) -> Floats:
    if land.works is None:
        return stacked(0.0, 0.0, sun - _UNGROOMED, 0.0)
    x, y, z = np.moveaxis(points, -1, 0)
    gloom = land.sample(land.works.gloom, x, y) * smoothstep(1.5, GAP_DEPTH, land.sample(land.works.rim, x, y) - z)
    bare = land.sample(land.works.rugged, x, y) * smoothstep(0.86, 0.58, normals[..., 2])
    bare = np.maximum(bare, 0.85 * smoothstep(0, 0.12, gloom))
    return stacked(gloom, float(theme.ice), np.clip(sun, 0.35, 1.15) - _UNGROOMED, bare)


def rock_material(land: Land, theme: Theme) -> str:
    """A floor or a cobbled street stands on walls."""
    return "masonry" if not land.swell or theme.paving == "cobbles" else "rock"


def craggy(land: Land, ground: Mesh) -> Mesh:
    """Bare rock is knocked out of true, away from the rails, so that it has facets to catch the light."""
    x, y, _ = ground.points.T
    knocks = stacked(*(land.noise(x / 1.3 + 31 * axis, y / 1.3) for axis in range(3)))
    reach = 1.2 * land.swell * ground.detail[:, 3] * smoothstep(3, 6, land.sample(land.from_rail, x, y))
    return Mesh(ground.points + knocks * reach[:, None], ground.detail, ground.faces)


def is_rocky(ground: Mesh) -> Flags:
    """Which triangles need the shader that draws rock."""
    gloom, _, _, bare = ground.detail.T
    return np.asarray(((gloom > 0.01) | (bare > 0.15))[ground.faces].any(axis=1))


def build_terrain(land: Land, tile: int, theme: Theme, gaps: Floats) -> Mesh:
    """Sunk under the track and its verges, and left out there except near `gaps`, where they don't cover it."""
    fine: Flags = np.zeros((CELLS + 1, CELLS + 1), bool)
    if land.works:
        fine = (land.works.rugged[tile] > 0) & (land.from_deck[tile] < _FINE_WITHIN)
    used, faces = np.unique(thinned_faces(fine), return_inverse=True)
    fields = land.x, land.y, land.from_rail, land.heights, land.ceiling
    x, y, out, heights, ceiling = (field[tile].ravel()[used] for field in fields)
    points = stacked(x, y, np.minimum(heights, ceiling) - 0.6 * smoothstep(VERGE - 2, VERGE - 7, out))
    normals = land.normals(x, y)
    terrain = Mesh(points, snow_detail(land, theme, points, normals, sunlight(normals, theme)), faces.reshape(-1, 3))
    corners = out[terrain.faces]
    under = np.flatnonzero((corners.max(axis=1) < VERGE - 5) & ~np.any(fine.ravel()[used[terrain.faces]], axis=1))
    to_gaps = np.linalg.norm(terrain.points[terrain.faces[under, 0], None, :2] - gaps[:, :2], axis=2)
    shown = corners.min(axis=1) < REACH
    shown[under[to_gaps.min(axis=1, initial=np.inf) > 2 * VERGE]] = False
    return terrain.only(terrain.faces[shown])


def thinned_faces(fine: Flags) -> Indices:
    """A tile's triangles. Each point that isn't `fine` moves on to a grid of twice the size, which leaves no cracks."""
    row, column = np.where(fine, np.indices(fine.shape), np.indices(fine.shape) // 2 * 2)
    faces = (row * (CELLS + 1) + column).ravel()[grid_triangles(*fine.shape)]
    return np.asarray(faces[(faces != np.roll(faces, 1, axis=1)).all(axis=1)])


def rock_faces(road: Road, land: Land, theme: Theme) -> Iterator[Mesh]:
    """Under each open edge, and across both ends of each gap."""
    for side in SIDES:
        for run in road.brinks(side):
            rows = road.thinned(run)[::side]
            if road.aloft[rows].all():
                continue
            depths = np.where(road.bridges.deck[rows], 0.0, DROP_DEPTH + 2) + road.lift[rows].max(axis=1)
            yield _face(land, theme, road.edge(rows, side), road.outward(rows, side), depths, 0.5)
    for gap in road.way.own_gaps:
        for lip, way in ((road.line.row_at(gap.start), 1), (road.line.row_at(gap.end), -1)):
            if road.aloft[lip]:
                continue
            heading = road.line.headings[lip]
            depths = road.lift[lip, ::-way] + (GIRDER if road.bridges.deck[lip] else GAP_DEPTH + 2)
            ahead = way * np.array([-np.sin(heading), np.cos(heading), 0])
            yield _face(land, theme, road.points[lip, ::-way], ahead, depths, 0.95)


def _face(land: Land, theme: Theme, lip: Floats, outward: Floats, depths: Floats, gloom: float) -> Mesh:
    """Seen from outside, the `lip` runs from left to right."""
    shares, bulges, bare = _FACE.T
    down = depths[:, None] * shares
    rough = land.noise(lip[:, :1] / 1.9 + 7 * shares, lip[:, 1:2] / 1.9 + 23 * shares)
    down *= 1 + 0.25 * rough
    bulge = (
        land.swell * (rock_material(land, theme) == "rock") * bulges * (0.6 + 0.5 * rough) * (depths[:, None] > GIRDER)
    )
    bulge[[0, -1]] = 0
    points = lip[:, None] + bulge[..., None] * np.reshape(outward, (-1, 1, 3)) - stacked(0.0, 0.0, down)
    sun = np.where(shares > 0, 0.35, 0.8)
    return sheet(points, stacked(gloom * smoothstep(2, GAP_DEPTH + 1, down), float(theme.ice), sun, bare))
