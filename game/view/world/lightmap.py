"""Shadows, lamplight and the fine relief of the snow, baked into maps that are laid over the ground from above."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.view.finishes import FINISHES
from game.view.themes import Theme
from game.view.world.geometry import TILE, Cell, Mesh
from game.view.world.glows import Lamps
from game.view.world.land import Land
from game.view.world.models import Copies, turned
from game.view.world.noise import Floats, Noise, smoothstep
from game.view.world.scenery import near_parts

Pixels = NDArray[np.uint8]

MARGIN = 6.0  # a tile's triangles can overhang it by this much
SPAN = TILE + 2 * MARGIN
FRUGAL_REACH = 34.0  # metres from a rail, beyond which a frugal map has nothing
_TEXEL, _FRUGAL_TEXEL = 1 / 4, 1 / 3  # metres; shaders/snow.glsl counts on the second
_CAST_SHADOW = 0.72  # how much of the shade there is a shadow, and not the gloom right under a thing
_GLOOM_UNDER = 8.0  # metres up, past which a thing adds none
_DARKEST = 0.26
_FULL_LIGHT = 170  # of 255, which leaves room for the sunny sides of ripples
_SAMPLES, _LANDMARK_SAMPLES = 3000, 16000
_SHARES = np.array([(a, b, 8 - a - b) for a in range(9) for b in range(9 - a)], np.float32).T / 8
_ROUND_MODELS = ("fir", "sapling", "spectator", "rock", "fence-post", "christmas")


class BakedLight(NamedTuple):
    """By the names that shaders/snow.glsl gives them."""

    lightmap: Pixels | None
    lamplight: Pixels | None


class Lightmap:
    """For one tile. Until something is cast on it, it has only relief, and suits any tile."""

    def __init__(self, cell: Cell, theme: Theme, frugal: bool) -> None:
        self._theme, self._frugal = theme, frugal
        self._texel = texel = _FRUGAL_TEXEL if frugal else _TEXEL
        self.corner = np.array(cell) * TILE - MARGIN
        size = round(SPAN / texel)
        self._light, self._lamplight = np.full((size, size), 255, np.uint8), np.zeros((size, size), np.uint8)

    def cast_scenery(self, scenery: Sequence[Copies]) -> None:
        for copies in scenery:
            turns = np.round(copies.yaws % (2 * np.pi) * 5) / 5 * (not copies.model.startswith(_ROUND_MODELS))
            sizes = 1.22 ** np.round(np.log(copies.scales) / np.log(1.22))
            lift = 3.5 if copies.model in ("bunting", "light-string") else 0.0
            for (x, y, _), yaw, scale in zip(copies.positions.tolist(), turns.tolist(), sizes.tolist(), strict=True):
                shadow, west, south = _shadow_of(copies.model, yaw, scale, lift, self._theme, self._texel)
                self._stamp(self._light, shadow, x + west, y + south, np.minimum)

    def cast_rail(self, shadow: Floats) -> None:
        """`shadow` has the two ends of each of its pieces."""
        shadow = shadow[(np.abs(shadow[:, 0] - self.corner - SPAN / 2) < SPAN / 2 + 2).all(axis=1)]
        if len(shadow):
            line = (shadow[:, :1] + np.diff(shadow, axis=1) * np.arange(0, 1, 0.05)[:, None]).reshape(-1, 2).T
            corner, size = _frame(line, 3, self._texel)
            cover = np.minimum(_splat(line, 0.05 * 0.34, corner, size, self._texel), 0.8)
            self._stamp(
                self._light, _bytes(1 - _CAST_SHADOW * self._theme.shadows * cover), corner[0], corner[1], np.minimum
            )

    def shine(self, lamps: Lamps, strength: float) -> None:
        near = (np.abs(lamps.positions[:, :2] - self.corner - SPAN / 2) < SPAN).all(axis=1)
        for (x, y, _), radius in zip(lamps.positions[near].tolist(), lamps.radii[near].tolist(), strict=True):
            reach = round(2.0 + 3.6 * radius)
            self._stamp(self._lamplight, _pool(reach, strength, self._texel), x - reach, y - reach, np.maximum)

    def shades(self, mesh: Mesh) -> NDArray[np.bool_]:
        """Which triangles have a shadow on them that anyone would miss."""
        return self._marks(self._light < 250, mesh)

    def lights(self, mesh: Mesh) -> NDArray[np.bool_]:
        return self._marks(self._lamplight > 6, mesh)

    def baked(self, land: Land | None) -> BakedLight:
        """With the `land`, the track is groomed smooth, and a frugal map fades out away from it."""
        ripples = _relief(self._theme, self._texel) if FINISHES[self._theme.ground].soft else np.zeros(1, np.float32)
        share = self._light * np.float32((1 - _DARKEST) / 255) + _DARKEST
        if land is not None:
            out = self._from_rail(land)
            ripples = ripples * np.maximum(smoothstep(0, 1.5, out), 0.0 if self._frugal else 0.2)
        share *= 1 + ripples
        if self._frugal:
            share += (1 - share) * (1 if land is None else smoothstep(FRUGAL_REACH - 10, FRUGAL_REACH, out))
        light = np.clip(share * _FULL_LIGHT + 0.5, 0, 255).astype(np.uint8)
        lamplight = self._lamplight if land is None or self._lamplight.any() else None
        if self._frugal:  # pools of light are soft enough for texels of twice the size
            light = _with_neighbours(light)
            lamplight = None if lamplight is None else _with_neighbours(lamplight[::2, ::2])
        return BakedLight(light, lamplight)

    def _from_rail(self, land: Land) -> Floats:
        metres, coarse = (np.arange(len(self._light)) + 0.5) * self._texel, np.arange(0, SPAN + 1, 2.0)
        enlarge = np.maximum(1 - np.abs(metres[:, None] - coarse) / 2, 0).astype(np.float32)
        out = land.sample(land.from_rail, self.corner[0] + coarse, self.corner[1] + coarse[:, None])
        return np.asarray(enlarge @ out.astype(np.float32) @ enlarge.T)

    def _marks(self, marked: NDArray[np.bool_], mesh: Mesh) -> NDArray[np.bool_]:
        """Which triangles lie on a marked texel, judged by samples spread over each."""
        if not marked.any():
            return np.zeros(len(mesh.faces), bool)
        corners = ((mesh.points[:, :2] - self.corner) / self._texel).astype(np.float32).T[:, mesh.faces]
        column, row = np.clip(corners @ _SHARES, 0, len(marked) - 1).astype(np.int32)
        return np.asarray(marked.take(row * len(marked) + column).any(axis=1))

    def _stamp(self, pixels: Pixels, stamp: Pixels, west: float, south: float, mix: np.ufunc) -> None:
        x, y = (round((at - edge) / self._texel) for at, edge in zip((west, south), self.corner.tolist(), strict=True))
        height, width = stamp.shape
        target = pixels[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        mix(target, stamp[max(-y, 0) :, max(-x, 0) :][: target.shape[0], : target.shape[1]], out=target)


def _with_neighbours(light: Pixels) -> Pixels:
    """Red is a texel, green the next one east, and blue and alpha those north of them. Panda3D takes blue first."""
    wider = np.pad(light, (0, 1), "edge")
    return np.stack([wider[1:, :-1], wider[:-1, 1:], light, wider[1:, 1:]], axis=-1)


def _bytes(shares: Floats) -> Pixels:
    return (np.clip(shares, 0, 1) * 255).astype(np.uint8)


def _blurred(image: Floats, passes: int) -> Floats:
    for _ in range(passes):
        image[1:-1] = (image[:-2] + image[2:]) * 0.25 + image[1:-1] * 0.5
        image[:, 1:-1] = (image[:, :-2] + image[:, 2:]) * 0.25 + image[:, 1:-1] * 0.5
    return image


def _frame(points: Floats, border: int, texel: float) -> tuple[Floats, tuple[int, int]]:
    """The south-west corner, and the width and height in texels, of an image that holds the (2, count) points."""
    x, y = points / texel
    west, south = math.floor(x.min()) - border, math.floor(y.min()) - border
    return np.array([west, south]) * texel, (int(x.max() - west) + border + 2, int(y.max() - south) + border + 2)


def _splat(points: Floats, areas: Floats | float, corner: Floats, size: tuple[int, int], texel: float) -> Floats:
    """How many times over each texel is covered by specks of the given areas."""
    width, height = size
    x, y = ((points[axis] - float(corner[axis])) / texel - 0.5 for axis in (0, 1))
    column, row = np.floor(x), np.floor(y)
    across, up, first = x - column, y - row, row.astype(np.intp) * width + column.astype(np.intp)
    cover = np.zeros(width * height)
    for step, share in ((0, (1 - up) * areas), (width, up * areas)):
        cover += np.bincount(first + step, share * (1 - across), len(cover))
        cover += np.bincount(first + step + 1, share * across, len(cover))
    return (cover / texel**2).reshape(height, width).astype(np.float32)


@cache
def _specks(model: str) -> tuple[Floats, float]:
    """Points spread evenly over a model's surface, and the area that each stands for."""
    corners = np.concatenate([part.points[part.faces] for part in near_parts(model)])
    areas = np.linalg.norm(np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]), axis=1) / 2
    count = int(np.clip(areas.sum() * 40, 300, np.clip(areas.sum() * 6, _SAMPLES, _LANDMARK_SAMPLES)))
    chosen = np.searchsorted(np.cumsum(areas), (np.arange(count) + 0.5) * areas.sum() / count)
    weights = np.random.default_rng(0).dirichlet((1, 1, 1), count)
    return np.einsum("ij,ijk->ik", weights, corners[chosen]).astype(np.float32), float(areas.sum() / count)


