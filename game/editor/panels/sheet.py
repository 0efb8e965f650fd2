"""The editor's panels: compact relatives of the game's menus, redrawn only when what they show has changed."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from panda3d.core import NodePath

from game.editor.actions import Action
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import RESTING
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, NAVY, Colour, Paint, faded, mix
from game.ui.parts import plate

PAD = 10.0
TEXT = 15.0
SMALL = 13.0
ROW = 30.0
_WIDE_BUTTON = 150


@dataclass(frozen=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top - self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.left + self.width / 2, self.top - self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.left <= x <= self.right and self.bottom <= y <= self.top

    def columns(self, count: int, gap: float = 4.0) -> list["Box"]:
        width = (self.width - gap * (count - 1)) / count
        return [Box(self.left + column * (width + gap), self.top, width, self.height) for column in range(count)]


@dataclass(frozen=True)
class Control:
    box: Box
    click: Callable[[], object]
    tip: str = ""
    wheel: Callable[[int], object] | None = None


def _noting(shape: str) -> Any:
    return lambda art, *arguments, **options: art.shapes.append((shape, arguments, options))


class Art(Drawing):
    """Draws its text, but only notes its shapes. They are slow to draw, and seldom change when a number does."""

    def __init__(self) -> None:
        super().__init__()
        self.shapes: list[tuple[str, tuple[Any, ...], dict[str, Any]]] = []

    polygon, band, box, disc, stroke = map(_noting, ("polygon", "band", "box", "disc", "stroke"))


class Sheet:
    """A panel while it is being drawn. Rows are taken from the top down."""

    def __init__(self, box: Box) -> None:
        self.art = Art()
        self.box = box
        self.controls: list[Control] = []
        self.y = box.top - PAD

    @property
    def room(self) -> float:
        return self.y - self.box.bottom - PAD

    def row(self, height: float = ROW, gap: float = 4.0) -> Box:
        box = Box(self.box.left + PAD, self.y, self.box.width - 2 * PAD, height)
        self.y -= height + gap
        return box

    def rule(self) -> None:
        self.y -= 3
        self.fill(self.row(2, 7), faded(INK, 0.6), 0.9)

    def trim(self) -> None:
        """End the panel under its last row."""
        self.box = replace(self.box, height=self.box.top - self.y + PAD - 4)

    def fill(self, box: Box, paint: Paint, radius: float = 8.0) -> None:
        self.art.box(*box.middle, box.width, box.height, radius, paint)

    def heading(self, text: str, note: str = "", size: float = 17.0) -> None:
        box = self.row(size + 4, 3)
        width = box.width - font.text_width(note, SMALL) - 8
        self.art.text(font.shortened(text, size, width), box.left + 2, box.middle[1], size, GOLD, "left")
        self.art.text(note, box.right - 2, box.middle[1], SMALL, ICE, "right")

    def paragraph(self, text: str, colour: Colour = ICE, lines: int = 8) -> None:
        for line in font.wrapped(text, SMALL, self.box.width - 2 * PAD - 4, lines):
            box = self.row(17, 0)
            self.art.text(line, box.left + 2, box.middle[1], SMALL, colour, "left")
        self.y -= 6

    def button(self, box: Box, action: Action, *, lit: bool = False, dim: bool = False, indent: float = 10.0) -> None:
        """Its key is printed to the right of its label, unless that key is long and the button is not."""
        key = "" if action.keys.startswith(("control", "delete")) and box.width < _WIDE_BUTTON else action.key
        x, y = box.middle
        self.art.box(x, y - 1.5, box.width, box.height, 9, INK)
        self.art.box(x, y + 0.5, box.width, box.height - 2, 9, CANDY if lit else NAVY if dim else RESTING)
        colour = mix(CREAM, NAVY, 0.55) if dim else CREAM
        if key:
            self.art.text(action.label, box.left + indent, y + 0.5, TEXT, colour, "left")
            width = max(font.text_width(key, 12) + 10, 19)
            self.art.box(box.right - 6 - width / 2, y + 0.5, width, 18, 5, faded(INK, 0.55))
            self.art.text(key, box.right - 6 - width / 2, y + 0.5, 12, ICE)
        else:
            self.art.text(action.label, x, y + 0.5, TEXT, colour)
        self.controls.append(Control(box, action.run, action.tip))


class Panel:
    def __init__(self, parent: NodePath) -> None:
        self._shapes, self._text = Drawing().attach(parent), Drawing().attach(parent)
        self._shown: object = None
        self._shaped = b""
        self.sheet = Sheet(Box(0, 0, 0, 0))

    @property
    def box(self) -> Box:
        return self.sheet.box

    def show(self, box: Box, state: object, draw: Callable[[Sheet], None]) -> None:
        """`state` stands for all that `draw` reads."""
        if (box, state) == self._shown:
            return
        self._shown, self.sheet = (box, state), Sheet(box)
        draw(self.sheet)
        self.sheet.art.replace(self._text)
        shaped = pickle.dumps((self.box, self.sheet.art.shapes))  # a quick way to compare the arrays among them
        if shaped != self._shaped:
            self._shaped, art = shaped, Drawing()
            plate(art, *self.box.middle, self.box.width, self.box.height)
            for shape, arguments, options in self.sheet.art.shapes:
                getattr(art, shape)(*arguments, **options)
            art.replace(self._shapes)
