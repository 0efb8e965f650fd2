"""Patterns that repeat without a seam, on a square from 0 to 1."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw
from scipy import ndimage, spatial

from art.meshkit import Array, rgb
from game.view.world.noise import smoothstep

SIZE = 512
U, V = np.meshgrid(*[(np.arange(SIZE) + 0.5) / SIZE] * 2)


class Cells(NamedTuple):
    number: Array
    inside: Array  # how far from its cell's edge


def plain(colour: str) -> Array:
    return np.ones((SIZE, SIZE, 1)) * rgb(colour)


def grain(seed: int, along: float, across: float | None = None) -> Array:
    """Noise, mostly within 2 of zero, blurred by so many pixels."""
    white = np.fft.fft2(np.random.default_rng(seed).normal(size=(SIZE, SIZE)))
    noise = np.fft.ifft2(ndimage.fourier_gaussian(white, (across or along, along))).real
    return np.asarray((noise - noise.mean()) / noise.std())


def toned(image: Array, change: Array) -> Array:
    return np.asarray(image * (1 + change[..., None]))


def embossed(image: Array, height: Array) -> Array:
    """Lit from one corner. The height is in pixels."""
    along, across = (np.roll(height, -1, axis) - np.roll(height, 1, axis) for axis in (1, 0))
    return toned(image, np.clip(0.2 * along - 0.28 * across, -0.4, 0.3))


def inside(distance: Array) -> Array:
    """1 where it is over zero, with a smooth edge."""
    return smoothstep(-0.8 / SIZE, 0.8 / SIZE, distance)


def picked(cells: Cells, colours: str, seed: int = 0) -> Array:
    """One of the colours for each cell, a little lighter or darker."""
    random, palette = np.random.default_rng(seed), np.array([rgb(code) for code in colours.split()])
    table = palette[random.integers(len(palette), size=997)] * random.uniform(0.95, 1.04, (997, 1))
    return np.asarray(table[cells.number.astype(int) % 997])


def jointed(image: Array, cells: Cells, joint: str, width: float, bevel: float) -> Array:
    """With rounded edges, and gaps between them. Both are in pixels."""
    pixels = cells.inside * SIZE
    rise = np.sqrt(1 - (1 - np.clip((pixels - width) / bevel, 0, 1)) ** 2)
    image = embossed(toned(image, 0.16 * (rise - 1)), ndimage.gaussian_filter(0.45 * bevel * rise, 1.0, mode="wrap"))
    return np.asarray(image + (rgb(joint) - image) * inside((width - pixels) / SIZE)[..., None])


def courses(along: int, across: int, stagger: float = 0.5, corner: float = 0.0, wobble: float = 0.0) -> Cells:
    """Oblongs, in rows that run along the track."""
    u, v = U + wobble * grain(1, 14), V + wobble * grain(2, 14)
    row = np.floor(v * across) % across
    shifted = u * along + row * stagger
    x, y = (0.5 - np.abs(shifted % 1 - 0.5)) / along, (0.5 - np.abs(v * across % 1 - 0.5)) / across
    rounded = corner - np.hypot(np.maximum(corner - x, 0), np.maximum(corner - y, 0))
    return Cells(np.floor(shifted) % along + row * 31, np.where(np.minimum(x, y) < corner, rounded, np.minimum(x, y)))


def shards(seed: int, across: int, wobble: float = 0.0) -> Cells:
    """Uneven polygons, about so many to a side."""
    grid = np.indices((across, across)).reshape(2, -1).T
    seeds = (grid + np.random.default_rng(seed).uniform(0.03, 0.97, grid.shape)) / across
    places = np.stack([U + wobble * grain(seed, 7), V + wobble * grain(seed + 1, 7)], axis=-1) % 1
    away, nearest = spatial.cKDTree(seeds, boxsize=1 + 1e-9).query(places, 3)
    apart = np.linalg.norm((seeds[nearest[..., 1:]] - seeds[nearest[..., :1]] + 0.5) % 1 - 0.5, axis=-1)
    return Cells(nearest[..., 0], np.min((away[..., 1:] ** 2 - away[..., :1] ** 2) / (2 * apart), axis=-1))


def strokes(lines: Iterable[Array], width: float) -> Array:
    """How far each pixel is covered by lines so many pixels wide, with round ends."""
    mask = Image.new("L", (2 * SIZE, 2 * SIZE))
    pen = ImageDraw.Draw(mask)
    for line, shift in product(lines, product((-1, 0, 1), repeat=2)):
        points = (line + shift) * 2 * SIZE
        pen.line(points.ravel().tolist(), 255, round(2 * width))
        for x, y in points[[0, -1]].tolist() if width > 1.5 else ():
            pen.ellipse((x - width, y - width, x + width - 1, y + width - 1), 255)
    return np.asarray(np.divide(np.asarray(mask.reduce(2)), 255))


def strewn(seed: int, count: int, length: float, width: float, angles: Sequence[float] = (0, 180)) -> Array:
    """Short strokes, of about `length` pixels."""
    random = np.random.default_rng(seed)
    turns, starts = np.radians(random.uniform(angles[0], angles[1], count)), random.random((count, 2))
    runs = np.column_stack([np.cos(turns), np.sin(turns)]) * random.uniform(0.6, 1.3, (count, 1)) * length / SIZE
    return strokes(np.stack([starts, starts + runs], axis=1), width)


def lattice(along: int, across: int, shift: float = 0.0) -> tuple[Array, Array]:
    """From the middle of the nearest of so many oblongs, each of which runs from -1 to 1."""
    return 2 * ((U * along + shift) % 1) - 1, 2 * ((V * across + shift) % 1) - 1


def rosette(x: Array, y: Array, radius: float, petals: int, depth: float) -> Array:
    """1 within a flower's outline."""
    edge = radius * (1 - depth + depth * np.abs(np.cos(np.arctan2(y, x) * petals / 2)))
    return smoothstep(-0.012, 0.012, edge - np.hypot(x, y))


def star(x: Array, y: Array, radius: float, points: int, waist: float) -> Array:
    """1 within it. The `waist` is the share of its radius between two points."""
    half = np.pi / points
    angle, away = np.abs((np.arctan2(x, y) + half) % (2 * half) - half), np.hypot(x, y)
    slope = (1 - waist * np.cos(half)) / (waist * np.sin(half))
    return smoothstep(-0.02, 0.02, radius - away * (np.cos(angle) + slope * np.sin(angle)))


def band(middle: float, half: float) -> Array:
    """A stripe along the track."""
    return inside(half - np.abs(V - middle))
