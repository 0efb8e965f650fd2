"""One flight, found by riding a lone sled over a ramp, hands off, with the steering assist."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from game.ai import assisted_steer
from game.ai.assist import RAIL_MARGIN
from game.sim import TICK_RATE, Controls, Entrant, Race, Rules, default_tuning, events, recovery
from game.track import Track
from game.track.line import Floats

Drive = Literal["throttle", "turbo", "cane"]
# A sled has "bottomed" if it lands straight but too hard for its springs, and "cased" a double if it falls short.
Ending = Literal["clean", "bottomed", "rough", "cased", "wipeout", "rail", "stall"]
LANDED: tuple[Ending, ...] = ("clean", "bottomed", "rough")
DRIVES: tuple[Drive, ...] = ("throttle", "turbo", "cane")

LEAD_IN = 7.5  # the track that a ride needs before the ramp's foot

_SLED = Entrant("", "player", "player", True, "sled")
_RUN_UP = 3.0
_END_ROOM = 4.0  # between the sled and the wall that ends the track
_TAKEOFF_WITHIN = 6.0  # of the lip, or else the sled has only rolled over it
_SETTLING_TICKS = 6  # from touchdown until the springs have taken it, or failed to
_STALLED = 2.0
_MOST_TICKS = 30 * TICK_RATE
_SAMPLE_TICKS = 3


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


def ride(track: Track, foot: float, lip: float, offset: float, drive: Drive, speed: float, last: bool) -> Arc | None:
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
