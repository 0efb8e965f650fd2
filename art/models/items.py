"""Items that lie or fly on the track."""

import numpy as np

from art.meshkit import Array, Finish, Part, ball, lathe
from art.models.pickups import BAUBLE
from art.models.style import GOLD, METAL, RED, WHITE, Detail, Parts, ring

SLICK = Finish("ice", gloss=0.8, glow=0.3)


def bauble(detail: Detail) -> Parts:
    """Centred on the origin, 0.45 m in radius."""
    sides = detail(28, 14, 8)
    top, rest = ball(0.45, sides).painted(RED, BAUBLE).split(lambda x, y, z: z - 0.06)
    globe = top + rest.painted(WHITE, where=lambda x, y, z: z + 0.06)
    cap = lathe([(0.14, 0.4), (0.14, 0.54), (0.1, 0.57)], sides // 2).smoothed(crease=40)
    hook = ring(0.09, 0.025, sides // 2, detail(6, 3, 3)).turned(x=90).moved(z=0.63)
    return {"bauble": Part(globe + (cap + hook).painted(GOLD, METAL))}


def ice_patch(detail: Detail) -> Parts:
    """A frozen splash, on the ground and about 1.6 m in radius, ringed with spikes."""

    def splashed(points: Array) -> Array:
        angle = np.arctan2(points[:, 1], points[:, 0])
        reach = 1 + 0.1 * np.sin(angle * 5) + 0.05 * np.sin(angle * 3 + 1)
        return np.asarray(points * np.column_stack([reach, reach, np.ones_like(reach)]))

    sides = detail(40, 20, 10)
    rim = lathe([(1.6, -0.1), (1.56, 0.1), (1.36, 0.13)], sides, caps=False).warped(splashed).painted("#C8F4FF", SLICK)
    pool = lathe([(1.36, 0.13), (0.8, 0.15), (0.0, 0.16)], sides, caps=False).warped(splashed).painted("#1468E0", SLICK)
    patch = rim + pool.blended("#4FD4FF", lambda x, y, z: 0.45 + 0.3 * (x + y))
    for number in range(detail(7, 7, 4)):
        height = 0.42 + 0.12 * (number % 3)
        spike = lathe([(0.17, 0.0), (0.0, height)], 4, caps=False).flat().painted("#1C86F0", SLICK)
        patch += (
            spike.blended("#C8F4FF", lambda x, y, z: z * 1.8).turned(y=20).moved(1.3, 0, 0.08).turned(z=number * 103)
        )
    return {"ice": Part(patch)}
