import datetime
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.stampede import CIRCUITS, CircuitScore
from game.storage.stampede import SavedRun, Score, StampedeStore
from tests.disk import no_space

SAMPLE = Path(__file__).parents[1] / "samples" / "stampede-v1.json"


def circuit(place, hits=3):
    return CircuitScore(place, place <= 6, hits, 200 * hits, 1000 * (place <= 6), 50)


def reopened():
    return StampedeStore(pytest.fail)


def test_a_run_is_there_after_a_restart_and_opens_the_circuits_it_reached():
    store = reopened()
    assert (store.run, store.open_circuits) == (None, 1)
    store.begin(0)
    store.add_circuit(store.add_circuit(store.run, circuit(6)), circuit(1, hits=10))
    assert (reopened().run, reopened().open_circuits) == (SavedRun(0, 2, 4700, 13), 3)
    store.begin(1)
    assert (reopened().run, reopened().open_circuits) == (SavedRun(1, 1), 3)


def test_going_out_opens_nothing_and_the_score_waits_for_its_name():
    store = reopened()
    store.begin(0)
    store.add_circuit(store.run, circuit(7))
    later = reopened()
    assert (later.run.out, later.run.score, later.open_circuits) == (True, 650, 1)
    later.end(later.run, "SIXTEEN LETTERS!")
    assert reopened().run is None
    assert [(score.name, score.points) for score in reopened().scores] == [("SIXTEEN LETTERS!", 650)]


def test_the_last_circuit_wins_the_run():
    store = reopened()
    assert store.add_circuit(SavedRun(0, len(CIRCUITS) - 1), circuit(6)).won
    assert reopened().open_circuits == len(CIRCUITS)


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(st.lists(st.integers(1, 9), max_size=10))
def test_the_table_holds_the_best_six_and_the_earlier_of_equals(tmp_path_factory, points):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ELFZERO_HOME", str(tmp_path_factory.mktemp("home")))
        store = reopened()
        for number, score in enumerate(points):
            rank, new = store.rank(score), store.end(SavedRun(0, 0, score, out=True), str(number))
            assert rank == (store.scores.index(new) + 1 if new in store.scores else None)
        expected = sorted(enumerate(points), key=lambda entry: -entry[1])[:6]
        assert [(int(score.name), score.points) for score in reopened().scores] == expected


def test_a_full_disk_keeps_the_old_file_and_the_run_is_saved_once_there_is_room(user_home, monkeypatch):
    told = []
    store = StampedeStore(told.append)
    store.begin(0)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", no_space)
        run = store.add_circuit(store.run, circuit(1))
    assert "No space left" in told[0]
    assert (store.run, reopened().run) == (run, SavedRun(0, 0))
    store.add_circuit(run, circuit(2))
    assert reopened().run == SavedRun(0, 2, 3300, 6)


@pytest.mark.parametrize("text", ['{"version": 2}', '{"version": 1, "run": {"first": 0, "circuit": 99}}', "{ cut"])
def test_a_newer_or_damaged_file_is_told_of_and_kept(user_home, text):
    user_home.mkdir()
    (user_home / "stampede.json").write_text(text)
    told = []
    StampedeStore(told.append).begin(0)
    assert "stampede.json" in told[0]
    assert (user_home / "stampede.kept-1.json").read_text() == text


def test_the_frozen_sample_opens(user_home):
    user_home.mkdir()
    shutil.copy(SAMPLE, user_home / "stampede.json")
    store = reopened()
    assert (store.run, store.open_circuits) == (SavedRun(1, 3, 21450, 57), 8)
    assert store.scores[0] == Score("JOLLY ROGER", 98400, 0, 8, datetime.date(2026, 12, 24))
