"""The town gate: a timbered gallery between two round towers, with the street running under it."""

import numpy as np

from art.meshkit import Mesh, join
from art.scenery.kit import GLOWING, Makers, Model, star
from art.scenery.landmarks import trimmings as trim
from art.scenery.places.market.houses import STOREY, TILES, framing
from art.scenery.places.market.lanterns import hung, lantern
from art.scenery.places.whittling import (
    BRASS,
    IVORY,
    SCARLET,
    TEAL,
    arch_curve,
    arch_stones,
    archway,
    around,
    block,
    pane,
    pennant,
    pitched_roof,
    spindle,
    swag,
)

_OPENING, _TOWER, _DEPTH, _GALLERY = 8.0, 2.6, 2.0, 8.6
_STONE, _COURSE = "#D9A98A", "#BC8570"


def _tower() -> Mesh:
    courses = [(2.6 - 0.02 * n + 0.06 * (n % 2), 1 + 0.8 * n, _COURSE if n % 2 else _STONE) for n in range(10)]
    shaft = [(3.0, -3, _COURSE), (2.9, 0.8, "#8D7F98"), *courses, (3.0, 8.8, IVORY), (3.0, 11.0, "#FFF0D4")]
    spire = [(3.6, 10.9, TILES), (2.2, 12.2, TEAL), (0.9, 14.4, TEAL), (0, 16.6, TEAL)]
    quilt = trim.snow_cap([(3.4, 10.95), (3.75, 11.0), (3.3, 11.5), (2.2, 12.35)], 5, 0.2)
    slits = around(pane(0.7, 1.3).moved(0, 2.6, 3.6), 4) + around(pane(0.9, 1.2, TILES).moved(0, 2.95, 9.8), 8)
    return spindle(shaft + spire, 16) + quilt + slits + pennant(1.8, 2.0, SCARLET).moved(z=16.2)


def town_gate() -> Model:
    wall = archway(_OPENING + 0.5, 4.2, 7.6, _GALLERY, _DEPTH, _STONE)
    stones = arch_stones(_OPENING + 0.3, 4.2, 7.7, _DEPTH, (IVORY, "#B5442F"))
    gallery = block(17, 2 * _DEPTH + 0.8, STOREY, "#FFF0D4") + around(framing(8.2, 13).moved(y=_DEPTH + 0.4), 2)
    roof = pitched_roof(3.1, 8.4, 0, 2.9, TILES).turned(z=90).moved(z=_GALLERY + STOREY - 0.1)
    boughs = join(
        trim.garland(swag((x, _DEPTH + 0.6, 8.6), (x + 4, _DEPTH + 0.6, 8.6), 0.6, 7), 0.22, 3) for x in (-8, -4, 0, 4)
    )
    spots = arch_curve(7.0, 3.9, 6.6, 9)[1:-1] + np.array([0, _DEPTH + 0.3, 0])
    lanterns = join(lantern(0.5, n).moved(*spot) for n, spot in enumerate(spots))
    return {
        "towers": _tower().moved(_OPENING + _TOWER).paired(),
        "gallery": wall + stones + gallery.moved(z=_GALLERY) + roof,
        "trimmings": around(boughs + lanterns, 2) + star(1.2).moved(z=15).painted(BRASS, GLOWING),
        **{
            f"lamp-{n}": hung(0.7, n, x, y, 4.0)
            for n, (x, y) in enumerate((x, y) for x in (-8.6, 8.6) for y in (-2.9, 2.9))
        },
    }


MODELS: Makers = {"town-gate": town_gate}
