"""A track's tune, ambience and echo, its crowds, and the riders' voices."""

from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
from msgspec.structs import replace

from game.audio import Audio
from game.audio.elves import OWN_PAUSE, SAME_RIVAL_PAUSE, voice_of
from game.audio.mixer import DRY, Echo
from game.audio.places import ambience_of, room_of, tune_of
from game.modes.cast import CAST
from game.sim import TICK, events
from game.sim.rider import Finish
from game.track import Track
from game.track.looks import THEME_NAMES
from game.track.schema import Dressing, ScenerySpec
from game.track.soundscape import AMBIENCE_LABELS, TUNE_LABELS
from tests.audio.test_race_audio import HeardRace
from tests.courses import everything
from tests.racing import ring


def stand_at(heard, distance):
    heard.race.tick = max(heard.race.tick, 600)
    heard.session.place(heard.rider, distance, 0, 0)
    heard.frame()


def cries(heard):
    return [name.removeprefix("voices/") for name, _ in heard.audio.rare if name.startswith("voices/")]


def test_a_track_has_the_sounds_that_it_names_or_else_its_themes():
    def track(**keys):
        spec = replace(everything().spec, **{"tune": "", "ambience": "", **keys})
        return SimpleNamespace(spec=spec, seed=spec.seed)

    assert (tune_of(everything()), ambience_of(everything())) == ("clockwork", "polar")
    for theme in THEME_NAMES:
        assert ambience_of(track(theme=theme)) in AMBIENCE_LABELS
        tunes = {tune_of(track(theme=theme, seed=seed)) for seed in range(3)}
        assert len(tunes) > 1 and tunes <= TUNE_LABELS.keys()
    assert room_of(track(theme="cave", ambience="farm")) != DRY == room_of(track(theme="morning"))


def test_a_tunnel_echoes_the_engine_and_shuts_out_the_place(offscreen_base):
    heard = HeardRace(offscreen_base, everything())
    engine, place = heard.audio.streams["loops/engine-sled-echo"], heard.audio.streams["ambience/polar"]
    stand_at(heard, 1200)
    outside = place.target
    assert (heard.audio.echo, engine.target) == (DRY, 0) and outside > 0
    stand_at(heard, 1320)
    assert heard.audio.echo.level > 0 and engine.target > 0 and place.target < outside
    heard.race_audio.paused = True  # the pause menu is not in the tunnel
    assert heard.audio.echo == DRY


def test_an_echo_repeats_an_effect_later_and_fainter_until_it_is_hushed(offscreen_base):
    audio = Audio(offscreen_base)
    audio._sound, audio.echo = Mock(), Echo(0.5, 0.1)
    audio.play("rail")
    for _ in range(2):
        audio.update(0.11)
    audio.hush()
    audio.update(1.0)
    shots = [call.args[0] for call in audio._sound.call_args_list]
    assert [shot.gain for shot in shots] == [1, 0.5, 0.25] and len({shot.path for shot in shots}) == 1


def test_a_places_calls_come_now_and_then_and_never_twice_running(offscreen_base):
    heard = HeardRace(offscreen_base, everything())
    for _ in range(120):
        heard.frame(dt=1)
    calls = [name for name, _ in heard.audio.rare]
    assert 8 < len(calls) < 22 and set(calls) <= {"calls/seal", "calls/bear", "calls/ice-groan"}
    assert all(one != other for one, other in pairwise(calls))


@pytest.mark.parametrize("seeded", [True, False])
def test_crowds_swell_at_the_line_and_where_they_are_placed(offscreen_base, seeded):
    spec = replace(ring(80).spec, scenery=(ScenerySpec("crowd", 150, -12),), dressing=Dressing(crowds=seeded))
    track = Track(spec, "watched")
    heard, levels = HeardRace(offscreen_base, track), []
    for distance in (75, 110, 150, 260, 2 * track.length - 5):
        stand_at(heard, distance)
        levels.append(heard.audio.streams["crowd/cheering"].target)
    assert levels[0] < levels[1] < levels[2] and levels[3] < levels[2] / 4
    assert (levels[4] > levels[2]) == seeded


def test_a_crowd_roars_at_a_trick_gasps_at_a_crash_and_gives_an_ovation_that_ends(offscreen_base):
    heard = HeardRace(offscreen_base, ring(), riders=2)
    stand_at(heard, 0)
    heard.hear([events.DidTrick(600, 1, "spin")])
    for tick, event in ((600, events.DidTrick), (610, events.DidTrick), (900, events.WipedOut)):
        heard.hear([event(tick, 0, "")])
    heard.rider.outcome = Finish(100.0)
    heard.hear([events.Finished(910, 0, 100.0, 1)])
    assert [name for name, _ in heard.audio.rare if "crowd" in name] == ["crowd/roar", "crowd/gasp", "crowd/roar"]
    assert cries(heard)[-1] == "player/cheer"
    heard.frame()
    assert heard.audio.streams["crowd/cheering"].target > 0
    heard.frame(dt=10)
    assert heard.audio.streams["crowd/cheering"].target == 0


def test_a_ram_brings_an_ouch_and_then_the_rivals_own_taunt_but_nobody_chatters(offscreen_base):
    heard = HeardRace(offscreen_base, ring(), riders=2)
    for heard.race.tick in range(0, round(SAME_RIVAL_PAUSE / TICK), 20):
        heard.hear([events.Rammed(0, 1, 0)] if heard.race.tick == 0 else [events.DidTrick(0, n, "") for n in (0, 1)])
    rival = heard.race.riders[1].entrant.name.lower()
    assert cries(heard) == ["player/ouch", f"{rival}/taunt", *["player/whoop"] * int(SAME_RIVAL_PAUSE // OWN_PAUSE)]


def test_all_sixty_have_a_voice_that_suits_them(offscreen_base):
    race = HeardRace(offscreen_base, everything(), riders=60, mode="stampede").session.snapshot()
    for rider in race.riders:
        voice, pitch = voice_of(rider, race)
        assert voice == "player" if rider.is_player else CAST[voice].personality == rider.look
        assert (pitch == 1) == (rider.is_player or rider.name.lower() == voice)
