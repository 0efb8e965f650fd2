"""Furnish a bare line. Choices (a pickup beside a hard obstacle) alternate with jumps, bumps and surfaces."""

import itertools
import random
from typing import Literal, NamedTuple

from msgspec.structs import replace

from game.track import Track
from game.track.schema import ObstacleSpec, PickupSpec, RampSpec, SurfaceSpec, TrackSpec
from game.workshop.checks.features import LANDING_ROOM, coolers_allowed
from game.workshop.jumps import Lip, arcs_from
from game.workshop.making.fillers import Filler
from game.workshop.making.flavours import Flavour
from game.workshop.making.site import Site, to_half

_FIRST_CHOICE = 62.0
_CHOICE_SPACING = 95.0
_LINING_UP = 32.0  # clear ground before a choice
_CHOICE_RADIUS, _RUN_UP_RADIUS = 48.0, 40.0
_LONGEST_FLIGHT = 70.0
_STEEPEST_LANDING = 0.05  # uphill
_SEARCH, _RHYTHM_SEARCH = 70, 15


class _Jump(NamedTuple):
    kind: Literal["ramp", "kicker", "tabletop"]
    length: float
    height: float
    lip_slope: float


_JUMPS = (
    _Jump("ramp", 10.0, 2.0, 0.26),
    _Jump("ramp", 12.0, 2.6, 0.28),
    _Jump("kicker", 8.0, 1.7, 0.37),
    _Jump("tabletop", 8.0, 2.0, 0.32),
)
_SMALL_JUMP = _Jump("ramp", 8.0, 1.3, 0.21)


def furnished(bare: Track, flavour: Flavour, chance: random.Random) -> TrackSpec:
    site = Site(bare, chance)
    fillers, jump_counts = list(flavour.fillers), itertools.cycle(flavour.jumps)
    choices: list[float] = []
    owed = 0
    at = min(_FIRST_CHOICE, site.end)
    while at <= site.end:
        at = site.first(at, 110, lambda at: site.gentle(at - 22, min(at + 12, site.end), _CHOICE_RADIUS)) or at
        choices.append(at)
        wanted = max(next(jump_counts), owed)
        reached = _jump(site, at + 22, _SEARCH) if wanted else None
        owed = int(wanted and reached is None)
        if reached and wanted > 1:
            reached = _jump(site, reached + 4, _RHYTHM_SEARCH) or reached
        reached = reached or _fill(site, at + 20, fillers) or at
        at = float(round(max(reached + _LINING_UP, at + _CHOICE_SPACING + chance.uniform(0, 25))))
    wreaths = min(coolers_allowed(bare.length), len(choices) // 2)
    cooling = {int((number + 0.6) * len(choices) / wreaths) for number in range(wreaths)}
    for number, at in enumerate(choices):
        _choice(site, ObstacleSpec(chance.choice(flavour.hard), at), number in cooling)
    return replace(
        bare.spec,
        ramps=tuple(site.ramps),
        surfaces=tuple(sorted(site.surfaces, key=lambda surface: surface.at)),
        obstacles=tuple(sorted(site.obstacles, key=lambda obstacle: obstacle.at)),
        pickups=tuple(site.pickups),
    )


def _choice(site: Site, hard: ObstacleSpec, cooling: bool) -> None:
    chance, at, rail = site.chance, hard.at, site.track.half_width(hard.at)
    side, lane = chance.choice((-1, 1)), min(rail - 3, 4.5)
    pickup = PickupSpec("wreath" if cooling else "cane", at, to_half(side * lane * chance.uniform(0.65, 0.95)))
    if cooling and rail >= 7 and chance.random() < 0.5:
        # Level with the wreath, so that a line takes one cooler or the other.
        site.surfaces.append(SurfaceSpec("slush", at - 8, 16.0, site.off_the_rail(at, -side, 1.5), 4.0))
        pickup, hard = replace(pickup, offset=to_half(side * lane)), replace(hard, offset=-side * 1.0)
    else:
        hard = replace(hard, at=at - chance.randrange(0, 7), offset=to_half(-side * lane * chance.uniform(0.8, 1)))
    site.pickups.append(pickup)
    site.obstacles.append(hard)


def _jump(site: Site, start: float, within: int) -> float | None:
    """Place a jump soon after `start` if one fits, and return where its landing ends."""
    recent = [(ramp.kind, ramp.height) for ramp in site.ramps[-2:]]
    jumps = site.chance.sample(_JUMPS, len(_JUMPS))
    for jump in (*sorted(jumps, key=lambda jump: (jump.kind, jump.height) in recent)[:2], _SMALL_JUMP):
        for at in range(round(start), round(start) + within, 5):
            if (landed := _landing(site, jump, at)) is None:
                continue
            ramp = RampSpec(jump.kind, float(at), jump.length, jump.height)
            site.ramps.append(replace(ramp, top=5.0) if jump.kind == "tabletop" else ramp)
            if at - start >= 20 and site.chance.random() < 0.6:
                # Slow ground just before a lip is where a takeoff boost pays.
                site.surfaces.append(SurfaceSpec("deep-snow", at - 21.0, 20.0))
            return landed
    return None


def _landing(site: Site, jump: _Jump, at: float) -> float | None:
    track, lip = site.track, at + jump.length
    if not site.gentle(at - 8, lip + 25, _RUN_UP_RADIUS) or not site.gentle(at, lip + 20, 2 * _RUN_UP_RADIUS):
        return None
    ground = track.point(lip, 0)[2]
    slope = ground - track.point(lip - 1, 0)[2] + jump.lip_slope
    arcs = arcs_from(track, Lip(lip, 0.0, ground + jump.height, slope, jump.height))
    end = arcs[-1].landing + LANDING_ROOM
    climb = max(track.point(arc.landing + 1, 0)[2] - track.point(arc.landing, 0)[2] for arc in arcs)
    fits = all(arc.on_track and abs(arc.offsets).max() < 2.5 for arc in arcs) and end - lip < _LONGEST_FLIGHT
    fits = fits and climb < _STEEPEST_LANDING and site.off_bridges(at, end)
    return end if fits and site.gentle(end - 15, end + 5, _RUN_UP_RADIUS) else None


def _fill(site: Site, start: float, fillers: list[Filler]) -> float | None:
    """Place the filler that has waited longest and fits here, and return where it ends."""
    for index, filler in enumerate(fillers):
        if (end := filler(site, start)) is not None:
            fillers.append(fillers.pop(index))
            return end
    return None
