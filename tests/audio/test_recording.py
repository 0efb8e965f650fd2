"""What OpenAL really puts out. Each recording runs in a process of its own, paced by the recording itself."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

LEAP = """
version = 1
shape = "point-to-point"
line = [{ x = 0, y = 0 }, { x = 0, y = 250 }]
ramps = [{ kind = "ramp", at = 170, length = 12, height = 3 }]
pickups = [
  { kind = "cane", at = 60 }, { kind = "cane", at = 85 }, { kind = "cane", at = 110 }, { kind = "cane", at = 135 },
]
"""

MIXER_STAGES = """
import json, sys, time
from pathlib import Path
from art.sounds.mix.recorder import frames_in, start_recording, stop_recording
from game.audio import Audio
from game.audio.mixer import Echo

wav = Path(sys.argv[1])
base = start_recording(wav)
audio = Audio(base)
spans = {}

def run_for(frames):
    until = frames_in(wav) + frames
    while frames_in(wav) < until:
        audio.update(0.5)
        base.taskMgr.step()
        time.sleep(0.005)

def stage(name, music, effects, muted=False, events=()):
    audio.set_volumes(music, effects)
    audio.muted = muted
    run_for(8000)
    start = frames_in(wav)
    for event in events:
        audio.play(event)
    run_for(16000)
    spans[name] = (start, frames_in(wav))

audio.play_music("last-lap-jingle-bells")
stage("music", 1, 0, events=["bump"])
stage("music turned down", 0, 1)
for name, level in (("engine-sled-high", 0.44), ("scrape", 0.6), ("turbo", 0.26), ("snow", 0.22)):
    audio.loop(name).target = level
stage("effects turned down", 0, 0, events=["bump"])
stage("effects", 0, 1)
stage("muted", 1, 1, muted=True, events=["ram"])
stage("pile-up", 1, 1, events=["ram", "hit-boulder", "touchdown-hard", "wipeout", "rail", "cane", "overheat"])
audio.loop("slide").target = 0.45
audio.streamed_loop("crowd/cheering", 0.1).target = 0.5
audio.echo = Echo(0.55, 0.13)
stage("rewards", 1, 1, events=["wind-up", "landing-perfect", "burst", "touchdown-hard", "ground", "dodge", "trick"])
sound = stop_recording(base, wav)
print(json.dumps({name: abs(sound[start : end - 16]).max() for name, (start, end) in spans.items()}))
"""

NO_DEVICE = """
from direct.showbase.ShowBase import ShowBase
from panda3d.core import load_prc_file_data
from game.audio import AUDIO_SETTINGS, Audio, RaceAudio, quiet_device_search
from game.modes import RaceSetup, Session
from game.track import load_track

load_prc_file_data("", AUDIO_SETTINGS)
with quiet_device_search():
    base = ShowBase(windowType="none")
audio = Audio(base)
audio.play_music("menu")
audio.play("menu-select")
session = Session(RaceSetup(load_track("tinsel-valley"), player="expert"))
race_audio = RaceAudio(audio, session.snapshot(), [0])
for _ in range(400):
    session.step()
    race_audio.after_tick(session.snapshot())
    race_audio.update(1 / 60, base.render)
    audio.update(1 / 60)
    base.taskMgr.step()
race_audio.destroy()
print(base.sfxManagerList[0].is_valid())
"""


def python(*arguments, **environment):
    command = [sys.executable, *map(str, arguments)]
    run = subprocess.run(command, cwd=ROOT, env=os.environ | environment, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    return run


def test_a_recorded_race_follows_the_revs_and_the_height_varies_its_effects_and_does_not_clip(tmp_path):
    track = tmp_path / "leap.toml"
    track.write_text(LEAP)
    options = ["--riders", 1, "--player", "cruise", "--no-music", "--out", tmp_path]
    heard = json.loads(python("-m", "art.sounds.mix", track, *options).stdout)

    lowest, highest = heard["engine_hertz_followed"]
    assert heard["engine_on_pitch_share"] > 0.7
    assert highest > 1.3 * lowest
    assert heard["wind_rise_db"] > 4
    assert len(heard["variants_heard"]["cane"]) == 4
    assert heard["variant_repeats"] == 0
    assert 0.2 < heard["peak"] < 1
    assert (tmp_path / "mix.png").read_bytes().startswith(b"\x89PNG")


def test_the_two_volumes_are_separate_mute_silences_both_and_a_pile_up_does_not_clip(tmp_path):
    peaks = json.loads(python("-c", MIXER_STAGES, tmp_path / "mix.wav").stdout)
    assert min(peaks["music"], peaks["effects"]) > 0.1
    for stage in ("music turned down", "effects turned down", "muted"):
        assert peaks[stage] == pytest.approx(0, abs=1e-4), stage
    assert peaks["effects"] < peaks["pile-up"] < 1
    assert peaks["effects"] < peaks["rewards"] < 1


def test_with_no_device_a_race_runs_in_silence_and_prints_nothing():
    run = python("-c", NO_DEVICE, ALSOFT_DRIVERS="wave", ALSOFT_CONF=os.devnull)  # a file writer with no file
    assert (run.stdout.strip(), run.stderr) == ("False", "")
