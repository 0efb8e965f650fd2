"""The striped rails, the posts they stand on, and the boards down the sides of jumps."""

from collections.abc import Iterator

import numpy as np

from game.view.themes import Theme
from game.view.world.geometry import Indices, Mesh, sheet, stacked, unit
from game.view.world.models import light_colours
from game.view.world.noise import Floats
from game.view.world.roads import SIDES, Road, column

HEIGHT, RADIUS = 0.55, 0.17
STRIPE_PAIR = 2.4  # metres of both colours
_PLANKS = np.array([[1.0], [0.88], [0.96], [0.84]])  # shades of the timber


def rail_path(road: Road, side: int, rows: Indices) -> Floats:
    """The middle of a rail. Its inner side is where riders are stopped."""
    return np.asarray(road.edge(rows, side) + RADIUS * road.outward(rows, side) + np.array([0, 0, HEIGHT]))


def rail_shadows(road: Road, theme: Theme, over_the_track: bool) -> Floats:
    """The two ends, on the map, of the shadow of each row's length of rail."""
    sun, bridged = np.array(theme.sun_direction), road.bridges.deck
    pieces = [np.empty((0, 2, 2))]
    for side in SIDES:
        for run in road.barriers(side, "rail"):
            rows = run[:-1][~bridged[run[:-1]] & ~bridged[run[1:]]]
            cast = rows[(road.outward(rows, side) @ sun < 0) | over_the_track]
            pieces.append(np.stack([rail_path(road, side, cast + end)[:, :2] for end in (0, 1)], axis=1))
    return np.asarray(np.concatenate(pieces) - sun[:2] / sun[2] * HEIGHT)


def build_rails(road: Road) -> Iterator[Mesh]:
    """Ribbons that shaders/rail.vert turns to face the eye, and shades as tubes, for a sixth of the triangles.

    A vertex's detail is the way along the rail, and how many pairs of stripes along it is.
    """
    line = road.line
    stripes = (line.distances[0] + line.run) * max(round(line.length / STRIPE_PAIR), 1) / line.length
    for side in SIDES:
        for run in road.barriers(side, "rail"):
            rows = road.thinned(run)
            yield _ribbon(rail_path(road, side, rows), stripes[rows])
    if not road.way.closed and road.way.number == 0:
        ends = np.array([0, -1])
        for end, left, right in zip(ends, rail_path(road, -1, ends), rail_path(road, 1, ends), strict=True):
            yield _ribbon(np.linspace(left, right, 4), np.linspace(0, 2 * line.half_widths[end] / STRIPE_PAIR, 4))


def build_posts(road: Road, theme: Theme) -> Mesh:
    runs = [(side, run) for side in SIDES for run in road.barriers(side, "rail")]
    places = [rail_path(road, side, np.append(run[: -1 : road.stride], run[-1])) for side, run in runs]
    tops = np.concatenate([np.empty((0, 3)), *places])
    angles = np.linspace(0, 2 * np.pi, 4)
    normals = stacked(np.cos(angles), np.sin(angles), 0.0)
    detail = stacked(*light_colours(0.62 * np.array(theme.timber), normals, theme).T, 0.0)
    post = sheet(np.array([0.1 * normals - [0, 0, HEIGHT + 0.2], 0.07 * normals - [0, 0, 0.08]]), detail)
    faces = post.faces + len(post.points) * np.arange(len(tops))[:, None, None]
    points = (tops[:, None] + post.points).reshape(-1, 3)
    return Mesh(points, np.tile(post.detail, (len(tops), 1)), faces.reshape(-1, 3))


def build_boards(road: Road, side: int, theme: Theme) -> Mesh:
    """One upright plank from each row of a jump to the next."""
    rows = np.flatnonzero(road.walled[:-1] & ~road.pit[1:] & ~road.falls(side)[:-1])
    ends = np.column_stack([rows, rows + 1])[:, ::side]
    top = road.edge(ends, side)
    bottom = top - stacked(0.0, 0.0, road.lift[ends, column(side)] + 0.1)
    planks = _PLANKS[rows % len(_PLANKS)] * theme.timber
    colours = light_colours(planks, road.outward(rows, side) + np.array([0, 0, 0.3 * side]), theme)
    shaded = colours[:, None] * np.array([0.72, 0.72, 1, 1])[:, None]
    faces = np.array([[0, 1, 3], [0, 3, 2]]) + 4 * np.arange(len(rows))[:, None, None]
    points = np.concatenate([bottom, top], axis=1).reshape(-1, 3)
    return Mesh(points, stacked(*shaded.reshape(-1, 3).T, 0.0), faces.reshape(-1, 3))


def _ribbon(path: Floats, stripes: Floats) -> Mesh:
    along = unit(np.gradient(path, axis=0))
    return sheet(np.repeat(path[:, None], 2, axis=1), stacked(*along.T, stripes)[:, None])
