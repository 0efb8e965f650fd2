"""A theme's painted sky and mountains: a cylinder of radius 1, starting at +Y and running clockwise."""

import math
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from game.paths import MODELS
from game.view.pictures import read_picture
from game.view.themes import THEMES, Colour, Theme

BOTTOM, TOP = -0.04, 0.625  # the heights of the picture's edges on the cylinder; below it is fog
_PAINTED_AT = 0.0, 0.1, 0.42  # the heights of the fog's colour, the horizon's and the zenith's
_BLURRED = 640, 67  # a JPEG gives an eighth of its size quickly


def sky_path(theme: Theme) -> Path:
    return MODELS / "scenery" / f"sky-{theme.name}.jpg"


def read_sky(theme: Theme, roughly: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """Any thread may call this."""
    pixels = read_picture(sky_path(theme), roughly)
    return pixels if _sky_colours(theme) == _sky_colours(THEMES[theme.name]) else _recoloured(pixels, theme)


def sky_turn(theme: Theme) -> float:
    """Radians to the left, for a track that has moved its sun."""
    return math.radians(theme.sun_heading - THEMES[theme.name].sun_heading)


def _sky_colours(theme: Theme) -> list[Colour]:
    return [theme.fog, theme.horizon, theme.zenith]


def _recoloured(pixels: NDArray[np.uint8], theme: Theme) -> NDArray[np.uint8]:
    """For a track's own colours. Each row moves by as much as the colours that it was painted from have."""
    old, new = (np.array(_sky_colours(each)) for each in (THEMES[theme.name], theme))
    heights = np.linspace(BOTTOM, TOP, len(pixels))
    shifts = np.column_stack([np.interp(heights, _PAINTED_AT, channel) for channel in (new - old).T[::-1]])
    return np.asarray(np.clip(pixels + np.round(255 * shifts).astype(np.int16)[:, None], 0, 255), np.uint8)


def look_at_sky(theme: Theme, rays: NDArray[np.float32]) -> NDArray[np.float32]:
    """The colour seen along each ray, in a blurred copy."""
    pixels = read_sky(theme, roughly=_BLURRED)
    height, width, _ = pixels.shape
    x, y, z = np.moveaxis(rays, -1, 0)
    columns = ((np.arctan2(x, y) + sky_turn(theme)) / (2 * np.pi) * width).astype(np.intp) % width
    rows = ((np.clip(z / np.hypot(x, y), BOTTOM, TOP) - BOTTOM) / (TOP - BOTTOM) * (height - 1)).astype(np.intp)
    return np.asarray(pixels[rows, columns, ::-1] / np.float32(255))
