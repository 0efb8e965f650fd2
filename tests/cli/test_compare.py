import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from game.cli.commands import app
from game.errors import UserError

TRACK = str(Path(__file__).parents[1] / "samples" / "track-v1.toml")


@pytest.fixture
def compare(tmp_path):
    def run(b, *options, a=None):
        for name, text in (("a", a or ""), ("b", b)):
            (tmp_path / f"{name}.toml").write_text(text)
        files = ["--against", tmp_path / "b.toml", *(["--tuning", tmp_path / "a.toml"] if a else [])]
        arguments = map(str, ["compare", TRACK, "--laps", 1, *files, *options])
        return CliRunner().invoke(app, list(arguments), catch_exceptions=False).output

    return run


def test_a_tuning_against_itself_finds_no_difference(compare):
    own = "drive.turbo = 1.4"
    found = json.loads(compare(own, "--races", 2, "--rivals", "mad", "--json", a=own))
    assert (found["identical_races"], found["changes"]) == (2, {})
    assert {(d["verdict"], d["difference"], d["low"], d["high"]) for d in found["differences"]} == {
        ("identical", 0, 0, 0)
    }
    assert "No difference: every race came out the same." in compare("", "--races", 2, "--mode", "trial")


def test_a_planted_difference_is_found_and_nothing_else(compare):
    options = "--races", 6, "--rivals", "shy", "--player", "cruise", "--no-catch-up"
    said = compare("personalities.shy.high_speed_share = 1", *options, a="personalities.shy.high_speed_share = 0")
    assert "personalities.shy.high_speed_share: 0.0 -> 1.0" in said
    real = said.partition("Real differences:")[2].partition("Unclear")[0]
    assert "shy: High speed, from 0.0% to 100.0%" in real and "shy: Seconds" in real and "cruise:" not in real
    assert said.endswith("Every other difference is within noise.\n")


def test_it_warns_of_a_change_that_nobody_rides_and_of_a_bot_that_does_not_repeat(compare, tmp_path):
    assert "mad differs in the two tunings" in compare("personalities.mad.paths.best = 2", "--races", 2, "--riders", 1)
    (tmp_path / "bot.py").write_text("import os\ndef ride(_): return [os.urandom(1)[0] / 999, 0, 1] + [0] * 6")
    assert "gave different races" in compare("", "--races", 2, "--riders", 1, "--player", f"{tmp_path}/bot.py:ride")


def test_a_personality_must_be_in_both(compare):
    grumpy = "[personalities.grumpy]\nrange = 9\nattack_chance = 1\nrelease_line = 2\nhigh_speed_share = 0"
    with pytest.raises(UserError, match="Only one of the tunings has the personality 'grumpy'"):
        compare(grumpy, "--rivals", "Grumpy")
