"""The market's rides: a great wheel of paper lanterns, which turns, and a carousel."""

import numpy as np

from art.meshkit import Mesh, Part, join, sweep
from art.models.style import ENAMEL
from art.scenery.kit import GLOWING, LAMPLIGHT, Makers, Model, bulb, ring, star
from art.scenery.landmarks.trimmings import arc
from art.scenery.places.figurines import horse
from art.scenery.places.market.lanterns import hung, lantern
from art.scenery.places.market.stalls import awning
from art.scenery.places.whittling import (
    BRASS,
    IVORY,
    ROYAL,
    SCARLET,
    TEAL,
    around,
    block,
    disc,
    gored,
    lit,
    pane,
    pennant,
    rod,
    spindle,
)

_RADIUS, _HUB = 6.2, 8.4


def _bulbs(spots: np.ndarray, radius: float) -> Mesh:
    return join(bulb(radius).moved(*spot) for spot in spots).painted(LAMPLIGHT, GLOWING)


def lantern_wheel() -> Model:
    hoops = join(sweep(arc(r, 0, 360, 25), 0.14, 4, across=(0, 1, 0), ends="open") for r in (_RADIUS, 0.6 * _RADIUS))
    spoke = rod((0, 0, 0), (0, 0, _RADIUS), 0.09, IVORY) + _bulbs(
        np.outer([2.2, 3.0, 4.4, 5.2], [0, 0, 1]), 0.19
    ).moved(y=0.2)
    arms = join((spoke + lantern(1.05, n, 10).moved(z=_RADIUS + 0.6)).turned(y=30 * n) for n in range(12))
    badge = disc(1.5, SCARLET, 12).moved(y=0.5) + star(1.4).moved(y=0.6).painted(BRASS, GLOWING)
    wheel = (hoops.painted(SCARLET, ENAMEL) + arms + badge).moved(z=_HUB)
    legs = join(rod((4.2, y, -2), (0, y / 2, _HUB), 0.3, TEAL, 6) for y in (-2.6, -1.4)).paired()
    booth = block(2.6, 2, 4, TEAL, 0.12).moved(z=-1.4) + pane(1.8, 1.0).moved(0, 1, 1.5)
    booth += around(awning(3.2, 1.4, SCARLET, 7), 2).moved(z=3.3)
    return {
        "frame": legs
        + rod((0, -1.5, _HUB), (0, 0.4, _HUB), 0.5, BRASS, 8)
        + block(10, 4.5, 2.4, "#8D7FA0", 0.2).moved(0, -1, -2),
        "booth": booth.moved(5.6, 2.2),
        "sails": Part(wheel, (0, 0, _HUB)),
        "lamp-0": hung(0.45, 1, 3.8, 3.2, 2.3),
    }


def carousel() -> Model:
    floor = spindle(
        [(5.2, -2, ROYAL), (5.2, 0.3, ROYAL), (4.8, 0.3, IVORY), (4.8, 0.6, BRASS), (0, 0.6, "#C98B52")], 20
    )
    column = lit(spindle([(1.3, 0.6, IVORY), (1.1, 4.6, IVORY)], 10))
    crown = [(0, 4.7, IVORY), (5.2, 4.4, "#FFD98A"), (5.4, 4.5, BRASS), (5.4, 5.2, TEAL), (5.5, 5.35, BRASS)]
    canopy = spindle([(5.5, 5.3, IVORY), (3.2, 6.1, IVORY), (1.2, 7.3, IVORY), (0, 8.6, IVORY)], 20)
    mounts = join(
        (
            horse(IVORY, (SCARLET, ROYAL)[n % 2]).moved(z=0.6 + 0.5 * (n % 2))
            + rod((0, 0, 0.6), (0, 0, 4.6), 0.07, BRASS)
        )
        .moved(y=3.9)
        .turned(z=360 * n / 7)
        for n in range(7)
    )
    return {
        "ride": floor + gored(column, 10, SCARLET) + spindle(crown, 20) + gored(canopy, 20, SCARLET) + mounts,
        "lights": _bulbs(ring(5.5, 4.85, 24), 0.2) + pennant(1.6, 1.6, BRASS).moved(z=8.4),
        **{f"lamp-{n}": hung(0.45, n, x, y, z) for n, (x, y, z) in enumerate(ring(5.2, 3.9, 5, 0.2))},
    }


MODELS: Makers = {"lantern-wheel": lantern_wheel, "carousel": carousel}
