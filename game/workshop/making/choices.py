"""A choice, which is what a decision point decides: a pickup on one side, and a hard obstacle on the other."""

from msgspec.structs import replace

from game.track.obstacles import ObstacleKind
from game.track.schema import ObstacleSpec, PickupSpec, SurfaceSpec
from game.workshop.making.site import Site, to_half


def place_choice(site: Site, at: float, kind: ObstacleKind, cooling: bool = False) -> None:
    chance, rail = site.chance, site.rail(at - 6, at)
    side, lane = chance.choice((-1, 1)), min(max(rail - 3, 2.5), 4.5)
    pickup = PickupSpec("wreath" if cooling else "cane", at, to_half(side * max(lane * chance.uniform(0.65, 0.95), 2)))
    hard = ObstacleSpec(kind, at, turn=float(chance.randrange(-30, 31, 5)))
    if cooling and rail >= 7 and chance.random() < 0.5:
        # Level with the wreath, so that a line takes one cooler or the other.
        site.add(SurfaceSpec("slush", at - 8, 16.0, -side * min(to_half(rail - 1.5), 7.5), 4.0))
        pickup, hard = replace(pickup, offset=to_half(side * lane)), replace(hard, offset=-side * 1.0)
    else:
        size = round(chance.uniform(0.9, 1.3 if rail > 6.5 else 1.0), 1)
        offset = to_half(-side * max(lane * chance.uniform(0.8, 1), 2.5))
        hard = replace(hard, at=at - chance.randrange(0, 7), offset=offset, size=size)
    site.add(pickup, hard)
