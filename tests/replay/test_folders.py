"""Best ghosts, friends' ghosts and saved replays, as files."""

import datetime
import shutil
from pathlib import Path

import pytest

from game.ai import assisted_steer
from game.modes import RaceSetup
from game.replay import RecordedSession, load_replay, save_replay
from game.replay.folders import Ghosts, friends_dir, ghost_time, keep_replay, recordings_in, replays_dir
from game.replay.recording import recorded_track
from game.sim import Controls
from game.track import load_track
from tests.disk import no_space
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
    return ghost and ghost_time(ghost.replay)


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
    assert best_time(RaceSetup(sprint(SPRINT.replace("x = 6", "x = 7")), mode="trial")) is None


@pytest.mark.parametrize(("place", "reason"), [(16, "needs a newer"), (-1, "damaged")])
def test_a_newer_or_damaged_ghost_is_told_of_and_kept_aside(user_home, trial, slow, fast, place, reason):
    Ghosts(pytest.fail).offer(fast)
    (path,) = (user_home / "best-ghosts").iterdir()
    spoilt = bytearray(path.read_bytes())
    spoilt[place] ^= 2
    path.write_bytes(spoilt)
    told = []
    ghosts = Ghosts(told.append)
    assert ghosts.best(trial) is None and ghosts.best(trial) is None
    assert len(told) == 1 and reason in told[0]
    assert ghosts.offer(slow)
    (kept,) = path.parent.glob("*.kept*")
    assert kept.read_bytes() == spoilt and str(kept) in told[1]
    assert best_time(trial) == slow.player.finish_time


def test_a_full_disk_keeps_the_old_ghost_whole_and_the_new_one_rides_until_exit(trial, slow, fast, monkeypatch):
    told = []
    ghosts = Ghosts(told.append)
    ghosts.offer(slow)
    monkeypatch.setattr("os.fsync", no_space)
    assert ghosts.offer(fast)
    assert "No space left" in told[0]
    assert ghost_time(ghosts.best(trial).replay) == fast.player.finish_time
    assert best_time(trial) == slow.player.finish_time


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
    assert [path.stem for path in Ghosts(told.append).friends(trial)] == ["Pip"]
    assert len(told) == 3
    for name, reason in (("cut", "cut off"), ("old", "another version"), ("race", "finished time trial")):
        assert any(f"{name}.elfreplay" in message and reason in message for message in told)


def test_the_frozen_sample_rides_as_a_friends_ghost():
    friends_dir().mkdir(parents=True)
    shutil.copy(SAMPLE, friends_dir())
    sample = load_replay(SAMPLE)
    setup = RaceSetup(recorded_track(sample), mode="trial", laps=sample.laps)
    assert list(Ghosts(pytest.fail).friends(setup).values()) == [sample]


def test_saved_replays_never_overwrite_each_other(slow, fast):
    now = datetime.datetime(2026, 12, 24, 18, 5)
    paths = [keep_replay(session.replay(), now) for session in (slow, fast)]
    assert [path.stem for path in paths] == ["sprint-trial-2026-12-24-1805", "sprint-trial-2026-12-24-1805-2"]
    assert [load_replay(path).checksum for path in paths] == [slow.checksum, fast.checksum]
    assert set(recordings_in(replays_dir())) == set(paths)
