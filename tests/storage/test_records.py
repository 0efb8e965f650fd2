import datetime
import json
import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock
from hypothesis import example, given, settings
from hypothesis import strategies as st

from game.screens.top_five import ride_titles
from game.storage import saved_file
from game.storage.records import Record, RecordBook, Records, Ride, ride_of
from game.storage.rides import with_earlier_rides
from game.storage.saved_file import SavedFile
from game.track import load_track
from tests.disk import no_space

# Frozen: every later release must open this file as it is.
SAMPLES = Path(__file__).parents[1] / "samples"
CASES = SAMPLES.with_name("cases")
SAMPLE = (SAMPLES / "records-v1.json").read_bytes()
RIDE = Ride("Track", ("0123456789abcdef",), 1)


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
        records.add(RIDE, "race", record(time_ms))
    assert times() == [100, 200, 300, 400, 500]
    records.add(RIDE, "race", record(100, "NEW"))
    assert [entry.initials for entry in records.top(RIDE, "race")][:2] == ["ABC", "NEW"]


def test_each_ride_and_mode_has_its_own_table_and_renaming_keeps_it(path):
    path.write_bytes(SAMPLE)
    records = Records(pytest.fail)
    changed, retuned = RIDE._replace(hashes=("changed",)), RIDE._replace(riding=2)
    records.add(changed, "race", record(1))
    records.add(RIDE, "trial", record(2))
    records.add(RIDE._replace(title="Renamed"), "race", record(3))
    records.add(retuned, "race", record(4))
    assert (times(changed), times(mode="trial"), times(), times(retuned)) == ([1], [2], [3, 131204, 150000], [4])


def test_a_track_has_earlier_times_once_it_or_the_riding_has_changed(path):
    records = Records(pytest.fail)
    records.add(RIDE, "race", record(1))
    reshaped = RIDE._replace(hashes=("changed",))
    assert records.has_earlier(reshaped, "race") and records.has_earlier(RIDE._replace(title="New", riding=9), "race")
    assert not records.has_earlier(RIDE, "race") and not records.has_earlier(reshaped, "duel")
    assert not records.has_earlier(reshaped._replace(title="Another"), "race")


def test_version_2_opens(path):
    shutil.copy(SAMPLES / "records-v2.json", path)
    records = Records(pytest.fail)
    assert records.top(RIDE._replace(riding=7), "trial") == [
        Record("ZOË", 6417, "bike", "normal", datetime.date(2026, 12, 29))
    ]
    assert records.tables[0].track_file == Path(os.fsdecode(b"/tracks/caf\xe9 1.toml"))


@pytest.mark.parametrize(
    ("track", "stored_as"),
    [(SAMPLES / "track-v1.toml", "239eed2ed9b4fd7a"), (CASES / "default-key.toml", "e0adb33f6b853174")],
)
def test_a_version_1_table_is_found_by_its_track_and_takes_the_new_hash(path, track, stored_as):
    path.write_bytes(SAMPLE.replace(RIDE.hashes[0].encode(), stored_as.encode()))
    ride = ride_of(load_track(track).spec, "name")._replace(riding=1)
    Records(pytest.fail).add(ride, "race", record(7))
    assert times(ride._replace(hashes=ride.hashes[:1])) == [7, 131204, 150000]


def test_renaming_changes_one_entry_and_adds_none():
    records = Records(pytest.fail)
    for time_ms in (100, 200, 200):
        records.add(RIDE, "race", record(time_ms))
    records.rename(RIDE, "race", record(200), "NEW")
    records.rename(RIDE, "race", record(999), "OUT")
    assert Records(pytest.fail).top(RIDE, "race") == [record(100), record(200, "NEW"), record(200)]


def test_one_bad_date_among_forty_records_costs_only_itself_and_stays_in_the_file(path):
    shutil.copy(CASES / "records-one-bad-date.json", path)
    before, told = json.loads(path.read_text())["tables"], []
    records = Records(told.append)
    assert sum(len(table.records) for table in records.tables) == 39
    for table in records.tables:
        records.add(Ride(table.track, (table.ride_hash,), 1), table.mode, record(900_000_000))
    assert len(told) == 1 and "date" in told[0]
    after = [entry for table in json.loads(path.read_text())["tables"] for entry in table["records"]]
    assert all(entry in after for table in before for entry in table["records"])
    assert [file.name for file in path.parent.glob("*.json")] == ["records.json"]


