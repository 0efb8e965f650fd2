"""What a rider is on, and the light that falls there."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from game.sim import RiderView
from game.track import Track
from game.track.looks import PAVING_KINDS
from game.view.finishes import FINISHES, Finish
from game.view.themes import Colour, Theme
from game.view.world.deck import cover_shade
from game.view.world.geometry import group_by_square
from game.view.world.glows import Lamps
from game.view.world.noise import Floats
from game.view.world.roads import Road

_UNDER_COVER = np.array([0.5, 0.52, 0.36])  # the light that a rider loses, for each share of the sun that the deck does
_BY_A_LAMP = np.array([0.52, 0.3, -0.04])
_SQUARE = 48.0  # metres; lamps further than this from a square's middle can't light it


def paving_rows(track: Track, road: Road, theme: Theme) -> NDArray[np.int8]:
    """Each row's place in `PAVING_KINDS`."""
    rows = np.full(len(road.pit), PAVING_KINDS.index(theme.paving), np.int8)
    for stretch in track.spec.paving:
        if track.way_named(stretch.branch) is road.way:
            rows[road.rows(stretch.at, stretch.at + stretch.length)] = PAVING_KINDS.index(stretch.kind)
    if road.line.closed:
        rows[-1] = rows[0]
    return rows


class Underfoot:
    def __init__(self, track: Track, roads: Sequence[Road], theme: Theme, lamps: Sequence[tuple[Lamps, float]]) -> None:
        """Each set of `lamps` comes with its strength."""
        self.pavings = [paving_rows(track, road, theme) for road in roads]
        self._shades = [cover_shade(road).astype(np.float32) for road in roads]
        self._glows = [sum(_glow(road, each) * strength for each, strength in lamps) for road in roads]

    def finish(self, track: Track, rider: RiderView) -> Finish:
        way, row = row_under(track, rider)
        return FINISHES[PAVING_KINDS[self.pavings[way].item(row)]]

    def light(self, track: Track, rider: RiderView) -> Colour:
        """Times the theme's."""
        way, row = row_under(track, rider)
        left, right = np.asarray(self._glows[way])[row].tolist()
        glow = min(left + (right - left) * min(max(0.5 + rider.offset / 10, 0.0), 1.0), 1.0)
        red, green, blue = (1 - _UNDER_COVER * self._shades[way].item(row) + _BY_A_LAMP * glow).tolist()
        return red, green, blue


def row_under(track: Track, rider: RiderView) -> tuple[int, int]:
    """The number of the way that is drawn there, and its row."""
    way = track.way(rider.way).owner_of(rider.distance)
    return way.number, way.line.row_at(way.on_the_lap(rider.distance))


def _glow(road: Road, lamps: Lamps) -> Floats:
    """The lamplight on the left and the right of each row."""
    places, glow = road.points[:, [3, -4], :2], np.zeros((len(road.pit), 2), np.float32)
    for square, rows in group_by_square(road.line.points, _SQUARE).items():
        near = (np.abs(lamps.positions[:, :2] - (np.array(square) + 0.5) * _SQUARE) < _SQUARE).all(axis=1)
        away = np.linalg.norm(places[rows, :, None] - lamps.positions[near, :2], axis=-1)
        glow[rows] = np.max(1 - (away / (3.0 + 3.6 * lamps.radii[near])) ** 2, axis=-1, initial=0)
    return glow
