"""Pitched instruments. Each takes a MIDI note and the seconds it is held, and rings on after as it would."""

from collections.abc import Callable

import numpy as np

from art.sounds.dsp import (
    Signal,
    band_noise,
    clock,
    harmonics,
    modes,
    phase_of,
    seeded,
    strike,
    swell,
)

Instrument = Callable[[float, float], Signal]


def hertz_of(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def _sung(note: float, seconds: float, vibrato: float, scoop: float = 0.0) -> Signal:
    """A held pitch that slides up into place, then grows a vibrato. Both depths are in semitones."""
    t = clock(seconds)
    bend = vibrato * np.clip((t - 0.15) / 0.3, 0, 1) * np.sin(2 * np.pi * 5.6 * t) - scoop * np.exp(-t / 0.025)
    return np.asarray(hertz_of(note) * 2 ** (bend / 12))


def glockenspiel(note: float, held: float) -> Signal:
    partials = [(1, 1, 0.38), (2.76, 0.28, 0.12), (5.4, 0.14, 0.05), (8.93, 0.07, 0.02)]
    return modes(min(held + 0.7, 1.4), hertz_of(note), partials)


def celesta(note: float, held: float) -> Signal:
    partials = [(1, 1, 0.5), (1.003, 0.3, 0.6), (2, 0.22, 0.25), (3, 0.07, 0.12), (4.02, 0.2, 0.07), (7.1, 0.06, 0.02)]
    return modes(min(held + 0.5, 1.6), hertz_of(note), partials)


def marimba(note: float, held: float) -> Signal:
    partials = [(1, 1, 0.13), (3.98, 0.45, 0.035), (9.9, 0.18, 0.012), (0.5, 0.1, 0.01)]
    return modes(min(held + 0.25, 0.6), hertz_of(note), partials)


def chime(note: float, held: float) -> Signal:
    """A tuned church bell, with its hum an octave down and a slow beat."""
    partials = [(0.5, 0.3, 1.0), (1, 1, 0.7), (1.004, 0.4, 0.8), (2, 0.7, 0.5), (3.01, 0.45, 0.3), (4.17, 0.3, 0.16)]
    return modes(min(held + 1.0, 2.4), hertz_of(note), [*partials, (5.43, 0.2, 0.1), (6.8, 0.1, 0.05)])


def pluck(note: float, held: float) -> Signal:
    """A string plucked near one end: its upper partials die first."""
    partials = [(n * (1 + 0.0002 * n * n), np.sin(n * 0.55) / n, 0.3 / (1 + 0.35 * n)) for n in range(1, 15)]
    return modes(held + 0.1, hertz_of(note), partials)


def organ(note: float, held: float) -> Signal:
    seconds = held + 0.03
    phase = phase_of(_sung(note, seconds, 0.08))
    drawbars = [(1, 1.0), (2, 0.8), (3, 0.55), (4, 0.35), (6, 0.2), (8, 0.14)]
    tone = np.sum([level * np.sin(ratio * phase + ratio) for ratio, level in drawbars], axis=0)
    return np.asarray((tone + np.sin(3 * phase) * strike(seconds, 0.04)) * swell(seconds, 0.004, 0.03))


def brass(note: float, held: float) -> Signal:
    """Two horns a hair apart, which brighten as they get louder."""
    seconds = held + 0.05
    breath = swell(seconds, 0.022, 0.07) * (0.75 + 0.25 * np.exp(-clock(seconds) / 0.12))
    brightness = hertz_of(note) + 2900 * breath**2
    first = harmonics(_sung(note - 0.04, seconds, 0.16, 0.7), brightness, tilt=0.75)
    second = harmonics(_sung(note + 0.05, seconds, 0.1, 0.35), 0.8 * brightness, tilt=0.9)
    return (first + 0.5 * second) * breath


def flute(note: float, held: float) -> Signal:
    seconds = held + 0.05
    hertz = hertz_of(note)
    tone = harmonics(_sung(note, seconds, 0.2, 0.25), 2.5 * hertz, tilt=1.7, even=0.9)
    air = band_noise(seeded("flute"), seconds, 1.5 * hertz, 5 * hertz) * (0.07 + 0.35 * strike(seconds, 0.03))
    return (tone + air) * swell(seconds, 0.03, 0.07)


def synth_lead(note: float, held: float) -> Signal:
    seconds = held + 0.04
    brightness = 2400 + 2600 * np.exp(-clock(seconds) / 0.12)
    square = harmonics(_sung(note, seconds, 0.28, 0.4), brightness, even=0.15)
    saw = harmonics(_sung(note + 0.09, seconds, 0.22), brightness)
    return (square + 0.55 * saw) * swell(seconds, 0.006, 0.05)


def strings(note: float, held: float) -> Signal:
    seconds = held + 0.18
    players = [(-0.11, 0.1), (0.0, 0.15), (0.08, 0.06)]
    tone = np.sum([harmonics(_sung(note + off, seconds, vibrato), 2100) for off, vibrato in players], axis=0)
    return np.asarray(tone * swell(seconds, min(0.12, held / 4), 0.2))


def upright_bass(note: float, held: float) -> Signal:
    seconds = held + 0.06
    tone = harmonics(_sung(note, seconds, 0, -0.3), 200 + 520 * np.exp(-clock(seconds) / 0.1))
    return tone * strike(seconds, 0.38, 0.007)
