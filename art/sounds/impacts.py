"""Things being hit, ridden and boiled. `size` is near 1, and makes each variant a little bigger or smaller."""

from collections.abc import Callable

import numpy as np

from art.sounds.dsp import (
    Rng,
    Signal,
    band_noise,
    clock,
    curve,
    harmonics,
    layer,
    lowpass,
    modes,
    phase_of,
    samples,
    saturate,
    strike,
    swell,
    swept,
    unit,
)
from art.sounds.percussion import hiss, metal, sleigh_bells, thump


def scatter(rng: Rng, count: int, seconds: float, piece: Callable[[], Signal]) -> Signal:
    """Debris: pieces landing thick at first, then fewer and fainter."""
    shares = rng.uniform(0, 1, count) ** 1.7
    return layer(*[(share * seconds, (1.05 - share) * rng.uniform(0.4, 1), piece()) for share in shares])


def crunch(rng: Rng, seconds: float, hertz: float) -> Signal:
    """Snow packing down, grain by grain, under a puff of powder."""

    def grain() -> Signal:
        centre = hertz * rng.uniform(0.5, 2)
        return hiss(rng, 0.7 * centre, 1.4 * centre, 0.004)

    powder = hiss(rng, 0.3 * hertz, 2.5 * hertz, seconds / 3, 0.008)
    return layer((0, 1, scatter(rng, round(220 * seconds), seconds, grain)), (0, 0.7, powder))


def whoosh(rng: Rng, seconds: float, *hertz: float, attack: float = 0.3) -> Signal:
    air = swept(rng.standard_normal(samples(seconds)), curve(seconds, *hertz), 0.8)
    return air * swell(seconds, attack * seconds, (1 - attack) * seconds)


def knock(rng: Rng, hertz: float, decay: float) -> Signal:
    """A hollow body of wood, card or plastic."""
    partials = [
        (ratio * rng.uniform(0.95, 1.05), 1 / ratio**0.5, decay / ratio**0.7) for ratio in (1, 1.7, 2.6, 4.1, 6.3)
    ]
    return layer((0, 1, modes(5 * decay, hertz, partials)), (0, 0.5, hiss(rng, 2 * hertz, 9 * hertz, 0.005)))


def spring(hertz: float, seconds: float) -> Signal:
    """A toy's boing."""
    t = clock(seconds)
    pitch = hertz * (1 + 0.5 * t / seconds + 0.2 * np.exp(-t / 0.25) * np.sin(2 * np.pi * 15 * t))
    return harmonics(pitch, 3 * pitch) * strike(seconds, seconds / 3.5, 0.004)


def slide_whistle(rng: Rng, seconds: float, *hertz: float) -> Signal:
    pitch = curve(seconds, *hertz) * (1 + 0.02 * np.sin(2 * np.pi * 8 * clock(seconds)))
    air = swept(rng.standard_normal(samples(seconds)), 2 * pitch, 0.5)
    return (harmonics(pitch, 2 * pitch, tilt=2) + 0.3 * air) * swell(seconds, 0.03, 0.12)


def rail(rng: Rng, size: float) -> Signal:
    pipe = [(1, 1, 0.16), (2.76, 0.9, 0.13), (2.81, 0.5, 0.15), (5.4, 0.7, 0.08), (8.9, 0.4, 0.05)]
    sparks = scatter(rng, 12, 0.25, lambda: hiss(rng, 4000, 10000, 0.003))
    return layer(
        (0, 0.8, modes(0.65, 340 / size, pipe)),
        (0, 0.6, metal(rng, 700, 6000, 0.07, 24)),
        (0, 0.8, thump(0.2, 190, 85, 0.04)),
        (0.01, 0.4, sparks),
    )


def touchdown_soft(rng: Rng, size: float) -> Signal:
    return layer((0, 0.7, thump(0.2, 135 / size, 75, 0.04)), (0, 1, crunch(rng, 0.16 * size, 1300 / size)))


def touchdown_medium(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 1, thump(0.3, 155 / size, 62, 0.065)),
        (0, 0.9, crunch(rng, 0.3 * size, 1200 / size)),
        (rng.uniform(0.02, 0.05), 0.4, knock(rng, 310 / size, 0.025)),
        (0.05, 0.14, sleigh_bells(rng)),
    )


