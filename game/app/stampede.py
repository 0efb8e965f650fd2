"""The Stampede: from the choice of circuit, through each race and its count, to the ending and the scores."""

import dataclasses
from functools import partial

from game.app.pausing import pause
from game.app.prizes import announce_prizes
from game.app.services import Services
from game.career.goals import STAMPEDE_FEAT
from game.errors import UserError
from game.log import log
from game.modes import RaceSetup
from game.modes.seeds import fresh_seed
from game.modes.stampede import CIRCUITS, score_circuit
from game.replay import RecordedSession
from game.screens.name_entry import ScoreNameEntry
from game.screens.race import RaceScreen
from game.screens.rider_choice import RiderChoice
from game.screens.shell import Reply
from game.screens.stampede.circuits import CircuitChoice
from game.screens.stampede.ending import Ending
from game.screens.stampede.results import CircuitResults
from game.screens.stampede.scores import ScoreTable
from game.storage.players import FIRST
from game.storage.stampede import Run, Score, StampedeStore
from game.text import tr, tr_count
from game.track import Track, find_track, load_track


class Stampede:
    def __init__(self, services: Services, main_menu: Reply) -> None:
        self._services, self._screens, self._main_menu = services, services.screens, main_menu
        self._back_to_menu = services.shell.with_back(main_menu)
        self.store = StampedeStore(services.shell.tell, lambda: services.preferences.player)
        # A file from before there were careers may show that it has been done.
        if set(self.store.current.reached) - {CIRCUITS[0]} and FIRST in services.preferences.roster.names:
            services.preferences.careers.of(FIRST).add_feat(STAMPEDE_FEAT)

    def choose_circuit(self) -> None:
        shell, screens, store = self._services.shell, self._screens, self.store
        store.refresh()
        run = store.run
        if run is not None and run.over:  # the game was closed before its score was entered
            self._end_run(run)
            return

        def begin(circuit: int) -> None:
            screens.push(RiderChoice(shell, self._services.preferences, partial(self._begin, CIRCUITS[circuit], run)))

        def show_scores() -> None:
            screens.push(ScoreTable(shell, store.scores))

        count = len(CIRCUITS) if self._services.preferences.saved.open_everything else store.open_circuits
        reached = [self._load(circuit) for circuit in CIRCUITS[:count]]
        screens.push(CircuitChoice(shell, reached, run, begin=begin, resume=self._ride_on, scores=show_scores))

    def start(self, setup: RaceSetup, run: Run | None = None) -> RaceScreen:
        """`run` is the championship that this race is a circuit of. A lone circuit has none."""
        services, shell, session = self._services, self._services.shell, RecordedSession(setup)

        def finished() -> None:
            nonlocal run
            if run is not None:
                result = score_circuit(session.race, *session.race.players)
                if result.qualified:
                    services.preferences.career.add_feat(STAMPEDE_FEAT)
                run = self.store.add_circuit(run, result)
                log.info("stampede: %s", run)
                if run is None:
                    shell.tell(
                        tr("Another copy of the game has taken this run further, so this circuit doesn't count.")
                    )

        def end() -> None:
            go_on = partial(announce_prizes, services, setup.profiles, partial(self._go_on, setup, run))
            next_title = services.tracks.title_of(run.circuit) if run else ""
            self._screens.reset(CircuitResults(self._back_to_menu, session, go_on, run, next_title))
            services.scene.show_backdrop(setup.track)

        if run is None:
            paused = partial(pause, services, partial(self.start, setup), (tr("Quit race"), self._main_menu))
        else:
            paused = partial(pause, services, None, (tr("Leave for now"), self._main_menu))
        self._screens.clear()
        live = services.scene.show_race(session)
        screen = RaceScreen(shell, live, services.preferences, services.seats, end=end, pause=paused, finished=finished)
        self._screens.push(screen)
        return screen

    def _load(self, circuit: str) -> Track | None:
        track = self._services.tracks.load(find_track(circuit))
        if isinstance(track, Track):
            return track
        self._services.shell.tell(str(track))
        return None

    def _begin(self, circuit: str, giving_up: Run | None = None) -> None:
        self._ride_on(self.store.begin(circuit, giving_up))

    def _ride_on(self, run: Run) -> None:
        try:
            track = load_track(run.circuit)
        except UserError as error:
            self._services.shell.tell(str(error))
            return
        vehicle, profiles = self._services.preferences.vehicle, (self._services.preferences.profile,)
        self.start(RaceSetup(track, mode="stampede", seed=fresh_seed(), vehicle=vehicle, profiles=profiles), run)

    def _go_on(self, setup: RaceSetup, run: Run | None) -> None:
        services = self._services
        if run is None:
            again = tr("Race again"), partial(self.start, dataclasses.replace(setup, seed=fresh_seed()))
            note = tr("A lone circuit doesn't count. Start a run from Play in the main menu.")
            self._screens.reset(ScoreTable(self._back_to_menu, self.store.scores, None, again, note))
        elif run.won:
            shell, calm = services.shell.with_back(partial(self._end_run, run)), services.preferences.saved.calm
            self._screens.reset(Ending(shell, run, services.tracks.title_of(run.first), calm=calm))
        elif run.out:
            self._end_run(run)
        else:
            self._ride_on(run)

    def _end_run(self, run: Run) -> None:
        """Asks for a name if the score makes the table, and then shows the table."""
        shell, preferences = self._services.shell, self._services.preferences
        rank, entered = self.store.rank(run.score), None

        def save(name: str) -> None:
            nonlocal entered
            entered = self.store.end(run, name)
            preferences.change(name=name)
            preferences.save()

        def then() -> None:
            self._show_scores(run, entered, "" if entered else tr("Another copy of the game has entered this run."))

        if rank is None:
            self.store.end(run, None)
            note = tr_count(
                "Your {count:,} point missed the table.", "Your {count:,} points missed the table.", run.score
            )
            self._show_scores(run, None, note)
        else:
            name = preferences.saved.name or preferences.profile.name
            self._screens.reset(ScoreNameEntry(shell, save, then, run.score, rank, name))

    def _show_scores(self, run: Run, new: Score | None, note: str) -> None:
        if run.out and run.circuit in CIRCUITS:
            label, circuit = tr("Retry circuit {number}", number=CIRCUITS.index(run.circuit) + 1), run.circuit
        else:
            label, circuit = tr("New run"), CIRCUITS[0]
        again = label, partial(self._begin, circuit)
        self._screens.reset(ScoreTable(self._back_to_menu, self.store.scores, new, again, note))
