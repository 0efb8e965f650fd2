"""The testers' API: place riders, force a roll or a path, step the race and look. See docs/testers.md."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any

from game.ai import Rival, assisted_steer
from game.errors import UserError
from game.modes import RaceSetup, Session
from game.modes.setup import PERSON
from game.sim import FULL, TICK_RATE, Controls, Entrant, Event, Rider, default_tuning, load_tuning
from game.sim.events import event_name, event_record
from game.track import Track, load_track
from game.track.schema import FORMAT_VERSION, ControlPoint, TrackSpec


@dataclass(frozen=True)
class _Start:
    entrant: Entrant
    at: float
    offset: float
    speed: float
    roll: bool | None = None
    path: str | None = None


class ScenarioRider:
    """One rider of a scenario. Its properties follow the race."""

    def __init__(self, scenario: "Scenario", number: int) -> None:
        self._scenario = scenario
        self.id = number
        self._held = Controls()
        self._across = 0.0

    def hold(
        self,
        *,
        throttle: bool = False,
        turbo: bool = False,
        brake: bool = False,
        steer: float = 0.0,
        lean: float = 0.0,
    ) -> None:
        """Hold these controls from now on, with the steering assist. Only for a player with no stand-in."""
        if self._scenario._starts[self.id].entrant.driver != PERSON:
            raise UserError("Only a player added with stand_in=None takes held controls.")
        self._held = Controls(0, round(min(max(lean, -1), 1) * FULL), throttle, turbo, brake)
        self._across = steer

    @property
    def _rider(self) -> Rider:
        return self._scenario._session().race.riders[self.id]

    @property
    def state(self) -> str:
        return self._rider.state

    @property
    def distance(self) -> float:
        return self._rider.body.distance

    @property
    def offset(self) -> float:
        return self._rider.body.offset

    @property
    def speed(self) -> float:
        return self._rider.body.speed

    @property
    def heat(self) -> float:
        return self._rider.engine.heat

    @property
    def airborne(self) -> bool:
        return self._rider.airborne


class Scenario:
    """A race set up by hand, `time` seconds after Go, with catch-up off and every rival at pace 1."""

    def __init__(
        self, track: str | Path | None = None, *, seed: int = 1, tuning: str | Path | None = None, time: float = 3.0
    ) -> None:
        self._setup = RaceSetup(
            _straight() if track is None else load_track(track),
            seed=seed,
            catch_up=False,
            tuning=default_tuning() if tuning is None else load_tuning(Path(tuning)),
        )
        self._first_tick = round(time * TICK_RATE)
        self._starts: list[_Start] = []
        self._riders: list[ScenarioRider] = []
        self._events: list[Event] = []
        self._running: Session | None = None

    def add_player(
        self,
        at: float,
        *,
        offset: float = 0.0,
        speed: float = 0.0,
        stand_in: str | None = "cruise",
        vehicle: str = "sled",
    ) -> ScenarioRider:
        checked = replace(self._setup, player=stand_in or PERSON, vehicle=vehicle)
        return self._add(_Start(Entrant("You", checked.player, "player", True, vehicle), at, offset, speed))

    def add_rival(
        self,
        personality: str,
        at: float,
        *,
        offset: float = 0.0,
        speed: float = 0.0,
        roll: bool | None = None,
        path: str | None = None,
        vehicle: str = "sled",
    ) -> ScenarioRider:
        """`roll` decides every encounter, and `path` names the only group that it picks."""
        checked = replace(self._setup, rivals=(personality,), rival_paths=path, vehicle=vehicle)
        drawn = checked.entrants()[-1]  # a member's name stands for their personality
        entrant = Entrant(personality, drawn.driver, drawn.look, False, vehicle)
        return self._add(_Start(entrant, at, offset, speed, roll, path))

    @property
    def time(self) -> float:
        return self._session().race.time

    def step(self, ticks: int = 1) -> None:
        session = self._session()
        for _ in range(ticks):
            players = (self._riders[player.id] for player in session.race.players)
            self._events += session.step(
                *(r._held._replace(steer=assisted_steer(session.race, r._rider, r._across)) for r in players)
            )

    def run(self, seconds: float, until: str | Callable[[], bool] | None = None) -> bool:
        """Step for this long, or until a new event of that name or a true function. Says whether that came."""
        for _ in range(round(seconds * TICK_RATE)):
            seen = len(self._events)
            self.step()
            if until() if callable(until) else any(event_name(event) == until for event in self._events[seen:]):
                return True
        return False

    def events(self, name: str | None = None, rider: ScenarioRider | None = None) -> list[dict[str, Any]]:
        """The events so far, with the keys that `simulate --events` writes."""
        return [
            event_record(event)
            for event in self._events
            if name in (None, event_name(event)) and (rider is None or rider.id == event.rider)
        ]

    def _add(self, start: _Start) -> ScenarioRider:
        track = self._setup.track
        if self._running is not None:
            raise UserError("Add every rider before the scenario is stepped or read.")
        if not (0 <= start.at < track.length * track.laps and abs(start.offset) < track.half_width(start.at)):
            raise UserError(f"{start.at} m along and {start.offset} m across is not on {track.title}.")
        self._starts.append(start)
        self._riders.append(ScenarioRider(self, len(self._riders)))
        return self._riders[-1]

    def _session(self) -> Session:
        if self._running is None:
            if not self._starts:
                raise UserError("A scenario needs at least one rider.")
            self._running = session = Session(self._setup, [start.entrant for start in self._starts])
            session.race.tick = self._first_tick
            for start, rider, driver in zip(self._starts, session.race.riders, session.drivers, strict=True):
                rider.pace = 1.0
                session.place(rider, start.at, start.offset, start.speed)
                if isinstance(driver, Rival):
                    driver.attacker.forced_roll, driver.route.group = start.roll, start.path
        return self._running


@cache
def _straight() -> Track:
    line = (ControlPoint(0, 0, width=16), ControlPoint(0, 2000, width=16))
    return Track(TrackSpec(FORMAT_VERSION, line, title="the test straight", shape="point-to-point"), "straight")
