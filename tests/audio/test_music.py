"""The scores, and the files that were made from them. Neither needs the soundfont."""

import numpy as np
import pytest
import soundfile
from scipy import signal

from art.sounds.dsp import RATE, samples
from art.sounds.measures import band_levels, click_at_seam, loudness_range
from art.sounds.music import band
from art.sounds.music.arranging import Section, Tune
from art.sounds.music.parts import lead
from art.sounds.music.proofs import mistakes
from art.sounds.notation import Strain, read_melody
from art.sounds.tunes import TUNES
from game.paths import SOUNDS
from game.track.soundscape import TUNE_LABELS


@pytest.mark.parametrize("name", TUNES)
def test_a_score_is_sound_and_its_file_runs_back_into_its_start_without_a_gap(name):
    assert mistakes(TUNES[name]) == []
    path = SOUNDS / "music" / f"{name}.ogg"
    assert soundfile.info(path).frames == samples(TUNES[name].seconds)
    # Seeking is inexact near the end of a file.
    start, end = soundfile.read(path, frames=RATE // 2)[0], soundfile.read(path, start=-2 * RATE)[0][-RATE // 2 :]
    assert min(start[:2000].std(), end[-2000:].std()) > 0.01
    # At half the rate, as the encoder leaves nothing in the top octave to compare a click with.
    assert click_at_seam(signal.resample(np.concatenate([start, end]).mean(axis=1), RATE // 2)) < 1.5


@pytest.mark.parametrize("name", TUNE_LABELS)
def test_a_race_tune_lasts_two_minutes_has_a_quiet_passage_and_lifts_on_the_last_lap(name):
    race, last_lap = TUNES[f"race-{name}"], TUNES[f"last-lap-{name}"]
    assert 110 < race.seconds < 130 and last_lap.seconds > 20
    assert last_lap.tempo > race.tempo and last_lap.transpose > race.transpose
    assert np.ptp([section.level for section in race.sections]) >= 7
    assert all("bells" in section.beat for section in race.sections)


def test_a_tune_as_played_is_quiet_and_loud_by_turns():
    assert loudness_range(soundfile.read(SOUNDS / "music" / "race-high-road.ogg")[0][:, 0]) > 7


def test_the_engine_and_the_music_each_have_bands_of_their_own():
    music, engine = (
        band_levels(*soundfile.read(SOUNDS / name, frames=4 * RATE, always_2d=True))
        for name in ("music/last-lap-jingle-bells.ogg", "loops/engine-sled-high.ogg")
    )
    assert engine["150-500"] > music["150-500"] + 8
    assert music["1000-4000"] > engine["1000-4000"] + 4


@pytest.mark.parametrize(
    ("melody", "counter", "mistake"),
    [("F5:8 |", "", "against the chord"), ("C8:8 |", "", "can't reach"), ("C5:8 |", "B4:8 |", "counter-line")],
)
def test_the_proof_reader_finds_a_wrong_note(melody, counter, mistake):
    [found] = mistakes(Tune([Section(Strain("C", melody, counter), [lead(band.flute)], {})], tempo=120))
    assert mistake in found


def test_a_bar_of_the_wrong_length_is_refused():
    assert [note.pitch for note in read_melody("C4:3 Bb4 r:2 F#5:2 |", bar=8)] == [60, 70, 78]
    with pytest.raises(ValueError, match="7 eighths"):
        read_melody("C4:3 Bb4 r:2 F#5 |", bar=8)


def test_the_soundfonts_notice_is_among_the_files_that_ship():
    notice = (SOUNDS / "CREDITS.txt").read_text(encoding="utf-8")
    assert "S. Christian Collins" in notice and "Permission is hereby granted" in notice
