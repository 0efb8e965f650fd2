"""Every file in sounds/: what makes it, and how it is mastered and encoded."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
import soundfile
from scipy import signal

from art.sounds import ambience, crowds, loops, voices
from art.sounds.calls import CALLS
from art.sounds.dsp import RATE, Rng, Signal, at_loudness, highpass, limit, reverberate, samples, seeded
from art.sounds.effects import EFFECTS
from art.sounds.measures import click_at_seam
from art.sounds.music.studio import record
from art.sounds.ring import Ring
from art.sounds.tunes import TUNES

CEILING, LOOP_CEILING = 0.8, 0.68  # Vorbis adds to the peaks of noise
LOOP_LOUDNESS, AMBIENCE_LOUDNESS, VOICE_LOUDNESS, CALL_LOUDNESS = -13, -17, -13, -15
HALF_RATE = RATE // 2  # halves a file, and its size in memory
VOICE_RATE = 16000
CALL_PANS = (-0.6, 0.6, -0.15)  # in the file, as a sound that is placed in space is soon left behind


class Recipe(NamedTuple):
    make: Callable[[Rng], Signal]
    rate: int
    compression: float  # Vorbis's, from 0 to 1
    is_ring: bool = False  # a loop that may start anywhere


def _recipes() -> Iterator[tuple[str, Recipe]]:
    for event, effect in EFFECTS.items():
        for number, make in enumerate(effect.variants, 1):
            yield f"effects/{event}-{number}", Recipe(partial(_one_shot, make, effect.loudness), RATE, 0.7)
    for name, loop in loops.LOOPS.items():
        yield f"loops/{name}", Recipe(partial(_loop, loop, loops.SECONDS, LOOP_LOUDNESS), HALF_RATE, 0.85, True)
    beds = {f"ambience/{name}": bed for name, bed in ambience.AMBIENCES.items()}
    for name, bed in {**beds, "crowd/murmur": crowds.murmur, "crowd/cheering": crowds.cheering}.items():
        yield name, Recipe(partial(_loop, bed, ambience.SECONDS, AMBIENCE_LOUDNESS), HALF_RATE, 1.0, True)
    for number, pan in enumerate(CALL_PANS, 1):
        for name, call in CALLS.items():
            yield f"calls/{name}-{number}", Recipe(partial(_call, call, pan), HALF_RATE, 1.0)
        for make in (crowds.roar, crowds.gasp):
            yield f"crowd/{make.__name__}-{number}", Recipe(partial(_one_shot, make, CALL_LOUDNESS), HALF_RATE, 0.8)
    for name in voices.SPEAKERS:
        for mood, texts in voices.cries_of(name).items():
            for number, text in enumerate(texts, 1):
                make = partial(_one_shot, partial(voices.speak, name, text), VOICE_LOUDNESS)
                yield f"voices/{name}/{mood}-{number}", Recipe(make, VOICE_RATE, 1.0)
    for name, tune in TUNES.items():
        yield f"music/{name}", Recipe(partial(record, tune), RATE, 1.0)


def _one_shot(make: Callable[[Rng], Signal], loudness: float, rng: Rng) -> Signal:
    sound = np.pad(highpass(make(rng), 35), (samples(0.002), samples(0.3)))
    sound = limit(at_loudness(sound, loudness), CEILING)
    sound = sound[: np.flatnonzero(np.abs(sound) > 0.002)[-1]]
    fade = samples(0.02)
    sound[-fade:] *= np.linspace(1, 0, fade)
    return sound


def _call(make: Callable[[Rng], Signal], pan: float, rng: Rng) -> Signal:
    sound = _one_shot(lambda rng: reverberate(make(rng), 0.4, 1.0), CALL_LOUDNESS, rng)
    return np.outer(sound, np.minimum([1 - pan, 1 + pan], 1))


def _loop(make: Callable[[Ring], Signal], seconds: int, loudness: float, rng: Rng) -> Signal:
    sound = make(Ring(seconds, rng))
    return limit(at_loudness(sound - sound.mean(axis=0), loudness), LOOP_CEILING)


RECIPES = {f"{name}.ogg": recipe for name, recipe in _recipes()}


def generate(name: str) -> bytes:
    make, rate, compression, is_ring = RECIPES[name]
    sound = make(seeded(name.removesuffix(".ogg")))
    if rate != RATE:
        sound = signal.resample(sound, len(sound) * rate // RATE)  # by FFT, which goes round a loop
    if not is_ring:
        return _encoded(sound, rate, compression)
    # Vorbis's error differs at the two ends, which can tick. So the loop is cut at a place where it doesn't.
    for start in range(0, len(sound), len(sound) // 23):
        encoded = _encoded(np.roll(sound, -start, axis=0), rate, compression)
        if click_at_seam(soundfile.read(io.BytesIO(encoded))[0]) < 1.2:
            return encoded
    raise ValueError(f"{name} clicks wherever it is cut")


def _encoded(sound: Signal, rate: int, compression: float) -> bytes:
    file = io.BytesIO()
    with soundfile.SoundFile(file, "w", rate, sound.ndim, format="OGG", compression_level=compression) as ogg:
        for start in range(0, len(sound), rate):  # libsndfile overflows its stack on one long write
            ogg.write(sound[start : start + rate])
    return file.getvalue()
