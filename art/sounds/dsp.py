"""Signal building blocks. A signal is samples at RATE: shape (n,) for mono, (n, 2) for stereo."""

import zlib
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage, signal

RATE = 44100
Signal = NDArray[np.float64]
Rng = np.random.Generator


def seeded(name: str) -> Rng:
    """A generator that depends on the name alone, so that changing one sound leaves the others as they were."""
    return np.random.default_rng(zlib.crc32(name.encode()))


def samples(seconds: float) -> int:
    return round(seconds * RATE)


def clock(seconds: float) -> Signal:
    return np.arange(samples(seconds), dtype=np.float64) / RATE


def curve(seconds: float, *values: float) -> Signal:
    """Pass through the values at even steps over the duration."""
    return np.asarray(np.interp(clock(seconds), np.linspace(0, seconds, len(values)), values))


def strike(seconds: float, decay: float, attack: float = 0.001) -> Signal:
    """The envelope of something hit: a quick rise, then a decay that reaches zero at the end."""
    t = clock(seconds)
    return np.asarray(np.minimum(t / attack, 1) * np.exp(-t / decay) * np.minimum((seconds - t) / (0.2 * seconds), 1))


def swell(seconds: float, attack: float, release: float) -> Signal:
    """The envelope of something blown or bowed."""
    t = clock(seconds)
    return np.asarray(np.sin(np.pi / 2 * np.minimum(t / attack, 1)) * np.minimum((seconds - t) / release, 1) ** 2)


def phase_of(hertz: Signal) -> Signal:
    return np.cumsum(hertz) * (2 * np.pi / RATE)


def unit(sound: Signal) -> Signal:
    """Scale to a peak of 1."""
    return np.asarray(sound / np.abs(sound).max())


def _filtered(sound: Signal, kind: str, hertz: float | tuple[float, float]) -> Signal:
    return np.asarray(signal.sosfilt(signal.butter(2, hertz, kind, fs=RATE, output="sos"), sound, axis=0))


def lowpass(sound: Signal, hertz: float) -> Signal:
    return _filtered(sound, "lowpass", hertz)


def highpass(sound: Signal, hertz: float) -> Signal:
    return _filtered(sound, "highpass", hertz)


def band_noise(rng: Rng, seconds: float, low: float, high: float) -> Signal:
    return unit(_filtered(rng.standard_normal(samples(seconds)), "bandpass", (low, min(high, 0.48 * RATE))))


def swept(sound: Signal, centre: Signal, octaves: float) -> Signal:
    """Pass a band about `octaves` wide whose centre, one value a sample, moves."""
    hertz, times, frames = signal.stft(sound, RATE, nperseg=512, noverlap=384)
    centres = np.interp(times * RATE, np.arange(len(centre)), centre)
    frames *= np.exp(-((np.log2((hertz[:, None] + 1) / centres) / octaves) ** 2))
    return unit(signal.istft(frames, RATE, nperseg=512, noverlap=384)[1][: len(sound)])


def modes(seconds: float, hertz: float, partials: Sequence[tuple[float, float, float]]) -> Signal:
    """A struck body. Each partial is a frequency ratio, a level and a decay time."""
    t = clock(seconds)
    sound = np.zeros_like(t)
    for ratio, level, decay in partials:
        if hertz * ratio < 16000:
            sound += level * np.sin(2 * np.pi * hertz * ratio * t) * strike(seconds, decay)
    return sound


def harmonics(hertz: Signal, brightness: Signal | float, tilt: float = 1.0, even: float = 1.0) -> Signal:
    """A saw-like tone without aliasing, rolling off above `brightness` hertz. `even` 0 makes it a square."""
    phase = phase_of(hertz)
    sound = np.zeros_like(phase)
    top = min(14000.0, 4 * float(np.max(brightness)))
    for n in range(1, max(1, int(top / hertz.max())) + 1):
        level = (1.0 if n % 2 else even) / n**tilt
        sound += level * np.sin(n * phase) / (1 + (n * hertz / brightness) ** 2)
    return sound


def layer(*parts: tuple[float, float, Signal]) -> Signal:
    """Mix mono parts, each given as start time, peak level and sound."""
    mix = np.zeros(max(samples(start) + len(sound) for start, _, sound in parts))
    for start, level, sound in parts:
        mix[samples(start) : samples(start) + len(sound)] += level * unit(sound)
    return mix


def saturate(sound: Signal, drive: float) -> Signal:
    return unit(np.tanh(drive * unit(sound)))


def room(name: str, seconds: float) -> Signal:
    """A reverb's impulse response, of unit energy, whose treble dies first."""
    noise = seeded(name).standard_normal(samples(seconds))
    tail = lowpass(noise, 2500) * strike(seconds, seconds / 6, 0.02)
    tail += 0.4 * lowpass(noise, 8000) * strike(seconds, seconds / 12, 0.02)
    tail = np.concatenate([np.zeros(samples(0.015)), highpass(tail, 250)])
    return np.asarray(tail / np.sqrt(np.sum(tail**2)))


def reverberate(sound: Signal, wet: float, seconds: float = 0.9) -> Signal:
    mix: Signal = wet * np.asarray(signal.fftconvolve(sound, room("effects", seconds)))
    mix[: len(sound)] += sound
    return mix


def shaped(sound: Signal, response: Signal) -> Signal:
    """Filter round the loop, so that the end still runs into the start. `response` is over `spectrum_hertz`."""
    return np.asarray(fft.irfft(fft.rfft(sound) * response, len(sound)))


def spectrum_hertz(seconds: float) -> Signal:
    return np.asarray(np.maximum(fft.rfftfreq(samples(seconds), 1 / RATE), 1e-3))


def weighted_power(sound: Signal) -> Signal:
    """Each sample's, weighted roughly as the ear does."""
    weighted = highpass(sound, 70) + 0.6 * highpass(sound, 1800)
    return np.asarray(weighted**2 if sound.ndim == 1 else np.mean(weighted**2, axis=1))


def loudness(sound: Signal, window: float = 0.3) -> float:
    """Decibels over the louder stretches."""
    power = ndimage.uniform_filter1d(weighted_power(sound), samples(window), mode="constant")
    return float(10 * np.log10(np.mean(power[power > 0.25 * power.max()])))


def at_loudness(sound: Signal, decibels: float) -> Signal:
    return np.asarray(sound * 10 ** ((decibels - loudness(sound)) / 20))


def limit(sound: Signal, ceiling: float) -> Signal:
    """Turn peaks down to the ceiling, smoothly and round the loop."""
    peaks = np.abs(sound) if sound.ndim == 1 else np.abs(sound).max(axis=1)
    reach = samples(0.012) | 1
    gain = ceiling / np.maximum(ndimage.maximum_filter1d(peaks, reach, mode="wrap"), ceiling)
    gain = ndimage.uniform_filter1d(gain, reach, mode="wrap")
    return np.asarray(sound * (gain if sound.ndim == 1 else gain[:, None]))
