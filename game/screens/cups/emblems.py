"""Each cup's badge. `size` is about the radius."""

import numpy as np

from game.ui import icons
from game.ui.drawing import Drawing, arc
from game.ui.palette import BLUE, CREAM, DARK_GREEN, GREEN, INK, NAVY, ORANGE, RED, SNOW, VIOLET, WHITE, glossy
from game.ui.parts import turned


def _snowflake(art: Drawing, x: float, y: float, size: float) -> None:
    for degrees in range(0, 360, 60):
        for line in ([(0, 0), (0, 0.95)], [(-0.25, 0.72), (0, 0.5), (0.25, 0.72)]):
            art.stroke(turned(np.array(line), degrees) * size + (x, y), size * 0.15, WHITE, round_ends=False)


def _holly(art: Drawing, x: float, y: float, size: float) -> None:
    edge = [(0, 0), (0.13, 0.14), (0.31, 0.24), (0.21, 0.4), (0.36, 0.58), (0.18, 0.68), (0.22, 0.88), (0.07, 0.9)]
    leaf = np.array([*edge, (0, 1.12), *((-across, up) for across, up in reversed(edge[1:]))])
    for degrees in (-52, 52):
        art.polygon(turned(leaf, degrees) * size * 1.08 + (x, y - size * 0.2), DARK_GREEN)
        art.stroke(turned(np.array([(0, 0.1), (0, 0.86)]), degrees) * size + (x, y - size * 0.2), size * 0.06, GREEN)
    for across, up in ((-0.24, -0.5), (0.24, -0.5), (0, -0.14)):
        art.disc(x + across * size, y + up * size, size * 0.29, INK)
        art.disc(x + across * size, y + up * size, size * 0.23, glossy(RED))


def _icicles(art: Drawing, x: float, y: float, size: float) -> None:
    for across, tip in ((-0.5, -0.4), (0.5, -0.15), (0, -1.0)):
        art.polygon(np.array([(across - 0.26, 0.55), (across + 0.26, 0.55), (across, tip)]) * size + (x, y), SNOW)
    art.box(x, y + size * 0.6, size * 1.66, size * 0.32, size * 0.16, WHITE)


_SHIPPED = {
    "snowflake": (BLUE, _snowflake),
    "holly": (CREAM, _holly),
    "icicle": (VIOLET, _icicles),
    "star": (RED, icons.gold_star),
}


def emblem(art: Drawing, x: float, y: float, size: float, cup: str, title: str = "") -> None:
    """A player's own cup bears the first letter of its title. With no cup, it is the sign for making one."""
    colour, picture = _SHIPPED.get(cup, (ORANGE if cup else NAVY, None))
    art.disc(x, y, size, INK)
    art.disc(x, y, size * 0.9, glossy(colour))
    art.stroke(arc(x, y, size * 0.87, 0, 362), size * 0.08, WHITE, round_ends=False)
    if picture is not None:
        picture(art, x, y, size * 0.66)
    else:
        art.text(title[:1].upper() if cup else "+", x, y, size * 1.15, outline=True)
