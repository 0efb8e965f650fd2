"""Tall, narrow town houses with a shop below, made to stand shoulder to shoulder."""

from functools import partial

import numpy as np

from art.meshkit import Mesh, Part, join, loft, oval, sweep
from art.scenery.kit import GREEN, SNOW, Makers, Model, oblong, panel, plaque
from art.scenery.places.market.lanterns import lantern
from art.scenery.places.market.stalls import awning
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    SCARLET,
    TINT,
    around,
    block,
    coat,
    decal,
    disc,
    lit,
    pane,
    pitched_roof,
    rod,
)

BEAM, TILES, SLATES = "#573222", "#B5442F", "#44507E"
HALF = 3.2  # of the width and of the depth
SHOP, STOREY = 3.0, 2.3
_COLUMNS = (-1.9, 0.0, 1.9)
_STEPS = [(3.3, 0), (3.3, 0.9), (2.4, 0.9), (2.4, 1.9), (1.5, 1.9), (1.5, 2.9), (0.6, 2.9), (0.6, 3.9)]
_BELL = [(3.3, 0), (3.3, 0.5), (2.4, 0.8), (1.8, 1.5), (1.55, 2.5), (1.3, 3.2), (0.75, 3.7), (0.2, 3.9)]


def framing(half_width: float, bays: int) -> Mesh:
    """One storey's beams and windows, on a wall through the origin. Every other bay is braced with a cross."""
    bay = 2 * half_width / bays
    posts = [decal(0.24, STOREY, BEAM, -half_width + n * bay, 0.05, STOREY / 2) for n in range(bays + 1)]
    plates = [decal(2 * half_width, 0.26, BEAM, 0, 0.06, z) for z in (0.13, STOREY - 0.1)]
    tilt = np.degrees(np.arctan2(bay, STOREY))
    cross = decal(0.18, 0.95 * np.hypot(bay, STOREY), BEAM, y=0.04).turned(y=tilt).paired()
    window = pane(0.72 * bay, 1.2, BEAM) + decal(0.9 * bay, 0.3, TINT, 0, 0.15, -0.78)
    infill = [(window if n % 2 else cross).moved((n + 0.5) * bay - half_width, 0, STOREY / 2) for n in range(bays)]
    return join(posts + plates + infill)


def _shop(wall: str, cloth: str) -> Model:
    room = block(2 * HALF, 2 * HALF, SHOP + 2, wall).moved(z=-2).blended("#40304A", lambda x, y, z: 0.12 * z)
    goods = join(disc(0.22, c, 6).moved(x, 0.12, -0.55) for x, c in ((-1.1, SCARLET), (0, GREEN), (1.1, SCARLET)))
    front = (pane(3.3, 1.6, BEAM, 2) + goods).moved(-0.95, HALF, 1.5) + decal(1.4, 2.4, IVORY, 2.0, HALF + 0.04, 1.2)
    wreath = disc(0.36, GREEN).moved(y=0.12) + disc(0.17, BRASS, 6).moved(y=0.15)
    door = decal(1.1, 2.25, "#8E2430", 2.0, HALF + 0.08, 1.12) + wreath.moved(2.0, HALF, 1.6)
    sides = pane(1.4, 1.3, BEAM).moved(0, HALF, 1.6).turned(z=90).paired()
    bracket = rod((2.9, HALF, 3.5), (2.9, HALF + 1.3, 3.5), 0.05, INK, 3)
    return {
        "shop": room + front + door + sides + bracket + awning(4.0, 1.3, cloth, 7).moved(-0.95, HALF, 3.05),
        "lantern": lantern(0.45, 0, 6).moved(2.9, HALF + 1.2, 3.0),
    }


def _chimney(top: float, smoking: bool = False) -> Model:
    stack = block(0.8, 0.9, 3, "#A8503F").moved(z=-3) + block(1.0, 1.1, 0.25, SNOW)
    return {"chimney" if smoking else "stack": Part(stack.moved(1.5, -1, top), (1.5, -1, top))}


def _far(wall: str, eaves: float, ridge: float, columns: tuple[float, ...]) -> Mesh:
    ends = coat(panel([(-HALF, -2), (HALF, -2), (HALF, eaves), (0, ridge), (-HALF, eaves)]).moved(y=HALF), wall)
    side = decal(2 * HALF, eaves + 2, wall, 0, HALF, eaves / 2 - 1).turned(z=90)
    slope = loft(
        [[(x, y, z) for y in (HALF + 0.3, -HALF - 0.3)] for x, z in ((0, ridge + 0.6), (HALF + 0.3, eaves))],
        closed=False,
    )
    slope = slope if slope.normals[0, 0, 2] > 0 else slope.inverted()
    floors = np.arange(SHOP + STOREY / 2, eaves, STOREY)
    glass = join(lit(oblong(0.95, 1.25)).moved(x, HALF + 0.1, z) for x in columns for z in floors)
    flank = join(lit(oblong(0.95, 1.25)).moved(0, HALF + 0.1, z) for z in floors).turned(z=90)
    shop = lit(oblong(3.3, 1.6)).moved(-0.95, HALF + 0.1, 1.5)
    return around(ends, 2) + glass + shop + flank.turned(z=90) + (side + slope + flank).paired()


