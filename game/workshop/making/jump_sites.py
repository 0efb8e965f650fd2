"""Find a place for a jump, and size its landing by riding it."""

import numpy as np
from msgspec.structs import replace

from game.track.schema import RampSpec, SurfaceSpec
from game.workshop.arcs import LANDED, Arc, Drive
from game.workshop.checks.flights import LANDING_ROOM
from game.workshop.jumps import Jump
from game.workshop.making.site import Site

_JUMPS = (
    RampSpec("ramp", 0.0, 10.0, 2.0),
    RampSpec("kicker", 0.0, 8.0, 1.4),
    RampSpec("tabletop", 0.0, 8.0, 2.0),
    RampSpec("tabletop", 0.0, 10.0, 2.3),
    RampSpec("double", 0.0, 9.0, 1.8),
    RampSpec("double", 0.0, 8.0, 1.5),
)
_SMALL_JUMP = RampSpec("ramp", 0.0, 8.0, 1.3)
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
        at = float(round(start))
        while at < start + within:
            if not _worth_riding(site, ramp := replace(jump, at=at)):
                at += _STEP
            elif (landed := _landing(site, ramp := _sized(site, ramp))) is None:
                at += _STEP_AFTER_A_RIDE
            else:
                site.ramps.append(ramp)
                if ramp.kind in ("ramp", "kicker") and at - start >= 20 and site.chance.random() < 0.8:
                    # Slow ground just before a lip is where a takeoff boost pays.
                    site.surfaces.append(SurfaceSpec("deep-snow", at - 21.0, 20.0))
                return landed
    return None


def _worth_riding(site: Site, ramp: RampSpec) -> bool:
    lip, run_up = ramp.at + ramp.length, _DOUBLE_RUN_UP if ramp.kind == "double" else 8.0
    landing = lip + _USUAL_FLIGHT
    gentle = site.gentle(ramp.at - run_up, landing + 15, _RUN_UP_RADIUS) and site.gentle(
        ramp.at, landing, _FLIGHT_RADIUS
    )
    return gentle and site.off_bridges(ramp.at, landing) and _climb(site, landing) < _STEEPEST_LANDING


def _sized(site: Site, ramp: RampSpec) -> RampSpec:
    """So that the throttle reaches a tabletop's downslope, and it takes turbo to reach a double's."""
    if ramp.kind not in _PAST_THE_CREST:
        return ramp
    trial = Jump(site.track, replace(ramp, top=_NO_LANDING))
    arc = trial.arc("turbo" if ramp.kind == "double" else "throttle")
    ground = np.interp(arc.distances, site.track.line.distances, site.track.line.points[:, 2])
    over = arc.distances[arc.points[:, 2] >= ground + ramp.height]
    reach = float(over.max(initial=trial.lip)) - trial.lip
    return replace(ramp, top=float(np.clip(round(reach - _PAST_THE_CREST[ramp.kind]), 4, _NO_LANDING)))


def _landing(site: Site, ramp: RampSpec) -> float | None:
    """Where it ends, if every speed comes down well. The fastest goes first, as it is the likeliest not to."""
    jump, end = Jump(site.track, ramp), 0.0
    drives: tuple[Drive, ...] = ("cane", "turbo", "throttle")
    for drive in drives:
        arc = jump.arc(drive)
        end = max(end, jump.ramp.end, arc.landing + LANDING_ROOM)
        roomy = end - jump.lip < _LONGEST_FLIGHT and site.gentle(end - 15, end + 5, _RUN_UP_RADIUS)
        if not (roomy and site.off_bridges(ramp.at, end) and _lands_well(site, ramp, arc)):
            return None
    return end


def _lands_well(site: Site, ramp: RampSpec, arc: Arc) -> bool:
    endings = ("cased",) if (ramp.kind, arc.name) == ("double", "throttle") else LANDED
    straight = abs(arc.offsets).max() < _MOST_DRIFT
    return arc.ending in endings and straight and _climb(site, arc.landing) < _STEEPEST_LANDING


def _climb(site: Site, at: float) -> float:
    return site.track.point(at + 1, 0)[2] - site.track.point(at, 0)[2]
