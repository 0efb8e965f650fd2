"""What good riding earns. Each starts on its first sample, so that it is felt with the move that won it."""

import numpy as np

from art.sounds.dsp import Rng, Signal, band_noise, curve, harmonics, layer, reverberate, saturate, strike, swell
from art.sounds.impacts import crunch, knock, scatter, slide_whistle, spring, whoosh
from art.sounds.instruments import brass, celesta, chime, glockenspiel, marimba, pluck, synth_lead
from art.sounds.jingles import play
from art.sounds.percussion import clap, hiss, metal, sleigh_bells, thump


def perfect(rng: Rng, phrase: str) -> Signal:
    """Every variant ends on one note, so that a chain, which plays each higher than the last, is heard to climb."""
    glitter = scatter(rng, 12, 0.45, lambda: metal(rng, 4200, 9000, 0.03, 2))
    band = layer(
        (0, 1, play(glockenspiel, phrase, 0.045, 12)),
        (0, 0.6, play(chime, phrase, 0.045)),
        (0, 0.5, play(brass, phrase, 0.045, -12, -5)),
        (0, 0.5, clap(rng)),
        (0.09, 0.3, sleigh_bells(rng)),
        (0.1, 0.2, glitter),
    )
    return layer((0, 1, reverberate(band, 0.3)), (0, 0.45, thump(0.2, 200, 80, 0.05)))


def burst(rng: Rng, size: float) -> Signal:
    """A firework leaving its bottle."""
    roar = harmonics(curve(0.6, 75, 140, 175, 185) / size, 1300, tilt=0.8) * swell(0.6, 0.03, 0.45)
    crackle = scatter(rng, 26, 0.55, lambda: hiss(rng, 3000, 9000, 0.003))
    return layer(
        (0, 0.9, thump(0.25, 280 / size, 70, 0.06)),
        (0, 1, whoosh(rng, 0.75, 600 / size, 2600 / size, 4200, 5200, attack=0.1)),
        (0, 0.45, roar * (1 + 0.7 * band_noise(rng, 0.6, 25, 70))),
        (0.06, 0.35, crackle),
    )


def slide_charge(rng: Rng, phrase: str) -> Signal:
    """A latch clicks over and strikes sparks. It is bright, to cut through the slide."""
    sparks = scatter(rng, 9, 0.16, lambda: hiss(rng, 4500, 10000, 0.003))
    bell = layer((0, 1, play(glockenspiel, phrase, 0.03)), (0, 0.6, play(marimba, phrase, 0.03, -12)))
    return layer((0, 0.6, knock(rng, rng.uniform(900, 1100), 0.01)), (0.005, 1, bell), (0.01, 0.4, sparks))


def slide_release(rng: Rng, phrase: str) -> Signal:
    """The track bites, and a catapult lets go."""
    run = layer((0, 1, play(synth_lead, phrase, 0.035)), (0, 0.7, play(celesta, phrase, 0.035, 12)))
    return layer(
        (0, 0.7, crunch(rng, 0.14, 1400)),
        (0, 0.6, spring(rng.uniform(150, 185), 0.35)),
        (0.02, 1, reverberate(run, 0.25)),
    )


def dodge(rng: Rng, phrase: str) -> Signal:
    """Something rushes by, dropping in pitch, and the elf gets away with it."""
    passing = saturate(whoosh(rng, 0.4, 4200, 3400, 1100, 600, attack=0.25), 1.5)
    cheek = layer((0, 1, play(pluck, phrase, 0.06)), (0, 0.8, play(glockenspiel, phrase, 0.06, 12)))
    zip_by = slide_whistle(rng, 0.22, *np.array([2100, 1900, 800]) * rng.uniform(0.9, 1.1)) * strike(0.22, 0.2)
    return layer((0, 1, passing), (0, 0.3, zip_by), (0.12, 0.9, reverberate(cheek, 0.25)))
