"""A theme's painted sky and mountains: a cylinder of radius 1, starting at +Y and running clockwise."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture
from PIL import Image

from game.errors import UserError
from game.paths import MODELS
from game.view.themes import THEMES, Theme

BOTTOM, TOP = -0.04, 0.625  # the heights of the picture's edges on the cylinder; below it is fog
_PAINTED_AT = 0.0, 0.1, 0.42  # the heights of the fog's colour, the horizon's and the zenith's
_BLURRED = 512, 54  # a JPEG gives an eighth of its size quickly


def sky_path(theme: Theme, small: bool) -> Path:
    path = MODELS / "scenery" / f"sky-{theme.name}{'-small' * small}.jpg"
    return path if path.exists() else sky_path(THEMES["aurora" if theme.night > 0.6 else "morning"], small)


def read_sky(theme: Theme, small: bool, roughly: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """Blue first and from the bottom up, as Panda3D takes it. Any thread may call this."""
    path = sky_path(theme, small)
    try:
        with Image.open(path) as image:
            image.draft("RGB", roughly)
            pixels = np.frombuffer(image.tobytes("raw", "BGR", 0, -1), np.uint8).reshape(image.height, image.width, 3)
    except (OSError, ValueError) as error:
        raise UserError(f"{path}: the sky picture is missing or can't be read.") from error
    return pixels if theme == THEMES[theme.name] else _recoloured(pixels, theme)


def _recoloured(pixels: NDArray[np.uint8], theme: Theme) -> NDArray[np.uint8]:
    """For a track's own colours. Each row moves by as much as the colours that it was painted from have."""
    old, new = (np.array([each.fog, each.horizon, each.zenith]) for each in (THEMES[theme.name], theme))
    heights = np.linspace(BOTTOM, TOP, len(pixels))
    shifts = np.column_stack([np.interp(heights, _PAINTED_AT, channel) for channel in (new - old).T[::-1]])
    return np.asarray(np.clip(pixels + np.round(255 * shifts).astype(np.int16)[:, None], 0, 255), np.uint8)


def panorama(pixels: NDArray[np.uint8]) -> Texture:
    texture = Texture("panorama")
    texture.setup_2d_texture(pixels.shape[1], len(pixels), Texture.T_unsigned_byte, Texture.F_rgb8)
    texture.set_ram_image(pixels)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.keep_ram_image = False
    return texture


def look_at_sky(theme: Theme, rays: NDArray[np.float32]) -> NDArray[np.float32]:
    """The colour seen along each ray, in a blurred copy."""
    pixels = read_sky(theme, small=True, roughly=_BLURRED)
    height, width, _ = pixels.shape
    x, y, z = np.moveaxis(rays, -1, 0)
    columns = (np.arctan2(x, y) / (2 * np.pi) * width).astype(np.intp) % width
    rows = ((np.clip(z / np.hypot(x, y), BOTTOM, TOP) - BOTTOM) / (TOP - BOTTOM) * (height - 1)).astype(np.intp)
    return np.asarray(pixels[rows, columns, ::-1] / np.float32(255))