def touchdown_hard(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 1, thump(0.45, 170 / size, 50, 0.1)),
        (0, 0.9, crunch(rng, 0.45 * size, 1000 / size)),
        (0.012, 0.6, knock(rng, 210 / size, 0.04)),
        (0.02, 0.3, metal(rng, 450, 3200, 0.05, 14)),
        (0.06, 0.2, sleigh_bells(rng)),
        (rng.uniform(0.14, 0.2), 0.35, thump(0.2, 130, 70, 0.04)),
    )


def landing_rough(rng: Rng, size: float) -> Signal:
    rattle = scatter(rng, 9, 0.45, lambda: knock(rng, rng.uniform(280, 760), 0.016))
    return layer((0, 1, rattle), (0.04, 0.5, spring(125 / size, 0.5)), (0, 0.5, whoosh(rng, 0.6, 1700, 500)))


def ground(rng: Rng, size: float) -> Signal:
    """The springs hit their stops, and the belly pan booms and drags."""
    pan = [(1, 1, 0.11), (1.52, 0.8, 0.09), (2.31, 0.7, 0.07), (3.4, 0.5, 0.05), (4.9, 0.3, 0.03)]
    drag = whoosh(rng, 0.4 * size, 1100, 650 / size, 380, attack=0.1)
    bolts = scatter(rng, 6, 0.25, lambda: metal(rng, 900, 3800, 0.012, 4))
    return layer(
        (0, 0.8, metal(rng, 500 / size, 3000, 0.02, 12)),
        (0, 1, saturate(modes(0.45, 118 / size, pan), 2.5)),
        (0, 0.8, thump(0.3, 130 / size, 48, 0.07)),
        (0.03, 0.6, drag * (1 + 0.9 * band_noise(rng, 0.4 * size, 25, 70))),
        (0.05, 0.3, bolts),
    )


def hit_snowman(rng: Rng, size: float) -> Signal:
    clods = scatter(rng, 5, 0.35, lambda: crunch(rng, 0.06, rng.uniform(600, 1300)))
    return layer(
        (0, 1, thump(0.25, 250 / size, 85, 0.055)),
        (0, 0.9, crunch(rng, 0.3, 900 / size)),
        (0, 0.5, whoosh(rng, 0.45, 3200, 900, attack=0.05)),
        (0.2, 0.4, clods),
    )


def hit_presents(rng: Rng, size: float) -> Signal:
    boxes = scatter(rng, 6, 0.5, lambda: knock(rng, rng.uniform(190, 420), 0.022))
    paper = scatter(rng, 45, 0.4, lambda: hiss(rng, 2500, 8000, 0.004))
    return layer(
        (0, 1, knock(rng, 190 / size, 0.035)), (0.07, 0.7, boxes), (0, 0.6, paper), (0.04, 0.5, sleigh_bells(rng))
    )


def hit_cone(rng: Rng, size: float) -> Signal:
    bounces = [(0.0, 1.0), (0.2, 0.45), (0.33, 0.27), (0.41, 0.14)]
    tocks = [(start * size, level, knock(rng, rng.uniform(440, 520) / size, 0.03)) for start, level in bounces]
    return layer(*tocks, (0, 0.5, thump(0.12, 380, 190, 0.025)))


def hit_log(rng: Rng, size: float) -> Signal:
    splinters = scatter(rng, 14, 0.16, lambda: hiss(rng, 1200, 4500, 0.003))
    return layer(
        (0, 1, knock(rng, 175 / size, 0.075)),
        (0, 0.8, thump(0.3, 140, 60, 0.07)),
        (0, 0.55, splinters),
        (rng.uniform(0.1, 0.15), 0.55, knock(rng, 230 / size, 0.05)),
    )


def hit_boulder(rng: Rng, size: float) -> Signal:
    gravel = scatter(rng, 20, 0.5, lambda: metal(rng, 900, 4200, 0.005, 5))
    return layer(
        (0, 1, thump(0.45, 150 / size, 48, 0.1)),
        (0, 0.9, saturate(hiss(rng, 250, 2600, 0.035), 3)),
        (0.004, 0.55, metal(rng, 260 / size, 2200, 0.08, 18)),
        (0.05, 0.4, gravel),
    )


