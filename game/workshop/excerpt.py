"""A short stretch cut out of a track. It is quick to make into a track of its own, and to tell from another."""

import math
from functools import cached_property
from hashlib import blake2b

import numpy as np

from game.track import Ramp, Track
from game.track.ground import Ground, build_ground
from game.track.line import CentreLine
from game.track.schema import FORMAT_VERSION, RampSpec, TrackSpec

_BARE_RUN = TrackSpec(FORMAT_VERSION, (), shape="point-to-point")
_DECIMALS = 4  # so that stretches of one shape in different places are equal


class Excerpt:
    """The ground, rails and surfaces, and nothing on them. Distances count from `start`, places from `origin`."""

    def __init__(self, track: Track, start: float, end: float) -> None:
        line, last = track.line, len(track.line.distances) - 1
        first = math.floor((start - line.distances[0]) / line.step)
        steps = np.arange(min(math.ceil((end - start) / line.step) + 1, last))
        if not track.closed:
            first = min(max(first, 0), last - 1)
            steps = steps[: last + 1 - first]
        rows = (first + steps) % last if track.closed else first + steps
        self.start = float(line.distances[0] + first * line.step)
        self.origin = line.points[rows[0]]
        self.length = (len(rows) - 1) * line.step
        self._step = line.step
        columns = np.unwrap(line.headings[rows]), line.curvature[rows], line.half_widths[rows], line.banks[rows]
        self._shape = np.column_stack([line.points[rows] - self.origin, *columns]).round(_DECIMALS) + 0.0
        self._lift = track.ground.lift[rows]
        self._surfaces = [track.rows[row].surfaces for row in rows.tolist()]

    def add(self, spec: RampSpec) -> Ramp:
        """Raise a ramp that the track doesn't have. It comes back in the track's own distances."""
        ground, (ramp,) = build_ground(self._line(self.start), [spec])
        self._lift = np.maximum(self._lift, ground.lift)
        return ramp

    @property
    def digest(self) -> bytes:
        """The same for all that ride the same."""
        covered = [(row, surfaces) for row, surfaces in enumerate(self._surfaces) if surfaces]
        rest = repr((self._step, covered)).encode()
        return blake2b(self._shape.tobytes() + self._lift.astype(np.float32).tobytes() + rest, digest_size=16).digest()

    @cached_property
    def track(self) -> Track:
        line = self._line(0.0)
        flat, _ = build_ground(line, ())
        flat.points[:, :, 2] += self._lift
        track = Track(_BARE_RUN, "excerpt", strict=False, laid=(line, Ground(flat.points, flat.offsets, self._lift)))
        for row, surfaces in zip(track.rows, self._surfaces, strict=True):
            row.surfaces.extend(surfaces)
        return track

    def _line(self, start: float) -> CentreLine:
        distances = start + np.arange(len(self._shape)) * self._step
        return CentreLine(
            False,
            self.length,
            self._step,
            distances,
            self._shape[:, :3],
            *self._shape[:, 3:].T,
            np.ones(len(distances)),
        )
