"""Where the crowd sits, and where the teams wait."""

import numpy as np

from art.meshkit import Mesh, join, lathe, loft
from art.scenery.kit import GLOWING, GOLD, LAMPLIGHT, SNOW, TINTED, Model, lamp, oblong, panel, star
from art.scenery.places.bob_run.colours import BLUE, LIT, NIGHT, SCARLET, SILVER, TEAMS
from art.scenery.places.bob_run.fans import fan
from art.scenery.places.outdoors import cloth, cuboid, dyed, spar

_TIERS = ((1.5, 1.0), (0.0, 2.0), (-1.5, 3.0))  # how far forward each is, and how high


def _awning(stripes: int) -> Mesh:
    profile = [(-2.5, 5.6), (0.6, 6.5), (2.3, 6.4), (2.4, 5.9)]
    sheet = loft([[(x, y, z) for y, z in profile] for x in np.linspace(-5.9, 5.9, stripes + 1)], closed=False)
    return cloth(dyed(sheet.painted(SNOW, LIT), np.arange(len(sheet)) // 6 % 2 == 0, SCARLET))


def grandstand() -> Model:
    steps = join(cuboid((11.2, 1.5, z + 3), (0, y, z / 2 - 1.5), BLUE if y else NIGHT) for y, z in _TIERS)
    back = cuboid((11.2, 0.2, 3), (0, -2.3, 4.2), NIGHT)
    seats = [(x + 0.3 * (row % 2), y, z) for row, (y, z) in enumerate(_TIERS) for x in np.linspace(-4.8, 4.5, 8)]
    board = oblong(11.2, 0.9).moved(0, 2.3, 0.65).painted(SNOW, LIT)
    arrow = panel([(-0.5, 0), (0.4, -0.36), (0.4, 0.36)])
    arrows = join(arrow.moved(x, 2.35, 0.65) for x in np.linspace(-4.8, 4.8, 9)).painted(SCARLET, LIT)
    posts = spar((5.5, 2.1, 0), (5.5, 2.1, 6.4), 0.13, SILVER).paired()
    blob = panel([(-0.5, 0), (0.5, 0), (0, 1.5)])
    blobs = join(blob.moved(*seat).painted(TEAMS[n * 5 % len(TEAMS)], LIT) for n, seat in enumerate(seats))
    return {
        "stand": steps + back + board + arrows + posts + _awning(9),
        "crowd": join(fan(number).moved(*seat) for number, seat in enumerate(seats)),
        "far": steps + back + board + blobs + _awning(5),
    }


def team_tent() -> Model:
    def pavilion(sides: int, roof: list[tuple[float, float]]) -> Mesh:
        walls = lathe([(2.5, -1.5), (2.4, 2.3)], sides, caps=False).painted(SNOW, LIT)
        top = lathe(roof, sides, caps=False).painted(SNOW, TINTED)
        x, y, _ = top.points.mean(axis=1).T
        pale = np.round((np.arctan2(y, x) + 2.5 * np.pi) * sides / (2 * np.pi)) % 2 == 0
        return walls + top.kept(~pale) + top.kept(pale).painted(SNOW, LIT)

    door = panel([(-0.9, 0), (0.9, 0), (0.5, 1.4), (0, 1.9), (-0.5, 1.4)]).moved(y=2.5)
    return {
        "tent": pavilion(12, [(2.8, 1.9), (2.8, 2.4), (1.3, 3.2), (0.45, 4.1), (0, 5)])
        + star(0.45).moved(z=5.2).painted(GOLD, GLOWING),
        "lamp-door": lamp(door, LAMPLIGHT),
        "far": pavilion(8, [(2.8, 2.1), (1, 3.4), (0, 5)]) + door.painted(LAMPLIGHT, GLOWING),
    }
