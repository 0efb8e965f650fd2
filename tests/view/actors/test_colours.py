import math
from itertools import combinations

import pytest

from game.modes.cast import CAST
from game.view.actors import SHIRT_COLOURS, shirt_colour


@pytest.mark.parametrize("choice", range(len(SHIRT_COLOURS)))
@pytest.mark.parametrize("colour_blind", [False, True])
def test_sixty_riders_all_wear_different_colours(choice, colour_blind):
    colours = [shirt_colour(rider, choice, colour_blind) for rider in range(60)]
    assert (colours[0] == list(SHIRT_COLOURS.values())[choice]) != colour_blind
    assert min(math.dist(*pair) for pair in combinations(colours, 2)) > 0.06
    assert min(math.dist(*pair) for pair in combinations(colours[:6], 2)) > 0.25


def test_a_member_always_wears_one_colour_that_nobody_else_comes_near():
    own = []
    for member in CAST.values():
        (worn,) = {shirt_colour(number, choice, name=member.name) for number in range(1, 60) for choice in range(8)}
        own.append(worn)
    assert min(math.dist(*pair) for pair in combinations([*own, *SHIRT_COLOURS.values()], 2)) > 0.25
    assert min(math.dist(worn, shirt_colour(number)) for worn in own for number in range(60)) > 0.15


def test_the_colour_blind_palette_outranks_a_members_own_colour():
    for number, member in enumerate(CAST.values(), 1):
        assert shirt_colour(number, 0, True, member.name) == shirt_colour(number, 0, True)
