"""What floats over the valley, below the riders as often as above them."""

import numpy as np

from art.meshkit import Finish, ball, join, lathe, rgb, spline, sweep
from art.scenery.kit import WOOD, Makers, Model

_SILK = Finish("sunlit", 0.3, 0.4)


def _cloud() -> Model:
    puffs = (0, 0, 4.2), (5, 1, 3.2), (-5, -1, 3.4), (9, 0, 2.1), (-9, 0.5, 2.2), (2, 3.5, 2.7), (-2, -3.5, 2.6)
    cloud = join(ball((1.25 * size, 1.2 * size, size), 10).moved(x, y, 0.25 * size) for x, y, size in puffs)
    cloud = cloud.warped(lambda p: np.column_stack([p[:, :2], np.maximum(p[:, 2], 0.25 * p[:, 2])]))
    return {"far": cloud.painted("#FFFFFF", Finish("vapour", glow=0.8)).blended("#BCCDF4", lambda x, y, z: 0.9 - z / 3)}


def _balloon() -> Model:
    outline = spline([(0.8, 2.6), (2.6, 5), (4.2, 7.8), (4.2, 10.2), (2.6, 12.1), (0.01, 12.7)], 10)
    envelope = lathe(outline, 16, caps=False).painted("#FFFFFF", _SILK)
    gores = np.array([rgb(colour) for colour in ("#F0323C", "#FFF4DC", "#FFB81F", "#FFF4DC")])
    envelope.colours[:] = gores[np.arange(len(envelope)) // 2 % 4, None]
    sash = lathe([(4.12, 7.4), (4.42, 8.5)], 16, caps=False).painted("#1FA5C9", _SILK)
    ropes = join(sweep([(0.5, 0.5, 1), (0.6, 0.6, 2.8)], 0.04, 3, ends="open").turned(z=90 * n) for n in range(4))
    basket = lathe([(0.65, 0), (0.8, 0.9), (0.9, 1.1)], 8, squareness=4)
    return {"far": envelope + sash + (ropes + basket).painted(WOOD)}


MODELS: Makers = {"alp-cloud": _cloud, "alp-balloon": _balloon}
