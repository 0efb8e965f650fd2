"""Small buttons, and text that fits whatever it holds."""

from collections.abc import Callable

from panda3d.core import NodePath

from game.ui import font
from game.ui.drawing import Align, Drawing
from game.ui.menu import Item, Place
from game.ui.palette import CREAM, Paint

SMALLEST = 15


def fit(
    art: Drawing, text: str, x: float, y: float, size: float, room: float, paint: Paint = CREAM, align: Align = "centre"
) -> float:
    """It shrinks while it stays legible, and is then cut short. Returns the width."""
    text = text[: int(room / 4)]  # so that a long text of strange letters is never drawn into the font whole
    size = font.fitted_size(text, size, room - 1, min(size, SMALLEST))
    return art.text(font.shortened(text, size, room), x, y, size, paint, align, outline=paint == CREAM)


class Chip(Item):
    """A button with all of its width for its words, which may change."""

    def __init__(
        self, parent: NodePath, place: Place, text: str, action: Callable[[], object], height: float = 52
    ) -> None:
        super().__init__(parent, *place, height)
        self.action = action
        self._draw_slabs()
        self.face = Drawing().attach(self.node)
        self.show(text)

    def show(self, text: str) -> None:
        if text != self.title:
            self.title, art = text, Drawing()
            fit(art, text, 0, 1, 0.54 * self.height, self.width - 22)
            art.replace(self.face)


def chip_row(
    parent: NodePath,
    y: float,
    width: float,
    answers: list[tuple[str, Callable[[], object]]],
    height: float = 52,
    widest: float = 258,
) -> list[Chip]:
    """Side by side about the middle, within `width`."""
    gap = 10 + height / 4  # the highlighted one swells
    pitch = min((width + gap) / len(answers), widest)
    return [
        Chip(parent, (pitch * (at - (len(answers) - 1) / 2), y, pitch - gap), *answer, height)
        for at, answer in enumerate(answers)
    ]
