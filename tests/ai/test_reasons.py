"""A rival says what it means to do, and what stopped it."""

from typing import get_args

import pytest

from game.lab import Scenario
from game.lab.report.reasons import HINDRANCES, INTENTS, MISTAKES
from game.modes import RaceSetup, Session
from game.sim import events, load_tuning, recovery
from tests.racing import BIG_RAMP, race_out, straight


def chase(name="mad", ahead=-12, offset=0, player=None, rival=None, **options):
    scenario = Scenario(**options)
    own = scenario.add_player(100, speed=22, stand_in=None, **player or {})
    own.hold(throttle=True)
    return scenario, own, scenario.add_rival(name, 100 + ahead, offset=offset, speed=22, roll=True, **rival or {})


def intents(scenario, rider):
    return [(event["intent"], event.get("other")) for event in scenario.events("intent", rider)]


def blocks(scenario, rider=None):
    return [event["reason"] for event in scenario.events("blocked", rider)]


@pytest.mark.parametrize(("name", "moves"), [("mad", ["wind-up", "charge"]), ("angry", ["stalk", "swipe"])])
def test_an_attack_that_lands_tells_its_moves_and_no_block(name, moves):
    scenario, player, rival = chase(name, -9)
    assert scenario.run(5, until="ram")
    assert intents(scenario, rival) == [(move, player.id) for move in moves]
    assert blocks(scenario) == []


def test_a_passive_rival_tells_whom_it_passes_or_yields_to_and_when_it_cools():
    scenario = Scenario(tuning={"personalities.shy.high_speed_share": 1, "personalities.shy.mistakes": 0})
    player = scenario.add_player(100, speed=30, stand_in="flat-out")
    yielding, slow = scenario.add_rival("shy", 115, speed=12), scenario.add_rival("shy", 615)
    passing, hot = scenario.add_rival("shy", 600, speed=25), scenario.add_rival("shy", 900, speed=20, heat=11_000)
    scenario.run(2)
    assert ("yield", player.id) in intents(scenario, yielding)
    assert {("pass", slow.id), ("follow", slow.id)} <= set(intents(scenario, passing))
    assert intents(scenario, hot) == [("hurry", None), ("cool", None)]


def test_grace_is_told_once_and_then_the_attack_comes():
    scenario, _, _ = chase(time=2, ahead=-8)
    assert scenario.run(2, until="encounter")
    assert blocks(scenario) == ["grace"]


def test_the_third_attacker_is_crowded_out():
    scenario, player, _ = chase()
    scenario.add_rival("mad", 90, offset=4, speed=22, roll=True)
    third = scenario.add_rival("mad", 90, offset=-4, speed=22, roll=True)
    scenario.run(0.5)
    assert [(e["rider"], e["reason"], e["other"]) for e in scenario.events("blocked")] == [
        (third.id, "crowded", player.id)
    ]


@pytest.mark.parametrize(
    ("falls", "ticks_in", "reason"), [(0, 0, "player-down"), (1, 0, "down"), (0, 9, "player-down"), (1, 9, "knocked")]
)
def test_a_fall_before_or_during_an_attack_is_told(falls, ticks_in, reason):
    scenario, _, _ = chase()
    scenario.step(ticks_in)
    race = scenario._session().race
    recovery.wipe_out(race, race.riders[falls], "forward")
    scenario.step(5)
    assert blocks(scenario) == [reason]


def test_an_overheated_rival_is_held_back():
    scenario, _, _ = chase(rival={"heat": 12_000}, ahead=-9)
    assert not scenario.run(2, until="ram")
    assert blocks(scenario) == ["overheated"]


def test_a_player_who_was_just_rammed_is_immune():
    scenario, player, _ = chase()
    player._rider.shields.immune = 200
    assert not scenario.run(2, until="ram")
    assert blocks(scenario) == ["immune"]


def test_a_player_in_the_air_or_a_tight_bend_holds_a_charge_back(tmp_path):
    tracks = {
        "airborne": 'shape = "point-to-point"\nline = [{x=0,y=0}, {x=0,y=400}]\n'
        'ramps = [{kind="ramp", at=102, length=10, height=3}]',
        "bend": "line = [{x=0,y=0}, {x=30,y=30}, {x=0,y=60}, {x=-30,y=30}]",
    }
    for reason, lines in tracks.items():
        (tmp_path / "track.toml").write_text(f"version = 1\n{lines}")
        scenario, _, _ = chase(track=tmp_path / "track.toml", tuning={"rivals.corner_grip": 0.6})
        scenario.run(1)
        assert blocks(scenario) == [reason]


@pytest.mark.parametrize(
    ("change", "reason"),
    [({"warning_time": 9}, "unwarned"), ({"ram_closing": 30}, "slow"), ({"timeout": 0.3}, "no-opening")],
)
def test_a_touch_that_is_no_ram_or_an_attack_with_no_strike_says_why(change, reason):
    scenario, _, _ = chase(tuning={"attack": change})
    assert not scenario.run(3, until="ram")
    assert blocks(scenario) == [reason]
    assert bool(scenario.events("bump")) == (reason != "no-opening")


def raced(track, kind, **personality):
    tuning = load_tuning({"personalities": {"shy": personality}})
    session = Session(RaceSetup(track, riders=6, rivals=("shy",), player="none", tuning=tuning))
    return [event for event in race_out(session) if isinstance(event, kind)]


def test_a_personality_s_likings_weigh_its_paths_and_it_takes_what_there_is_if_it_likes_none():
    def fork(at, groups):
        return {"at": at, "paths": [{"group": group, "waypoints": [[at + 4, 0]]} for group in groups]}

    track = straight(
        150, decisions=[*(fork(at, ["best", "medium", "worst"]) for at in range(5, 130, 5)), fork(140, ["worst"])]
    )
    chosen = raced(track, events.ChosePath, paths={"best": 3, "worst": 0})
    groups = [event.group for event in chosen if event.point < 25]
    assert "worst" not in groups and groups.count("best") / 150 == pytest.approx(0.75, abs=0.1)
    assert [event.group for event in chosen if event.point == 25] == ["worst"] * 6


def test_a_personality_s_mistakes_scale_and_are_told_and_spoil_its_landings():
    track = straight(330, ramps=[BIG_RAMP | {"at": at} for at in (80, 200)])
    careful, clumsy = (raced(track, events.Erred | events.Landed, mistakes=rate) for rate in (0, 10))
    assert [getattr(event, "result", "mistake") for event in careful] == ["clean"] * 12
    assert sum(isinstance(event, events.Erred) and event.kind == "landing" for event in clumsy) >= 12
    assert sum(getattr(event, "result", "") == "clean" for event in clumsy) <= 6


def test_a_personality_s_style_sets_its_attack():
    scenario, _, rival = chase(tuning={"personalities.mad.style": "swipe"})
    scenario.run(0.5)
    assert intents(scenario, rival)[0][0] == "stalk"


def test_the_report_has_words_for_every_reason():
    for words, kinds in ((INTENTS, events.Intent), (HINDRANCES, events.Hindrance), (MISTAKES, events.Blunder)):
        assert set(words) == set(get_args(kinds))
