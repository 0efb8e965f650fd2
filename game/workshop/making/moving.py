"""Fillers that move. Each leaves a way past, or a time to pass."""

from game.track.schema import Direction, HazardSpec
from game.workshop.making.site import Site, to_half

_SIDEWAYS: tuple[Direction, ...] = "left", "right"
_IN_SIGHT = 20.0  # of gentle track before one
_RADIUS = 55.0
_LEAST_RAIL = 6.0
_PAST_A_CHOICE = 20.0  # more than other fillers leave, as riders start to dodge early
_PACK_HAS_SPREAD = 150.0


def train(site: Site, start: float) -> float | None:
    if (at := _spot(site, start, 10.0)) is None:
        return None
    period = float(site.chance.randint(7, 10))
    site.add(HazardSpec("train", at, period=period, phase=_phase(site), direction=site.chance.choice(_SIDEWAYS)))
    return at + 16


def bell(site: Site, start: float) -> float | None:
    if (at := _spot(site, start, 10.0)) is None:
        return None
    swing = float(min(round(1.6 * site.rail(at, at)), 14))
    site.add(HazardSpec("bell", at, length=swing, period=to_half(site.chance.uniform(3.5, 5)), phase=_phase(site)))
    return at + 16


def snowballs(site: Site, start: float) -> float | None:
    """They roll at the riders, down one lane or, on a broad track, two."""
    if (at := _spot(site, start, 44.0)) is None:
        return None
    rail, side, phase = site.rail(at, at + 44), site.chance.choice((-1, 1)), _phase(site) / 2
    for lane in range(1 + (rail > 8.5)):
        site.add(HazardSpec("snowball", at, to_half(side * (-1) ** lane * 0.45 * rail), phase=phase + lane / 2))
    return site.after(at, 48)


def conveyors(site: Site, start: float) -> float | None:
    """Two belts side by side: one helps, and one hinders."""
    if (at := _spot(site, start, 30.0)) is None:
        return None
    rail = site.rail(at, at + 30)
    offset, width = to_half(site.chance.choice((-1, 1)) * rail / 2), to_half(0.6 * rail)
    site.add(HazardSpec("conveyor", at, offset, width=width, direction="forward"))
    site.add(HazardSpec("conveyor", at, -offset, width=width))
    return site.after(at, 36)


def _spot(site: Site, start: float, length: float) -> float | None:
    at = site.room_for(start + _PAST_A_CHOICE, _IN_SIGHT + length, _RADIUS) if start > _PACK_HAS_SPREAD else None
    return None if at is None or site.rail(at, at + _IN_SIGHT + length) < _LEAST_RAIL else at + _IN_SIGHT


def _phase(site: Site) -> float:
    return site.chance.randrange(10) / 10
