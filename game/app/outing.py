"""A race that counts: what is saved as the line is crossed, and which results follow."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from game.log import log
from game.modes.stampede import score_circuit
from game.replay import Playback, RecordedSession
from game.screens.results import Standings
from game.screens.screen import Screen
from game.screens.stampede.results import CircuitResults
from game.screens.trial_results import TrialResults
from game.sim import Event, Rider
from game.storage.records import INITIALS_LENGTH, NAMELESS, Record, ride_raced, table_of
from game.storage.stampede import Run

if TYPE_CHECKING:
    from game.app.application import App


class Outing:
    def __init__(self, app: App, session: RecordedSession, ghost: Playback | None, run: Run | None) -> None:
        """`run` is the championship that this race is a circuit of."""
        self._app, self._session, self._ghost, self.run = app, session, ghost, run
        self._new_ghost = False
        self._records: dict[int, Record] = {}  # by player

    def after_tick(self, events: list[Event]) -> None:
        for event in events:
            if event.kind == "finish" and (rider := self._session.race.riders[event.rider]).is_player:
                self._store(rider, event.data["time"])

    def finish(self) -> None:
        """Every player has finished or retired."""
        race = self._session.race
        self._new_ghost = self._app.stage.ghosts.offer(self._session)
        if self.run is not None:
            self.run = self._app.stage.stampede.add_circuit(self.run, score_circuit(race, race.riders[0]))
            log.info("stampede: %s", self.run)
            if self.run is None:
                self._app.tell("Another copy of the game has taken this run further, so this circuit doesn't count.")

    def show_results(self) -> None:
        self._app.screens.reset(self._results())
        self._app.stage.show_backdrop(self._session.setup.track)

    def _store(self, player: Rider, seconds: float) -> None:
        """Under the last initials, so that nothing that happens from here on can lose the time."""
        setup = self._session.setup
        if setup.why_no_record is None:
            initials = self._app.settings.current.initials[:INITIALS_LENGTH].strip() or NAMELESS
            record = Record(initials, round(seconds * 1000), player.vehicle, setup.difficulty, datetime.date.today())
            self._app.records.add(ride_raced(setup), table_of(setup), record)
            self._records[player.id] = record
            log.info("stored: %s %.3f", initials, seconds)

    def _results(self) -> Screen:
        if self._session.setup.mode == "stampede":
            return CircuitResults(self._app, self._session, self.run)
        if self._session.setup.mode == "trial":
            return TrialResults(self._app, self._session, self._records, self._ghost, self._new_ghost)
        return Standings(self._app, self._session, self._records)
