from collections import Counter

import pytest
from msgspec.structs import replace

from game.errors import UserError
from game.modes import RaceSetup
from game.modes.cast import CAST
from tests.racing import TUNING, ring

TRACK = ring()
NAMES = {member.name for member in CAST.values()}


def rivals(**options):
    return [entrant for entrant in RaceSetup(TRACK, **options).entrants() if not entrant.is_player]


def names(**options):
    return [rival.name for rival in rivals(**options)]


def with_own(name):
    return replace(TUNING, personalities=TUNING.personalities | {name: TUNING.personalities["mad"]})


def test_there_are_four_of_each_personality_and_a_third_ride_bikes():
    assert Counter(member.personality for member in CAST.values()) == {"mad": 4, "angry": 4, "shy": 4}
    assert Counter(member.vehicle for member in CAST.values()) == {"sled": 8, "bike": 4}


def test_a_race_draws_only_members_and_all_of_them_get_a_turn():
    assert {name for seed in range(30) for name in names(seed=seed)} == NAMES
    assert names(seed=7) == names(seed=7) != names(seed=8)


def test_a_name_keeps_its_personality_look_and_vehicle_in_every_kind_of_field():
    fields = [
        {},
        {"mode": "duel"},
        {"mode": "stampede"},
        {"riders": 60, "player": "none", "rivals": ("mad",)},
        {"riders": 60, "rivals": ("shy", "fizz"), "rival_vehicle": "sled"},
        {"riders": 60, "rivals": ("angry",), "rival_vehicle": "bike"},
        {"riders": 20, "rivals": ("grumpy", "mad"), "tuning": with_own("grumpy")},
    ]
    seen = {member.name: (member.personality, member.personality, member.vehicle) for member in CAST.values()}
    for options in fields:
        for seed in range(5):
            field = rivals(seed=seed, **options)
            assert len({rival.name for rival in field}) == len(field)
            for rival in field:
                who = rival.driver, rival.look, rival.vehicle
                assert seen.setdefault(rival.name, who) == who
                assert rival.vehicle == options.get("rival_vehicle", rival.vehicle)


def test_the_whole_cast_leads_the_stampede():
    field = rivals(mode="stampede")
    assert {rival.name for rival in field[:12]} == NAMES
    assert Counter(rival.driver for rival in field) == {"shy": 47, "mad": 6, "angry": 6}


def test_a_member_can_be_asked_for_by_name_and_rides_only_once():
    for seed in range(8):
        assert names(mode="duel", rivals=("wren",), seed=seed) == ["Wren"]
        field = rivals(rivals=("mad", "fizz"), riders=5, seed=seed)
        assert field[1].name == "Fizz" and {rival.name for rival in field} == {"Fizz", "Sprocket", "Rumpus", "Sparky"}
    with pytest.raises(UserError, match="Did you mean 'humbug'"):
        rivals(rivals=("humbugg",))


def test_a_users_own_personality_outranks_a_member_of_that_name():
    assert [(rival.name, rival.driver) for rival in rivals(rivals=("wren",), tuning=with_own("wren"))] == [
        ("Wren 1", "wren")
    ]
