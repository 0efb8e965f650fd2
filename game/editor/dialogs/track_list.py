"""The list of tracks to open. Only the files on the page in view are read, and none is built."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game import paths
from game.editor.dialogs.menus import Dialog
from game.errors import UserError
from game.screens.shell import Shell
from game.text import tr
from game.track import list_tracks, track_name
from game.track.files import read_spec
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Choice, Item, Menu
from game.ui.palette import CREAM, ICE

_ROWS_A_PAGE = 5
_BUTTON_X, _BUTTON_WIDTH = -120, 520
_NOTE_X, _NOTE_WIDTH = 162, 225


class TrackList(Dialog):
    name = "editor tracks"

    def __init__(self, shell: Shell, choose: Callable[[Path], None]) -> None:
        super().__init__(shell, tr("Open a track"), 840, 560)
        self._open = choose
        self._paths = sorted(list_tracks(), key=lambda path: path.parent == paths.LEVELS)
        count = -(-len(self._paths) // _ROWS_A_PAGE)
        pages = [tr("{page} of {pages}", page=page + 1, pages=count) for page in range(count)]
        self._pager = Choice(self.centre, (0, -182, 520), tr("Page"), pages, 0, self._turn_to)
        self._rows = group(self.centre)
        self.add_help_line(-240)
        self._turn_to(0)
        self.menu.index = 0

    def _turn_to(self, page: int) -> None:
        self._rows.node().remove_all_children()
        items: list[Item] = []
        notes = Drawing()
        for row, path in enumerate(self._paths[page * _ROWS_A_PAGE :][:_ROWS_A_PAGE]):
            y, shipped = 186 - 73 * row, path.parent == paths.LEVELS
            title, sound = _title(path)
            tip = tr("One of the game's: it opens as a copy.") if shipped else tr("One of yours.")
            tip = tip if sound else tr("Its file has a mistake. Choose it to see where.")
            action = partial(self._open, path)
            items.append(self._button(_BUTTON_X, y, font.shortened(title, 24, 440), action, _BUTTON_WIDTH, tip))
            items[-1].node.reparent_to(self._rows)
            # Titles needn't differ, so each row says whose it is, and its name.
            notes.text(tr("The game's") if shipped else tr("Yours"), _NOTE_X, y + 12, 19, CREAM, "left")
            notes.text(font.shortened(track_name(path), 16, _NOTE_WIDTH), _NOTE_X, y - 12, 16, ICE, "left")
        notes.attach(self._rows)
        self.menu = Menu([*items, self._pager], len(items))


def _title(path: Path) -> tuple[str, bool]:
    """And whether the file could be read."""
    try:
        return read_spec(path).title or track_name(path), True
    except UserError:
        return track_name(path), False
