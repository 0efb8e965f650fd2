"""A race against the clock or rivals, with its ghost, its restarts and its results."""

import dataclasses
from functools import partial

from game.app.after_race import AfterRace
from game.app.keeping import Keeper
from game.app.pausing import pause
from game.app.services import Services
from game.career.career import Career
from game.career.chase import NO_CHASE, Chase, GhostChoice, chase_for
from game.modes import RaceSetup
from game.modes.seeds import fresh_seed
from game.replay import Playback, RecordedSession, Replay
from game.replay.ghosts import Ghosts, ghost_mark
from game.screens.race import RaceScreen
from game.screens.results import Standings
from game.screens.shell import Reply
from game.screens.trial import TrialScreen
from game.screens.trial_results import TrialResults
from game.sim import VEHICLES
from game.text import tr


class Races:
    def __init__(self, services: Services, main_menu: Reply, after: AfterRace) -> None:
        self.services, self.main_menu, self.after = services, main_menu, after
        self.ghosts = Ghosts(services.shell.tell)
        self.ghost_choice: GhostChoice | Replay = "next"

    def start(self, setup: RaceSetup) -> RaceScreen:
        return _Rides(self, setup).screen

    def race_again(self, setup: RaceSetup) -> None:
        preferences = self.services.preferences
        catch_up = setup.catch_up and preferences.saved.catch_up
        profiles = tuple(map(preferences.renewed, setup.profiles))
        self.start(dataclasses.replace(setup, seed=fresh_seed(), catch_up=catch_up, profiles=profiles))

    def career_of(self, setup: RaceSetup) -> Career:
        preferences = self.services.preferences
        return preferences.careers.of(setup.profile(0).id or preferences.player)

    def chase_for(self, setup: RaceSetup) -> Chase:
        if not setup.traits.has_ghost:
            return NO_CHASE
        chase = chase_for(self.ghost_choice, setup, self.ghosts, self.career_of(setup))
        if chase.ghost is not None and chase.medal is None and (mark := ghost_mark(chase.ghost.replay)):
            self.services.shell.tell(tr("This ghost's time doesn't count: {reason}.", reason=mark))
        return chase


class _Rides:
    """A race and every restart of it. They share one view and one screen."""

    def __init__(self, races: Races, setup: RaceSetup) -> None:
        self._races, self._setup = races, setup
        self._services = services = races.services
        self._quality, self._medal = services.preferences.quality, races.career_of(setup).medal(setup.track)
        self._session, self._chase = RecordedSession(setup), races.chase_for(setup)
        services.screens.clear()
        live = services.scene.show_race(self._session, self._chase)
        paused = partial(pause, services, self._restart, (tr("Quit race"), races.main_menu))
        screen = partial(TrialScreen, restart=self._restart) if setup.traits.has_ghost else RaceScreen
        self.screen: RaceScreen = screen(
            *(services.shell, live, services.preferences, services.seats),
            end=self._show_results,
            pause=paused,
            finished=self._finished,
        )
        self._kept = Keeper(services, self.screen)
        services.screens.push(self.screen)

    def _finished(self) -> None:
        races, setup, chased = self._races, self._setup, self._chase.medal
        races.ghosts.offer(self._session)
        before, self._medal = self._medal, races.career_of(setup).medal(setup.track)
        if chased is not None and _has(self._medal, chased) and not _has(before, chased):
            races.ghost_choice = "next"

    def _restart(self) -> None:
        services, setup = self._services, self._setup
        if services.preferences.quality != self._quality:  # it was changed in the pause, and needs another view
            self._races.start(setup)
            return
        while services.screens.top is not self.screen:
            services.screens.pop()
        if self._session.race.finishers or not self._chase.splits:  # there may be a new ghost
            self._chase = self._races.chase_for(setup)
        self._session = RecordedSession(setup)
        self.screen.begin_again(services.scene.restart(self._session, self._chase))
        self._kept = Keeper(services, self.screen)

    def _go_on(self) -> None:
        self._races.after.show(self._kept, partial(self._races.race_again, self._setup))

    def _show_results(self) -> None:
        services, session, setup = self._services, self._session, self._setup
        if not isinstance(self.screen, TrialScreen):
            services.screens.reset(Standings(services.shell, session, self._go_on))
            services.scene.show_backdrop(setup.track)
            return
        chase, career = self._chase, self._races.career_of(setup)
        bests = dict.fromkeys(name for name in VEHICLES if not career.lock("vehicle", name))
        bests |= career.bests(setup.track, "trial")
        good, key = self.screen.hud_style.good, self.screen.restart_key
        services.screens.push(
            TrialResults(services.shell, session, self._go_on, chase=chase, bests=bests, key=key, good=good)
        )
        if not session.too_long:
            services.scene.loop_behind(Playback(session.replay(), setup.track), chase)


def _has(won: int | None, medal: int) -> bool:
    return won is not None and won <= medal
