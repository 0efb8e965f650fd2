"""A race as a client has it: ahead of the server, and corrected by it. See docs/netcode.md."""

from array import array
from collections import deque
from contextlib import nullcontext
from itertools import islice

from game.modes import RaceSetup
from game.net import keys, reports
from game.net.happenings import Happenings
from game.net.link import Link, Misbehaved
from game.net.messages import Message
from game.net.picture import Picture
from game.net.prediction import News, Prediction
from game.net.race_clock import RaceClock
from game.net.race_messages import Timing, Timings
from game.net.standings import Standings
from game.replay.events import makes_sense
from game.sim import HANDS_OFF, NO_RIDER, TICK_RATE, Controls, Event, Race, Snapshot
from game.sim.events import LightShown

FURTHEST_AHEAD = TICK_RATE  # of the last report; then the race waits for the server
_AFTER_THE_END = 8 * TICK_RATE  # it rides on by itself for this long
_FURTHEST_BEHIND = TICK_RATE // 2  # any more is skipped
_PEOPLES_BEAT, _WATCHERS_BEAT = 3, TICK_RATE // 4  # ticks between datagrams; only bots wait longer in a crowd
_REST = 3  # a bot in a crowd rides this many ticks on for each that it has ridden again
_MOST_CORRECTIONS = 200_000


