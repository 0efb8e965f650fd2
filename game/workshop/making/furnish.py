"""Furnish a bare line. Choices (a pickup beside a hard obstacle) alternate with jumps, bumps and surfaces."""

import itertools
import random

from msgspec.structs import replace

from game.track import Track
from game.track.schema import ObstacleSpec, PickupSpec, SurfaceSpec, TrackSpec
from game.workshop.checks.features import coolers_allowed
from game.workshop.making.fillers import Filler
from game.workshop.making.flavours import Flavour
from game.workshop.making.jump_sites import place_jump
from game.workshop.making.site import Site, to_half

_FIRST_CHOICE = 62.0
_CHOICE_SPACING = 95.0
_LINING_UP = 32.0  # clear ground before a choice
_CHOICE_RADIUS = 48.0
_SEARCH, _RHYTHM_SEARCH = 70, 15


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
        reached = place_jump(site, at + 22, _SEARCH) if wanted else None
        owed = int(wanted and reached is None)
        if reached and wanted > 1:
            reached = place_jump(site, reached + 4, _RHYTHM_SEARCH) or reached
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


def _fill(site: Site, start: float, fillers: list[Filler]) -> float | None:
    """Place the filler that has waited longest and fits here, and return where it ends."""
    for index, filler in enumerate(fillers):
        if (end := filler(site, start)) is not None:
            fillers.append(fillers.pop(index))
            return end
    return None
