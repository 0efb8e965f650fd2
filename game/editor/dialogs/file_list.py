"""A list of files to choose from, in pages. Only the rows of the page in view are worked out."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from game.editor.dialogs.menus import Dialog
from game.screens.shell import Reply, Shell
from game.text import tr
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Item, Menu
from game.ui.palette import CREAM, ICE

Entry = tuple[str, Reply, str]  # a button's text, what it does and its line of help

_ROWS_A_PAGE = 5
_LEFT, _RIGHT = -440, 440
_BUTTON_WIDTH, _SMALL_WIDTH = 380, 156
_FOOT = -182


class Row(NamedTuple):
    entry: Entry
    note: str
    small_print: str
    more: Sequence[Entry] = ()  # other things to do with the file


class FileList(Dialog):
    def __init__(
        self,
        shell: Shell,
        title: str,
        files: Sequence[Path],
        describe: Callable[[Path], Row],
        *,
        if_none: str = "",
        others: Sequence[Entry] = (),
    ) -> None:
        """`others` stand under the list."""
        super().__init__(shell, title, 930, 560)
        self._files, self._describe = files, describe
        count = -(-len(files) // _ROWS_A_PAGE)
        pages = [tr("{page} of {pages}", page=page + 1, pages=count) for page in range(count)]
        self._foot: list[Item] = []
        if count > 1:
            place = _LEFT + _BUTTON_WIDTH / 2, _FOOT, _BUTTON_WIDTH
            self._foot.append(Choice(self.centre, place, tr("Page"), pages, 0, self._turn_to))
        # Left and right turn the pages, so these are on a row of their own for up and down to reach.
        self._foot += self._in_a_row(others or [(tr("Back"), lambda: None, "")], _FOOT - 1, 236)
        self._rows = group(self.centre)
        if not files:
            art = Drawing()
            art.lines(font.wrapped(if_none, 24, 760, 5), 0, 110, 24, CREAM, pitch=34)
            art.attach(self.centre)
        self.add_help_line(-240)
        self._turn_to(0)
        self.menu.index = 0

    def _turn_to(self, page: int) -> None:
        self._rows.node().remove_all_children()
        firsts: list[Item] = []
        rest: list[Item] = []
        notes = Drawing()
        for number, file in enumerate(self._files[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]):
            y, ((text, action, tip), note, small_print, more) = 186 - 73 * number, self._describe(file)
            text = font.shortened(text, 22, _BUTTON_WIDTH - 80)
            firsts.append(self._button(_LEFT + _BUTTON_WIDTH / 2, y, text, action, _BUTTON_WIDTH, tip))
            rest += self._in_a_row(more, y, _SMALL_WIDTH)
            left = _LEFT + _BUTTON_WIDTH + 20
            room = _RIGHT - left - len(more) * (_SMALL_WIDTH + 12)
            notes.text(font.shortened(note, 19, room), left, y + 12, 19, CREAM, "left")
            notes.text(font.shortened(small_print, 16, room), left, y - 12, 16, ICE, "left")
        notes.attach(self._rows)
        for item in (*firsts, *rest):
            item.node.reparent_to(self._rows)
        self.menu = Menu([*firsts, *self._foot, *rest], len(firsts))

    def _in_a_row(self, entries: Sequence[Entry], y: float, width: float) -> list[Button]:
        """Up against the right side."""
        return [
            self._button(_RIGHT - width / 2 - (len(entries) - number) * (width + 12), y, text, action, width, tip)
            for number, (text, action, tip) in enumerate(entries, 1)
        ]
