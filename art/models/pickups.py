"""The candy cane and the wreath, upright, centred on the origin and about 1.6 m tall."""

import numpy as np

from art.meshkit import Array, Finish, Mesh, Part, ball, join, loft, oval, spline, sweep
from art.models.style import GOLD, METAL, NOTHING, RED, WHITE, Detail, Parts, hoop, ring

CANDY = Finish("candy", gloss=0.7, glow=0.35)
HOLLY = Finish("holly", gloss=0.2, glow=0.3)
BAUBLE = Finish("bauble", gloss=0.95, glow=0.2)


def bow(size: float, detail: Detail) -> Mesh:
    """Two loops and two tails in the XZ plane, knotted at the origin."""
    if detail.distant:
        return ball((size, size * 0.3, size * 0.45), 4)
    count = detail(8, 4, 0)
    reach, fullness = spline([(0.0, 0.1), (0.45, 0.3), (0.85, 0.4), (1.0, 0.16)], count).T
    path = np.column_stack([reach, np.zeros(count), reach * 0.3])
    loop = sweep(path, fullness, section=oval(detail(10, 5, 0), 0.6, 1.0), across=(0, 1, 0), ends="flat")
    tail = sweep([(0, 0, 0), (0.5, 0, -0.85)], [0.1, 0.24], section=oval(4, 0.4, 1.2), across=(0, 1, 0), ends="flat")
    return ((loop + tail).paired() + ball(0.24, detail(10, 5, 0))).scaled(size)


def _bows(size: float, apart: float, detail: Detail) -> Mesh:
    """One on each side, since a pickup spins."""
    return join(bow(size, detail).moved(y=y) for y in (-apart, apart))


def cane(detail: Detail) -> Parts:
    """Each stripe is its own twisted strip, so the edges stay crisp however few the triangles."""
    radius, hook, stripes = 0.135, 0.33, 4
    straight, count = 1.3, detail(56, 28, 12)
    along = np.linspace(0, straight + hook * np.pi * 1.12, count)
    bend = np.maximum(along - straight, 0) / hook
    centres = np.column_stack(
        [-hook * np.cos(bend), 0 * bend, np.minimum(along, straight) + hook * np.sin(bend) - 0.85]
    )
    outward = np.column_stack([-np.cos(bend), 0 * bend, np.sin(bend)])
    sides = detail(16, 8, 4)
    angles = np.arange(sides) * 2 * np.pi / sides + along[:, None] * detail(6, 6, 4)
    offsets = outward[:, None] * np.cos(angles)[..., None] + np.array([0, 1, 0]) * np.sin(angles)[..., None]
    tube = loft(centres[:, None] + radius * offsets, caps=False)
    column = np.arange(len(tube)) // 2 % sides
    red = column * stripes // sides % 2 == 0
    tips = join(ball(radius * 0.97, detail(16, 6, 4)).moved(*centres[end]) for end in (0, -1))
    candy = (tube.kept(red) + tips).painted(RED, CANDY) + tube.kept(~red).painted(WHITE, CANDY)
    ribbon = NOTHING if detail.distant else _bows(0.33, radius, detail).painted("#17B357", CANDY)
    return {"cane": Part((candy + ribbon.moved(-hook, 0, -0.08)).moved(x=0.1).turned(y=12))}


def wreath(detail: Detail) -> Parts:
    radius, random = 0.56, np.random.default_rng(3)
    boughs = ring(radius, 0.19, detail(20, 12, 8), detail(8, 5, 4)).painted("#0E7A3C", HOLLY)
    leaves = detail(90, 30, 0)
    for index, centre in enumerate(hoop(radius, max(leaves, 1))[:leaves]):
        boughs += _leaf(centre, index * 2.4, detail).painted(random.choice(["#17A64C", "#35C759", "#0F8F45"]), HOLLY)
    baubles = NOTHING
    for index, centre in enumerate(hoop(radius, 6)[1 : detail(6, 6, 0)]):
        bauble = ball((0.105, 0.105, 0.105), detail(12, 5, 4)).painted(*((RED, BAUBLE) if index % 2 else (GOLD, METAL)))
        baubles += join(bauble.moved(centre[0], centre[1], z) for z in (-0.19, 0.19))
    upright = (boughs + baubles).turned(z=-90).turned(x=90)
    ribbon = _bows(0.42, 0.27, detail).painted(RED, CANDY).moved(z=-radius + 0.06)
    return {"wreath": Part(upright + ribbon)}


def _leaf(centre: Array, angle: float, detail: Detail) -> Mesh:
    outward = centre / np.linalg.norm(centre)
    onward = np.cross((0, 0, 1), outward)
    away = outward * np.cos(angle) + np.array([0, 0, 1]) * np.sin(angle)
    path = [
        centre + away * 0.1 - onward * 0.1,
        centre + away * 0.19 + onward * 0.06,
        centre + away * 0.27 + onward * 0.22,
    ]
    if detail.close:
        return sweep(path, [0.04, 0.085, 0.0], 5, across=away, ends="open")
    return sweep(path[::2], [0.15, 0.0], 3, across=away, ends="open")
