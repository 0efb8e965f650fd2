"""The interface's colours."""

from collections.abc import Sequence
from typing import NamedTuple

Colour = tuple[float, float, float, float]


class Gradient(NamedTuple):
    top: Colour
    bottom: Colour


Paint = Colour | Gradient


def _hex(code: str) -> Colour:
    red, green, blue = (part / 255 for part in bytes.fromhex(code))
    return (red, green, blue, 1.0)


def opaque(rgb: Sequence[float]) -> Colour:
    return (rgb[0], rgb[1], rgb[2], 1.0)


def faded(colour: Colour, alpha: float) -> Colour:
    return (colour[0], colour[1], colour[2], alpha)


def mix(first: Colour, second: Colour, share: float) -> Colour:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return (red, green, blue, alpha)


def glossy(colour: Colour) -> Gradient:
    return Gradient(mix(colour, WHITE, 0.35), colour)


INK = _hex("141a4a")
NIGHT = _hex("1f2a6e")
NAVY = _hex("2c3f96")
BLUE = _hex("4566cf")
ICE = _hex("a9d3ff")
WHITE = _hex("ffffff")
CREAM = _hex("fff6e0")
RED = _hex("e62e47")
DARK_RED = _hex("9c1536")
ORANGE = _hex("ff8a2b")
GOLD = _hex("ffc933")
GREEN = _hex("35cf6e")
DARK_GREEN = _hex("138a4c")
VIOLET = _hex("9a5cff")
SILVER = _hex("cdd8ec")
BRONZE = _hex("e0945a")

SNOW = Gradient(WHITE, _hex("cfe2ff"))
PANEL = Gradient(NAVY, NIGHT)
CANDY = Gradient(_hex("ff5c69"), RED)
MEDALS = (GOLD, SILVER, BRONZE)
