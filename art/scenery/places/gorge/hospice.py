"""The monks' hospice at the top of the pass, with its onion dome and a statue of their dog."""

import numpy as np

from art.meshkit import Mesh, Part, ball, join, lathe, loft, rounded_box, spline
from art.models.style import ENAMEL
from art.scenery.kit import GLOWING, GOLD, RED, SNOW, WOOD, Model, oblong, panel, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.gorge.rocks import SANDSTONE
from art.scenery.places.outdoors import INK, Beast, cuboid, limb

_PLASTER, _FOOTING, _COPPER, _TAN = "#FFEFD6", "#8C7F88", "#2FA890", "#B8622A"
_DOG = Beast(
    SNOW,
    [
        [(0, -0.45, 0.4, 0.5), (0, -0.15, 0.75, 0.5), (0, 0.15, 1.15, 0.46), (0, 0.2, 1.5, 0.36)],
        [(0, 0.15, 1.82, 0.38), (0, 0.42, 1.8, 0.38), (0, 0.62, 1.68, 0.25), (0, 0.78, 1.66, 0.22)],
        [(0, -0.8, 0.2, 0.12), (0.3, -1.2, 0.4, 0.19), (0.4, -1.3, 0.85, 0.1)],
    ],
    [
        [(0.26, 0.3, 1, 0.2), (0.26, 0.48, 0.2, 0.16), (0.26, 0.62, 0.1, 0.17)],
        [(0.36, -0.4, 0.4, 0.36), (0.5, -0.05, 0.25, 0.22), (0.52, 0.25, 0.1, 0.15)],
    ],
    eye=(0.18, 0.66, 1.95, 0.06),
    nose=(0, 0.98, 1.74, 0.11),
)


def _dog() -> Mesh:
    coat = _DOG.body(10).painted(SNOW, SANDSTONE).painted(_TAN, where=lambda x, y, z: np.minimum(-y, z - 0.45))
    coat = coat.painted(_TAN, where=lambda x, y, z: np.minimum(z - 1.74, np.abs(x) - 0.1))
    ears = limb([(0.3, 0.25, 2.05, 0.1), (0.45, 0.27, 1.8, 0.17), (0.45, 0.3, 1.55, 0.11)], 8).paired()
    keg = lathe([(0.15, -0.28), (0.21, -0.1), (0.21, 0.1), (0.15, 0.28)], 10).turned(y=90).painted(WOOD)
    keg = keg.painted(RED, where=lambda x, y, z: 0.1 - np.abs(x)).moved(0, 0.68, 1.2)
    return coat + _DOG.face() + ears.painted("#5A3020") + keg


def _house() -> Mesh:
    walls = rounded_box((14, 7, 10.4), 0.2).moved(z=1.2).painted(_PLASTER, SANDSTONE)
    walls += rounded_box((14.4, 7.4, 5), 0.2).moved(z=-1.6).painted(_FOOTING)

    def hipped(rows: list[tuple[float, float]]) -> Mesh:
        corners = np.array([(1, -1), (1, 1), (-1, 1), (-1, -1)])
        return loft([np.column_stack([corners * [7 + out, 3.5 + out], np.full(4, z)]) for out, z in rows])

    roof = hipped([(0, 6.1), (0.9, 6.3), (0.9, 6.6), (-3.3, 9.6)]).flat().painted("#8A2E2A")
    quilt = hipped([(0.4, 6.8), (0.6, 7.2), (-1.4, 8.8), (-3.3, 10.1)]).smoothed(50)
    drips = trim.icicles([(x, 4.3, 6.3) for x in np.linspace(-7.6, 7.6, 20)], 0.9)
    shutters = join(oblong(0.5, 1.4).moved(x, 0.1, 0.7) for x in (-0.82, 0.82)).painted(RED)
    frame, glass = trim.casement(1.0, 1.5, "#4A2C22")
    window = frame + shutters + glass.painted("#FFA82E", GLOWING)
    front = join(window.moved(x, 3.5, z) for x in (-5.4, -2.7, 0, 2.7, 5.4) for z in (1.5, 4.1) if x or z > 2)
    end = join(window.moved(x, 7, z).turned(z=270) for x in (-1.6, 1.6) for z in (1.5, 4.1))
    return walls + roof + quilt + drips + front + end + trim.doorway(2, 3, WOOD, _FOOTING).moved(0, 3.75, 0.2)


def _belfry() -> Mesh:
    shaft = rounded_box((3.8, 3.8, 15), 0.2).moved(z=3.5).painted(_PLASTER, SANDSTONE)
    bands = join(cuboid((4.2, 4.2, 0.4), (0, 0, z), RED) for z in (7.2, 11))
    opening = panel(trim.arched(1.8, 2.7)).moved(0, 1.95, 7.7).painted(INK)
    bell = lathe([(0.65, 8.3), (0.42, 8.7), (0.34, 9.4), (0, 9.7)], 8).moved(y=1.9).painted(GOLD, GLOWING)
    onion = spline([(1.5, 11.1), (2.4, 12.2), (2.1, 13.4), (0.7, 14.5), (0.1, 16)], 11)
    top = lathe(onion, 14).painted(_COPPER, ENAMEL) + (star(0.7).moved(z=16.6) + ball(0.3, 6).moved(z=15.8)).painted(
        GOLD
    )
    return shaft + bands + top + join((opening + bell).turned(z=turn) for turn in (0, 90, 270))


def hospice() -> Model:
    plinth = rounded_box((4.4, 4.8, 4), 0.25).moved(z=-1.2).painted(_FOOTING)
    return {
        "house": _house() + _belfry().moved(-8.4, 1.2),
        "dog": (plinth + _dog().scaled(2.5).moved(z=0.8)).turned(z=-25).moved(10, 4),
        "chimney": Part(cuboid((1, 1, 3), (3, 0, 9.8), _FOOTING), (3, 0, 11.3)),
    }
