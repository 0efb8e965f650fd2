"""Run many seeded races without a window, on any number of cores, with the same results."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict, dataclass, field, replace
from multiprocessing import get_context
from typing import Any, NamedTuple

from game.ai import RouteDriver
from game.modes import RaceSetup, Session
from game.replay import RecordedSession, Replay
from game.sim import NO_RIDER, Event, events

TRACE_HEADER = "race,tick,rider,x,y,z,speed,distance,heat,turbo,airborne,state,pitch,roll,branch"
SAMPLE_TICKS = 6
# A report of more races than this is no clearer, only bigger.
SAMPLED_RACES, LOGGED_RACES = 20, 3
_SPOTTED = (events.Rammed, events.WipedOut, events.Rescued, events.HitObstacle, events.HitRail, events.HitHazard)
_LOGGED = (
    *(events.Intended, events.Blocked, events.Erred, events.Encountered, events.Released, events.ChosePath),
    *(events.Rammed, events.Dodged, events.HitRival, events.Overheated, events.WipedOut),
    *(events.TookBranch, events.Fell, events.HitHazard),
)


@dataclass(frozen=True)
class Batch:
    setup: RaceSetup
    races: int = 1
    trace: bool = False
    samples: bool = False
    record: bool = False
    clock: Callable[[], float] | None = None  # given by the caller, who may want the stepping timed


class Sample(NamedTuple):
    tick: int
    x: float
    y: float
    distance: float
    offset: float
    speed: float
    heat: float
    state: str
    group: str | None
    way: int


class Spot(NamedTuple):
    kind: str
    rider: int
    x: float
    y: float
    distance: float
    offset: float


@dataclass(frozen=True)
class RiderResult:
    id: int
    driver: str
    finished: bool
    time: float | None
    place: int
    rescues: int
    wipeouts: int
    overheats: int
    high_speed_share: float
    landings: dict[str, int]  # the perfect ones are among the clean
    name: str
    vehicle: str
    laps: list[float]
    hits: int
    falls: int
    hazards: int
    branches: dict[str, int]  # how often it took each

    @property
    def landing_count(self) -> int:
        return sum(self.landings.values()) - self.landings["perfect"]


@dataclass
class RaceResult:
    number: int
    seed: int
    ticks: int = 0
    checksum: str = ""
    riders: list[RiderResult] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    log: list[Event] = field(default_factory=list)  # those that tell why a rival did what it did
    spots: list[Spot] = field(default_factory=list)
    samples: dict[int, list[Sample]] = field(default_factory=dict)  # by rider
    trace: str = ""
    replay: Replay | None = None
    stepping_seconds: float = 0.0

    def conclude(self, session: Session) -> None:
        """Once the race is over, and `events` holds all of it."""
        self.ticks, self.checksum = session.race.tick, session.checksum
        self.events = _while_racing(self.events)
        self.riders = _rider_results(session, self.events)

    def for_json(self) -> dict[str, Any]:
        riders = [asdict(rider) for rider in self.riders]
        return {"seed": self.seed, "ticks": self.ticks, "checksum": self.checksum, "riders": riders}


def run_batch(batch: Batch, jobs: int = 1) -> Iterator[RaceResult]:
    """Each race's result, in order. Race k uses the set-up's seed + k."""
    if min(jobs, batch.races) == 1:
        yield from (run_race(batch, number) for number in range(batch.races))
        return
    pool = ProcessPoolExecutor(min(jobs, batch.races), get_context("spawn"), _take_batch, (batch,))
    try:
        yield from pool.map(_run_taken, range(batch.races))
    finally:
        pool.shutdown(cancel_futures=True)


def run_race(batch: Batch, number: int = 0) -> RaceResult:
    kind = RecordedSession if batch.record else Session
    return run_session(kind(replace(batch.setup, seed=batch.setup.seed + number)), batch, number)


def run_session(session: Session, batch: Batch, number: int = 0) -> RaceResult:
    race = session.race
    result = RaceResult(number, session.setup.seed)
    clock = batch.clock or float
    trace = io.StringIO()
    sampling = batch.samples and number < SAMPLED_RACES
    while not session.over:
        started = clock()
        happened = session.step()
        if race.tick > 0:
            result.stepping_seconds += clock() - started
        result.events += happened
        for event in happened:
            if isinstance(event, _SPOTTED):
                body = race.riders[event.rider].body
                result.spots.append(
                    Spot(events.event_name(event), event.rider, body.x, body.y, body.distance, body.offset)
                )
        if batch.trace and race.tick > 0:
            _trace(session, number, trace)
        if sampling and race.tick >= 0 and race.tick % SAMPLE_TICKS == 0:
            _sample(session, result.samples)
    result.trace = trace.getvalue()
    result.conclude(session)
    if sampling and number < LOGGED_RACES:
        result.log = [event for event in result.events if isinstance(event, _LOGGED)]
    if isinstance(session, RecordedSession):
        result.replay = session.replay()
    return result


def _while_racing(happened: list[Event]) -> list[Event]:
    """Leave out what riders do on their way round after finishing."""
    finished = {event.rider: event.tick for event in happened if isinstance(event, events.Finished)}
    return [
        e
        for e in happened
        if e.rider != NO_RIDER and e.tick <= finished.get(e.rider, e.tick) + isinstance(e, events.Released)
    ]


def _rider_results(session: Session, happened: list[Event]) -> list[RiderResult]:
    counts: Counter[tuple[int, object]] = Counter(
        (event.rider, event.result if isinstance(event, events.Landed) else type(event)) for event in happened
    )
    counts.update((event.rider, "perfect") for event in happened if isinstance(event, events.Landed) and event.perfect)
    taken = Counter((event.rider, event.name) for event in happened if isinstance(event, events.TookBranch))
    results = []
    for rider, driver in zip(session.race.riders, session.drivers, strict=True):
        seconds = rider.finish_time or session.race.time
        results.append(
            RiderResult(
                id=rider.id,
                driver=rider.entrant.driver,
                finished=rider.finish_time is not None,
                time=rider.finish_time,
                place=rider.progress.place,
                rescues=counts[rider.id, events.Rescued],
                wipeouts=counts[rider.id, events.WipedOut],
                overheats=counts[rider.id, events.Overheated],
                high_speed_share=round(min(driver.high_speed_seconds / seconds, 1.0), 4) if driver else 0.0,
                landings={result: counts[rider.id, result] for result in ("clean", "rough", "wipeout", "perfect")},
                name=rider.entrant.name,
                vehicle=rider.entrant.vehicle,
                laps=list(rider.progress.lap_times),
                hits=rider.progress.hits,
                falls=counts[rider.id, events.Fell],
                hazards=counts[rider.id, events.HitHazard],
                branches={branch.name: taken[rider.id, branch.name] for branch in session.race.track.branches},
            )
        )
    return results


def _trace(session: Session, number: int, out: io.StringIO) -> None:
    writer, race = csv.writer(out, lineterminator="\n"), session.race
    for rider in race.riders:
        body, engine = rider.body, rider.engine
        motion = (f"{value:.3f}" for value in (body.x, body.y, body.z, body.speed, body.distance))
        rest = round(engine.heat), int(engine.turbo), int(rider.airborne), rider.state
        writer.writerow(
            (number, race.tick - 1, rider.id, *motion, *rest, f"{body.pitch:.3f}", f"{body.roll:.3f}", body.way)
        )


def _sample(session: Session, samples: dict[int, list[Sample]]) -> None:
    for rider, driver in zip(session.race.riders, session.drivers, strict=True):
        if rider.finish_time is None:
            path = driver.route.path if isinstance(driver, RouteDriver) else None
            body, group = rider.body, path.group if path else None
            place = body.x, body.y, body.distance, body.offset
            sample = Sample(session.race.tick, *place, body.speed, rider.engine.heat, rider.state, group, body.way)
            samples.setdefault(rider.id, []).append(sample)


# A worker is sent the batch once, so that it builds the track's collision shapes once.
_taken: list[Batch] = []


def _take_batch(batch: Batch) -> None:
    _taken.append(batch)


def _run_taken(number: int) -> RaceResult:
    return run_race(_taken[0], number)
