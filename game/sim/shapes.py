"""A track's ground and rails as Bullet's shapes, which every race on it shares."""

import math
from functools import cached_property, lru_cache
from itertools import pairwise, product
from weakref import WeakValueDictionary

import numpy as np
from panda3d import bullet, core
from panda3d.core import TransformState, Vec3

from game.track import Track

_RAIL_THICKNESS = 4.0
_RAIL_HEIGHT = 60.0  # far above what is drawn, so that no jump leaves the course
_RAIL_FOOTING = 1.5
_BRIDGE_REACH = 16.0
_RAIL_ROWS = 3
_RAILS_PER_BODY = 16

Runs = list[tuple[int, list[tuple[bullet.BulletShape, TransformState]]]]


class TrackShapes:
    """Each is built when first asked for."""

    def __init__(self, track: Track) -> None:
        self._track = track

    @cached_property
    def ground(self) -> bullet.BulletShape:
        return _ground_shape(self._track)

    @cached_property
    def rails(self) -> Runs:
        return _rail_boxes(self._track)


_held: WeakValueDictionary[Track, TrackShapes] = WeakValueDictionary()


@lru_cache(maxsize=2)
def shapes_of(track: Track) -> TrackShapes:
    """They are slow to build, so those of the last two tracks are kept, and any that someone still holds."""
    return _held.get(track) or _held.setdefault(track, TrackShapes(track))


def _ground_shape(track: Track) -> bullet.BulletShape:
    points = track.ground.points
    vertices = core.PTA_LVecBase3f()
    vertices.set_data(points.astype(np.float32).tobytes())
    indices = core.PTA_int()
    indices.set_data(track.ground.triangles(0, len(points) - 1).astype(np.int32).tobytes())
    mesh = bullet.BulletTriangleMesh()
    mesh.add_array(vertices, indices, False)
    return bullet.BulletTriangleMeshShape(mesh, dynamic=False, compress=True)


def _rail_boxes(track: Track) -> Runs:
    """Runs of boxes, each with its side: -1 left, 1 right, 0 for the wall that ends a point-to-point track."""
    points = track.ground.points
    rows = [*range(0, len(points) - 1, _RAIL_ROWS), len(points) - 1]
    decks: dict[tuple[int, int], list[list[float]]] = {}
    for deck in np.column_stack([track.line.points, track.line.half_widths])[rows].tolist():
        decks.setdefault(_cell(deck), []).append(deck)
    for column in decks.values():
        column.sort(key=lambda deck: -deck[2])
    runs = []
    for side, edge in ((-1, points[rows, 0]), (1, points[rows[::-1], -1])):
        boxes = [_wall(Vec3(*start), Vec3(*end), _headroom(start, decks)) for start, end in pairwise(edge.tolist())]
        runs += [(side, boxes[first : first + _RAILS_PER_BODY]) for first in range(0, len(boxes), _RAILS_PER_BODY)]
    if not track.closed:
        runs.append((0, [_wall(Vec3(*points[0, -1]), Vec3(*points[0, 0]))]))
        runs.append((0, [_wall(Vec3(*points[-1, 0]), Vec3(*points[-1, -1]))]))
    return runs


def _cell(point: list[float]) -> tuple[int, int]:
    return int(point[0] // _BRIDGE_REACH), int(point[1] // _BRIDGE_REACH)


def _headroom(foot: list[float], decks: dict[tuple[int, int], list[list[float]]]) -> float:
    """How high a rail may be without coming up through a bridge over it. Each cell has its highest deck first."""
    cell_x, cell_y = _cell(foot)
    room = _RAIL_HEIGHT
    for cell in product((cell_x - 1, cell_x, cell_x + 1), (cell_y - 1, cell_y, cell_y + 1)):
        for x, y, z, half_width in decks.get(cell, ()):
            if z - foot[2] <= 5.0:
                break
            away = math.hypot(x - foot[0], y - foot[1])
            # The rail's own stretch can't climb this steeply.
            if away < half_width + _RAIL_THICKNESS + 3 and z - foot[2] > 0.45 * away:
                room = min(room, z - foot[2] - 2)
    return room


def _wall(start: Vec3, end: Vec3, height: float = _RAIL_HEIGHT) -> tuple[bullet.BulletShape, TransformState]:
    """A box whose right face runs from `start` to `end`."""
    along = end - start
    length = along.xy.length()
    leftward = Vec3(-along.y, along.x, 0) / length
    centre = (start + end) / 2 + leftward * (_RAIL_THICKNESS / 2) + Vec3(0, 0, (height - _RAIL_FOOTING) / 2)
    shape = bullet.BulletBoxShape(Vec3(_RAIL_THICKNESS, length + 0.2, height + _RAIL_FOOTING) / 2)
    return shape, TransformState.make_pos_hpr(centre, Vec3(math.degrees(math.atan2(-along.x, along.y)), 0, 0))
