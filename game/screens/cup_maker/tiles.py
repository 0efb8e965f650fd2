"""Tracks as pictures that can be chosen."""

from collections.abc import Callable, Iterable
from concurrent.futures import Future
from functools import partial
from typing import NamedTuple

from panda3d.core import NodePath

from game.errors import UserError
from game.screens.cards.place_picture import attach_place
from game.screens.track_library import TrackLibrary
from game.text import tr
from game.track import Track, track_name
from game.track.names import is_shipped
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import BLUE, CREAM, DARK_RED, GOLD, INK, NAVY, RED, Gradient, faded
from game.ui.track_map import TrackMap
from game.view.background import in_background

_TOP = 210


class Size(NamedTuple):
    width: float
    height: float
    gap: float
    columns: int
    lettering: float


LARGE, SMALL = Size(280, 178, 20, 3, 24), Size(208, 86, 14, 4, 18)


class Gallery:
    """A picture for each track, drawn once. They fill in one by one, as the tracks are read."""

    def __init__(self, library: TrackLibrary) -> None:
        self._library = library
        self.files = {track_name(path): path for path in library.paths()}
        self._pictures: dict[tuple[str, Size], NodePath] = {}
        self._blank: list[tuple[str, Size]] = []
        self._job: tuple[tuple[str, Size], Future[Track | UserError]] | None = None

    def pictures(self, names: Iterable[str], size: Size) -> list[NodePath]:
        """These are filled in before any that were asked for earlier."""
        keys = [(name, size) for name in names]
        for key in keys:
            if key not in self._pictures:
                art = Drawing()
                art.box(0, 0, *size[:2], 14, Gradient(BLUE, NAVY))
                art.attach(self._pictures.setdefault(key, NodePath("picture")))
                self._blank.append(key)
        self._blank.sort(key=lambda key: key not in keys)
        return [self._pictures[key] for key in keys]

    def fault(self, name: str) -> str:
        """Why it can't be raced, if it can't."""
        if name not in self.files:
            return tr("There is no track named {name}.", name=repr(name))
        track = None if is_shipped(name) else self._library.load(self.files[name])
        return tr("{file} can't be raced. Choose another track.", file=name) if isinstance(track, UserError) else ""

    def update(self) -> None:
        if self._job is not None and self._job[1].done():
            self._draw(*self._job[0], self._job[1].result())
            self._job = None
        while self._job is None and self._blank:
            name, size = self._blank.pop(0)
            if name in self.files:
                self._job = (name, size), in_background(partial(self._library.load, self.files[name]))
            else:
                self._draw(name, size, None)

    def _draw(self, name: str, size: Size, track: Track | UserError | None) -> None:
        art, picture, (width, height, *_, lettering) = Drawing(), self._pictures[name, size], size
        if isinstance(track, Track):
            attach_place(picture, track, 0, 0, width, height)
            if not is_shipped(name):
                TrackMap(track, 0.55 * width, 0.5 * height).draw(art, 0, 0.7 * lettering, lettering / 5)
        else:
            art.box(0, 0, width, height, 14, Gradient(RED, DARK_RED))
            art.text(tr("Can't be raced") if track else tr("Missing"), 0, 0.3 * lettering, lettering, outline=True)
        title, y = track.title if isinstance(track, Track) else name, 0.7 * lettering + 2 - height / 2
        art.box(0, y, width - 4, 1.4 * lettering, 12, faded(INK, 0.82))
        fitted = font.fitted_size(title, lettering, width - 20, 15)
        art.text(font.shortened(title, fitted, width - 16), 0, y, fitted, CREAM)
        art.attach(picture)


class Tile(Item):
    def __init__(self, parent: NodePath, number: int, size: Size, title: str, action: Callable[[], object]) -> None:
        """`number` is its place in a grid."""
        width, height, gap, columns, self._lettering = size
        row, column = divmod(number, columns)
        x, y = (width + gap) * (column - (columns - 1) / 2), _TOP - (height + gap) * (row + 0.5)
        super().__init__(parent, x, y, width, height)
        self.title, self.action = title, action
        rim = Drawing()
        rim.box(0, 0, width + 12, height + 12, 20, GOLD)
        rim.attach(self._lit)

    def mark(self, text: str) -> None:
        """In a badge at its corner."""
        art, height = Drawing(), 1.5 * self._lettering
        width = max(font.text_width(text, self._lettering) + 14, height)
        x, y = (width - self.width) / 2 + 6, (self.height - height) / 2 - 6
        art.box(x, y, width + 6, height + 6, height, INK)
        art.box(x, y, width, height, height, GOLD)
        art.text(text, x, y, self._lettering, INK)
        art.attach(self.node)
