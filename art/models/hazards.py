"""The rolling snowball and its chute, the swinging bell and its gantry, and the conveyor's fittings."""

import numpy as np

from art.meshkit import Array, Mesh, Part, ball, join, lathe, loft, oval, spline, sweep
from art.models.obstacles import SNOW, TWIG
from art.models.pickups import CANDY, HOLLY, bow
from art.models.style import (
    CHARCOAL,
    CLOTH,
    ENAMEL,
    GOLD,
    INK,
    METAL,
    NOTHING,
    RED,
    SATIN,
    STEEL,
    WHITE,
    Detail,
    Parts,
    banded,
    ring,
    side_star,
)
from art.models.train import PINE, WOOD


def snowball(detail: Detail) -> Parts:
    """Of radius 1. It has rolled up a scarf and some sticks, which show it against the snow, and that it turns."""

    def lumpy(points: Array) -> Array:
        return np.asarray(points * (1 + 0.11 * np.sin(points * 4.3 + (1, 2, 3)).prod(axis=1, keepdims=True)))

    snow = ball(0.98, detail(28, 16, 9)).warped(lumpy).painted("#F4F8FF", SNOW)
    snow = snow.blended("#8FA9EC", lambda x, y, z: 0.3 + 0.45 * np.sin(x * 4.3 + 1) * np.sin(y * 4.3 + 2 + z * 3))
    count, sides = detail(36, 24, 12), detail(6, 4, 4)
    turn = np.linspace(0, 2 * np.pi, count + 1)
    path = np.column_stack([np.cos(turn), np.sin(turn), 0.16 * np.sin(2 * turn)]) * 0.97
    scarf = sweep(path, 1.0, section=oval(sides, 0.3, 0.11, 3), across=(0, 0, 1), ends="open")
    pale = np.arange(len(scarf)) // (2 * sides) % (count // 6) == 0
    scarf = (scarf.kept(pale).painted(GOLD, CLOTH) + scarf.kept(~pale).painted(RED, CLOTH)).turned(y=90, z=62)
    litter = NOTHING
    for index in range(detail(9, 9, 0)):
        twig = sweep([(0, 0, 0.9), (0.05, 0, 1.06), (0.16, 0.04, 1.17)], 0.045, detail(6, 3, 0)).painted(TWIG, CLOTH)
        coal = ball(0.11, detail(8, 4, 0)).moved(z=0.96).painted(INK, SATIN)
        litter += (coal if index % 3 else twig).turned(x=137.5 * index, y=18 * index - 72)
    return {"snowball": Part(snow + scarf + litter)}


def _candy_pole(radius: float, bottom: float, top: float, turns: float, detail: Detail) -> Mesh:
    """Up the Z axis. Each stripe is a twisted strip of its own."""
    sides, heights = detail(12, 8, 4), np.linspace(bottom, top, round(detail(14, 9, 5) * turns) + 1)
    angles = np.arange(sides) * 2 * np.pi / sides + np.linspace(0, 2 * np.pi * turns, len(heights))[:, None]
    rings = np.dstack(
        [radius * np.cos(angles), radius * np.sin(angles), np.broadcast_to(heights[:, None], angles.shape)]
    )
    pole = loft(rings, caps=False)
    red = np.arange(len(pole)) // 2 % sides * 4 // sides % 2 == 0
    return pole.kept(red).painted(RED, ENAMEL) + pole.kept(~red).painted(WHITE, ENAMEL)


def pole(detail: Detail) -> Parts:
    """One metre of a gantry's legs or beam, from the origin up. The stripes run on into the next."""
    return {"pole": Part(_candy_pole(0.3, 0.0, 1.0, 0.5, detail))}


def finial(detail: Detail) -> Parts:
    """A gantry's corner."""
    knob = spline([(0.34, -0.7), (0.5, -0.35), (0.56, 0.05), (0.3, 0.5), (0.14, 0.7), (0.0, 1.1)], detail(14, 8, 5))
    return {"finial": Part(lathe(knob, detail(16, 10, 6)).painted(GOLD, METAL))}


def plinth(detail: Detail) -> Parts:
    """A gantry's foot, with a deep footing for a slope."""
    profile = [(0.62, -3.0), (0.66, 0.3), (0.56, 0.5), (0.44, 0.6), (0.42, 1.0), (0.3, 1.1)]
    foot = lathe(profile, detail(16, 10, 6)).painted(PINE, ENAMEL)
    return {"plinth": Part(foot + ring(0.44, 0.09, detail(16, 10, 6), 4).moved(z=0.98).painted(GOLD, METAL))}


