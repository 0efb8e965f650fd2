"""A test race, kept tick by tick so that any moment of it can be shown at once."""

from bisect import bisect_right
from collections import defaultdict
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai import RouteDriver
from game.editor.editing.departures import Departure, departures
from game.editor.editing.items import Ref
from game.modes import RaceSetup, Session
from game.sim import TICK_RATE, Entrant, Event
from game.sim.events import ChosePath
from game.sim.rider import Airborne
from game.track import Track
from game.track.schema import TrackSpec
from game.workshop.sections import file_indices

_RIVALS = ("mad", "angry", "shy") * 2
_STAND_IN = "casual"
_STALL_TICKS, _STALL_DISTANCE = 8 * TICK_RATE, 10.0


class Frame(NamedTuple):
    """One rider in one tick."""

    x: float
    y: float
    z: float
    yaw: float
    pitch: float
    roll: float
    speed: float
    distance: float
    place: float
    astray: float  # metres to the right of its path; infinite on the wrong way of a fork
    airborne: float
    finished: float


class Choice(NamedTuple):
    tick: int
    path: Ref


class Part(NamedTuple):
    """What one rider is, and did."""

    entrant: Entrant
    frames: NDArray[np.float32]  # a row of Frame's fields for each tick from Go
    choices: list[Choice]
    departures: list[Departure]

    def at(self, tick: int) -> Frame:
        return Frame(*self.frames[tick].tolist())

    def path_at(self, tick: int) -> Ref | None:
        made = bisect_right(self.choices, tick, key=attrgetter("tick"))
        return self.choices[made - 1].path if made else None

    def last_departure(self, tick: int) -> Departure | None:
        begun = bisect_right(self.departures, tick, key=attrgetter("tick"))
        return self.departures[begun - 1] if begun else None


class Film(NamedTuple):
    spec: TrackSpec
    parts: list[Part]  # by the rider's id


def film_race(track: Track, seed: int) -> Film:
    """One lap, which ends early if all who are still out are stuck."""
    session = Session(RaceSetup(track, rivals=_RIVALS, laps=1, seed=seed, player=_STAND_IN))
    race, rows = session.race, file_indices(track.spec)
    drivers = [driver for driver in session.drivers if isinstance(driver, RouteDriver)]
    events: list[Event] = []
    choices: dict[int, list[Choice]] = defaultdict(list)
    ticks: list[NDArray[np.float32]] = []
    reached, last_headway = [-np.inf] * len(drivers), 0
    while not session.over and race.tick < last_headway + _STALL_TICKS:
        for event in session.step():
            events.append(event)
            if isinstance(event, ChosePath) and (path := drivers[event.rider].route.path) is not None:
                number = track.decisions[event.point].paths.index(path)
                choices[event.rider].append(Choice(event.tick, Ref("decisions", rows[event.point], number)))
        if race.tick >= 0:
            ticks.append(np.array([_frame(driver) for driver in drivers], np.float32))
        for rider in race.riders:
            if rider.racing and rider.body.distance > reached[rider.id] + _STALL_DISTANCE:
                reached[rider.id], last_headway = rider.body.distance, max(race.tick, 0)
    parts = []
    for rider, frames in zip(race.riders, np.stack(ticks, axis=1), strict=True):
        astray, airborne = (frames[:, Frame._fields.index(name)] for name in ("astray", "airborne"))
        left = [] if rider.is_player else departures(rider.id, astray, airborne > 0, choices[rider.id], events)
        parts.append(Part(rider.entrant, frames, choices[rider.id], left))
    return Film(track.spec, parts)


def _frame(driver: RouteDriver) -> Frame:
    rider, body = driver.rider, driver.rider.body
    astray = _astray(driver) if rider.racing and driver.route.path is not None else 0.0
    pose = body.x, body.y, body.z, body.yaw, body.pitch, body.roll
    return Frame(
        *pose, body.speed, body.distance, rider.progress.place, astray, type(rider.phase) is Airborne, not rider.racing
    )


def _astray(driver: RouteDriver) -> float:
    body, route = driver.rider.body, driver.route
    planned = route.offset_at(body.distance)
    left, right = sorted((planned, route.at_a_fork(planned)))  # lining up for a fork is part of any path
    return np.inf if route.astray else body.offset - min(max(body.offset, left), right)
