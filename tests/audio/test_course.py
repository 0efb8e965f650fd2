"""The warnings of what is ahead, and a track's own music."""

import shutil

import pytest
from msgspec import structs

from game.audio.course import hazard_loops
from game.audio.cues import cue_for
from game.audio.variants import find_variants
from game.paths import SOUNDS
from game.sim import events
from game.sim.rider import AVALANCHE_RANGE
from game.track import Track
from game.track.hazard_kinds import USUAL
from game.track.schema import HazardSpec
from tests.audio.test_race_audio import HeardRace
from tests.courses import everything
from tests.moments import altered
from tests.racing import ring

WARNINGS = {"crossing-bell", "train-whistle", "snowball-rumble", "bell-toll", "belt-warning", "fork-ahead", "gap-ahead"}
WARNINGS |= {"swing", "ice-creak", "ice-break"}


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


def before(base, kind, **keys):
    hazard = HazardSpec(kind, 100, **keys)
    heard = HeardRace(base, Track(structs.replace(ring().spec, hazards=(hazard,)), kind))
    heard.session.place(heard.rider, 90, 0, 0)
    return heard


def test_thin_ice_creaks_and_then_breaks_once(offscreen_base):
    heard = before(offscreen_base, "crack", period=5)
    for heard.race.tick in range(1, 400):
        heard.hear([])
    *creaks, last = [effect for effect, _ in heard.audio.played]
    assert len(creaks) > 2 and set(creaks) == {"ice-creak"} and last == "ice-break"


def test_a_gust_is_heard_rising_before_it_blows_and_an_avalanche_grows_as_it_nears(offscreen_base):
    heard, levels = before(offscreen_base, "gust", period=10), {}
    gust = heard.race.track.hazards[0]
    for heard.race.tick in range(0, 600, 20):
        race = heard.session.snapshot()
        levels[gust.blowing(race.time), gust.warning(race.time)] = hazard_loops(race, race.riders)["gust"][0]
    assert 0 == levels[0, False] < levels[0, True] < levels[1, False]
    far, near = (hazard_loops(race, altered(race, 0, avalanche=AVALANCHE_RANGE - m).riders) for m in (35, 3))
    assert 0 < 2 * far["avalanche"][0] < near["avalanche"][0]


@pytest.mark.parametrize("kind", [kind for kind, usual in USUAL.items() if usual.looks])
def test_a_hazard_that_strikes_sounds_as_it_looks(kind):
    spec = structs.replace(ring().spec, hazards=tuple(HazardSpec(kind, 100, look=look) for look in USUAL[kind].looks))
    hazards = Track(spec, kind).hazards
    effects = [cue_for(events.HitHazard(0, 0, kind, n), 0, 1, hazards).effect for n in range(len(hazards))]
    assert effects[0] == f"hit-{kind}" and find_variants(SOUNDS / "effects").keys() >= set(effects)
    assert kind == "train" or effects[0] not in effects[1:]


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
