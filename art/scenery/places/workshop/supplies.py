"""What lies about the workshop's floor: paint, paper, tools, sacks and finished toys."""

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, loft, sweep
from art.models.style import ENAMEL, METAL, STEEL
from art.scenery.kit import WOOD, Makers, Model, plaque
from art.scenery.places.figurines import horse, parcel, play_ball
from art.scenery.places.whittling import BRASS, INK, IVORY, PINE, ROYAL, SCARLET, TINT, block, coat, rod, spindle, swag

BEECH = "#E6B877"


def paint_pot(colour: str) -> Mesh:
    tin = [(0.5, 0, STEEL), (0.5, 0.2, STEEL), (0.5, 0.75, colour), (0.54, 0.95, STEEL), (0.44, 0.95, IVORY)]
    return spindle([*tin, (0, 0.88, colour)])


def mallet() -> Mesh:
    """It stands on its handle."""
    head = spindle([(0, -0.36, BEECH), (0.2, -0.36, BEECH), (0.2, 0.36, SCARLET), (0, 0.36, BEECH)], 6)
    return rod((0, 0, 0), (0, 0, 1), 0.06, BEECH) + head.turned(y=90).moved(z=1)


def saw() -> Mesh:
    """It lies along X, and faces Y."""
    teeth = [(x, -0.2 - 0.08 * (n % 2)) for n, x in enumerate(np.linspace(-0.6, 1, 7))]
    blade = plaque([*teeth, (1, 0), (-0.6, 0.28)], 0.04).flat().painted(STEEL, METAL)
    return blade + block(0.4, 0.12, 0.56, SCARLET).moved(-0.75, 0, -0.26)


def sack(colour: str, sides: int = 9) -> Mesh:
    """Open at the top, 2 m up."""
    cloth = [(0.7, -0.1, colour), (1.1, 0.35, colour), (1.05, 1.0, colour), (0.6, 1.55, colour), (0.6, 1.68, BRASS)]
    bag = spindle([*cloth, (0.88, 2.0, colour), (0, 1.8, INK)], sides)
    return bag.warped(lambda p: p * (1 + 0.06 * np.sin(5 * p[:, [1, 0, 0]] + 3 * p[:, 2:])))


def paint_pots() -> Model:
    brush = spindle([(0.16, 0.8, SCARLET), (0.13, 1.15, STEEL), (0.07, 1.3, BEECH), (0.05, 1.9, BEECH)], 5)
    puddle = lathe([(0.9, 0), (0.75, 0.07), (0, 0.08)], 8, caps=False).scaled(1.2, 0.8, 1).moved(1.1, 0.9)
    pots = paint_pot(TINT).scaled(1.15) + paint_pot(BRASS).scaled(0.8).moved(-1.15, 0.3)
    return {"pots": pots + brush.turned(y=14) + paint_pot(ROYAL).scaled(0.7).moved(1.1, -0.3) + coat(puddle, TINT)}


def loose_tools() -> Model:
    reel = [(0.6, 0, BEECH), (0.6, 0.15, BEECH), (0.42, 0.15, BEECH), (0.42, 0.8, TINT), (0.6, 0.8, BEECH)]
    ribbon = loft([swag((0, 0.42, z), (1.9, 1.0, z - 0.15), 0.1, 4) for z in (0.3, 0.6)], closed=False)
    spool = spindle([*reel, (0.6, 0.95, BEECH), (0, 0.95, WOOD)]) + coat(ribbon + ribbon.inverted(), TINT)
    tools = mallet().scaled(1.7).turned(x=-80, z=50).moved(0, -0.8, 0.1) + saw().scaled(1.3).turned(x=80, z=20).moved(
        0.6, -1.2, 0.12
    )
    return {"tools": spool + tools}


def toy_sack() -> Model:
    toys = parcel(0.8, PINE).turned(y=20).moved(0.2, 0, 1.7) + play_ball(0.36, ROYAL).moved(-0.45, 0.2, 1.8)
    spilt = parcel(1.0, TINT, IVORY).turned(z=25).moved(1.5, 0.5) + parcel(0.7, BRASS, SCARLET).moved(-1.3, 0.7)
    return {"sack": (sack("#C42A35") + toys + spilt).scaled(0.85)}


def rocking_horse() -> Model:
    rockers = join(sweep(swag((-1.6, y, 0.55), (1.6, y, 0.55), 0.45, 6), 0.11, 4) for y in (-0.36, 0.36))
    far = ball((1.1, 0.4, 0.45), 5).moved(z=1.2).painted(IVORY) + rod((0.5, 0, 1.3), (1.1, 0, 2.2), 0.3, IVORY, 3)
    legs = rod((0.5, 0, 1.1), (0.9, 0, 0), 0.16, IVORY, 3).paired()
    return {"horse": horse(IVORY, TINT) + rockers.painted(SCARLET, ENAMEL), "far": far + legs}


MODELS: Makers = {
    "paint-pots": paint_pots,
    "loose-tools": loose_tools,
    "toy-sack": toy_sack,
    "rocking-horse": rocking_horse,
}
