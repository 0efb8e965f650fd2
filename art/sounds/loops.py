"""The loops whose level and pitch follow a rider or a hazard."""

from collections.abc import Callable
from functools import partial

import numpy as np
from scipy import fft

from art.sounds.dsp import RATE, Signal, clock, phase_of, samples, saturate, shaped, strike, unit
from art.sounds.percussion import thump
from art.sounds.ring import Ring, blend, wide
from game.audio.engines import ENGINE_NOTES

SECONDS = 8
# Above this pitch an engine's snarl is held to a share of its level, which leaves the melody's octaves to the music.
SNARL_FROM, SNARL_SHARE = 470, 0.38

# An exhaust's resonances: hertz, sharpness and level. The bike's pipe is shorter.
_PIPES = {
    "sled": [(150, 1.5, 1.2), (290, 2, 0.6), (450, 3, 0.42), (760, 3, 0.5), (1450, 3, 0.25), (2700, 2, 0.1)],
    "bike": [(210, 1.5, 1.3), (390, 2, 0.6), (580, 4, 0.5), (1150, 5, 0.7), (2250, 4, 0.4), (3900, 3, 0.14)],
}


def two_stroke(vehicle: str, firing: float, strain: float, ring: Ring) -> Signal:
    """Uneven bangs ringing through a pipe, with intake rasp and the chatter of the track."""
    rng, hertz, order = ring.rng, ring.hertz, np.arange(round(firing * ring.seconds))
    roughness = 1 - 0.65 * strain
    times = (order + rng.normal(0, 0.018 * roughness, len(order))) / firing
    force = 1 + 0.22 * roughness * (-1.0) ** order + rng.normal(0, 0.17 * roughness, len(order))
    bangs = np.zeros(ring.length)
    bangs[np.round(times * RATE).astype(int) % len(bangs)] = force
    load = ring.wander(0.5)  # so that no second of it is like another
    bangs *= 1 + 0.25 * load
    pipe = np.sum([level * ring.resonance(centre, sharp) for centre, sharp, level in _PIPES[vehicle]], axis=0)
    exhaust = saturate(shaped(bangs, pipe / (1 + 1j * hertz / (900 + 2200 * strain))), 2.5 + 2 * strain)
    port_open = unit(shaped(bangs, fft.rfft(strike(1 / firing, 0.25 / firing), len(bangs))))
    rasp = port_open * ring.noise(1500 + 1300 * strain, 1.2) * (1 + 0.4 * load)
    track = ring.noise(300, 0.9) * (1 + np.sin(firing / 2 * ring.turn)) ** 2 / 4
    mix = exhaust + (0.45 + 0.25 * strain) * rasp + 0.5 * track
    # Thin the fundamental, or it swamps the overtones and the engine hums where it should snarl.
    return saturate(shaped(mix, 1 / (1 + (1.2 * firing / hertz) ** 2) / (1 + (hertz / 5000) ** 2)), 1.5)


def ducted_fan(passing: float, strain: float, ring: Ring) -> Signal:
    """The drone of blades in a duct, the air that they chop, a motor's whine and the flutter of the skirt."""
    phase, load = passing * ring.turn + 0.12 * ring.wander(9), ring.wander(0.5)
    blades = np.sum([np.sin(n * phase + 0.4 * n * n) / n ** (1.3 - 0.4 * strain) for n in range(1, 15)], axis=0)
    duct = 0.25 + ring.resonance(460, 2) + 1.5 * ring.resonance(900, 3)
    drone = unit(shaped(blades, duct)) * (1 + 0.2 * load)
    chopped = ring.noise(1100 + 900 * strain, 1.4) * (1 + np.sin(phase)) ** 2 / 4
    whine = np.sin(9 * phase) * (0.7 + 0.3 * ring.wander(3))
    skirt = ring.noise(190, 0.9) * (0.6 + 0.5 * ring.wander(22))
    return saturate(drone + (0.9 + 0.5 * strain) * chopped + 0.07 * whine + 0.55 * skirt, 1.3)


