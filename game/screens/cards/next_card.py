"""The card that leads on to the next thing worth doing."""

from collections.abc import Callable
from typing import NamedTuple

from panda3d.core import NodePath

from game.screens.shell import Reply
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import CREAM, GOLD, INK, faded
from game.ui.parts import well

Icon = Callable[[Drawing, float, float, float], object]


class Lead(NamedTuple):
    title: str
    why: str
    icon: Icon
    go: Reply


class NextCard(Item):
    title = "Next"

    def __init__(self, parent: NodePath, x: float, y: float, heading: str, lead: Lead) -> None:
        super().__init__(parent, x, y, 352, 150)
        self.action = lead.go
        self._draw_slabs()
        art = Drawing()
        well(art, -126, 28, 72, 72)
        lead.icon(art, -126, 28, 26)
        art.text(font.shortened(heading, 19, 240), -78, 47, 19, GOLD, "left", outline=True)
        title = font.shortened(lead.title, 21, 244)
        art.text(title, -78, 14, font.fitted_size(title, 30, 244), align="left", outline=True)
        art.box(0, -41, 324, 52, 12, faded(INK, 0.55))
        lines = font.wrapped(lead.why, 18, 308, 2)
        art.lines(lines, 0, -41 + 11 * (len(lines) - 1), 18, CREAM, pitch=22)
        art.attach(self.node)


class NextBar(Item):
    """The same, in one line."""

    title = "Next"

    def __init__(self, parent: NodePath, x: float, y: float, width: float, heading: str, lead: Lead) -> None:
        super().__init__(parent, x, y, width, 56)
        self.action = lead.go
        self._draw_slabs()
        art, left, room = Drawing(), 72 - width / 2, width - 88
        lead.icon(art, left - 36, 1, 20)
        art.text(font.shortened(heading, 24, room), left, 13, 24, align="left", outline=True)
        art.text(font.shortened(lead.why, 17, room), left, -13, 17, CREAM, "left", outline=True)
        art.attach(self.node)
