"""Toys that have been left lying about."""

import numpy as np

from art.meshkit import ball, join, rounded_box
from art.models.style import CREAM, ENAMEL, INK
from art.scenery.kit import WOOD, Model, bulb
from art.scenery.places.playroom.blocks import BEECH, BUTTER, CHERRY, LEAF, PAINTS, SKY
from art.scenery.places.toy_parts import rod, spot, spun

ORANGE = "#FF8A2C"
_PIPS = {1: [(0, 0)], 2: [(-1, -1), (1, 1)], 3: [(-1, 1), (0, 0), (1, -1)], 4: [(-1, -1), (-1, 1), (1, -1), (1, 1)]}


def peg_tree() -> Model:
    """Turned from wood, for the train set."""
    foot = [(1.2, -0.5), (1.2, 0.3), (0.35, 0.35), (0.35, 1.4)]
    cones = [(1.9, 1.4), (0.8, 3.2), (1.45, 3.2), (0.5, 4.7), (1.0, 4.7), (0, 6.4)]
    near = spun([*foot, *cones], 10, [BEECH, BEECH, WOOD, *("#1B7A48", LEAF) * 3], ENAMEL)
    far = spun([(0.4, -0.5), (0.4, 1.4)], 3, [WOOD]) + join(
        spun([cones[n], (0, cones[n][1] + 3 - 0.3 * n)], 7, [LEAF]) for n in (0, 2, 4)
    )
    return {"tree": near, "far": far}


def stacking_rings() -> Model:
    near, far = [], []
    for number, colour in enumerate((SKY, LEAF, BUTTER, ORANGE, CHERRY)):
        radius, z = 2.5 - 0.36 * number, 1.1 * number
        rows = [(radius - 0.5, z), (radius, z + 0.35), (radius, z + 0.75), (radius - 0.65, z + 1.1)]
        near.append(spun(rows, 11, [colour], ENAMEL).smoothed())
        far.append(spun([(radius + 0.1, z), (radius - 0.26, z + 1.1)], 7, [colour]))
    return {
        "rings": join(near) + ball(0.75, 8).moved(z=6).painted(CREAM),
        "far": join(far) + bulb(0.8).moved(z=6).painted(CREAM),
    }


def rubber_duck() -> Model:
    model: Model = {}
    for name, sides in (("duck", 10), ("far", 6)):
        spine = [(-2.2, 0, 1.2), (-1.6, 0, 1.1), (-0.2, 0, 1.1), (1.4, 0, 1.4), (2.5, 0, 2.6)]
        duck = rod(spine, [0, 1.15, 1.55, 1.15, 0], BUTTER, sides) + ball(1.2, sides).moved(-1.1, 0, 3.1).painted(
            BUTTER
        )
        side = bulb(0.2).moved(-1.7, 0.92, 3.4).painted(INK)
        if name == "duck":
            side += ball((1.1, 0.35, 0.65), 6).turned(y=-15).moved(0.2, 1.35, 1.45).painted("#FFAE1F")
        model[name] = (
            duck
            + side
            + side.scaled(1, -1, 1)
            + ball((0.8, 0.7, 0.25), sides - 2).moved(-2.25, 0, 2.85).painted(ORANGE)
        )
    return model


def crayons() -> Model:
    rows = [(0, -2), (0.3, -2), (0.3, -1.5), (0.3, -1.3), (0.3, 1.0), (0.3, 1.2), (0.3, 1.5), (0, 2.3)]
    return {
        "crayons": join(
            spun(rows, 6, [paint, paint, INK, CREAM, INK, paint, paint])
            .blended(paint, lambda x, y, z: 0.55)
            .turned(y=90 - tilt, z=turn)
            .moved(0, y, z)
            for paint, turn, y, z, tilt in zip(
                PAINTS, (8, 195, 60), (-0.7, 0.5, 0), (0.28, 0.28, 0.8), (0, 0, 6), strict=False
            )
        )
    }


def dice() -> Model:
    cube = rounded_box((1.5, 1.5, 1.5), 0.2).painted(CREAM, ENAMEL)
    faces = [
        join(spot(0.16, CHERRY if count == 1 else INK).moved(0.36 * x, 0.77, 0.36 * z) for x, z in pips)
        for count, pips in _PIPS.items()
    ]
    pips = join(face.turned(z=90 * number) for number, face in enumerate(faces)) + (faces[0] + faces[3]).turned(x=90)
    marble = spun(
        0.55 * np.array([(0, -1), (0.7, -0.7), (1, -0.15), (1, 0.15), (0.7, 0.7), (0, 1)]),
        8,
        [SKY, SKY, CREAM, SKY, SKY],
    )
    return {
        "dice": (cube + pips).turned(z=25).moved(-0.5, 0, 0.72) + marble.smoothed().turned(y=35).moved(1.3, 0.4, 0.52)
    }
