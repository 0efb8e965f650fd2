"""Cogs, the toy engine that they drive, and the wrapping machine that the track runs through."""

import numpy as np

from art.meshkit import Mesh, Part, join, loft, spline, sweep
from art.models.style import METAL, STEEL
from art.scenery.kit import BULBS, GLOWING, LAMPLIGHT, Makers, Model, bulb, lamp, plaque
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.figurines import cartwheel, parcel, play_ball, standing_elf
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    PINE,
    POLISHED,
    ROYAL,
    SCARLET,
    TEAL,
    TINT,
    arch_curve,
    arch_stones,
    archway,
    around,
    block,
    coat,
    decal,
    disc,
    lit,
    rod,
    spindle,
    two_sided,
)
from art.scenery.places.workshop.furniture import teddy

COPPER = "#E07F45"


def cog(radius: float, colour: str, teeth: int = 10) -> Mesh:
    """It faces Y."""
    angles = (np.arange(teeth)[:, None] + [0, 0.14, 0.42, 0.56]).ravel() * 2 * np.pi / teeth
    reach = np.tile([0.8, 1, 1, 0.8], teeth) * radius
    wheel = plaque(np.column_stack([reach * np.cos(angles), reach * np.sin(angles)]), 0.2 * radius).flat()
    holes = join(
        disc(0.15 * radius, "#4A2A24", 6).moved(0, 0.11 * radius, 0.5 * radius).turned(y=72 * n) for n in range(5)
    )
    hub = spindle([(0.22 * radius, 0, STEEL), (0.2 * radius, 0.2 * radius, STEEL), (0, 0.24 * radius, SCARLET)], 6)
    return coat(wheel, colour, POLISHED) + around(holes + hub.turned(x=-90), 2)


def _far_cog(radius: float, colour: str) -> Mesh:
    teeth = join(decal(0.3 * radius, 2 * radius, colour).turned(y=36 * n) for n in range(5))
    wheel = (teeth + disc(0.8 * radius, colour)).painted(colour, POLISHED)
    return around(wheel + disc(0.22 * radius, SCARLET, 5).moved(y=0.1), 2)


def _turning(radius: float, colour: str, x: float, y: float, z: float) -> Part:
    return Part(cog(radius, colour, round(6 + 2 * radius)).moved(x, y, z), (x, y, z))


def _gauge(radius: float) -> Mesh:
    case = spindle([(radius, -0.2, BRASS), (radius, 0.2, BRASS), (0.82 * radius, 0.2, BRASS), (0, 0.16, IVORY)], 10)
    return case.turned(x=-90) + decal(0.12 * radius, 0.8 * radius, SCARLET, 0, 0.24, 0.3 * radius).turned(y=-40)


def _pipe(points: list[tuple[float, float, float]], radius: float) -> Mesh:
    return sweep(spline(points, 2 * len(points) + 1), radius, 6, ends="open").painted(COPPER, METAL)


def _signals(count: int) -> Mesh:
    lights = (bulb(0.22).moved(0.7 * (n - (count - 1) / 2)).painted(BULBS[n % 5], GLOWING) for n in range(count))
    return join(lights)


def cog_works() -> Model:
    casing = block(6.4, 2.2, 3.2, TINT, 0.3).moved(z=-0.6) + block(1.2, 0.8, 5, INK).moved(-1.2, -0.5)
    pipe = _pipe([(2.5, -0.4, 2.4), (2.5, -0.4, 5.6), (2.9, -0.4, 6.6), (3.4, -1.4, 6.9)], 0.34)
    dials = _gauge(0.6).moved(2.1, 1.2, 1.3) + _signals(3).moved(-1.6, 1.15, 0.8)
    far = _far_cog(2.7, BRASS).moved(-1.2, 1.4, 4.2) + _far_cog(1.35, COPPER).moved(2.2, 1.2, 3.5)
    return {
        "casing": casing
        + pipe
        + dials
        + rod((-1.2, -0.5, 4.2), (-1.2, 1.3, 4.2), 0.25, STEEL)
        + rod((2.1, 0, 2.4), (2.1, 1, 3.5), 0.3, INK),
        "sails": _turning(2.7, BRASS, -1.2, 1.4, 4.2),
        "sails-back": _turning(1.35, COPPER, 2.2, 1.2, 3.5),
        "far": block(6.4, 2.2, 2.6, TINT) + far + far.inverted(),
    }


