"""Written with the testers' API, as a tester would."""

import pytest

from game.lab import Scenario
from game.modes import RaceSetup, Session
from game.sim import TICK_RATE
from game.sim.events import event_name
from tests.courses import plain_file
from tests.racing import TUNING, straight

each_attacker = pytest.mark.parametrize(("name", "notice", "line"), [("mad", 15, 2), ("angry", 10, 3)])


def parked(name, apart, *, roll, time=3.0):
    """A player who stands still, and a rival this far behind."""
    scenario = Scenario(time=time)
    player = scenario.add_player(100 + apart, stand_in=None)
    return scenario, player, scenario.add_rival(name, 100, roll=roll)


def test_the_shipped_personalities():
    table = {name: (p.range, p.attack_chance, p.release_line) for name, p in TUNING.personalities.items()}
    assert table == {"mad": (15, 0.9, 2), "angry": (10, 0.7, 3), "shy": (0, 0, 0)}
    assert TUNING.personalities["shy"].high_speed_share == 0.5


@each_attacker
def test_a_rival_notices_the_player_at_its_range(name, notice, line):
    for apart, state in ((notice - 0.01, "aggressive"), (notice + 0.01, "passive")):
        scenario, _, rival = parked(name, apart, roll=True)
        scenario.step()
        assert rival.state == state


@each_attacker
def test_a_charge_lets_go_at_the_line_and_rams_by_momentum(name, notice, line):
    scenario = Scenario()
    player = scenario.add_player(100 + notice - 1, speed=22)
    rival = scenario.add_rival(name, 100, speed=22, roll=True)
    assert scenario.run(4, until="release")
    (release,) = scenario.events("release")
    assert release["reason"] == "line"
    assert line - 0.2 < release["behind"] <= line
    assert (rival.state, scenario.events("ram")) == ("passive", [])
    assert rival.speed > 27
    assert scenario.run(1, until="ram")
    assert player.speed < 17


@each_attacker
@pytest.mark.parametrize("spare_metres", [0.5, 1, 2, 3])
def test_a_player_who_steers_away_before_the_release_escapes_the_charge(name, notice, line, spare_metres):
    scenario = Scenario()
    player = scenario.add_player(100 + notice - 1, speed=22, stand_in=None)
    rival = scenario.add_rival(name, 100, speed=22, roll=True)
    player.hold(throttle=True)
    assert scenario.run(4, until=lambda: player.distance - rival.distance - 2.4 < line + spare_metres)
    player.hold(throttle=True, steer=-1 if rival.offset > player.offset else 1)
    assert not scenario.run(2, until="ram")


@pytest.mark.parametrize(("ahead", "offset"), [(-14, 0), (12, 0), (10, 4), (0, 4), (0, -4)])
def test_a_ram_from_any_side_costs_about_half_a_second(ahead, offset):
    times = []
    for roll in (True, None):
        scenario = Scenario()
        player = scenario.add_player(100, speed=22)
        if roll:
            scenario.add_rival("mad", 100 + ahead, offset=offset, speed=22, roll=True)
            assert scenario.run(6, until="ram")
        scenario.run(20, until=lambda: player.distance > 260)  # noqa: B023
        times.append(scenario.time)
    assert 0.3 < times[0] - times[1] < 0.9


@each_attacker
def test_from_ahead_it_gives_up_on_dropping_back_to_the_line(name, notice, line):
    scenario = Scenario()
    player = scenario.add_player(100, offset=-2.5, speed=28, stand_in=None)
    scenario.add_rival(name, 103, offset=6, speed=8, roll=True)
    player.hold(turbo=True)
    assert scenario.run(3, until="release")
    (release,) = scenario.events("release")
    assert release["reason"] == "line"
    assert line <= release["behind"] < line + 0.4


def test_an_attack_ends_when_the_player_gets_away_or_time_runs_out(tmp_path):
    scenario = Scenario()
    scenario.add_player(114, speed=34)
    scenario.add_rival("mad", 100, roll=True)
    scenario.run(2, until="release")
    assert scenario.events("release")[0]["reason"] == "escaped"
    assert scenario.events("release")[0]["behind"] + 2.4 == pytest.approx(1.5 * 15, abs=0.5)

    (tmp_path / "still.toml").write_text("[vehicles.sled]\nforce = 1")
    scenario = Scenario(tuning=tmp_path / "still.toml")
    scenario.add_player(114)
    scenario.add_rival("mad", 100, roll=True)
    scenario.run(7, until="release")
    assert [(e["reason"], e["tick"]) for e in scenario.events("release")] == [("timeout", (3 + 6) * 60)]


