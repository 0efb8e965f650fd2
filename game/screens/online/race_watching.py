"""Watching an online race: for one who came late, sits this one out, or has finished."""

from game.input.bindings import Command
from game.log import log
from game.net.remote_race import RemoteRace
from game.screens.live_race import LiveRace
from game.screens.online.race import OnlineScreen
from game.screens.online.race_link import RoomLine
from game.screens.preferences import Preferences
from game.screens.screen import Screen
from game.screens.seated import FINISH_ORBIT_TICKS
from game.screens.shell import Reply, Shell
from game.sim import RiderView
from game.text import ordinal, tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Choice, Menu
from game.ui.palette import CREAM, GOLD, INK, faded
from game.ui.wording import clock

DECK_HEIGHT, DECK_Y = 118, 94


class WatchingScreen(OnlineScreen):
    name = "watching"
    hides_cursor = riding = shows_grid_keys = False

    def __init__(
        self, shell: Shell, live: LiveRace[RemoteRace], preferences: Preferences, line: RoomLine, open_menu: Reply
    ) -> None:
        live.read_controls = tuple
        super().__init__(shell, live, preferences, line, (), open_menu)
        self.room_below = DECK_HEIGHT
        deck, art, (headline, detail) = self.layout.pin(0, -1), Drawing(), self._news()
        art.box(0, DECK_Y, 944, 64, 24, faded(INK, 0.85))
        art.text(font.shortened(headline, 23, 330), -452, DECK_Y + 12, 23, GOLD, "left")
        art.text(font.shortened(detail, 18, 330), -452, DECK_Y - 14, 18, CREAM, "left")
        art.attach(deck)
        names, watched = [rider.name for rider in self.race.riders], self.panes[0].rider.id
        self._choice = Choice(deck, (84, DECK_Y, 380), tr("Rider"), names, watched, self._follow, value_width=240)
        self.menu = Menu([self._choice, Button(deck, 374, DECK_Y, tr("Menu"), open_menu, 164)])
        self.add_hints(
            ((Command.LEFT, Command.RIGHT), tr("Change rider")),
            ((Command.VIEW,), tr("Change view")),
            ((Command.BACK,), tr("Menu")),
        )
        self._watched_racing_at = self.race.tick - FINISH_ORBIT_TICKS
        line.race.watch(watched)

    def update(self, dt: float) -> None:
        """When the rider has had their moment at the line, it moves on to the best-placed person still out."""
        if self.panes[0].rider.racing:
            self._watched_racing_at = self.race.tick
        elif self.race.tick >= self._watched_racing_at + FINISH_ORBIT_TICKS and (rider := self._still_out()):
            self._choice.values_changed(rider.id)
            self._follow(rider.id)

    def show_keys(self) -> None:
        """No key rides."""

    def command(self, command: Command) -> None:
        if command in (Command.LEFT, Command.RIGHT):
            self.menu.index = 0
        if command in (Command.BACK, Command.VIEW):
            super().command(command)
        else:
            Screen.command(self, command)

    def _still_out(self) -> RiderView | None:
        return min((rider for rider in self.race.players if rider.racing), key=lambda rider: rider.place, default=None)

    def _follow(self, rider: int) -> None:
        self._watched_racing_at = self.race.tick
        self.line.race.watch(rider)
        self.live.view.follow(rider)
        self.audio.follow(self.race, [rider])
        self.build_huds()
        log.info("watching: rider %d", rider)

    def _news(self) -> tuple[str, str]:
        own = [self.race.riders[rider] for rider in self.line.race.riders]
        if not own:
            duel = self.line.race.setup.traits.one_on_one
            return tr("You are watching"), tr("Your turn to duel is coming") if duel else tr(
                "You ride in the next race"
            )
        best = min(own, key=lambda rider: rider.place)
        detail = tr("You ride again after this race")
        if best.finish_time is None:
            return tr("Retired"), detail
        return tr("{place} place, in {time}", place=ordinal(best.place), time=clock(best.finish_time)), detail
