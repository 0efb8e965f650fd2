import hashlib
import random
import struct
import zlib
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.ai import assisted_steer
from game.errors import UserError
from game.modes import RaceSetup
from game.replay import Playback, RecordedSession, ghost_for, load_replay, save_replay, verify
from game.replay.format import MAX_FILE_BYTES, MAX_UNPACKED_BYTES, encode_replay
from game.sim import TICK_RATE, Controls, load_tuning
from game.sim.events import event_name
from game.track import load_track
from tests.racing import race_out, ring

SAMPLES = Path(__file__).parents[1] / "samples"
TRACK = load_track(SAMPLES / "track-v1.toml")


def ridden(setup, each_tick=lambda session: None):
    """A race by a person who weaves about."""
    session, chance = RecordedSession(setup), random.Random(1)
    while not session.over:
        steer = assisted_steer(session.race, session.player, chance.uniform(-1, 1))
        session.step(Controls(steer, turbo=True, item=int(session.race.tick % 200 == 0)))
        each_tick(session)
    return session


@pytest.fixture(scope="module")
def recorded():
    places = {}

    def note(session):
        places[session.race.tick] = [(rider.x, rider.y, rider.z) for rider in session.snapshot().riders]

    session = ridden(RaceSetup(TRACK, items=True, laps=2), note)
    return session, session.replay(), places


def test_a_saved_race_verifies(recorded, tmp_path):
    save_replay(recorded[1], tmp_path / "race")
    verify(load_replay(tmp_path / "race"))
    assert (tmp_path / "race").stat().st_size < 60_000


def test_playback_shows_the_race_without_simulating_it(recorded):
    session, replay, places = recorded
    playback = Playback(replace(replay, controls=[], tuning={"from": "the future"}))
    events = []
    while not playback.over:
        events += playback.step()
        if playback.tick % 4 == 0:
            for rider, place in zip(playback.snapshot().riders, places[playback.tick], strict=True):
                assert (rider.x, rider.y, rider.z) == pytest.approx(place, abs=0.01)
    assert [r.finish_time for r in playback.snapshot().riders] == [r.finish_time for r in session.race.riders]
    assert {"pickup", "landing", "item", "finish"} <= {event_name(event) for event in events}


def test_seeking_gives_the_same_moment_as_playing_to_it(recorded):
    played, sought = Playback(recorded[1]), Playback(recorded[1])
    tick = round(recorded[0].player.progress.lap_times[0] * TICK_RATE) + 201
    while played.tick < tick:
        played.step()
    sought.seek(10**6)
    sought.seek(tick)
    for one, other in zip(played.snapshot().riders, sought.snapshot().riders, strict=True):
        assert (one.x, one.lap, one.taken, one.lap_times) == (other.x, other.lap, other.taken, other.lap_times)
    assert played.player.lap == 2


def test_the_frozen_sample_of_version_2_still_plays():
    playback = Playback(load_replay(SAMPLES / "split-v2.elfreplay"))
    while not playback.over:
        playback.step()
    assert [(r.finish_time is None, r.retired) for r in playback.snapshot().riders] == [(False, False), (True, True)]
    assert (playback.replay.riding, playback.replay.tuned) == (1, False)


def test_the_frozen_sample_of_version_1_still_plays():
    playback = Playback(load_replay(SAMPLES / "trial-v1.elfreplay"))
    while not playback.over:
        playback.step()
    assert (playback.snapshot().track.title, playback.player.finish_time) == ("Pôle Nord", 14.787)
    assert playback.player.distance == pytest.approx(playback.snapshot().track.length, abs=2)
    assert playback.split_times()[3] == playback.player.finish_time


