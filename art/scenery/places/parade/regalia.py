"""Drums, banners, trumpets and guns."""

import numpy as np

from art.meshkit import Mesh, ball, join, spline, sweep
from art.models.style import ENAMEL, METAL
from art.scenery.kit import Makers, Model, bulb, panel, ring, star
from art.scenery.places.figurines import cartwheel, drum, trumpet, zigzagged
from art.scenery.places.toy_parts import both_faces
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    POLISHED,
    ROYAL,
    SCARLET,
    TINT,
    block,
    coat,
    disc,
    gored,
    pennant,
    rod,
    spindle,
    swag,
    two_sided,
)


def drumstick(length: float) -> Mesh:
    rows = [(0.04, 0, IVORY), (0.028, 0.84, "#E6B877"), (0.085, 0.9, SCARLET), (0.07, 0.97, SCARLET), (0, 1, SCARLET)]
    return spindle(rows, 6).scaled(length)


def corded_drum(radius: float, height: float, shell: str, rim: str) -> Mesh:
    lower, upper = ring(1.03 * radius, 0.16 * height, 12), ring(1.03 * radius, 0.84 * height, 12, 0.5)
    cords = join(rod(lower[n], upper[n - back], 0.03 * radius, IVORY, 3) for n in range(12) for back in (0, 1))
    return drum(radius, height, shell, rim, 12, shell) + cords


def far_drum(radius: float, height: float, shell: str, rim: str) -> Mesh:
    top = spindle([(1.08 * radius, 0.84 * height, rim), (1.08 * radius, height, rim), (0, height, IVORY)], 8)
    return zigzagged(radius, 0, 0.86 * height, shell, IVORY, 8) + top


def _swallowtail(width: float, drop: float, colour: str) -> Mesh:
    return coat(panel(np.array([(0, -0.78), (0.5, -1), (0.5, 0), (-0.5, 0), (-0.5, -1)]) * [width, drop]), colour)


def banner(width: float, drop: float, colour: str) -> Mesh:
    """A swallowtail that hangs from the origin, with a star on each face."""
    cloth = _swallowtail(width, drop, colour)
    device = star(0.34 * width).scaled(1, 0.5, 1).moved(z=-0.42 * drop).painted(BRASS, METAL)
    return two_sided(cloth) + device + block(1.1 * width, 0.14, 0.16 * width, BRASS).moved(z=-0.1 * width)


def toy_drum() -> Model:
    sticks = drumstick(2).moved(z=-1).turned(x=84, z=28).paired().moved(z=1.35)
    return {"drum": drum(1.0, 1.35, TINT, BRASS).moved(z=-0.1) + sticks}


def drum_stack() -> Model:
    drums = [
        (3.0, 3.0, SCARLET, ROYAL, 0, -0.3),
        (2.1, 2.3, ROYAL, BRASS, 0.3, 2.7),
        (1.3, 1.6, TINT, BRASS, -0.1, 5.0),
    ]
    stack = corded_drum(*drums[0][:4]).moved(z=-0.3) + join(
        drum(r, h, shell, rim, 12).moved(x, 0, z) for r, h, shell, rim, x, z in drums[1:]
    )
    far = join(far_drum(r, h, shell, rim).moved(x, 0, z) for r, h, shell, rim, x, z in drums)
    return {"drums": stack + drumstick(6.5).turned(y=-17).moved(4.1, 1.2).paired(), "far": far}


def parade_banner() -> Model:
    pole = spindle([(0.4, -0.5, ROYAL), (0.3, 0.6, ROYAL), (0.13, 0.8, BRASS), (0.11, 7.0, INK)], 5)
    face = _swallowtail(1.7, 3.4, TINT) + disc(0.55, BRASS, 4).moved(0, 0.06, -1.4)
    return {
        "banner": pole + bulb(0.24).moved(z=7.2).painted(BRASS, METAL) + banner(1.7, 3.4, TINT).moved(0, 0.16, 6.6),
        "far": rod((0, 0, -0.5), (0, 0, 7.4), 0.2, INK, 3) + both_faces(face.moved(0, 0.22, 6.6)),
    }


def toy_cannon() -> Model:
    rows = [
        (0, -1.0, BRASS),
        (0.45, -0.7, BRASS),
        (0.33, 1.2, BRASS),
        (0.44, 1.45, SCARLET),
        (0.27, 1.45, BRASS),
        (0, 1.1, INK),
    ]
    gun = spindle(rows, 8, METAL).turned(y=66).moved(z=1.15) + rod((0.2, 0, 0.9), (-1.7, 0, 0.1), 0.34, ROYAL)
    shot = join(bulb(0.27).moved(*at) for at in ((1.3, 0.9, 0.2), (1.8, 0.9, 0.2), (1.55, 0.9, 0.55))).painted(
        INK, ENAMEL
    )
    return {"gun": gun + join(cartwheel(0.75, SCARLET, 3).moved(0, y, 0.78) for y in (-0.62, 0.62)) + shot}


