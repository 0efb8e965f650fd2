"""Three rings of mountains, raised as a height field and painted as seen from its middle."""

from dataclasses import dataclass

import numpy as np
from scipy import ndimage

from art.meshkit import Array
from game.view.world.noise import Noise, smoothstep

GRID, EXTENT = 2000, 10.0  # the map runs from -EXTENT to EXTENT, in kilometres
STEP = 2 * EXTENT / GRID
EYE = 0.16


@dataclass(frozen=True)
class Range:
    distance: float
    peaks: int
    tallest: float  # as the tangent of its angle above the horizon
    steepness: float


RANGES = (Range(2.7, 20, 0.075, 0.5), Range(4.8, 22, 0.19, 0.95), Range(7.8, 30, 0.235, 1.1))


def raise_mountains(seed: int, gap_heading: float | None) -> Array:
    """Each peak is a pyramid with hollow faces. A gap can be left at one heading, for a low sun."""
    random, noise = np.random.default_rng(seed), Noise(seed)
    x, y = np.meshgrid(*[np.linspace(-EXTENT, EXTENT, GRID, dtype=np.float32)] * 2)
    bent_x = x + 0.13 * noise(x * 1.7, y * 1.7) + 0.045 * noise(x * 5, y * 5 + 60)
    bent_y = y + 0.13 * noise(x * 1.7 + 90, y * 1.7) + 0.045 * noise(x * 5 + 30, y * 5)
    heights = np.zeros_like(x)
    for ring in RANGES:
        for number in range(3 * ring.peaks):
            foothill = number % 3 > 0
            yaw = (number + random.uniform(-0.9, 0.9)) * 2 * np.pi / (3 * ring.peaks)
            away = ring.distance * (random.uniform(0.82, 1.0) if foothill else random.uniform(0.94, 1.1))
            top = away * ring.tallest * (random.uniform(0.3, 0.58) if foothill else random.uniform(0.55, 1.0))
            if gap_heading is not None:
                top *= 1 - 0.68 * np.exp(-((np.angle(np.exp(1j * (yaw - gap_heading))) / 0.25) ** 2))
            top += EYE
            east, north, reach = -np.sin(yaw) * away, np.cos(yaw) * away, 1.45 * top / ring.steepness
            rows, columns = (
                slice(*np.clip((np.array([-1.6, 1.6]) * reach + at + EXTENT) / STEP, 0, GRID).astype(int))
                for at in (north, east)
            )
            dx, dy = bent_x[rows, columns] - east, bent_y[rows, columns] - north
            faces = (np.arange(5) + random.uniform(-0.25, 0.25, 5)) * 2 * np.pi / 5 + random.uniform(0, 6)
            out = np.max([dx * np.cos(face) + dy * np.sin(face) for face in faces], axis=0) / reach
            spurs = np.abs(noise(np.arctan2(dy, dx) * 9 / (2 * np.pi), out * 0.9 + number, 9))
            peak = top * np.maximum(1 - out * (0.92 + 0.42 * spurs), 0) ** 1.35
            heights[rows, columns] = np.maximum(heights[rows, columns], peak)
    crags = sum((0.4 - np.abs(noise(bent_x * n + n, bent_y * n))) / n**1.15 for n in (2.3, 4.7, 9.5, 19))
    return np.asarray(ndimage.gaussian_filter(heights + 0.2 * crags * smoothstep(0.0, 0.8, heights), 0.7))


def sunshine(heights: Array, sun: Array) -> Array:
    """From 0 in shadow to 1 on a slope that faces the sun."""
    north, east = np.gradient(heights, STEP)
    facing = (sun[2] - east * sun[0] - north * sun[1]) / np.sqrt(1 + east**2 + north**2)
    level = np.hypot(sun[0], sun[1])
    blocked = np.zeros_like(heights)
    for cells in np.unique(np.geomspace(3, 260, 44).round()):
        shift = (-np.round(cells * sun[1::-1] / level)).astype(int)
        np.maximum(blocked, np.roll(heights, tuple(shift), (0, 1)) - cells * STEP * sun[2] / level, out=blocked)
    return np.asarray(smoothstep(0.02, 0.5, facing) * smoothstep(-0.025, 0.0, heights - blocked))


def view_of(heights: Array, yaws: Array, tangents: Array) -> tuple[Array, Array]:
    """For each height above the horizon and each yaw: how far off the ground is, and whether there is any."""
    distances = np.geomspace(1.0, EXTENT * 0.98, 1100)
    east, north = -np.sin(yaws)[:, None] * distances, np.cos(yaws)[:, None] * distances
    skyline = np.maximum.accumulate((look_up(heights, east, north) - EYE) / distances, axis=1)
    found = np.array([np.interp(tangents, column + distances * 1e-9, distances) for column in skyline]).T
    cover = np.clip((skyline[:, -1] - tangents[:, None]) / abs(tangents[1] - tangents[0]) + 0.5, 0, 1)
    last = distances[skyline.argmax(axis=1)]
    return np.minimum(found, last), cover


def look_up(field: Array, east: Array, north: Array) -> Array:
    return np.asarray(ndimage.map_coordinates(field, [(north + EXTENT) / STEP, (east + EXTENT) / STEP], order=1))


def terraced(heights: Array) -> Array:
    """Worn into cliffs and flat tops, with scree between."""
    steps = ((0.2, 0.11), (0.3, 0.15), (0.47, 0.24), (0.72, 0.3), (1.1, 0.36))
    cliffs = sum(rise * smoothstep(level, level + 0.035, heights) for level, rise in steps)
    return np.asarray(0.4 * np.minimum(heights, 1.15) + cliffs)