def rocket(pulses: float, strain: float, ring: Ring) -> Signal:
    """A firework that never ends: a throb in its throat, a roar, the fizz of the powder and its crackle."""
    throb = np.exp(-5 * ((pulses * ring.turn + 0.25 * ring.wander(12)) / (2 * np.pi) % 1))
    throat = 0.7 * ring.resonance(190, 2.5) + 0.8 * ring.resonance(330, 2.5) + 0.4 * ring.resonance(720, 3)
    boom = saturate(shaped(throb, throat), 2.2) * (1 + 0.25 * ring.wander(0.5))
    roar = ring.noise(300 + 160 * strain, 1.4) * (0.55 + throb) * (0.8 + 0.3 * ring.wander(17))
    fizz = ring.noise(3600, 0.9) * (0.7 + 0.4 * ring.wander(6))
    crackle = ring.scattered(25 + 70 * strain, strike(0.02, 0.002)) * ring.noise(1900, 1.3)
    return saturate(0.6 * boom + (1.2 + 0.5 * strain) * roar + 0.3 * fizz + 2.2 * crackle, 1.6)


def engine(vehicle: str, firing: float, strain: float, ring: Ring) -> Signal:
    mix = {"hover": ducted_fan, "sleigh": rocket}.get(vehicle, partial(two_stroke, vehicle))(firing, strain, ring)
    return shaped(mix, SNARL_SHARE + (1 - SNARL_SHARE) / (1 + (ring.hertz / SNARL_FROM) ** 5))


def engine_echo(vehicle: str, firing: float, ring: Ring) -> Signal:
    """What the walls give back: the boom of a pipe a few metres across, and a rush of air."""
    walls = 1 / (1 - 0.55 * np.exp(-2j * np.pi * ring.hertz * 0.037))
    dry = shaped(engine(vehicle, firing, 1.0, ring), walls * (1 + 1.2 * ring.resonance(900, 1)))
    both = np.column_stack([dry, dry])
    return blend((0, ring.reverberant(both, 1, 2.2) - both), (-15, wide(lambda: ring.noise(2500, 2))))


def wind(ring: Ring) -> Signal:
    """A buffeting rumble, a rush, and whistles that come and go."""
    buffet = ring.noise(130, 1.2) * (0.7 + 0.5 * ring.wander(7))
    rush = ring.noise(900, 1.5) * (0.85 + 0.3 * ring.wander(1))
    whistles = [ring.noise(hertz, 0.035) * (0.6 + 0.5 * ring.wander(0.7)) for hertz in (620, 930, 1370)]
    return np.asarray(0.45 * buffet + rush + 0.24 * np.sum(whistles, axis=0) + 0.3 * ring.noise(3400, 1))


def scrape(ring: Ring) -> Signal:
    """Steel catching and slipping on steel, with a squeal and the crackle of sparks."""
    steel = np.sum([ring.resonance(hertz, 45) for hertz in (610, 1130, 1790, 2480, 3350, 4720)], axis=0)
    ringing = unit(shaped(ring.scattered(420, np.array([1.0, -0.6])), steel))
    grind = ring.noise(700, 1.5) * (0.6 + 0.5 * ring.wander(32))
    squeal = np.sin(ring.tone(2170 + 45 * ring.wander(11))) * np.maximum(ring.wander(2), 0) ** 2
    sparks = ring.scattered(45, strike(0.02, 0.003)) * ring.noise(6500, 0.7)
    return saturate(ringing + 0.6 * grind + 0.22 * squeal + 0.9 * sparks, 1.6)


def slide(ring: Ring) -> Signal:
    """The track thrown sideways: a sheet of spray, lugs that judder, and an edge that sings."""
    spray = ring.noise(2600, 1.0) * (0.8 + 0.3 * ring.wander(5))
    judder = ring.noise(380, 1.0) * (1 + np.sin(31 * ring.turn + 2 * ring.wander(4))) ** 2 / 4
    grit = ring.scattered(340, strike(0.015, 0.002)) * ring.noise(1500, 1.2)
    edge = [ring.noise(hertz, 0.03) * (0.7 + 0.4 * ring.wander(3)) for hertz in (1180, 1770)]
    return saturate(0.8 * spray + judder + 1.2 * grit + 0.35 * np.sum(edge, axis=0), 1.4)


def turbo(ring: Ring) -> Signal:
    phase = ring.tone(750 + 4.5 * ring.wander(6))
    whine = np.sin(2 * phase) + 0.4 * np.sin(4 * phase) + 0.3 * np.sin(3 * phase + ring.wander(20))
    roar = ring.noise(270, 1.1) * (0.8 + 0.35 * ring.wander(28))
    return 0.04 * whine + roar + 0.3 * ring.noise(4200, 0.6)


def steam(ring: Ring) -> Signal:
    jet = ring.noise(5200, 0.9) * (0.7 + 0.35 * ring.wander(9))
    knock = ring.scattered(9, np.sin(2 * np.pi * 640 * clock(0.06)) * strike(0.06, 0.01))
    return jet + 0.3 * ring.noise(2350, 0.04) + 0.9 * knock


