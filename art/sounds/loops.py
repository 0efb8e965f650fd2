"""The loops. Every step is done round the loop, in the frequency domain, so none has a seam."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import fft

from art.sounds.dsp import (
    RATE,
    Rng,
    Signal,
    clock,
    phase_of,
    samples,
    saturate,
    shaped,
    spectrum_hertz,
    strike,
    unit,
)
from game.audio.engines import ENGINE_NOTES

SECONDS = 2
_HERTZ = spectrum_hertz(SECONDS)
_TURN = 2 * np.pi * clock(SECONDS)

# An exhaust's resonances: hertz, sharpness and level. The bike's pipe is shorter.
_PIPES = {
    "sled": [(135, 1.5, 1.0), (330, 3, 0.8), (720, 3, 0.55), (1450, 3, 0.25), (2700, 2, 0.09)],
    "bike": [(210, 1.5, 0.8), (560, 4, 0.9), (1150, 5, 0.75), (2250, 4, 0.4), (3900, 3, 0.14)],
}


def _resonance(centre: float, sharpness: float) -> Signal:
    """The complex response of a resonator, so that a pulse through it rings afterward and not before."""
    return np.asarray(1 / (1 + 1j * sharpness * (_HERTZ / centre - centre / _HERTZ)))


def _noise(rng: Rng, centre: float, octaves: float) -> Signal:
    band = np.exp(-((np.log2(_HERTZ / centre) / octaves) ** 2))
    return unit(shaped(rng.standard_normal(samples(SECONDS)), band))


def _wander(rng: Rng, hertz: float) -> Signal:
    """A slow random drift between -1 and 1."""
    return _noise(rng, hertz, 1.2)


def _scattered(rng: Rng, per_second: float, grain: Signal) -> Signal:
    """A grain repeated at random times and levels."""
    hits = np.zeros(samples(SECONDS))
    count = round(per_second * SECONDS)
    hits[rng.integers(len(hits), size=count)] = rng.uniform(0.2, 1, count) ** 2
    return unit(shaped(hits, fft.rfft(grain, len(hits))))


def engine(vehicle: str, firing: float, strain: float, rng: Rng) -> Signal:
    """A two-stroke: uneven bangs ringing through a pipe, with intake rasp and the chatter of the track."""
    count = round(firing * SECONDS)
    order = np.arange(count)
    roughness = 1 - 0.65 * strain
    times = (order + rng.normal(0, 0.018 * roughness, count)) / firing
    force = 1 + 0.22 * roughness * (-1.0) ** order + rng.normal(0, 0.17 * roughness, count)
    bangs = np.zeros(samples(SECONDS))
    bangs[np.round(times * RATE).astype(int) % len(bangs)] = force
    pipe = np.sum([level * _resonance(centre, sharp) for centre, sharp, level in _PIPES[vehicle]], axis=0)
    exhaust = saturate(shaped(bangs, pipe / (1 + 1j * _HERTZ / (900 + 2200 * strain))), 2.5 + 2 * strain)
    port_open = unit(shaped(bangs, fft.rfft(strike(1 / firing, 0.25 / firing), len(bangs))))
    rasp = port_open * _noise(rng, 1500 + 1300 * strain, 1.2)
    track = _noise(rng, 520, 0.9) * (1 + np.sin(firing / 2 * _TURN)) ** 2 / 4
    mix = exhaust + (0.45 + 0.25 * strain) * rasp + 0.22 * track
    # Thin the fundamental, or it swamps the overtones and the engine hums where it should snarl.
    return saturate(shaped(mix, 1 / (1 + (1.2 * firing / _HERTZ) ** 2) / (1 + (_HERTZ / 5000) ** 2)), 1.5)


def wind(rng: Rng) -> Signal:
    """A buffeting rumble, a rush, and whistles that come and go."""
    buffet = _noise(rng, 130, 1.2) * (0.7 + 0.5 * _wander(rng, 7))
    rush = _noise(rng, 900, 1.5) * (0.85 + 0.3 * _wander(rng, 1))
    whistles = [_noise(rng, hertz, 0.035) * (0.6 + 0.5 * _wander(rng, 0.7)) for hertz in (620, 930, 1370)]
    return np.asarray(0.45 * buffet + rush + 0.24 * np.sum(whistles, axis=0) + 0.3 * _noise(rng, 3400, 1))


def scrape(rng: Rng) -> Signal:
    """Steel catching and slipping on steel, with a squeal and the crackle of sparks."""
    steel = np.sum([_resonance(hertz, 45) for hertz in (610, 1130, 1790, 2480, 3350, 4720)], axis=0)
    ringing = unit(shaped(_scattered(rng, 420, np.array([1.0, -0.6])), steel))
    grind = _noise(rng, 700, 1.5) * (0.6 + 0.5 * _wander(rng, 32))
    squeal = np.sin(phase_of(2170 + 45 * _wander(rng, 11))) * np.maximum(_wander(rng, 2), 0) ** 2
    sparks = _scattered(rng, 45, strike(0.02, 0.003)) * _noise(rng, 6500, 0.7)
    return saturate(ringing + 0.6 * grind + 0.22 * squeal + 0.9 * sparks, 1.6)


def slide(rng: Rng) -> Signal:
    """The track thrown sideways: a sheet of spray, lugs that judder, and an edge that sings."""
    spray = _noise(rng, 2600, 1.0) * (0.8 + 0.3 * _wander(rng, 5))
    judder = _noise(rng, 380, 1.0) * (1 + np.sin(31 * _TURN + 2 * _wander(rng, 4))) ** 2 / 4
    grit = _scattered(rng, 340, strike(0.015, 0.002)) * _noise(rng, 1500, 1.2)
    edge = [_noise(rng, hertz, 0.03) * (0.7 + 0.4 * _wander(rng, 3)) for hertz in (1180, 1770)]
    return saturate(0.8 * spray + judder + 1.2 * grit + 0.35 * np.sum(edge, axis=0), 1.4)


def turbo(rng: Rng) -> Signal:
    phase = phase_of(1500 + 9 * _wander(rng, 6))
    whine = np.sin(phase) + 0.4 * np.sin(2 * phase) + 0.3 * np.sin(1.5 * phase + _wander(rng, 20))
    roar = _noise(rng, 420, 1.6) * (0.8 + 0.35 * _wander(rng, 28))
    return 0.09 * whine + roar + 0.45 * _noise(rng, 3000, 0.6)


def steam(rng: Rng) -> Signal:
    jet = _noise(rng, 5200, 0.9) * (0.7 + 0.35 * _wander(rng, 9))
    knock = _scattered(rng, 9, np.sin(2 * np.pi * 640 * clock(0.06)) * strike(0.06, 0.01))
    return jet + 0.3 * _noise(rng, 2350, 0.04) + 0.9 * knock


def snow(rng: Rng) -> Signal:
    grains = _scattered(rng, 260, strike(0.02, 0.003)) * _noise(rng, 2200, 1.2)
    return 1.3 * grains + 0.45 * _noise(rng, 3400, 1.1) + 0.4 * _noise(rng, 260, 1.2) * (0.7 + 0.4 * _wander(rng, 12))


def ice(rng: Rng) -> Signal:
    singing = [_noise(rng, hertz, 0.02) * (0.6 + 0.5 * _wander(rng, 1.5)) for hertz in (2900, 4150, 5600)]
    cracks = _scattered(rng, 12, np.sin(phase_of(900 + 3500 * strike(0.06, 0.012))) * strike(0.06, 0.012))
    return np.asarray(0.3 * np.sum(singing, axis=0) + 0.6 * _noise(rng, 6000, 0.8) + 0.45 * cracks)


def slush(rng: Rng) -> Signal:
    rise = 1 + 14 * clock(0.05)
    bubbles = [
        _scattered(rng, 14, np.sin(phase_of(hertz * rise)) * strike(0.05, 0.012)) for hertz in (340, 520, 790, 1250)
    ]
    wash = _noise(rng, 1500, 1.5) * (0.6 + 0.5 * _wander(rng, 10))
    return np.asarray(0.3 * np.sum(bubbles, axis=0) + wash)


def belt(rng: Rng) -> Signal:
    """A conveyor: a motor's hum, and slats that clack over the rollers."""
    motor = np.sum([np.sin(n * 98 * _TURN + rng.uniform(0, 6)) / n for n in range(1, 7)], axis=0)
    beats = np.zeros(samples(SECONDS))
    beats[np.linspace(0, len(beats), 22, endpoint=False).astype(int)] = rng.uniform(0.5, 1, 22)
    slats = unit(shaped(beats, _resonance(430, 7) + 0.7 * _resonance(1180, 9) + 0.3 * _resonance(2500, 6)))
    rollers = _noise(rng, 800, 1.3) * (0.7 + 0.3 * _wander(rng, 14))
    return saturate(0.16 * motor + 1.6 * slats + 0.6 * rollers, 1.5)


LOOPS: dict[str, Callable[[Rng], Signal]] = {
    **{loop.__name__: loop for loop in (wind, scrape, slide, turbo, steam, snow, ice, slush, belt)},
    **{f"engine-{name}-low": partial(engine, name, note.low_loop, 0.0) for name, note in ENGINE_NOTES.items()},
    **{f"engine-{name}-high": partial(engine, name, note.high_loop, 1.0) for name, note in ENGINE_NOTES.items()},
}
