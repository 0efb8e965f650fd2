"""Choosing tracks for a cup."""

from collections.abc import Callable, Sequence
from functools import partial

from panda3d.core import NodePath

from game.career.career import Career
from game.screens.cup_maker.tiles import SMALL, Gallery, Tile
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.names import TO_OPEN
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr
from game.track.names import circuit_of, is_shipped
from game.ui import font
from game.ui.awards import padlock
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Menu
from game.ui.palette import NAVY, faded

A_PAGE = 16


class TrackPicker(Screen):
    name = "cup tracks"

    def __init__(
        self, shell: Shell, gallery: Gallery, career: Career, in_cup: Sequence[str], picked: Callable[[str], bool]
    ) -> None:
        """`picked` adds the track to `in_cup`, and says whether more are wanted."""
        super().__init__(shell)
        self._gallery, self._career, self._in_cup, self._picked = gallery, career, in_cup, picked
        shipped, own = ([name for name in gallery.files if is_shipped(name) == kind] for kind in (True, False))
        pages = {
            tr("Forward"): [name for name in shipped if not circuit_of(name)],
            tr("Reverse"): [name for name in shipped if circuit_of(name)],
        }
        for first in range(0, len(own), A_PAGE):
            title = tr("Yours, page {number}", number=first // A_PAGE + 1) if len(own) > A_PAGE else tr("Yours")
            pages[title] = own[first : first + A_PAGE]
        self._pages = list(pages.values())
        self.add_panel(44, 920, 532, tr("Choose a track"))
        self._page = Choice(self.centre, (0, 242, 560), tr("Tracks"), list(pages), 0, self._show, value_width=330)
        self._grid = group(self.centre)
        self._back = Button(self.centre, 0, -264, tr("Done"), self.back, 240)
        self.menu = Menu(index=1, keeps_column=True)
        self.add_help_line(-203)
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)
        self._show(0)

    def update(self, dt: float) -> None:
        self._gallery.update()

    def _show(self, page: int) -> None:
        self._grid.node().remove_all_children()
        pictures = self._gallery.pictures(names := self._pages[page], SMALL)
        tiles = [self._tile(number, name, pictures[number]) for number, name in enumerate(names)]
        self.menu.items = [self._page, *tiles, self._back]

    def _tile(self, number: int, name: str, picture: NodePath) -> Tile:
        tile = Tile(self._grid, number, SMALL, name, partial(self._pick, name))
        picture.instance_to(tile.node)
        tile.help_text = tr("Put it in the cup. A track may be in it more than once.")
        if lock := self._lock(name):
            art = Drawing()
            art.box(0, 0, tile.width, tile.height, 14, faded(NAVY, 0.6))
            padlock(art, 0, 12, 20)
            art.attach(tile.node)
            tile.help_text = font.shortened(lock, 21, 880)
        if places := [str(place) for place, each in enumerate(self._in_cup, 1) if each == name]:
            tile.mark(", ".join(places[:3]) + "…" * (len(places) > 3))
        return tile

    def _lock(self, name: str) -> str:
        how = self._career.lock("track", name)
        return TO_OPEN(how=how) if how else ""

    def _pick(self, name: str) -> None:
        if reason := self._lock(name) or self._gallery.fault(name):
            self.shell.tell(reason)
        elif self._picked(name):
            self._show(self._page.index)
        else:
            self.back()
