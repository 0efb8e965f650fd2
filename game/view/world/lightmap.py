"""Shadows, lamplight and the fine relief of the snow, baked into maps that are laid over the ground from above.

Red is sunlight: deep shade at 0, then cast shadow, then full sun. Green is lamplight. Blue is relief, level at half.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture

from game.view.themes import Theme
from game.view.world.geometry import CHUNK, stacked
from game.view.world.glows import Lamps
from game.view.world.models import Copies, turned
from game.view.world.noise import Floats, Noise, smoothstep
from game.view.world.scenery import near_parts

Pixels = NDArray[np.uint8]

TEXEL = 0.25
MARGIN = 4.0  # a chunk's triangles can overhang it by this much
_SIZE = round((CHUNK + 2 * MARGIN) / TEXEL)
_TILE = round(CHUNK / TEXEL)
_CAST_SHADOW = 0.72  # how much of the red a full shadow takes
_SAMPLES = 3000


class Lightmaps:
    """One map for each of the given chunks, and one with relief alone for all the rest."""

    def __init__(self, cells: set[tuple[int, int]], theme: Theme) -> None:
        self._theme = theme
        self._light = {cell: np.full((_SIZE, _SIZE), 255, np.uint8) for cell in cells}
        self._lamplight = {cell: np.zeros((_SIZE, _SIZE), np.uint8) for cell in cells}

    def cast_scenery(self, scenery: Sequence[Copies]) -> None:
        for copies in scenery:
            round_model = copies.model.startswith(("fir", "sapling", "spectator", "rock", "fence-post", "christmas"))
            turns = np.zeros(len(copies.yaws)) if round_model else np.round(copies.yaws % (2 * np.pi) * 5) / 5
            sizes = 1.22 ** np.round(np.log(copies.scales) / np.log(1.22))
            lift = 3.5 if copies.model in ("bunting", "light-string") else 0.0
            for (x, y, _), yaw, scale in zip(copies.positions.tolist(), turns.tolist(), sizes.tolist(), strict=True):
                if (int(x // CHUNK), int(y // CHUNK)) in self._light:
                    shadow, west, south = _shadow_of(copies.model, yaw, scale, lift, self._theme)
                    self._stamp(self._light, shadow, x + west, y + south, np.minimum)

    def cast_rail(self, path: Floats, height: float) -> None:
        sun = np.array(self._theme.sun_direction)
        for start in range(0, len(path) - 1, 24):
            piece = path[start : start + 26, :2] - sun[:2] / sun[2] * height
            along = np.arange(0, len(piece) - 1, 0.04)
            line = stacked(*(np.interp(along, np.arange(len(piece)), column) for column in piece.T))
            corner, size = _frame(line, border=3)
            cover = _splat(line, 0.04 * 0.34, corner, size)
            self._stamp(
                self._light, _bytes(1 - _CAST_SHADOW * np.minimum(cover, 0.8)), corner[0], corner[1], np.minimum
            )

    def shine(self, lamps: Lamps) -> None:
        for (x, y, _), radius in zip(lamps.positions.tolist(), lamps.radii.tolist(), strict=True):
            reach = round(2.0 + 3.6 * radius)
            self._stamp(self._lamplight, _pool(reach), x - reach, y - reach, np.maximum)

    def texture(self, cell: tuple[int, int] | None, smooth: bool) -> Texture:
        image = np.zeros((_SIZE, _SIZE, 4), np.uint8)  # blue, green, red, unused
        image[..., 0] = _relief(self._theme)
        image[..., 1] = 0 if cell is None else self._lamplight[cell] * self._theme.night
        image[..., 2] = 255 if cell is None else self._light[cell]
        # Four channels, because software OpenGL filters those at twice the speed of one.
        texture = Texture("lightmap")
        texture.setup_2d_texture(_SIZE, _SIZE, Texture.T_unsigned_byte, Texture.F_rgba8)
        texture.set_ram_image(image.tobytes())
        texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
        texture.minfilter = SamplerState.FT_linear_mipmap_linear if smooth else SamplerState.FT_linear
        texture.anisotropic_degree = 8 if smooth else 1
        texture.keep_ram_image = False
        return texture

    @staticmethod
    def _stamp(maps: dict[tuple[int, int], Pixels], stamp: Pixels, west: float, south: float, mix: np.ufunc) -> None:
        border = (_SIZE - _TILE) // 2
        left, bottom = round(west / TEXEL) + border, round(south / TEXEL) + border
        height, width = stamp.shape
        for column in range((left - 2 * border) // _TILE, (left + width) // _TILE + 1):
            for row in range((bottom - 2 * border) // _TILE, (bottom + height) // _TILE + 1):
                if (pixels := maps.get((column, row))) is not None:
                    x, y = left - column * _TILE, bottom - row * _TILE
                    target = pixels[max(y, 0) : y + height, max(x, 0) : x + width]
                    source = stamp[max(-y, 0) :, max(-x, 0) :][: target.shape[0], : target.shape[1]]
                    mix(target, source, out=target)


def _bytes(shares: Floats) -> Pixels:
    return (np.clip(shares, 0, 1) * 255).astype(np.uint8)


def _blurred(image: Floats, passes: int) -> Floats:
    for _ in range(passes):
        image[1:-1] = (image[:-2] + image[2:]) * 0.25 + image[1:-1] * 0.5
        image[:, 1:-1] = (image[:, :-2] + image[:, 2:]) * 0.25 + image[:, 1:-1] * 0.5
    return image


def _frame(points: Floats, border: int) -> tuple[Floats, tuple[int, int]]:
    """The south-west corner, and the width and height in texels, of an image that holds the points."""
    x, y = points.T / TEXEL
    west, south = math.floor(x.min()) - border, math.floor(y.min()) - border
    return np.array([west, south]) * TEXEL, (int(x.max() - west) + border + 2, int(y.max() - south) + border + 2)


def _splat(points: Floats, areas: Floats | float, corner: Floats, size: tuple[int, int]) -> Floats:
    """How many times over each texel is covered by specks of the given areas."""
    width, height = size
    x, y = ((points[:, axis] - corner[axis]) / TEXEL - 0.5 for axis in (0, 1))
    column, row = x.astype(np.intp), y.astype(np.intp)
    across, up, first = x - column, y - row, row * width + column
    cover = np.zeros(width * height)
    for step, share in ((0, (1 - up) * areas), (width, up * areas)):
        cover += np.bincount(first + step, share * (1 - across), len(cover))
        cover += np.bincount(first + step + 1, share * across, len(cover))
    return (cover / TEXEL**2).reshape(height, width).astype(np.float32)


@cache
def _specks(model: str) -> tuple[Floats, float]:
    """Points spread evenly over a model's surface, and the area that each stands for."""
    corners = np.concatenate([part.points[part.faces] for part in near_parts(model)])
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1) / 2
    count = int(np.clip(areas.sum() * 40, 300, _SAMPLES))
    chosen = np.searchsorted(np.cumsum(areas), (np.arange(count) + 0.5) * areas.sum() / count)
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), count)
    return np.einsum("ij,ijk->ik", weights, corners[chosen]), float(areas.sum() / count)


