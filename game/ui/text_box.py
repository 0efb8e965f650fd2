"""A line of text with a caret, and the keys of a keyboard on the screen."""

from collections.abc import Callable
from functools import cache

from panda3d.core import NodePath

from game.ui import font
from game.ui.canvas import show_if
from game.ui.drawing import Drawing, Sprite
from game.ui.label import Label
from game.ui.menu import RESTING, Item
from game.ui.palette import BLUE, CANDY, GOLD, INK, SNOW, Gradient
from game.ui.parts import pill

KEY_HEIGHT, LARGEST = 44, 38


class TextBox(Item):
    """What it holds at first is selected, so typing replaces it. Long text shrinks to fit."""

    title = "Text"

    def __init__(self, parent: NodePath, x: float, y: float, width: float, text: str, longest: int) -> None:
        super().__init__(parent, x, y, width, 62)
        self.text, self.longest = text[:longest], longest
        self.selected, self._at = bool(text), len(self.text)
        self.mask: Callable[[str], str] | None = None  # gives what is shown, letter for letter
        for node, rim in ((self._resting, INK), (self._lit, GOLD)):
            art = Drawing()
            art.box(0, 0, width + 10, self.height + 10, 19, rim)
            art.box(0, 0, width, self.height, 14, SNOW)
            art.attach(node)
        self._words = Drawing().attach(self.node)
        caret = Drawing()
        caret.box(0, 0, 3, 40, 1, INK)
        self._caret = caret.attach(self.node)
        self._redraw()

    def insert(self, character: str) -> bool:
        """Returns whether there was room."""
        if self.selected:
            self.erase()
        if len(self.text) >= self.longest:
            return False
        self.text = self.text[: self._at] + character + self.text[self._at :]
        self.move_to(self._at + 1)
        return True

    def put(self, text: str) -> None:
        self.text = text[: self.longest]
        self.move_to(len(self.text))

    def hide_with(self, mask: Callable[[str], str] | None) -> None:
        self.mask = mask
        self._redraw()

    def erase(self, *, ahead: bool = False) -> None:
        start, end = (0, len(self.text)) if self.selected else (max(self._at + ahead - 1, 0), self._at + ahead)
        self.text = self.text[:start] + self.text[end:]
        self.move_to(start)

    def move_to(self, place: int) -> None:
        self.selected, self._at = False, min(max(place, 0), len(self.text))
        self._redraw()

    def adjust(self, step: int) -> bool:
        self.move_to(0 if self.selected and step < 0 else self._at + step)
        return True

    def click(self, x: float, y: float) -> None:
        self.move_to(min(range(len(self.text) + 1), key=lambda place: abs(self._x_of(place) - x)))

    def animate(self, lit: bool, arrival: float, time: float, dt: float) -> None:
        super().animate(lit, arrival, time, dt)
        self.node.set_scale(1)
        show_if(self._caret, not self.selected and time % 1 < 0.65)

    @property
    def _shown(self) -> str:
        return self.mask(self.text) if self.mask else self.text

    @property
    def _size(self) -> float:
        return font.fitted_size(self._shown, LARGEST, self.width - 110)

    def _x_of(self, place: int) -> float:
        return 20 - self.width / 2 + font.text_width(self._shown[:place], self._size)

    def _redraw(self) -> None:
        art, left, right = Drawing(), self._x_of(0), self._x_of(len(self.text))
        if self.selected:
            art.box((left + right) / 2, 0, right - left + 12, 46, 8, GOLD)
        art.text(self._shown, left, 0, self._size, INK, "left")
        art.text(f"{len(self.text)}/{self.longest}", self.width / 2 - 14, 0, 19, BLUE, "right")
        art.replace(self._words)
        self._caret.set_x(self._x_of(self._at) + 1)


class Key(Item):
    def __init__(
        self, parent: NodePath, x: float, y: float, width: float, action: Callable[[], object], text: str = ""
    ) -> None:
        super().__init__(parent, x, y, width, KEY_HEIGHT)
        self.action = action
        _slab(width, RESTING).copy_to(self._resting)
        _slab(width, CANDY).copy_to(self._lit)
        self._label = Label(self.node, 0, 1, 26, outline=True)
        self.show(text)

    def show(self, text: str) -> None:
        self.title = text
        self._label.show(text)


@cache
def _slab(width: float, paint: Gradient) -> Sprite:
    art = Drawing()
    pill(art, 0, 0, width, KEY_HEIGHT - 2, paint, radius=11)
    return art.attach(NodePath("key"))
