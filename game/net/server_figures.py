"""What a server's races came to, and what they cost it. None of it grows with the time that the server runs."""

from collections import deque
from collections.abc import Collection
from typing import Any

from game.lab.batch import RaceResult
from game.net.hosted_race import HostedRace
from game.net.link import Link
from game.net.tally import Tally
from game.sim import TICK

RACES_KEPT = 200
_FAIR_SECONDS = 2.0  # a briefer visit is mostly its greeting, and says nothing of the rate


class ServerFigures:
    def __init__(self, races: int = 0) -> None:
        """It keeps that many races, or the last RACES_KEPT."""
        self._races: deque[dict[str, Any]] = deque(maxlen=races or RACES_KEPT)
        self._ridden = self._reports = self._missed = 0
        self._tick_ms = Tally()
        self._bytes = self._seconds = self._worst = self._pace = self._racing_seconds = 0.0
        self._counting: dict[Link, tuple[int, float]] = {}  # what each had been sent when it came, and when that was

    def add_race(self, hosted: HostedRace) -> None:
        result = RaceResult(self._ridden, hosted.session.setup.seed, events=hosted.events)
        result.conclude(hosted.session)
        race: dict[str, Any] = {"track": hosted.session.setup.track.name, **result.for_json()}
        for rider in race["riders"]:
            rider["stood_in"] = round(hosted.stood_in_ticks[rider["id"]] * TICK, 2)
        self._races.append(race)
        self._ridden += 1
        self._reports += hosted.reports_due
        self._missed += hosted.reports_missed

    def add_tick(self, cpu_seconds: float, seconds: float) -> None:
        self._tick_ms.add([cpu_seconds * 1000])
        self._pace += TICK
        self._racing_seconds += seconds

    def follow(self, links: Collection[Link], now: float) -> None:
        """`links` are those in a race now."""
        for link in self._counting.keys() - links:
            before, since = self._counting.pop(link)
            sent, seconds = link.bytes_sent - before, now - since
            self._bytes += sent
            self._seconds += seconds
            if seconds >= _FAIR_SECONDS:
                self._worst = max(self._worst, sent / seconds)
        for link in links:
            if link not in self._counting:
                self._counting[link] = link.bytes_sent, now

    def for_json(self) -> dict[str, Any]:
        mean = self._bytes / self._seconds if self._seconds else 0.0
        return {
            "races": list(self._races),
            "races_ridden": self._ridden,
            "pace": round(self._pace / self._racing_seconds, 3) if self._racing_seconds else 0.0,
            "reports_missed": round(self._missed / max(self._reports, 1), 4),
            "tick_cpu_ms_median": self._tick_ms.percentile(50) or 0.0,
            "tick_cpu_ms_p99": self._tick_ms.percentile(99) or 0.0,
            "tick_cpu_ms_max": self._tick_ms.percentile(100) or 0.0,
            "bytes_per_client_second": round(mean),
            "bytes_per_client_second_max": round(max(self._worst, mean)),
        }
