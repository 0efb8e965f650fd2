"""Find a place for a jump, and size its landing by riding it."""

import math

import numpy as np
from msgspec.structs import replace

from game.track.schema import GapSpec, RampSpec, SurfaceSpec
from game.workshop.arcs import LANDED, Arc, Drive
from game.workshop.checks.flights import LANDING_ROOM
from game.workshop.jumps import Jump
from game.workshop.making.site import Site

SAFE, RISKY = 0.6, 0.75  # how daring a leap is: where every rider must take it, and beside a safe way round

_JUMPS = (
    RampSpec("ramp", 0.0, 10.0, 2.0),
    RampSpec("kicker", 0.0, 8.0, 1.4),
    RampSpec("tabletop", 0.0, 8.0, 2.0),
    RampSpec("tabletop", 0.0, 10.0, 2.3),
    RampSpec("double", 0.0, 9.0, 1.8),
    RampSpec("double", 0.0, 8.0, 1.5),
)
_SMALL_JUMP = RampSpec("ramp", 0.0, 8.0, 1.3)
_TAKEOFF = RampSpec("ramp", 0.0, 10.0, 2.0)
_LANDING_HEIGHT, _LANDING_LENGTHS = 1.2, (16, 40)
_LEAP_RUN_UP, _LEAST_GAP = 25.0, 7.0
_RUN_UP_RADIUS, _FLIGHT_RADIUS = 40.0, 90.0
_USUAL_FLIGHT, _LONGEST_FLIGHT = 35.0, 72.0
_DOUBLE_RUN_UP = 25.0  # with no bend so tight that it costs the speed to clear the gap
_STEEPEST_LANDING = 0.05  # uphill
_MOST_DRIFT = 2.5
_NO_LANDING = 60.0  # a gap so long that a trial ride comes down in it
_PAST_THE_CREST = {"tabletop": 2.0, "double": 5.0}
_STEP, _STEP_AFTER_A_RIDE = 5, 20


def place_jump(site: Site, start: float, within: int) -> float | None:
    """Place a jump soon after `start` if one fits, and return where its landing ends."""
    recent = [ramp.kind for ramp in site.ramps[-2:]]
    jumps = sorted(site.chance.sample(_JUMPS, len(_JUMPS)), key=lambda jump: jump.kind in recent)
    for jump in (*jumps[:2], _SMALL_JUMP):
        if found := fitted(site, jump, start, within):
            ramp, landed = found
            site.add(ramp)
            if ramp.kind in ("ramp", "kicker") and ramp.at - start >= 20 and site.chance.random() < 0.8:
                # Slow ground just before a lip is where a takeoff boost pays.
                site.add(SurfaceSpec("deep-snow", ramp.at - 21.0, 20.0))
            return landed
    return None


def place_leap(site: Site, start: float, within: int, daring: float = SAFE) -> float | None:
    """A takeoff, a gap that is this share of what the throttle would clear, and a slope for turbo to land on."""
    if (found := fitted(site, _TAKEOFF, start, within, _LEAP_RUN_UP)) is None:
        return None
    ramp, landed = found
    jump = Jump(site.way, ramp)
    gap = float(round(daring * _reach(site, jump, "throttle", _LANDING_HEIGHT)))
    if gap < _LEAST_GAP:
        return None
    slope = float(np.clip(round(_reach(site, jump, "turbo", 0.0) - gap + 4), *_LANDING_LENGTHS))
    lip, crest = round(jump.lip, 1), round(site.after(jump.lip, gap), 1)
    if (end := max(landed, site.after(crest, slope))) > site.end:
        return None
    site.add(ramp, GapSpec(lip, gap), RampSpec("landing", crest, slope, _LANDING_HEIGHT))
    return end


def fitted(site: Site, jump: RampSpec, start: float, within: int, run_up: float = 8.0) -> tuple[RampSpec, float] | None:
    """The jump at the first place where it lands well, sized for that place; and where its landing ends."""
    at = float(round(start))
    while at < start + within:
        if not _worth_riding(site, ramp := replace(jump, at=at), _DOUBLE_RUN_UP if jump.kind == "double" else run_up):
            at += _STEP
        elif (landed := _landing(site, ramp := _sized(site, ramp))) is None:
            at += _STEP_AFTER_A_RIDE
        else:
            return ramp, landed
    return None


def _worth_riding(site: Site, ramp: RampSpec, run_up: float) -> bool:
    landing = site.after(ramp.at, ramp.length + _USUAL_FLIGHT)
    gentle = site.gentle(ramp.at - run_up, landing + 15, _RUN_UP_RADIUS) and site.gentle(
        ramp.at, landing, _FLIGHT_RADIUS
    )
    return gentle and site.off_bridges(ramp.at, landing) and _climb(site, landing) < _STEEPEST_LANDING


def _sized(site: Site, ramp: RampSpec) -> RampSpec:
    """So that the throttle reaches a tabletop's downslope, and it takes turbo to reach a double's."""
    if ramp.kind not in _PAST_THE_CREST:
        return ramp
    trial = Jump(site.way, replace(ramp, top=_NO_LANDING))
    reach = _reach(site, trial, "turbo" if ramp.kind == "double" else "throttle", ramp.height)
    return replace(ramp, top=float(np.clip(round(reach - _PAST_THE_CREST[ramp.kind]), 4, _NO_LANDING)))


def _reach(site: Site, jump: Jump, drive: Drive, height: float) -> float:
    """The metres from the lip for which the flight stays this far over the bare way."""
    arc = jump.arc(drive)
    over = arc.points[arc.points[:, 2] >= np.array(list(map(site.way.level, arc.distances.tolist()))) + height]
    return math.dist(over[-1, :2], site.way.point(jump.lip, 0)[:2]) if len(over) else 0.0


def _landing(site: Site, ramp: RampSpec) -> float | None:
    """Where it ends, if every speed comes down well. The fastest goes first, as it is the likeliest not to."""
    jump, end = Jump(site.way, ramp), 0.0
    drives: tuple[Drive, ...] = ("cane", "turbo", "throttle")
    for drive in drives:
        arc = jump.arc(drive)
        end = max(end, jump.ramp.end, arc.landing + LANDING_ROOM)
        roomy = end < site.after(jump.lip, _LONGEST_FLIGHT) and site.gentle(end - 15, end + 5, _RUN_UP_RADIUS)
        if not (roomy and site.off_bridges(ramp.at, end) and _lands_well(site, ramp, arc)):
            return None
    return end


def _lands_well(site: Site, ramp: RampSpec, arc: Arc) -> bool:
    endings = ("cased",) if (ramp.kind, arc.name) == ("double", "throttle") else LANDED
    straight = abs(arc.offsets).max() < _MOST_DRIFT
    return arc.ending in endings and straight and _climb(site, arc.landing) < _STEEPEST_LANDING


def _climb(site: Site, at: float) -> float:
    return site.way.level(site.after(at, 1.0)) - site.way.level(at)
