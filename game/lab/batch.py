"""Run many seeded races without a window, on any number of cores, with the same results."""

import csv
import io
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field, replace
from multiprocessing import get_context
from typing import NamedTuple

from game.ai import RouteDriver
from game.modes import RaceSetup, Session
from game.replay import RecordedSession, Replay
from game.sim import NOBODY, Event

TRACE_HEADER = "race,tick,rider,x,y,z,speed,distance,heat,turbo,airborne,state"
SAMPLE_TICKS = 6
# A report of more races than this is no clearer, only bigger.
SAMPLED_RACES = 20
_SPOTTED = frozenset({"ram", "wipeout", "rescue", "obstacle", "rail"})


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
    landings: dict[str, int]
    name: str
    vehicle: str
    laps: list[float]
    hits: int


@dataclass
class RaceResult:
    number: int
    seed: int
    ticks: int = 0
    checksum: str = ""
    riders: list[RiderResult] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    samples: dict[int, list[Sample]] = field(default_factory=dict)  # by rider
    trace: str = ""
    replay: Replay | None = None
    stepping_seconds: float = 0.0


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
        events = session.step()
        if race.tick > 0:
            result.stepping_seconds += clock() - started
        result.events += events
        for event in events:
            if event.kind in _SPOTTED:
                rider = race.riders[event.rider]
                result.spots.append(Spot(event.kind, rider.id, rider.x, rider.y, rider.distance, rider.offset))
        if batch.trace and race.tick > 0:
            _trace(session, number, trace)
        if sampling and race.tick >= 0 and race.tick % SAMPLE_TICKS == 0:
            _sample(session, result.samples)
    result.ticks, result.checksum, result.trace = race.tick, session.checksum, trace.getvalue()
    result.events = _while_racing(result.events)
    result.riders = _rider_results(session, result.events)
    if isinstance(session, RecordedSession):
        result.replay = session.replay()
    return result


def _while_racing(events: list[Event]) -> list[Event]:
    """Leave out what riders do on their way round after finishing."""
    finished = {event.rider: event.tick for event in events if event.kind == "finish"}
    return [e for e in events if e.rider != NOBODY and e.tick <= finished.get(e.rider, e.tick) + (e.kind == "release")]


def _rider_results(session: Session, events: list[Event]) -> list[RiderResult]:
    counts = Counter((event.rider, event.kind, event.data.get("result")) for event in events)
    results = []
    for rider, driver in zip(session.race.riders, session.drivers, strict=True):
        seconds = rider.finish_time or session.race.time
        results.append(
            RiderResult(
                id=rider.id,
                driver=rider.driver,
                finished=rider.finish_time is not None,
                time=rider.finish_time,
                place=rider.place,
                rescues=counts[rider.id, "rescue", None],
                wipeouts=counts[rider.id, "wipeout", None],
                overheats=counts[rider.id, "overheat", None],
                high_speed_share=round(min(driver.high_speed_seconds / seconds, 1.0), 4) if driver else 0.0,
                landings={result: counts[rider.id, "landing", result] for result in ("clean", "rough", "wipeout")},
                name=rider.name,
                vehicle=rider.vehicle,
                laps=rider.lap_times,
                hits=rider.hits,
            )
        )
    return results


def _trace(session: Session, number: int, out: io.StringIO) -> None:
    csv.writer(out, lineterminator="\n").writerows(
        (
            number,
            session.race.tick - 1,
            rider.id,
            *(f"{value:.3f}" for value in (rider.x, rider.y, rider.z, rider.speed, rider.distance)),
            round(rider.heat),
            int(rider.turbo),
            int(rider.airborne),
            rider.state,
        )
        for rider in session.race.riders
    )


def _sample(session: Session, samples: dict[int, list[Sample]]) -> None:
    for rider, driver in zip(session.race.riders, session.drivers, strict=True):
        if rider.finish_time is None:
            path = driver.route.path if isinstance(driver, RouteDriver) else None
            place = (rider.x, rider.y, rider.distance, rider.offset)
            sample = Sample(
                session.race.tick, *place, rider.speed, rider.heat, rider.state, path.group if path else None
            )
            samples.setdefault(rider.id, []).append(sample)


# A worker is sent the batch once, so that it builds the track's collision shapes once.
_taken: list[Batch] = []


def _take_batch(batch: Batch) -> None:
    _taken.append(batch)


def _run_taken(number: int) -> RaceResult:
    return run_race(_taken[0], number)
