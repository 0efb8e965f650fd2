import datetime
import json
import shutil

import pytest

from game.storage.records import Record, Records, ride_of
from game.track import load_track
from tests.cli.test_simulate import ROOT, elfzero

RECORD = Record("\x1b[2J[b]", 61_005, "bike", "hard", datetime.date(2026, 12, 24))


def listed():
    run = elfzero("records", "--json")
    assert run.returncode == 0
    return json.loads(run.stdout)


def test_with_nothing_stored_it_says_so_and_writes_nothing(user_home):
    assert listed() == {"tables": [], "stampede": []}
    assert "No records" in elfzero("records").stdout and not user_home.exists()


def test_a_table_is_current_until_its_track_or_the_riding_changes(tmp_path, user_home):
    file = tmp_path / "elsewhere.toml"
    shutil.copy(ROOT / "tests" / "cases" / "dash.toml", file)
    frost, records = ride_of(load_track("first-frost").spec, "first-frost"), Records(pytest.fail)
    records.add(frost, "race", RECORD)
    records.add(frost._replace(riding=frost.riding + 1), "race", RECORD)
    records.add(ride_of(load_track(file).spec, "elsewhere", file), "trial", RECORD)
    shutil.copy(ROOT / "tests" / "samples" / "stampede-v1.json", user_home / "stampede.json")

    output = listed()
    assert [(table["track"], table["mode"], table["current"]) for table in output["tables"]] == [
        ("First Frost", "race", True),
        ("First Frost", "race", False),
        ("Dash", "trial", True),
    ]
    entry = {
        "initials": RECORD.initials,
        "time_ms": 61005,
        "vehicle": "bike",
        "difficulty": "hard",
        "date": "2026-12-24",
    }
    assert output["tables"][0]["records"] == [entry]
    assert [(score["name"], score["points"]) for score in output["stampede"]] == [("JOLLY ROGER", 98400), ("ELF", 5200)]

    file.write_text(file.read_text().replace("150", "160"))
    text = elfzero("records").stdout
    assert "Dash, trial (earlier)" in text and "?[2J[b]" in text and "1:01.005" in text and "98,400" in text
