"""A striped lighthouse on its own rock, hung with icicles."""

import numpy as np

from art.meshkit import join, sweep
from art.scenery.kit import LAMPLIGHT, SNOW, Makers, Model, lamp, lump, ring
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.lake.on_the_ice import floes
from art.scenery.places.whittling import BRASS, INK, IVORY, SCARLET, TEAL, around, pane, pennant, rod, spindle


def lighthouse() -> Model:
    bands = [(2.7 - 0.27 * n + 0.014 * n * n, 1 + 1.6 * n, SCARLET if n % 2 else IVORY) for n in range(6)]
    gallery = [(2.6, 9.7, IVORY), (2.6, 10, INK), (1.3, 10.05, SNOW), (1.3, 10.6, SCARLET)]
    cap = [(0, 12.2, INK), (1.8, 12.2, INK), (1.5, 12.8, SCARLET), (0.7, 13.4, SCARLET), (0, 13.7, SNOW)]
    hoop = ring(2.5, 10.9, 12)
    railing = sweep(np.vstack([hoop, hoop[:1]]), 0.06, 3, ends="open").painted(INK) + around(
        rod((2.5, 0, 10), (2.5, 0, 10.9), 0.05, INK, 3), 12
    )
    windows = join(
        pane(0.6, 0.9, TEAL).moved(0, out, z).turned(z=turn) for out, z in ((2.1, 5), (1.8, 8)) for turn in (0, 90, 270)
    )
    rocks = join(lump((2.4, 2.0, 1.5), n).flat().moved(2.7).turned(z=60 * n) for n in range(6)).painted("#66708F")
    return {
        "tower": spindle([(2.8, -2, IVORY), *bands, *gallery], 16) + spindle(cap, 12) + railing + windows,
        "glazing": around(rod((1.25, 0, 10.6), (1.25, 0, 12.2), 0.07, INK, 3), 6)
        + pennant(1.2, 1.4, BRASS).moved(z=13.6),
        "door": trim.doorway(1.2, 2.1, TEAL, IVORY).moved(0, 2.5, 1.3) + trim.icicles(ring(2.5, 9.75, 18), 1.1),
        "rock": rocks.painted(SNOW, where=lambda x, y, z: z - 0.85) + floes(5.4, 11, 1.2),
        "lamp-light": lamp(spindle([(1.2, 10.6, IVORY), (1.2, 12.2, IVORY)], 10), LAMPLIGHT),
    }


MODELS: Makers = {"lighthouse": lighthouse}