@pytest.mark.parametrize(
    ("good", "bad", "left"),
    [
        (b"131204", b'"fast"', [150000]),
        (b'"ELF"', rb'"\ud800"', [131204]),
        (b'"Tinsel Valley"', b'"Tinsel Valley", "ghost": [1, {"a": null}]', [131204, 150000]),
        (b'"easy"', b'"easy", "unread": true', [131204, 150000]),
        (b'"race"', b"-17", []),
        (b'"tables": [', b'"tables": ["a stray line",', [131204, 150000]),
        (b'"version": 1', b'"Note": "mine"', [131204, 150000]),
    ],
)
def test_a_bad_entry_value_or_key_costs_only_itself_and_outlasts_saves(path, good, bad, left):
    path.write_bytes(SAMPLE.replace(good, bad))
    for time_ms in (1, 2):
        told = []
        Records(told.append).add(RIDE, "race", record(time_ms))
        assert len(told) == 1 and "stays in the file" in told[0]
    assert [entry.time_ms for entry in Records(told.append).top(RIDE, "race")] == [1, 2, *left]
    assert b"".join(bad.split()[-1:]).rstrip(b",]}") in path.read_bytes()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (SAMPLE.replace(b'"version": 1', b'"version": 99'), "newer release"),
        (SAMPLE.replace(b'"version": 1', b'"version": "3.0"'), "not a whole number"),
        (SAMPLE + b" " * saved_file.MAX_BYTES, "too large"),
    ],
    ids=["newer", "odd version", "huge"],
)
def test_what_may_be_a_newer_releases_file_is_left_as_it_is_and_times_are_kept_beside_it(path, data, cause):
    path.write_bytes(data)
    for time_ms in (7, 8):
        told = []
        records = Records(told.append)
        records.add(RIDE, "race", record(time_ms))
        assert len(told) == 1 and cause in told[0] and "records.v2.json" in told[0]
    assert records.top(RIDE, "race") == [record(7), record(8)]
    assert path.read_bytes() == data


UNREADABLE = {
    "empty": (b"", "damaged"),
    "cut off": (SAMPLE[:200], "damaged"),
    "binary": (bytes(range(128, 256)), "damaged"),
    "a list": (b"[]", "no version"),
    "nested without end": (b"[" * 100_000, "damaged"),
    "nested too deep": (b'{"a": ' + b"[" * 500 + b"]" * 500 + b"}", "nested"),
    "no list of tables": (b'{"version": 1, "tables": 5}', "tables"),
    "nothing but faults": (b'{"version": 1, "tables": [' + b"0," * 1_000_000 + b"0]}", "faults"),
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

    records.add(RIDE, "race", record(7))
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
        records.add(RIDE, "race", record(7))
    assert path.read_bytes() == SAMPLE
    assert "No space left" in told[0]
    assert not list(path.parent.glob("*draft*"))
    assert records.top(RIDE, "race")[0] == record(7)

    assert records.save() and records.save()
    assert times() == [7, 131204, 150000]
    records.add(RIDE, "race", record(8))
    assert times() == [7, 8, 131204, 150000]


def test_a_folder_that_cannot_be_made_is_reported(user_home):
    user_home.write_text("a file in the way")
    told = []
    Records(told.append).add(RIDE, "race", record(7))
    assert len(told) == 1 and "could not be saved" in told[0]


def test_a_save_that_would_be_too_large_to_open_is_refused(path, monkeypatch):
    monkeypatch.setattr(saved_file, "MAX_BYTES", len(SAMPLE) + 10)
    path.write_bytes(SAMPLE)
    told = []
    Records(told.append).add(RIDE, "race", record(7))
    assert path.read_bytes() == SAMPLE and "too large" in told[0]


def test_a_save_waits_for_the_lock_and_then_gives_up(path, monkeypatch):
    monkeypatch.setattr(saved_file, "LOCK_WAIT_SECONDS", 0.01)
    told = []
    with FileLock(f"{path}.lock"):
        Records(told.append).add(RIDE, "race", record(7))
    assert not path.exists() and "another copy" in told[0]


def test_the_records_of_earlier_versions_are_listed_after_their_track(path):
    records = Records(pytest.fail)
    for key, title, riding in (
        ("first", "Loop", 2),
        ("lost", "Gone", 2),
        ("second", "Loop", 2),
        ("run", "Its old title", 1),
        ("now", "Loop", 2),
    ):
        records.add(Ride(title, (key,), riding), "trial", record(7))
    present = [Ride("Loop", ("now",), 2, "loop"), Ride("Run", ("run",), 2, "run"), Ride("Run", ("copy",), 2, "mine")]
    rides = with_earlier_rides(present, Records(pytest.fail).tables)
    assert list(zip(ride_titles(rides), [ride.hashes[0] for ride in rides], strict=True)) == [
        ("Loop", "now"),
        ("Loop (earlier)", "second"),
        ("Loop (earlier 2)", "first"),
        ("Run (run)", "run"),
        ("Its old title (earlier)", "run"),
        ("Run (mine)", "copy"),
        ("Gone (earlier)", "lost"),
    ]


@settings(max_examples=25, derandomize=True, deadline=None)
@given(name=st.text(max_size=16), title=st.text(max_size=120))
@example(name='\1red\1 "Zoë"\n', title="<b>$x$</b>\0")
def test_any_name_comes_back_as_it_went_in(tmp_path_factory, name, title):
    file = SavedFile(tmp_path_factory.mktemp("names") / "records.json", RecordBook, 1, pytest.fail)
    file.update(lambda book: book.with_record(RIDE._replace(title=title), "race", record(7, name)))
    (table,) = file.load().tables
    assert (table.records[0].initials, table.track) == (name, title[:100])
