"""A race against the clock or rivals: its ghost, what is saved at the line, its results and its top 5."""

import dataclasses
import datetime
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from game.app.pausing import pause
from game.app.services import Services
from game.log import log
from game.modes import RaceSetup
from game.modes.seeds import fresh_seed
from game.replay import Playback, RecordedSession, Replay, ghost_for
from game.replay.ghosts import Ghosts, ghost_mark
from game.screens.name_entry import InitialsEntry
from game.screens.race import RaceScreen
from game.screens.results import Standings
from game.screens.shell import Reply
from game.screens.top_five import TopFiveAfterRace
from game.screens.track_choice import GhostChoice
from game.screens.trial_results import TrialResults
from game.sim import Snapshot
from game.sim.events import Finished
from game.storage.records import INITIALS_LENGTH, NAMELESS, Record, Records, ride_raced, table_of
from game.text import tr
from game.ui.wording import clock


class Races:
    def __init__(self, services: Services, main_menu: Reply) -> None:
        self._services, self._main_menu = services, main_menu
        self.records = Records(services.shell.tell)
        self.ghosts = Ghosts(services.shell.tell)
        self.ghost_choice: GhostChoice | Replay = "best"

    def start(self, setup: RaceSetup) -> RaceScreen:
        services = self._services
        shell, preferences = services.shell, services.preferences
        session, ghost = RecordedSession(setup), self._ghost_for(setup)
        stored: dict[int, Record] = {}  # by the player's number
        new_ghost = False

        def finished() -> None:
            nonlocal new_ghost
            new_ghost = self.ghosts.offer(session)

        def go_on() -> None:
            times = [player.finish_time for player in session.race.players if player.finish_time is not None]
            self._ask_for_initials(setup, min(times, default=None), stored)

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
        live.listeners.append(partial(self._store_times, session, stored))
        paused = partial(pause, services, partial(self.start, setup), (tr("Quit race"), self._main_menu))
        screen = RaceScreen(shell, live, preferences, services.seats, end=show_results, pause=paused, finished=finished)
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

    def _store_times(self, session: RecordedSession, stored: dict[int, Record], race: Snapshot) -> None:
        """Under the last initials, so that nothing that happens from here on can lose a time."""
        setup = session.setup
        for finish in (event for event in race.events if isinstance(event, Finished)):
            rider, seconds = race.riders[finish.rider], finish.time
            if rider.is_player and not setup.why_no_record:
                initials = self._services.preferences.saved.initials[:INITIALS_LENGTH].strip() or NAMELESS
                record = Record(initials, round(seconds * 1000), rider.vehicle, setup.difficulty, datetime.date.today())
                self.records.add(ride_raced(setup), table_of(setup), record)
                stored[race.players.index(rider) + 1] = record
                log.info("stored: %s %.3f", initials, seconds)

    def _ask_for_initials(
        self, setup: RaceSetup, seconds: float | None, stored: dict[int, Record], named: Sequence[Record] = ()
    ) -> None:
        """Each player who made the table is asked in turn, and then the table is shown. `seconds` is the best time."""
        shell, screens, preferences = self._services.shell, self._services.screens, self._services.preferences
        top = self.records.top(ride_raced(setup), table_of(setup))
        waiting = {player: record for player, record in stored.items() if record in top}
        if not waiting:
            again = partial(self._race_again, setup)
            screens.reset(TopFiveAfterRace(shell.with_back(self._main_menu), setup, top, seconds, named, again))
            return
        player = next(iter(waiting))
        record, renamed = waiting.pop(player), list(named)

        def rename(initials: str) -> None:
            renamed.append(self.records.rename(ride_raced(setup), table_of(setup), record, initials))
            preferences.change(initials=initials)
            preferences.save()
            log.info("record: %s %s", initials, clock(record.seconds))

        then = partial(self._ask_for_initials, setup, seconds, waiting, renamed)
        rank, number = top.index(record) + 1, player if setup.guests else None
        screens.reset(InitialsEntry(shell, rename, then, record, rank, number))

    def _race_again(self, setup: RaceSetup) -> None:
        catch_up = setup.catch_up and self._services.preferences.saved.catch_up
        self.start(dataclasses.replace(setup, seed=fresh_seed(), catch_up=catch_up))
