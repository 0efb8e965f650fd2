"""Buttons and choices, worked by moving a highlight or by pointing."""

import math
from collections.abc import Callable, Sequence

from panda3d.core import NodePath

from game.ui import font
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.easing import approach, clamped, overshoot
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, INK, NAVY, WHITE, Gradient, faded, glossy
from game.ui.parts import chevron, pill, star

RESTING = Gradient(BLUE, NAVY)

Place = tuple[float, float, float]  # x, y and width
Changed = Callable[[int], None]  # is told the new index


class Item:
    """Anything that can hold the highlight. Its node is centred on it."""

    title = ""  # for the log
    action: Callable[[], object] | None = None  # what confirming or clicking it does

    def __init__(self, parent: NodePath, x: float, y: float, width: float, height: float, help_text: str = "") -> None:
        self.node = group(parent, x, y)
        self.x, self.y, self.width, self.height = x, y, width, height
        self.help_text = help_text
        self._resting, self._lit = group(self.node), group(self.node)
        self._swell = 0.0

    def activate(self) -> bool:
        """The confirm key. Returns whether it did anything."""
        if self.action is not None:
            self.action()
        return self.action is not None

    def adjust(self, step: int) -> bool:
        """The left and right keys. Returns whether they did anything."""
        return False

    def click(self, x: float, y: float) -> None:
        self.activate()

    def animate(self, lit: bool, arrival: float, time: float, dt: float) -> None:
        show_if(self._lit, lit)
        show_if(self._resting, not lit)
        self._swell = approach(self._swell, float(lit), 18, dt)
        self.node.set_scale(1 + self._swell * (16 + 3 * math.sin(time * 5)) / max(self.width, 200))
        self.node.set_x(self.x - 70 * (1 - overshoot(arrival)))
        self.node.set_alpha_scale(clamped(arrival * 3))

    def _draw_slabs(self) -> None:
        for node, paint in ((self._resting, RESTING), (self._lit, CANDY)):
            art = Drawing()
            pill(art, 0, 0, self.width, self.height, paint)
            art.attach(node)


class Button(Item):
    def __init__(
        self, parent: NodePath, x: float, y: float, text: str, action: Callable[[], object], width: float = 300
    ) -> None:
        super().__init__(parent, x, y, width, 56)
        self.title, self.action = text, action
        self._draw_slabs()
        stars, words = Drawing(), Drawing()
        for side in (-1, 1):
            star(stars, side * (width / 2 - 27), 0, 16, INK)
            star(stars, side * (width / 2 - 27), 0, 11, glossy(GOLD))
        stars.attach(self._lit)
        words.text(text, 0, 1, font.fitted_size(text, 31, width - 88), outline=True)
        words.attach(self.node)


class Selector(Item):
    """One of several values, stepped through with left and right."""

    def __init__(self, parent: NodePath, place: Place, values: Sequence[str], index: int, changed: Changed) -> None:
        super().__init__(parent, *place, 46)
        self.index = index
        self._values = values
        self._changed = changed

    def adjust(self, step: int) -> bool:
        return self._choose((self.index + step) % len(self._values))

    def values_changed(self, index: int) -> None:
        """Its list has been changed in place, and the chosen value is now here."""
        self.index = index
        self._redraw()

    def _choose(self, index: int) -> bool:
        if index == self.index:
            return False
        self.index = index
        self._redraw()
        self._changed(index)
        return True

    def _redraw(self) -> None:
        raise NotImplementedError


