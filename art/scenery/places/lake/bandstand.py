"""The skaters' bandstand: eight posts under an onion dome, and a band playing."""

import numpy as np

from art.meshkit import ball, join, spline, sweep
from art.scenery.kit import GLOWING, LAMPLIGHT, Makers, Model, lamp, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.figurines import drum, standing_elf, trumpet
from art.scenery.places.lake.on_the_ice import skater
from art.scenery.places.whittling import (
    BRASS,
    IVORY,
    PINE,
    ROYAL,
    SCARLET,
    TEAL,
    arch_curve,
    around,
    gored,
    rod,
    spindle,
    swag,
)

_RADIUS, _STAGE, _EAVES = 4.6, 1.0, 5.4


def skaters_bandstand() -> Model:
    steps = [
        (5.9, -2, IVORY),
        (5.9, 0.3, IVORY),
        (5.2, 0.3, IVORY),
        (5.2, 0.85, TEAL),
        (5.35, _STAGE, BRASS),
        (0, _STAGE, "#D9A066"),
    ]
    half, out = _RADIUS * np.sin(np.pi / 8), _RADIUS * np.cos(np.pi / 8)
    turnings = [(0.3, _STAGE, IVORY), (0.26, 2, IVORY), (0.15, 2.2, BRASS), (0.14, 4.6, IVORY), (0.3, _EAVES, IVORY)]
    railing = rod((-half, 0, 1.9), (half, 0, 1.9), 0.08, SCARLET) + join(
        rod((x, 0, 1), (x, 0, 1.9), 0.05, IVORY, 3) for x in np.linspace(-1.2, 1.2, 5)
    )
    fretwork = sweep(arch_curve(half, 4.2, 5.2, 7), 0.09, 4, across=(0, 1, 0), ends="open").painted(IVORY)
    bough = trim.garland(swag((-half - 0.3, 0.9, 5.4), (half + 0.3, 0.9, 5.4), 0.6, 6), 0.17, 4)
    bay = (spindle(turnings, 6).moved(half) + railing + fretwork + bough).moved(y=out)
    onion = spline([(5.6, 5.9), (3.4, 6.7), (3.2, 7.8), (2.4, 8.9), (0.7, 9.9), (0.1, 11.2)], 11)
    dome = gored(spindle([(r, z, IVORY) for r, z in onion], 16), 16, TEAL)
    cornice = spindle([(0, 5.6, IVORY), (5.3, _EAVES, "#FFD98A"), (5.7, 5.6, SCARLET), (5.7, 5.95, BRASS)], 16)
    hands = (-0.1, 0.5, 1.1), (0.1, 0.7, 1.2)
    player = standing_elf(SCARLET, hands, ROYAL) + trumpet(1.3, 6).turned(x=-68).moved(0, 0.3, 1.2)
    band = join(player.scaled(1.3).moved(0, 2.6, _STAGE + 0.2).turned(z=turn) for turn in (-70, -22, 22, 70))
    colours = (SCARLET, PINE), (BRASS, SCARLET), (ROYAL, SCARLET), ("#F070B0", ROYAL), (PINE, SCARLET)
    ring = join(
        skater(*colours[n % 5]).scaled(1.15).turned(y=-10).moved(7.2 + n % 2).turned(z=51 * n) for n in range(7)
    )
    globes = [ball(0.36, 6).moved(0, 4.2, 4.3).turned(z=90 * n) for n in range(4)]
    return {
        "stand": spindle(steps, 8) + around(bay, 8) + cornice + dome + star(0.8).moved(z=11.7).painted(BRASS, GLOWING),
        "band": band + drum(1, 1.2, SCARLET, BRASS).moved(z=_STAGE),
        "skaters": ring,
        **{f"lamp-{n}": lamp(globe, LAMPLIGHT) for n, globe in enumerate(globes)},
    }


MODELS: Makers = {"skaters-bandstand": skaters_bandstand}
