"""The creatures and the goings-on that are heard now and then, over a place's ambience."""

from collections.abc import Callable

import numpy as np

from art.sounds.crowds import cowbell
from art.sounds.dsp import Rng, Signal, band_noise, clock, curve, harmonics, layer, modes, phase_of, strike, swell
from art.sounds.hazards import bell_toll
from art.sounds.impacts import knock, scatter, whoosh
from art.sounds.instruments import brass, flute
from art.sounds.jingles import play
from art.sounds.percussion import hiss, metal, sleigh_bells, thump
from art.sounds.throat import Throat, chirps, cry


def _beast(throat: Throat, text: str) -> Callable[[Rng], Signal]:
    return lambda rng: cry(throat._replace(hertz=throat.hertz * rng.uniform(0.9, 1.1)), text, rng)


def repeated(rng: Rng, count: int, apart: float, make: Callable[[], Signal]) -> Signal:
    return layer(*[(apart * (n + rng.uniform(0, 0.1)), rng.uniform(0.6, 1), make()) for n in range(count)])


def creak(rng: Rng, hertz: float = 420) -> Signal:
    """Wood or ice that sticks and slips, faster and then slower."""
    seconds = rng.uniform(0.6, 1.0)
    slips = np.diff(np.floor(phase_of(curve(seconds, *rng.uniform(18, 75, 4))) / (2 * np.pi)), prepend=0)
    body = knock(rng, hertz * rng.uniform(0.85, 1.2), 0.014)
    return layer(*[(time, np.sin(np.pi * time / seconds), body) for time in clock(seconds)[slips > 0]])


def ice_ping(rng: Rng) -> Signal:
    """A sheet of ice carries a crack's high notes fastest, so that from afar it is a falling whistle."""
    seconds, fall = 0.7, rng.uniform(0.03, 0.09)
    ping = np.sin(phase_of(230 + 5200 / (1 + clock(seconds) / fall) ** 2)) * strike(seconds, 0.16)
    return layer((0, 1, ping), (rng.uniform(0.08, 0.2), 0.45, ping), (0, 0.3, hiss(rng, 2000, 8000, 0.005)))


def drip(rng: Rng) -> Signal:
    return np.sin(phase_of(rng.uniform(800, 1900) * (1 + 9 * clock(0.08)))) * strike(0.08, 0.016)


def skate(rng: Rng) -> Signal:
    return whoosh(rng, rng.uniform(0.35, 0.55), 3200, 5200, 4000, attack=0.2)


def tinkle(rng: Rng) -> Signal:
    return scatter(rng, 5, 0.5, lambda: modes(0.7, rng.uniform(2400, 4800), [(1, 1, 0.16), (2.32, 0.4, 0.07)]))


def pebbles(rng: Rng) -> Signal:
    return scatter(rng, 14, 1.1, lambda: knock(rng, rng.uniform(700, 2200), 0.006))


def hammer(rng: Rng) -> Signal:
    return layer((0, 1, knock(rng, 760, 0.012)), (0, 0.6, metal(rng, 2100, 6500, 0.04, 5)))


def _whistled(rng: Rng, seconds: float, *hertz: float) -> Signal:
    """A nearly pure cry."""
    pitch = curve(seconds, *hertz) * rng.uniform(0.98, 1.02) * (1 + 0.008 * np.sin(2 * np.pi * 5 * clock(seconds)))
    air = 0.08 * band_noise(rng, seconds, hertz[0], 3 * hertz[0])
    return (harmonics(pitch, 1.5 * pitch, tilt=1.8) + air) * swell(seconds, 0.2 * seconds, 0.4 * seconds)


def _owl(rng: Rng) -> Signal:
    key = rng.uniform(560, 680)
    hoots = [(0, 0.4), (0.75, 0.1), (0.93, 0.1), (1.1, 0.6)]
    return layer(*[(start, 1, _whistled(rng, seconds, 0.92 * key, key, key, 0.9 * key)) for start, seconds in hoots])


