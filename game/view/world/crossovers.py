"""Finds where one stretch runs over another, or high up beside another way, and so must be a bridge."""

from itertools import product
from typing import NamedTuple

import numpy as np

from game.track import Track
from game.track.edges import NO_EDGE
from game.view.world.geometry import Flags, Indices, group_by_square, spread
from game.view.world.noise import Floats

_HEADROOM = 3.0  # metres, at the least, for one stretch to count as over another
_SPAN = 48.0  # metres from the lower stretch within which the upper one is a bridge
_STRIDE = 4  # rows
PIER_EVERY = 9
_CAMERA_LANE = 20.0  # metres right of the lower stretch that have no piers, where a way crosses itself
_BANK_FOOT, _BANK_SLOPE, _WIDEST_BANK = 11.0, 1.5, 30.0  # the room that a bank of snow needs between two ways


class Bridges(NamedTuple):
    """Each array has an entry for each of a way's own rows."""

    deck: Flags  # off the ground
    beneath: Flags
    pier: Flags
    high: Flags  # over another stretch, or above one that is beside it
    across: Flags  # right over one


def find_bridges(track: Track) -> list[Bridges]:
    """For each way. Here the rows of all of them are counted as one list."""
    lines = [way.line for way in track.ways]
    counts = [len(line.points) for line in lines]
    ways = np.repeat(np.arange(len(lines)), counts)
    points, widths, headings, distances = (
        np.concatenate([getattr(line, name) for line in lines])
        for name in ("points", "half_widths", "headings", "distances")
    )
    mouths = spread(np.concatenate([(way.edges == NO_EDGE).any(axis=1) for way in track.ways]), _STRIDE)
    reach = 2 * widths.max() + _WIDEST_BANK if track.branches else widths.max()
    under, over = (_STRIDE * marks for marks in _neighbours(points[::_STRIDE], reach))
    east, north, rise = (points[over] - points[under]).T
    apart, both = np.hypot(east, north), widths[over] + widths[under]
    other_way = (ways[over] != ways[under]) & ~mouths[over]
    crossing = (apart < both / 2) & (other_way | (np.abs(distances[over] - distances[under]) > _SPAN))
    beside = other_way & (apart - both < np.minimum(_BANK_FOOT + _BANK_SLOPE * rise, _WIDEST_BANK))
    under, over, crossing = (each[(rise > _HEADROOM) & (crossing | beside)] for each in (under, over, crossing))

    deck, beneath, pier, passed, across = np.zeros((5, len(points)), bool)
    across[over[crossing]] = True
    passed[under] = True
    for row in np.unique(under[crossing]).tolist():
        beneath[max(row - _STRIDE // 2, 0) : row + _STRIDE // 2] = True
    for row in np.unique(under).tolist():
        above = over[under == row].min()
        along = np.abs(distances - distances[above])
        if track.closed:
            along = np.minimum(along, track.length - along)
        deck |= (along < _SPAN) & (ways == ways[above]) & (points[:, 2] > points[row, 2] + _HEADROOM) & ~mouths
    lower = np.flatnonzero(spread(passed, 30) & ~deck | passed)
    for row in np.flatnonzero(deck)[PIER_EVERY // 2 :: PIER_EVERY].tolist():
        nearest = lower[np.linalg.norm(points[lower, :2] - points[row, :2], axis=1).argmin()]
        east, north, _ = points[row] - points[nearest]
        offset = east * np.cos(headings[nearest]) + north * np.sin(headings[nearest])
        room = widths[nearest] + widths[row]
        pier[row] = not -room < offset < room + _CAMERA_LANE * (ways[nearest] == ways[row])
    marks = deck, beneath, pier, deck, spread(across, 3 * _STRIDE)
    return [Bridges(*(each[ways == way] for each in marks)) for way in range(len(lines))]


def _neighbours(places: Floats, reach: float) -> tuple[Indices, Indices]:
    """The indices of every pair within reach of each other on the map, and of some further apart."""
    squares = group_by_square(places, reach)
    pairs = [
        np.reshape(np.meshgrid(here, squares[near]), (2, -1))
        for (x, y), here in squares.items()
        for near in product((x - 1, x, x + 1), (y - 1, y, y + 1))
        if near in squares
    ]
    one, other = np.hstack(pairs)
    return one, other
