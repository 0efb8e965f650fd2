"""Text that changes."""

from panda3d.core import NodePath

from game.ui.drawing import Align, Drawing
from game.ui.palette import CREAM, Paint


class Label:
    """Rebuilt only when what it shows is different."""

    def __init__(
        self,
        parent: NodePath,
        x: float,
        y: float,
        size: float,
        align: Align = "centre",
        *,
        outline: bool = False,
        tabular: bool = False,
    ) -> None:
        self.node = Drawing().attach(parent, x, y)
        self._size = size
        self._align: Align = align
        self._outline = outline
        self._tabular = tabular
        self._shown: tuple[str, Paint] = ("", CREAM)

    def show(self, text: str, paint: Paint = CREAM) -> None:
        if (text, paint) != self._shown:
            self._shown = (text, paint)
            art = Drawing()
            art.text(text, 0, 0, self._size, paint, self._align, outline=self._outline, tabular=self._tabular)
            art.replace(self.node)
