"""What a race leaves behind. It is stored at each player's finish line, so that nothing later can lose it."""

import datetime

from game.app.services import Services
from game.career.career import Career, counts_for_career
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
        self._judges: dict[int, Judge] = {}  # of the seats whose ride counts for a career
        self._careers: dict[int, Career] = {}
        self.new_challenges: dict[int, set[str]] = {}
        race = self.session.snapshot()
        for seat, player in enumerate(race.players if counts_for_career(self.setup) else ()):
            if (who := self.setup.profile(seat).id) is not None:
                self._careers[seat] = services.preferences.careers.of(who)
                self._judges[seat] = Judge(self.setup, race, player.id)
                screen.show_challenges(self._judges[seat], self.challenges_done(seat))
        screen.live.listeners.insert(0, self._after_tick)

    def challenges_done(self, seat: int) -> tuple[str, ...]:
        return self._careers[seat].progress.tally(self.setup.track.name).challenges

    def _after_tick(self, race: Snapshot) -> None:
        for judge in self._judges.values():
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
        if career := self._careers.get(seat):
            done = self._judges[seat].done
            self.new_challenges[seat] = set(done).difference(self.challenges_done(seat))
            career.add_finish(setup, rider.vehicle, seconds, finish.place, done)
            if setup.track.name.startswith(DAILY_PREFIX):
                career.add_feat(DAILY_FEAT)
