"""What a race leaves behind. It is stored at each player's finish line, so that nothing later can lose it."""

import datetime

from game.app.services import Services
from game.career.career import counts_for_career
from game.career.challenges import Judge
from game.career.goals import DAILY_FEAT
from game.log import log
from game.screens.race import RaceScreen
from game.sim import RiderView, Snapshot
from game.sim.events import Finished
from game.storage.records import INITIALS_LENGTH, NAMELESS, Record, ride_raced, table_of
from game.track.daily.days import PREFIX as DAILY_PREFIX


class Keeper:
    def __init__(self, services: Services, screen: RaceScreen) -> None:
        self._services, self.session, self.setup = services, screen.session, screen.session.setup
        self.stored: dict[int, Record] = {}  # by seat, from 0
        race = screen.race
        self.judges = [Judge(self.setup, race, player.id) for player in race.players]
        screen.live.listeners.insert(0, self._after_tick)

    def _after_tick(self, race: Snapshot) -> None:
        for judge in self.judges:
            judge.after_tick(race)
        for finish in (event for event in race.events if isinstance(event, Finished)):
            if (rider := race.riders[finish.rider]).is_player:
                self._keep(race.players.index(rider), rider, finish)

    def _keep(self, seat: int, rider: RiderView, finish: Finished) -> None:
        setup, profile, seconds = self.setup, self.setup.profile(seat), finish.time
        if not setup.why_no_record:
            initials = profile.initials[:INITIALS_LENGTH].strip() or NAMELESS
            record = Record(initials, round(seconds * 1000), rider.vehicle, setup.difficulty, datetime.date.today())
            self._services.records.add(ride_raced(setup), table_of(setup), record)
            self.stored[seat] = record
            log.info("stored: %s %.3f", initials, seconds)
        if profile.id is not None and counts_for_career(setup):
            career = self._services.preferences.careers.of(profile.id)
            career.add_finish(setup, rider.vehicle, seconds, finish.place, self.judges[seat].done)
            if setup.track.name.startswith(DAILY_PREFIX):
                career.add_feat(DAILY_FEAT)
