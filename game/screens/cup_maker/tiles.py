"""Tracks as pictures that can be chosen."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from panda3d.core import NodePath

from game.errors import UserError
from game.screens.cards.place_picture import attach_place
from game.screens.track_library import TrackLibrary
from game.text import tr
from game.track import Track, track_name
from game.track.names import is_shipped
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import BLUE, CREAM, DARK_RED, GOLD, INK, NAVY, RED, Gradient, faded
from game.ui.track_map import TrackMap
from game.view.background import in_background

WIDTH, HEIGHT, GAP = 280, 116, 18  # at full size
SMALL = 0.745  # at which four go across, and four down
TOP = 212


class Gallery:
    """A picture for each track, drawn once. They fill in one by one, as the tracks are read."""

    def __init__(self, library: TrackLibrary) -> None:
        self._library = library
        self.files = {track_name(path): path for path in library.paths()}
        self._pictures: dict[str, NodePath] = {}
        self._waiting: list[str] = []
        self._job: tuple[str, Future[Track | UserError]] | None = None

    def picture(self, name: str) -> NodePath:
        if name not in self._pictures:
            self._pictures[name] = NodePath("picture")
            art = Drawing()
            art.box(0, 0, WIDTH, HEIGHT, 14, Gradient(BLUE, NAVY))
            art.attach(self._pictures[name])
            self._waiting.append(name)
        return self._pictures[name]

    def fault(self, name: str) -> str:
        """Why it can't be raced, if it can't."""
        if name not in self.files:
            return tr("There is no track named {name}.", name=repr(name))
        track = None if is_shipped(name) else self._library.load(self.files[name])
        return tr("{file} can't be raced. Choose another track.", file=name) if isinstance(track, UserError) else ""

    def update(self) -> None:
        if self._job is not None and self._job[1].done():
            self._draw(self._job[0], self._job[1].result())
            self._job = None
        while self._job is None and self._waiting:
            if (name := self._waiting.pop(0)) in self.files:
                self._job = name, in_background(partial(self._library.load, self.files[name]))
            else:
                self._draw(name, None)

    def _draw(self, name: str, track: Track | UserError | None) -> None:
        art, picture = Drawing(), self._pictures[name]
        if isinstance(track, Track):
            attach_place(picture, track, 0, 0, WIDTH, HEIGHT)
            if not is_shipped(name):
                TrackMap(track, 150, 58).draw(art, 0, 16, 4)
        else:
            art.box(0, 0, WIDTH, HEIGHT, 14, Gradient(RED, DARK_RED))
            art.text(tr("Can't be raced") if track else tr("Missing"), 0, 12, 28, outline=True)
        art.box(0, 18 - HEIGHT / 2, WIDTH - 4, 32, 12, faded(INK, 0.82))
        title = track.title if isinstance(track, Track) else name
        size = min(max((WIDTH - 20) / max(font.text_width(title, 1), 1), 19), 24)
        art.text(font.shortened(title, size, WIDTH - 16), 0, 18 - HEIGHT / 2, size, CREAM)
        art.attach(picture)


class Tile(Item):
    """The one of this `number` in a grid. What is put on its `face` is drawn at full size."""

    def __init__(self, parent: NodePath, number: int, small: bool, title: str, action: Callable[[], object]) -> None:
        scale, columns = (SMALL, 4) if small else (1.0, 3)
        row, column = divmod(number, columns)
        x, y = (WIDTH + GAP) * (column - (columns - 1) / 2), -(HEIGHT + GAP) * (row + 0.5)
        super().__init__(parent, x * scale, TOP + y * scale, WIDTH * scale, HEIGHT * scale)
        self.title, self.action = title, action
        rim = Drawing()
        rim.box(0, 0, self.width + 12, self.height + 12, 14 * scale + 6, GOLD)
        rim.attach(self._lit)
        self.face = group(self.node)
        self.face.set_scale(scale)

    def mark(self, text: str) -> None:
        """In a badge at its corner."""
        art, width = Drawing(), max(font.text_width(text, 26) + 18, 38)
        art.box((width - WIDTH) / 2 + 6, HEIGHT / 2 - 25, width + 6, 44, 22, INK)
        art.box((width - WIDTH) / 2 + 6, HEIGHT / 2 - 25, width, 38, 19, GOLD)
        art.text(text, (width - WIDTH) / 2 + 6, HEIGHT / 2 - 25, 26, INK)
        art.attach(self.face)
