"""One flight, found by riding a lone sled over a ramp or a drum, hands off, with the steering assist."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from game.ai import assisted_steer
from game.ai.assist import RAIL_MARGIN
from game.sim import TICK_RATE, Controls, Entrant, Race, Rider, Rules, default_tuning, events, recovery
from game.track import Track
from game.track.drums import drum_at
from game.track.line import Floats

Drive = Literal["throttle", "turbo", "cane"]
# A sled has "bottomed" if it lands straight but too hard for its springs, and "cased" a double if it falls short.
# It "fell" into a gap or over an open edge.
Ending = Literal["clean", "bottomed", "rough", "cased", "wipeout", "rail", "stall", "fell", "ceiling"]
LANDED: tuple[Ending, ...] = ("clean", "bottomed", "rough")
DRIVES: tuple[Drive, ...] = ("throttle", "turbo", "cane")

LEAD_IN = 7.5  # the track that a ride needs before the ramp's foot
STALLED = 2.0
MOST_TICKS = 30 * TICK_RATE

_RUN_UP = 3.0
_END_ROOM = 4.0  # between the sled and the wall that ends the track
_TAKEOFF_WITHIN = 6.0  # of the lip, or else the sled has only rolled over it
_SETTLING_TICKS = 6  # from touchdown until the springs have taken it, or failed to
_SAMPLE_TICKS = 3


@dataclass(frozen=True, eq=False)
class Arc:
    """The sled's way from the lip until it touches down, falls, or meets a rail or a ceiling."""

    name: Drive
    ending: Ending
    points: Floats
    distances: Floats
    offsets: Floats
    heights: Floats  # above the deck

    @property
    def landing(self) -> float:
        return float(self.distances[-1])

    @property
    def on_track(self) -> bool:
        return self.ending != "rail"


def lone_rider(track: Track, at: float, offset: float, speed: float, vehicle: str = "sled") -> tuple[Race, Rider]:
    """A race that is under way."""
    entrant = Entrant("", "player", "player", True, vehicle)
    race = Race(track, default_tuning(), [entrant], Rules(laps=1, catch_up=False))
    race.tick, (rider,), room = 0, race.riders, track.half_width(at) - RAIL_MARGIN
    recovery.put(race, rider, at, min(max(offset, -room), room), speed)
    return race, rider


def ride(track: Track, foot: float, lip: float, offset: float, drive: Drive, speed: float, last: bool) -> Arc | None:
    """None if the sled is still flying at the end of the track, unless that is the `last` to be tried."""
    start = max(foot - _RUN_UP / track.row(foot).scale, 0.0)
    if (drum := drum_at(track, track, lip)) is not None and track.gap_at(lip):
        race, rider = lone_rider(track, lip, offset, speed)
        rider.body.z = track.deck(lip, rider.body.offset)
        race.hulls[rider.id].place()
    else:
        race, rider = lone_rider(track, foot if track.gap_at(start - 1) else start, offset, speed)
    body, end = rider.body, track.length - _END_ROOM / track.row(track.length).scale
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
            height = body.z - track.deck(body.distance, body.offset) if track.row(body.distance).drops else body.height
            way.append((body.x, body.y, body.z, body.distance, body.offset, max(height, 0.0)))
        if any(type(event) is events.Fell for event in happened):
            ending = "fell"
        elif past and any(type(e) is events.Bounced and track.hazards[e.index] is not drum for e in happened):
            ending = "clean"
        elif body.distance > end:
            if not last:
                return None
            ending = "rail"
        elif past and rider.airborne and any(type(event) is events.HitRail for event in happened):
            ending = "rail"
        elif rider.down:
            ending = "wipeout"
        elif race.tick > MOST_TICKS or (body.speed < STALLED and not rider.airborne):
            ending = "stall"
        elif body.distance > lip + _TAKEOFF_WITHIN / track.row(lip).scale and not rider.airborne:
            ending = _verdict(happened + [event for _ in range(_SETTLING_TICKS) for event in step()])
    way = [*way[:-1:_SAMPLE_TICKS], way[-1]] if way else [(*track.point(lip, offset), lip, offset, 0.0)]
    table = np.array(way)
    return Arc(drive, ending, table[:, :3], table[:, 3], table[:, 4], table[:, 5])


def _verdict(met: list[events.Event]) -> Ending:
    if any(type(event) is events.Fell for event in met):
        return "fell"
    result: Ending = next((event.result for event in met if isinstance(event, events.Landed)), "clean")
    return "bottomed" if result == "clean" and any(isinstance(event, events.HitGround) for event in met) else result
