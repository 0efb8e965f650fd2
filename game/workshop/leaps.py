"""What it takes to clear a gap, found by riding at it from well back, so that the run-up counts."""

from collections.abc import Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from game.ai.assist import steer_to
from game.ai.footing import on_the_drum
from game.sim import FULL, TICK_RATE, Controls, engine
from game.sim.rider import LENGTH
from game.track import Branch, Gap, Pickup, Ramp, Track, Way
from game.track.drums import as_takeoff
from game.workshop.arcs import MOST_TICKS, STALLED, Drive, lone_rider
from game.workshop.excerpt import Excerpt, remembered
from game.workshop.jumps import CANE_REACH, approach_speed
from game.workshop.ways import metres_on, past, track_of

# "skill" is turbo or a cane, with a takeoff boost and the nose held up, on either vehicle.
Means = Literal[Drive, "skill"]

_MEANS = ("throttle", "turbo", "cane", "skill", None)
_RUN_UP, _ROOM = 70.0, 12.0
_TAKEOFF_WITHIN = 45.0  # before the gap
_MOST_TAKEOFFS = 3
_FOOT_ROOM = 4.0
_LEAN_PER_RADIAN = 8.0
_STEERING_SECONDS = 0.4


class Leap(NamedTuple):
    gap: Gap
    means: Means | None  # the least that clears it
    takeoff: Ramp | None
    cane: Pickup | None  # that it takes
    reach: float  # metres of it that the best try crossed

    @property
    def needs(self) -> int:
        """From 0, for the throttle, to 4 if nothing will do."""
        return _MEANS.index(self.means)


class _Try(NamedTuple):
    """Its distances are an excerpt's."""

    start: float
    speed: float
    lane: float
    lip: float
    far_lip: float
    turbo: bool
    cane: float | None
    stretched_on: str  # the vehicle, or none for a sled that is left to itself


_ridden: dict[object, float] = {}


@lru_cache(maxsize=2)
def leaps(track: Track) -> list[Leap]:
    """One for each of the track's gaps."""
    return [_leap(track, gap) for gap in track.gaps]


def hardest_leap(way: Way, fork: Branch) -> int:
    """What one of a fork's two ways `needs`."""
    on_it = (leap for leap in leaps(track_of(way)) if leap.gap.way == way.number and fork.spans(leap.gap.start))
    return max((leap.needs for leap in on_it), default=0)


def beyond_rivals(way: Way, fork: Branch) -> bool:
    """They don't stretch a jump."""
    return hardest_leap(way, fork) >= _MEANS.index("skill")


def _leap(track: Track, gap: Gap) -> Leap:
    way = track.way(gap.way)
    drums = [as_takeoff(drum) for drum in track.drums if not way.gap_at(drum.distance)]
    near = [
        r for r in (*track.ramps, *drums) if r.lip is not None and r.start < track.length and way.has(r.way, r.start)
    ]
    back = gap.start - metres_on(way, gap.start, -_TAKEOFF_WITHIN)
    near = [ramp for ramp in near if past(way, ramp.start, gap.start) <= back + ramp.end - ramp.start]
    near = [ramp for ramp in near if past(way, ramp.start, gap.start) > 0]
    takeoffs = sorted(near, key=lambda ramp: past(way, ramp.start, gap.start))[:_MOST_TAKEOFFS]
    feet = [gap.start - past(way, ramp.start, gap.start) for ramp in takeoffs]
    first = metres_on(way, min(feet, default=gap.start), -_RUN_UP - _ROOM)
    excerpt = Excerpt(way, first, metres_on(way, gap.end, _ROOM + LENGTH))
    digest, best = excerpt.digest, Leap(gap, None, takeoffs[0] if takeoffs else None, None, 0.0)
    for leap, terms in _tries(track, gap, list(zip(takeoffs, feet, strict=True)) or [(None, gap.start)], excerpt):
        share = remembered(_ridden, (digest, terms), partial(_ride, excerpt, terms))
        if share >= 1:
            return leap
        best = best._replace(reach=max(best.reach, share * gap.length))
    return best


