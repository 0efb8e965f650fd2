"""The painted pictures that the world is drawn with."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture
from PIL import Image

from game.errors import UserError

_BAND = 64  # rows that are copied at a time, to spare memory


def read_picture(path: Path, roughly: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """Blue first and from the bottom up, as Panda3D takes it. Any thread may call this."""
    try:
        with Image.open(path) as image:
            image.draft("RGB", roughly)
            pixels = np.empty((image.height, image.width, 3), np.uint8)
            for top in range(0, image.height, _BAND):
                band = image.crop((0, top, image.width, min(top + _BAND, image.height))).tobytes("raw", "BGR")
                pixels[::-1][top : top + _BAND] = np.frombuffer(band, np.uint8).reshape(-1, image.width, 3)
            return pixels
    except (OSError, ValueError) as error:
        raise UserError(f"{path}: the picture is missing or can't be read.") from error


def texture_of(name: str, pixels: NDArray[np.uint8]) -> Texture:
    texture = Texture(name)
    texture.setup_2d_texture(pixels.shape[1], len(pixels), Texture.T_unsigned_byte, Texture.F_rgb8)
    texture.set_ram_image(pixels)
    texture.wrap_u = texture.wrap_v = SamplerState.WM_clamp
    texture.minfilter = texture.magfilter = SamplerState.FT_linear
    texture.keep_ram_image = False
    return texture
