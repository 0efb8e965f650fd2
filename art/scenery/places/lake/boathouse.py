"""A red boathouse, open at both ends so that the track runs through it."""

from itertools import pairwise

import numpy as np

from art.meshkit import Mesh, join
from art.scenery.kit import DARK_WOOD, LAMPLIGHT, WOOD, Makers, Model, bulb, lamp, panel
from art.scenery.landmarks.trimmings import garland, icicles
from art.scenery.places.lake.boats import dinghy, oar
from art.scenery.places.lake.on_the_ice import lifebelt
from art.scenery.places.whittling import (
    BRASS,
    IVORY,
    ROYAL,
    SCARLET,
    TEAL,
    around,
    block,
    decal,
    pane,
    pennant,
    pitched_roof,
    rod,
    spindle,
    swag,
    two_sided,
)

_WALL, _LENGTH, _EAVES, _RIDGE = 9.2, 8.0, 6.8, 12.0  # the first two are halves
_BOARDS = "#C23A36", "#A82E32"


def _side() -> Mesh:
    """Along X, with its inside toward +Y. The upper half is open between the posts, so that the lake shows."""
    boards = join(block(1, 0.3, 4.4, _BOARDS[n % 2]).moved(n - 7.5, 0, -2) for n in range(16))
    frieze = join(block(1, 0.3, 1.4, _BOARDS[n % 2]).moved(n - 7.5, 0, _EAVES - 1.4) for n in range(16))
    brace = rod((0, 0, 4.2), (1.2, 0, 5.5), 0.14, IVORY).paired()
    posts = join(block(0.6, 0.7, _EAVES + 2, IVORY, 0.1).moved(x, 0, -2) for x in (-8, -4, 0, 4, 8))
    sill = block(16, 0.6, 0.2, IVORY).moved(z=2.4) + join(brace.moved(x) for x in (-4, 0, 4))
    gear = join(lifebelt(0.6).moved(x, 0.35, 1.4) for x in (-6, 6))
    oars = join(
        oar(3.8, colour).turned(y=tilt).moved(x, 0.4) for x, tilt, colour in ((1.2, 10, ROYAL), (2.8, -10, BRASS))
    )
    boughs = join(garland(swag((x, 0.4, 5.5), (x + 4, 0.4, 5.5), 0.6, 6), 0.18, 3) for x in (-8, -4, 0, 4))
    return (
        boards
        + frieze
        + posts
        + sill
        + gear
        + oars
        + boughs
        + dinghy(TEAL).turned(x=-70).moved(-2.2, 0.2, 1.0).scaled(0.85)
    )


def _gable() -> Mesh:
    def top(x: float) -> float:
        return _RIDGE - 0.3 - (_RIDGE - _EAVES) * abs(x) / (_WALL + 0.4)

    edges = np.linspace(-_WALL, _WALL, 17)
    boards = join(
        panel([(a, _EAVES - 0.2), (b, _EAVES - 0.2), (b, top(b)), (a, top(a))]).painted(_BOARDS[n % 2])
        for n, (a, b) in enumerate(pairwise(edges))
    )
    beam = (
        block(2 * _WALL, 0.6, 0.55, IVORY, 0.1).moved(z=_EAVES - 0.5)
        + rod((_WALL, 0, 4.4), (_WALL - 2, 0, 6.5), 0.22, IVORY).paired()
    )
    badge = oar(5, BRASS).moved(z=-2.5).turned(y=58).paired().moved(0, 0.2, 8.7) + lifebelt(1.1).moved(0, 0.45, 8.7)
    windows = pane(1.3, 1.0).moved(4.3, 0, 7.8).paired()
    return (
        two_sided(boards)
        + beam
        + badge
        + windows
        + icicles([(x, 0.3, _EAVES - 0.45) for x in np.linspace(-7, 7, 17)], 0.6)
    )


def boathouse() -> Model:
    cupola = block(2, 2, 2, IVORY) + around(pane(1.1, 0.9, TEAL).moved(0, 1, 1.3), 4)
    cupola += spindle([(2.0, 2, TEAL), (0.7, 2.8, TEAL), (0, 4, TEAL)], 4) + pennant(1.4, 1.8, SCARLET).moved(z=3.8)
    ties = join(block(2 * _WALL, 0.4, 0.4, WOOD).moved(0, y, _EAVES) for y in (-4, 0, 4))
    rafter = rod((_WALL, 0, _EAVES - 0.1), (0, 0, _RIDGE - 0.7), 0.22, IVORY).paired()
    ties += join(rafter.moved(y=y) for y in np.linspace(-6, 6, 7))
    jetty = block(2.4, 18, 0.3, WOOD).moved(_WALL + 1.4, 0, 0.4) + join(
        rod((_WALL + 2.5, y, -2), (_WALL + 2.5, y, 1.4), 0.2, DARK_WOOD, 5) for y in (-8.6, -3, 3, 8.6)
    )
    lamps = [bulb(0.34).moved(x, y, 4.2) for x in (-8.5, 8.5) for y in (-8, 0, 8)]
    return {
        "walls": around(_side().moved(y=-_WALL).turned(z=90) + _gable().moved(y=_LENGTH) + jetty, 2) + ties,
        "roof": pitched_roof(_WALL + 1.3, _LENGTH + 0.9, _EAVES - 0.4, _RIDGE + 0.3, TEAL) + cupola.moved(z=_RIDGE),
        "name": around(decal(3, 0.3, BRASS, 0, _LENGTH + 0.32, _EAVES - 0.22), 2),
        **{f"lamp-{n}": lamp(glass, LAMPLIGHT) for n, glass in enumerate(lamps)},
    }


MODELS: Makers = {"boathouse": boathouse}
