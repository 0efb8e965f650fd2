"""The testers' API: place riders, force a roll or a path, step the race and look. See docs/testers.md."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from game.ai import STAND_INS, Bot, Policy, Rival
from game.datafile import no_such
from game.errors import UserError
from game.lab.arguments import (
    TrackSource,
    TuningSource,
    choice,
    flag,
    number,
    refusal,
    track_from,
    tuning_from,
    whole_number,
)
from game.lab.scenario_rider import ScenarioRider, checked_heat, checked_item
from game.modes import RaceSetup, Session
from game.modes.cast import CAST
from game.modes.setup import BOT, MAX_RIDERS, PERSON
from game.sim import COUNTDOWN_TICKS, TICK, TICK_RATE, VEHICLES, Entrant, Event
from game.sim.events import EVENT_TYPES, event_name, event_record
from game.sim.item_kinds import ItemKind
from game.track import GROUPS, Track, Way
from game.track.schema import FORMAT_VERSION, ControlPoint, TrackSpec

_MOST_SECONDS = 86_400
_FASTEST = 100.0


@dataclass(frozen=True)
class _Start:
    entrant: Entrant
    at: float
    offset: float
    speed: float
    heat: float
    item: ItemKind | None
    way: int
    roll: bool | None = None
    path: str | None = None
    policy: Policy | None = None


class Scenario:
    """A race set up by hand, `time` seconds after Go, with catch-up off and every rival at pace 1."""

    def __init__(
        self,
        track: TrackSource | None = None,
        *,
        seed: int = 1,
        tuning: TuningSource = None,
        time: float = 3.0,
        items: bool = False,
    ) -> None:
        self._setup = RaceSetup(
            _straight() if track is None else track_from(track),
            seed=whole_number("seed", seed),
            catch_up=False,
            tuning=tuning_from(tuning),
            items=flag("items", items),
        )
        self._first_tick = round(number("time", time, -COUNTDOWN_TICKS * TICK, _MOST_SECONDS) * TICK_RATE)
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
        stand_in: str | Policy | type[Policy] | None = "cruise",
        vehicle: str = "sled",
        heat: float = 0.0,
        item: str | None = None,
        branch: str | None = None,
    ) -> ScenarioRider:
        if isinstance(stand_in, str) and stand_in.lower() == "none":
            raise UserError(f"There is no stand-in named {stand_in!r}. For a player with none, give stand_in=None.")
        policy = stand_in() if isinstance(stand_in, type) else stand_in if callable(stand_in) else None
        driver = PERSON if stand_in is None else BOT if callable(stand_in) else choice("stand-in", stand_in, STAND_INS)
        entrant = Entrant("You", driver, "player", True, choice("vehicle", vehicle, VEHICLES))
        return self._add(replace(self._checked_start(entrant, at, offset, speed, heat, item, branch), policy=policy))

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
        heat: float = 0.0,
        item: str | None = None,
        branch: str | None = None,
    ) -> ScenarioRider:
        """`roll` decides every encounter, and `path` names the only group that it picks."""
        name = choice("personality", personality, [*self._setup.tuning.personalities, *CAST])
        drawn = replace(self._setup, rivals=(name,)).entrants()[-1]  # a member's name stands for their personality
        entrant = Entrant(name, drawn.driver, drawn.look, False, choice("vehicle", vehicle, VEHICLES))
        start = self._checked_start(entrant, at, offset, speed, heat, item, branch)
        roll, path = (
            None if roll is None else flag("roll", roll),
            None if path is None else choice("group", path, GROUPS),
        )
        return self._add(replace(start, roll=roll, path=path))

    @property
    def time(self) -> float:
        return self._session().race.time

    def step(self, ticks: int = 1) -> None:
        session = self._session()
        for _ in range(whole_number("ticks", ticks, 0, _MOST_SECONDS * TICK_RATE)):
            self._events += session.step(*(self._riders[player.id]._controls() for player in session.race.players))

    def run(self, seconds: float, until: str | Callable[[], bool] | None = None) -> bool:
        """Step for this long, or until a new event of that name or a true function. Says whether that came."""
        if not (until is None or callable(until) or isinstance(until, str)):
            raise refusal("until", "an event's name or a function", until)
        until = choice("event", until, EVENT_TYPES) if isinstance(until, str) else until
        for _ in range(round(number("seconds", seconds, 0, _MOST_SECONDS) * TICK_RATE)):
            seen = len(self._events)
            self.step()
            if until() if callable(until) else any(event_name(event) == until for event in self._events[seen:]):
                return True
        return False

    def events(
        self, name: str | None = None, rider: ScenarioRider | None = None, *, other: ScenarioRider | None = None
    ) -> list[dict[str, Any]]:
        """The events so far, with the keys that `simulate --events` writes. `rider` did it, and to `other`."""
        wanted: dict[str, object] = {} if name is None else {"event": choice("event", name, EVENT_TYPES)}
        for key, who in (("rider", rider), ("other", other)):
            if who is not None:
                if not any(who is own for own in self._riders):
                    raise refusal(key, "one of this scenario's riders", who)
                wanted[key] = who.id
        return [record for record in map(event_record, self._events) if wanted.items() <= record.items()]

    def _checked_start(
        self,
        entrant: Entrant,
        at: float,
        offset: float,
        speed: float,
        heat: float,
        item: str | None,
        branch: str | None,
    ) -> _Start:
        track, at, offset = self._setup.track, number("at", at), number("offset", offset)
        way = _way_at(track, branch, at)
        if not (0 <= at < track.length * track.laps and abs(offset) < way.half_width(at)) or way.gap_at(at):
            raise UserError(f"{at:g} m along and {offset:g} m across is not on {track.title}.")
        speed = number("speed", speed, -_FASTEST, _FASTEST)
        heat = checked_heat(heat, self._setup.tuning.heat.limit)
        return _Start(entrant, at, offset, speed, heat, checked_item(item), way.number)

    def _add(self, start: _Start) -> ScenarioRider:
        if self._running is not None:
            raise UserError("Add every rider before the scenario is stepped or read.")
        if len(self._starts) == MAX_RIDERS:
            raise UserError(f"A scenario takes {MAX_RIDERS} riders at most.")
        self._starts.append(start)
        self._riders.append(ScenarioRider(len(self._riders), start.entrant.driver, lambda: self._session().race))
        return self._riders[-1]

    def _session(self) -> Session:
        if self._running is None:
            if not self._starts:
                raise UserError("A scenario needs at least one rider.")
            self._running = session = Session(self._setup, [start.entrant for start in self._starts])
            session.race.tick = self._first_tick
            for start, rider, own in zip(self._starts, session.race.riders, self._riders, strict=True):
                rider.pace, own.heat, own.item = 1.0, start.heat, start.item
                session.place(rider, start.at, start.offset, start.speed, way=start.way)
                if isinstance(driver := session.drivers[rider.id], Rival):
                    driver.attacker.forced_roll, driver.route.group = start.roll, start.path
                elif start.policy is not None:
                    session.drivers[rider.id] = Bot(session.race, rider, start.policy)
        return self._running


def _way_at(track: Track, branch: str | None, at: float) -> Way:
    if branch is None:
        return track
    if not isinstance(branch, str) or not (way := track.way_named(branch)).number:
        raise no_such("branch", branch, [other.name for other in track.branches])
    if way.owner_of(at) is not way:
        raise UserError(f"{at:g} m along is not on the branch {branch!r}.")
    return way


@cache
def _straight() -> Track:
    line = (ControlPoint(0, 0, width=16), ControlPoint(0, 2000, width=16))
    return Track(TrackSpec(FORMAT_VERSION, line, title="the test straight", shape="point-to-point"), "straight")