@lru_cache(maxsize=512)
def _shadow_of(
    model: str, yaw: float, scale: float, lift: float, theme: Theme, texel: float
) -> tuple[Pixels, float, float]:
    specks, area = _specks(model)
    (x, y, z), (east, north, up) = scale * turned(specks, np.array([yaw]))[0].T.copy(), theme.sun_direction
    heights = np.maximum(z + lift, 0)
    cast, low = np.array([x - east / up * heights, y - north / up * heights]), heights < _GLOOM_UNDER
    corner, size = _frame(np.hstack([cast, (x, y)]), 7, texel)
    shadow = _splat(cast, area * scale**2 * 0.45 / up, corner, size, texel)
    under = _splat(np.array([x[low], y[low]]), area * scale**2 * np.exp(-heights[low] / 1.5), corner, size, texel)
    shadow, under = smoothstep(0, 0.75, _blurred(shadow, 1)), _blurred(np.minimum(_blurred(under, 1), 1), 6)
    return _bytes((1 - _CAST_SHADOW * theme.shadows * shadow) * (1 - under)), float(corner[0]), float(corner[1])


@cache
def _pool(reach: int, strength: float, texel: float) -> Pixels:
    across = np.linspace(-1, 1, round(2 * reach / texel))
    return _bytes(np.maximum(1 - across**2 - across[:, None] ** 2, 0) ** 2 * min(reach / 7, 1) * strength)


@lru_cache(maxsize=2)
def _relief(theme: Theme, texel: float) -> Floats:
    """The share of light that wind-blown ripples add or take. They repeat from tile to tile."""
    noise = Noise(1)
    x, y = np.meshgrid(*[(np.arange(round(SPAN / texel), dtype=np.float32) * texel - MARGIN) / TILE] * 2)
    x = x + 0.008 * noise(x * 18, y * 18, 18)
    height = sum(np.abs(noise(x * n, y * n + n, n)) * (36 / n) ** 1.25 for n in (36, 78, 165))
    north, east = np.gradient(np.asarray(height), texel)
    toward = np.array(theme.sun_direction[:2])
    return np.asarray(np.clip(-0.33 * (east * toward[0] + north * toward[1]), -0.45, 0.45), np.float32)
