"""The track in stretches, so that an edit rebuilds only those that it changes."""

import math
import time
from bisect import bisect
from dataclasses import dataclass, field

import numpy as np
from msgspec.structs import replace
from panda3d.core import NodePath

from game.editor.scene.stretch import attach_stretch
from game.track import Track
from game.track.line import Floats
from game.track.schema import RampSpec, SurfaceSpec
from game.view.marks import ground_points
from game.view.shaders import load_shader

_STRETCH = 160.0
_SAMPLES = 12
_NOTICEABLE = 0.12  # metres; a stretch that is out by less waits until the drag is over
_SECONDS_A_FRAME = 0.010


@dataclass
class _Look:
    """Enough of a stretch to tell how much it has changed."""

    rails: Floats
    pieces: list[object] = field(default_factory=list)
    starts: list[float] = field(default_factory=list)  # of each piece, on the map

    def differs_by(self, other: "_Look") -> float:
        if self.pieces != other.pieces:
            return math.inf
        moved = (abs(mine - theirs) for mine, theirs in zip(self.starts, other.starts, strict=True))
        return max(float(np.abs(self.rails - other.rails).max()), max(moved, default=0.0))


class TrackView:
    """Stretches are cut at fixed places between the line's points, so moving a point leaves distant ones alone."""

    def __init__(self, parent: NodePath) -> None:
        self.node = parent.attach_new_node("course")
        self.node.set_shader(load_shader("editor_course"))
        self.node.set_two_sided(True)
        self._track: Track | None = None
        self._points = 0
        self._cuts: Floats = np.empty(0)
        self._rows: list[int] = []
        self._wanted: list[_Look] = []
        self._built: dict[int, tuple[_Look, NodePath]] = {}
        self._stale: dict[int, float] = {}

    @property
    def up_to_date(self) -> bool:
        return not self._stale

    def show(self, track: Track | None, stations: Floats) -> None:
        """`stations` holds the distance at each of the line's points."""
        if track is self._track:
            return
        self._track = track
        count = 0 if track is None else math.ceil(track.length / _STRETCH)
        if track is None or len(stations) != self._points or not count / 2 <= len(self._cuts) - 1 <= count * 2:
            self._points = len(stations)
            self._cuts = np.interp(np.linspace(0, stations[-1], count + 1), stations, np.arange(len(stations)))
            for number in [number for number in self._built if number >= count]:
                self._built.pop(number)[1].remove_node()
        self._stale = {}
        if track is None:
            return
        edges = np.interp(self._cuts, np.arange(len(stations)), stations)
        self._rows = [0, *map(track.row_index, edges[1:-1].tolist()), len(track.line.distances) - 1]
        self._wanted = _looks(track, edges)
        for number, look in enumerate(self._wanted):
            if out_by := look.differs_by(self._built[number][0]) if number in self._built else math.inf:
                self._stale[number] = out_by

    def catch_up(self, focus: Floats, *, hurried: bool) -> None:
        """Rebuild for a part of one frame: what has changed noticeably and is nearest, first."""
        if self._track is None or not self._stale:
            return
        deadline = time.perf_counter() + _SECONDS_A_FRAME * (1 if hurried else 3)
        due = [
            (out_by < _NOTICEABLE, float(np.abs(self._wanted[number].rails - focus).sum(axis=-1).min()), number)
            for number, out_by in self._stale.items()
            if out_by >= _NOTICEABLE or not hurried
        ]
        for _, _, number in sorted(due):
            if number in self._built:
                self._built[number][1].remove_node()
            first, last = self._rows[number : number + 2]
            # Two rows of overlap hide the crack beside a stretch that has not been rebuilt yet.
            node = attach_stretch(self.node, self._track, min(first, self._rows[-1] - 2), min(last + 2, self._rows[-1]))
            self._built[number] = self._wanted[number], node
            del self._stale[number]
            if time.perf_counter() > deadline:
                return


def _looks(track: Track, edges: Floats) -> list[_Look]:
    distances = np.linspace(edges[:-1], edges[1:], _SAMPLES, axis=1)[..., None]
    half_widths = np.interp(distances, track.line.distances, track.line.half_widths)
    rails = ground_points(track, distances, half_widths * (-1, 1))
    looks = [_Look(points, [track.closed]) for points in rails]
    pieces: list[RampSpec | SurfaceSpec] = [*track.spec.ramps, *track.spec.surfaces]
    starts = ground_points(track, [piece.at for piece in pieces], 0)[:, :2].tolist()
    cuts = edges.tolist()
    lengths = [*(ramp.end - ramp.start for ramp in track.ramps), *(surface.length for surface in track.spec.surfaces)]
    for piece, start, length in zip(pieces, starts, lengths, strict=True):
        span = (piece.at - 3, piece.at + length + 3)
        first, last = (bisect(cuts, end % track.length if track.closed else end) - 1 for end in span)
        count = len(looks) if length + 6 >= track.length / 2 else last - first + 1 + len(looks) * (last < first)
        for number in range(first, first + count):
            looks[number % len(looks)].pieces.append(replace(piece, at=0))
            looks[number % len(looks)].starts += start
    return looks
