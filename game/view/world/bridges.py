"""The timber bridge that a stretch runs on where it leaves the land."""

import numpy as np

from game.view.themes import Theme
from game.view.world.geometry import Mesh, merge, sheet, stacked
from game.view.world.joinery import STRIPES, TIMBERS
from game.view.world.land import Land
from game.view.world.models import STRING_SPAN, Copies, light_colours
from game.view.world.noise import Floats
from game.view.world.roads import SIDES, Road, column

DECK, GIRDER = 0.35, 1.1  # metres thick
_BEAM_EVERY = 4  # rows
_PIER_RADIUS, _PIER_BAND, _MOST_BANDS = 0.55, 1.3, 40


def build_girders(road: Road, theme: Theme) -> list[Mesh]:
    deck, pit = road.timbered, road.pit
    return [_girder(road, row, theme) for row in np.flatnonzero((deck[:-1] | deck[1:]) & ~pit[:-1] & ~pit[1:]).tolist()]


def build_piers(road: Road, land: Land, theme: Theme) -> list[Mesh]:
    feet = [(row, edge) for row in np.flatnonzero(road.bridges.pier & ~road.pit).tolist() for edge in (1, -2)]
    tops = [road.points[foot] - (0, 0, road.lift[foot] + DECK) for foot in feet]
    return [_pier(top, float(land.height(top[0], top[1])) - 2, theme) for top in tops]


def bridge_lights(road: Road) -> Copies:
    """Strings of lights slung across the underside."""
    rows = np.flatnonzero(road.timbered & road.bridges.high & ~road.pit)[_BEAM_EVERY // 2 :: 2 * _BEAM_EVERY]
    left, right = (road.edge(rows, side) - stacked(0.0, 0.0, road.lift[rows, column(side)]) for side in SIDES)
    widths = 2 * road.line.half_widths[rows]
    slopes, white = (right[:, 2] - left[:, 2]) / widths, np.ones((len(rows), 3))
    return Copies("light-string", left - (0, 0, DECK), road.line.headings[rows], widths / STRING_SPAN, slopes, white)


def _girder(road: Road, row: int, theme: Theme) -> Mesh:
    """One row's length: a striped girder down each side, planks between them, and now and then a beam."""
    ends = np.array([row, row + 1])
    left, right = (road.points[ends, edge] for edge in (0, -1))
    outward = stacked(np.cos(road.line.headings[row]), np.sin(road.line.headings[row]), 0.0)
    planks = stacked(0.0, 0.0, road.lift[ends].max(axis=1) + DECK)
    drop, kerb = planks + np.array([0, 0, GIRDER - DECK]), 0.45 * outward
    # The snow below lights the underside by day, and the strings of lights do by night.
    light = 0.5 + 0.42 * np.array(theme.shade)
    paint, timber, snow = STRIPES[row // 2 % 2] * light, TIMBERS[row % 2] * light, np.array(theme.sunlit)
    side = [(0 * kerb, snow), (kerb, snow), (kerb, paint), (kerb - drop, paint), (-drop, 0.7 * paint)]
    side += [(-planks, 0.6 * paint), (-planks, 0.7 * timber)]
    section = [(right + step, shade) for step, shade in side] + [((left + right) / 2 - planks, 1.1 * timber)]
    section += [(left + step * (-1, -1, 1), shade) for step, shade in reversed(side)]
    points, colours = zip(*section, strict=True)
    pieces = [sheet(np.stack(points, axis=1), stacked(*np.array(colours).T, 0.0))]
    if row % _BEAM_EVERY == 0:
        foot, thickness = np.array([right[0], left[0]]), 0.4 * (left[1] - left[0])
        beam = [foot - planks[0], foot - drop[0], foot - drop[0] + thickness, foot - planks[0] + thickness]
        shades = np.array([0.45, 0.8, 0.8, 0.45])[:, None] * TIMBERS[1] * light
        pieces.append(sheet(np.stack(beam, axis=1), stacked(*shades.T, 0.0)))
    return merge(pieces)


def _pier(top: Floats, bottom: float, theme: Theme) -> Mesh:
    """A striped column. A very tall one has longer stripes."""
    angles = np.linspace(0, -2 * np.pi, 9)
    normals = stacked(np.cos(angles), np.sin(angles), 0.0)
    band = max(_PIER_BAND, (top[2] - bottom) / _MOST_BANDS)
    bands = []
    for number, height in enumerate(np.arange(top[2], min(bottom, top[2] - band), -band)):
        rings = np.array([[top[0], top[1], height], [top[0], top[1], height - band]])[:, None] + _PIER_RADIUS * normals
        bands.append(sheet(rings, stacked(*light_colours(STRIPES[number % 2], normals, theme).T, 0.0)))
    return merge(bands)
