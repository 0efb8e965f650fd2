"""Shirt colours: the player's choice, the cast's own, and a different one for everybody else."""

import colorsys
import math
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Protocol

from game.modes.cast import CAST, member_named
from game.modes.setup import MAX_RIDERS
from game.sim.rider import Outfit
from game.view.themes import Colour, colour

# Settings store these keys. What the player reads is in screens/rider_choice.py.
SHIRT_COLOURS: dict[str, Colour] = {
    "Holly red": colour("#F0202E"),
    "Sky blue": colour("#1787FF"),
    "Pine green": colour("#12B24B"),
    "Gold": colour("#FFC414"),
    "Plum": colour("#9A3DF0"),
    "Clementine": colour("#FF7A12"),
    "Mint": colour("#10CFC4"),
    "Candy pink": colour("#FF5CB0"),
}

# In the same order: Okabe and Ito's colours, which every common kind of colour blindness can tell apart.
_SAFE_COLOURS = [
    colour(code) for code in ("#D55E00", "#0072B2", "#009E73", "#F0E442", "#2B2B3A", "#E69F00", "#56B4E9", "#CC79A7")
]

_GOLDEN_TURN = 0.618034
_TONES = ((0.9, 0.62), (0.55, 0.98), (0.95, 0.88), (0.6, 0.75))  # saturation, value
_FROM_THE_KNOWN, _FROM_EACH_OTHER = 0.16, 0.08  # the least distances in RGB


class Wearer(Protocol):
    """An `Entrant` or a `RiderView`."""

    @property
    def name(self) -> str: ...
    @property
    def is_player(self) -> bool: ...
    @property
    def outfit(self) -> Outfit: ...


def shirt_colours(riders: Sequence[Wearer], player_colour: int = 0, colour_blind: bool = False) -> list[Colour]:
    """In the riders' order, and all different. Of two players who chose one colour, the first has it.

    The rest are dealt by number, to the players first.
    """
    by_number = list(SHIRT_COLOURS)
    by_number.insert(0, by_number.pop(player_colour % len(by_number)))
    in_turn = sorted(range(len(riders)), key=lambda index: not riders[index].is_player)
    chosen: dict[int, int] = {}
    for index in in_turn:
        wish = riders[index].outfit.colour
        if wish in by_number and by_number.index(wish) not in chosen.values():
            chosen[index] = by_number.index(wish)
    spare = (number for number in count() if number not in chosen.values())
    numbers = {index: chosen[index] if index in chosen else next(spare) for index in in_turn}
    return [
        shirt_colour(numbers[index], player_colour, colour_blind, "" if rider.is_player else rider.name)
        for index, rider in enumerate(riders)
    ]


@cache
def shirt_colour(number: int, player_colour: int = 0, colour_blind: bool = False, name: str = "") -> Colour:
    """Number 0 is the chosen colour, the next are the other named ones, and the rest go round the wheel.

    A member of the cast wears their own. There are too few safe colours for that, so those are dealt by number.
    """
    if not colour_blind and (member := member_named(name)):
        return colour(member.shirt)
    named = list(_SAFE_COLOURS if colour_blind else SHIRT_COLOURS.values())
    named.insert(0, named.pop(player_colour % len(named)))
    return named[number] if number < len(named) else _wheel()[number - len(named)]


@cache
def _wheel() -> list[Colour]:
    known = [*SHIRT_COLOURS.values(), *_SAFE_COLOURS, *(colour(member.shirt) for member in CAST.values())]
    wheel: list[Colour] = []
    for step in range(2000):
        shade = colorsys.hsv_to_rgb(step * _GOLDEN_TURN % 1, *_TONES[step % len(_TONES)])
        if _apart(shade, known, _FROM_THE_KNOWN) and _apart(shade, wheel, _FROM_EACH_OTHER):
            wheel.append(shade)
        if len(wheel) == MAX_RIDERS - len(SHIRT_COLOURS):
            break
    return wheel


def _apart(shade: Colour, others: Sequence[Colour], least: float) -> bool:
    return all(math.dist(shade, other) > least for other in others)
