"""A race against the clock or rivals, with its ghost and its results."""

import dataclasses
from functools import partial
from pathlib import Path

from game.app.after_race import AfterRace
from game.app.keeping import Keeper
from game.app.pausing import pause
from game.app.services import Services
from game.modes import RaceSetup
from game.modes.seeds import fresh_seed
from game.replay import Playback, RecordedSession, Replay, ghost_for
from game.replay.ghosts import Ghosts, ghost_mark
from game.screens.ghost_row import GhostChoice
from game.screens.race import RaceScreen
from game.screens.results import Standings
from game.screens.shell import Reply
from game.screens.trial_results import TrialResults
from game.text import tr


class Races:
    def __init__(self, services: Services, main_menu: Reply, after: AfterRace) -> None:
        self._services, self._main_menu, self._after = services, main_menu, after
        self.ghosts = Ghosts(services.shell.tell)
        self.ghost_choice: GhostChoice | Replay = "best"

    def start(self, setup: RaceSetup) -> RaceScreen:
        services = self._services
        shell, preferences = services.shell, services.preferences
        session, ghost = RecordedSession(setup), self._ghost_for(setup)
        new_ghost = False

        def finished() -> None:
            nonlocal new_ghost
            new_ghost = self.ghosts.offer(session)

        def go_on() -> None:
            self._after.show(kept, partial(self._race_again, setup))

        def show_results() -> None:
            colour_blind = preferences.saved.colour_blind
            services.screens.reset(
                Standings(shell, session, go_on)
                if setup.traits.has_rivals
                else TrialResults(shell, session, go_on, ghost=ghost, new_ghost=new_ghost, colour_blind=colour_blind)
            )
            services.scene.show_backdrop(setup.track)

        services.screens.clear()
        live = services.scene.show_race(session, ghost)
        paused = partial(pause, services, partial(self.start, setup), (tr("Quit race"), self._main_menu))
        screen = RaceScreen(shell, live, preferences, services.seats, end=show_results, pause=paused, finished=finished)
        kept = Keeper(services, screen)
        services.screens.push(screen)
        return screen

    def _ghost_for(self, setup: RaceSetup) -> Playback | None:
        choice = self.ghost_choice
        if not setup.traits.has_ghost or choice == "none":
            return None
        if isinstance(choice, Replay):
            ghost: Playback | None = ghost_for(choice, setup)
        elif isinstance(choice, Path):
            ghost = self.ghosts.load(choice, setup)
        else:
            ghost = None if setup.why_no_record else self.ghosts.best(setup)
        if ghost is not None and (mark := ghost_mark(ghost.replay)):
            self._services.shell.tell(tr("This ghost's time doesn't count: {reason}.", reason=mark))
        return ghost

    def _race_again(self, setup: RaceSetup) -> None:
        catch_up = setup.catch_up and self._services.preferences.saved.catch_up
        profiles = tuple(map(self._services.preferences.renewed, setup.profiles))
        self.start(dataclasses.replace(setup, seed=fresh_seed(), catch_up=catch_up, profiles=profiles))
