"""The striped rails, the posts they stand on, and the boards down the sides of jumps."""

import numpy as np

from game.track import Track
from game.view.themes import Theme, colour
from game.view.world.geometry import Indices, Mesh, merge, sheet, stacked
from game.view.world.ground import walled_rows
from game.view.world.models import light_colours
from game.view.world.noise import Floats

HEIGHT, RADIUS = 0.55, 0.17
STRIPE_PAIR = 2.4  # metres of red and white
_POST_SPACING = 3
_POST = colour("#8A5A40")
_BOARDS = colour("#D9995C"), colour("#BC7C46")


def rail_path(track: Track, edge: int, rows: Indices) -> Floats:
    """The middle of the left rail (edge 0) or the right (edge -1). Its inner side is where riders are stopped."""
    headings = track.line.headings[rows]
    outward = (RADIUS if edge else -RADIUS) * stacked(np.cos(headings), np.sin(headings), 0.0)
    return np.asarray(track.ground.points[rows, edge] + outward + np.array([0, 0, HEIGHT]))


def rail_shadows(track: Track, theme: Theme, grounded: Indices, over_the_track: bool) -> Floats:
    """The two ends, on the map, of the shadow of each row's length of rail."""
    sun = np.array(theme.sun_direction)
    rows = grounded[:-1][np.diff(grounded) == 1]
    sun_on_right = np.cos(track.line.headings[rows]) * sun[0] + np.sin(track.line.headings[rows]) * sun[1] > 0
    pieces = []
    for edge, falls_outside in ((0, sun_on_right), (-1, ~sun_on_right)):
        cast = rows[falls_outside | over_the_track]
        pieces.append(np.stack([rail_path(track, edge, cast + end)[:, :2] for end in (0, 1)], axis=1))
    return np.asarray(np.concatenate(pieces) - sun[:2] / sun[2] * HEIGHT)


def build_rails(track: Track, rows: Indices) -> Mesh:
    """Ribbons that shaders/rail.vert turns to face the eye, and shades as tubes, for a sixth of the triangles.

    A vertex's detail is the way along the rail, and how many pairs of stripes along it is.
    """
    line = track.line
    stripes = line.distances[rows] * round(line.length / STRIPE_PAIR) / line.length
    left, right = (rail_path(track, edge, rows) for edge in (0, -1))
    ribbons = [_ribbon(left, stripes), _ribbon(right, stripes)]
    for end, row in ((0, 0), (-1, len(line.distances) - 1)):
        if not track.closed and rows[end] == row:
            across = np.linspace(0, 2 * line.half_widths[row] / STRIPE_PAIR, 4)
            ribbons.append(_ribbon(np.linspace(left[end], right[end], 4), across))
    return merge(ribbons)


def build_posts(track: Track, theme: Theme) -> Mesh:
    rows = np.arange(0, len(track.line.distances) - 1, _POST_SPACING)
    tops = np.concatenate([rail_path(track, edge, rows) for edge in (0, -1)])
    angles = np.linspace(0, 2 * np.pi, 4)
    normals = stacked(np.cos(angles), np.sin(angles), 0.0)
    detail = stacked(*light_colours(np.array(_POST), normals, theme).T, 0.0)
    post = sheet(np.array([0.1 * normals - [0, 0, HEIGHT + 0.2], 0.07 * normals - [0, 0, 0.08]]), detail)
    faces = post.faces + len(post.points) * np.arange(len(tops))[:, None, None]
    points = (tops[:, None] + post.points).reshape(-1, 3)
    return Mesh(points, np.tile(post.detail, (len(tops), 1)), faces.reshape(-1, 3))


def build_boards(track: Track, theme: Theme) -> Mesh:
    return merge([_boards(track, theme, edge) for edge in (0, -1)])


def _ribbon(path: Floats, stripes: Floats) -> Mesh:
    along = np.gradient(path, axis=0)
    along /= np.linalg.norm(along, axis=1, keepdims=True)
    return sheet(np.repeat(path[:, None], 2, axis=1), stacked(*along.T, stripes)[:, None])


def _boards(track: Track, theme: Theme, edge: int) -> Mesh:
    """One upright plank from each row of a jump to the next."""
    rows = walled_rows(track)
    rows = rows[rows < len(track.line.distances) - 1]
    ends = np.column_stack([rows, rows + 1])[:, :: 1 if edge else -1]
    top = track.ground.points[ends, edge]
    bottom = top - stacked(0.0, 0.0, track.ground.lift[ends, edge] + 0.1)
    headings = track.line.headings[rows]
    outward = (1 if edge else -1) * stacked(np.cos(headings), np.sin(headings), 0.3)
    colours = light_colours(np.array(_BOARDS)[rows % 2], outward, theme)
    shaded = colours[:, None] * np.array([0.72, 0.72, 1, 1])[:, None]
    faces = np.array([[0, 1, 3], [0, 3, 2]]) + 4 * np.arange(len(rows))[:, None, None]
    points = np.concatenate([bottom, top], axis=1).reshape(-1, 3)
    return Mesh(points, stacked(*shaded.reshape(-1, 3).T, 0.0), faces.reshape(-1, 3))
