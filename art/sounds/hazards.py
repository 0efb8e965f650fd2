"""The moving hazards, and a fall. Each warning has a register of its own, so that the ear tells them apart."""

import numpy as np

from art.sounds.dsp import (
    Rng,
    Signal,
    band_noise,
    clock,
    curve,
    harmonics,
    layer,
    modes,
    reverberate,
    saturate,
    swell,
    swept,
)
from art.sounds.impacts import crunch, knock, scatter, slide_whistle, spring, whoosh
from art.sounds.instruments import celesta, glockenspiel, marimba, synth_lead
from art.sounds.jingles import play
from art.sounds.percussion import hiss, metal, sleigh_bells, thump

# A tower bell's hum, prime, minor third, fifth and nominal, and the overtones that give the strike its edge.
_BELL = [(0.5, 0.5, 0.9), (1, 0.8, 0.6), (1.005, 0.4, 0.6), (1.19, 0.7, 0.5), (1.5, 0.3, 0.35), (2, 1, 0.4)]
_CLANG = [(2.51, 0.4, 0.2), (3.01, 0.6, 0.18), (4.17, 0.4, 0.1), (5.43, 0.3, 0.07), (6.8, 0.2, 0.04)]


def _steam_whistle(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Three pipes that come up to pitch with the pressure."""
    rise = hertz * curve(seconds, 0.93, 1, 1, 1, 1, 0.98)
    pipes = np.sum([harmonics(rise * ratio, 2 * hertz, tilt=1.6, even=0.4) for ratio in (1, 1.26, 1.5)], axis=0)
    steam = swept(rng.standard_normal(len(rise)), 2.5 * rise, 0.9)
    return np.asarray((pipes + 1.1 * steam) * swell(seconds, 0.04, 0.07))


def crossing_bell(rng: Rng, size: float) -> Signal:
    gong = [(1, 1, 0.13), (1.013, 0.5, 0.12), (2.32, 0.7, 0.08), (4.25, 0.4, 0.04), (6.6, 0.2, 0.02)]
    return layer((0, 1, modes(0.5, 1175 / size**0.1, gong)), (0, 0.35, hiss(rng, 3000, 9000, 0.004)))


def train_whistle(rng: Rng, size: float) -> Signal:
    """Two toots, and the engine chuffs away."""
    chuffs = [(0.14 * n, 0.3 + 0.2 * (n % 2), hiss(rng, 400, 2400, 0.035, 0.01)) for n in range(9)]
    toots = (0, 1, _steam_whistle(rng, 0.2, 587 / size)), (0.27, 1, _steam_whistle(rng, 0.5, 587 / size))
    return layer(*toots, *chuffs)


def snowball_rumble(rng: Rng, size: float) -> Signal:
    """It clatters down the chute, thuds on to the snow and rolls."""
    rolling = band_noise(rng, 1.4, 70 / size, 380 / size) * (1 + 0.6 * np.sin(2 * np.pi * 7 * clock(1.4)))
    slats = [(0.07 * n, 0.4, knock(rng, (260 - 14 * n) / size, 0.02)) for n in range(5)]
    return layer(
        *slats,
        (0.34, 0.9, thump(0.35, 150 / size, 55, 0.08)),
        (0.05, 1, rolling * swell(1.4, 0.3, 0.7)),
        (0.34, 0.45, crunch(rng, 0.9, 700 / size)),
    )


def bell_toll(rng: Rng, size: float) -> Signal:
    return layer((0, 1, modes(1.9, 392 / size**0.15, _BELL + _CLANG)), (0, 0.25, knock(rng, 700 * size, 0.012)))


def belt_warning(rng: Rng, phrase: str) -> Signal:
    """A buzzer, over gears that are thrown out."""
    teeth = [(0.035 * n, 0.35, knock(rng, 900 - 50 * n, 0.007)) for n in range(7)]
    return layer((0, 1, saturate(play(synth_lead, phrase, 0.07, 0, 6), 2)), *teeth)


def hit_train(rng: Rng, size: float) -> Signal:
    tin = scatter(rng, 10, 0.5, lambda: metal(rng, 900 / size, 5000, 0.04, 5))
    return layer(
        (0, 1, thump(0.35, 220 / size, 55, 0.08)),
        (0, 0.9, metal(rng, 330 / size, 3800, 0.16, 18)),
        (0.05, 0.5, tin),
        (0.12, 0.35, _steam_whistle(rng, 0.3, 740 / size)),
    )


def hit_snowball(rng: Rng, size: float) -> Signal:
    clods = scatter(rng, 8, 0.5, lambda: thump(0.08, 260 / size, 110, 0.02))
    return layer((0, 1, thump(0.4, 170 / size, 48, 0.1)), (0, 1, crunch(rng, 0.5, 900 / size)), (0.12, 0.4, clods))


def hit_bell(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 1, modes(1.3, 294 / size, _BELL + [(ratio, 2 * level, decay) for ratio, level, decay in _CLANG])),
        (0, 0.8, thump(0.25, 240 / size, 70, 0.06)),
        (0.06, 0.3, spring(240 / size, 0.5)),
    )


def fall(rng: Rng, size: float) -> Signal:
    """A long whistle down, and a puff far below."""
    return layer(
        (0, 1, slide_whistle(rng, 0.95, *np.array([1700, 1500, 1150, 780, 430]) / size)),
        (0, 0.5, whoosh(rng, 0.95, 2400, 1200, 500)),
        (0.95, 0.5, thump(0.25, 130 / size, 55, 0.06)),
        (0.95, 0.25, crunch(rng, 0.2, 600 / size)),
    )


def stardust(rng: Rng, phrase: str) -> Signal:
    dust = layer(
        (0, 1, play(celesta, phrase, 0.06)),
        (0.03, 0.5, play(glockenspiel, phrase, 0.06, 12)),
        (0, 0.3, whoosh(rng, 0.8, 3000, 8000, attack=0.5)),
        (0.1, 0.25, sleigh_bells(rng)),
    )
    return reverberate(dust, 0.4)


def notice(rng: Rng, phrase: str) -> Signal:
    """A sign has come up."""
    return layer((0, 1, play(marimba, phrase, 0.07)), (0, 0.4, play(celesta, phrase, 0.07, 12)))
