"""Lengths of wall and fence for the looks of an edge. Each runs along +X, and is alike from both sides."""

from collections.abc import Callable
from functools import partial

from art.scenery.edges.fences import candy, fence, iron, rope, tinsel
from art.scenery.edges.walls import bales, blocks, books, hedge, hoarding, ice, kerb, rock, wafer, wall
from art.scenery.kit import DARK_WOOD, WOOD, Makers, Model
from game.view.world.edgings import HALF_THICKNESS

_LOOKS: dict[str, Callable[[float], Model]] = {
    "stone": partial(wall, 1.05, 3, 4, "#6E6C84", ("#B9B6C2", "#A5A4B6", "#D2CAC6", "#9897AC", "#C4B6AA")),
    "timber": partial(fence, DARK_WOOD, WOOD, "#C08A58"),
    "paddock": partial(fence, "#C9372F", "#F4E6CC", "#FFF6E4"),
    "brick": partial(wall, 1.15, 5, 5, "#E2D2BC", ("#C05A44", "#AE4C3C", "#CF6C50", "#9E4638")),
}
_LOOKS |= {make.__name__: make for make in (ice, rock, hedge, bales, blocks, books, wafer, hoarding)}
_LOOKS |= {make.__name__: make for make in (tinsel, iron, rope, candy, kerb)}
MODELS: Makers = {f"edges/{look}": partial(_LOOKS[look], half) for look, half in HALF_THICKNESS.items()}
