"""The warnings of what is ahead, and a track's own music."""

import shutil

import pytest
from msgspec import structs

from game.audio.variants import find_variants
from game.paths import SOUNDS
from game.track import Track
from tests.audio.test_race_audio import HeardRace
from tests.courses import everything

WARNINGS = {"crossing-bell", "train-whistle", "snowball-rumble", "bell-toll", "belt-warning", "fork-ahead", "gap-ahead"}


@pytest.mark.parametrize(
    ("distance", "way", "expected"),
    [
        (440, 0, {"crossing-bell", "train-whistle"}),
        (570, 0, {"snowball-rumble", "belt-warning"}),
        (1000, 0, {"bell-toll"}),
        (1000, 2, set()),
    ],
)
def test_a_hazard_is_heard_from_well_before_it_on_its_own_way(offscreen_base, distance, way, expected):
    heard = HeardRace(offscreen_base, everything())
    heard.session.place(heard.rider, distance, 0, 0, way=way)
    for heard.race.tick in range(1, 480):
        heard.hear([])
    assert {effect for effect, _ in heard.audio.played} == expected


def test_a_fork_chimes_once(offscreen_base):
    heard = HeardRace(offscreen_base, everything())
    heard.race.tick = 1
    heard.session.place(heard.rider, 755, 0, 20)
    heard.ride(200)
    assert [effect for effect, _ in heard.audio.played if effect in WARNINGS] == ["fork-ahead"]
    assert find_variants(SOUNDS / "effects").keys() >= WARNINGS


@pytest.mark.parametrize("state", ["whole", "missing", "cut short", "scrambled"])
def test_a_tracks_own_music_plays_to_the_last_lap_unless_it_cannot(offscreen_base, tmp_path, state):
    tune = shutil.copy(SOUNDS / "effects" / "win-1.ogg", tmp_path / "tune.ogg")
    data = tune.read_bytes()
    tune.write_bytes({"cut short": data[:5000], "scrambled": data[:300] + bytes(900) + data[1200:]}.get(state, data))
    if state == "missing":
        tune.unlink()
    track = Track(structs.replace(everything().spec, music="tune.ogg"), "own", folder=tmp_path)
    heard = HeardRace(offscreen_base, track)
    heard.race.tick, heard.rider.progress.lap = 1, track.laps
    heard.frame()
    assert heard.audio.tune == tune if state == "whole" else heard.audio.tune.startswith("last-lap-")
