from dataclasses import replace

import pytest

from game.modes import RaceSetup, Session
from game.sim.pace import pack_handicap, player_target, rival_target, spread_skills
from tests.racing import TUNING, straight

RULES = TUNING.catch_up
TRACK = straight(1500, speeds={"easy": 0.8, "normal": 0.9, "hard": 1.1})


@pytest.mark.parametrize(
    ("own_lead", "pack_lead", "target"),
    [
        (64, 0, 1),
        (64.01, 0, 0.9),
        (0, 30, 1),
        (0, 31, 1 - 1 / 256),
        (0, -30, 1),
        (0, -31, 1 + 1 / 256),
        (0, 68, 1 - 38 / 256),
        (0, 69, 0.85),
        (0, -68, 1 + 38 / 256),
        (0, -69, 1.15),
    ],
)
def test_rival_target(own_lead, pack_lead, target):
    assert rival_target(0, own_lead, pack_handicap(pack_lead, RULES), 1, RULES) == pytest.approx(target)
    assert rival_target(0.1, own_lead, pack_handicap(pack_lead, RULES), 2, RULES) == pytest.approx((target + 0.1) * 2)


@pytest.mark.parametrize(
    ("behind", "target"),
    [(2, 1 + 2 / 1024), (2.5, 1 + 18.5 / 1024), (35, 1 + 51 / 1024), (36, 1.05), (-51, 1 - 51 / 1024), (-52, 0.95)],
)
def test_player_target(behind, target):
    assert player_target(behind, RULES) == pytest.approx(target)


def test_skill_is_spread_evenly_and_is_zero_for_a_lone_rival():
    assert spread_skills(5, RULES) == pytest.approx([-0.1, -0.05, 0, 0.05, 0.1])
    assert spread_skills(1, RULES) == [0]


@pytest.mark.parametrize(
    ("options", "pace"),
    [
        ({"difficulty": "easy"}, 0.8),
        ({"difficulty": "hard"}, 1.1),
        ({"difficulty": "beat-this"}, 1.15),
        ({"mode": "duel"}, 0.9 * 1.15),
    ],
)
def test_a_rival_starts_at_its_target(options, pace):
    assert Session(RaceSetup(TRACK, riders=2, **options)).race.riders[1].pace == pytest.approx(pace)


def paces_after_a_second(setup, *distances):
    session = Session(setup)
    session.race.tick = 0
    for rider, distance in zip(session.race.riders, distances, strict=True):
        session.place(rider, distance)
    for _ in range(60):
        session.step()
    return [rider.pace for rider in session.race.riders]


def test_paces_move_at_their_rates_unless_catch_up_is_off():
    pair = RaceSetup(TRACK, riders=2)
    assert paces_after_a_second(pair, 0, 300) == pytest.approx([1, 0.9 - 60 * 0.0002])
    assert paces_after_a_second(pair, 300, 0) == pytest.approx([1, 0.9 + 60 * 0.0002])
    assert paces_after_a_second(replace(pair, catch_up=False), 0, 300) == [1, 0.9]
    people = replace(pair, guests=("sled",))
    assert paces_after_a_second(people, 0, 300) == pytest.approx([1.05, 0.95])
    assert paces_after_a_second(replace(people, catch_up=False), 0, 300) == [1, 1]


def test_a_player_s_pace_moves_a_thousandth_a_tick():
    session = Session(RaceSetup(TRACK, riders=2, guests=("sled",)))
    session.race.tick = 0
    session.place(session.race.riders[1], 300)
    session.step()
    assert [rider.pace for rider in session.race.riders] == pytest.approx([1.001, 0.999])


def test_a_finished_rival_s_target_is_one():
    assert paces_after_a_second(RaceSetup(TRACK, riders=2), 0, 1500.5)[1] == pytest.approx(0.9 + 60 * 0.0002)
