import re
import runpy
from math import inf, nan
from pathlib import Path
from types import MappingProxyType

import numpy as np
import pytest

from game.lab import Scenario, UserError, make_action


def test_a_program_for_the_first_release_still_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    runpy.run_path(str(Path(__file__).parents[1] / "samples" / "lab-v1.py"))


def test_heat_is_set_at_the_start_or_later():
    scenario = Scenario()
    player = scenario.add_player(10, stand_in="flat-out", heat=11_900)
    assert (player.heat, player.overheated) == (11_900, False)
    assert scenario.run(0.1, until="overheat") and player.overheated
    player.heat = 0
    assert not player.overheated and not scenario.run(2, until="overheat")


@pytest.mark.parametrize(
    "tuning",
    [
        {"heat": {"limit": 400}},
        {"heat.limit": np.float32(400), "heat": {"warm": np.int64(300)}},
        MappingProxyType({"Heat": MappingProxyType({"LIMIT": 400}), "stampede.hit_reach": 2}),
    ],
)
def test_a_mapping_tunes_as_a_file_does(tuning):
    scenario = Scenario(tuning=tuning)
    player = scenario.add_player(10, stand_in="flat-out")
    assert scenario.run(0.3, until="overheat") and player.heat == 400


def test_tricks_are_done_one_after_another(course):
    scenario = Scenario(course, tuning={"riding.gravity": 8})
    player = scenario.add_player(60, speed=26, stand_in=None)
    player.hold(throttle=True)
    assert scenario.run(2, until="takeoff")
    for name in ("salute", "star-jump"):
        player.trick(name)
        player.hold(throttle=True)
        assert scenario.run(1, until="trick")
    assert [event["name"] for event in scenario.events("trick")] == ["salute", "star-jump"]


def test_items_are_given_picked_up_and_used_in_consecutive_ticks(course):
    scenario = Scenario(course, items=True)
    player = scenario.add_player(30, speed=15, stand_in=None, item="bauble")
    rival = scenario.add_rival("shy", 15, speed=15)
    player.hold(throttle=True)
    player.use_item(backward=True)
    scenario.step()
    player.item = "cane"
    player.use_item()
    assert scenario.run(1, until="struck") and rival.state == "down"
    assert [(e["item"], e["backward"]) for e in scenario.events("item")] == [("bauble", True), ("cane", False)]
    assert scenario.run(2, until=lambda: player.item is not None)


def test_events_are_picked_by_who_did_it_or_to_whom_and_names_take_any_case():
    class Throttle:
        def __call__(self, _):
            return make_action(throttle=True)

    scenario = Scenario()
    player = scenario.add_player(114, speed=22, stand_in=Throttle)
    mad = scenario.add_rival("Mad", 100, speed=22, roll=True)
    assert scenario.run(5, until="Ram")
    assert scenario.events("ram", mad) == scenario.events("RAM", other=player) != []
    assert scenario.events("ram", other=mad) == []


def nested(depth):
    return {"a": nested(depth - 1)} if depth else {}


MISUSES = {
    "Did you mean 'ram'": [lambda s, p: s.run(3, until="rammed"), lambda s, p: s.events("rams")],
    "`until` must be": [lambda s, p: s.run(3, until=True)],
    "`seconds` must be": [lambda s, p, bad=bad: s.run(bad) for bad in (nan, inf, -1, "3")],
    "`ticks` must be": [lambda s, p, bad=bad: s.step(bad) for bad in (-1, 0.5, None)],
    "this scenario's riders": [lambda s, p: s.events("ram", 0), lambda s, p: Scenario().events("ram", p)],
    "`speed` must be": [lambda s, p, bad=bad: s.add_rival("mad", 5, speed=bad) for bad in (nan, inf, 1e9, 10**400)],
    "`at` must be": [lambda s, p, bad=bad: s.add_player(bad) for bad in (nan, "10", None)],
    "is not on": [lambda s, p: s.add_player(10, offset=20), lambda s, p: s.add_player(-5)],
    "give stand_in=None": [lambda s, p: s.add_player(10, stand_in="none")],
    "no stand-in named": [lambda s, p, bad=bad: s.add_player(10, stand_in=bad) for bad in ("", "bot", "cruse", False)],
    "no personality named": [lambda s, p, bad=bad: s.add_rival(bad, 10) for bad in ("sleepy", None, ["mad"])],
    "no group named": [lambda s, p, bad=bad: s.add_rival("mad", 10, path=bad) for bad in ("bset", "")],
    "no vehicle named": [lambda s, p: s.add_player(10, vehicle="car"), lambda s, p: s.add_rival("mad", 9, vehicle=1)],
    "True or False": [lambda s, p: s.add_rival("mad", 10, roll="no"), lambda s, p: p.hold(throttle="off")],
    "`heat` must be": [lambda s, p: s.add_player(10, heat=12_001), lambda s, p: setattr(p, "heat", nan)],
    "Did you mean 10800": [lambda s, p: s.add_player(10, heat=0.9)],
    "no item named": [lambda s, p: s.add_player(10, item="shell"), lambda s, p: setattr(p, "item", "stars")],
    "must be a number, not nan": [lambda s, p: p.hold(steer=nan), lambda s, p: p.hold(lean=nan)],
    "no trick named": [lambda s, p: p.trick("flip")],
    "in the air": [lambda s, p: p.trick("spin")],
    "who has one": [lambda s, p: p.use_item()],
    "added with stand_in=None": [lambda s, p: s.add_player(50).hold(), lambda s, p: s.add_rival("mad", 5).use_item()],
    "before the scenario is stepped": [lambda s, p: (s.step(), s.add_rival("humbug", 50))],
    "60 riders at most": [lambda s, p: [s.add_player(20 + 3 * n) for n in range(60)]],
    "at least one rider": [lambda s, p: Scenario().step()],
    "`time` must be": [lambda s, p: Scenario(time=nan)],
    "`seed` must be": [lambda s, p: Scenario(seed=1.5)],
    "`track` must be": [lambda s, p: Scenario(3)],
    "`tuning` must be": [lambda s, p: Scenario(tuning=[("heat.limit", 1)])],
    "tuning: heat: unknown key 'limt'": [lambda s, p: Scenario(tuning={"heat": {"limt": 1}})],
    "heat.limit: expected a number": [
        lambda s, p, bad=bad: Scenario(tuning={"heat.limit": bad}) for bad in (nan, None, object())
    ],
    "'limit' is given twice": [lambda s, p: Scenario(tuning={"heat.limit": 1, "heat": {"limit": 2}})],
    "a key must be text": [lambda s, p: Scenario(tuning={"heat": {1: 2}})],
    "nested more than": [lambda s, p: Scenario(tuning=nested(50))],
}


@pytest.mark.parametrize("message", MISUSES)
def test_misuse_is_a_user_error_that_names_its_cause(message):
    for misuse in MISUSES[message]:
        scenario = Scenario()
        with pytest.raises(UserError, match=re.escape(message)):
            misuse(scenario, scenario.add_player(10, stand_in=None))