@lru_cache(maxsize=512)
def _shadow_of(model: str, yaw: float, scale: float, lift: float, theme: Theme) -> tuple[Pixels, float, float]:
    specks, area = _specks(model)
    points = turned(specks, np.array([yaw]))[0] * scale
    sun = np.array(theme.sun_direction)
    heights = np.maximum(points[:, 2:] + lift, 0)
    cast = points[:, :2] - sun[:2] / sun[2] * heights
    corner, size = _frame(np.concatenate([cast, points[:, :2]]), border=7)
    shadow = _splat(cast, area * scale**2 * 0.45 / sun[2], corner, size)
    under = _splat(points, area * scale**2 * np.exp(-heights[:, 0] / 1.5), corner, size)
    shadow, under = smoothstep(0, 0.75, _blurred(shadow, 1)), _blurred(np.minimum(_blurred(under, 1), 1), 6)
    return _bytes((1 - _CAST_SHADOW * shadow) * (1 - under)), float(corner[0]), float(corner[1])


@cache
def _pool(reach: int) -> Pixels:
    across = np.linspace(-1, 1, round(2 * reach / TEXEL))
    return _bytes(np.maximum(1 - across**2 - across[:, None] ** 2, 0) ** 2 * min(reach / 7, 1))


@cache
def _relief(theme: Theme) -> Pixels:
    """Wind-blown ripples as the sun picks them out. They repeat from chunk to chunk."""
    noise = Noise(1)
    x, y = np.meshgrid(*[(np.arange(_SIZE) * TEXEL - MARGIN) / CHUNK] * 2)
    x = x + 0.012 * noise(x * 12, y * 12, 12)
    height = sum(np.abs(noise(x * n, y * n + n, n)) * (24 / n) ** 1.25 for n in (24, 52, 110))
    north, east = np.gradient(np.asarray(height))
    toward = np.array(theme.sun_direction[:2])
    return _bytes(0.5 - 1.1 * (east * toward[0] + north * toward[1]))
