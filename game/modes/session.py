"""A race together with its drivers: the one thing that the window, the lab and the tests all step."""

import hashlib
from array import array
from collections.abc import Sequence

from game.ai import Driver, Expert, Rival, RouteDriver, make_stand_in
from game.ai.attack import Temper
from game.modes.setup import PERSON, RaceSetup
from game.sim import HANDS_OFF, TICK_RATE, Controls, Entrant, Event, Race, Rider, recovery
from game.sim.progress import GATES_PER_LAP

# A race with no person in it is called off once this average speed can no longer finish it.
_SLOWEST_FINISH = 5.0
# Once a person has finished, the others have this share of that time, and at least this many seconds.
_STRAGGLERS_SHARE, _STRAGGLERS_SECONDS = 1 / 3, 30.0
_RETIRING = Controls(throttle=True, brake=True, retire=True)  # with the throttle, the brake doesn't reverse


class Session:
    def __init__(self, setup: RaceSetup, entrants: Sequence[Entrant] = ()) -> None:
        """`entrants` replaces the set-up's own field."""
        self.setup = setup
        self.race = race = Race(setup.track, setup.tuning, entrants or setup.entrants(), setup.rules())
        self.player: Rider | None = race.players[0] if race.players else None
        self._attackers: list[Temper] = []
        self.drivers = [self._driver_for(rider) for rider in race.riders]
        self._allowed_ticks = round((race.laps * race.track.length / _SLOWEST_FINISH + 30) * TICK_RATE)
        self._last_person_tick = 0
        self.cut_off_tick: int | None = None  # when the people who are still out are retired
        self.medals_apply = setup.medals_apply
        self._hash = hashlib.blake2b(digest_size=8)

    @property
    def over(self) -> bool:
        race = self.race
        done = len(race.finishers) + sum(player.retired for player in race.players)
        return done == len(race.riders) or race.tick >= self._last_person_tick + self._allowed_ticks

    @property
    def checksum(self) -> str:
        """Covers every rider's state in every tick so far."""
        return self._hash.hexdigest()

    def step(self, *people: Controls | None) -> list[Event]:
        """One tick, given each person's controls."""
        race = self.race
        controls = [
            (people[number] if number < len(people) else None) or HANDS_OFF if driver is None else driver.controls()
            for number, driver in enumerate(self.drivers)
        ]
        for player in race.players:
            if self.drivers[player.id] is not None:
                continue
            if player.retired or (self.cut_off_tick is not None and race.tick >= self.cut_off_tick):
                controls[player.id] = _RETIRING
            else:
                self._last_person_tick = max(race.tick, 0)
        events = race.step(controls)
        for event in events:
            if event.kind == "finish" and race.riders[event.rider].is_player:
                self._take_over(race.riders[event.rider], event.data["time"])
        state: list[float] = []
        for rider in race.riders:
            state += (rider.x, rider.y, rider.z, rider.yaw, rider.pitch, rider.speed, rider.heat)
        self._hash.update(array("d", state))
        return events

    def place(self, rider: Rider, distance: float, offset: float = 0.0, speed: float = 0.0, turn: float = 0.0) -> None:
        """Set a rider down anywhere, as if they had ridden there: for test rides and scenarios."""
        race = self.race
        recovery.put(race, rider, distance, offset, speed, turn)
        rider.gates = min(max(int(distance // race.gate_spacing), 0), race.laps * GATES_PER_LAP - 1)
        rider.lap = rider.gates // GATES_PER_LAP + 1
        if isinstance(driver := self.drivers[rider.id], RouteDriver):
            driver.route.restart()

    def _take_over(self, finisher: Rider, time: float) -> None:
        if self.drivers[finisher.id] is None and self.cut_off_tick is None:
            self.cut_off_tick = self.race.tick + round(max(time * _STRAGGLERS_SHARE, _STRAGGLERS_SECONDS) * TICK_RATE)
        self.drivers[finisher.id] = Expert(self.race, finisher, self.setup.seed)

    def _driver_for(self, rider: Rider) -> Driver | None:
        setup = self.setup
        if rider.is_player:
            return None if rider.driver == PERSON else make_stand_in(rider.driver, self.race, rider, setup.seed)
        personality = setup.tuning.personalities[rider.driver]
        return Rival(self.race, rider, personality, setup.seed, self._attackers, setup.rival_paths)
