import datetime
import os
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.screens.top_five import rides_with_earlier_versions
from game.storage import saved_file
from game.storage.records import Record, RecordBook, Records
from game.storage.saved_file import SavedFile
from tests.disk import no_space

# Frozen: every later release must open this file as it is.
SAMPLE = (Path(__file__).parents[1] / "samples" / "records-v1.json").read_bytes()
RIDE = "0123456789abcdef"


def record(time_ms, initials="ABC"):
    return Record(initials, time_ms, "sled", "normal", datetime.date(2026, 12, 26))


def times(ride=RIDE, mode="race"):
    return [entry.time_ms for entry in Records(pytest.fail).top(ride, mode)]


@pytest.fixture
def path(user_home):
    user_home.mkdir()
    return user_home / "records.json"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_version_1_opens_however_an_editor_saved_it(path, encoding):
    path.write_bytes(SAMPLE.decode().replace("\n", "\r\n").encode(encoding))
    assert Records(pytest.fail).top(RIDE, "race") == [
        Record("ZOË", 131204, "bike", "beat-this", datetime.date(2026, 12, 24)),
        Record("ELF", 150000, "sled", "easy", datetime.date(2026, 12, 25)),
    ]


def test_the_five_fastest_are_kept_and_a_tie_goes_to_the_earlier():
    records = Records(pytest.fail)
    for time_ms in (500, 100, 600, 400, 200, 300):
        records.add(RIDE, "race", "Track", record(time_ms))
    assert times() == [100, 200, 300, 400, 500]
    assert [records.rank(RIDE, "race", time_ms) for time_ms in (99, 100, 499, 500)] == [1, 2, 5, None]
    records.add(RIDE, "race", "Track", record(100, "NEW"))
    assert [entry.initials for entry in records.top(RIDE, "race")][:2] == ["ABC", "NEW"]


def test_each_ride_and_mode_has_its_own_table_and_renaming_keeps_it(path):
    path.write_bytes(SAMPLE)
    records = Records(pytest.fail)
    records.add("changed", "race", "Tinsel Valley", record(1))
    records.add(RIDE, "trial", "Tinsel Valley", record(2))
    records.add(RIDE, "race", "Renamed", record(3))
    assert (times("changed"), times(mode="trial"), times()) == ([1], [2], [3, 131204, 150000])


UNREADABLE = {
    "empty": (b"", "damaged"),
    "cut off": (SAMPLE[:200], "damaged"),
    "binary": (bytes(range(128, 256)), "damaged"),
    "a list": (b"[]", "no version"),
    "nested without end": (b"[" * 100_000, "damaged"),
    "a wrong type": (SAMPLE.replace(b"131204", b'"fast"'), "time_ms"),
    "an unknown key": (SAMPLE.replace(b'"mode"', b'"ghost": 1, "mode"'), "ghost"),
    "half a character": (SAMPLE.replace(b"ELF", rb"\ud800"), "damaged"),
    "newer": (SAMPLE.replace(b'"version": 1', b'"version": 99'), "newer release"),
    "huge": (SAMPLE + b" " * saved_file.MAX_BYTES, "too large"),
}


@pytest.mark.parametrize("case", UNREADABLE)
def test_an_unreadable_file_is_reported_and_kept(path, case):
    data, cause = UNREADABLE[case]
    path.write_bytes(data)
    earlier = path.with_name("records.kept-1.json")
    earlier.write_text("kept before")
    told = []
    records = Records(told.append)
    assert records.top(RIDE, "race") == []
    assert cause in told[0] and str(path) in told[0]
    assert path.read_bytes() == data

    records.add(RIDE, "race", "Track", record(7))
    kept = path.with_name("records.kept-2.json")
    assert kept.read_bytes() == data and str(kept) in told[1]
    assert earlier.read_text() == "kept before"
    assert times() == [7]


def test_a_full_disk_keeps_the_old_file_and_the_record_is_saved_later(path, monkeypatch):
    path.write_bytes(SAMPLE)
    told = []
    records = Records(told.append)
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", no_space)
        records.add(RIDE, "race", "Track", record(7))
    assert path.read_bytes() == SAMPLE
    assert "No space left" in told[0]
    assert not list(path.parent.glob("*draft*"))
    assert records.top(RIDE, "race")[0] == record(7)

    records.add(RIDE, "race", "Track", record(8))
    assert times() == [7, 8, 131204, 150000]


def test_a_folder_that_cannot_be_made_is_reported(user_home):
    user_home.write_text("a file in the way")
    told = []
    Records(told.append).add(RIDE, "race", "Track", record(7))
    assert len(told) == 1 and "could not be saved" in told[0]


def test_a_save_that_would_be_too_large_to_open_is_refused(path, monkeypatch):
    monkeypatch.setattr(saved_file, "MAX_BYTES", len(SAMPLE) + 10)
    path.write_bytes(SAMPLE)
    told = []
    Records(told.append).add(RIDE, "race", "Track", record(7))
    assert path.read_bytes() == SAMPLE and "too large" in told[0]


def test_a_save_waits_for_the_lock_and_then_gives_up(path, monkeypatch):
    monkeypatch.setattr(saved_file, "LOCK_WAIT_SECONDS", 0.01)
    told = []
    with FileLock(f"{path}.lock"):
        Records(told.append).add(RIDE, "race", "Track", record(7))
    assert not path.exists() and "another copy" in told[0]


def test_the_records_of_earlier_versions_are_listed_after_their_track(path):
    records = Records(pytest.fail)
    for ride, title in (("first", "Loop"), ("lost", "Gone"), ("second", "Loop"), ("now", "Loop")):
        records.add(ride, "trial", title, record(7))
    tracks = [SimpleNamespace(title="Loop", ride_hash="now"), SimpleNamespace(title="Run", ride_hash="run")]
    rides = rides_with_earlier_versions(tracks, Records(pytest.fail).other_rides({"now", "run"}))
    assert [(ride.title, ride.ride_hash) for ride in rides] == [
        ("Loop", "now"),
        ("Loop (old)", "second"),
        ("Loop (old 2)", "first"),
        ("Run", "run"),
        ("Gone (old)", "lost"),
    ]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(name=st.text(max_size=16), title=st.text(max_size=120))
@example(name='\1red\1 "Zoë"\n', title="<b>$x$</b>\0")
def test_any_name_comes_back_as_it_went_in(tmp_path_factory, name, title):
    file = SavedFile(tmp_path_factory.mktemp("names") / "records.json", RecordBook, 1, pytest.fail)
    file.update(lambda book: book.with_record(RIDE, "race", title, record(7, name)))
    (table,) = file.load().tables
    assert (table.records[0].initials, table.track) == (name, title[:100])
