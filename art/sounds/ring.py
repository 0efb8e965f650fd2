"""Builds loops. Every step is done round the loop, mostly in the frequency domain, so none has a seam."""

from collections.abc import Callable, Iterable

import numpy as np
from scipy import fft

from art.sounds.dsp import Rng, Signal, at_loudness, clock, room, samples, shaped, spectrum_hertz, unit


class Ring:
    def __init__(self, seconds: int, rng: Rng) -> None:
        self.seconds, self.rng = seconds, rng
        self.length = samples(seconds)
        self.hertz = spectrum_hertz(seconds)
        self.turn = 2 * np.pi * clock(seconds)  # the phase of one hertz

    def resonance(self, centre: float, sharpness: float) -> Signal:
        """The complex response of a resonator, so that a pulse through it rings afterward and not before."""
        return np.asarray(1 / (1 + 1j * sharpness * (self.hertz / centre - centre / self.hertz)))

    def noise(self, centre: float, octaves: float) -> Signal:
        band = np.exp(-((np.log2(self.hertz / centre) / octaves) ** 2))
        return unit(shaped(self.rng.standard_normal(self.length), band))

    def wander(self, hertz: float) -> Signal:
        """A slow random drift between -1 and 1."""
        return self.noise(hertz, 1.2)

    def tone(self, hertz: Signal) -> Signal:
        """The phase of a moving pitch, stretched a hair to a whole number of cycles."""
        cycles = np.cumsum(hertz) * self.seconds / self.length
        return np.asarray(2 * np.pi * cycles * round(cycles[-1]) / cycles[-1])

    def scattered(self, per_second: float, grain: Signal) -> Signal:
        """A grain repeated at random times and levels."""
        hits = np.zeros(self.length)
        count = round(per_second * self.seconds)
        hits[self.rng.integers(self.length, size=count)] = self.rng.uniform(0.2, 1, count) ** 2
        return unit(shaped(hits, fft.rfft(grain, self.length)))

    def at_random(self, count: int) -> Signal:
        """Times that neither bunch up nor keep a beat."""
        return (np.arange(count) + self.rng.uniform(0, 1, count)) * self.seconds / count

    def in_time(self, count: int, late: float = 0.0) -> Signal:
        return np.arange(count, dtype=np.float64) * self.seconds / count + late

    def strewn(self, times: Iterable[float], make: Callable[[], Signal], pan: float | None = None) -> Signal:
        """In stereo. With no `pan`, each comes from a side and a distance of its own."""
        mix = np.zeros((2, 2 * self.length))
        for time in times:
            sound, start = make(), samples(time) % self.length
            angle = (1 + (self.rng.uniform(-0.9, 0.9) if pan is None else pan)) * np.pi / 4
            level = self.rng.uniform(0.3 if pan is None else 0.8, 1)
            mix[:, start : start + len(sound)] += np.outer([level * np.cos(angle), level * np.sin(angle)], sound)
        return np.asarray((mix[:, : self.length] + mix[:, self.length :]).T)

    def reverberant(self, stereo: Signal, wet: float, seconds: float) -> Signal:
        rooms = (fft.rfft(room(side, seconds), self.length) for side in ("left", "right"))
        return stereo + wet * np.column_stack([shaped(stereo.mean(axis=1), response) for response in rooms])


def wide(make: Callable[[], Signal]) -> Signal:
    """A different take for each ear."""
    return np.column_stack([make(), make()])


def blend(*parts: tuple[float, Signal]) -> Signal:
    """Mix loops, each at a loudness in decibels."""
    return np.asarray(np.sum([at_loudness(sound, decibels) for decibels, sound in parts], axis=0))
