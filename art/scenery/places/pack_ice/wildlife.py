"""Polar bears in scarves, seals, and a whale that has burst up through the ice."""

from functools import partial

import numpy as np

from art.meshkit import Array, Finish, Mesh, ball, join, lathe, oval, spline, sweep
from art.scenery.kit import GLOWING, RED, SNOW, Model, bulb, ring
from art.scenery.places.outdoors import INK, Beast, limb
from art.scenery.places.pack_ice.bergs import floe

_MOONLIT = Finish("moonlit", glow=0.55)
_WET = Finish("wet", gloss=0.8, glow=0.75)
_BELLY, _PLEAT = "#E8F4FF", "#8CB0E8"
_BEAR = Beast(
    "#FFF6DE",
    [
        [(0, -1.0, 1.35, 0.62), (0, -0.4, 1.36, 0.76), (0, 0.5, 1.35, 0.68), (0, 1.25, 1.6, 0.42)],
        [(0, 1.4, 1.72, 0.42), (0, 1.75, 1.72, 0.42), (0, 2.0, 1.6, 0.22), (0, 2.24, 1.56, 0.18)],
    ],
    [
        [(0.4, 0.55, 1.2, 0.36), (0.42, 0.66, 0.3, 0.27), (0.42, 0.74, -0.2, 0.33)],
        [(0.42, -0.9, 1.2, 0.44), (0.45, -1.05, 0.3, 0.29), (0.45, -0.98, -0.2, 0.34)],
        [(0.27, 1.52, 1.98, 0.14), (0.33, 1.52, 2.12, 0.13)],
    ],
    eye=(0.21, 1.98, 1.84, 0.065),
    nose=(0, 2.4, 1.62, 0.12),
)
_SEAL = Beast(
    "#8FA4C8",
    [[(0, -1.1, 0.35, 0.1), (0, -0.5, 0.25, 0.36), (0, 0.2, 0.35, 0.46), (0, 0.55, 0.8, 0.32), (0, 0.8, 1.05, 0.27)]],
    [[(0.3, 0.3, 0.3, 0.16), (0.8, 0.45, 0.02, 0.08)], [(0, -1.05, 0.35, 0.1), (0.3, -1.45, 0.6, 0.1)]],
    eye=(0.15, 0.9, 1.2, 0.06),
    nose=(0, 1.02, 1.16, 0.07),
)


def polar_bear() -> Model:
    loop = np.insert(oval(7, 0.52, 0.52), 1, 0, axis=1)
    scarf = sweep(np.vstack([loop, loop[:1]]), 0.16, 4, ends="open").turned(x=18).moved(0, 1.15, 1.57)
    scarf += limb([(-0.5, 1.2, 1.5, 0.15), (-0.68, 1.15, 0.7, 0.19)], 4)
    fur = _BEAR.body(8).painted(_BEAR.fur, _MOONLIT).blended("#9FB4D8", lambda x, y, z: 0.6 - 0.5 * z)
    distant = join(limb(joints, 4) for joints in (_BEAR.middle[0], [(0, 1.3, 1.7, 0.45), (0, 2, 1.6, 0.3)]))
    distant += join(limb([(0, y, 1.2, 0.5), (0, y, -0.2, 0.4)], 3) for y in (0.6, -1))

    def posed(mesh: Mesh) -> Mesh:
        return mesh.scaled(1.3).turned(z=-65)

    return {
        "bear": posed(fur + _BEAR.face() + scarf.painted(RED, _MOONLIT)),
        "far": posed(distant.painted(_BEAR.fur, _MOONLIT)),
    }


def seal() -> Model:
    pup = _SEAL.body(6).painted(_SEAL.fur, _WET) + _SEAL.face() + ball(0.24, 5).moved(0, 1.05, 1.45).painted(RED, _WET)
    shapes = {"seal": pup, "far": limb(_SEAL.middle[0][::2], 4).painted(_SEAL.fur, _WET)}
    return {name: shape.turned(z=-60).moved(z=0.3) + floe(1.5, 2).moved(z=0.1) for name, shape in shapes.items()}


def _fin(joints: list[tuple[float, float, float, float]]) -> Mesh:
    rows = spline(joints, 8)
    return sweep(rows[:, :3], rows[:, 3], section=oval(8, 0.3, 1), across=(0, 1, 0)).painted("#4A7CF0", _WET)


def _under_the_chin(reach: float, x: Array, y: Array, z: Array) -> Array:
    return np.asarray(reach - np.hypot(x + 7.5, z + 1.8))


def breaching_whale() -> Model:
    spine = [(3.5, 0, -3, 2.4), (2.8, 0, 1.5, 2.9), (1, 0, 5.4, 3.2), (-1.8, 0, 8, 3), (-4.2, 0, 9.2, 2.1)]
    rows = spline(spine, 14)
    body = sweep(rows[:, :3], rows[:, 3], 18, across=(0, 1, 0)).painted("#5C9CFF", _WET)
    # The belly is pale, and pleated in rings round a point under the chin.
    for reach, colour in ((10.9, _BELLY), (10.1, _PLEAT), (9.9, _BELLY), (9.2, _PLEAT), (9.0, _BELLY)):
        body = body.painted(colour, where=partial(_under_the_chin, reach))
    eye = ball(0.55, 8).painted(SNOW, GLOWING) + ball(0.34, 8).moved(-0.08, 0.3, 0).painted(INK)
    side = eye.moved(-1.2, 2.5, 8.9) + _fin([(1, 2.8, 4.6, 0.9), (1.6, 4.2, 3.6, 1.15), (3.4, 5.4, 2.2, 0.3)])
    tail = limb(spline([(8, 0, -2, 1.7), (9.4, 0, 1.2, 1.1), (9.8, 0, 3.6, 0.6)], 6), 10).painted("#5C9CFF", _WET)
    fluke = _fin([(0, 0, 3.4, 0.5), (1.3, 0, 4.5, 1.05), (2.9, 0, 5.7, 0.2)]).paired().moved(9.8)
    arcs = [
        (np.cos(turn) * out, np.sin(turn) * out, 4.4 * out - 1.5 * out**2)
        for turn in range(6)
        for out in (0.3, 0.8, 1.5, 2.2)
    ]
    spout = join(bulb(0.3).moved(*drop) for drop in arcs).moved(-0.6, 0, 10.6).painted("#BFF6FF", GLOWING)
    water = lathe([(7.6, -2), (7.4, 0.3), (0, 0.32)], 14).smoothed(30).scaled(1.3, 0.8, 1).painted("#0A2A66", _WET)
    shards = join(
        floe(1.5, n).turned(y=-28 - 14 * (n % 3)).turned(z=n * 24).moved(x * 1.3, y * 0.8, 0.5)
        for n, (x, y, _) in enumerate(ring(7.6, 0, 15))
    )
    whale = body + side + side.scaled(1, -1, 1) + tail + fluke + spout
    return {"whale": whale.moved(-3.5), "hole": water + shards}
