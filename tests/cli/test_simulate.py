"""The command line, in processes of its own, as scripts use it."""

import csv
import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
TRACK = str(ROOT / "tests" / "samples" / "track-v1.toml")


def elfzero(*arguments):
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def races(*arguments):
    output = json.loads(elfzero("simulate", TRACK, "--json", *arguments).stdout)
    assert output["times_real_time"] > 0
    return output["races"]


def test_a_seed_gives_the_same_race_in_any_process_and_with_any_number_of_jobs():
    together, spread = (races("--races", 3, "--seed", 5, "--items", "--jobs", jobs) for jobs in (1, 2))
    assert together == spread
    assert [race["seed"] for race in together] == [5, 6, 7]
    assert races("--seed", 7, "--items") == together[2:]
    assert len({race["checksum"] for race in together}) == 3


def test_json_events_and_trace_keep_their_names(tmp_path):
    events, trace = tmp_path / "e.jsonl", tmp_path / "t.csv"
    (race,) = races("--rivals", "Mad, shy", "--player", "cruise", "--laps", 2, "--events", events, "--trace", trace)
    assert [rider["driver"] for rider in race["riders"]] == ["cruise", "mad", "shy"]
    promised = "id driver finished time place rescues wipeouts overheats high_speed_share landings"
    assert set(promised.split()) <= set(race["riders"][0])
    assert set(race["riders"][0]["landings"]) == {"clean", "rough", "wipeout"}

    lines = [json.loads(line) for line in events.read_text().splitlines()]
    assert all({"race", "tick", "rider", "event"} <= set(line) for line in lines)
    assert {line["rider"]: line["time"] for line in lines if line["event"] == "finish"} == {
        rider["id"]: rider["time"] for rider in race["riders"]
    }
    assert {"point", "group"} <= set(next(line for line in lines if line["event"] == "decision"))

    header, *rows = csv.reader(trace.read_text().splitlines())
    assert ",".join(header) == "race,tick,rider,x,y,z,speed,distance,heat,turbo,airborne,state"
    assert len(rows) == 3 * race["ticks"]


def test_the_table_shows_a_tester_s_personality_as_plain_text(tmp_path):
    text = '[personalities."[red]x"]\nrange = 99\nattack_chance = 1\nrelease_line = 2\nhigh_speed_share = 0'
    (tmp_path / "t.toml").write_text(text)
    table = elfzero("simulate", TRACK, "--tuning", tmp_path / "t.toml", "--rivals", "[red]x", "--races", 2).stdout
    assert "[red]x" in table
    assert "100% ok" in table


def test_a_recorded_race_verifies_in_a_new_process(tmp_path):
    (race,) = races("--items", "--record", tmp_path / "race.elfreplay")
    assert race["checksum"] in elfzero("replay", tmp_path / "race.elfreplay", "--verify").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "nowhere"], "no track named 'nowhere'"),
        (["simulate", "--tuning", "missing.toml"], "missing.toml: can't be read"),
        (["simulate", "--player", "exprt"], "Did you mean 'expert'?"),
        (["simulate", "--events", "no/such/folder/e.jsonl"], "can't be written"),
        (["shot", "--at", "1", "--out", "x.png", "--size", "big"], "such as 1280x720"),
        (["replay", TRACK, "--verify"], "not an elF-Zero replay"),
    ],
)
def test_bad_input_gets_a_short_message(arguments, cause):
    run = elfzero(*arguments)
    assert (run.returncode, run.stdout) == (1, "")
    assert cause in run.stderr
    assert len(run.stderr.splitlines()) == 1
