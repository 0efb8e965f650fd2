from functools import cache

import pytest

from game.modes import RaceSetup, Session
from game.sim import FULL, events
from tests.racing import shipped
from tests.sweeps import swept


@cache
def lap(player, seed, without=()):
    session = Session(RaceSetup(shipped("drummer-boy"), "trial", laps=1, seed=seed, player=player, without=without))
    held, happened = [], []
    while not session.over:
        happened += session.step()
        held += session.controls * (session.race.tick > 0)
    return session.player.finish_time, held, happened


@pytest.mark.parametrize("seeds", [(1,), swept((1, 2, 3))])
def test_each_is_quicker_than_the_last(seeds):
    names = ("cruise", "novice", "casual", "skilled", "expert")
    times = [sum(lap(name, seed)[0] for seed in seeds) for name in names]
    assert times == sorted(times, reverse=True)


@pytest.mark.parametrize("name", ["novice", "casual", "skilled"])
def test_people_lean_with_keys_and_slip_by_the_seed(name):
    leans = {controls.lean for controls in lap(name, 1)[1]}
    assert leans == {0} if name == "novice" else {0} < leans <= {-FULL, 0, FULL}
    assert lap(name, 1)[0] == lap.__wrapped__(name, 1)[0] != lap(name, 2)[0]


@pytest.mark.parametrize("name", ["skilled", "expert"])
@pytest.mark.parametrize(
    ("skill", "used"),
    [
        ("lean", lambda held, happened: any(controls.lean for controls in held)),
        ("turbo", lambda held, happened: any(controls.turbo for controls in held)),
        ("tricks", lambda held, happened: any(controls.trick for controls in held)),
        ("slide", lambda held, happened: any(isinstance(event, events.Slid) for event in happened)),
        ("line", lambda held, happened: sum(isinstance(event, events.PickedUp) for event in happened) > 2),
    ],
)
def test_a_skill_is_used_unless_it_is_taken_away(name, skill, used):
    assert used(*lap(name, 1)[1:]) and not used(*lap(name, 1, without=(skill,))[1:])
