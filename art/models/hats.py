"""The hats that a player can earn. Each has the three parts of the elf's own, and takes their place.

They are modelled upright, with the origin in the middle of the band.
"""

from collections.abc import Callable
from functools import partial

import numpy as np

from art.meshkit import Array, Finish, ball, join, lathe, oval, spline, sweep
from art.models.cast_pieces import BULB
from art.models.characters import CHARACTERS
from art.models.elf import hat_parts
from art.models.style import (
    CLOTH,
    CREAM,
    ENAMEL,
    GLASS,
    GOLD,
    INK,
    METAL,
    NOTHING,
    RED,
    SATIN,
    SHIRT,
    STEEL,
    WHITE,
    Detail,
    Parts,
    fur_ring,
    pompom,
    ring,
)
from art.models.trimmings import GREEN, ICING, fluted, gem_star, holly, poured, ripple, round_about, spun

GILT = Finish("gilt", gloss=0.75, glow=0.25)
BLUE = "#2F8CFF"
_worn = partial(hat_parts, CHARACTERS["player"])


def woolly(detail: Detail) -> Parts:
    cuff = spun([(0.3, -0.085), (0.365, -0.05), (0.365, 0.07), (0.31, 0.105)], detail(6, 4, 3), detail(60, 10, 6))
    cuff = fluted(cuff, 15, 0.035 * detail.close).painted(CREAM, CLOTH)
    dome = spun(
        [(0.33, 0.07), (0.335, 0.22), (0.27, 0.38), (0.13, 0.48), (0.0, 0.5)], detail(9, 5, 3), detail(32, 16, 6)
    )
    dome = dome.painted(WHITE, SHIRT)
    if not detail.distant:
        below, above = dome.split(lambda x, y, z: 0.2 + 0.045 * np.sin(np.arctan2(x, y) * 8) - z)
        dome = below + above.painted(CREAM, CLOTH, lambda x, y, z: 0.285 + 0.045 * np.sin(np.arctan2(x, y) * 8) - z)
    if detail.close:
        dome += round_about(ball(0.024, 6).moved(0, 0.25, 0.395), 8, 0.25).painted(CREAM, CLOTH)
    return _worn(cuff, dome, pompom(0.21, detail(20, 8, 5)).moved(z=0.15), 0.07, 0.48)


def pudding(detail: Detail) -> Parts:
    sides = detail(28, 12, 6)
    plate = spun([(0.28, -0.07), (0.42, -0.03), (0.48, 0.04), (0.42, 0.025), (0.3, 0.0)], detail(9, 5, 3), sides)
    plate = plate.painted(CREAM, ENAMEL).painted(BLUE, ENAMEL, lambda x, y, z: np.hypot(x, y) - 0.44)
    cake = spun([(0.3, 0.0), (0.365, 0.12), (0.36, 0.26), (0.3, 0.39)], detail(7, 3, 3), sides)
    cake = cake.painted("#8A4420", SATIN)
    if not detail.distant:
        for fruit, reach, height, start in (("#3A1626", 0.352, 0.1, 0.5), ("#FF9A2A", 0.362, 0.2, 0.0)):
            cake += round_about(
                ball((0.036, 0.02, 0.03), detail(6, 4, 0)).moved(0, reach, height), 7, start + 0.5
            ).painted(fruit, ENAMEL)
    cake += poured([(0.35, 0.37), (0.375, 0.385), (0.315, 0.485), (0.18, 0.565), (0.0, 0.585)], 7, 0.14, detail)
    return _worn(plate, cake, holly(detail).scaled(1.15), 0.0, 0.57)


def tree(detail: Detail) -> Parts:
    pot = spun([(0.31, -0.08), (0.35, -0.04), (0.35, 0.06), (0.2, 0.12)], detail(6, 3, 3), detail(24, 10, 6))
    fir = NOTHING
    lights = ("#FF3040", "#FFD830", "#38A8FF")
    for tier, (radius, foot, height) in enumerate(((0.45, 0.1, 0.4), (0.34, 0.34, 0.34), (0.23, 0.56, 0.32))):
        skirt = [(radius * 0.6, 0.0), (radius, 0.02), (radius * 0.62, height * 0.42), (0.02, height)]
        boughs = spun(skirt, detail(7, 4, 4), detail(36, 12, 6)).turned(z=15 * (detail.level == 1))
        boughs = fluted(boughs, 6, 0.06, 0.07).painted("#0E8A42", ENAMEL)
        boughs = boughs.blended("#C8FFB0", lambda x, y, z: (np.hypot(x, y) / np.hypot(x, y).max() - 0.6) * 1.7)
        for number in range(detail(6, 3, 0)):
            bauble = ball(detail(55, 80, 0) / 1000 - 0.005 * tier, detail(8, 4, 0)).moved(0, radius * 0.86, 0.075)
            boughs += bauble.painted(lights[(number + tier) % 3], BULB).turned(z=30 + number * detail(60, 120, 0))
        fir += boughs.turned(z=30 * tier).moved(z=foot)
    return _worn(pot.painted(RED, ENAMEL), fir, gem_star(0.19, detail).moved(z=0.1).painted(GOLD, BULB), 0.1, 0.84)


