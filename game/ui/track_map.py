"""A whole track seen from above, for the HUD and the track cards."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from panda3d.core import NodePath

from game.sim import RiderView, Snapshot
from game.track import Track
from game.ui import map_marks
from game.ui.drawing import VERTEX_FLOATS, Drawing, Points
from game.ui.palette import INK, RED, WHITE, Colour
from game.ui.parts import turned

MAX_POINTS = 110
REDRAW_SECONDS = 1 / 16  # a dot moves less than a pixel in this time
LEAST_BEND = 0.12  # radians
MOST_MARKS = 40  # of each kind; more would bury the line
BOLDEST_MARK = 6.0
CROWD = 12  # more riders than this get plain diamonds, which are far cheaper to draw
RINGS = {"focus": ((11.5, INK), (9, WHITE)), "friend": ((9, INK), (7.3, WHITE)), "rival": ((7.5, INK),)}


class TrackMap:
    """Fits a box about the origin, turned whichever way lets it be largest."""

    def __init__(self, track: Track, width: float, height: float) -> None:
        self._track = track
        rows = np.linspace(0, len(track.line.points) - 1, MAX_POINTS + int(track.length / 60)).round().astype(int)
        self._line = track.line.points[np.unique(rows), :2]
        self._branches = [self._stretch(way.number, way.leaves, way.joins) for way in track.branches]
        whole = np.vstack([self._line, *self._branches])

        def scale_at(degrees: float) -> float:
            return float(np.min((width, height) / np.maximum(np.ptp(turned(whole, degrees), axis=0), 1)))

        # Of two opposite turns, take the one that starts the race toward the right, as the side view does.
        start = math.degrees(track.heading(0)) + 90
        degrees = max((away - start for away in sorted(range(-90, 90, 15), key=abs)), key=scale_at)
        self._matrix = turned(np.eye(2), degrees) * scale_at(degrees)
        outline = whole @ self._matrix
        self._centre = (outline.min(axis=0) + outline.max(axis=0)) / 2

    def project(self, places: Points) -> Points:
        return np.asarray(places @ self._matrix - self._centre)

    def draw(self, art: Drawing, x: float, y: float, pen: float, edged: bool = True) -> None:
        def placed(points: Points) -> Points:
            return np.asarray(_corners(self.project(points)) + np.array((x, y)))

        track, line, branches = self._track, placed(self._line), [placed(branch) for branch in self._branches]
        if edged:
            for each in (*branches, line):
                art.stroke(each, pen + (6 if each is line else 4), INK)
        for branch in branches:
            map_marks.branch(art, branch, pen)
        art.stroke(line, pen, WHITE)
        features = (map_marks.tunnel, track.covers), (map_marks.gap, track.gaps), (map_marks.hazard, track.hazards)
        for mark, things in features:
            for thing in things[:MOST_MARKS]:
                mark(art, placed(self._stretch(thing.way, thing.start, thing.end)), min(pen, BOLDEST_MARK))
        self._draw_gate(art, x, y, pen, 0.0, INK if self._track.closed else RED)
        if not self._track.closed:
            self._draw_gate(art, x, y, pen, self._track.length, INK)

    def _stretch(self, way: int, start: float, end: float) -> Points:
        along = np.linspace(start, max(end, start + 1), 3 + int((end - start) / max(self._track.length / 200, 8)))
        return np.array([self._track.way(way).point(distance, 0)[:2] for distance in along.tolist()])

    def _draw_gate(self, art: Drawing, x: float, y: float, pen: float, distance: float, dark: Colour) -> None:
        middle, side = self.project(np.array([self._track.point(distance, offset)[:2] for offset in (0, 1)]))
        across = (side - middle) / np.linalg.norm(side - middle) * pen * 0.7
        axes = np.array([across, (-across[1], across[0])])
        square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
        middle = middle + np.array((x, y))
        art.polygon(middle + (square * (4.9, 2.9) - (2.45, 1.45)) @ axes, INK)
        for column in range(-2, 2):
            for row in (-1, 0):
                art.polygon(middle + (square + np.array((column, row))) @ axes, WHITE if (column + row) % 2 else dark)


def _corners(line: Points) -> Points:
    """Leaves out the points that add no visible bend."""
    steps = np.diff(line, axis=0)
    turning = np.cumsum(np.abs(np.diff(np.unwrap(np.arctan2(steps[:, 1], steps[:, 0])))))
    bends = np.flatnonzero(np.diff(turning // LEAST_BEND, prepend=0)) + 1
    return line[[0, *bends, -1]]


class RiderDots:
    """All the riders' dots in one draw call. The focused rider's is larger, ringed, and on top."""

    def __init__(
        self, parent: NodePath, track_map: TrackMap, race: Snapshot, colours: Sequence[Colour], focus: int
    ) -> None:
        self._map, riders = track_map, race.riders
        few_people = len(race.players) <= CROWD
        self._stale = REDRAW_SECONDS
        art = Drawing()
        owners: list[int] = []
        for rider in sorted(riders, key=lambda rider: (rider.id == focus, rider.is_player)):
            if (rider.is_player and few_people) or rider.id == focus or len(riders) <= CROWD:
                kind = "focus" if rider.id == focus else "friend" if rider.is_player and race.rules.online else "rival"
                for radius, colour in (*RINGS[kind], (5.5, colours[rider.id])):
                    art.disc(0, 0, radius, colour)
            else:
                art.polygon([(4.5, 0), (0, 4.5), (-4.5, 0), (0, -4.5)], colours[rider.id])
            owners += [rider.id] * (art.vertex_count - len(owners))
        self._owners = np.array(owners)
        self._node = art.attach(parent).node()
        self._at_origin = self._positions().copy()

    def update(self, dt: float, race: Snapshot, rider: RiderView) -> None:
        self._stale += dt
        if dt and self._stale < REDRAW_SECONDS:
            return
        self._stale = 0.0
        places = self._map.project(np.array([(other.x, other.y) for other in race.riders]))
        self._positions()[:] = self._at_origin + places.take(self._owners, axis=0)

    def _positions(self) -> Points:
        rows: Any = self._node.modify_geom(0).modify_vertex_data().modify_array(0)
        return np.frombuffer(memoryview(rows).cast("B"), np.float32).reshape(-1, VERTEX_FLOATS)[:, 0:3:2]
