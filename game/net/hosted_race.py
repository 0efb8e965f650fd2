"""The one true race, at the server. It takes nothing from a client but controls. See docs/netcode.md."""

from collections import Counter
from collections.abc import Callable

from game.modes import RaceSetup
from game.net import keys
from game.net.link import Link, Misbehaved
from game.net.race_messages import MOST_TIMINGS, Timing, Timings
from game.net.reins import Reins
from game.net.reporter import Audience, Reporter
from game.net.reports import beat_of
from game.replay.recording import RecordedSession
from game.sim import COUNTDOWN_TICKS, NO_RIDER, TICK_RATE, Event
from game.sim.events import PassedGate

_FURTHEST_AHEAD = 2 * TICK_RATE  # of controls that are kept
_FEWEST_REPORTS = 6  # in a tick that is overdue, which is all that there are outside a crowd
_STALE_TIMING = TICK_RATE // 2  # in a crowd, others' wait this long, to share a packet


class _Follower:
    """What the race keeps for one link."""

    def __init__(self, riders: tuple[int, ...], phase: int, field: int, told: int) -> None:
        self.riders = riders
        self.phase = phase  # of the beat, on which it is sent its reports
        self.told = told  # timings
        self.missed = 0  # reports in a row, for lack of time
        self.watched = NO_RIDER
        self.heard: int | None = None
        self.clock: int | None = None
        self.glimpsed_at = [-10 * COUNTDOWN_TICKS] * field

    def audience(self, leader: int) -> Audience:
        """For its next report."""
        focus = self.riders if self.watched in (NO_RIDER, *self.riders) else (*self.riders, self.watched)
        clock, self.clock = self.clock, None
        return Audience(self.riders, focus or (leader,), self.heard, clock, self.glimpsed_at)


class HostedRace:
    def __init__(self, setup: RaceSetup) -> None:
        self.session = RecordedSession(setup)
        self.events: list[Event] = []
        self.stood_in_ticks = Counter[int]()  # by rider, from Go
        self.reports_due = self.reports_missed = 0
        self.over = False
        self._race = race = self.session.race
        self._beat = beat_of(setup)
        self._reins = {player.id: Reins(race, player) for player in race.players}
        self._reporter = Reporter(race, self._reins, self._beat)
        self._followers: dict[Link, _Follower] = {}
        self._timings: list[Timing] = []

    def attach(self, link: Link, riders: tuple[int, ...]) -> None:
        """With no riders it watches. Any other link that has one of them is detached."""
        for other, follower in list(self._followers.items()):
            if other is link or set(follower.riders) & set(riders):
                self.detach(other)
        busy = Counter(follower.phase for follower in self._followers.values())
        phase = min(range(self._beat.reports), key=busy.__getitem__)
        self._followers[link] = _Follower(riders, phase, len(self._race.riders), len(self._timings))
        for rider in riders:
            self._reins[rider].expect()
        passed = {event.rider: event for event in self._timings if isinstance(event, PassedGate)}
        missed = [event for event in self._timings if type(event) is not PassedGate or passed[event.rider] is event]
        for start in range(0, len(missed), MOST_TIMINGS):
            link.send(Timings(missed[start : start + MOST_TIMINGS], missed=True))
        if self.over:
            self._tell(link, self._followers[link])

    def detach(self, link: Link) -> None:
        if follower := self._followers.pop(link, None):
            for rider in follower.riders:
                self._reins[rider].drop()

    def received(self, link: Link, datagram: bytes) -> None:
        """Raises Misbehaved."""
        if (follower := self._followers.get(link)) is None:
            return
        riders, tick = follower.riders, self._race.tick
        first, clock, watched, data = keys.read_keys(datagram, len(riders))
        if not NO_RIDER <= watched < len(self._race.riders):
            raise Misbehaved("it watches a rider who isn't in the race")
        follower.watched = watched
        new = max(first, -COUNTDOWN_TICKS if follower.heard is None else follower.heard + 1)
        controls = keys.read_controls(data[(new - first) * len(riders) * keys.CONTROLS_BYTES :])
        if not controls or new > tick + _FURTHEST_AHEAD:
            return
        for number, held in enumerate(controls):
            ticks_on, seat = divmod(number, len(riders))
            self._reins[riders[seat]].give(new + ticks_on, held)
        follower.heard = new + ticks_on
        in_time = clock + (tick - new) * keys.CLOCK_STEPS
        follower.clock = in_time if follower.clock is None else max(in_time, follower.clock)

    def step(self, overdue: Callable[[], bool] = bool) -> None:
        """One tick, and what is then due to each link. Once the race is over it does nothing.

        When the tick is `overdue`, some reports are left out: a slow server had better report less than lose time.
        """
        if self.over:
            return
        race, people = self._race, [reins.take() for reins in self._reins.values()]
        if race.tick >= 0:
            self.stood_in_ticks.update([rider for rider, reins in self._reins.items() if reins.stood_in])
        happened = self.session.step(*people)
        self.events += happened
        self._timings += (event for event in happened if isinstance(event, Timing))
        self.over = self.session.over
        self._reporter.after_tick(happened)
        phase = race.tick % self._beat.reports
        due = [(link, each) for link, each in self._followers.items() if each.phase == phase or self.over]
        due.sort(key=lambda pair: -pair[1].missed)
        audience = [follower.audience(race.order[0].id) for _, follower in due]
        reports = self._reporter.reports(audience, self.session.cut_off_tick)
        self.reports_due += len(due)
        for number, (link, follower) in enumerate(due):
            if number >= _FEWEST_REPORTS and not self.over and overdue():
                follower.missed += 1
                self.reports_missed += 1
            else:
                follower.missed = 0
                link.send_datagram(next(reports))
                self._tell(link, follower)

    def _tell(self, link: Link, follower: _Follower) -> None:
        news, stale = self._timings[follower.told :], self._race.tick - _STALE_TIMING * self._beat.crowded
        if self.over or any(each.rider in follower.riders or each.tick <= stale for each in news):
            order = bytes([rider.id for rider in self._race.order]) if self.over else None
            link.send(Timings(news, final_order=order))
            follower.told = len(self._timings)
