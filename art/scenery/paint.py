"""Pictures as arrays of colours from 0 to 1, with their bottom row first."""

from pathlib import Path

import numpy as np
from PIL import Image

from art.meshkit import Array, Colour, rgb


def mix(image: Array, colour: Colour, share: Array) -> Array:
    return np.asarray(image + (rgb(colour) - image) * share[..., None], np.float32)


def save(image: Array, path: Path, width: int | None = None) -> None:
    """One that is shrunk to a `width` is a backdrop, and its hues can be coarser than its light."""
    picture = Image.fromarray((np.clip(image[::-1], 0, 1) * 255 + 0.5).astype(np.uint8))
    if width:
        picture = picture.resize((width, picture.height * width // picture.width), Image.Resampling.LANCZOS)
    path.parent.mkdir(exist_ok=True)
    picture.save(path, quality=86, subsampling=2 if width else 0, optimize=True)
