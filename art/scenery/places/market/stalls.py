"""Market stalls under striped awnings, and the wares that stand about them."""

import numpy as np

from art.meshkit import Mesh, ball, join, loft
from art.models.style import ENAMEL
from art.scenery.kit import DARK_WOOD, GLOWING, WOOD, Makers, Model, bulb, oblong, panel, star
from art.scenery.places.figurines import elf, parcel
from art.scenery.places.market.lanterns import PAPERS, hung, lantern
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    PINE,
    ROYAL,
    SCARLET,
    TINT,
    around,
    block,
    coat,
    decal,
    lit,
    rod,
    spindle,
    two_sided,
)


def awning(width: float, reach: float, colour: str, stripes: int) -> Mesh:
    """It slopes down toward +Y from a ridge along X, and ends in scallops."""
    step, strips = width / stripes, []
    slope = [(0, 0), (0.6 * reach, -0.24 * reach), (reach, -0.55 * reach)]
    scallop = panel(np.array([(0.5, 0), (-0.5, 0), (-0.4, -0.45), (0, -0.62), (0.4, -0.45)]) * step)
    for n in range(stripes):
        cloth = loft([[(x * step, y, z) for x in (-0.5, 0.5)] for y, z in slope], closed=False)
        strip = (cloth + scallop.moved(0, *slope[-1])).moved((n + 0.5) * step - width / 2)
        strips.append(coat(strip, IVORY if n % 2 else colour))
    return join(strips)


def _heap(colour: str) -> Mesh:
    spots = (-0.2, 0.1, 0), (0.2, 0.1, 0), (0, -0.2, 0), (0, 0, 0.26)
    return join(bulb(0.22).moved(*spot) for spot in spots).painted(colour, ENAMEL)


def market_stall() -> Model:
    counter = block(4.0, 2.2, 1.5, WOOD).moved(z=-0.5) + block(4.3, 0.9, 0.12, IVORY).moved(0, 0.85, 1.0)
    planks = join(decal(0.06, 1.0, DARK_WOOD, x, 1.12, 0.5) for x in np.linspace(-1.6, 1.6, 5))
    posts = rod((1.95, 1.05, 1), (1.95, 1.05, 3.0), 0.08, DARK_WOOD).paired()
    glow = lit(oblong(3.8, 2.0)).moved(0, -0.9, 2.0)
    back = block(4.0, 0.12, 2.4, WOOD).moved(0, -1.02, 1) + glow
    wares = join(_heap(c).moved(x, 0.9, 1.28) for x, c in ((-1.5, SCARLET), (-0.7, "#FF9A1F"), (1.45, PINE)))
    stars = join(star(0.24).moved(x, 1.0, 2.2).painted(SCARLET) for x in (-1.2, 1.2))
    end = two_sided(panel([(-1.4, 2.95), (1.4, 2.95), (0, 3.68)])).painted(WOOD).moved(y=2).turned(z=90).paired()
    roof = loft([[(x, y, z) for x in (-2.3, 2.3)] for y, z in ((-1.7, 2.8), (0, 3.7), (1.7, 2.8))], closed=False)
    return {
        "booth": counter + planks + posts + back + end + wares + stars,
        "keeper": elf(PINE).moved(0.35, 0.1, 0.45),
        "awning": around(awning(4.6, 1.7, TINT, 9), 2).moved(z=3.75),
        "lantern": lantern(0.34, 1, 6).moved(-2.25, 1.6, 2.3),
        "lamp-0": hung(0.34, 0, 2.25, 1.6, 2.3),
        "far": block(4, 2.2, 1, WOOD) + two_sided(glow) + coat(roof, TINT),
    }


def barrel(height: float) -> Mesh:
    staves = [(0.33, -0.2, WOOD), (0.41, 0.2, WOOD), (0.43, 0.28, INK), (0.43, 0.72, WOOD), (0.41, 0.8, INK)]
    return spindle([*staves, (0.35, 1, WOOD), (0, 1.1, IVORY)], 7).scaled(height)


def market_wares() -> Model:
    crate = block(1.5, 1.0, 0.9, WOOD).moved(z=-0.3) + around(decal(1.5, 0.07, DARK_WOOD, 0, 0.52, 0.3), 2)
    fruit = _heap(SCARLET).moved(-0.35, 0, 0.7) + _heap("#FF9A1F").moved(0.35, 0, 0.7)
    sack = ball((0.45, 0.45, 0.5), 6).moved(z=0.35).painted("#D9B482")
    return {
        "wares": (crate + fruit).turned(z=12) + barrel(1.25).moved(1.4, -0.2) + sack.moved(-1.2, -0.4),
        "presents": parcel(0.7, ROYAL, BRASS).turned(z=30).moved(-1.2, 0.7),
        "light": bulb(0.26).moved(1.4, -0.2, 1.6).painted(PAPERS[3], GLOWING),
    }


MODELS: Makers = {"market-stall": market_stall, "market-wares": market_wares}
