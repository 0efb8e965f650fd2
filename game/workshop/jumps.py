"""Where riders fly: each ramp's arcs, found by riding a lone sled over it, hands off, with the steering assist."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from game.ai import assisted_steer
from game.ai.assist import RAIL_MARGIN
from game.sim import TICK_RATE, Controls, Entrant, Race, Rules, default_tuning, events, recovery
from game.sim.heat import top_speed
from game.sim.rider import LENGTH
from game.track import Ramp, Track
from game.track.line import Floats
from game.track.schema import RampSpec
from game.workshop.excerpt import Excerpt

Drive = Literal["throttle", "turbo", "cane"]
# A sled has "bottomed" if it lands straight but too hard for its springs, and "cased" a double if it falls short.
Ending = Literal["clean", "bottomed", "rough", "cased", "wipeout", "rail", "stall"]
LANDED: tuple[Ending, ...] = ("clean", "bottomed", "rough")
DRIVES: tuple[Drive, ...] = ("throttle", "turbo", "cane")

_SLED = Entrant("", "player", "player", True, "sled")
_CANE_REACH = 60.0  # a cane this far before a lip still counts there
_APPROACH = 40.0  # the slope of this much track sets the speed at a ramp's foot
_RUN_UP = 3.0
_END_ROOM = 4.0  # between the sled and the walls that end an excerpt
_REACHES = (70.0, 300.0)  # past the lip; few flights need the second
_TAKEOFF_WITHIN = 6.0  # of the lip, or else the sled has only rolled over it
_SETTLING_TICKS = 6  # from touchdown until the springs have taken it, or failed to
_STALLED = 2.0
_MOST_TICKS = 30 * TICK_RATE
_SAMPLE_TICKS = 3
_MOST_KEPT = 8000


@dataclass(frozen=True, eq=False)
class Arc:
    """The sled's way from the lip until it touches down, or meets a rail."""

    name: Drive
    ending: Ending
    points: Floats
    distances: Floats
    offsets: Floats
    heights: Floats  # above the ground

    @property
    def landing(self) -> float:
        return float(self.distances[-1])

    @property
    def on_track(self) -> bool:
        return self.ending != "rail"


class Flight(NamedTuple):
    """A ramp, and its arcs at the speeds that riders can reach it with, slowest first."""

    number: int  # its index in the track's ramps
    ramp: Ramp
    lip: float
    arcs: list[Arc]

    @property
    def furthest(self) -> float:
        return max(arc.landing for arc in self.arcs)

    def covers(self, offset: float) -> bool:
        return abs(offset - self.ramp.offset) <= self.ramp.width / 2


# By all that shapes the ride, so that an edit rides only the ramps near it again. None if it outran its excerpt.
_ridden: dict[object, Arc | None] = {}


class Jump:
    """A ramp with a lip. Each of its arcs is ridden when it is first asked for."""

    def __init__(self, track: Track, ramp: Ramp | RampSpec) -> None:
        """Given as a spec, the ramp is tried out on a track that doesn't have it."""
        self._track, self._planned = track, ramp if isinstance(ramp, RampSpec) else None
        self._excerpts: dict[float, tuple[Excerpt, bytes]] = {}
        if isinstance(ramp, RampSpec):
            ramp = Excerpt(track, ramp.at - 1, ramp.at + _REACHES[-1]).add(ramp)
        assert ramp.lip is not None
        self.ramp, self.lip = ramp, ramp.lip

    def arc(self, drive: Drive) -> Arc:
        ramp, speed = self.ramp, _approach_speed(self._track, self.ramp, drive)
        for reach in _REACHES:
            excerpt, digest = self._excerpt(reach)
            foot, lip = (round(distance - excerpt.start, 3) for distance in (ramp.start, self.lip))
            ride = foot, lip, ramp.offset, drive, speed, reach == _REACHES[-1]
            if (key := (digest, ride)) not in _ridden:
                if len(_ridden) >= _MOST_KEPT:
                    del _ridden[next(iter(_ridden))]
                _ridden[key] = _ride(excerpt.track, *ride)
            if (arc := _ridden[key]) is not None:
                break
        assert arc is not None
        arc = replace(arc, points=arc.points + excerpt.origin, distances=arc.distances + excerpt.start)
        short = ramp.kind == "double" and arc.landing + LENGTH / 2 < (ramp.crest or 0.0)
        return replace(arc, ending="cased") if short and arc.ending in LANDED else arc

    def _excerpt(self, reach: float) -> tuple[Excerpt, bytes]:
        if reach not in self._excerpts:
            end = max(self.lip + reach, self.ramp.end + 1)
            excerpt = Excerpt(self._track, self.ramp.start - _RUN_UP - _END_ROOM - 0.5, end)
            if self._planned is not None:
                excerpt.add(self._planned)
            self._excerpts[reach] = excerpt, excerpt.digest
        return self._excerpts[reach]


