"""A table of up to sixty riders, a page at a time. This screen's own people are on every page."""

from panda3d.core import NodePath

from game.screens.online.results_tables import Line, Table
from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.palette import CREAM, GOLD, ICE, INK, WHITE
from game.ui.parts import place_badge, table_row

WIDTH, PITCH, HEADINGS = 568, 55, 40
FEW, ROWS, SMALL = 6, 8, 0.8  # more than a few rows are drawn smaller


class Board:
    """Hangs from the middle of its headings."""

    def __init__(self, parent: NodePath, table: Table) -> None:
        self._table, self.page = table, 0
        self._scale = 1.0 if len(table.lines) <= FEW and len(table.columns) < 4 else SMALL
        self._own = [number for number, line in enumerate(table.lines) if line.own][: ROWS // 2]
        self._others = [number for number in range(len(table.lines)) if number not in self._own]
        self._room = ROWS - len(self._own)
        self.pages = max(-(-len(self._others) // self._room), 1)
        self.node = Drawing().attach(parent)
        self.node.set_scale(self._scale)
        self.turn(0)

    @property
    def lines(self) -> list[Line]:
        others = self._others[self.page * self._room :][: self._room]
        return [self._table.lines[number] for number in sorted(self._own + others)]

    @property
    def page_words(self) -> str:
        return tr("Page {number} of {pages}", number=self.page + 1, pages=self.pages)

    def turn(self, step: int) -> None:
        self.page = (self.page + step) % self.pages
        art, width = Drawing(), WIDTH / self._scale
        right = width / 2 - 16
        for column in reversed(self._table.columns):
            art.text(font.shortened(column.heading, 18, column.width - 6), right, 0, 18, ICE, "right")
            right -= column.width
        for row, line in enumerate(self.lines):
            self._draw_line(art, -HEADINGS - PITCH * row, width, line)
        art.replace(self.node)

    def _draw_line(self, art: Drawing, y: float, width: float, line: Line) -> None:
        left, right = -width / 2, width / 2 - 16
        table_row(art, y, width, line.own)
        place_badge(art, left + 30, y, line.place)
        for radius, colour in ((12, INK), (10, WHITE), (8, line.who.shirt)):
            art.disc(left + 72, y, radius, colour)
        for column, figure in reversed(list(zip(self._table.columns, line.figures, strict=True))):
            size = font.fitted_size(figure, 25 if column.main else 21, column.width - 16)
            art.text(figure, right, y, size, CREAM if line.own else GOLD if column.main else ICE, "right", tabular=True)
            right -= column.width
        name = font.shortened(line.who.name, 25, right - left - 94)
        art.text(name, left + 94, y, 25, CREAM if line.who.is_player else ICE, "left")
