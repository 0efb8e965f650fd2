"""Snowbanks, walls and fences. Each rises from the deck's very edge, and is lower on the side camera's side."""

from collections.abc import Iterator

import numpy as np

from game.view.themes import Theme, colour
from game.view.world.deck import sunlight
from game.view.world.geometry import Indices, Mesh, merge, sheet, sheet_normals, stacked, unit
from game.view.world.joinery import SNOW, STONES, STRIPES, TIMBERS, UP, beams, masonry, panels
from game.view.world.models import light_colours
from game.view.world.noise import Floats, Noise, smoothstep
from game.view.world.roads import SIDES, Road, column

_BANK_HEIGHTS, _WALL_HEIGHTS, _FENCE_HEIGHTS = {-1: 1.45, 1: 0.9}, {-1: 1.4, 1: 0.7}, {-1: 1.35, 1: 0.95}
# Sections, from the deck outward: metres out, and the share of the full height.
_BANK = np.array([(-0.08, -0.03), (0.12, 0.42), (0.42, 0.82), (0.95, 1.0), (1.6, 0.85), (2.3, 0.4), (3.1, -0.5)])
_WALL = np.array([(0, -0.3), (0, 0.34), (0, 0.67), (0, 1), (0.6, 1), (0.6, 0.5), (0.6, -0.7)])
_COPING = np.array([(0, -0.06), (-0.08, 0.04), (0.06, 0.17), (0.3, 0.22), (0.54, 0.17), (0.68, 0.04), (0.6, -0.06)])
_DRIFT = np.array([(-0.6, -0.02), (-0.25, 0.16), (0.02, 0.36)])
_BURIED = -0.2  # metres
_MARKER = colour("#FF8A1E")
_PICKETS = np.array([colour("#3E9A6C"), colour("#F6EFE2")])


def build_barriers(road: Road, noise: Noise, theme: Theme) -> Iterator[tuple[str, Mesh]]:
    """Each with the name of its material."""
    for side in SIDES:
        for run in road.barriers(side, "snowbank"):
            yield from _snowbank(road, side, run, noise, theme)
        for run in road.barriers(side, "wall"):
            yield "always", _wall(road, side, run, noise, theme)
        for run in road.barriers(side, "fence"):
            yield from _fence(road, side, run, theme)


def _swept(road: Road, side: int, rows: Indices, out: Floats, up: Floats) -> Floats:
    """Columns run to the right, whichever side it is on. What goes into the ground goes on down a jump's flank."""
    up = up - (up < _BURIED) * (road.lift[rows, column(side)] * road.walled[rows])[:, None]
    points = road.edge(rows, side)[:, None] + out[..., None] * road.outward(rows, side)[:, None] + up[..., None] * UP
    return np.asarray(points[:, ::side])