def _far_beams(storeys: int) -> Mesh:
    height = storeys * STOREY
    plates = join(decal(2 * HALF, 0.36, BEAM, 0, HALF + 0.05, SHOP + n * STOREY) for n in range(storeys + 1))
    posts = join(decal(0.4, height, BEAM, x, HALF + 0.05, SHOP + height / 2) for x in (-2.9, 0, 2.9))
    return plates + posts + plates.turned(z=90).paired()


def timber_house(plaster: str, storeys: int) -> Model:
    """Each storey juts out over the last."""
    floors = []
    for n in range(storeys):
        jetty = HALF + 0.3 * (n + 1)
        walls = block(2 * HALF, 2 * jetty, STOREY, plaster).blended("#B06A50", lambda x, y, z: 0.13 * z)
        timbers = framing(HALF, 5).moved(y=jetty) + framing(HALF, 3).moved(y=jetty).turned(z=180)
        timbers += framing(jetty, 3).moved(y=HALF).turned(z=90).paired()
        floors.append((walls + timbers).moved(z=SHOP + n * STOREY))
    eaves, front = SHOP + storeys * STOREY, HALF + 0.3 * storeys
    gable = panel([(-HALF, 0), (HALF, 0), (0, 3.7)]).painted(plaster) + pane(0.9, 1.1, BEAM).moved(z=1.0)
    gable += decal(3.0, 0.22, BEAM, 0, 0.05, 1.9) + decal(0.2, 1.9, BEAM, 1.2, 0.04, 0.95).paired()
    roof = around(gable.moved(0, front, eaves), 2) + pitched_roof(
        HALF + 0.4, front + 0.4, eaves - 0.2, eaves + 4, TILES
    )
    return {
        **_shop("#A79AA8", TINT),
        "storeys": join(floors),
        "roof": roof,
        **_chimney(eaves + 3.8, smoking=storeys == 1),
        "far": _far(plaster, eaves, eaves + 3.7, (-1.3, 1.3)) + _far_beams(storeys),
    }


def gabled_house(outline: list[tuple[float, float]], cloth: str) -> Model:
    """A painted front, which rises above the roof."""
    eaves = SHOP + 2 * STOREY
    edge = np.array([*outline, *((-x, z) for x, z in outline[::-1])])
    coping = sweep(np.insert(edge[1:-1], 1, 0, axis=1), 1, section=oval(4, 0.55, 0.22), across=(0, 1, 0), ends="open")
    gable = (
        coat(plaque(edge, 0.4).flat(), TINT)
        + coping
        + (disc(0.62, IVORY) + lit(disc(0.46, IVORY)).moved(y=0.04)).moved(0, 0.25, 1.7)
    )
    sill = decal(1.4, 0.3, SNOW).turned(x=45).moved(0, 0.12, -0.86)
    floors = SHOP + STOREY * np.array([0.55, 1.5])
    front = join((pane(0.95, 1.35) + sill).moved(x, HALF, z) for x in _COLUMNS for z in floors)
    others = join(pane(0.95, 1.35).moved(0, HALF, z).turned(z=turn) for z in floors for turn in (90, 180, 270))
    walls = block(2 * HALF, 2 * HALF, 2 * STOREY, TINT).moved(z=SHOP)
    cornices = join(block(2 * HALF + 0.2, 2 * HALF + 0.3, 0.22, IVORY).moved(z=z) for z in (SHOP, eaves - 0.1))
    return {
        **_shop("#E8D5BC", cloth),
        "storeys": walls + cornices + front + others + gable.moved(0, HALF - 0.2, eaves),
        "roof": pitched_roof(HALF + 0.1, HALF - 0.3, eaves, eaves + 2.7, SLATES).moved(y=-0.45)
        + coat(panel([(-HALF, 0), (HALF, 0), (0, 2.6)]), TINT).moved(0, HALF, eaves).turned(z=180),
        **_chimney(eaves + 3.2),
        "far": _far(TINT, eaves, eaves + 3.6, _COLUMNS),
    }


MODELS: Makers = {
    "timber-house": partial(timber_house, "#FFF0D4", 2),
    "timber-shop": partial(timber_house, "#FFD27E", 1),
    "step-gable": partial(gabled_house, _STEPS, SCARLET),
    "bell-gable": partial(gabled_house, _BELL, GREEN),
}
