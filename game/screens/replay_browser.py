"""The saved replays, the player's best ghosts and their friends', a page at a time, newest first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from panda3d.core import NodePath

from game.input.bindings import Command
from game.log import log
from game.replay.folders import best_ghosts_dir, friends_dir, recordings_in, replays_dir
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.replay_rows import HELP_WIDTH, ReplayRow, Tool, dustbin, outbox, pencil
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.text import Phrase, tr
from game.ui import font, icons
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Item, Menu
from game.ui.palette import CREAM, GOLD, ICE
from game.ui.parts import chevron
from game.ui.tabs import Tabs

PAGE, TOP_ROW, ROW_HEIGHT = 6, 183, 57
SHELVES = (
    (Phrase("Replays"), Phrase("No replays yet"), Phrase("Choose Save replay on the results of any race.")),
    (Phrase("Your ghosts"), Phrase("No ghosts yet"), Phrase("Your best time trial on each track is kept here.")),
    (Phrase("Friends' ghosts"), Phrase("No friends' ghosts yet"), Phrase("Drop their time trials in this folder.")),
)

RowReply = Callable[[ReplayRow], object]


class Replies(NamedTuple):
    watch: RowReply
    rename: RowReply
    export: RowReply
    delete: RowReply


class Pager(Item):
    title = "Page"

    def __init__(self, parent: NodePath, text: str, turn: Callable[[int], None]) -> None:
        super().__init__(parent, 150, -264, 260, 50)
        self._turn, self.action = turn, partial(turn, 1)
        self._draw_slabs()
        art = Drawing()
        art.text(text, 0, 1, font.fitted_size(text, 25, 180), outline=True)
        for side in (-1, 1):
            chevron(art, side * 104, 0, 10, 90 - 90 * side, CREAM)
        art.attach(self.node)

    def click(self, x: float, y: float) -> None:
        self._turn(1 if x > 0 else -1)


class ReplayBrowser(Screen):
    name = "replays"

    def __init__(self, shell: Shell, tracks: TrackLibrary, player: str, replies: Replies) -> None:
        super().__init__(shell)
        self._tracks, self._replies = tracks, replies
        self._folders = replays_dir(), best_ghosts_dir(player), friends_dir()
        self.add_panel(46, 904, 526, tr("Replays"))
        counts = [len(recordings_in(folder)) for folder in self._folders]
        first = next((shelf for shelf, count in enumerate(counts) if count), 0)
        self._tabs = Tabs(self.centre, (0, 242, 852), [title() for title, _, _ in SHELVES], first, self._open_shelf)
        self._sheet = group(self.centre)
        self._page, self._pages = 0, 1
        self._rows: list[ReplayRow] = []
        self.refresh()
        self.menu.index = 1
        self.add_help_line(-156)
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)
        log.info("replays: %d", sum(counts))

    def refresh(self) -> None:
        """Read the folder again. The highlight keeps its place."""
        folder, (_, nothing, advice) = self._folders[self._tabs.index], SHELVES[self._tabs.index]
        paths = recordings_in(folder)
        self._pages = max(-(-len(paths) // PAGE), 1)
        self._page = min(self._page, self._pages - 1)
        self._sheet.remove_node()
        self._sheet, art = group(self.centre), Drawing()
        if not paths:
            (icons.ghost if self._tabs.index else icons.flag)(art, 0, 110, 54)
            art.text(nothing(), 0, 6, 40, GOLD)
            art.text(advice(), 0, -46, 23, ICE)
        art.text(font.shortened(tr("They are kept in {folder}", folder=folder), 17, HELP_WIDTH), 0, -192, 17, ICE)
        art.attach(self._sheet)
        lines = [self._line(row, path) for row, path in enumerate(paths[self._page * PAGE :][:PAGE])]
        self._rows = [row for row, _ in lines]
        items: list[Item] = [self._tabs, *(item for row, tools in lines for item in (row, *tools))]
        items.append(Button(self._sheet, -150 * (self._pages > 1), -264, tr("Back"), self.back, 240))
        if self._pages > 1:
            where = tr("Page {number} of {pages}", number=self._page + 1, pages=self._pages)
            items.append(Pager(self._sheet, where, self._turn))
        self.menu = Menu(items, min(self.menu.index, len(items) - 1))

    def command(self, command: Command) -> None:
        """Moving off the end of a page turns it."""
        step = {Command.UP: -1, Command.DOWN: 1}.get(command, 0)
        here, rows = self.menu.items[self.menu.index], self._rows
        if step and 0 <= self._page + step < self._pages and here.y == rows[-(step > 0)].y:
            self.shell.audio.play("menu-move")
            self._turn(step)
            self.menu.index = self.menu.items.index(self._rows[-(step < 0)])
        else:
            super().command(command)

    def _line(self, place: int, path: Path) -> tuple[ReplayRow, list[Tool]]:
        replies, y = self._replies, TOP_ROW - ROW_HEIGHT * place
        row: ReplayRow = ReplayRow(self._sheet, y, path, lambda: replies.watch(row), self._tracks)
        tools = (
            (tr("Rename"), tr("Rename it."), pencil, partial(replies.rename, row)),
            (tr("Export"), tr("Export a copy, to send to a friend."), outbox, partial(replies.export, row)),
            (tr("Delete"), tr("Delete it."), dustbin, partial(replies.delete, row)),
        )
        return row, [Tool(row, column, *tool) for column, tool in enumerate(tools)]

    def _open_shelf(self, _: int) -> None:
        self._page = 0
        self.refresh()

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        self.refresh()
        self.menu.index = len(self.menu.items) - 1
