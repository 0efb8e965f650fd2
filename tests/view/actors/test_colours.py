import math
from itertools import combinations

import pytest

from game.view.actors import SHIRT_COLOURS, shirt_colour


@pytest.mark.parametrize("choice", range(len(SHIRT_COLOURS)))
@pytest.mark.parametrize("colour_blind", [False, True])
def test_sixty_riders_all_wear_different_colours(choice, colour_blind):
    colours = [shirt_colour(rider, choice, colour_blind) for rider in range(60)]
    assert (colours[0] == list(SHIRT_COLOURS.values())[choice]) != colour_blind
    assert min(math.dist(*pair) for pair in combinations(colours, 2)) > 0.06
    assert min(math.dist(*pair) for pair in combinations(colours[:6], 2)) > 0.25
