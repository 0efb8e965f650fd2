"""Town houses to be seen from the rooftops. The origin is at the eaves, and the walls go a long way down."""

from functools import partial

import numpy as np

from art.meshkit import Mesh, join, lathe, loft
from art.scenery.buildings import TRIM
from art.scenery.edges.parts import block
from art.scenery.kit import GLOWING, LAMPLIGHT, SNOW, TINTED, Makers, Model, oblong, panel
from game.view.world.town import FRONTAGE, TOWN_MODELS

HALF, RIDGE, DEPTH = FRONTAGE / 2 - 0.15, 4.2, 30.0
DARK_PANE, BRICK = "#2B3160", "#A8503E"


def walls(stepped: bool) -> Mesh:
    """The gables face along Y."""
    sides = block(-HALF, HALF, HALF, -DEPTH, 0)
    gable = panel([(-HALF, 0), (HALF, 0), (0, RIDGE)]).moved(y=HALF)
    body = (sides.kept(sides.normals[:, 0, 2] < 0.9) + gable + gable.turned(z=180)).painted(SNOW, TINTED)
    for step in range(4 * stepped):
        wide, top = HALF * (1 - step / 4.3), 1.25 * (step + 1)
        tread = block(-wide, wide, 0.25, top - 1.25, top).moved(y=HALF - 0.23)
        level = tread.normals[:, 0, 2] > 0.9
        body += tread.kept(~level).painted(SNOW, TINTED) + tread.kept(level)
    return body


def slope(shares: list[float], lifts: list[float], reach: float) -> Mesh:
    """A strip of the roof on the +X side, between shares of the way down from the ridge."""
    section = [(HALF * share, RIDGE * (1 - share) + lift) for share, lift in zip(shares, lifts, strict=True)]
    return loft([[(x, y, z) for x, z in section] for y in (-reach, reach)], closed=False)


def roof(tiles: str, reach: float, fine: bool) -> Mesh:
    if not fine:
        return (slope([0, 0.55], [0.4, 0.2], reach) + slope([0.55, 1.14], [0.2, 0.1], reach).painted(tiles)).paired()
    courses = [
        slope([share, share + 0.16], [0.08, 0.2], reach)
        .painted(tiles)
        .blended("#2A1830", partial(_above, share + 0.08))
        for share in np.arange(0.34, 1.1, 0.16).tolist()
    ]
    hems = (0.5, 0.62, 0.48, 0.66, 0.56, 0.44, 0.6)
    rows = [
        [
            (HALF * share, y, RIDGE * (1 - share) + lift)
            for share, lift in ((0, 0.42), (0.12, 0.62), (hem - 0.05, 0.5), (hem, 0.1))
        ]
        for y, hem in zip(np.linspace(-reach, reach, len(hems)), hems, strict=True)
    ]
    boards = panel(
        [(0, RIDGE - 0.1), (1.14 * HALF, -0.14 * RIDGE - 0.1), (1.14 * HALF, -0.14 * RIDGE + 0.25), (0, RIDGE + 0.55)]
    )
    boards = boards.moved(y=reach).painted(TRIM)
    return join([*courses, loft(rows, closed=False), boards, boards.scaled(1, -1, 1)]).paired()


def _above(share: float, x: np.ndarray, y: np.ndarray, z: np.ndarray) -> np.ndarray:
    return np.asarray(0.35 * (x < HALF * share))


def window(lit: bool, fine: bool) -> Mesh:
    glass = oblong(1.0, 1.4).moved(y=0.12)
    glass = glass.painted(LAMPLIGHT, GLOWING) if lit else glass.painted(DARK_PANE)
    if not fine:
        return glass
    bars = (oblong(0.09, 1.4) + oblong(1.0, 0.09).moved(z=0.2)).moved(y=0.16)
    return glass + (oblong(1.3, 1.7).moved(y=0.07) + bars).painted(TRIM)


def house(tiles: str, turn: float, stepped: bool, fine: bool) -> Mesh:
    """With a `turn`, its eaves face the street, and it has dormers."""
    storeys = (-1.5, -4.3, -7.1)[: 2 + fine]
    front = [
        window((n + m + stepped) % 4 != 3, fine).moved(x, HALF, z)
        for n, x in enumerate((-2.3, 0, 2.3))
        for m, z in enumerate(storeys)
    ]
    flank = [window(True, fine).moved(x, HALF, z) for x, z in ((-1.6, -1.7), (1.6, -4.3))]
    attic = window(True, fine).moved(0, HALF, 1.4)
    body = walls(stepped) + roof(tiles, HALF + (-0.1 if stepped else 0.45), fine) + attic + attic.turned(z=180)
    for y in (-1.8, 1.8) if turn else ():
        cheeks = block(-0.8, 0.8, 1.0, 0, 1.7).painted(TRIM)
        hood = loft([[(-1.05, end, 1.6), (0, end, 2.4), (1.05, end, 1.6)] for end in (-1.4, 1.25)], closed=False)
        front_gable = panel([(-0.8, 1.7), (0.8, 1.7), (0, 2.3)]).moved(y=1).painted(TRIM)
        dormer = (
            hood
            + front_gable
            + window(True, fine).scaled(0.85).moved(0, 1, 1.0)
            + cheeks.kept(cheeks.normals[:, 0, 2] < 0.9)
        )
        body += dormer.turned(z=-90).moved(HALF - 1.4, y, 0.4)
    stack = block(-0.5, 0.5, 0.45, 1.5, RIDGE + 1.2)
    top = stack.normals[:, 0, 2] > 0.9
    stack = stack.kept(~top).painted(BRICK) + stack.kept(top)
    if fine:
        stack += lathe([(0.2, RIDGE + 1.2), (0.16, RIDGE + 1.8)], 5, caps=False).painted("#D9884E")
    sides = join(join(flank).turned(z=way) for way in (90, 180, 270)[:: 1 if fine else 2])
    return (body + stack.moved(-1.3, -1.6)).turned(z=turn) + join(front) + sides


def model(tiles: str, turn: float, stepped: bool) -> Model:
    return {"house": house(tiles, turn, stepped, fine=True), "far": house(tiles, turn, stepped, fine=False)}


def distant() -> Model:
    """Smooth-shaded, so that its faces share their few vertices."""
    front = panel([(-HALF, -DEPTH), (HALF, -DEPTH), (HALF, 0), (0, RIDGE), (-HALF, 0)]).moved(y=HALF)
    flank = oblong(2 * HALF, DEPTH).moved(0, HALF, -DEPTH / 2)
    body = (front + front.turned(z=180) + flank.turned(z=90).paired()).smoothed().painted(SNOW, TINTED)
    top = slope([0, 1.14], [0.35, 0.1], HALF + 0.4).paired().blended("#A8605A", lambda x, y, z: 0.7 - z)
    lights = [window(True, False).moved(x, HALF, z).turned(z=turn) for x, z, turn in _DISTANT_WINDOWS]
    return {"far": join([body, top, *lights])}


_DISTANT_WINDOWS = ((0, 1.2, 0), (-2, -1.5, 0), (1.6, -1.7, 90), (-1.6, -1.7, 270))
_BUILDS = (("#B5523E", 0, False), ("#56648E", 90, False), ("#8E4658", 0, True))
MODELS: Makers = {name: partial(model, *build) for name, build in zip(TOWN_MODELS, _BUILDS, strict=False)}
MODELS[TOWN_MODELS[-1]] = distant