def toy_engine() -> Model:
    """Planks go in at the hopper, and toys come down the chute."""
    shell = [
        (3.8, -1, INK),
        (3.8, 0.7, INK),
        (3.4, 0.9, BRASS),
        (3.6, 3.4, SCARLET),
        (3.7, 3.5, BRASS),
        (3.7, 3.9, BRASS),
    ]
    shell += [
        (3.5, 4, BRASS),
        (3.3, 6, SCARLET),
        (2.4, 7.4, COPPER),
        (0.9, 8.1, COPPER),
        (0.8, 9.2, IVORY),
        (2.2, 10.8, TEAL),
    ]
    boiler = spindle([*shell, (2.3, 11.1, BRASS), (0, 10.2, INK)], 20)
    rivets = around(bulb(0.13).moved(0, 3.72, 3.7).painted(IVORY), 20)
    planks = join(block(0.5, 0.2, 3, "#E6B877").turned(y=20).moved(0.3, 0, 9.8).turned(z=72 * n) for n in range(5))
    slide = spline([(2.8, 1, 5.6), (5.4, 1.4, 4.6), (7, 2.6, 2.6), (9.4, 3, 1.0)], 9)
    trough = loft([slide + step for step in ((0, -1.1, 0.6), (0, -0.8, 0), (0, 0.8, 0), (0, 1.1, 0.5))], closed=False)
    toys = (parcel(1.2, ROYAL), teddy(), play_ball(0.65, SCARLET), parcel(1.2, PINE, IVORY))
    chute = two_sided(trough).painted(BRASS, METAL) + join(toy.moved(*slide[2 * n + 2]) for n, toy in enumerate(toys))
    chute += join(rod((x, y, -1), (x, y, z), 0.18, TEAL, 5) for x, y, z in slide[[3, 6, 8]])
    furnace = trim.frame(trim.arched(2.4, 2.1), 0.2, BRASS, METAL) + join(
        decal(0.14, 1.9, INK, x, 0.2, 0.95) for x in (-0.6, 0, 0.6)
    )
    dials = join(_gauge(0.75).moved(0, 3.5, 5.1).turned(z=turn) for turn in (-28, 0, 28))
    stack = _pipe([(-2, -1, 6), (-3.8, -1.5, 7.4), (-4.2, -1.5, 9.6), (-4.2, -1.5, 12)], 0.55)
    return {
        "boiler": boiler
        + rivets
        + planks
        + furnace.moved(0, 3.6, 0.9)
        + dials
        + block(7, 2, 5, TEAL, 0.3).moved(-6, -0.6, -1),
        "chute": chute + standing_elf(PINE).scaled(1.6).moved(3.6, 4.4, 0.3),
        "chimney": Part(stack, (-4.2, -1.5, 12)),
        "lamp-furnace": lamp(lit(plaque(trim.arched(2.4, 2.1), 0.3)).moved(0, 3.6, 0.9), "#FFA23C"),
        "sails": _turning(3.5, BRASS, -6.6, 1.0, 4.6),
        "sails-back": _turning(1.6, STEEL, -9.0, 1.6, 1.4),
    }


def _paper_roll(length: float, colour: str) -> Mesh:
    bands = [(1.0, z, IVORY if n % 2 else colour) for n, z in enumerate(np.linspace(-length / 2, length / 2, 10))]
    return spindle([(0, -length / 2, BRASS), *bands, (0, length / 2 + 0.3, BRASS)], 12).turned(y=90)


def wrapping_machine() -> Model:
    tower = block(3.6, 9, 11, TEAL, 0.5).moved(z=-2) + block(4, 9.4, 0.5, BRASS, 0.2).moved(z=8.6)
    tower += spindle(
        [(1.5, 9, COPPER), (1.4, 10.2, COPPER), (0.5, 11.1, COPPER), (0.4, 12.4, IVORY), (0.8, 13, SCARLET)], 10
    )
    controls = _gauge(0.8).moved(0, 4.6, 1.9) + _signals(4).moved(0, 4.55, 7.9)
    window = decal(7.4, 2.6, BRASS, 0, 1.83, 2.6) + lit(decal(7, 2.2, IVORY, 0, 1.86, 2.6))
    window += join(parcel(1.3, trim.SWEETS[n]).scaled(1, 0.3, 1).moved(1.7 * n - 2.55, 1.95, 1.5) for n in range(4))
    window += join(cartwheel(0.9, SCARLET, 3).moved(x, 1.95, 5.4) for x in (-2.6, 2.6)) + _gauge(0.9).moved(0, 1.9, 5.4)
    tower += around(controls, 2) + around(window.turned(z=90), 2)
    lintel = archway(8.3, 5.4, 7.4, 9.6, 3.6, SCARLET) + arch_stones(8.2, 5.4, 7.4, 3.6, (BRASS, INK))
    lights = join(
        bulb(0.26).moved(*at).painted(BULBS[n % 5], GLOWING) for n, at in enumerate(arch_curve(7.6, 7.6, 8.9, 15))
    )
    rolls = around(_paper_roll(13, PINE).moved(0, 2.6, 10.5), 2) + trim.present((4, 4, 3), ROYAL).moved(z=10.4)
    works = join(
        _far_cog(1.45, colour).turned(x=90).moved(0, y, 0.55) for y, colour in ((-2.8, BRASS), (0, IVORY), (2.8, BRASS))
    )
    gears = {
        f"sails-{n}": _turning(2.1, BRASS, x, y, 5.3)
        for n, (x, y) in enumerate((x, y) for x in (-10.2, 10.2) for y in (-4.8, 4.8))
    }
    return {
        "machine": tower.moved(9.9).paired() + lintel + rolls + around(lights.moved(y=3.8), 2),
        "portal": (block(4, 9.4, 1, TEAL, 0.2).moved(z=-0.5) + works).moved(9.9).paired(),
        **gears,
        **{f"lamp-{n}": lamp(bulb(0.4).moved(x, 0, 6.2), LAMPLIGHT) for n, x in enumerate((-5, 5))},
    }


def spare_cogs() -> Model:
    return {
        "cogs": cog(1.2, BRASS, 8).turned(x=84).moved(z=0.2) + cog(0.75, TINT, 6).turned(x=40).moved(0.9, 0.8, 0.55)
    }


MODELS: Makers = {
    "cog-works": cog_works,
    "toy-engine": toy_engine,
    "wrapping-machine": wrapping_machine,
    "spare-cogs": spare_cogs,
}
