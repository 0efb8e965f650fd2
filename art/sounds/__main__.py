"""Regenerate sounds/: all of it, or the files whose path holds one of the words given."""

import io
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from art.sounds.dsp import RATE, Rng, Signal, at_loudness, highpass, limit, samples, seeded
from art.sounds.effects import EFFECTS
from art.sounds.loops import LOOPS
from art.sounds.studio import record
from art.sounds.tunes import TUNES
from game.paths import SOUNDS

CEILING = 0.8
LOOP_LOUDNESS = -13
# Loops are WAV, because Vorbis's error differs at the two ends and ticks at the seam. Half the rate keeps them small.
LOOP_RATE = RATE // 2
VORBIS_COMPRESSION = 0.7


def recipes() -> Iterator[tuple[str, Callable[[Rng], Signal]]]:
    """Each file's name within sounds/, and what makes it."""
    for event, effect in EFFECTS.items():
        for number, make in enumerate(effect.variants, 1):
            yield f"effects/{event}-{number}.ogg", partial(_master_effect, make, effect.loudness)
    for name, make in LOOPS.items():
        yield f"loops/{name}.wav", partial(_master_loop, make)
    for name, tune in TUNES.items():
        yield f"music/{name}.ogg", partial(record, tune)


def _master_effect(make: Callable[[Rng], Signal], loudness: float, rng: Rng) -> Signal:
    sound = np.pad(highpass(make(rng), 35), (samples(0.002), samples(0.3)))
    sound = limit(at_loudness(sound, loudness), CEILING)
    sound = sound[: np.flatnonzero(np.abs(sound) > 0.002)[-1]]
    fade = samples(0.02)
    sound[-fade:] *= np.linspace(1, 0, fade)
    return sound


def _master_loop(make: Callable[[Rng], Signal], rng: Rng) -> Signal:
    sound = make(rng)
    sound = limit(at_loudness(sound - sound.mean(), LOOP_LOUDNESS), CEILING)
    return np.asarray(signal.resample(sound, len(sound) * LOOP_RATE // RATE))


def generate(name: str, make: Callable[[Rng], Signal]) -> bytes:
    stem, suffix = name.split(".")
    sound = make(seeded(stem))
    file = io.BytesIO()
    if suffix == "wav":
        soundfile.write(file, sound, LOOP_RATE, "PCM_16", format="WAV")
        return file.getvalue()
    with soundfile.SoundFile(file, "w", RATE, sound.ndim, format="OGG", compression_level=VORBIS_COMPRESSION) as ogg:
        for start in range(0, len(sound), RATE):  # libsndfile overflows its stack on one long write
            ogg.write(sound[start : start + RATE])
    return file.getvalue()


def _holds(path: Path, encoded: bytes) -> bool:
    """Ogg stamps each file with a random serial number, so compare the samples and not the bytes."""
    return path.exists() and np.array_equal(soundfile.read(path)[0], soundfile.read(io.BytesIO(encoded))[0])


def main(words: list[str]) -> None:
    chosen = [(name, make) for name, make in recipes() if not words or any(word in name for word in words)]
    if not chosen:
        sys.exit(f"No sound's name holds {' or '.join(words)}.")
    for name, make in chosen:
        path = SOUNDS / name
        encoded = generate(name, make)
        if not _holds(path, encoded):
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(encoded)
            print(f"wrote sounds/{name}")


if __name__ == "__main__":
    main(sys.argv[1:])
