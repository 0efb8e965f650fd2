"""A race that counts: what is saved as the line is crossed, and which results follow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.app.log import log
from game.modes.stampede import score_circuit
from game.replay import Playback, RecordedSession
from game.screens.results import Standings
from game.screens.screen import Screen
from game.screens.stampede.results import CircuitResults
from game.screens.trial_results import TrialResults
from game.storage.stampede import SavedRun

if TYPE_CHECKING:
    from game.app.application import App


class Outing:
    def __init__(self, app: App, session: RecordedSession, ghost: Playback | None, run: SavedRun | None) -> None:
        """`run` is the championship that this race is a circuit of."""
        self._app, self._session, self._ghost, self.run = app, session, ghost, run
        self._new_ghost = False

    def finish(self) -> None:
        race = self._session.race
        self._new_ghost = self._app.stage.ghosts.offer(self._session)
        if self.run is not None:
            self.run = self._app.stage.stampede.add_circuit(self.run, score_circuit(race, race.riders[0]))
            log.info("stampede: %s", self.run)

    def show_results(self) -> None:
        self._app.screens.reset(self._results())
        self._app.stage.show_backdrop(self._session.setup.track)

    def _results(self) -> Screen:
        if self._session.setup.mode == "stampede":
            return CircuitResults(self._app, self._session, self.run)
        if self._session.setup.mode == "trial":
            return TrialResults(self._app, self._session, self._ghost, self._new_ghost)
        return Standings(self._app, self._session)
