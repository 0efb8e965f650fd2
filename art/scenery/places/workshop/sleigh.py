"""Santa in his sleigh, which lies along X and is loaded to the brim."""

import numpy as np

from art.meshkit import Mesh, ball, join, loft, oval, spline, sweep
from art.models.style import CLOTH, ENAMEL, METAL
from art.scenery.kit import LAMPLIGHT, SNOW, Makers, Model, bulb, lamp, star
from art.scenery.landmarks.trimmings import SWEETS, garland
from art.scenery.places.figurines import face, parcel, standing_elf
from art.scenery.places.whittling import BRASS, INK, PINE, SCARLET, SKIN, decal, rod, spindle, swag
from art.scenery.places.workshop.furniture import teddy
from art.scenery.places.workshop.supplies import sack

# Each is x, half the width, and the heights of the bottom and the top.
_STATIONS = [
    (-6.9, 1.9, 4.6, 5.9),
    (-6.0, 2.4, 2.0, 5.6),
    (-4, 2.6, 1.3, 4.5),
    (-1, 2.6, 1.3, 3.6),
    (2, 2.5, 1.3, 3.1),
    (4.4, 2.2, 1.6, 4.0),
    (5.7, 1.8, 3.2, 5.2),
    (6.0, 1.5, 4.8, 5.5),
]


def _santa() -> Mesh:
    """From the waist up."""
    suit = [(1.7, 0, SCARLET), (1.95, 0.9, SCARLET), (1.95, 1.4, INK), (1.7, 2.3, SCARLET), (0.8, 3.2, SCARLET)]
    body = spindle(suit, 16, CLOTH) + decal(0.8, 0.65, BRASS, 0, 1.98, 1.15) + decal(0.4, 0.3, INK, 0, 2.01, 1.15)
    head = (
        ball(1.1, 14).painted(SKIN)
        + face(1.1, 20).moved(z=0.05)
        + ball(0.25, 8).moved(0, 1.1, -0.08).painted("#FF8E80")
    )
    beard = sweep([(0, 0.35, -0.75), (0, 0.9, -1.3), (0, 1.5, -2.0)], [0.95, 0.8, 0.25], 10)
    moustache = sweep([(0.05, 1.1, -0.32), (0.45, 1.1, -0.45), (0.85, 0.9, -0.3)], [0.14, 0.22, 0.08], 6)
    whiskers = beard + (moustache + ball((0.35, 0.55, 0.6), 8).moved(0.92, 0.05, -0.3)).paired()
    cap = sweep(
        spline([(0, 0, 0.6), (0, -0.1, 1.5), (0.7, -0.2, 2.1), (1.5, -0.1, 1.6)], 8), np.linspace(1.05, 0.15, 8), 10
    )
    fur = spindle([(1.0, 0.45, SNOW), (1.25, 0.65, SNOW), (1.2, 0.95, SNOW), (0.9, 1.05, SNOW)], 14, CLOTH)
    head += whiskers + cap.painted(SCARLET) + fur + ball(0.38, 8).moved(1.6, -0.1, 1.4)
    arms = [[(1.2, 0, 2.4), (2.4, 0.3, 2.8), (2.9, 0.5, 3.9)], [(-1.2, 0, 2.4), (-2.2, 0.5, 1.7), (-2.0, 1.5, 1.3)]]
    for arm in np.array(arms):
        body += sweep(spline(arm, 5), 0.55, 8).painted(SCARLET) + ball(0.64, 8).moved(*arm[2])
        body += ball(0.52, 8).moved(*(1.55 * arm[2] - 0.55 * arm[1])).painted(PINE)
    return body + head.moved(z=3.9)


def _flank(rows: np.ndarray) -> Mesh:
    x, half, _, top = rows.T
    edge = sweep(np.column_stack([x, 0.93 * half, top - 0.15]), 0.24, 6)
    curl = [(-7.4, 0.9), (-6.4, 0.25), (-2, 0.2), (3, 0.2), (6.4, 0.5), (8, 2), (7.6, 3.5), (6.7, 3.2), (6.9, 2.4)]
    runner = sweep(np.insert(spline(curl, 26), 1, 2.3, axis=1), 0.24, 6)
    struts = join(rod((at - 0.6, 2.3, 0.2), (at, 2.0, 1.8), 0.17, BRASS, 5) for at in (-4, -0.4, 3.4))
    stars = join(
        star(size).moved(at, 2.62, z) for at, z, size in ((-3.6, 2.7, 0.75), (-1.6, 2.3, 0.5), (0.1, 2.1, 0.4))
    )
    bough = garland(swag((-5.8, 2.5, 5.0), (-1, 2.7, 3.3), 0.4, 9), 0.22, 5)
    return (edge + runner + stars).painted(BRASS, METAL) + struts + bough


def santas_sleigh() -> Model:
    rows, section = spline(_STATIONS, 22), oval(16, squareness=5)
    rings = [
        np.column_stack([np.full(16, x), section[:, 0] * half, low + (section[:, 1] + 1) / 2 * (top - low)])
        for x, half, low, top in rows
    ]
    load = sack("#2F8A55", 14).scaled(2.3).moved(-3.7, 0, 3.6) + teddy().scaled(1.4).moved(-3.2, 0.9, 7.8)
    load += join(parcel(1.5, SWEETS[n]).turned(y=25 * n - 30).moved(-4.9 + 0.9 * n, -0.6, 7.9) for n in range(3))
    waiting = join(
        parcel(1.7 - 0.2 * (n % 3), SWEETS[n]).turned(z=25 * n).moved(1.9 * n - 6.5, 3.9) for n in (0, 1, 3, 5)
    )
    carrier = standing_elf(PINE, ((-0.45, 0, 1.9), (0.45, 0, 1.9))) + parcel(0.9, SWEETS[4]).moved(z=1.95)
    return {
        "sleigh": loft(rings).painted("#C81E30", ENAMEL) + _flank(rows) + _flank(rows).scaled(1, -1, 1),
        "santa": _santa().scaled(1.1).turned(z=-15).moved(1.2, 0, 2.9),
        "load": load + waiting + carrier.scaled(1.4).moved(5.6, 4, 0.25),
        "lamp-0": lamp(bulb(0.45).moved(6.1, 0, 6.1), LAMPLIGHT),
    }


MODELS: Makers = {"santas-sleigh": santas_sleigh}
