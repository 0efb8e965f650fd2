"""The saved replays and then the best ghosts, a page at a time, newest first."""

import datetime
from collections.abc import Callable
from functools import partial
from pathlib import Path

from panda3d.core import NodePath

from game.errors import UserError
from game.input.bindings import Command
from game.log import log
from game.mode_kinds import MODES
from game.replay import Playback, load_replay
from game.replay.folders import best_ghosts_dir, recordings_in, replays_dir
from game.replay.format import Summary, load_summary
from game.replay.ghosts import ghost_mark
from game.screens.hints import CHOOSE, GO_BACK, TURN_PAGE
from game.screens.mode_pictures import MODE_PICTURES
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.text import ordinal, tr, tr_count
from game.track.ride import ride_hash
from game.ui import font, icons
from game.ui.drawing import Drawing
from game.ui.menu import Button, Item, Menu
from game.ui.palette import BLUE, CREAM, GOLD, ICE
from game.ui.parts import chevron, medal, panel, table_row
from game.ui.wording import clock

PAGE, WIDTH, ROW_HEIGHT = 6, 850, 58


class ReplayRow(Item):
    def __init__(
        self, parent: NodePath, y: float, path: Path, watch: Callable[[Path], None], tracks: TrackLibrary
    ) -> None:
        super().__init__(parent, 0, y, WIDTH, 50)
        self.title, self.action = path.name, partial(watch, path)
        for node, lit in ((self._resting, False), (self._lit, True)):
            slab = Drawing()
            table_row(slab, 0, WIDTH, lit)
            slab.attach(node)
        art = Drawing()
        try:
            replay = load_summary(path)
            is_ghost = path.parent == best_ghosts_dir()
            mark = ghost_mark(replay) or (tr("earlier track") if _track_has_changed(replay, tracks) else None)
            _describe(art, replay, None if not is_ghost else tr("Earlier ghost") if mark else tr("Your ghost"))
            saved = datetime.datetime.fromtimestamp(path.stat().st_mtime)
            art.text(f"{saved:%Y-%m-%d %H:%M}", 410, 0, 19, CREAM, "right")
            about = tr("A best time trial of yours") if is_ghost else font.shortened(path.name, 21, WIDTH - 200)
            self.help_text = about + (f" ({mark})" if mark else "")
        except (UserError, OSError) as error:
            medal(art, -396, -1, 14, BLUE, "!")
            art.text(font.shortened(path.name, 23, 540), -366, 0, 23, CREAM, "left")
            art.text(tr("Can't be watched"), 410, 0, 21, CREAM, "right")
            reason = str(error).removeprefix(f"{path}: ")
            self.help_text = font.shortened(reason[:1].upper() + reason[1:], 21, WIDTH)
        art.attach(self.node)


class Pager(Item):
    def __init__(self, parent: NodePath, text: str, turn: Callable[[int], None]) -> None:
        super().__init__(parent, 0, -262, 260, 50)
        self._turn, self.action = turn, partial(turn, 1)
        self._draw_slabs()
        art = Drawing()
        art.text(text, 0, 1, 25, outline=True)
        for side in (-1, 1):
            chevron(art, side * 104, 0, 10, 90 - 90 * side, CREAM)
        art.attach(self.node)

    def click(self, x: float, y: float) -> None:
        self._turn(1 if x > 0 else -1)


class ReplayBrowser(Screen):
    name = "replays"

    def __init__(self, shell: Shell, tracks: TrackLibrary, chosen: Callable[[Playback], None]) -> None:
        super().__init__(shell)
        self._tracks, self._chosen = tracks, chosen
        self._paths = recordings_in(replays_dir()) + recordings_in(best_ghosts_dir())
        self._pages = max(-(-len(self._paths) // PAGE), 1)
        art = Drawing()
        panel(art, 0, 44, 904, 490, tr("Replays"))
        if not self._paths:
            icons.flag(art, 0, 140, 54)
            art.text(tr("No replays yet"), 0, 36, 40, GOLD)
            art.text(tr("Choose Save replay on the results of any race."), 0, -16, 23, ICE)
        art.text(font.shortened(tr("They are kept in {folder}", folder=replays_dir()), 17, WIDTH), 0, -178, 17, ICE)
        art.attach(self.centre)
        self.add_help_line(-142)
        self._page = 0
        self._turn(0)
        pages = [TURN_PAGE] * (self._pages > 1)
        watch = [CHOOSE, ((Command.CONFIRM,), tr("Watch"))] * bool(self._paths)
        self.add_hints(*watch, *pages, GO_BACK)
        log.info("replays: %d", len(self._paths))

    def command(self, command: Command) -> None:
        if command in (Command.LEFT, Command.RIGHT) and isinstance(self.menu.current, ReplayRow):
            if self._pages > 1:
                self.shell.audio.play("menu-move")
                self._turn(1 if command is Command.RIGHT else -1)
        else:
            super().command(command)

    def _turn(self, step: int) -> None:
        self._page = (self._page + step) % self._pages
        for item in self.menu.items:
            item.node.remove_node()
        paths = self._paths[self._page * PAGE :][:PAGE]
        items: list[Item] = [
            ReplayRow(self.centre, 204 - ROW_HEIGHT * row, path, self._watch, self._tracks)
            for row, path in enumerate(paths)
        ]
        items.append(Button(self.centre, -280 * (self._pages > 1), -262, tr("Back"), self.back, 240))
        if self._pages > 1:
            where = tr("Page {number} of {pages}", number=self._page + 1, pages=self._pages)
            items.append(Pager(self.centre, where, self._turn))
        self.menu = Menu(items)

    def _watch(self, path: Path) -> None:
        try:
            playback = Playback(load_replay(path))
        except UserError as error:
            self.shell.tell(str(error))
            return
        self._chosen(playback)


def _track_has_changed(replay: Summary, tracks: TrackLibrary) -> bool:
    return any(ride_hash(replay.track) not in ride.hashes for ride in tracks.rides_named(replay.track_name))


def _describe(art: Drawing, replay: Summary, kind: str | None) -> None:
    mode = replay.setup.mode if replay.setup.mode in MODES else "race"
    best = min([rider for rider in replay.riders if rider.is_player] or replay.riders, key=lambda rider: rider.place)
    MODE_PICTURES[mode].icon(art, -396, 0, 16)
    art.text(font.shortened(replay.track.title or replay.track_name, 25, 232), -366, 0, 25, CREAM, "left")
    if replay.setup.guests:
        kind = tr_count("{count} player", "{count} players", len(replay.setup.guests) + 1)
    art.text(kind or MODES[mode].label(), -122, 0, 22, CREAM, "left")
    if len(replay.riders) > 1:
        art.text(ordinal(min(max(best.place, 1), len(replay.riders))), 70, 0, 23, CREAM, "right")
    if best.time is not None:
        art.text(clock(best.time), 218, 0, 25, GOLD, "right", tabular=True)
