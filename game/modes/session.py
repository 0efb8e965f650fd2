"""A race together with its drivers: the one thing that the window, the lab and the tests all step."""

import hashlib
import struct
from collections.abc import Sequence

from game.ai import Bot, Driver, Expert, Field, Rival, RouteDriver, make_stand_in
from game.modes.setup import BOT, PERSON, RaceSetup
from game.sim import HANDS_OFF, TICK_RATE, Controls, Entrant, Event, Race, Rider, Snapshot, progress, recovery
from game.sim.events import Finished
from game.sim.snapshot import snapshot_of

# A race with no person in it is called off once this average speed can no longer finish it.
_SLOWEST_FINISH = 5.0
# Once a person has finished, the others have this share of that time, and at least this many seconds.
_STRAGGLERS_SHARE, _STRAGGLERS_SECONDS = 1 / 3, 30.0
_RETIRING = Controls(throttle=True, brake=True, retire=True)  # with the throttle, the brake doesn't reverse


def cut_off_after(finish: Finished) -> int:
    """The tick at which those still out are retired, given the first person's finish."""
    return finish.tick + 1 + round(max(finish.time * _STRAGGLERS_SHARE, _STRAGGLERS_SECONDS) * TICK_RATE)


class Session:
    def __init__(self, setup: RaceSetup, entrants: Sequence[Entrant] = ()) -> None:
        """`entrants` replaces the set-up's own field."""
        self.setup = setup
        self.race = race = Race(setup.track, setup.tuning, entrants or setup.entrants(), setup.rules())
        self.player: Rider | None = race.players[0] if race.players else None
        self._field = Field()
        self.drivers = [self._driver_for(rider) for rider in race.riders]
        self.controls: list[Controls] = []  # every rider's, in the last tick
        self._events: list[Event] = []
        self.allowed_ticks = round((race.laps * race.track.length / _SLOWEST_FINISH + 30) * TICK_RATE)
        self._last_person_tick = 0
        self.cut_off_tick: int | None = None
        self.medals_apply = setup.medals_apply
        self._hash = hashlib.blake2b(digest_size=8)

    @property
    def over(self) -> bool:
        race = self.race
        done = len(race.finishers) + sum(player.retired for player in race.players)
        return done == len(race.riders) or race.tick >= self._last_person_tick + self.allowed_ticks

    @property
    def checksum(self) -> str:
        """Covers every rider's state in every tick so far."""
        return self._hash.hexdigest()

    def snapshot(self) -> Snapshot:
        return snapshot_of(self.race, self._events, self.cut_off_tick)

    def step(self, *people: Controls | None) -> list[Event]:
        """One tick, given the controls of each of `race.players`. Those of one who has a stand-in are ignored."""
        race = self.race
        self._field.reports = self._events = events = []
        self.controls = controls = [HANDS_OFF if driver is None else driver.controls() for driver in self.drivers]
        for number, player in enumerate(race.players):
            if self.drivers[player.id] is not None:
                continue
            if player.retired or (self.cut_off_tick is not None and race.tick >= self.cut_off_tick):
                controls[player.id] = _RETIRING
            else:
                controls[player.id] = (people[number] if number < len(people) else None) or HANDS_OFF
                if player.entrant.driver == PERSON:
                    self._last_person_tick = max(race.tick, 0)
        events += race.step(controls)
        for event in events:
            if isinstance(event, Finished) and race.riders[event.rider].is_player:
                self._take_over(event)
        state: list[float] = []
        for rider in race.riders:
            body = rider.body
            state += (body.x, body.y, body.z, body.yaw, body.pitch, body.speed, rider.engine.heat)
        self._hash.update(struct.pack(f"{len(state)}d", *state))
        return events

    def place(
        self, rider: Rider, distance: float, offset: float = 0.0, speed: float = 0.0, turn: float = 0.0, way: int = 0
    ) -> None:
        """Set a rider down anywhere, as if they had ridden there: for test rides and scenarios."""
        recovery.put(self.race, rider, distance, offset, speed, turn, way)
        progress.start_at(self.race, rider, distance)
        if isinstance(driver := self.drivers[rider.id], RouteDriver):
            driver.route.restart()

    def _take_over(self, finish: Finished) -> None:
        rider = self.race.riders[finish.rider]
        if rider.entrant.driver == PERSON and self.cut_off_tick is None:
            self.cut_off_tick = cut_off_after(finish)
        self.drivers[rider.id] = Expert(self.race, rider, self.setup.seed, self._field)

    def _driver_for(self, rider: Rider) -> Driver | None:
        setup, name = self.setup, rider.entrant.driver
        if not rider.is_player:
            return Rival(self.race, rider, setup.tuning.personalities[name], setup.seed, self._field, setup.rival_paths)
        if name == BOT and setup.make_policy is not None:
            return Bot(self.race, rider, setup.make_policy(setup.seed))
        if name in (PERSON, BOT):
            return None
        return make_stand_in(name, self.race, rider, setup.seed, self._field, setup.without)
