"""Stand-ins who join a server as people do. Each has its own socket and its own prediction, and rides by that."""

import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ai import Bot, Driver, Field, Policy, make_stand_in
from game.errors import UserError
from game.log import log
from game.net.children import Child
from game.net.client import Client
from game.net.failures import Failure
from game.net.invitation import Invitation
from game.net.messages import Lobby, Outcome, Person, Ready, Results
from game.net.pacing import Beat, Collector, Shedding
from game.net.remote_race import RemoteRace
from game.net.reports import beat_of
from game.net.tally import Tally
from game.sim import TICK

PROPER_ENDS = ("ended", "host-left")
_BOTS_A_PROCESS = 15
_FEW, _TICKS_A_ROUND = 8, 3  # more bots than that ride several ticks at a time, which is much cheaper


@dataclass(frozen=True)
class Orders:
    invitation: Invitation
    player: str  # a stand-in, unless there is a policy
    make_policy: Callable[[int], Policy] | None = None


class Report(NamedTuple):
    """Of the last race that a bot rode to its results, but for `correction_p99`, which is of all."""

    name: str
    id: int | None
    place: int | None
    time: float | None
    correction_p99: float
    races: int
    ended: Failure | None


class OnlineBot:
    def __init__(self, name: str, orders: Orders, now: float, ticket: bytes) -> None:
        self.client = Client.joining(orders.invitation, (Person(name),), now, ticket)
        self._orders = orders
        self._race: RemoteRace | None = None
        self._drivers: list[Driver] = []
        self._field = Field()
        self._lobby: Lobby | None = None
        self._results: Results | None = None
        self._outcome: Outcome | None = None
        self._races = 0
        self._corrections = Tally()

    @property
    def ticks_a_round(self) -> int:
        """There is little to gain by riding more often than its controls are sent."""
        return max(beat_of(self._race.setup).keys if self._race else 0, _TICKS_A_ROUND)

    @property
    def racing(self) -> bool:
        return self._race is not None and self._race.started

    def update(self, now: float, resting: bool = False) -> None:
        """One that rests stays connected, and leaves its rider to the server."""
        client = self.client
        client.poll(now)
        if (race := None if client.results else client.race) is not self._race:
            self._take_up(race)
        if client.results and client.results is not self._results:
            self._results = client.results
            if own := next((each for each in client.results.outcomes if each.member == client.me), None):
                self._outcome, self._races = own, self._races + 1
        if (lobby := client.lobby) is not self._lobby:  # a race's end takes the mark away, and so does a drop
            self._lobby = lobby
            if lobby and lobby.phase == "lobby" and (member := client.member) and not member.ready:
                client.send(Ready(True))
        if race and not resting:
            for _ in range(race.ticks_due(now)):
                race.step(*(driver.controls() for driver in self._drivers))
            self._field.reports.clear()
        client.flush(now)

    def _take_up(self, race: RemoteRace | None) -> None:
        if self._race:
            self._corrections.add(self._race.corrections)
        self._race, self._drivers, self._field = race, [], Field()
        if race:
            self._drivers = [self._driver(race, rider) for rider in race.riders]
            self.client.loaded()

    def _driver(self, remote: RemoteRace, number: int) -> Driver:
        race, orders, seed = remote.race, self._orders, remote.setup.seed
        if orders.make_policy:
            return Bot(race, race.riders[number], orders.make_policy(seed))
        return make_stand_in(orders.player, race, race.riders[number], seed, self._field)

    def leave(self) -> Report:
        client, outcome = self.client, self._outcome
        client.leave()
        self._take_up(None)
        name, correction = (client.member or client).people[0].name, self._corrections.percentile(99) or 0.0
        rider, place, seconds = (outcome.rider, outcome.place, outcome.time) if outcome else (None, None, None)
        return Report(name, rider, place, seconds, correction, self._races, client.failure)


def ride(names: Sequence[str], orders: Orders, stopping: Callable[[], bool]) -> list[Report]:
    """In this process, until the server has closed on them all."""
    beat = Beat(time.perf_counter())
    collector, shedding = Collector(), Shedding(len(names))
    if len(names) > _FEW and hasattr(os, "nice"):
        os.nice(5)  # a server on this machine comes first: if it lost time, they would have more to predict
    bots = [OnlineBot(name, orders, time.perf_counter(), os.urandom(16)) for name in names]
    try:
        while (live := [bot for bot in bots if bot.client.stage != "closed"]) and not stopping():
            began, racing = time.perf_counter(), any(bot.racing for bot in live)
            collector.follow(racing)
            for number, bot in enumerate(live):
                bot.update(time.perf_counter(), resting=number < shedding.resting)
            beat.seconds = TICK * (1 if len(names) <= _FEW else live[0].ticks_a_round)
            beat.wait()
            if racing:
                shedding.note(time.perf_counter() - began)
    finally:
        reports = [bot.leave() for bot in bots]
    if shedding.most:
        log.warning("For lack of processor time, the server rode for up to %d bots of %d.", shedding.most, len(bots))
    return reports


def usual_jobs(bots: int) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(-(-bots // _BOTS_A_PROCESS), cores)


def ride_spread(names: Sequence[str], orders: Orders, stopping: Callable[[], bool], jobs: int) -> list[Report]:
    """Over that many processes, of which this is one."""
    size = -(-len(names) // jobs)
    first, *shares = (names[start : start + size] for start in range(0, len(names), size))
    children = [Child(_ride_as_a_child, share, orders) for share in shares]
    reports = ride(first, orders, stopping)
    for child in children:
        while not (news := child.news()):
            if child.ended:
                raise UserError("A process of bots has stopped unexpectedly.")
            if stopping():
                child.stop()
            time.sleep(0.05)
        if isinstance(news[0], UserError):
            raise news[0]
        reports += news[0]
    return reports


def _ride_as_a_child(
    tell: Callable[[object], None], stopping: Callable[[], bool], names: Sequence[str], orders: Orders
) -> None:
    try:
        tell(ride(names, orders, stopping))
    except UserError as error:  # in a user's own bot
        tell(error)
