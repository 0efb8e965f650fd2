"""Best ghosts, friends' ghosts and saved replays, as files."""

import dataclasses
import datetime
import shutil
from os import fsync
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai import assisted_steer
from game.errors import UserError
from game.modes import RaceSetup
from game.modes.profile import Profile
from game.replay import RecordedSession, filing, load_replay, save_replay
from game.replay.folders import best_ghosts_dir, friends_dir, keep_replay, recordings_in, replays_dir
from game.replay.ghosts import Ghosts
from game.replay.recording import recorded_track
from game.sim import RIDING_VERSION, Controls
from game.track import load_track
from tests.disk import no_space
from tests.racing import TUNING
from tests.window.harness import SPRINT

SAMPLE = Path(__file__).parents[1] / "samples" / "trial-v1.elfreplay"


@pytest.fixture(scope="module")
def sprint(tmp_path_factory):
    def build(text=SPRINT, name="sprint"):
        path = tmp_path_factory.mktemp("tracks") / f"{name}.toml"
        path.write_text(text)
        return load_track(path)

    return build


def ride(setup, turbo=False, ticks=10_000):
    session = RecordedSession(setup)
    while not session.over and session.race.tick < ticks:
        session.step(Controls(assisted_steer(session.race, session.player, 0), 0, True, turbo))
    return session


@pytest.fixture(scope="module")
def trial(sprint):
    return RaceSetup(sprint(), mode="trial")


@pytest.fixture(scope="module")
def slow(trial):
    return ride(trial)


@pytest.fixture(scope="module")
def fast(trial):
    return ride(trial, turbo=True)


def best_time(setup):
    ghost = Ghosts(pytest.fail).best(setup)
    return ghost and ghost.replay.riders[0].time


def test_only_a_faster_finish_replaces_the_ghost(trial, slow, fast):
    assert [Ghosts(pytest.fail).offer(session) for session in (slow, fast, slow, fast)] == [True, True, False, False]
    assert best_time(trial) == fast.player.finish_time < slow.player.finish_time


def test_a_quit_run_the_autopilot_and_a_race_never_become_ghosts(trial):
    others = (RaceSetup(trial.track, mode="trial", player="expert"), RaceSetup(trial.track, riders=1))
    for session in (ride(trial, ticks=100), *map(ride, others)):
        assert not Ghosts(pytest.fail).offer(session)
    assert best_time(trial) is None


def test_a_ghost_survives_a_new_name_and_theme_but_not_a_new_shape(sprint, slow):
    Ghosts(pytest.fail).offer(slow)
    renamed = sprint(SPRINT.replace('"Sprint"', '"Dash"\ntheme = "aurora"'), "dash")
    assert best_time(RaceSetup(renamed, mode="trial")) == slow.player.finish_time
    reshaped = RaceSetup(sprint(SPRINT.replace("x = 6", "x = 7")), mode="trial")
    assert best_time(reshaped) is None
    assert Ghosts(pytest.fail).on_earlier_track(reshaped) and not Ghosts(pytest.fail).on_earlier_track(slow.setup)


@pytest.mark.parametrize(("place", "reason"), [(16, "needs a newer"), (-1, "damaged")])
def test_a_newer_or_damaged_ghost_is_told_of_and_left_where_it_is(user_home, trial, slow, fast, place, reason):
    Ghosts(pytest.fail).offer(fast)
    (path,) = (user_home / "best-ghosts").iterdir()
    spoilt = bytearray(path.read_bytes())
    spoilt[place] ^= 4
    path.write_bytes(spoilt)
    told = []
    ghosts = Ghosts(told.append)
    assert ghosts.best(trial) is None and ghosts.best(trial) is None
    assert len(told) == 1 and reason in told[0]
    assert ghosts.offer(slow)
    assert path.read_bytes() == spoilt
    assert Ghosts(print).best_time(trial) == slow.player.finish_time


