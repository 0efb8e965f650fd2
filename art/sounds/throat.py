"""A formant synthesiser for wordless voices.

A cry is syllables, each written SOUNDS:SECONDS:SEMITONES, as in "ia:0.15:2,5 hu:0.4:9,11,7". A syllable glides through
its sounds, and through its pitches, which are above the throat's own. An `h` in front is a breath.
"""

from typing import NamedTuple

import numpy as np
from scipy import signal

from art.sounds.dsp import RATE, Rng, Signal, clock, curve, harmonics, layer, phase_of, samples, swell, unit

# A grown man's first three formants, in hertz.
_FORMANTS = {
    "a": (730, 1090, 2440),
    "A": (660, 1720, 2410),  # as in cat
    "e": (530, 1840, 2480),
    "i": (290, 2250, 2950),
    "o": (500, 840, 2410),
    "u": (310, 800, 2240),
    "@": (520, 1190, 2390),  # as in er
    "m": (240, 1000, 2100),
}
_BANDWIDTHS = (130, 150, 210, 280, 340)
_UPPER_FORMANTS = (3400, 4400)
_BREATH_SECONDS, _PAUSE_SECONDS = 0.045, 0.02


class Throat(NamedTuple):
    hertz: float
    smallness: float = 1.3  # how far the formants lie above a man's
    pace: float = 1.0
    reach: float = 1.0  # scales the melody
    breath: float = 0.1
    rasp: float = 0.0
    quaver: float = 0.25  # semitones
    stepped: bool = False  # jumps from note to note, like a machine


def cry(throat: Throat, text: str, rng: Rng) -> Signal:
    parts, start = [], 0.0
    for word in text.split():
        sounds, length, pitches = word.split(":")
        seconds = float(length) / throat.pace * rng.uniform(0.9, 1.1) + _BREATH_SECONDS * sounds.startswith("h")
        melody = [throat.reach * float(pitch) + rng.normal(0, 0.35) for pitch in pitches.split(",")]
        parts.append((start, rng.uniform(0.8, 1), _syllable(throat, sounds, seconds, melody, rng)))
        start += seconds + _PAUSE_SECONDS
    return layer(*parts)


def _syllable(throat: Throat, sounds: str, seconds: float, melody: list[float], rng: Rng) -> Signal:
    t = clock(seconds)
    semitones = curve(seconds, *melody) + throat.quaver * np.sin(2 * np.pi * rng.uniform(5.5, 7.5) * t)
    semitones += 0.12 * curve(seconds, *rng.normal(0, 1, 2 + round(70 * seconds)))  # no throat holds still
    hertz = throat.hertz * 2 ** ((3 * np.round(semitones / 3) if throat.stepped else semitones) / 12)
    # A growl is every other pulse weakened, unevenly.
    growl = np.sin(phase_of(hertz) / 2) * curve(seconds, *rng.uniform(0.3, 1.3, 2 + round(110 * seconds)))
    folds = harmonics(hertz, 2600.0, tilt=0.1)  # a shout is rich in overtones, which carry it over the engine
    folds *= 0.5 / folds.std() * (1 + throat.rasp * growl)
    voiced = np.clip((t - _BREATH_SECONDS) / 0.02, 0, 1) if sounds.startswith("h") else np.ones_like(t)
    air = rng.standard_normal(len(t)) * (0.4 * throat.breath * (1 + 0.6 * folds) + 0.1 * (1 - voiced))
    spoken = _through_the_mouth(throat, sounds.removeprefix("h"), folds * voiced + air, hertz)
    return spoken * swell(seconds, 0.015, 0.35 * seconds)


def _through_the_mouth(throat: Throat, sounds: str, source: Signal, pitch: Signal) -> Signal:
    hertz, times, frames = signal.stft(source, RATE, nperseg=512, noverlap=384)
    along = np.linspace(0, len(sounds) - 1, len(times))
    steps = np.arange(len(sounds))
    moving = [np.interp(along, steps, [_FORMANTS[sound][n] for sound in sounds]) * throat.smallness for n in range(3)]
    moving[0] = np.maximum(moving[0], np.interp(times * RATE, np.arange(len(pitch)), pitch))  # the jaw drops for a yell
    formants = [*moving, *(np.full(len(times), centre * throat.smallness) for centre in _UPPER_FORMANTS)]
    gain, f = np.ones(frames.shape), hertz[:, None]
    for centre, width in zip(formants, _BANDWIDTHS, strict=True):
        gain *= centre**2 / np.hypot(centre**2 - f**2, width * throat.smallness * f)
    closed = np.interp(along, steps, [sound == "m" for sound in sounds])
    gain /= 1 + closed * (f / 900) ** 2
    level = np.sqrt(np.sum(np.abs(frames * gain) ** 2, axis=0) / (np.sum(np.abs(frames) ** 2, axis=0) + 1e-12))
    frames *= gain / (level + 1e-9)  # or it would leap out whenever an overtone crossed a formant
    return unit(signal.istft(frames, RATE, nperseg=512, noverlap=384)[1][: len(source)])


def chirps(rng: Rng, count: int, hertz: float, seconds: float = 0.07) -> Signal:
    """A small bird: quick whistled slurs."""
    notes, start = [], 0.0
    for _ in range(count):
        length = seconds * rng.uniform(0.6, 1.6)
        phase = phase_of(curve(length, *(hertz * 2 ** rng.uniform(-0.35, 0.35, 3))))
        note = (np.sin(phase) + 0.12 * np.sin(2 * phase)) * np.hanning(samples(length))
        notes.append((start, rng.uniform(0.5, 1), note))
        start += length + rng.uniform(0.01, 0.05)
    return layer(*notes)
