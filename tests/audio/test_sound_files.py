"""The files in sounds/, as they decode."""

import io
from itertools import combinations
from typing import get_args

import numpy as np
import pytest
import soundfile

from art.sounds.measures import click_at_seam
from art.sounds.recipes import HALF_RATE, RECIPES, generate
from game.audio.course import HAZARD_LOOPS
from game.audio.device import BUFFERED_SECONDS
from game.audio.elves import PLAYERS_VOICE, Mood
from game.audio.engines import ENGINE_NOTES
from game.audio.places import CALLS
from game.audio.ride import RIDE_LOOPS
from game.audio.variants import find_variants
from game.modes.cast import CAST
from game.paths import SOUNDS
from game.sim import VEHICLES
from game.track.soundscape import AMBIENCE_LABELS

EFFECTS = find_variants(SOUNDS / "effects")
ENGINES = [f"engine-{vehicle}-{layer}" for vehicle in VEHICLES for layer in ("low", "high", "echo")]
LOOPS = [f"loops/{name}" for name in (*RIDE_LOOPS, *HAZARD_LOOPS.values(), *ENGINES)]
LOOPS += ["crowd/murmur", "crowd/cheering", *(f"ambience/{name}" for name in AMBIENCE_LABELS)]


def test_the_files_are_exactly_those_that_the_generator_makes():
    on_disk = {path.relative_to(SOUNDS).as_posix() for path in SOUNDS.glob("*/**/[!.]*") if path.is_file()}
    assert on_disk == set(RECIPES)


@pytest.mark.parametrize("name", ["effects/rail-2.ogg", "effects/cane-1.ogg", "loops/engine-bike-high.ogg"])
def test_the_generator_makes_the_shipped_sound_again(name):
    made = soundfile.read(io.BytesIO(generate(name)))[0]
    shipped = soundfile.read(SOUNDS / name)[0]
    assert np.corrcoef(made, shipped)[0, 1] > 0.99


@pytest.mark.parametrize("folder", ["loops", "ambience", "crowd", "voices/timber"])
def test_a_stream_fits_one_of_panda3ds_blocks_or_has_a_second_queued(folder):
    for info in map(soundfile.info, (SOUNDS / folder).iterdir()):
        block_seconds = 65536 / (2 * info.channels * info.samplerate)
        assert block_seconds < BUFFERED_SECONDS or info.duration < block_seconds, info.name


def test_every_place_has_its_calls_and_each_call_has_a_place():
    calls = find_variants(SOUNDS / "calls")
    assert CALLS.keys() == AMBIENCE_LABELS.keys() and all(len(names) > 1 for names in CALLS.values())
    assert calls.keys() == {name for names in CALLS.values() for name in names}


def test_each_of_the_cast_has_every_cry_in_a_voice_unlike_the_others():
    spectra = []
    for name in (PLAYERS_VOICE, *CAST):
        cries = find_variants(SOUNDS / "voices" / name)
        assert {mood: len(files) for mood, files in cries.items()} == dict.fromkeys(get_args(Mood), 3)
        power = np.abs(np.fft.rfft(soundfile.read(cries["cheer"][0])[0], 16000)[:4000]) ** 2
        spectra.append(np.sqrt(power.reshape(-1, 40).sum(axis=1)))
    assert np.triu(np.corrcoef(spectra), 1).max() < 0.85


@pytest.mark.parametrize("event", EFFECTS)
def test_an_event_has_three_different_mono_variants_that_do_not_clip_or_click(event):
    variants = [soundfile.read(path)[0] for path in EFFECTS[event]]
    assert len(variants) >= 3
    for sound in variants:
        assert sound.ndim == 1
        assert 0.1 < np.abs(sound).max() < 1
        assert max(abs(sound[0]), abs(sound[-1])) < 0.03
    assert not any(np.array_equal(one, other) for one, other in combinations(variants, 2))


@pytest.mark.parametrize("name", LOOPS)
def test_a_loop_lasts_eight_seconds_and_has_no_click_or_dip_at_its_seam(name):
    loop, rate = soundfile.read(SOUNDS / f"{name}.ogg")
    assert len(loop) >= 8 * rate
    assert loop.ndim == 1 or not name.startswith("loops/") or name.endswith("-echo")  # only mono can be placed
    assert np.abs(loop).max() < 1
    assert click_at_seam(loop) < 1.5
    usual = np.median(loop[: 80 * 2000].reshape(80, -1).std(axis=1))
    assert np.concatenate([loop[-1000:], loop[:1000]]).std() > 0.5 * usual


def test_the_seam_check_hears_a_loop_that_is_cut_short():
    loop = soundfile.read(SOUNDS / "loops" / "engine-sled-low.ogg")[0]
    cut = 20_000 + np.argmax(np.abs(loop[20_000:30_000] - loop[0]))
    assert click_at_seam(loop[:cut]) > 3


@pytest.mark.parametrize("vehicle", VEHICLES)
@pytest.mark.parametrize("layer", ["low", "high"])
def test_an_engine_loop_fires_at_the_rate_that_the_game_tunes_it_from(vehicle, layer):
    loop = soundfile.read(SOUNDS / "loops" / f"engine-{vehicle}-{layer}.ogg")[0]
    power = np.abs(np.fft.rfft(loop)) ** 2
    bins_a_hertz = len(loop) // HALF_RATE
    rate = getattr(ENGINE_NOTES[vehicle], f"{layer}_loop")
    assert max(range(rate * 2 // 3, 2 * rate), key=lambda hertz: power[:: hertz * bins_a_hertz].sum()) == rate
