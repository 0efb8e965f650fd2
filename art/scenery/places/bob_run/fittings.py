"""What lines the run: floodlights, banners, hoops of light and waiting bobsleighs."""

import numpy as np

from art.meshkit import Mesh, join, lathe, loft, oval, rounded_box, sweep
from art.models.style import hull
from art.scenery.kit import GLOWING, SNOW, TINTED, Model, lamp, oblong, panel, star
from art.scenery.landmarks.trimmings import arc
from art.scenery.places.bob_run.colours import BLUE, FLOOD, LIT, NEON, NIGHT, SCARLET, SILVER, TEAMS
from art.scenery.places.outdoors import INK, cloth, cuboid, dyed, spar
from art.scenery.places.toy_parts import spun
from art.scenery.places.whittling import SKIN


def floodlight() -> Model:
    def aimed(mesh: Mesh) -> Mesh:
        return mesh.turned(x=-20).moved(0, 0.3, 6.5)

    pad = lathe([(0.45, -2), (0.45, 1.3), (0.16, 1.6)], 6, caps=False).painted(BLUE, LIT)
    mast = lathe([(0.17, 1.5), (0.11, 6.4)], 5, caps=False).painted(SILVER)
    stays = spar((0, 0, 4.9), (1.0, 0.1, 6), 0.06, SILVER, 3).paired()
    bank = rounded_box((2.9, 0.4, 1.8), 0.14).painted(NIGHT)
    lens = panel(oval(8, 0.38, 0.38))
    lenses = join(lens.moved(x, 0.23, z) for x in (-0.92, 0, 0.92) for z in (-0.43, 0.43))
    distant = cloth(oblong(2.7, 1.6)).painted(FLOOD, GLOWING)
    return {
        "mast": pad + mast + stays + aimed(bank),
        "lamp-bank": lamp(aimed(lenses), FLOOD),
        "far": spar((0, 0, -2), (0, 0, 6), 0.16, SILVER, 3) + aimed(distant),
    }


def team_banner() -> Model:
    heights = np.array([1.1, 1.7, 2.1, 3.0, 3.9, 4.6, 5.1])
    luff, leech = np.array([0, 0, 0, 0, -0.05, -0.3, -0.95]), np.array([-0.7, -1.1, -1.2, -1.25, -1.25, -1.2, -1.05])
    rows = [[(a, 0, z), (b, 0.14 * np.sin(2 * z), z - 0.1)] for a, b, z in zip(luff, leech, heights, strict=True)]
    sail = loft(rows, closed=False).painted(SNOW, TINTED)
    stripe = np.arange(len(sail)) // 2 == 1
    sail = cloth(sail.kept(~stripe) + sail.kept(stripe).painted(SNOW, LIT))
    badge = star(0.5).moved(-0.64, 0.03, 3.4).painted(SNOW, LIT)
    return {"far": (sail + badge + spar((0, 0, -1.5), (0, 0, 3.9), 0.06, SILVER, 3)).moved(0.6)}


def chute_hoop() -> Model:
    def bow(radius: float, count: int) -> np.ndarray:
        path = arc(radius, -24, 204, count)
        return np.asarray(path * [1, 1, 0.74] + [0, 0, 2.2])

    rib = sweep(bow(9.4, 15), 1, section=oval(4, 0.6, 0.42), across=(0, 1, 0), ends="open").painted(BLUE, LIT)
    rib = dyed(rib, np.arange(len(rib)) // 8 % 2 == 1, SILVER)
    legs = cuboid((1.1, 1.3, 5), (8.7, 0, -2.2), NIGHT).paired()
    tube = sweep(bow(9.0, 15), 0.2, 3, across=(0, 1, 0), ends="open").painted(NEON, GLOWING)
    pennant = cloth(panel([(-0.55, 0), (0, -1.2), (0.55, 0)]))
    flags = join(
        pennant.moved(x, 0, z - 0.1).painted(TEAMS[n % len(TEAMS)], LIT)
        for n, (x, _, z) in enumerate(bow(9.0, 27)[10:17])
    )
    return {"far": rib + legs + tube + flags}


def bobsleigh() -> Model:
    stations = [(-2, 0.4, 0.32, 0.72), (-0.6, 0.48, 0.28, 0.72), (0.7, 0.5, 0.28, 0.98), (1.6, 0.36, 0.3, 0.76)]
    shell = hull([*stations, (2.2, 0.06, 0.42, 0.55)], 5, 6).painted(SNOW, TINTED)
    shell = shell.painted(SNOW, LIT, lambda x, y, z: y - 1.45).painted(NIGHT, None, lambda x, y, z: 0.46 - z)
    runner = sweep([(0.66, -1.9, 0.12), (0.66, 1.5, 0.12), (0.66, 2.0, 0.5)], 0.09, 3, ends="open").painted(SCARLET)
    axles = join(sweep([(-0.66, y, 0.2), (0.66, y, 0.2)], 0.1, 3, ends="open") for y in (-1.4, 1.1)).painted(INK)
    elf = spun([(0.36, 0.6), (0.16, 0.98), (0.29, 1.2), (0.27, 1.34), (0, 1.7)], 5, [BLUE, SKIN, SNOW, SCARLET], LIT)
    crew = join((elf + oblong(0.36, 0.12).moved(0, 0.29, 1.2).painted(INK)).moved(y=y) for y in (-1.3, -0.3))
    distant = hull([*stations[::2], (2.2, 0.06, 0.42, 0.55)], 3, 5).painted(SNOW, TINTED)
    return {"sled": (shell + crew + axles + runner.paired()).turned(z=90), "far": distant.turned(z=90)}
