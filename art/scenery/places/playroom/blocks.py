"""Alphabet blocks, and a castle of plain ones."""

import numpy as np

from art.meshkit import Mesh, join, rounded_box
from art.models.style import CREAM, SATIN
from art.scenery.kit import Model, oblong, panel
from art.scenery.landmarks.trimmings import arc, arched
from art.scenery.places.toy_parts import both_faces, box, prism, rod, spun, stroke

CHERRY, BUTTER, LEAF, SKY, BEECH = "#E8363C", "#FFC52E", "#2FB45E", "#2F86EB", "#EDC58C"
PAINTS = (CHERRY, SKY, BUTTER, LEAF)
_BOWL = arc(1, 90, -90, 5)[:, ::2]
# The strokes of each, within a square that reaches 1 each way.
_LETTERS = {
    "A": [[(-0.7, -0.9), (0, 0.9)], [(0, 0.9), (0.7, -0.9)], [(-0.45, -0.35), (0.45, -0.35)]],
    "B": [
        [(-0.5, -0.95), (-0.5, 0.95)],
        *([(-0.5, z + 0.4), *(_BOWL * [0.5, 0.4] + [0.05, z]), (-0.5, z - 0.4)] for z in (-0.4, 0.4)),
    ],
    "C": [list(arc(0.75, 45, 315, 8)[:, ::2])],
}


def letter_block(letter: str, colour: str, close: bool) -> Mesh:
    """A cube of 3 m."""
    glyph = join(stroke(line, 0.34, colour) for line in _LETTERS[letter]).scaled(-0.95, 1, 0.95)
    face = oblong(2.35, 2.35).moved(y=1.54).painted(CREAM) + glyph.moved(y=1.6)
    cube = rounded_box((3, 3, 3), 0.2).painted(colour, SATIN) if close else box(3, 3, 3, colour).moved(z=-1.5)
    return (cube + join(face.turned(z=turn) for turn in ((0, 90, 180, 270) if close else (0, 90, 270)))).moved(z=1.45)


def letter_blocks() -> Model:
    stack = (("B", SKY, 1.7, 0, 9), ("C", LEAF, -1.7, 0, -7), ("A", CHERRY, 0.1, 3, -14))
    return {
        name: join(
            letter_block(letter, colour, name == "blocks").turned(z=turn).moved(x, 0, z)
            for letter, colour, x, z, turn in stack
        )
        for name in ("blocks", "far")
    }


def _castle(sides: int) -> Mesh:
    tower = spun([(1.05, 2), (1.05, 5), (1.5, 5), (0, 8)], sides, [BEECH, CHERRY, CHERRY]) + box(
        2.4, 2.4, 3, SKY
    ).moved(z=-1)
    keep = box(4.2, 2.2, 5, BUTTER).moved(z=-1) + both_faces(panel(arched(2.2, 3)).moved(y=1.15).painted("#5B3558"))
    keep += box(3.6, 2.0, 1.6, LEAF).moved(z=4) + prism([(-2.1, 5.6), (2.1, 5.6), (0, 7.6)], 2.2, SKY)
    return tower.moved(3.3).paired() + keep


def block_castle() -> Model:
    flag = rod([(0, 0, 7.8), (0, 0, 9.3)], 0.06, CREAM, 3)
    cloth = panel(np.array([(0, 8.5), (1.2, 8.9), (0, 9.3)])).painted(BUTTER)
    flags = join((flag + cloth + cloth.inverted()).moved(x) for x in (-3.3, 3.3))
    windows = both_faces(
        join(panel(arched(0.7, 1.1)).moved(x, 1.06, z) for x, z in ((-3.3, 3), (3.3, 3), (-0.9, 4.2), (0.9, 4.2)))
    )
    return {"castle": _castle(12) + flags + windows.painted("#5B3558"), "far": _castle(6)}
