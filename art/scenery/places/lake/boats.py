"""Small craft. Each lies along X, with its bow toward +X."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from art.meshkit import Mesh, ball, join, loft, spline, sweep
from art.models.style import ENAMEL
from art.scenery.kit import SNOW, WOOD, Makers, Model, panel
from art.scenery.places.figurines import elf
from art.scenery.places.whittling import (
    INK,
    IVORY,
    PINE,
    SCARLET,
    TINT,
    block,
    coat,
    disc,
    dyed,
    pennant,
    rod,
    two_sided,
)


def planked_hull(stations: ArrayLike, strakes: Sequence[tuple[float, float, str]], count: int) -> Mesh:
    """Stations are x, half beam and the height of the side. A strake is its share of the beam and of that height."""
    rows = spline(stations, count)
    lines = [np.column_stack([rows[:, 0], rows[:, 1] * out, rows[:, 2] * up]) for out, up, _ in strakes]
    side = join(coat(loft(lines[n - 1 : n + 1], closed=False), strakes[n][2], ENAMEL) for n in range(1, len(lines)))
    return (side.scaled(1, -1, 1) + side).inverted()


def dinghy(colour: str) -> Mesh:
    stations = [(-2, 0.02, 0.85), (-1.7, 0.6, 0.8), (0, 0.95, 0.7), (1.4, 0.6, 0.85), (2.2, 0.02, 1.1)]
    strakes = [(0.5, -0.3, colour), (0.95, 0.7, colour), (1.03, 1, IVORY), (0.85, 1, WOOD), (0, 0.4, "#6E4630")]
    return planked_hull(stations, strakes, 7) + join(
        block(0.35, 1.5, 0.08, WOOD).moved(x, 0, 0.58) for x in (-0.8, 0.5)
    )


def oar(length: float, colour: str) -> Mesh:
    """It stands on its handle."""
    blade = ball((0.06 * length, 0.015 * length, 0.18 * length), 6).moved(z=0.85 * length).painted(colour, ENAMEL)
    return rod((0, 0, 0), (0, 0, 0.8 * length), 0.018 * length, "#E0B078") + blade


def rowing_boat() -> Model:
    boat = dinghy(TINT) + oar(3, SCARLET).turned(y=-75, z=25).moved(1, 0.2, 0.55)
    return {"boat": (boat + ball((0.7, 0.45, 0.25), 6).moved(1.2, 0, 0.75)).turned(x=-9)}


def _sail(corners: ArrayLike, colour: str) -> Mesh:
    """A bellied triangle in bands, from its tack, clew and head."""
    tack, clew, head = np.asarray(corners, dtype=float)
    belly = np.outer([0, 0.35, 0.35, 0], [0, 1, 0])
    rows = [(np.linspace(tack, clew, 4) + belly) * (1 - up) + head * up for up in (0, 0.25, 0.4, 0.55, 1)]
    cloth = loft(rows, closed=False).painted(IVORY)
    return two_sided(dyed(cloth, np.arange(len(cloth)) // 6 != 1, colour))


def ice_yacht() -> Model:
    hull = sweep([(-2.6, 0, 0.25), (-1, 0, 0.25), (1.2, 0, 0.25), (3, 0, 0.4)], [0.35, 0.55, 0.45, 0.12], 6)
    skates = join(block(1.5, 0.14, 0.3, "#C3CCDF").moved(x, y) for x, y in ((0.8, 2), (0.8, -2), (-2.4, 0)))
    spars = rod((0.8, 0, 0.3), (0.5, 0, 7), 0.07, WOOD) + rod((0.8, 0, 1.9), (-2.8, 0, 2), 0.06, WOOD)
    main, jib = [(0.7, 0, 2), (-2.7, 0, 2.1), (0.5, 0, 6.9)], [(2.9, 0, 0.55), (0.95, 0, 1.3), (0.6, 0, 5.8)]
    far = [two_sided(coat(panel(np.array(sail)[:, ::2]), colour)) for sail, colour in ((main, TINT), (jib, IVORY))]
    return {
        "boat": hull.painted("#C9783E", ENAMEL) + block(0.45, 4.2, 0.12, WOOD).moved(0.8, 0, 0.25) + skates + spars,
        "rig": _sail(main, TINT) + _sail(jib, IVORY) + pennant(0.5, 0.9, SCARLET).turned(z=180).moved(0.5, 0, 6.9),
        "helm": elf(PINE).scaled(0.8).turned(z=-60).moved(-1.5, 0, 0.1),
        "far": join(far) + block(5, 0.8, 0.7, "#C9783E"),
    }


def swan() -> Model:
    body = sweep([(-1.15, 0, 0.8), (-0.7, 0, 0.4), (0, 0, 0.3), (0.55, 0, 0.35)], [0.05, 0.38, 0.52, 0.36], 6)
    curve = spline([(0.55, 0, 0.4), (0.85, 0, 0.85), (0.62, 0, 1.35), (0.72, 0, 1.72), (1.02, 0, 1.62)], 8)
    neck = sweep(curve, np.interp(np.arange(8), [0, 4, 6, 7], [0.22, 0.11, 0.15, 0.13]), 5)
    wing = ball((0.7, 0.16, 0.36), 6).turned(x=-20, y=22).moved(-0.25, 0.42, 0.65) + disc(0.04, INK, 4).moved(
        0.95, 0.15, 1.68
    )
    beak = sweep([(1.05, 0, 1.6), (1.38, 0, 1.45)], [0.1, 0.02], 4, ends="open").painted("#FF8A2A")
    return {"bird": (body + neck).painted(SNOW) + wing + wing.scaled(1, -1, 1) + beak}


MODELS: Makers = {"rowing-boat": rowing_boat, "ice-yacht": ice_yacht, "swan": swan}