def _snowbank(road: Road, side: int, run: Indices, noise: Noise, theme: Theme) -> Iterator[tuple[str, Mesh]]:
    """It is narrow on a bridge, and at its ends, where another way's deck may be close behind it."""
    rows = np.union1d(road.spaced(run, 2.0), run[road.lift[run, column(side)] > 0])
    x, y, _ = road.edge(rows, side).T
    ends = road.from_the_ends(rows)[:, None]
    lumps = 1 + 0.24 * noise(x / 2.3, y / 2.3)[:, None]
    out = _BANK[:, 0] * (0.25 + 0.75 * smoothstep(0, 14, ends) * ~road.bridges.deck[rows, None])
    up = np.minimum(_BANK[:, 1], smoothstep(-0.1, 2.5, ends)) * lumps * _BANK_HEIGHTS[side]
    points = _swept(road, side, rows, out, up)
    # Its flanks are shaded wherever the sun is, or it would be lost against the snow behind it.
    face = np.interp(_BANK[:, 0], [0, 0.45, 0.95, 1.6, 2.3], [0.62, 0.3, -0.1, 0.1, 0.55])[::side]
    sun = np.clip(0.47 + 0.45 * sunlight(sheet_normals(points), theme), 0.55, 0.92) - face
    yield "open_ground", sheet(points, stacked(0.0, 0.0, sun, 0.0))
    marked = np.isin(rows, road.spaced(rows, 9.0)) & (ends[:, 0] > 2)
    feet = points[marked, len(_BANK) // 2]
    tips = feet + UP * 0.45 * _BANK_HEIGHTS[side]
    poles = [beams(feet - 0.2 * UP, tips, 0.09, STRIPES[1], theme), beams(tips, tips + 0.3 * UP, 0.13, _MARKER, theme)]
    yield "near", merge(poles)


def _wall(road: Road, side: int, run: Indices, noise: Noise, theme: Theme) -> Mesh:
    rows, height = road.spaced(run, 1.0), _WALL_HEIGHTS[side]
    points = _swept(road, side, rows, _WALL[:, 0], _WALL[:, 1] * height)
    stones = masonry(len(rows), len(_WALL))
    x, y, _ = road.edge(rows, side).T
    depth = (1 + 0.35 * noise(x / 1.7, y / 1.7))[:, None]
    coping = _swept(road, side, rows, _COPING[:, 0], height + _COPING[:, 1] * depth)
    feet = road.edge(rows[[0, -1]], side) + 0.42 * road.outward(rows[[0, -1]], side)
    tops = feet + UP * (height + 0.2)
    piers = [beams(feet - UP, tops, 0.8, stones[0, 0], theme), beams(tops, tops + 0.12 * UP, 0.9, SNOW, theme)]
    cap = STONES[2] if theme.indoors else SNOW
    pieces = [panels(points, stones, theme), panels(coping, cap, theme), *piers]
    if not theme.indoors:
        heaped = np.maximum(0.5 + 0.7 * noise(x / 2.9, y / 2.9 + 11), 0.05)[:, None]
        drift = _swept(road, side, rows, _DRIFT[:, 0] * heaped, _DRIFT[:, 1] * heaped * height)
        lit = light_colours(SNOW, unit(sheet_normals(drift) + UP), theme)
        pieces.append(sheet(drift, stacked(*np.moveaxis(lit, -1, 0), 0.0)))
    return merge(pieces)


def _fence(road: Road, side: int, run: Indices, theme: Theme) -> Iterator[tuple[str, Mesh]]:
    height = _FENCE_HEIGHTS[side]
    rows = road.spaced(run, 3.0)
    feet = road.edge(rows, side) + 0.2 * road.outward(rows, side)
    tops = feet + UP * height
    bars = feet + UP * height * np.array([0.25, 0.7])[:, None, None]
    yield "always", beams(feet - UP, tops, 0.22, TIMBERS[1], theme, tips=False)
    yield "always", beams(bars[:, :-1], bars[:, 1:], 0.12, TIMBERS[0], theme, tips=False)
    # Pickets are flat, with a face each way.
    shares = (np.arange(4)[:, None] + 1) / 5
    inner = feet - 0.15 * road.outward(rows, side)
    places = (inner[:-1, None] + np.diff(inner, axis=0)[:, None] * shares).reshape(-1, 1, 1, 3)
    half = np.repeat(np.diff(inner, axis=0), len(shares), axis=0)[:, None, None] / 20
    outline = half * np.array([-1, 0, 1, 0, -1])[:, None] + UP * height * np.array([0.85, 1, 0.85, 1, 0.85])[:, None]
    pickets = places + np.concatenate([outline * (1, 1, 0) - 0.2 * UP, outline], axis=1)
    colours = _PICKETS[np.arange(len(places)) % 2, None, None]
    caps = beams(tops, tops + 0.06 * UP, 0.3, TIMBERS[0] if theme.indoors else SNOW, theme)
    yield "near", merge([panels(pickets, colours, theme), caps])