def bell(detail: Detail) -> Parts:
    """It fills a ball of radius 1 about the origin, and hangs from +Z."""
    sides = detail(28, 16, 8)
    skirt = [(0.0, 0.98), (0.36, 0.9), (0.56, 0.58), (0.62, 0.1), (0.74, -0.32), (0.98, -0.66), (1.0, -0.78)]
    brass = lathe(spline(skirt, detail(19, 11, 7)), sides, caps=False).painted("#FFB81F", METAL)
    brass = brass.blended("#D9700A", lambda x, y, z: 0.15 - 0.35 * z)
    brass = brass.painted(RED, ENAMEL, where=lambda x, y, z: 0.2 - abs(z + 0.12))
    brass += ring(0.97, 0.085, sides, detail(8, 4, 3)).moved(z=-0.76).painted(GOLD, METAL)
    brass += lathe([(0.96, -0.76), (0.0, -0.3)], sides).painted("#5A2C08", SATIN)
    clapper = ball(0.23, detail(12, 7, 4)).moved(z=-0.8).painted(CHARCOAL, METAL)
    trim = join(bow(0.62, detail).moved(0, y, 0.92) for y in (-0.3, 0.3)).painted(RED, CANDY)
    if not detail.distant:
        stars = side_star(0.15, detail).turned(y=-16).moved(0.68, 0, -0.12).painted(WHITE, ENAMEL)
        leaf = ball((0.34, 0.15, 0.05), detail(8, 5, 0)).moved(x=0.36).turned(y=24).moved(z=1.0).painted(PINE, HOLLY)
        trim += join(stars.turned(z=turn) + leaf.turned(z=turn) for turn in range(30, 390, 60))
    return {"bell": Part(brass + clapper + trim)}


def rope(detail: Detail) -> Parts:
    """From the origin one metre down."""
    return {"rope": Part(lathe([(0.09, -1.0), (0.09, 0.0)], detail(8, 5, 3), caps=False).painted(RED, SATIN))}


def _drum(detail: Detail) -> Mesh:
    """A striped tub. The game heaps it with whatever rolls out."""
    sides, levels = detail(20, 12, 7), np.linspace(0, 2.4, 7)
    drum = banded(lathe([(1.3 + 0.13 * z, z) for z in levels], sides).painted(WHITE, ENAMEL), 2, levels[1:], RED)
    return drum + ring(1.62, 0.13, sides, detail(6, 4, 3)).moved(z=2.4).painted(GOLD, METAL)


def chute(detail: Detail) -> Parts:
    """A hopper on stilts, for a snowball of radius 1. Its slide comes down toward +Y, and ends on the origin."""
    run = np.linspace(1, 0, detail(9, 6, 3))
    path = np.column_stack([0 * run, -3.6 * run, 1.15 + 2.2 * run**1.6])
    turn = np.linspace(1.08, 1.92, detail(9, 7, 4)) * np.pi
    cup = np.column_stack([np.cos(turn), 0 * turn, np.sin(turn)])
    slide = (
        loft(path[:, None] + np.vstack([cup * 1.24, cup[::-1] * 1.12])).smoothed(crease=60).painted("#2470E8", ENAMEL)
    )
    slide += sweep(path + cup[-1] * 1.18, 0.13, detail(8, 5, 3)).painted(GOLD, METAL).paired()

    sides, drum = detail(20, 12, 7), _drum(detail).moved(z=2.2)
    mouth = lathe([(1.2, 0.0), (1.2, 0.75)], sides).smoothed(crease=50).painted("#0C0A22", CLOTH)
    mouth += lathe([(1.24, -0.4), (1.24, 0.8)], sides, caps=False).painted(RED, ENAMEL)
    mouth += ring(1.22, 0.13, sides, detail(6, 4, 3)).moved(z=0.8).painted(GOLD, METAL)
    drum += mouth.turned(x=-90).moved(0, 0.85, 3.4)
    legs = join(sweep([(1.45, y * 1.4, -3.0), (0.85, y * 0.8, 2.3)], 0.16, detail(8, 4, 3)) for y in (-1, 1))
    return {"chute": Part(slide + (drum + legs.painted(WOOD, CLOTH).paired()).moved(y=-5.0))}


def hopper(detail: Detail) -> Parts:
    """It hangs from a gantry, with its spout on the origin."""
    sides = detail(20, 12, 7)
    spout = lathe([(0.0, 0.3), (0.62, 0.0), (0.66, 0.4), (1.3, 1.0)], sides, caps=False).smoothed(crease=50)
    spout = spout.painted("#2470E8", ENAMEL) + ring(0.64, 0.11, sides, detail(6, 4, 3)).painted(GOLD, METAL)
    return {"hopper": Part(spout + _drum(detail).moved(z=1.0))}


def beacon(detail: Detail) -> Parts:
    """A post with an unlit lamp, and a deep footing for a slope."""
    sides, levels = detail(12, 6, 4), np.arange(0, 2.1, 0.4)
    post = banded(lathe([(0.13, z) for z in (-2.0, *levels)], sides).painted(INK, SATIN), 2, levels, GOLD)
    collar = ring(0.24, 0.08, sides, 4).moved(z=2.04).painted(STEEL, METAL)
    return {"beacon": Part(post + collar + ball((0.27, 0.27, 0.34), sides).moved(z=2.3).painted("#B0142A", CANDY))}
