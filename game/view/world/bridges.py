"""Where a track crosses over itself, the upper stretch leaves the land and runs on a timber bridge."""

from dataclasses import dataclass

import numpy as np
import shapely
from numpy.typing import NDArray

from game.track import Track
from game.view.themes import Theme, colour
from game.view.world.geometry import Mesh, merge, sheet, stacked
from game.view.world.models import light_colours
from game.view.world.noise import Floats

_HEADROOM = 3.0  # metres, at the least, for one stretch to count as over another
_SPAN = 48.0  # metres from the lower stretch within which the upper one is a bridge
_STRIDE = 4  # rows
_GIRDER = 1.1
_ROOF_ROWS = 14
_PIER_EVERY, _PIER_RADIUS = 9, 0.55
_CAMERA_LANE = 20.0  # metres beyond the lower stretch's right rail that are kept free of piers
_TIMBERS = np.array([colour("#C8844A"), colour("#A96A3A")])
_STRIPES = np.array([colour("#E0343A"), colour("#FFFFFF")])


@dataclass(frozen=True)
class Bridges:
    """Each array has an entry for each row of the track."""

    deck: NDArray[np.bool_]
    beneath: NDArray[np.bool_]
    pier: NDArray[np.bool_]


def find_bridges(track: Track) -> Bridges:
    line = track.line
    deck, beneath, pier = np.zeros((3, len(line.points)), bool)
    marks, widths = line.points[::_STRIDE], line.half_widths[::_STRIDE]
    plan = np.asarray(shapely.points(marks[:, :2]))
    under, over = shapely.STRtree(plan).query(plan, "dwithin", widths.max())
    east, north, rise = (marks[over] - marks[under]).T
    crossing = (rise > _HEADROOM) & (np.hypot(east, north) < (widths[over] + widths[under]) / 2)
    crossing &= np.abs(over - under) * _STRIDE * line.step > _SPAN
    under, over = under[crossing], over[crossing]
    for index in np.unique(under).tolist():
        beneath[max(index * _STRIDE - _STRIDE // 2, 0) : index * _STRIDE + _STRIDE // 2] = True
        along = np.abs(line.distances - line.distances[over[under == index].min() * _STRIDE])
        if track.closed:
            along = np.minimum(along, line.length - along)
        deck |= (along < _SPAN) & (line.points[:, 2] > marks[index, 2] + _HEADROOM)
    lower = np.flatnonzero(np.convolve(beneath, np.ones(61), "same") * ~deck)
    for row in np.flatnonzero(deck)[_PIER_EVERY // 2 :: _PIER_EVERY].tolist():
        nearest = lower[np.linalg.norm(line.points[lower, :2] - line.points[row, :2], axis=1).argmin()]
        east, north, _ = line.points[row] - line.points[nearest]
        offset = east * np.cos(line.headings[nearest]) + north * np.sin(line.headings[nearest])
        room = line.half_widths[nearest] + line.half_widths[row]
        pier[row] = not -room < offset < room + _CAMERA_LANE
    return Bridges(deck, beneath, pier)


def roofs_of(track: Track, bridges: Bridges) -> Floats:
    """Short lengths of deck, as the two ends of each: a point on the centre line, and the half width."""
    line, rows = track.line, np.flatnonzero(bridges.deck)
    runs = np.split(rows, np.flatnonzero(np.diff(rows) > 1) + 1)
    ends = [
        (run[first], run[: first + _ROOF_ROWS + 1][-1]) for run in runs for first in range(0, len(run) - 1, _ROOF_ROWS)
    ]
    return np.column_stack([line.points, line.half_widths])[np.array(ends, np.intp).reshape(-1, 2)]


def build_bridges(track: Track, bridges: Bridges, theme: Theme) -> list[Mesh]:
    rows = np.flatnonzero(bridges.deck[:-1] | bridges.deck[1:])
    feet = [(row, edge) for row in np.flatnonzero(bridges.pier).tolist() for edge in (1, -2)]
    piers = [_pier(track.ground.points[row, edge], track, theme) for row, edge in feet]
    return [_girder(track, row, theme) for row in rows.tolist()] + piers


def _girder(track: Track, row: int, theme: Theme) -> Mesh:
    """One row's length of the deck's sides and underside."""
    ends = np.array([row, row + 1])
    left, right = (track.ground.points[ends, edge] for edge in (0, -1))
    outward = stacked(np.cos(track.line.headings[row]), np.sin(track.line.headings[row]), 0.0)
    drop = stacked(0.0, 0.0, track.ground.lift[ends].max(axis=1) + _GIRDER)
    kerb = 0.45 * outward
    section = [right, right + kerb, right + kerb - drop, left - kerb - drop, left - kerb, left]
    lit = light_colours(_TIMBERS[row % 2], np.array([outward, -outward]), theme)
    snow = np.array(theme.sunlit)
    colours = np.array([snow, lit[0], 0.6 * lit[0], 0.6 * lit[1], lit[1], snow])
    return sheet(np.stack(section, axis=1), stacked(*colours.T, 0.0))


def _pier(top: Floats, track: Track, theme: Theme) -> Mesh:
    """A striped column, down to below the lowest ground that the track touches."""
    angles = np.linspace(0, -2 * np.pi, 9)
    normals = stacked(np.cos(angles), np.sin(angles), 0.0)
    bands = []
    for number, height in enumerate(np.arange(top[2] - _GIRDER, track.line.points[:, 2].min() - 2, -1.3)[:20]):
        rings = np.array([[top[0], top[1], height], [top[0], top[1], height - 1.3]])[:, None] + _PIER_RADIUS * normals
        bands.append(sheet(rings, stacked(*light_colours(_STRIPES[number % 2], normals, theme).T, 0.0)))
    return merge(bands)
