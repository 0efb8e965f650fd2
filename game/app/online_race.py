"""An online race from its loading to its results: which screen follows which, whatever is open meanwhile."""

from collections.abc import Sequence
from functools import partial

from game.app.online_results import show_results
from game.app.pausing import ask_who_retires, open_options
from game.app.services import Services
from game.input.cheering import cheer_buttons
from game.input.seats import Seat
from game.log import log
from game.net.client import Client
from game.net.messages import Cheer, Results
from game.screens.online.race import OnlineRaceScreen, OnlineScreen
from game.screens.online.race_link import RoomLine
from game.screens.online.race_menu import RaceCheers, RaceMenu
from game.screens.online.race_watching import WatchingScreen
from game.screens.seated import FINISH_ORBIT_TICKS
from game.screens.shell import Reply
from game.sim import TICK, TICK_RATE, Snapshot
from game.text import tr

WARM_FRAMES = 4  # the first frames compile the shaders, and the race must not start during those
LEAP_TICKS = 2 * TICK_RATE
ORBIT_SECONDS, LAST_LOOK_SECONDS = FINISH_ORBIT_TICKS * TICK, 1.0


def ride_online(services: Services, client: Client, back_to_lobby: Reply, leave: Reply) -> None:
    """Takes over the window for `client.race`. Both replies must make another screen the top one."""
    _Ride(services, client, back_to_lobby, leave)


class _Ride:
    def __init__(self, services: Services, client: Client, back_to_lobby: Reply, leave: Reply) -> None:
        start, race = client.start, client.race
        assert start is not None and race is not None
        self._services, self._back_to_lobby, self._leave = services, back_to_lobby, leave
        self._line = line = RoomLine(client, start, race, services.seats, lambda: services.online.now)
        self._frames = 0
        self._lingers_until: float | None = None  # once the last of this screen's riders has finished or retired
        self._results_at: float | None = None
        self._results: Results | None = None
        services.screens.clear()
        with client.kept_alive():
            self._live = live = services.scene.show_remote(race)
            live.clock = line
            live.listeners.insert(0, self._catch_up)
            if race.riders:
                seats = self._seats()
                self._show(OnlineRaceScreen(services.shell, live, services.preferences, line, seats, self._open_menu))
            else:
                self._watch()
        services.online.watchers.insert(0, self._follow)  # first, so that results outrank a server's closing

    def _seats(self) -> Sequence[Seat]:
        client = self._line.client
        party = self._services.seats.for_players(len(client.people))
        return [party[seat] for seat in client.seats]

    def _catch_up(self, race: Snapshot) -> None:
        """A race that is joined under way, or that has gone on through a stall, is cut to and not slid to."""
        if abs(race.tick - self._live.view.race.tick) > LEAP_TICKS:
            self._live.view.snap(race)

    def _show(self, screen: OnlineScreen) -> None:
        self._screen = screen
        self._services.screens.reset(screen)

    def _watch(self) -> None:
        services = self._services
        services.screens.clear()
        if len(self._live.view.panes) > 1:
            self._live.view.join_panes()
        self._show(WatchingScreen(services.shell, self._live, services.preferences, self._line, self._open_menu))

    def _follow(self) -> None:
        """Each frame, under any screen."""
        services, line, client = self._services, self._line, self._line.client
        now, current = line.now(), client.race is line.race
        if client.results is not None and client.results.race == line.start.race and self._results_at is None:
            self._results, self._results_at = client.results, now
        if client.race is not None and not current:  # the next race or a rejoin, which is ridden afresh
            services.online.watchers.remove(self._follow)
        elif not current or client.stage == "closed" or self._has_been_seen(now):
            services.online.watchers.remove(self._follow)
            self._end()
        elif (frames := self._frames) <= WARM_FRAMES:
            self._frames += 1
            if frames == WARM_FRAMES:
                client.loaded()
                log.info("loaded")
        elif isinstance(self._screen, OnlineRaceScreen):
            self._follow_own_riders(now)

    def _follow_own_riders(self, now: float) -> None:
        own = [self._live.view.race.riders[rider] for rider in self._line.race.riders]
        if self._lingers_until is None and not any(rider.racing for rider in own):
            times = [rider.finish_time for rider in own]
            self._lingers_until = now + (ORBIT_SECONDS if any(times) else LAST_LOOK_SECONDS)
            log.info("finish: %s", times)
        on_top = self._services.screens.top is self._screen
        if self._lingers_until is not None and now > self._lingers_until and on_top and self._results is None:
            self._watch()

    def _has_been_seen(self, now: float) -> bool:
        """The last over the line get their moment, as the first did."""
        if self._results_at is None:
            return False
        return now > max(self._results_at + LAST_LOOK_SECONDS, self._lingers_until or 0.0)

    def _end(self) -> None:
        services, line = self._services, self._line
        if self._results is not None:
            show_results(services, line, self._results, self._back_to_lobby)
        elif line.client.stage != "closed":  # a failure has a screen of its own
            if line.client.start is None:
                services.shell.tell(tr("The race was called off."))
            self._back_to_lobby()

    def _open_menu(self) -> None:
        services, screen = self._services, self._screen
        retirements = screen.retirements() if isinstance(screen, OnlineRaceScreen) else []
        retire = partial(ask_who_retires, services, retirements) if retirements else None
        options = partial(open_options, services)
        services.screens.push(
            RaceMenu(services.shell, cheer=self._open_cheers, retire=retire, options=options, leave=self._leave)
        )

    def _open_cheers(self) -> None:
        services = self._services

        def say(cheer: Cheer) -> None:
            self._line.cheer(cheer)
            services.screens.pop()
            services.screens.pop()

        buttons = cheer_buttons(services.seats, services.shell.labels.pad_in_use)
        services.screens.push(RaceCheers(services.shell, say, buttons))
