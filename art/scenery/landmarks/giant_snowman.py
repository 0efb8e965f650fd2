"""A snowman as tall as a church, who waves as the riders pass."""

import numpy as np

from art.meshkit import Array, Mesh, ball, join, lathe, loft, oval, spline, sweep
from art.models.style import CHARCOAL, ENAMEL, INK, SATIN, banded
from art.scenery.kit import DARK_WOOD, GOLD, GREEN, LAMPLIGHT, RED, Model, lamp, lump
from art.scenery.landmarks import trimmings as trim

CARROT, BLUSH, CREASE = "#FF7F2A", "#FFB0BC", "#B9C8F0"
HEAD, HEAD_RADIUS = 10.2, 2.25
BALLS = ((3.9, 2.5), (3.0, 6.7), (HEAD_RADIUS, HEAD))  # the radius of each, and the height of its middle


def _body() -> Mesh:
    def patted(points: Array) -> Array:
        return np.asarray(points * (1 + 0.012 * np.sin(points @ [[2, 1, 0], [0, 2, 1], [1, 0, 2]]).sum(1))[:, None])

    body = join(ball((r, r, 0.9 * r), 28).warped(patted).moved(z=z) for r, z in BALLS)
    body = body.blended(CREASE, lambda x, y, z: 0.8 - 1.1 * np.abs(z - 5.0))
    return body.blended(
        BLUSH, lambda x, y, z: 1.35 - 1.6 * np.sqrt((np.abs(x) - 1.35) ** 2 + (y - 1.8) ** 2 + (z - 10) ** 2)
    )


def _on_head(mesh: Mesh, across: float, up: float) -> Mesh:
    """From facing +Y at the origin to a place on the face, in degrees."""
    return mesh.moved(y=HEAD_RADIUS - 0.04).turned(x=up, z=across).scaled(1, 1, 0.92).moved(z=HEAD)


def _face() -> Mesh:
    eye = ball((0.3, 0.2, 0.42), 10).painted(INK, ENAMEL) + ball(0.1, 6).moved(0.08, 0.15, 0.15)
    smile = join(_on_head(ball(0.17, 6), at, -27 + at**2 / 85) for at in np.linspace(-33, 33, 7)).painted(INK, ENAMEL)
    path = spline([(0, -0.2, 0), (0, 0.9, 0), (0.05, 1.8, 0.08), (0.15, 2.5, 0.25)], 12)
    carrot = sweep(path, np.linspace(0.46, 0.07, 12) * (1 + 0.07 * (np.arange(12) % 2)), 9).painted(CARROT, SATIN)
    return _on_head(eye, -20, 17) + _on_head(eye, 20, 17) + smile + _on_head(carrot, 0, -2)


def _hat() -> Mesh:
    shape = [(1.4, -0.1), (2.5, 0.0), (2.6, 0.22), (1.5, 0.25), (1.4, 0.9), (1.45, 1.7), (1.7, 2.7), (1.55, 2.82)]
    felt = lathe(shape, 22).smoothed(50).painted(CHARCOAL, SATIN)
    band = lathe([(1.55, 0.25), (1.5, 0.95), (1.4, 1.0)], 22, caps=False).painted(RED, SATIN)
    leaves = join(ball((0.55, 0.08, 0.25), 6).moved(0.5).turned(y=turn) for turn in (-25, -150)).painted(GREEN, ENAMEL)
    holly = leaves + join(ball(0.17, 6).moved(x, 0.12, z) for x, z in ((-0.15, 0), (0.15, 0), (0, 0.24))).painted(GOLD)
    snow = trim.snow_cap([(1.5, 2.6), (1.8, 2.75), (1.55, 3.1), (0, 3.25)], 5, 0.3)
    return (felt + band + holly.moved(0, 1.58, 0.65).turned(z=-25) + snow).turned(x=9, y=-10).moved(-0.3, -0.25, 11.75)


def _scarf() -> Mesh:
    around = np.linspace(0, 2 * np.pi, 33)
    collar = np.column_stack([2.0 * np.cos(around), 2.0 * np.sin(around), 8.75 - 0.12 * np.sin(around)])
    wrap = sweep(collar, 0.58, 8, across=(0, 0, 1), ends="open").painted(RED)
    pale = np.arange(len(wrap)) // 16 % 4 == 0
    fall = spline([(1.2, 2.0, 8.7), (1.55, 2.55, 7.7), (1.7, 2.75, 6.5), (1.9, 2.95, 5.3)], 11)
    end = loft([np.insert(oval(10, 0.7, 0.2, 3), 2, 0, axis=1) + at for at in fall]).painted(RED)
    tassels = join(
        sweep([fall[-1] + [x, 0, 0], fall[-1] + [x * 1.2, 0.15, -0.6]], 0.1, 4) for x in np.linspace(-0.5, 0.5, 5)
    )
    knot = ball((0.75, 0.6, 0.7), 9).moved(1.2, 2.05, 8.55).painted(RED)
    end = banded(end, 2, np.sort(fall[[3, 4, 6, 7, 9], 2]), trim.CREAM)
    return wrap.kept(~pale) + wrap.kept(pale).painted(trim.CREAM) + knot + end + tassels.painted(GOLD)


def _arm(path: list[tuple[float, float, float]]) -> Mesh:
    stick = sweep(spline(path, 9), np.linspace(0.3, 0.2, 9), 6).painted(DARK_WOOD)
    palm = ball((0.68, 0.4, 0.85), 10).moved(z=0.8) + ball((0.28, 0.28, 0.5), 7).turned(y=-40).moved(-0.68, 0, 0.65)
    mitten = palm.painted(GREEN) + ball((0.62, 0.48, 0.28), 9).painted(trim.CREAM)
    east, _, up = np.subtract(path[-1], path[-2])
    return stick + mitten.turned(y=np.degrees(np.arctan2(east, up))).moved(*path[-1])


def giant_snowman() -> Model:
    buttons = join(
        lump((0.42, 0.26, 0.42), n, 8, 0.05).moved(0, y, z)
        for n, (y, z) in enumerate(((2.9, 7.3), (2.9, 6.0), (3.5, 4.0)))
    )
    hook = sweep([(5.3, 1.6, 7.0), (5.3, 1.6, 5.7)], 0.05, 4) + lathe([(0.62, 5.3), (0.1, 5.8)], 6).moved(5.3, 1.6)
    hook += lathe([(0.3, 4.05), (0.45, 4.25)], 6).moved(5.3, 1.6)
    return {
        "body": _body() + trim.drift(3.7, 0.8, 4),
        "face": _face() + buttons.painted(INK, ENAMEL),
        "hat": _hat(),
        "scarf": _scarf(),
        "arms": _arm([(-2.5, 0.3, 7.2), (-4.2, 0.6, 7.8), (-5.0, 0.8, 9.4)])
        + _arm([(2.5, 0.3, 7.3), (3.7, 1.0, 6.8), (4.6, 1.6, 6.9)]),
        "lantern": hook.painted(CHARCOAL),
        "lamp-lantern": lamp(lathe([(0.36, 4.25), (0.52, 5.3)], 6, caps=False).moved(5.3, 1.6), LAMPLIGHT),
    }
