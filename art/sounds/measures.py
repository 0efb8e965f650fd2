"""What can be told of a sound without hearing it."""

from itertools import pairwise

import numpy as np
from scipy import signal

from art.sounds.dsp import RATE, Signal, samples, weighted_power

BANDS = (40, 150, 500, 1000, 4000, 16000)


def click_at_seam(loop: Signal) -> float:
    """How badly the samples across the seam follow from those before, against the loop's own surprises."""
    if loop.ndim > 1:
        return max(click_at_seam(side) for side in loop.T)
    order = 24
    stretch = np.concatenate([loop[-8000:], loop[:8000]])
    before, after = np.lib.stride_tricks.sliding_window_view(stretch[:-1], order), stretch[order:]
    inside = np.abs(np.arange(len(after)) + order - 8000) > order
    surprise = np.abs(after - before @ np.linalg.lstsq(before[inside], after[inside])[0])
    return float(surprise[~inside].max() / surprise[inside].max())


def loudness_range(sound: Signal) -> float:
    """Decibels from the 10th to the 95th percentile of its loudness over 3 s."""
    power, step = weighted_power(sound), samples(0.5)
    halves = power[: len(power) // step * step].reshape(-1, step).mean(axis=1)
    quiet, loud = np.percentile(np.convolve(halves, np.ones(6), "valid"), [10, 95])
    return float(10 * np.log10(loud / quiet))


def band_levels(stereo: Signal, rate: int = RATE) -> dict[str, float]:
    """Each band's decibels in a typical second."""
    hertz, _, power = signal.spectrogram(stereo.T, rate, "hann", rate, rate // 2)
    bands = {f"{low}-{high}": power[:, (hertz >= low) & (hertz < high)] for low, high in pairwise(BANDS)}
    typical = {name: np.median(band.sum(axis=1).mean(axis=0)) for name, band in bands.items()}
    return {name: round(float(10 * np.log10(level + 1e-12)), 1) for name, level in typical.items()}