def _tries(
    track: Track, gap: Gap, takeoffs: list[tuple[Ramp | None, float]], excerpt: Excerpt
) -> Iterator[tuple[Leap, _Try]]:
    way = track.way(gap.way)
    plans: tuple[tuple[Means, str], ...] = ("throttle", ""), ("turbo", ""), ("cane", ""), ("skill", "sled")
    for means, vehicle in (*plans, ("skill", "bike")):
        for ramp, foot in takeoffs:
            lip = foot + (ramp.lip - ramp.start if ramp and ramp.lip else 0.0)
            cane = _cane_before(track, way, lip) if means in ("cane", "skill") else None
            if means == "cane" and cane is None:
                continue
            start = _start_of_the_run_up(track, way, foot, excerpt.start)
            drive: Drive = "throttle" if means == "throttle" else "turbo"
            speed = 0.0 if start <= 0 and not track.closed else approach_speed(way, start, drive)
            begun, near, far = (round(at - excerpt.start, 3) for at in (start, gap.start, gap.end))
            boost = None if cane is None else round(lip - past(way, cane.distance, lip) - excerpt.start, 3)
            terms = _Try(begun, speed, ramp.offset if ramp else 0.0, near, far, means != "throttle", boost, vehicle)
            yield Leap(gap, means, ramp, cane, gap.length), terms


def _cane_before(track: Track, way: Way, lip: float) -> Pickup | None:
    """The nearest."""
    reach = lip - metres_on(way, lip, -CANE_REACH)
    canes = [p for p in track.pickups if p.kind == "cane" and 0 < way.gap(p.distance, lip) < reach]
    return min((c for c in canes if way.has(c.way, c.distance)), key=lambda c: way.gap(c.distance, lip), default=None)


def _start_of_the_run_up(track: Track, way: Way, foot: float, first: float) -> float:
    """After any earlier jump or gap, whose own troubles are not this one's."""
    starts = [metres_on(way, foot, -_RUN_UP), metres_on(way, first, _ROOM / 2), -track.length * track.closed]
    pieces: list[Ramp | Gap] = [*(ramp for ramp in track.ramps if ramp.lip or ramp.crest), *track.gaps]
    for piece in pieces:
        if way.has(piece.way, piece.start) and way.gap(piece.start, foot) > 1:
            starts.append(min(foot - way.gap(piece.end, foot) + LENGTH, foot - _FOOT_ROOM * isinstance(piece, Ramp)))
    return min(max(starts), foot)


def _ride(excerpt: Excerpt, terms: _Try) -> float:
    """The share of the gap that is crossed before the rider sinks into it."""
    track = excerpt.track
    race, rider = lone_rider(track, terms.start, terms.lane, terms.speed, terms.stretched_on or "sled")
    body, cane, beyond = rider.body, terms.cane, terms.far_lip + LENGTH / track.row(terms.far_lip).scale
    furthest = terms.lip
    while body.distance < beyond:
        stalled = race.tick > TICK_RATE and body.speed < STALLED and not rider.airborne
        if stalled or race.tick > MOST_TICKS or rider.down:
            break
        if body.z > track.deck(body.distance, body.offset):
            furthest = max(furthest, body.distance)
        if cane is not None and body.distance >= cane:
            cane = None
            engine.boost(race, rider)
        rider.engine.heat, rider.engine.turbo_held_ticks = 0.0, 0 if terms.stretched_on else TICK_RATE
        lean = 0.0
        if terms.stretched_on and rider.airborne and terms.lip - LENGTH < body.distance < terms.far_lip:
            lean = min(max((race.tuning.air.lift_pitch - body.pitch) * _LEAN_PER_RADIAN, -1.0), 1.0)
        steer = steer_to(race, rider, on_the_drum(race, rider, track, terms.lane), _STEERING_SECONDS)
        race.step([Controls(steer, round(lean * FULL), throttle=True, turbo=terms.turbo)])
    else:
        return 1.0
    return min((furthest - terms.lip) / max(terms.far_lip - terms.lip, 1.0), 0.99)
