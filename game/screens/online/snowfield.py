"""The clearing in which online riders gather: a night sky, firs, a string of lights and a bank of snow."""

import numpy as np

from game.ui.drawing import Drawing
from game.ui.palette import BLUE, GOLD, GREEN, ICE, INK, NAVY, NIGHT, RED, SNOW, Gradient, faded, glossy, mix

_BULBS = RED, GOLD, GREEN, ICE


def snowfield(art: Drawing, x: float, y: float, width: float, height: float, snow: float) -> None:
    """`snow` is the depth of the bank along its foot."""
    left, top, ground = x - width / 2, y + height / 2, y - height / 2 + snow
    art.box(x, y, width, height, 18, Gradient(INK, mix(BLUE, ICE, 0.3)))
    for number, across in enumerate(np.arange(left + 36, left + width - 30, 61)):
        tall = 56 + 38 * (number * 0.618 % 1)
        for tier in range(3):
            foot, reach = ground - 8 + 0.26 * tall * tier, tall * (0.32 - 0.07 * tier)
            corners = [(across - reach, foot), (across + reach, foot), (across, foot + 0.48 * tall)]
            art.polygon(corners, mix(NAVY, NIGHT, 0.5 * (number % 2)))
    along = np.linspace(left, left + width, int(width / 12))
    crest = np.column_stack([along, ground + 4 * np.sin(along / 61) + 2 * np.sin(along / 23)])
    art.band(crest, np.column_stack([along, np.full(len(along), ground - 24)]), SNOW.top)
    art.box(x, ground - snow / 2 - 4, width, snow - 8, 18, SNOW)

    swags = max(round(width / 220), 1)
    share = np.linspace(0, 1, 12 * swags + 1)
    wire = np.column_stack([left + 10 + share * (width - 20), top - 5 - 16 * np.abs(np.sin(np.pi * swags * share))])
    art.stroke(wire, 2, NAVY, round_ends=False)
    for number, (across, up) in enumerate(wire[1::2]):
        colour = _BULBS[number % len(_BULBS)]
        art.disc(across, up - 4, 9, faded(colour, 0.22))
        art.disc(across, up - 4, 4.5, glossy(colour))
