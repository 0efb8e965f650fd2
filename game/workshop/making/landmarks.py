"""Place landmarks where riders will see them, each with a few smaller things about it."""

import random
from collections.abc import Sequence

import numpy as np

from game.track import Track
from game.track.scenery import SCENERY, SceneryKind
from game.track.schema import LandSpec, ScenerySpec, TrackSpec
from game.track.stances import footprints
from game.workshop.making.flavours import Flavour
from game.workshop.making.site import taken, to_half

_OFF_THE_RAIL, _CLEARANCE = 12.0, 2.5
_BESIDE_SHAPED_LAND = 35.0
_TRIES = 14
_COMPANY = (-24.0, 22.0, 36.0)  # metres along the track from a landmark
_WIDEST_ARCH = 9.0


def landmarks(track: Track, spec: TrackSpec, flavour: Flavour, chance: random.Random, rounds: int) -> list[ScenerySpec]:
    """Spread round the lap on the riders' left, the side view's backdrop. `spec` has the land and covers."""
    plot = _Plot(track, spec.land)
    kinds = chance.sample(flavour.landmarks, len(flavour.landmarks)) * rounds
    share = track.length / len(kinds)
    for number, kind in enumerate(kinds):
        places = (float(round((number + chance.uniform(0.05, 0.85)) * share)) for _ in range(_TRIES))
        if (at := next((at for at in places if plot.beside(kind, at, _OFF_THE_RAIL)), None)) is not None:
            for ahead in _COMPANY:
                plot.beside(flavour.dressing, at + ahead, chance.uniform(4, 9), round(chance.uniform(1, 1.4), 1))
    for gap in track.gaps:
        if not gap.way:
            plot.beside("crowd", float(round(gap.start)) - _BESIDE_SHAPED_LAND - 30, 3.0)
    busy = taken(track) + [(cover.at, cover.at + cover.length) for cover in spec.covers]
    for at in chance.sample(range(int(track.length)), 4 * _TRIES):
        clear = at > 80 and track.fork_at(at) is None and all(not a - 15 < at < b + 15 for a, b in busy)
        if clear and track.half_width(at) < _WIDEST_ARCH and plot.put(ScenerySpec("candy-arch", float(at)), 0.2):
            break
    return plot.placed


class _Plot:
    def __init__(self, track: Track, land: Sequence[LandSpec]) -> None:
        self._track = track
        self.placed: list[ScenerySpec] = []
        self._shaped = [(each.at - _BESIDE_SHAPED_LAND, each.at + each.length + _BESIDE_SHAPED_LAND) for each in land]
        self._shaped += [(hazard.start - 15, hazard.end + 15) for hazard in track.hazards]
        # Circles on the map that are spoken for: the decks, and then what has been placed.
        self._circles = np.vstack([np.column_stack([w.line.points[:, :2], w.line.half_widths]) for w in track.ways])

    def beside(self, kind: SceneryKind, at: float, room: float, size: float = 1.0) -> bool:
        offset = -to_half(self._track.half_width(at) + SCENERY[kind].radius * size + room)
        return self.put(ScenerySpec(kind, at, offset, size), _CLEARANCE)

    def put(self, spec: ScenerySpec, clearance: float) -> bool:
        if not 0 <= spec.at < self._track.length or any(start < spec.at < end for start, end in self._shaped):
            return False
        circles = footprints(self._track, spec)
        for x, y, radius in circles:
            if (np.hypot(*(self._circles[:, :2] - (x, y)).T) - self._circles[:, 2]).min() < radius + clearance:
                return False
        self._circles = np.vstack([self._circles, circles])
        self.placed.append(spec)
        return True
