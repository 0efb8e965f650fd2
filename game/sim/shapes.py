"""A track's ground, rails and roofs as Bullet's shapes, which every race on it shares."""

import math
from functools import cached_property, lru_cache
from itertools import pairwise, product
from weakref import WeakValueDictionary

import numpy as np
from panda3d import bullet, core
from panda3d.core import TransformState, Vec3

from game.track import Track, Way
from game.track.edges import solid_runs

ROOF_THICKNESS = 1.5
_RAIL_THICKNESS = 4.0
_BESIDE_A_DECK = 0.5  # a rail's thickness, where the other way of a fork may be just behind it
_RAIL_HEIGHT = 60.0  # far above what is drawn, so that no jump leaves the course
_RAIL_FOOTING = 1.5
_BRIDGE_REACH = 16.0
_RAIL_ROWS = 3
_RAILS_PER_BODY = 16

Parts = list[tuple[bullet.BulletShape, TransformState]]
Runs = list[tuple[int, Parts]]
Decks = dict[tuple[int, int], list[list[float]]]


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

    @cached_property
    def roofs(self) -> Runs:
        return _roof_slabs(self._track)


_held: WeakValueDictionary[Track, TrackShapes] = WeakValueDictionary()


@lru_cache(maxsize=2)
def shapes_of(track: Track) -> TrackShapes:
    """They are slow to build, so those of the last two tracks are kept, and any that someone still holds."""
    return _held.get(track) or _held.setdefault(track, TrackShapes(track))


def _ground_shape(track: Track) -> bullet.BulletShape:
    mesh = bullet.BulletTriangleMesh()
    grounds = [way.ground for way in track.ways]
    firsts = np.cumsum([0, *(ground.lift.size for ground in grounds)])
    vertices = core.PTA_LVecBase3f()
    vertices.set_data(b"".join(ground.points.astype(np.float32).tobytes() for ground in grounds))
    indices = core.PTA_int()
    faces = (
        ground.triangles(0, len(ground.points) - 1) + first for ground, first in zip(grounds, firsts, strict=False)
    )
    indices.set_data(b"".join(triangles.astype(np.int32).tobytes() for triangles in faces))
    mesh.add_array(vertices, indices, False)
    return bullet.BulletTriangleMeshShape(mesh, dynamic=False, compress=True)


def _rail_boxes(track: Track) -> Runs:
    """Runs of boxes, each with its side: -1 left, 1 right, 0 for the wall that ends a point-to-point track."""
    decks: Decks = {}
    for way in track.ways:
        rows = _every_few(0, len(way.edges) - 1)
        for deck in np.column_stack([way.line.points, way.line.half_widths])[rows].tolist():
            decks.setdefault(_cell(deck), []).append(deck)
    for column in decks.values():
        column.sort(key=lambda deck: -deck[2])
    runs = []
    for way, side in product(track.ways, (-1, 1)):
        for first, last in solid_runs(way.edges[:, int(side > 0)]):
            rows = _every_few(first, last)[::-side]
            feet = way.ground.points[rows, 0 if side < 0 else -1].tolist()
            thin = [track.fork_at(distance) is not None for distance in way.line.distances[rows].tolist()]
            boxes = [
                _wall(Vec3(*start), Vec3(*end), _headroom(start, decks), _BESIDE_A_DECK if near else _RAIL_THICKNESS)
                for (start, end), near in zip(pairwise(feet), map(any, pairwise(thin)), strict=True)
                if start[:2] != end[:2]
            ]
            runs += [(side, boxes[at : at + _RAILS_PER_BODY]) for at in range(0, len(boxes), _RAILS_PER_BODY)]
    if not track.closed:
        points = track.ground.points
        runs.append((0, [_wall(Vec3(*points[0, -1]), Vec3(*points[0, 0]))]))
        runs.append((0, [_wall(Vec3(*points[-1, 0]), Vec3(*points[-1, -1]))]))
    return runs


def _every_few(first: int, last: int) -> list[int]:
    return [*range(first, last, _RAIL_ROWS), last]


def _roof_slabs(track: Track) -> Runs:
    """Runs of slabs, each with its cover's index."""
    runs = []
    for index, cover in enumerate(track.covers):
        way, count = track.way(cover.way), math.ceil((cover.end - cover.start) / _RAIL_ROWS)
        edges = [_ceiling_edge(way, at, cover.height) for at in np.linspace(cover.start, cover.end, count + 1).tolist()]
        slabs: Parts = []
        for near, far in pairwise(edges):
            slab = bullet.BulletConvexHullShape()
            for corner, up in product(near + far, (0.0, ROOF_THICKNESS)):
                slab.add_point(core.Point3(corner - near[0] + Vec3(0, 0, up)))
            slabs.append((slab, TransformState.make_pos(near[0])))
        runs += [(index, slabs[at : at + _RAILS_PER_BODY]) for at in range(0, len(slabs), _RAILS_PER_BODY)]
    return runs


def _ceiling_edge(way: Way, distance: float, height: float) -> list[Vec3]:
    half = way.half_width(distance)
    return [Vec3(*way.point(distance, offset)[:2], way.level(distance) + height) for offset in (-half, half)]


def _cell(point: list[float]) -> tuple[int, int]:
    return int(point[0] // _BRIDGE_REACH), int(point[1] // _BRIDGE_REACH)


def _headroom(foot: list[float], decks: Decks) -> float:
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


def _wall(
    start: Vec3, end: Vec3, height: float = _RAIL_HEIGHT, thickness: float = _RAIL_THICKNESS
) -> tuple[bullet.BulletShape, TransformState]:
    """A box whose right face runs from `start` to `end`."""
    along = end - start
    length = along.xy.length()
    leftward = Vec3(-along.y, along.x, 0) / length
    centre = (start + end) / 2 + leftward * (thickness / 2) + Vec3(0, 0, (height - _RAIL_FOOTING) / 2)
    shape = bullet.BulletBoxShape(Vec3(thickness, length + 0.2, height + _RAIL_FOOTING) / 2)
    return shape, TransformState.make_pos_hpr(centre, Vec3(math.degrees(math.atan2(-along.x, along.y)), 0, 0))
