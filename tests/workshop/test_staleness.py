import re

import pytest
from msgspec.structs import replace

from game.track.schema import Medals, Speeds
from game.workshop import staleness
from game.workshop.calibration import calibrated
from game.workshop.routing import route
from game.workshop.staleness import stale_pace
from tests.workshop.handwriting import CASES
from tests.workshop.shapes import spec_of
from tests.workshop.test_commands import track


@pytest.fixture(scope="module")
def dash():
    return calibrated(route(spec_of([(0, 0), (0, 200)], shape="point-to-point")).spec)


def test_check_reports_medals_that_were_set_for_fewer_laps(monkeypatch, saved):
    monkeypatch.setattr(staleness, "_LONGEST_RACE", 1.0)  # one lap is enough to tell
    text = (CASES / "stale-medals.toml").read_text(encoding="utf-8")
    without_speeds = re.sub(r"(?m)^(easy|normal|hard) = .*", "", text)  # they were set for an earlier riding
    report = track("check", saved("medals.toml", without_speeds), "--strict", status=1).stdout
    assert "line 42: medals: warning: The medal times are stale: gold is 115.2 s and would now be 2" in report
    assert "0 errors, 1 warning" in report


def test_what_is_calibrated_touched_up_or_never_set_is_not_stale(dash):
    assert stale_pace(replace(dash, medals=Medals(dash.medals.gold * 0.97))) == []
    assert stale_pace(replace(dash, speeds=Speeds())) == []


def test_speeds_and_medals_are_each_reported_by_the_values_that_are_off(dash):
    spec = replace(dash, speeds=replace(dash.speeds, hard=1.5), medals=replace(dash.medals, bronze=60.0))
    assert [problem.cause for problem in stale_pace(spec)] == [
        f"The medal times are stale: bronze is 60 s and would now be {dash.medals.bronze} s.",
        f"The rivals' speeds are stale: hard is 1.5 and would now be {dash.speeds.hard}.",
    ]


def test_a_long_race_is_judged_by_its_first_laps(sound_oval, monkeypatch):
    raced = []
    monkeypatch.setattr(
        staleness, "calibrate", lambda t: raced.append(t.laps) or (Speeds(), Medals(30.0 * t.laps, 1, 1))
    )
    assert stale_pace(replace(sound_oval, laps=99, medals=Medals(30.0 * 99))) == []
    assert raced == [8]