def test_a_full_disk_keeps_the_old_ghost_whole_and_the_new_one_is_saved_later(trial, slow, fast, monkeypatch):
    told = []
    ghosts = Ghosts(told.append)
    ghosts.offer(slow)
    monkeypatch.setattr("os.fsync", no_space)
    assert ghosts.offer(fast)
    assert "No space left" in told[0]
    assert ghosts.best(trial).replay.riders[0].time == fast.player.finish_time
    assert best_time(trial) == slow.player.finish_time
    monkeypatch.setattr("os.fsync", fsync)
    ghosts.save()
    assert best_time(trial) == fast.player.finish_time and len(recordings_in(best_ghosts_dir())) == 1


def test_friends_ghosts_are_offered_on_their_own_track_and_a_bad_one_is_explained(sprint, trial, fast):
    friends_dir().mkdir(parents=True)
    save_replay(fast.replay(), friends_dir() / "Pip.ELFREPLAY")
    save_replay(
        ride(RaceSetup(sprint(SPRINT.replace("x = 6", "x = 7")), mode="trial")).replay(),
        friends_dir() / "old.elfreplay",
    )
    save_replay(ride(RaceSetup(trial.track, riders=1)).replay(), friends_dir() / "race.elfreplay")
    shutil.copy(SAMPLE, friends_dir() / "elsewhere.elfreplay")
    for name in ("cut.elfreplay", "._Pip.elfreplay", "notes.txt"):
        (friends_dir() / name).write_bytes(b"elF-Zero")
    told = []
    assert [ghost.path.stem for ghost in Ghosts(told.append).friends(trial) if ghost] == ["Pip"]
    assert len(told) == 3
    for name, reason in (("cut", "cut off"), ("old", "another version"), ("race", "finished time trial")):
        assert any(f"{name}.elfreplay" in message and reason in message for message in told)


def test_the_frozen_sample_rides_as_a_friends_ghost():
    friends_dir().mkdir(parents=True)
    shutil.copy(SAMPLE, friends_dir())
    sample = load_replay(SAMPLE)
    setup = RaceSetup(recorded_track(sample), mode="trial", laps=sample.laps)
    (ghost,) = Ghosts(pytest.fail).friends(setup)
    assert Ghosts(pytest.fail).load(ghost.path, setup).replay == sample


def test_a_version_1_best_ghost_is_found_though_its_track_has_lost_its_written_defaults(sprint):
    best_ghosts_dir().mkdir(parents=True)
    shutil.copy(SAMPLE.with_name("ghost-v1.elfreplay"), best_ghosts_dir() / "e0adb33f6b853174.elfreplay")
    text = (SAMPLE.parents[1] / "cases" / "default-key.toml").read_text()
    for written in (text, text.replace(", z = 0, width = 15", "")):
        (ghost,) = Ghosts(pytest.fail)._own(RaceSetup(sprint(written), mode="trial"))
        assert (ghost.time, ghost.mark) == (6.72, "earlier riding")


def test_after_the_riding_changes_the_old_best_stays_on_offer_as_earlier_and_is_not_ranked(
    trial, slow, fast, monkeypatch
):
    Ghosts(pytest.fail).offer(fast)
    for module in ("ghosts", "recording"):
        monkeypatch.setattr(f"game.replay.{module}.RIDING_VERSION", RIDING_VERSION + 1)
    ghosts = Ghosts(pytest.fail)
    assert ghosts.best(trial) is None and ghosts.offer(slow)
    assert [(ghost.time, ghost.mark) for ghost in ghosts.earlier(trial)] == [
        (fast.player.finish_time, "earlier riding")
    ]
    assert best_time(trial) == slow.player.finish_time


def test_a_ghost_with_changed_tuning_or_the_autopilot_is_marked(trial, fast):
    friends_dir().mkdir(parents=True)
    strong = replace(TUNING, drive=replace(TUNING.drive, throttle=3.0))
    tuned = ride(RaceSetup(trial.track, mode="trial", tuning=strong))
    robot = ride(RaceSetup(trial.track, mode="trial", player="expert"))
    for name, session in (("fair", fast), ("tuned", tuned), ("robot", robot)):
        save_replay(session.replay(), friends_dir() / f"{name}.elfreplay")
    marks = {ghost.path.stem: ghost.mark for ghost in Ghosts(pytest.fail).friends(trial)}
    assert marks == {"fair": None, "tuned": "changed tuning", "robot": "autopilot"}
    assert not Ghosts(pytest.fail).offer(tuned) and not tuned.medals_apply and fast.medals_apply


