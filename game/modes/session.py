"""A race together with its drivers: the one thing that the window, the lab and the tests all step."""

import hashlib
import struct
from collections.abc import Sequence

from game.ai import Bot, Driver, Expert, Field, Rival, RouteDriver, make_stand_in
from game.modes.cut_off import CutOff, ticks_allowed
from game.modes.setup import BOT, PERSON, RaceSetup
from game.sim import HANDS_OFF, Controls, Entrant, Event, Race, Rider, Snapshot, progress, recovery
from game.sim.events import Finished
from game.sim.snapshot import snapshot_of

_RETIRING = Controls(throttle=True, brake=True, retire=True)  # with the throttle, the brake doesn't reverse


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
        self.allowed_ticks = ticks_allowed(race.laps * race.track.length)
        self._last_person_tick = 0
        self._cut_off = CutOff(setup, [rider.entrant for rider in race.riders])
        self.medals_apply = setup.medals_apply
        self._hash = hashlib.blake2b(digest_size=8)

    @property
    def cut_off_tick(self) -> int | None:
        return self._cut_off.shown_at(self.race.tick)

    @property
    def over(self) -> bool:
        race = self.race
        if self.setup.online:
            return all(rider.outcome is not None for rider in reversed(race.order))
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
        time_is_up = race.tick >= self._cut_off.tick
        for number, player in enumerate(race.players):
            if self.drivers[player.id] is not None:
                continue
            if time_is_up or player.retired:
                controls[player.id] = _RETIRING
            else:
                controls[player.id] = (people[number] if number < len(people) else None) or HANDS_OFF
                if player.entrant.driver == PERSON:
                    self._last_person_tick = max(race.tick, 0)
        if time_is_up and self.setup.online:  # for the cast and the stand-ins too
            for rider in race.riders:
                if rider.finish_time is None:
                    controls[rider.id] = _RETIRING
        events += race.step(controls)
        for event in events:
            self._cut_off.heed(event)
            if isinstance(event, Finished) and (rider := race.riders[event.rider]).is_player:
                self.drivers[rider.id] = Expert(race, rider, self.setup.seed, self._field)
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

    def _driver_for(self, rider: Rider) -> Driver | None:
        setup, name = self.setup, rider.entrant.driver
        if not rider.is_player:
            return Rival(self.race, rider, setup.tuning.personalities[name], setup.seed, self._field, setup.rival_paths)
        if name == BOT and setup.make_policy is not None:
            return Bot(self.race, rider, setup.make_policy(setup.seed))
        if name in (PERSON, BOT):
            return None
        return make_stand_in(name, self.race, rider, setup.seed, self._field, setup.without)
