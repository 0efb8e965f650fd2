"""Three letters for the top 5."""

from __future__ import annotations

import datetime
from typing import TYPE_CHECKING

from game.app.log import log
from game.modes import RaceSetup
from game.screens.name_entry import NameEntry
from game.screens.top_five import TopFiveAfterRace
from game.storage.records import INITIALS_LENGTH, Record, table_of
from game.ui.wording import clock, ordinal

if TYPE_CHECKING:
    from game.app.application import App


class InitialsScreen(NameEntry):
    name = "initials"

    def __init__(self, app: App, setup: RaceSetup, time_ms: int, player: int = 0) -> None:
        self._vehicle = (setup.vehicle, *setup.guests)[player]
        self._setup, self._time_ms = setup, time_ms
        self._record: Record | None = None
        rank = app.records.rank(setup.track.ride_hash, table_of(setup), time_ms) or 1
        whose = f"Player {player + 1}: the" if setup.guests else "The"
        super().__init__(
            app,
            title="New record!" if rank == 1 else "Top 5!",
            headline=clock(time_ms / 1000),
            prompt=f"{whose} {'' if rank == 1 else ordinal(rank) + ' '}fastest time here. Enter your initials.",
            length=INITIALS_LENGTH,
            suggestion=app.settings.current.initials,
            save=self._add_record,
            then=lambda: app.screens.reset(TopFiveAfterRace(app, setup, time_ms, self._record)),
        )

    def _add_record(self, initials: str) -> None:
        setup = self._setup
        self._record = Record(initials, self._time_ms, self._vehicle, setup.difficulty, datetime.date.today())
        self.app.records.add(setup.track.ride_hash, table_of(setup), setup.track.title, self._record)
        self.app.settings.change(initials=initials)
        self.app.settings.save()
        log.info("record: %s %s", initials, clock(self._record.seconds))
