"""A ski jump, whose in-run sweeps down from a tower at +X."""

import numpy as np

from art.meshkit import Mesh, join, lathe, loft, rounded_box, spline, sweep
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, SNOW, Model, bulb, lamp, panel, star
from art.scenery.landmarks.trimmings import snow_cap
from art.scenery.places.bob_run.colours import BLUE, LIT, NEON, NIGHT, SCARLET, SILVER, TEAMS
from art.scenery.places.bob_run.fans import fan
from art.scenery.places.outdoors import cloth, dyed, spar

_RUN = spline([(15, 14), (8, 9.6), (1, 5.9), (-6, 3.6), (-12, 3.1), (-16, 3.6)], 21)
_FOOT = -6.0


def _in_run() -> Mesh:
    # It leans toward the front, so that its snow and its grooves are seen from the track.
    def along(section: list[tuple[float, float]]) -> Mesh:
        return loft([[(x, y, z + up - 0.28 * y) for y, up in section] for x, z in _RUN])

    girder = along([(-2.4, -0.1), (-1.4, -1.5), (1.4, -1.0), (2.4, -0.1)]).smoothed(30).painted(BLUE, LIT)
    snow = along([(-2.2, -0.1), (2.2, -0.1), (2.1, 0.15), (-2.1, 0.15)]).painted(SNOW, LIT)
    grooves = join(along([(y - 0.14, 0), (y + 0.14, 0), (y, 0.24)]) for y in (-0.5, 0.5)).painted(NEON, GLOWING)
    boards = []
    for y, top in ((-2.4, 1.1), (2.4, 0.4)):
        board = along([(y - 0.15, -0.5), (y + 0.15, -0.5), (y + 0.15, top), (y - 0.15, top)]).flat()
        boards.append(dyed(board.painted(SNOW, LIT), np.arange(len(board)) // 16 % 2 == 0, SCARLET))
    bulbs = join(bulb(0.22).moved(x, 2.6, z - 1.3) for x, z in _RUN).painted(GOLD, GLOWING)
    return girder + snow + grooves + join(boards) + bulbs


def _trestles() -> Mesh:
    pieces = []
    tops = _RUN[3::4].tolist()
    for (x, z), (next_x, next_z) in zip(tops, [*tops[1:], tops[-1]], strict=True):
        for y in (-1.3, 1.3):
            pieces.append(spar((x, 1.8 * y, _FOOT), (x, y, z - 1), 0.3, SILVER, 6))
            pieces.append(spar((x, 1.6 * y, -1), (next_x, y, next_z - 1.2), 0.14, SILVER))
            pieces.append(spar((next_x, 1.6 * y, -1), (x, y, z - 1.2), 0.14, SILVER))
    return join(pieces)


def _jumper() -> Mesh:
    ski = sweep([(0.2, -0.6, 0), (0.6, 1.3, 0.3), (0.65, 1.6, 0.55)], 0.09, 4).painted(GOLD, GLOWING)
    legs = spar((0.25, -0.2, 0.05), (0.1, 0.2, 0.8), 0.15, SCARLET, 5)
    return ((ski + legs).paired() + fan(0).turned(x=-40).moved(0, 0.15, 0.7)).scaled(1.7).turned(z=70)


def ski_jump() -> Model:
    shaft = lathe([(2.6, _FOOT), (1.7, 6), (1.8, 11.5), (3.3, 13.4), (3.4, 14.4)], 14).painted(SILVER, LIT)
    shaft = shaft.painted(BLUE, where=lambda x, y, z: z - 11.5)
    roof = lathe([(3.2, 16), (3.9, 16.1), (1.2, 17.6), (0, 19)], 14).painted(SCARLET, LIT)
    roof += snow_cap([(2.3, 16.9), (2.4, 17.15), (1.2, 17.8), (0, 19.1)], 5, 0.3)
    slits = join(rounded_box((0.7, 0.5, 1.3), 0.2).moved(0, 1.7, z) for z in (4, 6.5, 9)).painted(LAMPLIGHT, GLOWING)
    flag = cloth(panel([(0, 1.9), (0, 3), (-1.7, 2.45)]))
    flags = join(
        (flag.painted(TEAMS[n], LIT) + spar((0, 0, 0), (0, 0, 3), 0.06, NIGHT)).moved(x, -2.4, z + 1.5)
        for n, (x, z) in enumerate(_RUN[2::3])
    )
    return {
        "hill": _in_run() + _trestles() + flags + _jumper().moved(-18.5, 0, 5.2),
        "tower": (shaft + roof + slits + star(0.9).moved(z=19.6).painted(GOLD, GLOWING)).moved(17),
        "lamp-cabin": lamp(lathe([(3.2, 14.4), (3.3, 16)], 14, caps=False).moved(17), LAMPLIGHT),
    }
