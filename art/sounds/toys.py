"""The items and the Stampede."""

import numpy as np

from art.sounds.dsp import Rng, Signal, layer, reverberate, saturate
from art.sounds.impacts import crunch, knock, scatter, slide_whistle, spring, whoosh
from art.sounds.instruments import brass, celesta, glockenspiel, marimba, synth_lead, upright_bass
from art.sounds.jingles import play
from art.sounds.percussion import crash, hiss, metal, sleigh_bells, thump


def gift(rng: Rng, phrase: str) -> Signal:
    """Paper tears, and a music box spins."""
    paper = scatter(rng, 30, 0.18, lambda: hiss(rng, 2500, 8000, 0.004))
    box = layer((0, 1, play(marimba, phrase, 0.055)), (0, 0.6, play(celesta, phrase, 0.055, 12)))
    return layer((0, 0.7, knock(rng, 260, 0.025)), (0, 0.6, paper), (0.06, 1, reverberate(box, 0.25)))


def star(rng: Rng, phrase: str) -> Signal:
    band = layer(
        (0, 1, play(glockenspiel, phrase, 0.06, 12)),
        (0, 0.7, play(brass, phrase, 0.06, 0, -5)),
        (0, 0.4, whoosh(rng, 1.1, 1500, 7000, 9000, attack=0.6)),
        *[(0.12 * n, 0.3, sleigh_bells(rng)) for n in range(7)],
    )
    return reverberate(band, 0.35)


def bauble_throw(rng: Rng, size: float) -> Signal:
    return layer(
        (0, 0.8, thump(0.14, 420 / size, 160, 0.03)),
        (0, 1, whoosh(rng, 0.55, 900, 3800 / size, 1500, attack=0.12)),
        (0.02, 0.45, slide_whistle(rng, 0.45, 700 / size, 1700 / size, 1400 / size)),
    )


def bauble_break(rng: Rng, size: float) -> Signal:
    shards = scatter(rng, 30, 0.5, lambda: metal(rng, 3400 / size, 11000, 0.03, 3))
    return layer(
        (0, 0.8, thump(0.1, 700 / size, 260, 0.02)), (0, 1, hiss(rng, 2500, 10000, 0.02)), (0.015, 0.8, shards)
    )


def bauble_warning(rng: Rng, phrase: str) -> Signal:
    return layer((0, 1, play(synth_lead, phrase, 0.035)), (0, 0.7, play(glockenspiel, phrase, 0.035, 12)))


def ice_drop(rng: Rng, size: float) -> Signal:
    frost = scatter(rng, 16, 0.4, lambda: metal(rng, 2000 / size, 6500, 0.02, 2))
    return layer((0, 0.9, crunch(rng, 0.14, 800 / size)), (0, 0.6, whoosh(rng, 0.5, 1500, 7000)), (0.1, 0.7, frost))


def ice_slip(rng: Rng, size: float) -> Signal:
    wobble = np.array([1200, 1750, 950, 1500, 700, 1000, 500]) / size
    return layer(
        (0, 1, whoosh(rng, 0.8, 5200, 3000, 4500, 1800, attack=0.08)), (0, 0.7, slide_whistle(rng, 0.75, *wobble))
    )


def knock_away(rng: Rng, size: float) -> Signal:
    """A wallop, and a toy sailing off."""
    blow = layer((0, 1, thump(0.3, 260 / size, 60, 0.07)), (0, 1, knock(rng, 290 / size, 0.04)))
    return layer(
        (0, 1, saturate(blow, 2.5)),
        (0, 0.25, crash(rng)),
        (0.04, 0.5, spring(260 / size, 0.45)),
        (0.08, 0.22, slide_whistle(rng, 0.4, 800 / size, 1900 / size, 1600 / size)),
    )


def coin(rng: Rng, phrase: str) -> Signal:
    return layer((0, 1, play(glockenspiel, phrase, 0.04)), (0, 0.5, play(marimba, phrase, 0.04, -12)))


def knocked_out(rng: Rng, phrase: str) -> Signal:
    band = layer((0, 1, play(brass, phrase, 0.17, 0, -9)), (0, 0.6, play(upright_bass, phrase, 0.17, -24)))
    return reverberate(band, 0.25)