def parade_tent() -> Model:
    walls = [(3.2, -1, IVORY), (2.9, 2.8, IVORY)]
    top = [(3.4, 2.9, IVORY), (1.5, 4.2, IVORY), (0, 6.2, IVORY)]
    valance = spindle([(3.35, 2.4, BRASS), (3.4, 2.9, BRASS)], 16)
    door = panel([(-1.0, 0), (1.0, 0), (0, 2.4)]).turned(x=4).moved(y=3.15).painted(INK)
    return {
        "tent": gored(spindle(walls, 16) + spindle(top, 16), 16, TINT)
        + valance
        + door
        + pennant(1.3, 1.6, SCARLET).moved(z=6),
        "far": gored(spindle([(3.1, 0, IVORY), (3.2, 2.9, IVORY), (0, 5.8, IVORY)], 12), 12, TINT),
    }


def trumpet_arch() -> Model:
    """Two trumpets stand on drums and lean together, with flags strung between them."""
    horn = trumpet(8.5).turned(y=-14).moved(9.1, 0, 1.2)
    cord = swag((-7.4, 0, 8), (7.4, 0, 8), 0.9, 11)
    flag = two_sided(panel([(-0.6, 0), (0, -1.4), (0.6, 0)]))
    flags = join(flag.moved(*at).painted((SCARLET, IVORY, ROYAL)[n % 3]) for n, at in enumerate(cord[1:-1]))
    far = spindle([(0.15, 0, BRASS), (0.25, 8, BRASS), (1.4, 9.7, BRASS)], 4, POLISHED).turned(y=-12).moved(9.3)
    return {
        "trumpets": (horn + drum(1.1, 2.2, ROYAL, BRASS, 8).moved(9.2, 0, -0.8)).paired(),
        "flags": flags + sweep(cord, 0.05, 3, ends="open").painted(BRASS),
        "far": far.paired() + flags,
    }


def great_horn() -> Model:
    """A coiled horn as tall as a house, with notes rising from its bell."""
    turns = np.linspace(0, 1, 46)
    angles, reach = np.radians(-90 - 700 * (1 - turns)), 2.6 + 1.0 * turns
    coil = np.column_stack([reach * np.cos(angles) - 1.5, 1.4 * turns - 1, 5.2 + reach * np.sin(angles)])
    throat = spline([coil[-1], (1.2, 0.7, 2.2), (3.4, 1.4, 4.0), (4.6, 2.2, 6.0)], 8)[1:]
    radii = np.concatenate([0.22 + 0.36 * turns**2, np.linspace(0.6, 1.0, 7)])
    tube = sweep(np.vstack([coil, throat]), radii, 10, ends="open").painted(BRASS, POLISHED)
    flare = [
        (0.98, -0.3, BRASS),
        (1.35, 1, BRASS),
        (2.1, 1.9, BRASS),
        (3.2, 2.4, BRASS),
        (3.2, 2.6, IVORY),
        (1.8, 2.1, BRASS),
    ]
    bell = (
        spindle([*flare, (0.9, 1, "#D98A1E"), (0, 0, "#5A3010")], 20, POLISHED).turned(x=-32, y=26).moved(*throat[-1])
    )
    valve = spindle(
        [
            (0.36, 2.6, BRASS),
            (0.36, 6.2, BRASS),
            (0.12, 6.3, BRASS),
            (0.12, 6.9, IVORY),
            (0.42, 7, IVORY),
            (0, 7.2, IVORY),
        ]
    )
    note = (
        ball((0.55, 0.25, 0.42), 8)
        + block(0.16, 0.16, 1.9, INK).moved(0.45)
        + block(0.8, 0.16, 0.36, INK).turned(y=25).moved(0.8, 0, 1.4)
    )
    notes = join(
        note.painted(c, ENAMEL).moved(x, 3.6, z)
        for x, z, c in ((6.2, 9.6, SCARLET), (4.2, 11, ROYAL), (7.6, 11.6, INK))
    )
    return {
        "horn": tube + bell + join(valve.moved(x) for x in (-2.5, -1.5, -0.5)) + notes,
        "stand": corded_drum(4.6, 2.2, SCARLET, ROYAL).moved(z=-0.9),
    }


MODELS: Makers = {
    "toy-drum": toy_drum,
    "drum-stack": drum_stack,
    "parade-banner": parade_banner,
    "toy-cannon": toy_cannon,
    "parade-tent": parade_tent,
    "trumpet-arch": trumpet_arch,
    "great-horn": great_horn,
}
