"""The drums and the sleigh bells that effects are built from. No two strokes are alike."""

import numpy as np

from art.sounds.dsp import Rng, Signal, band_noise, clock, layer, modes, phase_of, saturate, strike


def thump(seconds: float, start: float, end: float, decay: float) -> Signal:
    """A struck skin or a heavy blow: the pitch falls from `start` to `end` hertz as it dies."""
    phase = phase_of(end + (start - end) * np.exp(-clock(seconds) / (0.3 * decay)))
    return saturate((np.sin(phase) + 0.25 * np.sin(1.59 * phase)) * strike(seconds, decay), 1.6)


def hiss(rng: Rng, low: float, high: float, decay: float, attack: float = 0.001) -> Signal:
    seconds = attack + 5 * decay
    return band_noise(rng, seconds, low, high) * strike(seconds, decay, attack)


def metal(rng: Rng, low: float, high: float, decay: float, count: int) -> Signal:
    """Many partials in no harmonic order, as in a cymbal or a steel bar."""
    ratios = np.exp(rng.uniform(0, np.log(high / low), count))
    return modes(4 * decay, low, [(r, rng.uniform(0.4, 1), decay * rng.uniform(0.5, 1.1) / r**0.25) for r in ratios])


def snare(rng: Rng) -> Signal:
    shell = thump(0.16, 260, 185, 0.035)
    return layer((0, 0.7, shell), (0, 1, hiss(rng, 1300, 8500, 0.05)), (0, 0.5, hiss(rng, 400, 1500, 0.025)))


def clap(rng: Rng) -> Signal:
    hands = [(start, 0.8, hiss(rng, 900, 3500, 0.005)) for start in (0, 0.009, 0.019)]
    return layer(*hands, (0.026, 1, hiss(rng, 900, 4500, 0.04)))


def crash(rng: Rng) -> Signal:
    return layer((0, 1, hiss(rng, 3000, 11000, 0.42, 0.003)), (0, 0.7, metal(rng, 900, 9000, 0.55, 50)))


def low_tom(rng: Rng) -> Signal:
    return layer((0, 1, thump(0.4, 165, 100, 0.11)), (0, 0.3, hiss(rng, 600, 3000, 0.012)))


def sleigh_bells(rng: Rng) -> Signal:
    """One shake of a strap of bells: each pellet hits, bounces and hits again."""
    hits = [(0.0, 0.5, hiss(rng, 5000, 11000, 0.03, 0.004))]
    for hertz in np.linspace(2350, 3500, 9) * rng.uniform(0.985, 1.015, 9):
        shell = [(1, 0.55, 0.06), (1.06, 0.4, 0.05), (2.13, 1, 0.05), (2.71, 0.8, 0.04), (3.52, 0.5, 0.03)]
        bell = modes(0.26, hertz, shell)
        start = rng.uniform(0, 0.018)
        for level in (1.0, 0.5, 0.25):
            hits.append((start, 0.5 * level * rng.uniform(0.5, 1), bell))
            start += rng.uniform(0.015, 0.045)
    return layer(*hits)
