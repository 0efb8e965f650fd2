"""Hitting the things that belong to one place: bales, toys, sweets and the like."""

from art.sounds.calls import pebbles, tinkle
from art.sounds.dsp import Rng, Signal, layer, modes
from art.sounds.impacts import crunch, knock, scatter, spring
from art.sounds.percussion import hiss, metal, sleigh_bells, thump


def hay_bale(rng: Rng, size: float) -> Signal:
    straw = scatter(rng, 70, 0.5, lambda: hiss(rng, 2500, 8000, 0.005))
    return layer(
        (0, 1, thump(0.3, 140 / size, 60, 0.06)), (0, 0.7, hiss(rng, 900, 5000, 0.07, 0.01)), (0.02, 0.5, straw)
    )


def toy_block(rng: Rng, size: float) -> Signal:
    rocking = [(0.3 * (1 - 0.62**n), 0.8**n, knock(rng, 520 / size, 0.022)) for n in range(6)]
    return layer((0, 0.8, thump(0.2, 210 / size, 90, 0.04)), *rocking)


def barrel(rng: Rng, size: float) -> Signal:
    hollow = modes(0.55, 165 / size, [(1, 1, 0.13), (1.6, 0.7, 0.1), (2.3, 0.6, 0.07), (3.7, 0.4, 0.04)])
    return layer((0, 1, hollow), (0, 0.7, knock(rng, 480 / size, 0.02)), (0.01, 0.3, metal(rng, 1100, 4200, 0.08, 8)))


def crate(rng: Rng, size: float) -> Signal:
    slats = scatter(rng, 9, 0.35, lambda: knock(rng, rng.uniform(380, 950) / size, 0.014))
    return layer((0, 0.9, thump(0.25, 190 / size, 70, 0.05)), (0, 1, slats), (0, 0.6, hiss(rng, 1500, 6000, 0.02)))


def gumdrop(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 0.9, thump(0.2, 320 / size, 80, 0.05)),
        (0.02, 1, spring(170 / size, 0.5)),
        (0, 0.4, crunch(rng, 0.15, 3800)),
    )


def chimney_pot(rng: Rng, size: float) -> Signal:
    clay = modes(0.4, 560 / size, [(1, 1, 0.07), (2.7, 0.7, 0.04), (5.1, 0.4, 0.02)])
    soot = hiss(rng, 400, 2200, 0.1, 0.03)
    return layer((0, 1, clay), (0, 0.8, thump(0.2, 200, 80, 0.04)), (0.05, 0.35, pebbles(rng)), (0.03, 0.35, soot))


def crystal(rng: Rng, size: float) -> Signal:
    ring = modes(0.9, 1250 / size, [(1, 1, 0.25), (1.007, 0.6, 0.25), (2.32, 0.6, 0.14), (4.25, 0.4, 0.07)])
    return layer((0, 1, ring), (0, 0.9, thump(0.2, 230, 85, 0.04)), (0.04, 0.5, tinkle(rng)))


def ornament(rng: Rng, size: float) -> Signal:
    shell = modes(0.6, 690 / size, [(1, 1, 0.15), (1.02, 0.6, 0.15), (2.8, 0.7, 0.08), (5.2, 0.4, 0.04)])
    return layer((0, 1, shell), (0, 0.8, thump(0.2, 250 / size, 95, 0.035)), (0.02, 0.35, sleigh_bells(rng)))


def churns(rng: Rng, size: float) -> Signal:
    cans = [
        (start, level, metal(rng, 340 / size, 3200, 0.08, 12)) for start, level in ((0, 1), (0.12, 0.7), (0.3, 0.45))
    ]
    return layer(*cans, (0, 0.6, thump(0.2, 220 / size, 100, 0.04)))


def skittles(rng: Rng, size: float) -> Signal:
    pins = scatter(rng, 16, 0.55, lambda: knock(rng, rng.uniform(620, 1150) / size, 0.02))
    return layer((0, 0.7, knock(rng, 330 / size, 0.03)), (0.01, 1, pins))


def soldiers(rng: Rng, size: float) -> Signal:
    tin = scatter(rng, 12, 0.5, lambda: metal(rng, 1300 / size, 6000, 0.025, 4))
    return layer((0, 0.7, knock(rng, 440 / size, 0.02)), (0.01, 1, tin))


def cupcakes(rng: Rng, size: float) -> Signal:
    splats = scatter(
        rng, 6, 0.35, lambda: layer((0, 1, thump(0.09, 620 / size, 170, 0.025)), (0, 0.8, hiss(rng, 900, 3500, 0.02)))
    )
    return layer((0, 1, splats), (0.05, 0.3, crunch(rng, 0.3, 4500)))