class Choice(Selector):
    """A name on the left, and on the right one of several values between two arrows."""

    def __init__(
        self,
        parent: NodePath,
        place: Place,
        name: str,
        values: Sequence[str],
        index: int,
        changed: Changed,
        help_text: str = "",
        value_width: float = 230,
    ) -> None:
        super().__init__(parent, place, values, index, changed)
        self.title, self.help_text = name, help_text
        self._value_width = value_width
        self._middle = self.width / 2 - 24 - self._value_width / 2
        self._draw_slabs()
        art = Drawing()
        art.text(name, -self.width / 2 + 22, 1, 25, align="left", outline=True)
        art.box(self._middle, 0, self._value_width - 36, 34, 12, faded(INK, 0.7))
        for side in (-1, 1):
            chevron(art, self._middle + side * self._value_width / 2, 0, 9, 90 - 90 * side, WHITE)
        art.attach(self.node)
        self._value = Drawing().attach(self.node, self._middle, 0)
        self._redraw()

    def click(self, x: float, y: float) -> None:
        on_left_arrow = abs(x - (self._middle - self._value_width / 2)) < 40
        self.adjust(-1 if on_left_arrow else 1)

    def _redraw(self) -> None:
        art = Drawing()
        self._draw_value(art)
        art.replace(self._value)

    def _draw_value(self, art: Drawing) -> None:
        room = self._value_width - 48
        value = font.shortened(self._values[self.index], 18, room)
        art.text(value, 0, 0, font.fitted_size(value, 23, room), GOLD)


class Slider(Choice):
    """A level, shown as a row of rising bars. It stops at its ends."""

    PITCH = 13

    def adjust(self, step: int) -> bool:
        return self._choose(min(max(self.index + step, 0), len(self._values) - 1))

    def click(self, x: float, y: float) -> None:
        bar = round((x - self._middle - self._bar_x(0)) / self.PITCH)
        if 1 <= bar < len(self._values):
            self._choose(bar)
        elif x > self._middle - self._value_width / 2 - 40:
            self.adjust(1 if bar > 0 else -1)

    def _bar_x(self, bar: int) -> float:
        return -96 + bar * self.PITCH

    def _draw_value(self, art: Drawing) -> None:
        for bar in range(1, len(self._values)):
            height = 8 + 16 * bar / len(self._values)
            art.box(self._bar_x(bar), height / 2 - 11, 9, height, 3, GOLD if bar <= self.index else BLUE)
        art.text(self._values[self.index], 89, 0, 20, CREAM, "right")


class Menu:
    def __init__(self, items: Sequence[Item] = (), index: int = 0, *, keeps_column: bool = False) -> None:
        self._keeps_column = keeps_column
        self.items = items
        self.index = index

    @property
    def current(self) -> Item | None:
        return self.items[self.index] if self.items else None

    def move_down(self, step: int) -> bool:
        """To the next row, wrapping round: its first listed item, or in a grid the nearest."""
        here = self.items[self.index]
        rows = sorted({item.y for item in self.items}, reverse=True)
        row = rows[(rows.index(here.y) + step) % len(rows)]
        in_row = [item for item in self.items if item.y == row]
        if self._keeps_column and sum(item.y == here.y for item in self.items) > 1:
            in_row.sort(key=lambda item: abs(item.x - here.x))
        return len(rows) > 1 and self._move_to(in_row[0])

    def move_right(self, step: int) -> bool:
        here = self.items[self.index]
        beside = [item for item in self.items if item.y == here.y and (item.x - here.x) * step > 0]
        return bool(beside) and self._move_to(min(beside, key=lambda item: abs(item.x - here.x)))

    def point(self, surface: NodePath, x: float, y: float) -> tuple[float, float] | None:
        """Highlights the item at a place on `surface`, if there is one, and returns the place within that item."""
        for item in self.items:
            across, _, up = item.node.get_relative_point(surface, (x, 0, y))
            if abs(across) <= item.width / 2 + 4 and abs(up) <= item.height / 2 + 4:
                self._move_to(item)
                return across, up
        return None

    def animate(self, age: float, dt: float) -> None:
        """Items arrive one after another."""
        stagger = min(0.04, 0.3 / max(len(self.items), 1))
        for index, item in enumerate(self.items):
            item.animate(index == self.index, (age - stagger * index) / 0.35, age, dt)

    def _move_to(self, item: Item) -> bool:
        self.index = self.items.index(item)
        return True
