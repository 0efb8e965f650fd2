"""Starting each race, seeing it through, and seeing that its results and its replay get to everybody."""

from game.log import log
from game.net.link import encode
from game.net.room.company import Company
from game.net.room.countdown import RESULTS_SECONDS, Countdown
from game.net.room.heat import Heat
from game.net.room.programme import Programme
from game.net.room.replay_shelf import ReplayShelf
from game.net.room_options import RoomOptions

_LONGEST_FAREWELL = 120.0  # after the last race, for replays to be fetched


class Starter:
    def __init__(self, options: RoomOptions, company: Company, programme: Programme) -> None:
        self.countdown = Countdown(options.start_at)
        self.replays = ReplayShelf()
        self.last_results = b""
        self.done = False
        self._options, self._company, self._programme = options, company, programme
        self._results_at = 0.0

    def tick(self, now: float) -> bool:
        """Returns whether a race has begun or ended."""
        programme = self._programme
        if turned := self._ride(programme.heat, now) if programme.heat else self._wait(now):
            self.countdown.restart(raced=True)
        self.replays.serve(programme.phase, now)
        return turned

    def start_afresh(self) -> None:
        self.countdown.restart(raced=False)
        self.replays.clear()

    def _wait(self, now: float) -> bool:
        company, cup = self._company, self._programme.cup
        ready = [guest.ready for guest in company.present]
        if 0 < self._options.races <= self._programme.ridden:
            waited = now - self._results_at
            seen = (all(ready) or waited > RESULTS_SECONDS) and not self.replays.busy
            self.done = self.done or seen or waited > _LONGEST_FAREWELL
            return False
        # One who has just dropped out of a cup is given the long countdown to get back.
        missed = bool(cup and not cup.over) and any(not guest.link and guest.counts(now) for guest in company.held)
        if not self.countdown.is_up(company.people, ready, now, missed):
            return False
        if heat := self._programme.begin(now):
            company.tell_all(heat.start)
        return True

    def _ride(self, heat: Heat, now: float) -> bool:
        try:
            if not heat.is_deserted(now):
                heat.advance(now, self._options.overdue)
                if not heat.race.over:
                    return False
            results = self._programme.end(heat) if heat.has_results else None
        except Exception:  # such as from a track or a tuning that the physics can't bear
            log.exception("race %d can't go on", heat.number)
            results = None
        self._programme.heat, self._results_at = None, now
        for guest in self._company.present:
            guest.ready = False
        if results is None:
            log.info("race %d is called off", heat.number)
            return True
        self.last_results = encode(results)
        self._company.tell_all(self.last_results)
        self.replays.keep(heat.number, heat.race.session)
        if self._options.on_results:
            self._options.on_results(heat.race)
        return True
