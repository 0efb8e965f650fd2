"""The pictures on the signpost. Each is drawn about (x, 0)."""

import numpy as np

from game.ui.drawing import Drawing, Points
from game.ui.palette import GOLD, ICE, INK, ORANGE, WHITE, Colour, glossy
from game.ui.parts import turned


def fork(art: Drawing, x: float, side: int, side_on: bool) -> None:
    """As the camera shows it, in the colours of the arrows on the snow."""
    main = np.array([(-25, -12), (18, -12)])
    branch = np.array([(-25, -12), (-15, -12), (-8, -9.5), (-2, -4), (9, 12)])
    for line, width, colour in ((main, 6, ICE), (branch, 9, ORANGE)):
        _arrow(art, np.add(turned(line * (1, -side), 0 if side_on else 90), (x, 0)), width, colour)


def gap(art: Drawing, x: float, short: bool) -> None:
    for bank in ([(-32, -25), (-13, -25), (-13, -3), (-32, -13)], [(32, -25), (13, -25), (13, -5), (32, -13)]):
        art.polygon(np.add(bank, (x, 0)), WHITE)
    share = np.linspace(0, 1, 9)
    reach, drop = (21, 18) if short else (40, -6)
    flight = np.column_stack([x - 21 + reach * share, 3 + 66 * share * (1 - share) - drop * share])
    _arrow(art, flight, 5.5, INK if short else GOLD)


def hazard(art: Drawing, x: float) -> None:
    """The diamond that marks one on the map."""
    corners = np.add([(24, 0), (0, 24), (-24, 0), (0, -24)], (x, 0))
    art.stroke(np.vstack([corners, corners[:2]]), 9, INK)
    art.polygon(corners, glossy(GOLD))
    art.stroke([(x, 11), (x, -1)], 7, INK)
    art.disc(x, -11.5, 4, INK)


def _arrow(art: Drawing, points: Points, width: float, colour: Colour) -> None:
    ahead = (points[-1] - points[-2]) / np.linalg.norm(points[-1] - points[-2]) * width
    aside = np.array([-ahead[1], ahead[0]])
    art.stroke(points, width, colour)
    art.polygon([points[-1] + 1.3 * aside, points[-1] + 1.7 * ahead, points[-1] - 1.3 * aside], colour)
