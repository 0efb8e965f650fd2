"""Crowds of elves: some dozens of throats, each heard many times over."""

from collections.abc import Callable
from functools import cache

import numpy as np

from art.sounds.dsp import Rng, Signal, layer, lowpass, modes, reverberate, seeded
from art.sounds.impacts import slide_whistle
from art.sounds.percussion import hiss
from art.sounds.ring import Ring, blend, wide
from art.sounds.throat import Throat, cry
from art.sounds.voices import CRIES

_THROATS = 70
_YELLS = (*CRIES["cheer"], *CRIES["whoop"], *["ieeeeee:1.2:1,6,7,6,3", "uaaaaa:1.1:0,5,6,5,2", "uoooo:1.0:2,8,8,4"] * 2)


def _babble(rng: Rng) -> str:
    sounds = ("ma", "me", "ia", "o", "he", "ui", "A", "@m", "ai", "mo")
    pitches = rng.normal(0, 2, (rng.integers(3, 7), 2))
    return " ".join(f"{rng.choice(sounds)}:{rng.uniform(0.08, 0.2):.2f}:{a:.1f},{b:.1f}" for a, b in pitches)


_TEXTS: dict[str, Callable[[Rng], str]] = {
    "talk": _babble,
    "yell": lambda rng: str(rng.choice(_YELLS)),
    "gasp": lambda rng: "uooou:0.95:1,5,3,-3",
}


@cache
def _voices(manner: str) -> list[Signal]:
    rng = seeded(f"crowd-{manner}")
    throats = [Throat(190 * 2**age, 1.12 + 0.35 * age, breath=0.4, rasp=0.2) for age in rng.uniform(0, 1.3, _THROATS)]
    return [cry(throat, _TEXTS[manner](rng), rng) for throat in throats]


def _someone(manner: str, rng: Rng) -> Signal:
    """Played a little fast or slow, so that no two are in unison."""
    sound = _voices(manner)[rng.integers(_THROATS)]
    return np.asarray(np.interp(np.arange(0, len(sound), rng.uniform(0.9, 1.1)), np.arange(len(sound)), sound))


def _clap(rng: Rng) -> Signal:
    hertz = rng.uniform(800, 2000)
    return hiss(rng, hertz, 2.4 * hertz, 0.007)


def _whistle(rng: Rng) -> Signal:
    return slide_whistle(rng, rng.uniform(0.3, 0.6), *rng.uniform(1900, 2500) * np.array([0.75, 1.1, 1.15, 0.9]))


def cowbell(rng: Rng) -> Signal:
    """Shaken, as at a ski race."""
    bell = modes(0.3, rng.uniform(620, 900), [(1, 1, 0.06), (1.51, 0.8, 0.05), (2.47, 0.7, 0.04), (3.9, 0.4, 0.02)])
    return layer(*[(0.13 * n + rng.uniform(0, 0.03), rng.uniform(0.5, 1), bell) for n in range(6)])


def murmur(ring: Ring) -> Signal:
    talk = ring.strewn(ring.at_random(16 * ring.seconds), lambda: _someone("talk", ring.rng))
    boots_in_snow = wide(lambda: ring.noise(3000, 2) * (1 + 0.6 * ring.wander(4)))
    return blend((0, ring.reverberant(talk, 0.7, 0.9)), (-16, boots_in_snow))


def cheering(ring: Ring) -> Signal:
    rng, seconds = ring.rng, ring.seconds
    crowd = blend(
        (0, ring.strewn(ring.at_random(34 * seconds), lambda: _someone("yell", rng))),
        (-5, ring.strewn(rng.uniform(0, seconds, 60 * seconds), lambda: _clap(rng))),
        (-9, ring.strewn(ring.at_random(7), lambda: _whistle(rng))),
        (-11, ring.strewn(ring.at_random(9), lambda: cowbell(rng))),
    )
    return ring.reverberant(crowd, 0.6, 1.1)


def _all_at_once(rng: Rng, count: int, spread: float, make: Callable[[], Signal]) -> Signal:
    """Most start together, and a few straggle."""
    delays = np.minimum(rng.gamma(1.6, spread, count), 6 * spread)
    return layer(*[(delay, rng.uniform(0.4, 1) / (1 + delay), make()) for delay in delays])


def roar(rng: Rng) -> Signal:
    voices = _all_at_once(rng, 90, 0.25, lambda: _someone("yell", rng))
    claps = _all_at_once(rng, 170, 0.36, lambda: _clap(rng))
    return reverberate(layer((0, 1, voices), (0.25, 0.6, claps), (rng.uniform(0.3, 0.8), 0.2, _whistle(rng))), 0.6)


def gasp(rng: Rng) -> Signal:
    return reverberate(lowpass(_all_at_once(rng, 60, 0.07, lambda: _someone("gasp", rng)), 3500), 0.6)
