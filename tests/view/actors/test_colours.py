import math
from itertools import combinations

import pytest

from game.modes.cast import CAST
from game.sim.rider import Entrant, Outfit
from game.view.actors import SHIRT_COLOURS, shirt_colour, shirt_colours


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


def player(colour, name="You"):
    return Entrant(name, "", "player", True, "sled", outfit=Outfit(colour))


def rival(name="Pip Pop"):
    return Entrant(name, "mad", "mad", False, "sled")


@pytest.mark.parametrize("colour_blind", [False, True])
def test_players_have_the_colours_they_chose_and_nobody_shares_one(colour_blind):
    players = [player("mauve"), player("Plum"), player("Plum"), player("Holly red")]
    shirts = shirt_colours([rival(), *players, *[rival()] * 55], 0, colour_blind)
    assert len(set(shirts)) == 60
    assert (shirts[2], shirts[4]) == (shirt_colour(0, 4, colour_blind), shirt_colour(0, 0, colour_blind))
    assert min(math.dist(*pair) for pair in combinations(shirts[:8], 2)) > 0.2


def test_riders_with_no_colour_are_dealt_one_by_number_and_the_players_first():
    assert shirt_colours([rival(), player(""), player("")], 3) == [shirt_colour(number, 3) for number in (2, 0, 1)]


def test_a_player_who_has_a_members_name_keeps_their_own_colour():
    shirts = shirt_colours([player("", "Fizz"), rival("Fizz")])
    assert shirts == [SHIRT_COLOURS["Holly red"], shirt_colour(1, name="Fizz")]
