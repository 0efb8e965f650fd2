"""The track in stretches, so that an edit rebuilds only those that it changes."""

import math
import time
from bisect import bisect
from itertools import pairwise
from operator import sub
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace
from panda3d.core import NodePath

from game.editor.scene.stretch import attach_stretch
from game.track import Track
from game.track.line import Floats
from game.track.way import Way
from game.view.shaders import load_shader

_STRETCH = 160.0
_SAMPLES = 12
_SHARES = np.linspace(0, 1, _SAMPLES)
_NOTICEABLE = 0.12  # metres; a stretch that is out by less waits until the drag is over
_SECONDS_A_FRAME, _HURRIED_SECONDS = 0.030, 0.002


class _Look(NamedTuple):
    """Enough of a stretch to tell how much it has changed."""

    shape: Floats  # at each sample: the centre's place, the half width, and the rise of its bank
    pieces: list[object]
    ends: list[float]  # of each piece, on the map


class _Stretch(NamedTuple):
    first: int  # of its way's own rows
    last: int
    look: _Look


_Key = tuple[int, int]  # a way's number, and a stretch's along it


class TrackView:
    """Stretches are cut at fixed places between the line's points, so moving a point leaves distant ones alone."""

    def __init__(self, parent: NodePath) -> None:
        self.node = parent.attach_new_node("course")
        self.node.set_shader(load_shader("editor_course"))
        self.node.set_two_sided(True)
        self.trimmings = self.node.attach_new_node("edges, covers and pits")
        self._track: Track | None = None
        self._points = 0
        self._cuts: Floats = np.empty(0)
        self._wanted: dict[_Key, _Stretch] = {}
        self._built: dict[_Key, tuple[_Look, list[NodePath]]] = {}
        self._stale: dict[_Key, float] = {}

    @property
    def up_to_date(self) -> bool:
        return not self._stale

    def show(self, track: Track | None, stations: Floats) -> None:
        """`stations` holds the distance at each of the line's points."""
        if track is self._track:
            return
        self._track, self._wanted = track, {}
        if track is not None:
            features = _features(track)
            for way in track.ways:
                cuts = self._main_cuts(track, stations) if way is track else _even_cuts(way)
                stretches = _stretches(way, cuts, features[way.number])
                self._wanted |= {(way.number, number): stretch for number, stretch in enumerate(stretches)}
        for key in self._built.keys() - self._wanted:
            self._remove(key)
        self._stale = dict.fromkeys(self._wanted.keys() - self._built, math.inf)
        if self._built:
            out_by = _differences([(look, self._wanted[key].look) for key, (look, _) in self._built.items()])
            self._stale |= {key: metres for key, metres in zip(self._built, out_by, strict=True) if metres}

    def catch_up(self, focus: Floats, *, hurried: bool) -> None:
        """Rebuild for a part of one frame: what has changed noticeably and is nearest, first."""
        if self._track is None or not self._stale:
            return
        deadline = time.perf_counter() + (_HURRIED_SECONDS if hurried else _SECONDS_A_FRAME)
        due = [
            (out_by < _NOTICEABLE, math.dist(self._wanted[key].look.shape[_SAMPLES // 2, :3], focus), key)
            for key, out_by in self._stale.items()
            if out_by >= _NOTICEABLE or not hurried
        ]
        for _, _, key in sorted(due):
            self._remove(key)
            (first, last, look), way = self._wanted[key], self._track.way(key[0])
            end = len(way.line.distances) - 1
            # Two rows of overlap hide the crack beside a stretch that has not been rebuilt yet.
            rows = min(first, end - 4), min(max(last + 2, first + 4), end)
            self._built[key] = look, attach_stretch(self.node, self.trimmings, self._track, way, *rows)
            del self._stale[key]
            if time.perf_counter() > deadline:
                return

    def _main_cuts(self, track: Track, stations: Floats) -> Floats:
        count = math.ceil(track.length / _STRETCH)
        if len(stations) != self._points or not count / 2 <= len(self._cuts) - 1 <= count * 2:
            self._points = len(stations)
            self._cuts = np.interp(np.linspace(0, stations[-1], count + 1), stations, np.arange(len(stations)))
        return np.interp(self._cuts, np.arange(len(stations)), stations)

    def _remove(self, key: _Key) -> None:
        for node in self._built.pop(key, (None, []))[1]:
            node.remove_node()


_Feature = tuple[object, float, float]  # what it is, wherever that is; and the distances of its ends


def _differences(pairs: list[tuple[_Look, _Look]]) -> list[float]:
    """In metres, for each pair."""
    shapes = np.array([(old.shape, new.shape) for old, new in pairs])
    moved = np.abs(shapes[:, 0] - shapes[:, 1]).max(axis=(1, 2)).tolist()
    return [
        max([metres, *map(abs, map(sub, old.ends, new.ends))]) if old.pieces == new.pieces else math.inf
        for (old, new), metres in zip(pairs, moved, strict=True)
    ]


def _even_cuts(way: Way) -> Floats:
    return np.linspace(
        way.line.distances.item(0), way.line.distances.item(-1), math.ceil(way.line.length / _STRETCH) + 1
    )


def _features(track: Track) -> list[list[_Feature]]:
    """For each way, all that changes how its deck is drawn."""
    spec = track.spec
    found: list[list[_Feature]] = [[] for _ in track.ways]
    for ramp, raised in zip(spec.ramps, track.ramps, strict=True):
        found[raised.way].append((replace(ramp, at=0), raised.start, raised.end))
    for patch, zone in zip(spec.surfaces, track.zones, strict=True):
        found[zone.way].append((replace(patch, at=0), zone.spans[0][0], zone.spans[-1][0]))
    for gap in track.gaps:
        found[gap.way].append(("gap", gap.start, gap.end))
    for cover in track.covers:
        found[cover.way].append(((cover.kind, cover.height), cover.start, cover.end))
    for edge in spec.edges:
        found[track.way_named(edge.branch).number].append(((edge.kind, edge.side), edge.at, edge.at + edge.length))
    for branch in track.branches:
        for way in (0, branch.number):
            found[way] += [(branch.side, branch.leaves, branch.parts), (branch.join_side, branch.meets, branch.joins)]
    return found


def _stretches(way: Way, cuts: Floats, features: list[_Feature]) -> list[_Stretch]:
    line = way.line
    samples = (cuts[:-1, None] + (cuts[1:] - cuts[:-1])[:, None] * _SHARES).ravel()
    distances = np.concatenate([samples, [at for feature in features for at in feature[1:]]])
    columns = *line.points.T, line.half_widths, line.banks * line.half_widths
    shape = np.array([np.interp(distances, line.distances, column) for column in columns]).T
    looks = [_Look(each, [line.closed], []) for each in shape[: len(samples)].reshape(len(cuts) - 1, _SAMPLES, -1)]
    ends = shape[len(samples) :, :2].reshape(-1, 2, 2).tolist()
    limits = cuts.tolist()
    for (what, start, end), (near, far) in zip(features, ends, strict=True):
        first, last = (bisect(limits, at % line.length if line.closed else at) - 1 for at in (start - 3, end + 3))
        if line.closed:
            last += len(looks) * (last < first or (last == first and end - start + 6 > line.length / 2))
        else:
            first, last = (min(max(number, 0), len(looks) - 1) for number in (first, last))
        for number in range(first, last + 1):
            look = looks[number % len(looks)]
            look.pieces.append((what, number <= first + 1, number >= last - 1))
            look.ends.extend(near * (number <= first + 1) + far * (number >= last - 1))
    rows = [0, *map(line.row_at, limits[1:-1]), len(line.distances) - 1]
    return [_Stretch(*span, look) for span, look in zip(pairwise(rows), looks, strict=True)]
