"""What the woodcutter leaves about, and the fires that mark his road."""

import numpy as np

from art.meshkit import Finish, Mesh, ball, join, lathe, loft, oval, sweep
from art.scenery.kit import GLOWING, SNOW, Model, lamp, ring
from art.scenery.places.outdoors import cloth, dyed, spar
from art.scenery.places.toy_parts import prism

BARK, DARK_BARK, HEARTWOOD, SAPWOOD = "#7A4630", "#40261F", "#D99450", "#F5CF94"
FLAME, EMBER, IRON = "#FFD84A", "#FF6A1E", "#2A2A3A"
FIRELIT = Finish("firelit", glow=0.4)


def log(radius: float, length: float, sides: int = 7) -> Mesh:
    """Along Y, with sawn ends."""
    half = length / 2
    end = lathe([(radius, 0), (0, 0.02)], sides, caps=False).painted(SAPWOOD, FIRELIT)
    end = end.blended(HEARTWOOD, lambda x, y, z: z * 50).moved(z=half)
    side = lathe([(radius, -half), (radius, half)], sides, caps=False).painted(BARK)
    return (side + end + end.scaled(1, 1, -1)).turned(x=90)


def trunk(profile: list[tuple[float, float]], ribs: int, roots: float = 0.5) -> Mesh:
    """Fluted, with dark furrows, and spreading into roots at the ground."""
    ridge = np.arange(2 * ribs) % 2
    rings = [ring(r * (1 + ridge * (0.16 + roots * (z < 0.3))), z, 2 * ribs, 0.1 * z) for r, z in profile]
    wood = loft(rings, caps=False).painted(BARK)
    furrows = np.concatenate([each[::2] for each in rings])
    sunken = np.linalg.norm(wood.points[:, :, None] - furrows, axis=-1).min(axis=-1) < 1e-6
    wood.colours[sunken] *= 0.5
    return wood


def toadstool(size: float) -> Mesh:
    cap = lathe([(0.5, 0.55), (0.38, 0.82), (0, 0.95)], 6, caps=False).painted("#F03A2E", FIRELIT)
    cap = cap.blended(SNOW, lambda x, y, z: (z - 0.84) * 9)
    return (cap + lathe([(0.17, -0.3), (0.12, 0.6)], 4, caps=False).painted("#FFF0D8")).scaled(size)


def flames(size: float) -> Mesh:
    """Streaming in the wind."""
    tongues = [(0.0, 0.0, 1.0), (0.3, 0.15, 0.62), (-0.28, -0.1, 0.72)]
    tongue = lathe([(0.2, 0), (0.42, 0.4), (0.2, 1), (0, 1.7)], 5, caps=False)
    tongue = tongue.warped(lambda p: p + np.outer(0.22 * p[:, 2] ** 2, [1, 0, 0])).painted(FLAME, GLOWING)
    fire = join(tongue.scaled(scale).moved(x, y) for x, y, scale in tongues)
    return fire.blended(EMBER, lambda x, y, z: z * 0.9 - 0.2).scaled(size)


def fire_beacon() -> Model:
    legs = join(spar((0.8, 0, -1), (-0.3, 0, 2.3), 0.11, BARK).turned(z=turn) for turn in (30, 150, 270))
    basket = lathe([(0.1, 1.9), (0.55, 2.1), (0.72, 2.6)], 10, caps=False).painted(IRON)
    basket = dyed(basket, np.arange(len(basket)) // 2 % 2 == 0, "#B8481C")
    fire = flames(1.15).moved(z=2.3)
    distant = lathe([(0, 2), (0.6, 2.8), (0, 4)], 4).painted("#FFA030", GLOWING)
    return {
        "stand": legs + cloth(basket) + fire,
        "lamp-fire": lamp(ball(0.4, 5).moved(z=2.7), "#FFA53C"),
        "far": legs + distant,
    }


def stacked_logs() -> Mesh:
    rows = [(x, 0.3 + 0.66 * row) for row in range(3) for x in (np.arange(4 - row) - (3 - row) / 2) * 0.8]
    logs = join(log(0.42, 2.6, 6).moved(x, 0.15 * np.sin(7 * x + z), z) for x, z in rows)
    quilt = sweep([(-1.05, 0, 1.45), (-0.45, 0, 2), (0.45, 0, 2), (1, 0, 1.5)], 1, section=oval(6, 0.22, 1.15))
    return logs + quilt


def timber_stack() -> Model:
    return {"logs": stacked_logs(), "far": prism([(-1.6, 0), (1.6, 0), (0.7, 2), (-0.7, 2)], 2.6, HEARTWOOD)}


def old_stump() -> Model:
    wood = trunk([(0.8, -0.6), (0.66, 0.1), (0.56, 0.5), (0.54, 0.95)], 5, 0.6)
    cap = lathe([(0.55, 0.85), (0.72, 1.02), (0.5, 1.25), (0, 1.32)], 8, caps=False)
    return {"stump": wood + cap + toadstool(0.8).moved(0.9, 0.6) + toadstool(0.55).moved(0.3, 1.1)}
