"""A cup so far, in the lobby."""

import math

from game.net.messages import CupSoFar
from game.screens.online.chips import fit
from game.ui.drawing import Drawing
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, MEDALS, faded
from game.ui.parts import medal

SHOWN, WIDTH = 12, 888


def standings(cup: CupSoFar | None, me: int, middle: float) -> Drawing:
    """The leaders, and this screen's riders wherever they stand."""
    art, rows = Drawing(), list(cup.standings if cup else ())
    mine = [row for row in rows[SHOWN:] if row.member == me][:4]
    rows = rows[: SHOWN - len(mine)] + mine
    columns = math.ceil(len(rows) / 3)
    for at, row in enumerate(rows):
        pitch = WIDTH / max(columns, 2)
        x, y, half = pitch * (at // 3 - (columns - 1) / 2), middle + 34 * (1 - at % 3), pitch / 2 - 4
        art.box(x, y, 2 * half, 30, 11, CANDY if row.member == me else faded(INK, 0.55))
        if row.place <= len(MEDALS):
            medal(art, x - half + 19, y - 1, 11, MEDALS[row.place - 1], str(row.place))
        else:
            fit(art, str(row.place), x - half + 19, y, 18, 32)
        fit(art, row.name, x - half + 39, y, 20, 2 * half - 92, ICE if row.member is None else CREAM, "left")
        fit(art, str(row.points), x + half - 7, y, 21, 42, GOLD, "right")
    return art
