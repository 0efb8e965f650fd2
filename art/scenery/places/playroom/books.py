"""Picture books: in a pile, and built into a tunnel."""

import numpy as np

from art.meshkit import Mesh, join, loft
from art.models.style import CREAM, GOLD
from art.scenery.kit import Model, oblong, panel, star
from art.scenery.landmarks.trimmings import arc
from art.scenery.places.playroom.blocks import BUTTER, CHERRY, LEAF, SKY
from art.scenery.places.toy_parts import box, lamplit, spot

COVERS = (CHERRY, SKY, BUTTER, "#8A4FD6", LEAF, "#FF8A3C", "#1FB5B8")


def book(length: float, width: float, thickness: float, colour: str, close: bool = True) -> Mesh:
    """It lies on the origin, with its spine along X and facing +Y."""
    half, board = thickness / 2, 0.12 * thickness
    pages = box(length - 0.4, width - 0.3, thickness - 2 * board, CREAM).moved(0, 0, board)
    curve = arc(half, -90, 90, 5 if close else 3)[:, ::2] * [0.5, 1] + [width / 2, half]
    edges = length * np.array([-0.5, -0.4, -0.36, -0.17, 0.17, 0.36, 0.4, 0.5] if close else [-0.5, -0.17, 0.17, 0.5])
    spine = loft([np.insert(curve, 0, x, axis=1) for x in edges], closed=False)
    spine = spine if spine.normals[..., 1].mean() > 0 else spine.inverted()
    gilt = np.arange(len(spine)) // (2 * len(curve) - 2) % 2 == 1
    boards = join(
        box(length, width, board, colour).moved(z=z)
        for z in ((0, thickness - board) if close else (thickness - board,))
    )
    return (
        pages
        + boards
        + spine.kept(gilt).painted(GOLD if colour != BUTTER else CHERRY)
        + spine.kept(~gilt).painted(colour)
    )


def book_pile() -> Model:
    pile = ((8.4, 1.5, 4), (7.6, 1.1, -12), (7.8, 1.4, 14), (6.4, 1.0, -5))
    floors = np.cumsum([-0.1, *(thickness for _, thickness, _ in pile)])
    return {
        name: join(
            book(length, 0.7 * length, thickness, COVERS[number], name == "books")
            .turned(z=turn)
            .moved(z=floors[number])
            for number, (length, thickness, turn) in enumerate(pile)
        )
        for name in ("books", "far")
    }


def _cover_picture() -> Mesh:
    """A fir under a star, facing +Y."""
    tiers = join(panel([(-r, z), (r, z), (0, z + 2.6)]) for r, z in ((2.4, -3), (1.9, -1.6), (1.3, -0.3)))
    picture = spot(4.2, CREAM, 20) + (
        tiers.painted(LEAF) + oblong(0.8, 1.2).moved(0, -0.03, -3.3).painted(CHERRY)
    ).moved(y=0.08)
    return picture + star(0.9).moved(0, 0.1, 2.7).painted(GOLD)


def book_tunnel() -> Model:
    """A shelf's worth stands along the far side, and only two piles on the side camera's."""
    shelf, y = [], -14.0
    for number in range(13):
        thickness, height = (2.4, 1.7, 2.6, 1.9)[number % 4], 8.6 - 0.7 * (number % 3) * (0 < number < 12)
        upright = book(height, 5, thickness, COVERS[number % len(COVERS)]).turned(y=-90).turned(z=90)
        shelf.append(upright.moved(12 + 0.25 * (number % 2), y + thickness, height / 2 - 0.3))
        y += thickness + 0.03
    pile = join(
        book(6, 4.6, 1.4, COVERS[(2 * n + 1) % 7]).turned(z=-90 + 9 * (-1) ** n).moved(z=1.4 * n - 0.1)
        for n in range(6)
    )
    lid = book(29, 14, 2.0, CHERRY).moved(y=7.2) + book(28, 14, 1.7, SKY).turned(z=180).moved(y=-7.2)
    top = book(17, 11, 1.6, LEAF).turned(z=12).moved(1, 5, 2.0)
    standing = (
        book(11, 9, 1.4, COVERS[3]).turned(y=-90).turned(z=90) + _cover_picture().scaled(0.95).moved(y=0.06)
    ).turned(x=8)
    roof = (lid + top + standing.moved(1, 7, 9)).moved(z=8.3)
    return {"books": lamplit(join(shelf)) + pile.moved(-12, 11) + pile.moved(-12, -11) + roof}
