"""The rivals' attacks. Mad's are high, quick and rising, and Angry's low and slow, so that the ear tells them apart."""

import numpy as np

from art.sounds.dsp import Rng, Signal, band_noise, curve, harmonics, layer, saturate, swell
from art.sounds.impacts import crunch, knock, slide_whistle, whoosh
from art.sounds.instruments import brass, upright_bass
from art.sounds.jingles import play
from art.sounds.percussion import low_tom, metal, sleigh_bells


def _snarl(rng: Rng, seconds: float, brightness: float, *hertz: float) -> Signal:
    """An engine under load."""
    return harmonics(curve(seconds, *hertz), brightness, tilt=0.7) * (1 + 0.6 * band_noise(rng, seconds, 20, 60))


def wind_up(rng: Rng, size: float) -> Signal:
    """Mad: a clockwork key is turned faster and faster, under a rising siren."""
    shares = np.linspace(0, 1, 14)
    clicks = [(0.6 * share**0.7, 0.8, knock(rng, (800 + 900 * share) / size, 0.009)) for share in shares]
    siren = slide_whistle(rng, 0.7, *np.array([600, 950, 800, 1300, 1100, 1750, 2100]) / size)
    revs = _snarl(rng, 0.7, 2600, *np.array([120, 240, 170, 300, 230, 380]) / size) * swell(0.7, 0.03, 0.1)
    return layer(*clicks, (0, 0.55, siren), (0, 0.5, revs), (0.45, 0.3, sleigh_bells(rng)))


def charge(rng: Rng, size: float) -> Signal:
    """Mad leans on the horn and guns the engine."""
    blasts = []
    for start, seconds in ((0.0, 0.11), (0.16 * size, 0.34)):
        horns = [harmonics(curve(seconds, 0.94, 1, 1, 0.98) * hertz / size, 2200, tilt=0.6) for hertz in (311, 392)]
        blasts.append((start, 1.0, saturate(horns[0] + horns[1], 2) * swell(seconds, 0.012, 0.04)))
    growl = _snarl(rng, 0.7, 1500, *np.array([70, 150, 200, 210]) / size) * swell(0.7, 0.2, 0.3)
    return layer(*blasts, (0, 0.7, growl))


def stalk(rng: Rng, phrase: str) -> Signal:
    """Angry: a tuba creeps up, over a heartbeat and a growl."""
    growl = _snarl(rng, 0.75, 500, 52, 60, 49) * swell(0.75, 0.15, 0.35)
    return layer(
        (0, 1, play(brass, phrase, 0.11, 0, -12)),
        (0, 0.6, play(upright_bass, phrase, 0.11, -12)),
        (0, 0.8, low_tom(rng)),
        (0.22, 0.6, low_tom(rng)),
        (0, 0.5, growl),
    )


def swipe(rng: Rng, size: float) -> Signal:
    """Angry barks, and throws the skis sideways."""
    bark = saturate(_snarl(rng, 0.3, 1100, *np.array([110, 165, 130, 80]) / size), 2.5) * swell(0.3, 0.01, 0.15)
    return layer(
        (0, 1, bark),
        (0, 0.35, metal(rng, 1800 / size, 6000, 0.09, 8)),
        (0.03, 0.9, whoosh(rng, 0.4, 700, 3200 / size, 1400, attack=0.35)),
        (0.05, 0.5, crunch(rng, 0.3, 1100 / size)),
    )
