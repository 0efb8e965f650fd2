"""Fences, rocks, lamp posts, and the flags and lights strung between them. Strings and rails run along +X."""

import numpy as np

from art.meshkit import Array, Mesh, join, lathe, spline, sweep
from art.scenery.kit import BULBS, DARK_WOOD, LAMPLIGHT, SNOW, WOOD, Makers, Model, bulb, lamp, lump, panel
from game.view.world.models import STRING_SPAN
from game.view.world.scenery_plan import FENCE_PANEL, POST_HEIGHT

FLAGS = ("#E9564F", "#F7C548", "#47AD78", "#4F93E0", "#FFFFFF")
IRON = "#27483F"


def fence_post() -> Model:
    post = lathe([(0.15, -0.6), (0.13, 0.92)], 6, caps=False).painted(WOOD)
    cap = lathe([(0.14, 0.86), (0.22, 0.96), (0.15, 1.1), (0, 1.15)], 6, caps=False)
    return {"post": post.blended(DARK_WOOD, lambda x, y, z: 0.8 - z), "snow": cap}


def fence_rails() -> Model:
    rails = join(sweep([(0, 0, z), (FENCE_PANEL, 0, z)], 0.07, 4, ends="open") for z in (0.3, 0.68))
    ridge = [(x * FENCE_PANEL, 0, 0.76) for x in (0.05, 0.3, 0.65, 0.95)]
    return {"rails": rails.painted(WOOD), "snow": sweep(ridge, [0.03, 0.1, 0.085, 0.03], 4, ends="open")}


def rock() -> Model:
    stones = lump((0.85, 0.65, 0.6), 3, 7).moved(z=0.1) + lump((0.45, 0.4, 0.36), 5, 6).moved(0.95, 0.25)
    snow = lump((0.78, 0.6, 0.34), 3, 8, 0.1).moved(z=0.45) + lump((0.4, 0.36, 0.2), 5, 6, 0.1).moved(0.95, 0.25, 0.22)
    return {"stones": stones.flat().painted("#7F86A3"), "snow": snow}


def lamp_post() -> Model:
    top = POST_HEIGHT
    post = lathe([(0.17, -0.7), (0.15, 0.8), (0.08, 1.0), (0.065, top), (0.2, top + 0.12)], 5, caps=False)
    hood = lathe([(0.4, top + 0.6), (0.3, top + 0.72)], 6).painted(IRON)
    snow = lathe([(0.36, top + 0.68), (0.26, top + 0.88), (0, top + 0.98)], 6, caps=False)
    glass = lathe([(0.18, top + 0.12), (0.29, top + 0.6)], 6, caps=False)
    return {"post": post.painted(IRON) + hood + snow.painted(SNOW), "lamp-glass": lamp(glass, LAMPLIGHT)}


def _sag(count: int) -> Array:
    return spline([(STRING_SPAN * x, 0, -3.6 * x * (1 - x)) for x in np.linspace(0, 1, 7)], count)


def _cord() -> Mesh:
    return sweep(_sag(8), 0.028, 3, ends="open").painted(IRON)


def bunting() -> Model:
    knots = _sag(25)[1:-1]
    flags = []
    for number, (left, right) in enumerate(zip(knots[::2], knots[1::2], strict=False)):
        right = left + (right - left) * 1.6
        flag = panel([left[::2], (left + right)[::2] / 2 - [0, 0.72], right[::2]]).painted(FLAGS[number % len(FLAGS)])
        flags += [flag, flag.inverted()]
    cloth = join(flags)
    cloth.normals[:] = (0, 0, 1)  # light shines through, so neither side is dark
    return {"cord": _cord(), "flags": cloth}


def light_string() -> Model:
    places = _sag(11)[1:-1] - [0, 0, 0.15]
    bulbs = {f"lamp-{n}": lamp(bulb(0.14).moved(*place), BULBS[n % len(BULBS)]) for n, place in enumerate(places)}
    return {"cord": _cord(), **bulbs}


MODELS: Makers = {
    "fence-post": fence_post,
    "fence-rails": fence_rails,
    "rock": rock,
    "lamp-post": lamp_post,
    "bunting": bunting,
    "light-string": light_string,
}
