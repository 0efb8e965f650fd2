"""The painted pictures that the world is drawn with."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from panda3d.core import SamplerState, Texture
from PIL import Image

from game.errors import UserError


def read_picture(path: Path, roughly: tuple[int, int] | None = None) -> NDArray[np.uint8]:
    """Blue first and from the bottom up, as Panda3D takes it. Any thread may call this."""
    try:
        with Image.open(path) as image:
            image.draft("RGB", roughly)
            return np.frombuffer(image.tobytes("raw", "BGR", 0, -1), np.uint8).reshape(image.height, image.width, 3)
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
