"""The files in sounds/, as they decode."""

import io
from itertools import combinations

import numpy as np
import pytest
import soundfile

from art.sounds.__main__ import LOOP_RATE, generate, recipes
from art.sounds.dsp import RATE
from art.sounds.notation import read_melody
from art.sounds.tunes import TUNES
from game.audio.engines import ENGINE_NOTES
from game.audio.ride import RIDE_LOOPS
from game.audio.variants import find_variants
from game.paths import SOUNDS
from game.sim import VEHICLES

EFFECTS = find_variants(SOUNDS / "effects")
LOOPS = [*RIDE_LOOPS, "belt", *(f"engine-{vehicle}-{layer}" for vehicle in VEHICLES for layer in ("low", "high"))]


def click_at_seam(loop):
    """How badly the samples across the seam follow from those before, against the loop's own surprises."""
    order = 24
    stretch = np.concatenate([loop[-8000:], loop[:8000]])
    before, after = np.lib.stride_tricks.sliding_window_view(stretch[:-1], order), stretch[order:]
    inside = np.abs(np.arange(len(after)) + order - 8000) > order
    surprise = np.abs(after - before @ np.linalg.lstsq(before[inside], after[inside])[0])
    return surprise[~inside].max() / surprise[inside].max()


def test_the_files_are_exactly_those_that_the_generator_makes():
    on_disk = {path.relative_to(SOUNDS).as_posix() for path in SOUNDS.glob("*/[!.]*")}
    assert on_disk == {name for name, _ in recipes()}


@pytest.mark.parametrize("name", ["effects/rail-2.ogg", "effects/cane-1.ogg", "loops/engine-bike-high.wav"])
def test_the_generator_makes_the_shipped_sound_again(name):
    made = soundfile.read(io.BytesIO(generate(name, dict(recipes())[name])))[0]
    shipped = soundfile.read(SOUNDS / name)[0]
    assert np.corrcoef(made, shipped)[0, 1] > 0.99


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
def test_a_loop_has_no_click_or_dip_at_its_seam(name):
    loop = soundfile.read(SOUNDS / "loops" / f"{name}.wav")[0]
    assert loop.ndim == 1
    assert np.abs(loop).max() < 1
    assert click_at_seam(loop) < 1.5
    assert np.concatenate([loop[-1000:], loop[:1000]]).std() > 0.5 * loop.std()


def test_the_seam_check_hears_a_loop_that_is_cut_short():
    loop = soundfile.read(SOUNDS / "loops" / "engine-sled-low.wav")[0]
    cut = 20_000 + np.argmax(np.abs(loop[20_000:30_000] - loop[0]))
    assert click_at_seam(loop[:cut]) > 3


@pytest.mark.parametrize("vehicle", VEHICLES)
@pytest.mark.parametrize("layer", ["low", "high"])
def test_an_engine_loop_fires_at_the_rate_that_the_game_tunes_it_from(vehicle, layer):
    loop = soundfile.read(SOUNDS / "loops" / f"engine-{vehicle}-{layer}.wav")[0]
    power = np.abs(np.fft.rfft(loop)) ** 2
    bins_a_hertz = len(loop) // LOOP_RATE
    rate = getattr(ENGINE_NOTES[vehicle], f"{layer}_loop")
    assert max(range(rate * 2 // 3, 2 * rate), key=lambda hertz: power[:: hertz * bins_a_hertz].sum()) == rate


@pytest.mark.parametrize("name", TUNES)
def test_a_tune_runs_back_into_its_start_without_a_gap(name):
    path = SOUNDS / "music" / f"{name}.ogg"
    start, end = soundfile.read(path, frames=RATE // 4)[0], soundfile.read(path, start=-RATE // 4)[0]
    assert min(start[:2000].std(), end[-2000:].std()) > 0.01
    assert np.abs(start[0] - end[-1]).max() < np.abs(np.diff(start, axis=0)).max()


def test_each_race_tune_has_a_faster_and_higher_last_lap():
    races = [name for name in TUNES if name.startswith("race-")]
    assert len(races) >= 3
    for name in races:
        race, last_lap = TUNES[name], TUNES[name.replace("race-", "last-lap-")]
        assert last_lap.tempo > race.tempo
        assert last_lap.transpose > race.transpose


def test_a_bar_of_the_wrong_length_is_refused():
    assert [note.pitch for note in read_melody("C4:3 Bb4 r:2 F#5:2 |", bar=8)] == [60, 70, 78]
    with pytest.raises(ValueError, match="7 eighths"):
        read_melody("C4:3 Bb4 r:2 F#5 |", bar=8)