def snow(ring: Ring) -> Signal:
    grains = ring.scattered(260, strike(0.02, 0.003)) * ring.noise(2200, 1.2)
    return 1.3 * grains + 0.45 * ring.noise(3400, 1.1) + 0.4 * ring.noise(260, 1.2) * (0.7 + 0.4 * ring.wander(12))


def ice(ring: Ring) -> Signal:
    singing = [ring.noise(hertz, 0.02) * (0.6 + 0.5 * ring.wander(1.5)) for hertz in (2900, 4150, 5600)]
    cracks = ring.scattered(12, np.sin(phase_of(900 + 3500 * strike(0.06, 0.012))) * strike(0.06, 0.012))
    return np.asarray(0.3 * np.sum(singing, axis=0) + 0.6 * ring.noise(6000, 0.8) + 0.45 * cracks)


def bubbles(ring: Ring, per_second: float) -> Signal:
    rise = 1 + 14 * clock(0.05)
    pops = [np.sin(phase_of(hertz * rise)) * strike(0.05, 0.012) for hertz in (340, 520, 790, 1250)]
    return np.asarray(np.sum([ring.scattered(per_second / len(pops), pop) for pop in pops], axis=0))


def slush(ring: Ring) -> Signal:
    return 0.3 * bubbles(ring, 56) + ring.noise(1500, 1.5) * (0.6 + 0.5 * ring.wander(10))


def belt(ring: Ring) -> Signal:
    """A conveyor: a motor's hum, and slats that clack over the rollers."""
    motor = np.sum([np.sin(n * 98 * ring.turn + ring.rng.uniform(0, 6)) / n for n in range(1, 7)], axis=0)
    beats, count = np.zeros(ring.length), 11 * ring.seconds
    beats[[samples(time) for time in ring.in_time(count)]] = ring.rng.uniform(0.5, 1, count)
    body = ring.resonance(430, 7) + 0.7 * ring.resonance(1180, 9) + 0.3 * ring.resonance(2500, 6)
    rollers = ring.noise(800, 1.3) * (0.7 + 0.3 * ring.wander(14))
    return saturate(0.16 * motor + 1.6 * unit(shaped(beats, body)) + 0.6 * rollers, 1.5)


def howl(ring: Ring, hertz: float, pace: float) -> Signal:
    """Wind over an edge: a narrow band of noise whose pitch and level rise together."""
    force = ring.wander(pace)
    return np.asarray(np.sin(ring.tone(hertz * 2 ** (0.45 * force))) * ring.noise(14, 1.5) * (1.2 + force) ** 2)


def gust(ring: Ring) -> Signal:
    """Unlike a jump's wind it howls, and is full of driven snow."""
    howls = np.sum([unit(howl(ring, hertz, 0.6)) for hertz in (560, 840, 1330)], axis=0)
    sleet = ring.scattered(700, strike(0.01, 0.001)) * ring.noise(5200, 0.9)
    return np.asarray(0.5 * howls + ring.noise(1700, 1.3) * (0.7 + 0.4 * ring.wander(3)) + 0.8 * sleet)


def avalanche(ring: Ring) -> Signal:
    """Thunder below the engine, and above it the hiss of powder and the snapping of ice."""
    thunder = ring.noise(70, 0.9) * (0.75 + 0.4 * ring.wander(5))
    churn = ring.noise(700, 1.6) * (0.6 + 0.5 * ring.wander(9))
    snaps = ring.scattered(16, strike(0.08, 0.012)) * ring.noise(1900, 1.2)
    return saturate(1.5 * thunder + 0.6 * ring.scattered(5, thump(0.4, 150, 45, 0.1)) + 0.8 * churn + snaps, 2.2)


LOOPS: dict[str, Callable[[Ring], Signal]] = {
    **{loop.__name__: loop for loop in (wind, scrape, slide, turbo, steam, snow, ice, slush, belt, gust, avalanche)},
    **{f"engine-{name}-low": partial(engine, name, note.low_loop, 0.0) for name, note in ENGINE_NOTES.items()},
    **{f"engine-{name}-high": partial(engine, name, note.high_loop, 1.0) for name, note in ENGINE_NOTES.items()},
    **{f"engine-{name}-echo": partial(engine_echo, name, note.high_loop) for name, note in ENGINE_NOTES.items()},
}
