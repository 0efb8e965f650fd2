"""Edges of posts and rails."""

from collections.abc import Sequence

import numpy as np

from art.meshkit import Mesh, ball, join, lathe, sweep
from art.scenery.edges.parts import BURIED, block, both_sides, quilt, rod
from art.scenery.kit import DARK_WOOD, GOLD, RED, SNOW, Model, oblong
from art.scenery.places.tinsel import garlands
from game.view.world.edgings import EDGING_SPAN as SPAN


def _posts(post: Mesh) -> Mesh:
    """A quarter of the way in from each end, so that lengths that are turned never have two in one place."""
    return post.moved(SPAN / 4) + post.moved(SPAN * 3 / 4)


def _bars(heights: Sequence[float], depth: float, paint: str) -> Mesh:
    flats = [oblong(SPAN, depth).moved(SPAN / 2, 0, z) for z in heights]
    return both_sides(join([*flats, _posts(oblong(0.18, max(heights) + 0.5).moved(z=max(heights) / 2 - 0.1))])).painted(
        paint
    )


def fence(posts: str, lower: str, upper: str, half: float) -> Model:
    post = lathe([(0.15, BURIED), (0.14, 1.15), (0, 1.22)], 6, caps=False).painted(posts)
    rails = [block(0, SPAN, 0.06, z, z + 0.22).painted(tone) for z, tone in ((0.3, lower), (0.75, upper))]
    caps = _posts(lathe([(0.15, 1.12), (0.22, 1.22), (0, 1.38)], 6, caps=False))
    return {
        "fence": _posts(post) + join(rails),
        "snow": quilt(0.08, 0.96) + caps,
        "far": _bars((0.4, 0.86), 0.22, lower),
    }


def iron(half: float) -> Model:
    spear = lathe([(0.03, 0.1), (0.03, 1.1)], 3, caps=False).painted("#273248")
    spear += lathe([(0, 1.05), (0.07, 1.15), (0, 1.34)], 3, caps=False).painted(GOLD)
    rails = join(rod((0, 0, z), (SPAN, 0, z), 0.04, 3) for z in (0.4, 0.95)).painted("#273248")
    body = (
        join(spear.moved((n + 0.5) * SPAN / 8) for n in range(8))
        + rails
        + block(0, SPAN, half, BURIED, 0.22).painted("#A5A4B6")
    )
    return {"railing": body, "far": _bars((0.1, 0.95), 0.12, "#3A4560")}


def rope(half: float) -> Model:
    post = lathe([(0.11, BURIED), (0.09, 0.95)], 5, caps=False).painted(DARK_WOOD) + ball(0.16, 6).moved(
        z=1.05
    ).painted(GOLD)
    cord = sweep(
        [(x, 0, 0.88 - 0.3 * abs(np.sin((x / SPAN - 0.25) * 2 * np.pi))) for x in np.linspace(0, SPAN, 13)],
        0.055,
        4,
        ends="open",
    )
    return {"rope": _posts(post) + cord.painted(RED), "far": _bars((0.7,), 0.1, "#B0403A")}


def tinsel(half: float) -> Model:
    post = lathe([(0.13, BURIED), (0.11, 1.05)], 5, caps=False) + ball(0.21, 5).moved(z=1.15)
    swag = garlands.tinsel(
        [(x, 0, 1.0 - 0.5 * np.cos(x / SPAN * np.pi) ** 2) for x in np.linspace(0, SPAN, 17)], half, sides=3
    )
    return {
        "swag": post.moved(SPAN / 2).painted(RED) + swag,
        "far": both_sides(oblong(SPAN, 0.3).moved(SPAN / 2, 0, 0.75)).painted(GOLD),
    }


def candy(half: float) -> Model:
    def striped(start: Sequence[float], end: Sequence[float], radius: float, count: int) -> Mesh:
        knots = np.linspace(start, end, count + 1)
        return join(rod(knots[n], knots[n + 1], radius).painted((SNOW, "#F0385A")[n % 2]) for n in range(count))

    post = striped((0, 0, -0.3), (0, 0, 1.0), 0.12, 5) + ball(0.22, 6).moved(z=1.12).painted("#5CD6A0")
    return {
        "fence": _posts(post) + striped((0, 0, 0.62), (SPAN, 0, 0.62), 0.11, 8),
        "far": _bars((0.62,), 0.22, "#F898AC"),
    }
