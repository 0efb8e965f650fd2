"""One place in a grid on the shelf."""

from panda3d.core import NodePath

from game.screens.shell import Reply
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import BLUE, GOLD, NAVY, Gradient
from game.ui.parts import well


class Tile(Item):
    def __init__(
        self, parent: NodePath, box: tuple[float, float, float, float], title: str, help_text: str, action: Reply
    ) -> None:
        super().__init__(parent, *box, help_text)
        self.title, self.action = title, action
        resting, lit = Drawing(), Drawing()
        well(resting, 0, 0, self.width, self.height)
        lit.box(0, 0, self.width + 7, self.height + 7, 17, GOLD)
        lit.box(0, 0, self.width, self.height, 14, Gradient(BLUE, NAVY))
        resting.attach(self._resting)
        lit.attach(self._lit)
