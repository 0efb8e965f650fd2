"""What goes between the jumps. Each is placed at or soon after a distance, and returns its end if it fits."""

from collections.abc import Callable

from game.track.schema import ObstacleSpec, RampSpec, SurfaceSpec
from game.workshop.making.site import Site, to_half

Filler = Callable[[Site, float], float | None]

_BUMP_RADIUS, _ICE_RADIUS = 55.0, 150.0


def whoops(site: Site, start: float) -> float | None:
    length = site.chance.choice((24.0, 32.0, 40.0))
    if (at := site.room_for(start, length, _BUMP_RADIUS)) is None:
        return None
    site.ramps.append(RampSpec("whoops", at, length, 0.4))
    return at + length + 8


def moguls(site: Site, start: float) -> float | None:
    if (at := site.room_for(start, 30, _BUMP_RADIUS)) is None:
        return None
    site.ramps.append(RampSpec("moguls", at, 30.0, 0.5, offset=site.chance.choice((-3.5, 3.5)), width=8.0))
    return at + 38


def ice_sheet(site: Site, start: float) -> float | None:
    for length in (56.0, 36.0):
        if (at := site.room_for(start, length, _ICE_RADIUS)) is not None:
            site.surfaces.append(SurfaceSpec("ice", at, length))
            return at + length
    return None


def icy_apex(site: Site, at: float) -> float | None:
    if at + 46 > site.end:
        return None
    site.surfaces.append(SurfaceSpec("ice", at + 6, 38.0, site.off_the_rail(at + 25, site.inside(at, at + 44), 3), 6.0))
    return at + 46


def drift(site: Site, at: float) -> float | None:
    """Deep snow on the inside of a bend, so that the short way is not simply the quick way."""
    if at + 44 > site.end:
        return None
    inside = site.inside(at, at + 44)
    site.surfaces.append(SurfaceSpec("deep-snow", at + 8, 34.0, site.off_the_rail(at + 25, inside, 2.2), 5.0))
    site.obstacles.append(ObstacleSpec("snowman", at + 30, site.off_the_rail(at + 30, -inside, 2.5)))
    return at + 44


def snow_slalom(site: Site, start: float) -> float | None:
    if (at := site.room_for(start, 62, _BUMP_RADIUS)) is None:
        return None
    side = site.chance.choice((-1, 1))
    for ahead, sign in ((0, side), (24, -side), (48, side)):
        site.surfaces.append(SurfaceSpec("deep-snow", at + ahead, 14.0, site.off_the_rail(at + ahead, sign, 3.5), 8.0))
    return at + 62


def toys(site: Site, at: float) -> float | None:
    if at + 44 > site.end:
        return None
    inside = site.inside(at, at + 44)
    site.obstacles += [ObstacleSpec("cone", at + ahead, site.off_the_rail(at, -inside, 2)) for ahead in (8, 14, 20)]
    site.obstacles.append(ObstacleSpec("presents", at + 30, to_half(site.chance.uniform(-2, 2))))
    site.obstacles.append(ObstacleSpec("snowman", at + 42, to_half(site.chance.uniform(2.5, 4) * inside)))
    return at + 44


def parade(site: Site, at: float) -> float | None:
    """Two staggered rows of things to scatter, or to thread."""
    if at + 44 > site.end:
        return None
    first = site.chance.choice((ObstacleSpec("presents", at + 12), ObstacleSpec("snowman", at + 12)))
    site.obstacles += [ObstacleSpec(first.kind, at + 12, offset) for offset in (-4.0, 4.0)]
    site.obstacles += [ObstacleSpec(first.kind, at + 36, offset) for offset in (-5.0, 0.0, 5.0)]
    return at + 44
