"""A theme's painted sky and mountains: a cylinder of radius 1, starting at +Y and running clockwise."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from panda3d.core import Filename, SamplerState, Texture

from game.errors import UserError
from game.paths import MODELS
from game.view.themes import Theme

BOTTOM, TOP = -0.04, 0.625  # the heights of the picture's edges on the cylinder; below it is fog


@lru_cache(maxsize=1)
def panorama(theme: Theme) -> Texture:
    path = MODELS / "scenery" / f"sky-{theme.name}.jpg"
    texture = Texture(path.name)
    if not texture.read(Filename.from_os_specific(str(path))):
        raise UserError(f"{path}: the sky picture is missing or can't be read.")
    texture.wrap_u, texture.wrap_v = SamplerState.WM_repeat, SamplerState.WM_clamp
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.keep_ram_image = False
    return texture


def look_at_sky(theme: Theme, rays: NDArray[np.float64]) -> NDArray[np.float64]:
    """The colour seen along each ray, averaged over a few pixels."""
    texture = panorama(theme)
    width, height = texture.get_x_size(), texture.get_y_size()
    pixels = np.asarray(texture.get_ram_image()).reshape(height, width, -1)
    x, y, z = np.moveaxis(rays, -1, 0)
    columns = (np.arctan2(x, y) / (2 * np.pi) * width).astype(np.intp)
    rows = ((np.clip(z / np.hypot(x, y), BOTTOM, TOP) - BOTTOM) / (TOP - BOTTOM) * height).astype(np.intp)
    samples = [
        pixels[np.clip(rows + up, 0, height - 1), (columns + up * way) % width] for up in (-3, 3) for way in (-1, 1)
    ]
    return np.asarray(np.mean(samples, axis=0)[..., [2, 1, 0]] / 255)
