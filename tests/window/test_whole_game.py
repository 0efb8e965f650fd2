"""Real key presses in a real window."""

import datetime
import json

from game.storage.records import Record, Records, ride_of
from game.track import load_track
from tests.window.playing import choose_track, open_game, paused_at, ride_to


def test_menu_race_initials_top_5_exit_and_the_score_is_there_after_a_restart(launch, sprint, user_home):
    (sprint.parent / "a-broken-one.toml").write_text("version = 1\nline = 'oops'")
    game = open_game(launch, user_home)  # in real time
    game.press("Return", then="screen: lesson offer")
    game.press("Escape", then="screen: mode choice")
    game.choose("Race")
    choose_track(game, sprint)
    game.press("Right", "Return", then="race: sprint")
    seconds = ride_to(game, "results")
    game.press("Return", then="screen: initials")
    game.press("m", "q", "BackSpace", "a", "x")
    table = game.press("Return", then="top 5:")
    assert table == f"top 5: MAX 0:{seconds:06.3f}"
    game.press("Escape", then="screen: main menu")
    game.press("Escape", then="screen: exit")
    game.press("Return", then="screen: main menu")
    game.press("Up", "Return", then="screen: exit")
    game.press("Right", "Return", then="exit")
    assert game.wait_for_exit() == 0
    assert game.output == ""
    assert "notice: Sound off" not in game.log_lines()

    (saved,) = json.loads((user_home / "records.json").read_text())["tables"][0]["records"]
    assert (saved["vehicle"], saved["difficulty"]) == ("bike", "easy")
    again = open_game(launch, user_home)
    assert again.choose("Top 5", then="top 5:") == table
    again.press("Escape", "Up", "Up", "Up", "Return", then="screen: main menu")
    assert again.wait_for("screen:") == "screen: mode choice"  # the lesson is offered once


def test_a_slow_finish_goes_straight_to_the_top_5_and_racing_again_gets_a_fresh_seed(launch, sprint, user_home):
    records = Records(print)
    for time_ms in range(1000, 1005):
        records.add(
            ride_of(load_track(sprint).spec, "sprint"),
            "race",
            Record("TOP", time_ms, "sled", "easy", datetime.date.min),
        )
    game = open_game(launch, user_home, "play", "sprint", "--seed", 1_234_567, brisk=True)
    ride_to(game, "results")
    assert game.press("Return", then="top 5:").count("TOP") == 5
    assert game.wait_for("screen:") == "screen: top 5 after a race"
    assert "1234567" not in game.press("Return", then="race: sprint")


def test_pause_holds_the_race_and_restart_begins_it_again(launch, sprint, user_home):
    game = open_game(launch, user_home, "play", "sprint", "--seed", 5)
    game.wait_for("go")
    game.press("Escape")
    tick, _ = paused_at(game)
    game.press("Down", "Down", "Return", then="screen: controls")
    game.press("Escape", then="screen: pause")
    game.press("Escape", then=f"resumed: tick {tick}")

    game.press("Escape", "Down", "Return", "Escape", then="race: sprint, seed 5")
    assert paused_at(game)[0] < 0 <= tick
    game.press("Up", "Return", then="screen: main menu")
