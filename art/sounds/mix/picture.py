"""Draws a recording's spectrograms beside the state of the race."""

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from scipy import signal

from art.sounds.dsp import RATE
from art.sounds.mix.measures import engine_pitch
from art.sounds.mix.recorder import Take


def draw(take: Take, out: Path) -> None:
    mono = take.sound.mean(axis=1)
    seconds = len(mono) / RATE
    figure = Figure(figsize=(max(14, seconds / 3), 12), layout="constrained")
    low, pitch, whole, height, level = figure.subplots(5, sharex=True, height_ratios=[3, 1.5, 3, 1, 1.5])
    for axes, window, top, loudest in ((low, 4096, 1300, -35), (whole, 1024, 10000, -50)):
        hertz, _, power = signal.spectrogram(mono, RATE, "hann", window, window // 2)
        decibels = 10 * np.log10(power[hertz <= top] + 1e-16)
        extent = (0, seconds, 0, top)
        axes.imshow(decibels, "magma", aspect="auto", origin="lower", extent=extent, vmin=loudest - 45, vmax=loudest)
        axes.set_ylabel("Hz")

    frames, firing_rates, heights, _ = np.array(take.moments).T
    pitch.plot(frames / RATE, firing_rates, label="from rpm")
    steady_frames, heard, _ = engine_pitch(take)
    pitch.plot(steady_frames / RATE, heard, ".", markersize=4, label="heard")
    pitch.set_ylabel("engine, Hz")
    pitch.legend(loc="lower right")
    height.fill_between(frames / RATE, heights)
    height.set_ylabel("height, m")

    peaks = np.abs(take.sound[: len(mono) // 441 * 441]).reshape(-1, 882).max(axis=1)
    level.fill_between(np.arange(len(peaks)) / 100, peaks, color="silver")
    level.set(ylabel="peak", xlabel="seconds", ylim=(0, 1))
    for play in take.plays:
        level.text(play.frame / RATE, 0.03, play.file.stem, rotation=90, fontsize=7)
    figure.savefig(out, dpi=100)
