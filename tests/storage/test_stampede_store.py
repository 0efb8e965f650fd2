import datetime
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.modes.stampede import CIRCUITS, CircuitScore
from game.storage import stampede
from game.storage.stampede import Run, Score, StampedeStore
from tests.disk import no_space

SAMPLE = Path(__file__).parents[1] / "samples" / "stampede-v1.json"


def circuit(place, hits=3):
    return CircuitScore(place, place <= 6, hits, 200 * hits, 1000 * (place <= 6), 50)


def reopened():
    return StampedeStore(pytest.fail)


def standing(store):
    run = store.run
    return run and (CIRCUITS.index(run.first), CIRCUITS.index(run.circuit), run.score, run.hits)


def test_a_run_is_there_after_a_restart_and_opens_the_circuits_it_reached():
    store = reopened()
    assert (store.run, store.open_circuits) == (None, 1)
    store.add_circuit(store.add_circuit(store.begin(CIRCUITS[0]), circuit(6)), circuit(1, hits=10))
    assert (standing(reopened()), reopened().open_circuits) == ((0, 2, 4700, 13), 3)
    store.end(store.begin(CIRCUITS[1], giving_up=store.run), None)
    assert (reopened().run, reopened().open_circuits) == (None, 3)


def test_going_out_opens_nothing_and_the_score_waits_for_its_name():
    store = reopened()
    store.add_circuit(store.begin(CIRCUITS[0]), circuit(7))
    later = reopened()
    assert (later.run.out, later.run.score, later.open_circuits) == (True, 650, 1)
    later.end(later.run, "SIXTEEN LETTERS!")
    assert reopened().run is None
    assert [(score.name, score.points) for score in reopened().scores] == [("SIXTEEN LETTERS!", 650)]


def test_the_last_circuit_wins_the_run():
    store = reopened()
    assert store.add_circuit(store.begin(CIRCUITS[-1]), circuit(6)).won
    assert reopened().open_circuits == len(CIRCUITS)


def test_a_second_copy_neither_rolls_a_run_back_nor_enters_it_again():
    reopened().begin(CIRCUITS[0])
    one, other = reopened(), reopened()
    stale = other.run
    run = one.add_circuit(one.add_circuit(one.run, circuit(1)), circuit(1))
    assert other.add_circuit(stale, circuit(9)) is None
    assert reopened().run == run

    out = one.add_circuit(run, circuit(9))
    assert one.end(out, "ONE") and not other.end(out, "TWO")
    assert other.add_circuit(stale, circuit(1)) is None
    assert (reopened().run, [score.name for score in reopened().scores]) == (None, ["ONE"])


def test_a_new_run_in_a_second_copy_gives_up_only_what_that_copy_showed():
    reopened().begin(CIRCUITS[0])
    one, other = reopened(), reopened()
    further = one.add_circuit(one.run, circuit(1))
    other.end(other.begin(CIRCUITS[0], giving_up=other.run), None)
    assert reopened().run == further


def test_a_save_that_is_tried_again_does_not_roll_back_another_copy(monkeypatch):
    run = reopened().begin(CIRCUITS[0])
    one, other = reopened(), StampedeStore(print)
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", no_space)
        other.add_circuit(run, circuit(2))
    further = one.add_circuit(one.add_circuit(run, circuit(1)), circuit(1))
    assert other.save() and reopened().run == further


@settings(max_examples=15, deadline=None, derandomize=True, database=None)
@given(st.lists(st.integers(1, 9), max_size=10))
def test_the_table_holds_the_best_six_and_the_earlier_of_equals(tmp_path_factory, points):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ELFZERO_HOME", str(tmp_path_factory.mktemp("home")))
        store = reopened()
        for number, score in enumerate(points):
            rank, new = (
                store.rank(score),
                store.end(Run(str(number), CIRCUITS[0], CIRCUITS[0], score, out=True), str(number)),
            )
            assert rank == (store.scores.index(new) + 1 if new in store.scores else None)
        expected = sorted(enumerate(points), key=lambda entry: -entry[1])[:6]
        assert [(int(score.name), score.points) for score in reopened().scores] == expected


def test_a_full_disk_keeps_the_old_file_and_the_run_is_saved_once_there_is_room(user_home, monkeypatch):
    told = []
    store = StampedeStore(told.append)
    store.begin(CIRCUITS[0])
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", no_space)
        run = store.add_circuit(store.run, circuit(1))
    assert "No space left" in told[0]
    assert (store.run, standing(reopened())) == (run, (0, 0, 0, 0))
    store.add_circuit(run, circuit(2))
    assert standing(reopened()) == (0, 2, 3300, 6)


def test_a_bad_run_costs_only_itself_and_stays_in_the_file(user_home):
    user_home.mkdir()
    path, told = user_home / "stampede.json", []
    path.write_text(SAMPLE.read_text().replace('"circuit": 3', '"circuit": 99'))
    store = StampedeStore(told.append)
    assert (store.run, len(store.scores), store.open_circuits) == (None, 2, 8) and "circuit" in told[0]
    store.begin(CIRCUITS[0])
    assert [run["circuit"] for run in json.loads(path.read_text())["runs"]] == [CIRCUITS[0], 99]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("circuits", [CIRCUITS, ("new", *CIRCUITS, "ninth")])
def test_the_frozen_samples_open_and_mean_the_same_when_there_are_more_tracks(
    user_home, monkeypatch, version, circuits
):
    monkeypatch.setattr(stampede, "CIRCUITS", circuits)
    user_home.mkdir()
    shutil.copy(SAMPLE.with_name(f"stampede-v{version}.json"), user_home / "stampede.json")
    store = reopened()
    assert store.run == Run("version-1", "tinsel-valley", "mirror-lake", 21450, 57)
    assert circuits[store.open_circuits - 1] == "north-pole-ring"
    assert store.scores == (
        Score("JOLLY ROGER", 98400, "first-frost", "north-pole-ring", datetime.date(2026, 12, 24), won=True),
        Score("ELF", 5200, "lantern-lane", "lantern-lane", datetime.date(2026, 12, 25)),
    )
    store.add_circuit(store.run, circuit(1))
    assert (reopened().run.circuit, reopened().scores) == ("drummer-boy", store.scores)
