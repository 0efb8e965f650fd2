"""The judges' glass cabin, under a stopwatch whose hand goes round."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, oval, rounded_box, sweep
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, SNOW, Model, lamp, oblong, panel, plaque, ring
from art.scenery.landmarks.trimmings import FOOTING, arc, drift, icicles, snow_cap
from art.scenery.places.bob_run.colours import BLUE, FLOOD, LIT, NIGHT, SCARLET, SILVER
from art.scenery.places.outdoors import INK, spar

_DIAL = 10.6  # metres up
# The bars of a figure: where each is as it is read, and whether it lies flat.
_BARS = {"t": (0, 1, 1), "m": (0, 0, 1), "b": (0, -1, 1), "l": (-0.5, 0.5, 0), "r": (0.5, 0.5, 0)}
_BARS |= {"L": (-0.5, -0.5, 0), "R": (0.5, -0.5, 0)}
_TIME = ((-1.95, "rR"), (-0.7, "trmLb"), (0.9, "trmLb"), (2.05, "tlmRb"))  # 12:25


def _scoreboard() -> Mesh:
    bars = [
        (oblong(0.66, 0.17) if flat else oblong(0.17, 0.6)).moved(-place - 0.7 * x, 0.3, 0.68 * z)
        for place, figure in _TIME
        for x, z, flat in map(_BARS.__getitem__, figure)
    ]
    colon = join(oblong(0.18, 0.18).moved(-0.1, 0.3, z) for z in (-0.3, 0.3))
    case = rounded_box((5.8, 0.5, 2.2), 0.15).painted(INK) + rounded_box((6.2, 0.4, 2.6), 0.18).painted(SCARLET, LIT)
    return case + (join(bars) + colon).painted(GOLD, GLOWING)


def _stopwatch() -> Mesh:
    case = lathe([(0, -0.9), (2.6, -0.8), (3.3, -0.3), (3.3, 0.4), (3.0, 0.8), (2.75, 0.6), (0, 0.55)], 28)
    ticks = join(
        oblong(0.16 if hour % 3 else 0.3, 0.6).moved(0, 0.72, 2.25).turned(y=30 * hour) for hour in range(12)
    ).painted(NIGHT)
    sector = panel([(0, 0), *arc(1.8, 90, 170, 7)[:, ::2]]).moved(y=0.7).painted("#FFB3BC", GLOWING)
    button = lathe([(0.3, 3.1), (0.3, 3.7), (0.65, 3.75), (0.65, 4.25), (0, 4.35)], 10).smoothed(40)
    buttons = button.painted(GOLD, LIT) + button.scaled(0.7, 0.7, 0.95).turned(y=40).paired().painted(SCARLET, LIT)
    bow = sweep(arc(1.0, -50, 230, 12) + np.array([0, 0, 4.4]), 0.15, 6, across=(0, 1, 0)).painted(SILVER, LIT)
    dial = panel(oval(28, 2.78, 2.78)).moved(y=0.64).painted(FLOOD, GLOWING)
    return case.turned(x=-90).painted(SILVER, LIT) + dial + ticks + sector + buttons + bow


def timing_tower() -> Model:
    stem = lathe([(2.8, FOOTING), (2.5, 1), (2.2, 3), (2.8, 3.8), (4, 4.2), (4.1, 4.9)], 16, squareness=3)
    stem = stem.painted(SILVER, LIT).painted(BLUE, where=lambda x, y, z: z - 3.8)
    glass = lathe([(3.8, 4.9), (4.3, 6.6)], 16, squareness=3, caps=False)
    feet = oval(16, 3.85, 3.85, 3).tolist()
    mullions = join(spar((x, y, 4.9), (1.13 * x, 1.13 * y, 6.6), 0.1, NIGHT) for x, y in feet)
    roof = lathe([(4.3, 6.5), (4.8, 6.6), (4.8, 7.0), (0, 7.2)], 16, squareness=3).smoothed(40).painted(SCARLET, LIT)
    snow = snow_cap([(4.4, 7.0), (4.7, 7.15), (4, 7.5), (0, 7.8)], 7, 0.15, 3) + icicles(ring(4.8, 6.6, 18), 0.7)
    hand = plaque([(-0.2, -0.7), (0.2, -0.7), (0.05, 2.4), (-0.05, 2.4)], 0.1) + ball(0.34, 8)
    return {
        "tower": stem + mullions + roof + snow + drift(2.8, 0.5, 2).painted(SNOW),
        "boards": _scoreboard().moved(0, 2.9, 2.3) + _stopwatch().moved(0, 1.2, _DIAL),
        "lamp-cabin": lamp(glass, LAMPLIGHT),
        "sails": Part(hand.moved(0, 2.1, _DIAL).painted(SCARLET, GLOWING), (0, 2.1, _DIAL)),
    }
