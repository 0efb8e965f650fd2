"""Small toys and people that several places have. Each faces +Y, but for the horse, which runs along X."""

import numpy as np

from art.meshkit import Mesh, ball, join, loft, spline, sweep
from art.models.style import ENAMEL
from art.scenery.kit import DARK_WOOD, SNOW, bulb, panel, ring
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    POLISHED,
    SCARLET,
    SKIN,
    around,
    block,
    coat,
    decal,
    disc,
    dyed,
    gored,
    rod,
    spindle,
    two_sided,
)

Hand = tuple[float, float, float]
WAVING: tuple[Hand, Hand] = (-0.55, 0.2, 0.65), (0.65, 0.1, 1.4)


def face(radius: float, spread: float = 24) -> Mesh:
    """Painted eyes and cheeks, for a head round the origin."""
    eye = disc(0.13 * radius, INK, 5).moved(0, radius, 0.16 * radius).turned(z=spread)
    cheek = disc(0.2 * radius, "#FF7E7E", 5).moved(0, 0.99 * radius, -0.25 * radius).turned(z=1.7 * spread)
    return (eye + cheek).paired()


def elf(colour: str, hands: tuple[Hand, Hand] = WAVING, hat: str = SCARLET) -> Mesh:
    """From the hem up, 2 m to the bobble."""
    tunic = [(0.42, 0.3, colour), (0.3, 0.66, colour), (0.2, 1.02, colour), (0.33, 1.2, SKIN), (0.31, 1.42, SKIN)]
    body = spindle([*tunic, (0.37, 1.5, SNOW), (0.27, 1.6, SNOW), (0, 2.05, hat)], 6).turned(z=30)
    arms = join(
        rod((np.sign(hand[0]) * 0.18, 0, 0.92), hand, 0.1, colour, 3) + bulb(0.12).moved(*hand) for hand in hands
    )
    ear = two_sided(panel([(0.28, 1.16), (0.6, 1.46), (0.28, 1.38)])).painted(SKIN)
    return body + arms + ear.paired() + face(0.31).moved(z=1.28) + bulb(0.1).moved(z=2.05)


def standing_elf(colour: str, hands: tuple[Hand, Hand] = WAVING, hat: str = SCARLET) -> Mesh:
    return elf(colour, hands, hat) + rod((0.15, 0, -0.2), (0.15, 0, 0.35), 0.11, INK, 3).paired()


def zigzagged(radius: float, bottom: float, top: float, shell: str, zigzag: str, points: int) -> Mesh:
    """A drum's shell, whose triangles are its pattern."""
    wall = coat(loft([ring(radius, bottom, points), ring(radius, top, points, -0.5)], caps=False), shell, ENAMEL)
    return dyed(wall, np.arange(len(wall)) % 2 == 0, zigzag)


def drum(radius: float, height: float, shell: str, rim: str, points: int = 10, zigzag: str = IVORY) -> Mesh:
    band = 0.16 * height
    body = zigzagged(radius, band, height - band, shell, zigzag, points)
    out, sides = 1.08 * radius, points + points // 4
    foot = spindle([(out, 0, rim), (out, band, rim), (0.9 * radius, band, rim)], sides)
    top = [(out, height - band, rim), (out, height, rim), (0.94 * radius, height, rim), (0, 0.97 * height, IVORY)]
    return body + foot + spindle(top, sides)


def horse(colour: str, saddle: str) -> Mesh:
    """About 2.4 m long and tall."""
    body = sweep([(-0.65, 0, 1.2), (0, 0, 1.15), (0.55, 0, 1.25)], [0.38, 0.36, 0.4], 6)
    neck = sweep([(0.5, 0, 1.3), (0.78, 0, 1.85), (0.98, 0, 2.08), (1.35, 0, 1.8)], [0.32, 0.23, 0.25, 0.16], 6)
    legs = join(rod((0.5 * x, 0.2 * y, 1.1), (0.9 * x, 0.34 * y, 0.2), 0.13, colour) for x in (-1, 1) for y in (-1, 1))
    mane = sweep([(0.3, 0, 1.6), (0.55, 0, 2.05), (0.95, 0, 2.33)], 0.14, 4)
    tail = sweep([(-0.95, 0, 1.35), (-1.3, 0, 1.35), (-1.45, 0, 0.8)], [0.08, 0.17, 0.08], 4, ends="open")
    seat = sweep([(-0.35, 0, 1.23), (0.2, 0, 1.23)], 0.41, 6, ends="open")
    eye = disc(0.06, INK, 5).moved(1.05, 0.24, 2.08)
    hide = coat(body + neck, colour, ENAMEL) + legs + eye + eye.scaled(1, -1, 1)
    return hide + (mane + tail).painted(DARK_WOOD) + coat(seat, saddle, ENAMEL)


def cartwheel(radius: float, colour: str, spokes: int = 4) -> Mesh:
    """It faces Y. Each spoke runs from rim to rim."""
    rim = ring(radius, 0, 12)
    tyre = sweep(np.vstack([rim, rim[:1]]), 0.14 * radius, 4, across=(0, 0, 1), ends="open").painted(colour, ENAMEL)
    bars = join(
        rod((-radius, 0, 0), (radius, 0, 0), 0.07 * radius, BRASS, 3).turned(z=180 * n / spokes) for n in range(spokes)
    )
    return (tyre + bars + ball(0.22 * radius, 5).painted(colour)).turned(x=90)


def parcel(size: float, paper: str, ribbon: str = BRASS) -> Mesh:
    band = decal(0.2 * size, 0.85 * size, ribbon, 0, 0.51 * size, 0.425 * size)
    across = decal(0.2 * size, size, ribbon).turned(x=90).moved(z=0.86 * size)
    loop = two_sided(panel(np.array([(0, 0.85), (0.42, 0.92), (0.28, 1.2)]) * size)).painted(ribbon)
    wrapping = around(band, 4) + across + across.turned(z=90) + loop.paired().turned(z=30)
    return block(size, size, 0.85 * size, paper) + wrapping


def play_ball(radius: float, colour: str) -> Mesh:
    return gored(ball(radius, 6).painted(IVORY, ENAMEL), 6, colour).turned(x=35).moved(z=radius)


def trumpet(length: float, sides: int = 10) -> Mesh:
    """From its mouthpiece at the origin, up Z."""
    flare = [(0.035, 0), (0.014, 0.04), (0.018, 0.55), (0.04, 0.8), (0.085, 0.93), (0.17, 1.0)]
    profile = [(r * length, z * length, BRASS) for r, z in flare]
    horn = spindle(
        [*profile, (0.07 * length, 0.96 * length, "#E08A1E"), (0, 0.85 * length, "#7A4212")], sides, POLISHED
    )
    crook = spline([(0, 0, 0.55), (0.08, 0, 0.6), (0.13, 0, 0.5), (0.13, 0, 0.28), (0.07, 0, 0.19), (0, 0, 0.25)], 8)
    valves = join(rod((-0.06, 0, z), (0.13, 0, z), 0.016, IVORY) for z in (0.33, 0.39, 0.45))
    return horn + (sweep(crook, 0.018, 4, ends="open").painted(BRASS, POLISHED) + valves).scaled(length)