def busby(detail: Detail) -> Parts:
    shape = [(0.3, -0.09), (0.365, -0.02), (0.38, 0.2), (0.375, 0.42), (0.27, 0.6), (0.0, 0.66)]
    fur = spun(shape, detail(14, 6, 4), detail(36, 10, 6)).painted("#25264A", SATIN)
    fur = fluted(fur, 12, 0.018 * detail.close).blended("#4A4F8C", lambda x, y, z: (z - 0.3) * 2)
    fur += lathe([(0.372, -0.05), (0.395, -0.02), (0.4, 0.08), (0.375, 0.11)], detail(28, 10, 6), caps=False).painted(
        RED, ENAMEL
    )
    if not detail.distant:
        turn = np.linspace(0, 2 * np.pi, detail(41, 13, 0))
        cord = np.column_stack([0.395 * np.sin(turn), 0.395 * np.cos(turn), 0.38 - 0.21 * abs(np.cos(turn)) ** 0.8])
        twist = 0.028 + 0.008 * np.cos(turn * 20)
        fur += sweep(cord, twist, detail(6, 3, 0), across=(0, 0, 1), ends="open").painted(GOLD, METAL)
        fur += ball(0.065, detail(10, 4, 0)).moved(0.39, 0, 0.38).paired().painted(GOLD, METAL)
        fur += gem_star(0.13, detail).moved(0, 0.395, 0.36).painted(GOLD, METAL)
    plume = spun([(0.03, 0.56), (0.06, 0.68), (0.115, 0.82), (0.11, 0.92)], detail(8, 4, 3), detail(12, 5, 4))
    tip = spun([(0.11, 0.0), (0.075, 0.08), (0.0, 0.15)], detail(4, 2, 2), detail(12, 5, 4)).painted(RED, CLOTH)
    plume = plume.painted(WHITE, CLOTH).painted(RED, CLOTH, lambda x, y, z: z - 0.8)
    return _worn(fur, plume, tip, 0.6, 0.92)


def viking(detail: Detail) -> Parts:
    sides, shape = detail(28, 10, 6), [(0.345, 0.0), (0.335, 0.14), (0.24, 0.31), (0.0, 0.4)]
    helm = spun(shape, detail(9, 4, 3), sides).painted("#9FB4DC", METAL)
    band = [(0.31, -0.08), (0.37, -0.06), (0.37, 0.05), (0.34, 0.07)]
    helm += lathe(band, sides, caps=False).painted(GOLD, METAL)
    if not detail.distant:
        reach, height = spline(shape, detail(8, 4, 0)).T
        ridge = sweep(
            np.column_stack([0 * reach, reach, height]), 0.05, section=oval(detail(8, 4, 0), 1.0, 0.5), ends="open"
        )
        helm += round_about(ridge, 2).painted(GOLD, METAL)
        helm += (
            ring(0.115, 0.035, detail(14, 6, 0), detail(6, 3, 0))
            .turned(y=68)
            .moved(0.33, 0, 0.17)
            .paired()
            .painted(GOLD, METAL)
        )
    if detail.close:
        helm += round_about(ball(0.024, 6).moved(0, 0.37, -0.005), 12).painted(WHITE, METAL)
    count = detail(13, 7, 4)
    course = spline([(0.28, 0.0, 0.15), (0.5, 0.02, 0.25), (0.62, 0.1, 0.46), (0.54, 0.22, 0.74)], count)
    horn = sweep(course, 0.12 * np.linspace(1, 0.02, count) ** 0.6, detail(12, 5, 4), across=(0, 1, 0), ends="open")
    band_of = np.arange(len(horn)) // (2 * detail(12, 5, 4) * detail(2, 1, 1))
    horn = horn.kept(band_of % 2 == 0).painted(CREAM, ENAMEL) + horn.kept(band_of % 2 == 1).painted(RED, ENAMEL)
    spike = spun([(0.06, 0.0), (0.05, 0.05), (0.0, 0.15)], 3, detail(10, 4, 3)).painted(GOLD, METAL)
    return _worn(NOTHING, helm + horn.paired(), spike, -0.08, 0.39)


