"""A cup so far, in the lobby."""

from game.net.messages import CupSoFar
from game.screens.online.chips import fit
from game.ui.drawing import Drawing
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, MEDALS, faded
from game.ui.parts import medal

SHOWN = 12


def standings(cup: CupSoFar | None, me: int, middle: float) -> Drawing:
    """The leaders, and this screen's riders wherever they stand."""
    art, rows = Drawing(), list(cup.standings if cup else ())
    mine = [row for row in rows[SHOWN:] if row.member == me][:4]
    for at, row in enumerate(rows[: SHOWN - len(mine)] + mine):
        x, y = 222 * (at // 3 - 1.5), middle + 34 * (1 - at % 3)
        art.box(x, y, 214, 30, 11, CANDY if row.member == me else faded(INK, 0.55))
        if row.place <= len(MEDALS):
            medal(art, x - 88, y - 1, 11, MEDALS[row.place - 1], str(row.place))
        else:
            fit(art, str(row.place), x - 88, y, 18, 32)
        fit(art, row.name, x - 68, y, 20, 122, ICE if row.member is None else CREAM, "left")
        fit(art, str(row.points), x + 100, y, 21, 42, GOLD, "right")
    return art