def test_the_chance_is_rolled_once_an_encounter_and_again_after_8_seconds(tmp_path):
    (tmp_path / "still.toml").write_text("[vehicles.sled]\nforce = 1")
    scenario = Scenario(tuning=tmp_path / "still.toml", time=0)
    scenario.add_player(110, stand_in=None)
    scenario.add_rival("mad", 100, roll=False)
    scenario.run(12)
    assert [event["tick"] for event in scenario.events("encounter")] == [3 * 60, 11 * 60]


@pytest.mark.parametrize(("name", "chance"), [("mad", 0.9), ("angry", 0.7)])
def test_the_dice_give_each_its_chance_of_attacking(name, chance):
    track = straight(150)

    def attacks(seed):
        session = Session(RaceSetup(track, player="cruise", rivals=(name,), seed=seed))
        session.race.tick = 3 * TICK_RATE
        for rider, at in zip(session.race.riders, (105, 100), strict=True):
            session.place(rider, at)
        (encounter,) = (event for event in session.step() if event_name(event) == "encounter")
        return encounter.attack

    error = (chance * (1 - chance) / 100) ** 0.5
    assert sum(map(attacks, range(100))) / 100 == pytest.approx(chance, abs=3 * error)


def test_at_most_two_attack_one_player_at_once():
    scenario = Scenario()
    scenario.add_player(112, speed=22)
    rivals = [scenario.add_rival("mad", 100, offset=offset, speed=22, roll=True) for offset in (-4, 0, 4)]
    scenario.step(5)
    assert [rival.state for rival in rivals] == ["aggressive", "aggressive", "passive"]
    assert len(scenario.events("encounter")) == 2


def test_a_pack_can_neither_pin_nor_juggle_the_player():
    scenario = Scenario()
    player = scenario.add_player(100, offset=6.5, speed=22)
    for number in range(6):
        scenario.add_rival("mad", 88 + 5 * number, offset=number - 2, speed=22, roll=True)
    scenario.run(20)
    rams = [event["tick"] for event in scenario.events("ram")]
    assert rams
    assert all(later - earlier >= 120 for earlier, later in zip(rams, rams[1:], strict=False))  # noqa: RUF007
    assert player.distance > 100 + 20 * 17


def test_a_rival_attends_to_the_nearest_player():
    scenario = Scenario()
    scenario.add_player(113, speed=22)
    near = scenario.add_player(92, speed=22)
    scenario.add_rival("mad", 100, speed=22)
    scenario.step()
    assert scenario.events("encounter")[0]["other"] == near.id


def test_shy_passes_without_touching():
    scenario = Scenario()
    player = scenario.add_player(130, stand_in=None)
    shy = scenario.add_rival("shy", 100, speed=22, roll=True)
    scenario.run(5)
    assert shy.distance > player.distance + 30
    assert not [event for event in scenario.events() if event["event"] in ("encounter", "bump", "ram")]


@pytest.mark.parametrize("group", ["best", "medium", "worst"])
def test_a_rival_held_to_a_group_meets_that_group_s_share(group):
    scenario = Scenario(plain_file("circuit"))
    scenario.add_rival("shy", 0, speed=20, path=group)
    assert scenario.run(90, until="lap")
    assert [event["group"] for event in scenario.events("decision")] == [group] * 8
    hard = [event for event in scenario.events("obstacle") if event["hard"]]
    assert (len(scenario.events("pickup")), len(hard)) == {"best": (8, 0), "medium": (4, 4), "worst": (2, 6)}[group]


def test_a_tester_adds_a_fourth_personality(tmp_path):
    text = "[personalities.grumpy]\nrange = 30\nattack_chance = 1\nrelease_line = 5\nhigh_speed_share = 0"
    (tmp_path / "grumpy.toml").write_text(text)
    scenario = Scenario(tuning=tmp_path / "grumpy.toml")
    scenario.add_player(120, speed=22)
    scenario.add_rival("grumpy", 100, speed=22)
    assert scenario.run(6, until="release")
    assert scenario.events("release")[0]["behind"] == pytest.approx(5, abs=0.2)