@lru_cache(maxsize=2)
def flights(track: Track) -> list[Flight]:
    """Moguls and whoops have none."""
    canes = [pickup.distance for pickup in track.pickups if pickup.kind == "cane"]
    found = []
    for index, ramp in enumerate(track.ramps):
        if ramp.lip is not None:
            jump, boosted = Jump(track, ramp), any(0 < track.gap(cane, ramp.lip) < _CANE_REACH for cane in canes)
            found.append(Flight(index, ramp, ramp.lip, [jump.arc(drive) for drive in DRIVES[: 3 if boosted else 2]]))
    return found


def _approach_speed(track: Track, ramp: Ramp, drive: Drive) -> float:
    """The top speed on the slope that leads to the ramp."""
    tuning = default_tuning()
    before, foot = (track.line.points[track.row_index(ramp.start - back), 2] for back in (_APPROACH, 0.0))
    sled, fall = tuning.vehicles.sled, float(before - foot)
    pull = sled.mass * tuning.riding.gravity * fall / np.hypot(fall, _APPROACH) / sled.force
    return round(top_speed(max(getattr(tuning.drive, drive) + pull, 0.1), sled, tuning), 2)


def _ride(track: Track, foot: float, lip: float, offset: float, drive: Drive, speed: float, last: bool) -> Arc | None:
    """None if the sled is still flying at the end of the track, unless that is the `last` to be tried."""
    race = Race(track, default_tuning(), [_SLED], Rules(laps=1, catch_up=False))
    race.tick, (rider,) = 0, race.riders
    body, room = rider.body, track.half_width(foot) - RAIL_MARGIN
    recovery.put(race, rider, max(foot - _RUN_UP, 0.0), min(max(offset, -room), room), speed)
    rider.engine.turbo_held_ticks = TICK_RATE  # too long for a takeoff boost

    def step() -> list[events.Event]:
        rider.engine.heat, rider.effects.boost = 0.0, TICK_RATE * (drive == "cane")
        return race.step([Controls(assisted_steer(race, rider, 0), throttle=True, turbo=drive != "throttle")])

    way: list[tuple[float, ...]] = []
    ending: Ending | None = None
    while ending is None:
        happened = step()
        past = body.distance >= lip
        if past:
            way.append((body.x, body.y, body.z, body.distance, body.offset, max(body.height, 0.0)))
        if body.distance > track.length - _END_ROOM:
            if not last:
                return None
            ending = "rail"
        elif past and rider.airborne and any(type(event) is events.HitRail for event in happened):
            ending = "rail"
        elif rider.down:
            ending = "wipeout"
        elif race.tick > _MOST_TICKS or (body.speed < _STALLED and not rider.airborne):
            ending = "stall"
        elif body.distance > lip + _TAKEOFF_WITHIN and not rider.airborne:
            ending = _verdict(happened + [event for _ in range(_SETTLING_TICKS) for event in step()])
    way = [*way[:-1:_SAMPLE_TICKS], way[-1]] if way else [(*track.point(lip, offset), lip, offset, 0.0)]
    table = np.array(way)
    return Arc(drive, ending, table[:, :3], table[:, 3], table[:, 4], table[:, 5])


def _verdict(met: list[events.Event]) -> Ending:
    result: Ending = next((event.result for event in met if isinstance(event, events.Landed)), "clean")
    return "bottomed" if result == "clean" and any(isinstance(event, events.HitGround) for event in met) else result
