"""Regenerate sounds/: all of it, or the files whose path holds one of the words given."""

import io
import sys
from pathlib import Path

import numpy as np
import soundfile

from art.sounds.recipes import RECIPES, generate
from game.paths import SOUNDS


def _holds(path: Path, encoded: bytes) -> bool:
    """Ogg stamps each file with a random serial number, so compare the samples and not the bytes."""
    return path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(encoded))[0])


def main(words: list[str]) -> None:
    chosen = [name for name in RECIPES if not words or any(word in name for word in words)]
    if not chosen:
        sys.exit(f"No sound's name holds {' or '.join(words)}.")
    for name in chosen:
        path = SOUNDS / name
        encoded = generate(name)
        if not _holds(path, encoded):
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(encoded)
            print(f"wrote sounds/{name}")


if __name__ == "__main__":
    main(sys.argv[1:])