def propeller(detail: Detail) -> Parts:
    sides = detail(24, 12, 6)
    dome = spun([(0.34, -0.07), (0.345, 0.08), (0.26, 0.24), (0.0, 0.32)], detail(8, 4, 3), sides)
    dome = dome.turned(z=180 / sides).painted(WHITE, ENAMEL)
    x, y, _ = dome.points.mean(axis=1).T
    panel = np.floor(np.arctan2(x, y) / np.pi * 3) % 3
    cap = join(dome.kept(panel == number).painted(paint) for number, paint in enumerate((RED, "#FFD21E", BLUE)))
    cap += ball((0.27, 0.3, 0.03), detail(16, 8, 4)).turned(x=-6).moved(0, 0.3, -0.035).painted(GREEN, ENAMEL)
    if not detail.distant:
        cap += ring(0.335, 0.03, detail(30, 12, 0), detail(6, 3, 0)).moved(z=-0.06).painted(WHITE, ENAMEL)
        cap += ball((0.07, 0.07, 0.04), detail(10, 5, 0)).moved(z=0.32).painted(WHITE, ENAMEL)
    stalk = lathe([(0.022, z) for z in np.linspace(0.3, 0.56, detail(4, 3, 2))], detail(8, 3, 3), caps=False)
    along, width = spline([(0.02, 0.03), (0.2, 0.08), (0.42, 0.125), (0.54, 0.09), (0.58, 0.02)], detail(10, 5, 3)).T
    section = oval(detail(8, 4, 4), 1.0, 0.24)
    blade = sweep(np.column_stack([0 * along, along, 0 * along]), width, section=section, ends="flat").turned(y=32)
    blades = join(blade.turned(z=120 * n).painted(paint, ENAMEL) for n, paint in enumerate((RED, "#FFD21E", BLUE)))
    hub = ball((0.06, 0.06, 0.08), detail(10, 5, 4)).painted(WHITE, METAL)
    return _worn(cap, stalk.painted(STEEL, METAL), blades + hub, 0.3, 0.56)


def top_hat(detail: Detail) -> Parts:
    sides, silk = detail(32, 12, 6), "#23213F"
    brim = spun([(0.28, -0.06), (0.5, -0.05), (0.54, -0.015), (0.49, 0.0), (0.28, 0.0)], detail(9, 5, 3), sides)
    brim = brim.warped(lambda points: points + np.outer(0.55 * points[:, 0] ** 2, (0, 0, 1)))
    stack = spun([(0.315, -0.02), (0.295, 0.2), (0.32, 0.4), (0.37, 0.57)], detail(8, 4, 3), sides)
    stack = stack.painted(silk, ENAMEL) + lathe([(0.33, 0.0), (0.312, 0.2), (0.29, 0.21)], sides, caps=False).painted(
        WHITE, SHIRT
    )
    if not detail.distant:
        stack += holly(detail).scaled(0.8).turned(x=-90, z=-50).moved(0.24, 0.2, 0.14)
    snow = poured([(0.36, -0.03), (0.405, 0.0), (0.37, 0.08), (0.2, 0.13), (0.0, 0.14)], 6, 0.11, detail)
    return _worn(brim.painted(silk, ENAMEL), stack, snow, 0.0, 0.55)


def crown(detail: Detail) -> Parts:
    def pointed(points: Array) -> Array:
        x, y, z = points.T
        peak = 1 - np.arccos(ripple(x, y, 6)) / np.pi
        rise = np.clip(z / 0.2, 0, 1) ** 2 * peak**1.5
        return np.column_stack([x * (1 + 0.25 * rise), y * (1 + 0.25 * rise), z + 0.24 * rise])

    wall = [(0.335, 0.0), (0.335, 0.1), (0.355, 0.19), (0.345, 0.21), (0.31, 0.1)]
    sides = detail(48, 12, 12)
    gold = lathe(wall, sides, caps=False).turned(z=180 / sides).warped(pointed).smoothed(crease=60).painted(GOLD, GILT)
    gold += fur_ring(0.31, 0.075, detail(36, 10, 6), detail(8, 4, 3)).moved(z=-0.01)
    if not detail.distant:
        gold += round_about(ball(0.05, detail(8, 4, 0)).moved(0, 0.44, 0.47), 6).painted(WHITE, ICING)
        for paint, start in ((BLUE, 0.0), (GREEN, 0.5)):
            jewel = ball((0.06, 0.035, 0.075), detail(6, 4, 0)).flat().turned(x=-10).moved(0, 0.35, 0.18)
            gold += round_about(jewel, 3, start).painted(paint, GLASS)
    if detail.close:
        gold += round_about(ball((0.014, 0.014, 0.034), 5).moved(0, 0.383, -0.01), 12, 0.5).painted(INK, CLOTH)
    velvet = spun([(0.3, 0.08), (0.32, 0.28), (0.22, 0.44), (0.0, 0.47)], detail(8, 4, 3), detail(24, 8, 5))
    velvet = fluted(velvet, 6, 0.05 * detail.close).painted("#D0143C", SATIN)
    orb = ball(0.07, detail(10, 5, 4)).moved(z=0.04) + gem_star(0.15, detail).moved(z=0.21)
    return _worn(gold, velvet, orb.painted(GOLD, GILT), 0.08, 0.47)


HATS: dict[str, Callable[[Detail], Parts]] = {
    "bobble": woolly,
    "pudding": pudding,
    "tree": tree,
    "busby": busby,
    "viking": viking,
    "propeller": propeller,
    "top-hat": top_hat,
    "crown": crown,
}
