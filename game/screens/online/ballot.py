"""The lobby's vote: a strip of tracks or cups, of which only those in sight are drawn."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache

from panda3d.core import NodePath

from game.net.messages import Choice, Lobby
from game.screens.cards.place_picture import attach_picture, picture_file
from game.screens.cups.emblems import emblem
from game.screens.online.chips import SMALLEST, fit
from game.text import tr
from game.track.cups import CUPS, SHIPPED_TRACKS, forward_of
from game.ui import font, icons
from game.ui.canvas import group, show_if
from game.ui.drawing import Drawing
from game.ui.menu import Item
from game.ui.palette import BLUE, GOLD, ICE, INK, NAVY, WHITE, Gradient, faded
from game.ui.parts import chevron

ABREAST, PITCH, TILE_WIDTH, TILE_HEIGHT = 5, 170, 158, 94


class Ballot(Item):
    title = "Vote"

    def __init__(self, parent: NodePath, y: float, vote: Callable[[str], object]) -> None:
        """A second vote for the same choice takes the vote back."""
        super().__init__(parent, 0, y, ABREAST * PITCH + 50, TILE_HEIGHT)
        self._tile = lru_cache(4 * ABREAST)(_tile)
        self._choices: tuple[Choice, ...] = ()
        self._votes: Counter[str] = Counter()
        self._mine, self._cups, self.at, self._first = "", False, 0, 0
        self.action = lambda: vote("" if (name := self._choices[self.at].name) == self._mine else name)
        rim = Drawing()
        rim.box(0, 0, TILE_WIDTH + 14, TILE_HEIGHT + 14, 20, GOLD)
        self._rim = rim.attach(self._lit)
        self._tiles, self._marks = group(self.node), Drawing().attach(self.node)

    @property
    def leaders(self) -> list[Choice]:
        most = max((self._votes[choice.name] for choice in self._choices), default=0)
        return [choice for choice in self._choices if self._votes[choice.name] == most > 0]

    def show(self, lobby: Lobby, mine: str) -> None:
        votes = Counter(member.vote for member in lobby.members for _ in member.people if member.vote)
        news = lobby.choices, votes, mine, lobby.terms.game == "cup"
        if news != (self._choices, self._votes, self._mine, self._cups):
            if lobby.choices != self._choices:
                self.at = next((at for at, choice in enumerate(lobby.choices) if choice.name == mine), 0)
            self._choices, self._votes, self._mine, self._cups = news
            self._redraw()

    def adjust(self, step: int) -> bool:
        self.at = (self.at + step) % len(self._choices)
        self._redraw()
        return True

    def hover(self, x: float, y: float) -> bool:
        """Returns whether the pointer is on a choice."""
        place = round(x / PITCH + (self._in_sight - 1) / 2)
        if on_one := 0 <= place < self._in_sight:
            self.at = self._first + place
            self._rim.set_x(self._x_of(self.at))
        return on_one

    def click(self, x: float, y: float) -> None:
        if self.hover(x, y):
            self.activate()
        else:
            self.at = self._first + (2 * ABREAST - 1 if x > 0 else -ABREAST)
            self.at = min(max(self.at, 0), len(self._choices) - 1)
            self._redraw()

    def animate(self, lit: bool, arrival: float, time: float, dt: float) -> None:
        show_if(self._lit, lit)

    @property
    def _in_sight(self) -> int:
        return min(len(self._choices), ABREAST)

    def _x_of(self, at: int) -> float:
        return PITCH * (at - self._first - (self._in_sight - 1) / 2)

    def _redraw(self) -> None:
        self._first = min(max(self._first, self.at - ABREAST + 1), self.at, len(self._choices) - self._in_sight)
        self._rim.set_x(self._x_of(self.at))
        self._tiles.get_children().detach()
        art = Drawing()
        for at in range(self._first, self._first + self._in_sight):
            choice, x = self._choices[at], self._x_of(at)
            self._tile(choice, self._cups).instance_to(group(self._tiles, x))
            if votes := self._votes[choice.name]:
                art.disc(x + 60, 29, 20, INK)
                art.disc(x + 60, 29, 17, GOLD)
                fit(art, str(votes), x + 60, 29, 24, 30, INK)
            if choice.name == self._mine:
                icons.tick(art, x + 22, 29, 13)
        for side, more in ((-1, self._first > 0), (1, self._first + ABREAST < len(self._choices))):
            if more:
                chevron(art, side * (ABREAST * PITCH / 2 + 12), 0, 12, 90 - 90 * side, WHITE)
        art.replace(self._marks)


def _tile(choice: Choice, is_cup: bool) -> NodePath:
    """A file's name comes from this game's own list, and never from the server."""
    tile, under, art = NodePath("tile"), Drawing(), Drawing()
    under.box(0, 0, TILE_WIDTH + 4, TILE_HEIGHT + 4, 16, INK)
    under.box(0, 0, TILE_WIDTH, TILE_HEIGHT, 14, Gradient(BLUE, NAVY))
    under.attach(tile)
    cup = next((cup for cup in CUPS if is_cup and choice.shipped and cup.name == choice.name), None)
    forward = forward_of(choice.name)
    place = cup.tracks[0] if cup else forward or choice.name
    pictured = choice.shipped and place in SHIPPED_TRACKS
    if pictured:
        attach_picture(tile, picture_file(place), 0, 0, TILE_WIDTH, TILE_HEIGHT, forward is not None)
    if is_cup:
        emblem(art, -50 if pictured else 0, 18 if pictured else 6, 23, cup.name if cup else "own", choice.title)
    elif not pictured:
        icons.flag(art, 0, 4, 22)
    if not choice.shipped:
        fit(art, tr("Host's own"), -72, 36, 15, 80, ICE, "left")
    lines = font.wrapped(choice.title[:60], SMALLEST, TILE_WIDTH - 14, 2)
    raised = 8 * (len(lines) - 1)
    art.box(0, raised - 32, TILE_WIDTH - 4, 26 + 2 * raised, 12, faded(INK, 0.85))
    for row, line in enumerate(lines):
        fit(art, line, 0, 2 * raised - 32 - 16 * row, SMALLEST if raised else 17, TILE_WIDTH - 12)
    art.attach(tile)
    return tile
