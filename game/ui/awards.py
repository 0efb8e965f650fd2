"""Little pictures of what is won, and of what is still to win. `size` is about the radius."""

import numpy as np

from game.career.medals import MEDAL_NAMES
from game.ui.drawing import Drawing, arc
from game.ui.palette import BLUE, GOLD, GREEN, INK, MEDALS, NAVY, SILVER, WHITE, Paint, faded, glossy
from game.ui.parts import medal


def padlock(art: Drawing, x: float, y: float, size: float) -> None:
    legs = [(x + size * 0.42, y)], [(x - size * 0.42, y)]
    shackle = np.vstack([legs[0], arc(x, y + size * 0.42, size * 0.42, 0, 180), legs[1]])
    art.stroke(shackle, size * 0.44, INK)
    art.stroke(shackle, size * 0.2, SILVER)
    art.box(x, y - size * 0.34, size * 1.64, size * 1.3, size * 0.34, INK)
    art.box(x, y - size * 0.34, size * 1.4, size * 1.06, size * 0.22, glossy(GOLD))
    art.disc(x, y - size * 0.24, size * 0.17, INK)
    art.box(x, y - size * 0.46, size * 0.14, size * 0.34, size * 0.06, INK)


def trophy(art: Drawing, x: float, y: float, size: float, place: int | None) -> None:
    """It bears its place, from 1 to 3. With none, it is the shadow of one."""
    paint: Paint = NAVY if place is None else glossy(MEDALS[place - 1])
    bowl = np.vstack([arc(0, 0.42, 0.6, 180, 360) * (1, 1.3) - (0, 0.08), [(0.64, 0.92), (-0.64, 0.92)]]) * size
    for grow, colour in (((0.2, INK),) if place else ()) + ((0.0, paint),):
        for side in (-1, 1):
            handle = arc(0.6, 0.42, 0.3, -110, 90) * (side * size, size) + (x, y)
            art.stroke(handle, size * (0.14 + grow), colour)
        art.box(x, y - size * 0.48, size * (0.24 + grow), size * 0.5, size * 0.05, colour)
        art.box(x, y - size * 0.8, size * (0.96 + grow), size * (0.26 + grow), size * 0.12, colour)
        art.polygon(bowl * (1 + 0.8 * grow) + (x, y - size * 0.25 * grow), colour)
    if place is not None:
        art.stroke(np.array([(-0.44, 0.74), (-0.42, 0.36)]) * size + (x, y), size * 0.09, faded(WHITE, 0.8))
        art.text(str(place), x, y + size * 0.36, size * 0.86, INK)


def medal_or_space(art: Drawing, x: float, y: float, size: float, won: int | None) -> None:
    """`won` is 0 for gold."""
    if won is None:
        art.disc(x, y, size, NAVY)
    else:
        medal(art, x, y, size, MEDALS[won], MEDAL_NAMES[won]()[0])


def progress_bar(art: Drawing, x: float, y: float, width: float, share: float) -> None:
    art.box(x, y, width, 14, 7, INK)
    art.box(x, y, width - 4, 10, 5, faded(BLUE, 0.5))
    if share > 0:
        filled = max((width - 4) * min(share, 1), 10)
        art.box(x - (width - 4 - filled) / 2, y, filled, 10, 5, glossy(GREEN))