def hit_ice_block(rng: Rng, size: float) -> Signal:
    shards = scatter(rng, 26, 0.6, lambda: metal(rng, 2400 / size, 9000, 0.035, 3))
    return layer(
        (0, 0.9, thump(0.3, 190 / size, 70, 0.06)),
        (0, 0.9, hiss(rng, 1500, 9000, 0.025)),
        (0, 0.5, metal(rng, 900 / size, 5000, 0.09, 10)),
        (0.02, 0.7, shards),
    )


def bump(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 1, knock(rng, 250 / size, 0.035)),
        (0, 0.8, thump(0.2, 170, 85, 0.045)),
        (rng.uniform(0.03, 0.06), 0.45, knock(rng, 400 / size, 0.02)),
        (0.02, 0.2, sleigh_bells(rng)),
    )


def ram(rng: Rng, size: float) -> Signal:
    blow = layer(
        (0, 1, thump(0.4, 210 / size, 55, 0.09)),
        (0, 0.9, knock(rng, 200 / size, 0.05)),
        (0, 0.7, metal(rng, 400, 5000, 0.08, 30)),
    )
    return layer((0, 1, saturate(blow, 2.2)), (0.07, 0.42, spring(190 / size, 0.6)), (0.04, 0.25, sleigh_bells(rng)))


def wipeout(rng: Rng, size: float) -> Signal:
    times = np.cumsum(rng.uniform(0.18, 0.3, 4))
    tumbles = [(float(time), 0.7 * 0.72**n, touchdown_medium(rng, size * 0.93**n)) for n, time in enumerate(times)]
    parts = scatter(rng, 9, 0.9, lambda: metal(rng, 700, 4500, 0.03, 5))
    fall = slide_whistle(rng, 0.85, 1000 / size, 1500 / size, 1150 / size, 720 / size, 400 / size)
    return layer((0, 1, touchdown_hard(rng, size)), *tumbles, (0.05, 0.35, parts), (0.1, 0.24, fall))


def skid(rng: Rng, size: float) -> Signal:
    seconds = 0.65 * size
    chatter = 1 + 0.7 * unit(lowpass(rng.standard_normal(samples(seconds)), 45))
    carve = whoosh(rng, seconds, 1500 / size, 3000 / size, 2300 / size, 1200 / size, attack=0.2) * chatter
    return layer((0, 1, carve), (0.04, 0.45, crunch(rng, 0.8 * seconds, 900 / size)))


def turbo(rng: Rng, size: float) -> Signal:
    spool = np.sin(phase_of(curve(0.4, 600, 1400, 1750) / size)) * swell(0.4, 0.1, 0.25)
    return layer(
        (0, 0.7, thump(0.16, 190 / size, 90, 0.035)),
        (0, 1, whoosh(rng, 0.45, 400 / size, 1700, 2800 / size, attack=0.2)),
        (0, 0.14, spool),
    )


def overheat(rng: Rng, size: float) -> Signal:
    """A bang, a kettle boiling over and a two-tone klaxon."""
    honks = [
        (0.1 + 0.19 * n, 0.5, harmonics(curve(0.18, hertz, 0.97 * hertz), 2400, even=0.3) * swell(0.18, 0.01, 0.04))
        for n, hertz in enumerate(np.array([660, 466, 660, 466]) / size)
    ]
    jet = band_noise(rng, 1.4, 2800, 9000) * strike(1.4, 0.5, 0.02)
    kettle = slide_whistle(rng, 1.1, 1900 / size, 2400 / size, 2300 / size, 1700 / size)
    return layer(
        (0, 1, ram(rng, size)[: samples(0.25)] * strike(0.25, 0.08)), (0.02, 0.6, jet), (0.1, 0.1, kettle), *honks
    )


def cooled(rng: Rng, size: float) -> Signal:
    drips = scatter(
        rng, 7, 0.5, lambda: np.sin(phase_of(curve(0.06, 1, 1.8) * rng.uniform(600, 1300))) * strike(0.06, 0.015)
    )
    return layer((0, 1, whoosh(rng, 0.7 * size, 7000, 4200 / size, 1800, attack=0.06)), (0.12, 0.5, drips))
