import datetime
import json
import shutil

import pytest

from game.storage.records import Record, Records, ride_of
from game.track import list_tracks, load_track
from tests.cli.test_simulate import ROOT, elfzero

RECORD = Record("\x1b[2J[b]", 61_005, "bike", "hard", datetime.date(2026, 12, 24))


def listed():
    run = elfzero("records", "--json")
    assert run.returncode == 0
    return json.loads(run.stdout)


def test_with_nothing_stored_it_lists_the_cast_and_writes_nothing(user_home):
    output = listed()
    assert output["stampede"] == [] and len(output["tables"]) == 4 * len(list_tracks())
    for table in output["tables"]:
        assert table["current"] and [record["rival"] for record in table["records"]] == [True] * 5
    assert output["tables"][0]["records"][0].keys() == {"initials", "time_ms", "vehicle", "difficulty", "date", "rival"}
    text = elfzero("records").stdout
    assert "No records" in text and len(text.splitlines()) == 2 and not user_home.exists()


def test_a_table_is_current_until_its_track_or_the_riding_changes(tmp_path, user_home):
    file = tmp_path / "elsewhere.toml"
    shutil.copy(ROOT / "tests" / "cases" / "dash.toml", file)
    frost, records = ride_of(load_track("first-frost").spec, "first-frost"), Records(pytest.fail)
    records.add(frost, "race", RECORD)
    records.add(frost, "race", Record("SLO", 600_000, "sled", "easy", RECORD.date))
    records.add(frost._replace(riding=frost.riding + 1), "race", RECORD)
    records.add(ride_of(load_track(file).spec, "elsewhere", file), "trial", RECORD)
    shutil.copy(ROOT / "tests" / "samples" / "stampede-v1.json", user_home / "stampede.json")

    output = listed()
    assert [(table["track"], table["mode"], table["current"]) for table in output["tables"][:4]] == [
        ("First Frost", "race", True),
        ("First Frost", "race", False),
        ("Dash", "trial", True),
        ("First Frost", "trial", True),
    ]
    entry = {
        "initials": RECORD.initials,
        "time_ms": 61005,
        "vehicle": "bike",
        "difficulty": "hard",
        "date": "2026-12-24",
    }
    first, *cast, slow = output["tables"][0]["records"]
    assert (first, [record["rival"] for record in cast], slow["initials"]) == (entry, [True] * 4, "SLO")
    assert output["tables"][1]["records"] == [entry]
    assert [(score["name"], score["points"]) for score in output["stampede"]] == [("JOLLY ROGER", 98400), ("ELF", 5200)]

    file.write_text(file.read_text().replace("150", "160"))
    text = elfzero("records").stdout
    assert "Dash, trial (earlier)" in text and "?[2J[b]" in text and "1:01.005" in text and "98,400" in text
    assert text.count("(rival)") == 4 and "SLO" in text