class RemoteRace:
    def __init__(self, setup: RaceSetup, link: Link, riders: tuple[int, ...]) -> None:
        self.setup, self.riders = setup, riders
        self.corrections = array("f")  # metres that each report moved each own rider, from Go to its finish
        self.stood_in: frozenset[int] = frozenset()
        self._link, self._beat = link, reports.beat_of(setup)
        self._prediction = Prediction(setup, riders)
        self._mirror = mirror = self._prediction.mirror
        self.race: Race = mirror
        self._standings, self._happenings = Standings(mirror), Happenings(riders, mirror.tick)
        self._picture: Picture | None = None  # with none, nobody is looking
        self._snapshot: Snapshot | None = None
        self._clock: RaceClock | None = None
        self._news: deque[tuple[News, list[Event]]] = deque(maxlen=TICK_RATE)
        self._last: reports.Report | None = None
        self._heard_at: float | None = None
        self._stood_in = self._due = 0
        self._rests_until = mirror.tick
        self._unconfirmed: deque[bytes] = deque(maxlen=keys.MOST_TICKS)  # controls, up to the last tick
        self._watched, self._sent_at = NO_RIDER, mirror.tick - TICK_RATE

    @property
    def started(self) -> bool:
        return self._clock is not None

    @property
    def over(self) -> bool:
        return self._standings.final

    @property
    def alpha(self) -> float:
        return self._clock.position % 1 if self._clock else 0.0

    def silent_for(self, now: float) -> float:
        return 0.0 if self._heard_at is None or self.over else now - self._heard_at

    def watch(self, rider: int) -> None:
        """It is then told of that rider, and of those around, as well as of its own."""
        if rider != self._watched:
            self._watched, self._sent_at = rider, self._mirror.tick - TICK_RATE

    def received(self, datagram: bytes, now: float) -> None:
        """Raises Misbehaved."""
        mirror, last = self._mirror, self._last
        report = reports.read_report(datagram, len(mirror.riders))
        if (last and report.tick <= last.tick) or self.over:
            return
        if not all(0 <= index < len(mirror.track.obstacles) for index in report.scattered) or any(
            mirror.track.obstacles[index].hard for index in report.scattered
        ):
            raise Misbehaved("it scattered what can't be")
        happened = self._events_in(report, last.tick) if self._picture and last else []
        self._news.append((self._prediction.news_of(report), happened))
        self._last, self._heard_at = report, now
        if self._clock is None:
            lead = min(self._link.rtt * TICK_RATE + 2 * self._beat.keys, FURTHEST_AHEAD / 2) if self.riders else 0
            self._clock = RaceClock(now, report.tick + lead)
        if not self._riding:
            self._clock.wish(self._clock.setting_for(report.tick, now), now)
        elif report.clock is not None:
            self._clock.wish(report.clock / keys.CLOCK_STEPS, now)

    def _events_in(self, report: reports.Report, since: int) -> list[Event]:
        mirror, happened = self._mirror, list(map(reports.read_event, report.events))
        for event in happened:
            sensible = makes_sense(event, len(mirror.riders), len(mirror.pickups), mirror.track)
            if not sensible or isinstance(event, Timing | LightShown) or event.tick >= report.tick:
                raise Misbehaved("an event that makes no sense")
        return sorted((event for event in happened if event.tick >= since), key=lambda event: event.tick)

    def told(self, message: Message) -> None:
        """Raises Misbehaved."""
        if isinstance(message, Timings):
            self._standings.take(message)
            if not message.missed:
                self._happenings.timed(message.events)

    @property
    def _riding(self) -> bool:
        return any(map(self._standings.racing, self.riders))

    def ticks_due(self, now: float) -> int:
        """Once a frame, after what has come. Then `step` that many times."""
        if not (self._clock and self._last):
            return 0
        reported = self._last.tick
        self._clock.advance(
            now, reported - self._beat.reports, reported + (_AFTER_THE_END if self.over else FURTHEST_AHEAD)
        )
        self._take_news()
        self._due = max(min(int(self._clock.position // 1) - self._mirror.tick, FURTHEST_AHEAD), 0)
        return self._due

    def step(self, *controls: Controls) -> None:
        """One tick, given the controls of each of `riders`."""
        held = (*controls, *[HANDS_OFF] * len(self.riders))[: len(self.riders)]
        happened = self._prediction.step(held)
        if self._picture:
            self._happenings.predicted(happened)
        self._unconfirmed.append(keys.written(held))
        self._snapshot = None
        self._due -= 1
        if self._due <= 0 and self._clock and not self.over:
            self._send(self._clock)
        if self._news:
            self._take_news()

    def snapshot(self) -> Snapshot:
        if self._picture is None:
            self._picture = Picture(self._mirror, self._standings, self._happenings)
            self._prediction.drawn = True
        if self._snapshot is None:
            self._snapshot = self._picture.snapshot(self._last.cut_off if self._last else None)
        return self._snapshot

    def _send(self, clock: RaceClock) -> None:
        """All the controls that the server has not said that it has."""
        tick, riding, heard = self._mirror.tick, self._riding, self._last.heard if self._last else None
        beat = min(self._beat.keys, _PEOPLES_BEAT) if self._picture else self._beat.keys
        if tick - self._sent_at < (beat if riding else _WATCHERS_BEAT):
            return
        known = len(self._unconfirmed)
        count = 0 if not riding else known if heard is None else min(max(tick - 1 - heard, 1), known)
        controls = b"".join(islice(self._unconfirmed, known - count, None))
        setting = min(max(round(clock.setting * keys.CLOCK_STEPS), -(2**30)), 2**30)
        if self._link.send_datagram(keys.Keys(tick - count, setting, self._watched, controls).encoded()):
            self._sent_at = tick

    def _take_news(self) -> None:
        """A report waits for its tick, unless that is far off."""
        mirror, waiting = self._mirror, self._news
        skips = bool(waiting) and waiting[-1][0].report.tick > mirror.tick + _FURTHEST_BEHIND
        if mirror.tick < self._rests_until and not skips:
            return
        due = []
        while waiting and (skips or waiting[0][0].report.tick <= mirror.tick):
            news, happened = waiting.popleft()
            self._happenings.told(happened)
            due.append(news)
        if not due:
            return
        with self._picture.blending(due) if self._picture else nullcontext():
            for news in due:
                self._prediction.glimpse(news)
            moved, again = self._prediction.correct(news)
        if again is not None and self._picture:
            self._happenings.predicted_again(again)
        elif again is not None and self._beat.crowded:  # or late bots would have more to ride again, and be later still
            self._rests_until = mirror.tick + min(_REST * (mirror.tick - news.report.tick), FURTHEST_AHEAD)
        if len(self.corrections) < _MOST_CORRECTIONS:
            self.corrections.extend(moved)
        if skips:
            self._unconfirmed.clear()
        self._standings.rank(news.report.order)
        if news.report.stood_in != self._stood_in:
            self._stood_in = bits = news.report.stood_in
            self.stood_in = frozenset(player.id for player in mirror.players if bits >> player.id & 1)
