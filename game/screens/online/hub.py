"""The way in to online play: who is riding, and the games that they can host or join."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from panda3d.core import NodePath

from game.log import log
from game.net.lan import LanGame, Search
from game.net.messages import Person
from game.screens.hints import CHOOSE_IN_GRID, GO_BACK, SELECT
from game.screens.online.chips import Chip, chip_row, fit
from game.screens.online.people import add_rider, party_name, shirts_for
from game.screens.online.snowfield import snowfield
from game.screens.screen import Screen
from game.screens.shell import Answer, Reply, Shell
from game.text import Phrase, tr, tr_count
from game.ui import font
from game.ui.canvas import group
from game.ui.drawing import Drawing
from game.ui.menu import Item, Menu
from game.ui.palette import CREAM, GOLD, ICE, glossy
from game.ui.parts import plate, well

SCENE_X, SCENE_WIDTH, LIST_X, LIST_WIDTH, MIDDLE_Y, HEIGHT = -276, 320, 170, 532, -12, 372
ROWS, PITCH, TOP_ROW = 5, 62, 88
_NONE_FOUND = Phrase(
    "None yet. A game shows here when a friend on this network hosts one. "
    "For a game that is elsewhere, or isn't listed, ask its host for an invitation."
)
_NO_SEARCH = Phrase("This network can't be searched. You can still host, or join with an invitation.")


class HubDeeds(NamedTuple):
    host: Reply
    enter_invitation: Reply
    join: Callable[[LanGame], object]
    rejoin: Callable[[], Answer | None]
    people: Callable[[], Sequence[Person]]
    changes: Callable[[], list[Answer]]  # to who is riding


class _GameRow(Item):
    def __init__(self, parent: NodePath, y: float, game: LanGame, join: Reply) -> None:
        super().__init__(parent, LIST_X, y, LIST_WIDTH - 40, 48)
        self.title, self.action, self.game = game.name, join, game
        self._draw_slabs()
        art, right = Drawing(), self.width / 2 - 16
        fit(art, game.name, 2 - right, 1, 26, 330, CREAM, "left")
        fit(art, tr_count("{count} rider", "{count} riders", game.people), right, 10, 18, 116, CREAM, "right")
        door = tr("Open to all") if game.open else tr("Knock to join")
        fit(art, door if game.compatible else tr("Another version"), right, -10, 15, 116, CREAM, "right")
        art.attach(self.node)


class OnlineHub(Screen):
    """It searches the network only while it is the top screen."""

    name = "online"

    def __init__(self, shell: Shell, deeds: HubDeeds) -> None:
        super().__init__(shell)
        self._deeds = deeds
        self._search: Search | None = None
        self._games: list[LanGame] = []
        self._first, self._failed = 0, False
        self.add_panel(44, 920, 540, tr("Online"))
        art = Drawing()
        snowfield(art, SCENE_X, MIDDLE_Y, SCENE_WIDTH, HEIGHT, 140)
        well(art, LIST_X, MIDDLE_Y, LIST_WIDTH, HEIGHT)
        fit(art, tr("Games on this network"), LIST_X, 146, 25, LIST_WIDTH - 40, GOLD)
        art.attach(self.centre)
        self._scene = self.add_showroom(SCENE_X, -106, SCENE_WIDTH, 290, metre=160)
        self._sign, self._row, self._list = Drawing().attach(self.centre), group(self.centre), group(self.centre)
        self._buttons: list[Item] = []
        self.add_hints(CHOOSE_IN_GRID, SELECT, GO_BACK)

    def shown(self) -> None:
        super().shown()
        deeds, self._search = self._deeds, self._search or Search()
        self._games = self._search.games
        ways = [(tr("Host a game"), deeds.host), (tr("Use an invitation"), deeds.enter_invitation), deeds.rejoin()]
        self._row.get_children().detach()
        self._buttons = [
            *chip_row(self._row, 228, 868, [way for way in ways if way], 60, widest=440),
            *chip_row(self._row, -267, 900, [*deeds.changes(), (tr("Back"), self.back)]),
        ]
        self._show_people(deeds.people())
        self._list_games()

    def covered(self) -> None:
        if self._search is not None:
            self._search.close()
        self._search = None

    closed = covered

    def update(self, dt: float) -> None:
        if self._search and (news := (self._search.games, self._search.failed)) != (self._games, self._failed):
            self._games, self._failed = news
            log.info("games found: %d", len(self._games))
            self._list_games()

    def _show_people(self, people: Sequence[Person]) -> None:
        self._scene.clear_figures()
        shirts, pitch = shirts_for(self.shell, people), (SCENE_WIDTH - 30) / len(people)
        for seat, (person, shirt) in enumerate(zip(people, shirts, strict=True)):
            add_rider(self._scene, person, shirt, pitch * (seat - (len(people) - 1) / 2), min(0.46 * pitch, 92))
        art = Drawing()
        plate(art, SCENE_X, -166, SCENE_WIDTH - 40, 38, glossy(shirts[0]))
        fit(art, party_name(people), SCENE_X, -166, 27, SCENE_WIDTH - 60)
        art.replace(self._sign)

    def _turn_page(self) -> None:
        self._first += ROWS - 1
        self._list_games()

    def _list_games(self) -> None:
        """The highlight stays with its game, and leaves the list if that has gone."""
        games, before = self._games, self.menu.current
        paged = len(games) > ROWS
        self._first = self._first if paged and self._first < len(games) else 0
        self._list.get_children().detach()
        rows: list[Item] = [
            _GameRow(self._list, TOP_ROW - PITCH * at, game, partial(self._deeds.join, game))
            for at, game in enumerate(games[self._first :][: ROWS - paged])
        ]
        if paged:
            place = LIST_X, TOP_ROW - PITCH * (ROWS - 1), 240
            rows.append(Chip(self._list, place, tr("More games"), self._turn_page, 44))
        if not games:
            art, advice = Drawing(), _NO_SEARCH() if self._failed else _NONE_FOUND()
            art.lines(font.wrapped(advice, 22, LIST_WIDTH - 80, 6), LIST_X, 30, 22, ICE, pitch=30)
            art.attach(self._list)
        items = [*self._buttons, *rows]
        same = (at for at, item in enumerate(items) if before and _identity(item) == _identity(before))
        self.menu = Menu(items, next(same, 1 if isinstance(before, _GameRow) else 0))


def _identity(item: Item) -> object:
    return item.game.invitation.fingerprint if isinstance(item, _GameRow) else item.title