def test_saved_replays_never_overwrite_each_other(slow, fast):
    now = datetime.datetime(2026, 12, 24, 18, 5)
    paths = [keep_replay(session.replay(), now) for session in (slow, fast)]
    assert [path.stem for path in paths] == ["sprint-trial-2026-12-24-1805", "sprint-trial-2026-12-24-1805-2"]
    assert [load_replay(path).checksum for path in paths] == [slow.checksum, fast.checksum]
    assert set(recordings_in(replays_dir())) == set(paths)


def test_each_vehicle_and_each_player_has_a_best_ghost(trial, slow, fast):
    ghosts = Ghosts(pytest.fail)
    bike, other = (
        dataclasses.replace(trial, vehicle="bike"),
        dataclasses.replace(trial, profiles=(Profile("player-0123abcd"),)),
    )
    ghosts.offer(fast)
    assert best_time(bike) == fast.player.finish_time and ghosts.best_time(bike) is None and best_time(other) is None
    rides = ride(bike), ride(other)
    assert all(map(ghosts.offer, rides))
    assert [*map(best_time, (bike, other, trial))] == [session.player.finish_time for session in (*rides, fast)]


def test_a_renamed_ghost_is_still_the_best_and_is_kept_when_it_is_beaten(trial, slow, fast):
    Ghosts(pytest.fail).offer(slow)
    named = filing.rename_recording(*recordings_in(best_ghosts_dir()), "my-riding-2 go")
    assert best_time(trial) == slow.player.finish_time and Ghosts(pytest.fail).offer(fast)
    assert best_time(trial) == fast.player.finish_time and load_replay(named).time == slow.player.finish_time


@pytest.fixture
def damaged():
    replays_dir().mkdir(parents=True)
    for name in ("Pip", "Café"):
        (replays_dir() / f"{name}.elfreplay").write_text(name)
    return replays_dir() / "Pip.elfreplay"


@pytest.mark.parametrize(
    ("name", "stem"),
    [("PIP", "PIP"), ("Мой 雪", "Мой 雪"), ("../a\\b: c?", "_._a_b_ c_"), ("con", "con_"), ("x.ELFREPLAY", "x")],
)
def test_any_name_gives_a_listed_file_in_the_same_folder(damaged, name, stem):
    renamed = filing.rename_recording(damaged, name)
    assert (renamed.stem, renamed.read_text()) == (stem, "Pip") and renamed in recordings_in(replays_dir())
    assert len(recordings_in(replays_dir())) == 2


@pytest.mark.parametrize("name", ["CAFE\u0301", " ", "x" * 41, "0123456789abcdef-riding-2"])
def test_a_name_that_is_taken_blank_or_long_is_refused(damaged, name):
    with pytest.raises(UserError, match="name"):
        filing.rename_recording(damaged, name)
    assert sorted(path.read_text() for path in replays_dir().iterdir()) == ["Café", "Pip"]


def test_deleting_keeps_every_file_even_a_damaged_one(damaged, user_home):
    first = filing.delete_recording(damaged)
    damaged.write_text("another")
    second = filing.delete_recording(damaged)
    assert (first.parent, first.read_text(), second.read_text()) == (user_home / "deleted", "Pip", "another")
    with pytest.raises(UserError, match="can't be moved"):
        filing.delete_recording(damaged)


def test_an_export_is_named_for_its_ride_and_replaces_nothing(fast, user_home, monkeypatch):
    path = keep_replay(fast.replay(), datetime.datetime(2026, 12, 24))
    copies = [filing.export_recording(path) for _ in range(2)]
    stem = f"Sprint - Time trial - 0m{fast.player.finish_time:06.3f}s"
    assert [copy.stem for copy in copies] == [stem, f"{stem}-2"] and copies[1].read_bytes() == path.read_bytes()
    monkeypatch.setattr("os.fsync", no_space)
    with pytest.raises(UserError, match="No space left"):
        filing.export_recording(path)
    assert sorted((user_home / "exports").iterdir()) == sorted(copies)
