"""Pictures as arrays of colours from 0 to 1, with their bottom row first."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.meshkit import Array, Colour, rgb


def mix(image: Array, colour: Colour, share: Array) -> Array:
    return np.asarray(image + (rgb(colour) - image) * share[..., None], np.float32)


def save(image: Array, path: Path, scale: float = 1.0) -> None:
    picture = Image.fromarray((np.clip(image[::-1], 0, 1) * 255 + 0.5).astype(np.uint8))
    size = int(picture.width * scale), int(picture.height * scale)
    path.parent.mkdir(exist_ok=True)
    picture.resize(size, Image.Resampling.LANCZOS).save(path, quality=86, subsampling=0, optimize=True)
