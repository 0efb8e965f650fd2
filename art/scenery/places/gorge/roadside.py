"""Beside the pass road: warnings, and the rakes that failed to hold the snow."""

import numpy as np

from art.meshkit import join, loft
from art.scenery.kit import SNOW, WOOD, Model, bulb, lamp, lump, panel
from art.scenery.places.gorge.rocks import SANDSTONE
from art.scenery.places.outdoors import INK, cloth, cuboid, dyed, spar

_YELLOW, _RUST = "#FFD21E", "#5A4048"


def avalanche_sign() -> Model:
    corners = np.array([(-1.0, -0.55), (1.0, -0.55), (0, 1.15)])
    board = cloth(panel(corners * 1.22)).painted(INK) + panel(corners).moved(y=0.03).painted(_YELLOW, SANDSTONE)
    slide = panel([(0.1, -0.4), (0.7, -0.4), (0.1, 0.6)])
    slide += join(
        panel([(x - r, z), (x, z - r), (x + r, z), (x, z + r)]) for x, z, r in ((-0.15, 0.15, 0.14), (-0.36, -0.2, 0.2))
    )
    grid = [[(-0.45 * n, 0.14 * np.sin(1.7 * n), 4 + 0.4 * up) for up in range(4)] for n in range(5)]
    flag = loft(grid, closed=False).painted(_YELLOW, SANDSTONE)
    flag = cloth(dyed(flag, np.arange(len(flag)) // 2 % 2 == 0, INK))
    sign = (board + slide.moved(y=0.06).painted(INK)).moved(0, 0.14, 2.2)
    post = spar((0, 0, -1.5), (0, 0, 5.2), 0.09, _RUST)
    return {
        "sign": post + sign + flag,
        "lamp-flasher": lamp(bulb(0.2).moved(z=5.35), "#FF7A1E"),
        "far": post + sign + flag,
    }


def snow_rake() -> Model:
    slats = join(cuboid((5.2, 0.1, 0.32), (0, 0, z), WOOD) for z in (0.6, 1.15, 1.7, 2.25))
    frame = (slats + spar((1.9, 0.12, -1), (1.9, 0.12, 2.7), 0.12, _RUST).paired()).turned(x=-18)
    props = spar((1.9, 0.7, 1.9), (1.9, 1.9, -1), 0.1, _RUST).paired()
    return {"far": frame + props + lump((2.6, 1.3, 1.3), 3, 6).moved(0, -0.9, 0.3).painted(SNOW)}
