"""Each mode, from the main menu to its results, with real keys in a real window."""

import json
from pathlib import Path

import pytest

from game.modes import RaceSetup
from game.modes.stampede import CIRCUITS, CircuitScore
from game.replay import RecordedSession, load_replay, save_replay, verify
from game.storage.records import Records
from game.storage.settings import SettingsStore
from game.storage.stampede import StampedeStore
from game.track import load_track
from tests.racing import race_out
from tests.window.playing import open_game, ride_to

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def play(launch, user_home):
    """Opens the game on a sprint, past the offer of a lesson, and chooses a mode."""

    def start(mode, track="sprint", **options):
        settings = SettingsStore(pytest.fail)
        settings.change(lesson_offered=True, track=track)
        settings.save()
        game = open_game(launch, user_home, brisk=True, **options)
        game.press("Return", then="screen: mode choice")
        game.choose(mode)
        return game

    return start


def save_the_replay(game):
    notice = game.press("Left", "Return", then="notice: Replay saved as ")
    return notice.removeprefix("notice: Replay saved as ")


def test_a_trial_leaves_a_ghost_to_race_and_its_replay_can_be_watched(play, sprint):
    game = play("Time trial")
    game.press("Return", "Return", then="screen: rider choice")
    assert game.wait_for("mode:").endswith("ghost None")
    seconds = ride_to(game, "trial results")
    save_the_replay(game)
    game.press("Return", then="screen: initials")
    assert game.press("Return", then="top 5:") == f"top 5: ELF 0:{seconds:06.3f}"
    assert game.press("Return", then="mode: trial").endswith(f"ghost {seconds}")
    game.press("Escape", then="screen: pause")
    game.choose("Quit race", then="screen: main menu")

    assert game.press("Down", "Down", "Right", "Return", then="replays:") == "replays: 2"  # and the best ghost
    game.press("Return", then="screen: replay")
    tick = int(game.press("Return", then="replay paused").split()[3].rstrip(","))
    last_tick = load_replay(next(sprint.parents[1].glob("replays/*"))).ticks - 180
    assert f"tick {min(tick + 300, last_tick)}," in game.press("Right", then="replay moved")
    assert "speed 0.5," in game.press("Down", "Down", "Left", then="replay speed")
    assert game.press("Tab", then="replay view").endswith("chase")
    game.press("Escape", then="screen: replays")
    assert game.output == ""


def test_a_duel_with_items_is_against_the_chosen_rival_and_sets_no_record(play, sprint):
    game = play("Duel")
    game.wait_for("screen: rival choice")
    game.choose("Wisp", then="screen: track choice")
    game.press("Down", "Down", "Right", "Up", "Up", "Return", "Return")
    assert game.wait_for("mode:").startswith("mode: duel, players 1, rivals wisp, items True")
    ride_to(game, "results")
    assert game.press("Return", then="top 5:") == "top 5: empty"
    assert game.output == ""


def test_two_players_share_the_keyboard_and_each_rides_their_own(play, sprint, user_home):
    game = play("Split screen")
    game.wait_for("screen: join")
    game.press("k", "f", then="joined: right sled, left sled")
    game.press("d", then="joined: right sled, left bike")
    game.press("f", then="screen: track choice")
    game.press("Return", then="mode: race, players 2")
    ride_to(game, "results", "k", "g")
    replay = load_replay(user_home / save_the_replay(game))
    verify(replay)
    first, second = ({held[2:4] for _, held in player} - {(False, False)} for player in replay.controls)
    assert (first, second) == ({(True, False)}, {(False, True)})  # throttle and turbo
    assert [(rider.vehicle, rider.time is not None) for rider in replay.riders[:2]] == [("sled", True), ("bike", True)]
    game.press("Return", then="screen: initials")
    game.press("Return", then="screen: initials")
    assert game.press("Return", then="top 5:").count("ELF") == 2
    assert json.loads((user_home / "records.json").read_text())["tables"][0]["mode"] == "split"


def test_a_player_who_never_moves_is_retired_and_the_finisher_keeps_the_time(launch, user_home):
    game = open_game(launch, user_home, "play", CASES / "dash.toml", "--players", 2, brisk=True)
    game.hold("g")
    game.wait_for("stored:")
    game.let_go("g")
    game.press("Escape", then="screen: pause")
    game.choose("Retire a player", then="screen: retire")
    seconds = float(game.press("Return", then="finish:").split()[2].rstrip(","))
    game.wait_for("screen: results")
    game.close()
    assert [table.records[0].seconds for table in Records(pytest.fail).tables] == [seconds]


def test_a_stampede_run_is_left_resumed_counted_and_named(play, user_home):
    earlier = StampedeStore(pytest.fail)
    earlier.add_circuit(earlier.begin(CIRCUITS[0]), CircuitScore(1, True, 5, 1000, 6000, 0))
    game = play("Stampede", track=CIRCUITS[1], short_circuits=True)
    game.wait_for("screen: stampede")
    game.press("Return", then=f"race: {CIRCUITS[1]}")
    assert "rivals 59" in game.wait_for("mode: stampede")
    game.press("Escape", then="screen: pause")
    game.choose("Leave for now", then="screen: main menu")
    game.press("Return", "Return", "Return", then=f"race: {CIRCUITS[1]}")
    ride_to(game, "circuit results")  # a sprint is too short to pass 54 riders
    points = int(game.wait_for("counted:").split()[1])
    assert points == 7000 + 200 * (StampedeStore(pytest.fail).run.hits - 5)
    game.press("Return", then="earned: hat:viking")
    game.press("Return", then="screen: name entry")
    game.display.xdotool("type", "Mistletoe Magnus")
    assert game.press("Return", then="scores:") == f"scores: MISTLETOE MAGNUS {points}"
    after = StampedeStore(pytest.fail)
    assert (after.run, after.open_circuits, after.scores[0].points) == (None, 2, points)
    assert game.output == ""


def test_the_first_play_offers_the_lesson_which_follows_the_keys_and_can_be_skipped(launch, user_home):
    game = open_game(launch, user_home, brisk=True)
    game.press("Return", then="screen: lesson offer")
    game.press("Return", then="lesson: throttle")
    game.hold("x")
    game.hold("Up")
    game.wait_for("lesson: steer")
    game.wait_for("lesson: turbo")
    game.let_go("Up")
    game.let_go("x")
    game.press("Escape", then="screen: pause")
    game.choose("Skip lesson", then="screen: mode choice")
    assert not list(user_home.glob("*ghosts")) and game.output == ""


def test_the_command_line_opens_a_replay_and_races_it_as_a_ghost(launch, sprint, user_home):
    session = RecordedSession(RaceSetup(load_track(sprint), mode="trial", player="expert"))
    race_out(session)
    file = user_home / "friend.elfreplay"
    save_replay(session.replay(), file)
    game = open_game(launch, user_home, "play", "sprint", "--mode", "trial", "--ghost", file)
    assert any(line.endswith(f"ghost {session.player.finish_time}") for line in game.log_lines())
    game.close()
    game = open_game(launch, user_home, "replay", file)
    assert "screen: replay" in game.log_lines()
    game.press("Escape", then="screen: main menu")
