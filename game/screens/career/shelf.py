"""The trophy shelf: what the player has won, what is left, and the way to it."""

from game.career import goals
from game.career.career import Career
from game.career.challenges import challenges_of
from game.career.prizes import PRIZES
from game.log import log
from game.modes import DIFFICULTIES
from game.screens.cards.next_card import Lead, NextBar
from game.screens.career.pages import Take, track_page, trophy_page
from game.screens.career.prize_page import PrizePage
from game.screens.hints import CHOOSE, GO_BACK, SELECT
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.screens.track_library import TrackLibrary
from game.text import tr
from game.track.cups import CUPS, SHIPPED_TRACKS
from game.ui.canvas import group
from game.ui.menu import Button, Item, Menu
from game.ui.tabs import Tabs

FOOT = -264


class Shelf(Screen):
    name = "trophies"

    def __init__(
        self, shell: Shell, career: Career, tracks: TrackLibrary, player: str, lead: Lead | None, take: Take
    ) -> None:
        super().__init__(shell)
        self._career, self._tracks, self._take = career, tracks, take
        self.add_panel(48, 912, 528, tr("{name}'s shelf", name=player) if player else tr("Trophy shelf"))
        self._tabs = Tabs(self.centre, (0, 250, 880), _tab_titles(career), 0, self._show_page)
        self._foot: list[Item] = [Button(self.centre, -346 if lead else 0, FOOT, tr("Back"), self.back, 210)]
        if lead is not None:
            self._foot.insert(0, NextBar(self.centre, 116, FOOT, 670, tr("Next: {what}", what=lead.title), lead))
        self._page = group(self.centre)
        self._prizes: PrizePage | None = None
        self._show_page(0)
        self.menu.index = self.menu.items.index(self._foot[0])
        self.add_help_line(-188)
        self.add_hints(CHOOSE, SELECT, GO_BACK)
        won = career.progress.trophies
        log.info("shelf: %s", ", ".join(f"{each.cup} {each.difficulty} {each.place}" for each in won) or "empty")

    def update(self, dt: float) -> None:
        if self._prizes is not None:
            self._prizes.follow(self.menu.current)

    def _show_page(self, index: int) -> None:
        self._page.remove_node()
        if self.showroom is not None:
            self.showroom.destroy()
        self._page, self._prizes, self.showroom = group(self.centre), None, None
        tiles: list[Item]
        if index == 0:
            tiles = [*trophy_page(self._page, self._career, self._take)]
        elif index == 1:
            tiles = [*track_page(self._page, self._career, self._tracks, self._take)]
        else:
            self._prizes = PrizePage(self.shell, self._page, self._career, self._tracks)
            self.showroom, tiles = self._prizes.picture.showroom, self._prizes.tiles
        self.menu = Menu([self._tabs, *tiles, *self._foot], keeps_column=True)


def _tab_titles(career: Career) -> list[str]:
    progress = career.progress
    trophies = [progress.trophy(cup.name, difficulty) for cup in CUPS for difficulty in DIFFICULTIES]
    stars = sum(len(challenges_of(track)) for track in SHIPPED_TRACKS)
    return [
        tr("Trophies {count}/{all}", count=sum(map(bool, trophies)), all=len(trophies)),
        tr("Challenges {count}/{all}", count=goals.challenges_done(progress), all=stars),
        tr("Prizes {count}/{all}", count=sum(map(career.has_earned, PRIZES)), all=len(PRIZES)),
    ]
