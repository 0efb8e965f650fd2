"""Drums, thin ice, things that swing, and the avalanche."""

import numpy as np

from art.sounds.calls import creak, drip, ice_ping, tinkle
from art.sounds.dsp import Rng, Signal, band_noise, layer, modes, strike
from art.sounds.impacts import crunch, knock, scatter, spring, whoosh
from art.sounds.percussion import hiss, thump

_SKIN = [(1, 1, 0.3), (1.5, 0.8, 0.22), (1.99, 0.6, 0.16), (2.44, 0.4, 0.1), (2.9, 0.3, 0.07)]


def drum(rng: Rng, size: float) -> Signal:
    """A great skin with snares under it, and the rider flung off. Its variants agree in pitch, for the tune's sake."""
    return layer(
        (0, 1, modes(0.8, 139, _SKIN)),
        (0, 0.9, thump(0.4, 190 * size, 69, 0.1)),
        (0.005, 0.5, hiss(rng, 1500 * size, 7000, 0.08)),
        (0.05, 0.4, spring(277, 0.45 * size)),
    )


def _snaps(rng: Rng, count: int, seconds: float, size: float) -> Signal:
    return scatter(rng, count, seconds, lambda: knock(rng, rng.uniform(900, 2600) / size, 0.005))


def ice_creak(rng: Rng, size: float) -> Signal:
    return layer((0, 0.8, creak(rng, 760 / size)), (0.1, 1, _snaps(rng, 7, 0.5, size)), (0.15, 0.5, ice_ping(rng)))


def splash(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 0.7, thump(0.3, 240 / size, 70, 0.07)),
        (0, 1, whoosh(rng, 0.8 * size, 900, 2800, 2000, 1400, attack=0.08)),
        (0.15, 0.45, scatter(rng, 26, 0.8, lambda: drip(rng))),
    )


def ice_break(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 1, _snaps(rng, 30, 0.4, size)),
        (0, 0.8, thump(0.5, 150 / size, 45, 0.12)),
        (0, 0.5, ice_ping(rng)),
        (0.1, 0.4, tinkle(rng)),
        (0.25, 0.7, splash(rng, size)),
    )


def swing(rng: Rng, size: float) -> Signal:
    """A chain takes the weight, and something heavy sweeps by."""
    sweep = whoosh(rng, 0.9, *np.array([500, 1500, 700]) / size, attack=0.55)
    return layer((0, 0.7, creak(rng, 1300 / size)), (0.1, 1, sweep), (0.3, 0.45, tinkle(rng)))


def buried(rng: Rng, size: float) -> Signal:
    weight = band_noise(rng, 1.3, 40, 420 / size) * strike(1.3, 0.45, 0.03)
    return layer((0, 1, thump(0.6, 140 / size, 42, 0.16)), (0, 1, weight), (0.03, 0.8, crunch(rng, 1.0, 1100 / size)))