def _wolves(rng: Rng) -> Signal:
    keys = rng.uniform(480, 560) * np.array([1, 1.19])
    howls = [_whistled(rng, 2.0, *key * np.array([0.62, 1, 1.06, 1.05, 1, 0.95, 0.7])) for key in keys]
    return layer((0, 1, howls[0]), (rng.uniform(0.5, 0.8), 0.5, howls[1]))


def _eagle(rng: Rng) -> Signal:
    scream = _whistled(rng, 0.9, *rng.uniform(0.9, 1.1) * np.array([2100, 3000, 2850, 2600, 2300, 1900]))
    return np.asarray(scream * (1 + 0.8 * band_noise(rng, 0.9, 60, 260)))


def _cuckoo_clock(rng: Rng) -> Signal:
    return layer((0, 0.5, pebbles(rng)[:9000]), (0.2, 1, play(flute, "E5 C5:2 r " * rng.integers(2, 4), 0.15)))


def _rockfall(rng: Rng) -> Signal:
    rocks = scatter(rng, 9, 1.2, lambda: knock(rng, rng.uniform(180, 520), 0.03))
    return layer((0, 1, rocks), (0.2, 0.6, pebbles(rng)), (0.1, 0.6, thump(0.6, 110, 45, 0.16)))


def _bugle(rng: Rng) -> Signal:
    """In the key of the parade's own march."""
    return play(brass, " ".join(rng.choice(["Ab4", "Db5", "F5"], 4)) + " Ab5:4", 0.13)


CALLS: dict[str, Callable[[Rng], Signal]] = {
    "rooster": _beast(Throat(560, 1.5, rasp=0.6), "@:0.1:0,2 e:0.12:4 @:0.1:3 eeoo:0.75:6,7,6,1"),
    "reindeer": _beast(Throat(125, 0.8, breath=0.3, rasp=0.5), "m@@oo:0.8:-2,3,4,-3 h@:0.15:0,-3"),
    "crow": _beast(Throat(390, 1.45, breath=0.7, rasp=1.3), "aa:0.24:2,3,-1 aa:0.24:2,3,-1 aa:0.3:1,2,-3"),
    "cat": _beast(Throat(540, 1.7), "miAaou:0.8:-1,4,5,2,-3"),
    "seal": _beast(Throat(290, 1.0, rasp=0.8), "ao:0.2:0,4,-2 ao:0.2:0,4,-2 ao:0.24:0,3,-4"),
    "bear": _beast(Throat(75, 0.75, breath=0.6, rasp=1.2), "h@aaou:1.2:-2,4,5,2,-4"),
    "hawker": _beast(Throat(250, 1.25, rasp=0.2), "heei:0.35:5,7 oo:0.25:7 aaao:0.6:4,4,3"),
    "santa": _beast(Throat(120, 0.88, breath=0.2), "ho:0.2:4,3 ho:0.2:3,1 hoo:0.42:2,1,-4"),
    "robin": lambda rng: layer((0, 1, chirps(rng, 5, 4200)), (0.7, 0.8, chirps(rng, 7, 3200, 0.04))),
    "owl": _owl,
    "wolves": _wolves,
    "eagle": _eagle,
    "woodpecker": lambda rng: repeated(rng, 15, 0.055, lambda: knock(rng, 950, 0.008)),
    "church-bell": lambda rng: repeated(rng, 2, 0.95, lambda: bell_toll(rng, 1.0)),
    "sleigh": lambda rng: repeated(rng, 7, 0.19, lambda: sleigh_bells(rng)),
    "cowbells": lambda rng: repeated(rng, 2, 0.45, lambda: cowbell(rng)),
    "cuckoo-clock": _cuckoo_clock,
    "hammering": lambda rng: repeated(rng, 5, 0.24, lambda: hammer(rng)),
    "bugle": _bugle,
    "ice-ping": ice_ping,
    "ice-groan": lambda rng: layer((0, 1, creak(rng, 240)), (0.5, 0.6, creak(rng, 520))),
    "creak": creak,
    "crystals": lambda rng: repeated(rng, 2, 0.3, lambda: tinkle(rng)),
    "rockfall": _rockfall,
}
