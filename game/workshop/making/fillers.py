"""What goes between the jumps. Each is placed at or soon after a distance, and returns its end if it fits."""

from collections.abc import Callable

from game.track.obstacles import ObstacleKind
from game.track.schema import ObstacleSpec, RampSpec, SurfaceSpec
from game.workshop.making.site import Site, to_half

Filler = Callable[[Site, float], float | None]

_BUMP_RADIUS, _ICE_RADIUS, _PIPE_RADIUS, _BANK_RADIUS = 55.0, 150.0, 60.0, 70.0
_BANKED_TURN = 0.8  # radians


def whoops(site: Site, start: float) -> float | None:
    length = site.chance.choice((24.0, 32.0, 40.0))
    if (at := site.room_for(start, length, _BUMP_RADIUS)) is None:
        return None
    site.add(RampSpec("whoops", at, length, 0.4))
    return at + length + 8


def moguls(site: Site, start: float) -> float | None:
    if (at := site.room_for(start, 30, _BUMP_RADIUS)) is None:
        return None
    site.add(RampSpec("moguls", at, 30.0, 0.5, offset=site.chance.choice((-3.5, 3.5)), width=8.0))
    return at + 38


def ice_sheet(site: Site, start: float) -> float | None:
    for length in (56.0, 36.0):
        if (at := site.room_for(start, length, _ICE_RADIUS)) is not None:
            site.add(SurfaceSpec("ice", at, length))
            return at + length
    return None


def icy_apex(site: Site, at: float) -> float | None:
    if at + 46 > site.end:
        return None
    site.add(SurfaceSpec("ice", at + 6, 38.0, site.off_the_rail(at + 25, site.inside(at, at + 44), 3), 6.0))
    return at + 46


def drift(site: Site, at: float) -> float | None:
    """Deep snow on the inside of a bend, so that the short way is not simply the quick way."""
    if at + 44 > site.end:
        return None
    inside = site.inside(at, at + 44)
    site.add(SurfaceSpec("deep-snow", at + 8, 34.0, site.off_the_rail(at + 25, inside, 2.2), 5.0))
    site.add(ObstacleSpec("snowman", at + 30, site.off_the_rail(at + 30, -inside, 2.5)))
    return at + 44


def snow_slalom(site: Site, start: float) -> float | None:
    if (at := site.room_for(start, 62, _BUMP_RADIUS)) is None:
        return None
    side, width = site.chance.choice((-1, 1)), to_half(site.rail(at, at + 62) + 0.5)
    for ahead, sign in ((0, side), (24, -side), (48, side)):
        site.add(
            SurfaceSpec("deep-snow", at + ahead, 14.0, site.off_the_rail(at + ahead, sign, width / 2 - 0.5), width)
        )
    return at + 62


def toys(site: Site, at: float) -> float | None:
    if at + 44 > site.end:
        return None
    inside = site.inside(at, at + 44)
    site.add(*(ObstacleSpec("cone", at + on, site.off_the_rail(at + on, -inside, 2)) for on in (8, 14, 20)))
    site.add(ObstacleSpec("presents", at + 30, to_half(site.chance.uniform(-2, 2)), 1.5, site.chance.randint(-40, 40)))
    site.add(ObstacleSpec("snowman", at + 42, site.off_the_rail(at + 42, inside, 3.5)))
    return at + 44


def parade(site: Site, at: float) -> float | None:
    """Two staggered rows of things to scatter, or to thread."""
    if at + 44 > site.end:
        return None
    kinds: tuple[ObstacleKind, ...] = "presents", "snowman"
    kind, rail = site.chance.choice(kinds), site.rail(at + 12, at + 36)
    for ahead, shares in ((12, (-0.5, 0.5)), (36, (-0.7, 0.0, 0.7))):
        for share in shares:
            size, turn = site.chance.choice((0.8, 1.0, 1.0, 1.4)), site.chance.randint(-35, 35)
            site.add(ObstacleSpec(kind, at + ahead, to_half(share * rail), size, turn))
    return at + 44


def half_pipe(site: Site, start: float) -> float | None:
    for length in (90.0, 64.0):
        if (at := site.room_for(start, length, _PIPE_RADIUS)) is not None and (rail := site.rail(at, at + length)) > 6:
            site.add(RampSpec("half-pipe", at, length, round(min(0.36 * rail, 4.0), 1)))
            return at + length - 10
    return None


def high_bank(site: Site, start: float) -> float | None:
    """Round the whole of the next bend, if that is a proper one."""
    if (entry := site.first(start + 12, 50, lambda at: not site.gentle(at, at + 3, _BANK_RADIUS))) is None:
        return None
    way_in = site.way.row(entry + 3).curvature
    end = site.first(entry + 8, 140, lambda at: site.way.row(at).curvature / way_in < 0.6) if way_in else None
    if end is None or end + 14 > site.end or abs(site.way.heading(end) - site.way.heading(entry)) < _BANKED_TURN:
        return None
    if not site.off_bridges(entry - 12, end + 14):
        return None
    site.add(RampSpec("high-bank", entry - 12, end - entry + 26, round(min(0.4 * site.rail(entry, end), 4.0), 1)))
    return end + 4
