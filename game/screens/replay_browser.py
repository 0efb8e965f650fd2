"""The saved replays and then the best ghosts, a page at a time, newest first."""

from __future__ import annotations

import datetime
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from panda3d.core import NodePath

from game.errors import UserError
from game.input.bindings import Command
from game.log import log
from game.replay import Playback, load_replay
from game.replay.folders import best_ghosts_dir, recordings_in, replays_dir
from game.replay.format import Summary, load_summary
from game.replay.ghosts import ghost_mark
from game.screens.screen import Screen
from game.screens.shelf import TrackShelf
from game.text import ordinal
from game.track import track_name
from game.track.ride import ride_hash
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.menu import Button, Item, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE
from game.ui.parts import chevron, medal, panel, table_row
from game.ui.wording import clock

if TYPE_CHECKING:
    from game.app.application import App

PAGE, WIDTH, ROW_HEIGHT = 6, 850, 58
MODES = {
    "race": ("Race", icons.flag),
    "trial": ("Time trial", icons.ghost),
    "duel": ("Duel", icons.hat),
    "stampede": ("Stampede", icons.bell),
}


class ReplayRow(Item):
    def __init__(
        self, parent: NodePath, y: float, path: Path, watch: Callable[[Path], None], shelf: TrackShelf
    ) -> None:
        super().__init__(parent, 0, y, WIDTH, 50)
        self._path, self._watch, self.title = path, watch, path.name
        for node, lit in ((self._resting, False), (self._lit, True)):
            slab = Drawing()
            table_row(slab, 0, WIDTH, lit)
            slab.attach(node)
        art = Drawing()
        try:
            replay = load_summary(path)
            is_ghost = path.parent == best_ghosts_dir()
            mark = ghost_mark(replay) or ("earlier track" if _track_has_changed(replay, shelf) else None)
            _describe(art, replay, None if not is_ghost else "Earlier ghost" if mark else "Your ghost")
            saved = datetime.datetime.fromtimestamp(path.stat().st_mtime)
            art.text(f"{saved:%Y-%m-%d %H:%M}", 410, 0, 19, CREAM, "right")
            about = "A best time trial of yours" if is_ghost else font.shortened(path.name, 21, WIDTH - 200)
            self.help_text = about + (f" ({mark})" if mark else "")
        except (UserError, OSError) as error:
            medal(art, -396, -1, 14, BLUE, "!")
            art.text(font.shortened(path.name, 23, 540), -366, 0, 23, CREAM, "left")
            art.text("Can't be watched", 410, 0, 21, CREAM, "right")
            reason = str(error).removeprefix(f"{path}: ")
            self.help_text = font.shortened(reason[:1].upper() + reason[1:], 21, WIDTH)
        art.attach(self.node)

    def activate(self) -> bool:
        self._watch(self._path)
        return True


class Pager(Item):
    def __init__(self, parent: NodePath, text: str, turn: Callable[[int], None]) -> None:
        super().__init__(parent, 0, -262, 260, 50)
        self._turn = turn
        self._draw_slabs()
        art = Drawing()
        art.text(text, 0, 1, 25, outline=True)
        for side in (-1, 1):
            chevron(art, side * 104, 0, 10, 90 - 90 * side, CREAM)
        art.attach(self.node)

    def activate(self) -> bool:
        self._turn(1)
        return True

    def click(self, x: float, y: float) -> bool:
        self._turn(1 if x > 0 else -1)
        return True


class ReplayBrowser(Screen):
    name = "replays"

    def __init__(self, app: App) -> None:
        super().__init__(app.shell)
        self.app = app
        self._paths = recordings_in(replays_dir()) + recordings_in(best_ghosts_dir())
        self._pages = max(-(-len(self._paths) // PAGE), 1)
        art = Drawing()
        panel(art, 0, 44, 904, 490, "Replays")
        if not self._paths:
            icons.flag(art, 0, 140, 54)
            art.text("No replays yet", 0, 36, 40, GOLD)
            art.text("Choose Save replay on the results of any race.", 0, -16, 23, ICE)
        art.text(font.shortened(f"They are kept in {replays_dir()}", 17, WIDTH), 0, -178, 17, ICE)
        art.attach(self.centre)
        self.add_help_line(-142)
        self._page = 0
        self._turn(0)
        pages = [((Command.LEFT, Command.RIGHT), "Page")] * (self._pages > 1)
        watch = [((Command.UP, Command.DOWN), "Choose"), ((Command.CONFIRM,), "Watch")] * bool(self._paths)
        self.add_hints(*watch, *pages, ((Command.BACK,), "Back"))
        log.info("replays: %d", len(self._paths))

    def command(self, command: Command) -> None:
        if command in (Command.LEFT, Command.RIGHT) and isinstance(self.menu.current, ReplayRow):
            if self._pages > 1:
                self.app.audio.play("menu-move")
                self._turn(1 if command is Command.RIGHT else -1)
        else:
            super().command(command)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        for item in self.menu.items:
            item.node.remove_node()
        paths = self._paths[self._page * PAGE :][:PAGE]
        items: list[Item] = [
            ReplayRow(self.centre, 204 - ROW_HEIGHT * row, path, self._watch, self.app.tracks)
            for row, path in enumerate(paths)
        ]
        items.append(Button(self.centre, -280 * (self._pages > 1), -262, "Back", self.back, 240))
        if self._pages > 1:
            items.append(Pager(self.centre, f"Page {self._page + 1} of {self._pages}", self._turn))
        self.menu = Menu(items)

    def _watch(self, path: Path) -> None:
        try:
            playback = Playback(load_replay(path))
        except UserError as error:
            self.app.tell(str(error))
            return
        self.app.stage.watch(playback, self._come_back)

    def _come_back(self) -> None:
        self.app.screens.pop()
        self.app.stage.show_backdrop()


def _track_has_changed(replay: Summary, shelf: TrackShelf) -> bool:
    rides = (shelf.ride(path) for path in shelf.paths() if track_name(path) == replay.track_name)
    return any(ride is not None and ride_hash(replay.track) not in ride.hashes for ride in rides)


def _describe(art: Drawing, replay: Summary, kind: str | None) -> None:
    mode, icon = MODES.get(replay.setup.mode, MODES["race"])
    best = min([rider for rider in replay.riders if rider.is_player] or replay.riders, key=lambda rider: rider.place)
    icon(art, -396, 0, 16)
    art.text(font.shortened(replay.track.title or replay.track_name, 25, 232), -366, 0, 25, CREAM, "left")
    art.text(
        f"{len(replay.setup.guests) + 1} players" if replay.setup.guests else kind or mode, -122, 0, 22, CREAM, "left"
    )
    if len(replay.riders) > 1:
        art.text(ordinal(min(max(best.place, 1), len(replay.riders))), 70, 0, 23, CREAM, "right")
    if best.time is not None:
        art.text(clock(best.time), 218, 0, 25, GOLD, "right", tabular=True)
