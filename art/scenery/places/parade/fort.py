"""The toy fort: a gatehouse whose towers are drums, and its curtain wall."""

import numpy as np

from art.meshkit import Mesh, join
from art.models.style import METAL
from art.scenery.kit import SNOW, Makers, Model, star
from art.scenery.places.parade.regalia import banner, corded_drum
from art.scenery.places.parade.soldiers import soldier
from art.scenery.places.whittling import (
    BRASS,
    INK,
    IVORY,
    ROYAL,
    SCARLET,
    arch_stones,
    archway,
    around,
    block,
    decal,
    disc,
    gored,
    pane,
    pennant,
    spindle,
)

_STONE, _MORTAR = "#FFE2A6", "#F0B878"


def _battlements(half_length: float, count: int) -> Mesh:
    merlon = block(1.1, 0.6, 1.0, _STONE) + block(1.25, 0.75, 0.2, SNOW).moved(z=1.0)
    string = block(2 * half_length, 0.8, 0.45, SCARLET).moved(z=-0.45)
    return string + join(merlon.moved(x) for x in np.linspace(1 - half_length, half_length - 1, count))


def _tower() -> Mesh:
    courses = [(2.9, 0.6 + n, _MORTAR if n % 2 else _STONE) for n in range(7)]
    shaft = spindle([(3.3, -3, ROYAL), (3.2, 0.5, ROYAL), *courses, (3.5, 7.2, _STONE)], 16)
    spire = gored(spindle([(3.3, 10.3, IVORY), (1.5, 12.4, IVORY), (0, 15.6, IVORY)], 16), 16, ROYAL)
    windows = around(pane(0.7, 1.4, SCARLET).moved(0, 2.9, 4.6).turned(z=45), 4)
    hangings = around(banner(1.7, 4, SCARLET).moved(0, 3.1, 6.4), 4)
    return (
        shaft
        + corded_drum(3.4, 3.2, SCARLET, BRASS).moved(z=7.2)
        + spire
        + windows
        + hangings
        + pennant(2, 2.6, SCARLET).moved(z=15.2)
    )


def toy_fort() -> Model:
    gate = archway(8.6, 4.4, 7.8, 10, 2.2, _STONE) + arch_stones(8.4, 4.4, 7.9, 2.2, (ROYAL, IVORY))
    crest = disc(1.3, ROYAL, 14).moved(y=0.5) + star(1.15).moved(y=0.55).painted(BRASS, METAL)
    front = _battlements(8, 8).moved(0, 2.1, 10) + crest.moved(0, 2.1, 9.7)
    guards = join(soldier(SCARLET, INK).moved(x, 1.0, 10) for x in (-4, 4))
    return {"towers": _tower().moved(11).paired(), "gate": gate + around(front + guards, 2)}


def fort_wall() -> Model:
    wall = block(10, 1.6, 6.6, _STONE).moved(z=-2)
    stones = join(
        decal(1.3, 0.5, _MORTAR, x, 0.82, z)
        for x, z in ((-3.8, 1.4), (-2.9, 3.2), (-1.9, 2.0), (2.2, 1.3), (3.4, 3.0), (4, 1.9))
    )
    plinth = block(10, 1.9, 1.7, ROYAL).moved(z=-1)
    face = stones + banner(1.6, 3, SCARLET).moved(0, 0.95, 4.0)
    return {
        "wall": wall + plinth + around(face, 2) + _battlements(5, 5).moved(0, 0.55, 4.6),
        "far": block(10, 1.6, 5.3, _STONE)
        + around(decal(10, 0.45, SCARLET, 0, 0.9, 4.4) + decal(1.6, 2.8, SCARLET, 0, 0.9, 2.6), 2),
    }


MODELS: Makers = {"toy-fort": toy_fort, "fort-wall": fort_wall}