@pytest.mark.parametrize("name", ["trial-v1", "ghost-v1", "split-v2"])
def test_a_replay_of_earlier_riding_plays_with_tuning_keys_that_are_gone_and_says_why_it_cannot_be_verified(name):
    replay = load_replay(SAMPLES / f"{name}.elfreplay")
    assert "arc_share" in replay.tuning["air"]
    playback = Playback(replay)
    playback.seek(200)
    assert playback.player.speed > 5 and (playback.player.ski_gap, playback.player.aim) == (0, None)
    with pytest.raises(UserError, match="ridden under earlier riding rules"):
        verify(replay)


def test_a_stand_in_short_of_a_skill_and_a_rival_with_another_style_verify(tmp_path):
    (tmp_path / "t.toml").write_text('[personalities.angry]\nstyle = "charge"\n[personalities.mad]\nlook = "angry"')
    tuning = load_tuning(tmp_path / "t.toml")
    setup = RaceSetup(TRACK, laps=1, rivals=("humbug", "mad"), player="skilled", without=("turbo",), tuning=tuning)
    session = RecordedSession(setup)
    race_out(session)
    save_replay(session.replay(), tmp_path / "race")
    verify(load_replay(tmp_path / "race"))


def sealed(body):
    return struct.pack("<16sHI32s", b"elF-Zero replay\n", 1, len(body), hashlib.sha256(body).digest()) + body


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[:-100], "cut off"),
        (lambda data: data[:20], "cut off"),
        (lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:], "changed or damaged"),
        (lambda data: data + bytes(MAX_FILE_BYTES), "over the limit of 20 MB"),
        (lambda data: sealed(zlib.compress(bytes(MAX_UNPACKED_BYTES + 9), 1)), "unpacks to over the limit"),
        (lambda data: sealed(zlib.compress(b"\x91" * 100_000)), "malformed"),
        (lambda data: data[:16] + b"\x09" + data[17:], "needs a newer"),
        (lambda data: b"", "not an elF-Zero replay"),
        (lambda data: b"version = 1", "not an elF-Zero replay"),
    ],
)
def test_a_spoilt_file_is_refused_with_the_reason(recorded, tmp_path, spoil, reason):
    (tmp_path / "race").write_bytes(spoil(encode_replay(recorded[1])))
    with pytest.raises(UserError, match=reason):
        load_replay(tmp_path / "race")


def test_a_resealed_forgery_does_not_verify(recorded):
    replay = recorded[1]
    with pytest.raises(UserError, match="checksum"):
        verify(replace(replay, controls=[replay.controls[0][:300]]))
    with pytest.raises(UserError, match="not the recorded riders"):
        verify(replace(replay, riders=[replace(replay.riders[0], time=1.0), *replay.riders[1:]]))


@pytest.mark.parametrize(
    "change",
    [
        {"poses": b"1234"},
        {"events": [(5, 0, "pickup", {"kind": "cane", "index": 99})]},
        {"events": [(5, 9, "rescue", {})]},
        {"events": [(5, 0, "ram", {"other": 9})]},
        {"events": [(5, 0, "trick", {"name": "moonwalk"})]},
        {"events": [(5, 0, "takeoff", {"air": float("nan")})]},
    ],
)
def test_nonsense_is_refused_before_it_is_shown(recorded, change):
    with pytest.raises(UserError, match="malformed"):
        Playback(replace(recorded[1], **change))


def test_a_race_is_the_same_with_a_ghost_and_without():
    trial = RaceSetup(TRACK, mode="trial")
    alone = ridden(trial)
    ghost = ghost_for(alone.replay(), trial)
    assert ridden(trial, lambda session: ghost.step()).checksum == alone.checksum
    assert ghost.player.finish_time == alone.player.finish_time


def test_only_a_finished_trial_of_the_same_ride_is_a_ghost(recorded):
    trial = RaceSetup(TRACK, mode="trial")
    quit_early = RecordedSession(trial)
    quit_early.step()
    for replay in (quit_early.replay(), recorded[1]):
        with pytest.raises(UserError, match="finished time trial"):
            ghost_for(replay, trial)
    with pytest.raises(UserError, match="another track"):
        ghost_for(ridden(trial).replay(), RaceSetup(ring(), mode="trial"))
