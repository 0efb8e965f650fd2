"""Where a track crosses over itself, the upper stretch leaves the land and runs on a timber bridge."""

from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from game.track import Track
from game.view.themes import Theme, colour
from game.view.world.geometry import Indices, Mesh, group_by_square, merge, sheet, stacked
from game.view.world.models import STRING_SPAN, Copies, light_colours
from game.view.world.noise import Floats

_HEADROOM = 3.0  # metres, at the least, for one stretch to count as over another
_SPAN = 48.0  # metres from the lower stretch within which the upper one is a bridge
_STRIDE = 4  # rows
_DECK, _GIRDER = 0.35, 1.1  # metres thick
_BEAM_EVERY = 4  # rows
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
    under, over = _neighbours(marks, widths.max())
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


def bridge_lights(track: Track, bridges: Bridges) -> Copies:
    """Strings of lights slung across the underside."""
    rows = np.flatnonzero(bridges.deck)[_BEAM_EVERY // 2 :: 2 * _BEAM_EVERY]
    left, right = (
        track.ground.points[rows, edge] - stacked(0.0, 0.0, track.ground.lift[rows, edge]) for edge in (0, -1)
    )
    widths = 2 * track.line.half_widths[rows]
    slopes, white = (right[:, 2] - left[:, 2]) / widths, np.ones((len(rows), 3))
    return Copies("light-string", left - (0, 0, _DECK), track.line.headings[rows], widths / STRING_SPAN, slopes, white)


def _girder(track: Track, row: int, theme: Theme) -> Mesh:
    """One row's length: a striped girder down each side, planks between them, and now and then a beam."""
    ends = np.array([row, row + 1])
    left, right = (track.ground.points[ends, edge] for edge in (0, -1))
    outward = stacked(np.cos(track.line.headings[row]), np.sin(track.line.headings[row]), 0.0)
    planks = stacked(0.0, 0.0, track.ground.lift[ends].max(axis=1) + _DECK)
    drop, kerb = planks + np.array([0, 0, _GIRDER - _DECK]), 0.45 * outward
    # The snow below lights the underside by day, and the strings of lights do by night.
    light = 0.5 + 0.42 * np.array(theme.shade)
    paint, timber, snow = _STRIPES[row // 2 % 2] * light, _TIMBERS[row % 2] * light, np.array(theme.sunlit)
    side = [(0 * kerb, snow), (kerb, snow), (kerb, paint), (kerb - drop, paint), (-drop, 0.7 * paint)]
    side += [(-planks, 0.6 * paint), (-planks, 0.7 * timber)]
    section = [(right + step, shade) for step, shade in side] + [((left + right) / 2 - planks, 1.1 * timber)]
    section += [(left + step * (-1, -1, 1), shade) for step, shade in reversed(side)]
    points, colours = zip(*section, strict=True)
    pieces = [sheet(np.stack(points, axis=1), stacked(*np.array(colours).T, 0.0))]
    if row % _BEAM_EVERY == 0:
        foot, thickness = np.array([right[0], left[0]]), 0.4 * (left[1] - left[0])
        beam = [foot - planks[0], foot - drop[0], foot - drop[0] + thickness, foot - planks[0] + thickness]
        shades = np.array([0.45, 0.8, 0.8, 0.45])[:, None] * _TIMBERS[1] * light
        pieces.append(sheet(np.stack(beam, axis=1), stacked(*shades.T, 0.0)))
    return merge(pieces)


def _pier(top: Floats, track: Track, theme: Theme) -> Mesh:
    """A striped column, down to below the lowest ground that the track touches."""
    angles = np.linspace(0, -2 * np.pi, 9)
    normals = stacked(np.cos(angles), np.sin(angles), 0.0)
    bands = []
    for number, height in enumerate(np.arange(top[2] - _GIRDER, track.line.points[:, 2].min() - 2, -1.3)[:20]):
        rings = np.array([[top[0], top[1], height], [top[0], top[1], height - 1.3]])[:, None] + _PIER_RADIUS * normals
        bands.append(sheet(rings, stacked(*light_colours(_STRIPES[number % 2], normals, theme).T, 0.0)))
    return merge(bands)
