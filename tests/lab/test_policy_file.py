import sys

import pytest

from game.errors import UserError
from game.lab.batch import Batch, run_batch, run_race
from game.lab.policy_file import policy_file
from game.modes import RaceSetup
from game.replay import ghost_for, load_replay, verify
from game.replay.format import save_replay
from game.replay.ghosts import ghost_mark
from game.track import load_track

RESTLESS = """\ufeff
import random
import numpy as np
from neighbour import LEAN, seen
from game.lab import make_action

calls = 0

class Restless:
    def __call__(self, observation):
        global calls
        calls += 1
        seen.append(observation)
        return make_action(steer=random.uniform(-1, 1), lean=LEAN * np.random.rand(), throttle=calls > 5,
                           turbo=len(seen) < 40)
"""


@pytest.fixture
def setup_for(tmp_path, course, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path / "nowhere")  # so that the path is put back afterwards

    monkeypatch.delitem(sys.modules, "neighbour", raising=False)

    def make(source, name="policy", encoding="utf-8", **more):
        (tmp_path / "My Bot.py").write_text(source, encoding=encoding)
        (tmp_path / "neighbour.py").write_text("LEAN = 0.1\ndef fail(): {}[0]\nseen = []")
        policy = policy_file(f"{tmp_path / 'My Bot.py'}:{name}")
        return RaceSetup(load_track(course), player="bot", make_policy=policy, **more)

    return make


def test_a_race_is_the_same_whatever_ran_before_it_despite_chance_and_globals(setup_for):
    setup = setup_for(RESTLESS, "Restless", "utf-16-le", riders=1)
    first, second = run_batch(Batch(setup, races=2))
    assert second.checksum == run_race(Batch(setup), 1).checksum != first.checksum


@pytest.mark.parametrize("more", [{"mode": "trial"}, {"riders": 4, "guests": ("bike",), "items": True}])
def test_its_replay_verifies_without_its_code_and_sets_no_record(setup_for, tmp_path, more):
    setup = setup_for(RESTLESS, "Restless", **more)
    save_replay(run_race(Batch(setup, record=True)).replay, tmp_path / "bot.elfreplay")
    (tmp_path / "My Bot.py").unlink()
    replay = load_replay(tmp_path / "bot.elfreplay")
    verify(replay)
    assert (setup.why_no_record, ghost_mark(replay)) == ("a bot rode", "bot")
    if setup.mode == "trial":
        assert ghost_for(replay, RaceSetup(setup.track, mode="trial")).replay.time == replay.time > 5


def test_a_bot_that_never_moves_is_called_off(setup_for):
    result = run_race(Batch(setup_for("def policy(_): return [0] * 9", riders=1)))
    assert not result.riders[0].finished


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("def policy(_):\n    return 1 / 0", r"Bot.py: line 2: ZeroDivisionError"),
        ("import neighbour\ndef policy(_): neighbour.fail()", r"neighbour.py: line 2: KeyError"),
        ("import no_such_library", r"Bot.py: line 1: ModuleNotFoundError"),
        ("def policy(:", r"Bot.py: SyntaxError.*line 1"),
        ("raise SystemExit(0)", r"line 1: SystemExit"),
        ("def polcy(_): ...", r"no 'policy' in it. Did you mean 'polcy'"),
        ("policy = 3", r"must be a function, or a class"),
        ("class policy:\n    def __init__(self, weights): ...", r"Bot.py: TypeError.*weights"),
        ("def policy(_): ...", r"Bot.py: An action is 9 numbers .* not None"),
    ],
)
def test_what_goes_wrong_in_the_file_is_told_with_its_place(setup_for, source, message):
    with pytest.raises(UserError, match=message):
        run_race(Batch(setup_for(source, riders=1)))


@pytest.mark.parametrize(
    ("player", "message"),
    [("bot.py", "FILE.py:NAME"), ("bot.py:", "FILE.py:NAME"), ("bot:ride", "FILE.py:NAME"), (r"C:\a.py:b", "no such")],
)
def test_a_badly_named_bot_is_refused(player, message):
    with pytest.raises(UserError, match=message):
        policy_file(player)
