import re
from pathlib import Path

import pytest

from game.lab import Scenario, UserError
from game.lab.calibrate import calibrate
from game.lab.statistics import wilson_interval
from game.track import load_track

ROOT = Path(__file__).parents[2]


def test_the_wilson_interval_matches_published_values():
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson_interval(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)


def test_calibration_orders_the_difficulties_and_the_medals():
    speeds, medals = calibrate(load_track(ROOT / "tests" / "samples" / "track-v1.toml"))
    assert speeds.easy < speeds.normal <= speeds.hard
    assert 10 < medals.gold < medals.silver < medals.bronze < 25


def test_the_example_on_the_testers_page_runs():
    (example,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "testers.md").read_text(encoding="utf-8"), re.S)
    assert "assert" in example
    exec(example, {})


def test_a_scenario_refuses_misuse():
    scenario = Scenario()
    with pytest.raises(UserError, match="no personality named"):
        scenario.add_rival("sleepy", 10)
    with pytest.raises(UserError, match="is not on"):
        scenario.add_player(10, offset=20)
    scenario.add_rival("humbug", 200)
    player = scenario.add_player(10)
    with pytest.raises(UserError, match="stand_in=None"):
        player.hold(turbo=True)
    scenario.step()
    with pytest.raises(UserError, match="before the scenario is stepped"):
        scenario.add_rival("mad", 50)
