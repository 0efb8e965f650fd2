"""The command line, in processes of its own, as scripts use it."""

import csv
import json
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.ai import SKILLS, STAND_INS
from game.cli import main

ROOT = Path(__file__).parents[2]
TRACK = str(ROOT / "tests" / "samples" / "track-v1.toml")


def elfzero(*arguments):
    command = [sys.executable, ROOT / "main.py", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.fixture
def in_process(monkeypatch, capsys):
    """For the tests that run it many times, as starting Python is most of what each run costs."""

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["elfzero", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        code, (out, err) = ended.value.code, capsys.readouterr()
        failed = isinstance(code, str)
        return subprocess.CompletedProcess(arguments, 1 if failed else code, out, f"{err}{code}\n" if failed else err)

    return run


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
    assert set(race["riders"][0]["landings"]) == {"clean", "rough", "wipeout", "perfect"}

    lines = [json.loads(line) for line in events.read_text().splitlines()]
    assert all({"race", "tick", "rider", "event"} <= set(line) for line in lines)
    assert {line["rider"]: line["time"] for line in lines if line["event"] == "finish"} == {
        rider["id"]: rider["time"] for rider in race["riders"]
    }
    assert {"point", "group"} <= set(next(line for line in lines if line["event"] == "decision"))

    header, *rows = csv.reader(trace.read_text().splitlines())
    assert ",".join(header) == "race,tick,rider,x,y,z,speed,distance,heat,turbo,airborne,state,pitch,roll,branch"
    assert len(rows) == 3 * race["ticks"]


def test_without_takes_each_named_skill_from_the_stand_in(in_process, tmp_path):
    track, events, trace = (tmp_path / name for name in ("jump.toml", "e.jsonl", "t.csv"))
    track.write_text(
        'version = 1\nshape = "point-to-point"\nline = [{x = 0, y = 0}, {x = 0, y = 220}]\n'
        'ramps = [{kind = "ramp", at = 100, length = 12, height = 4}]'
    )

    def ridden(*options):
        in_process("simulate", track, "--riders", 1, "--events", events, "--trace", trace, *options)
        turbo = any(row["turbo"] == "1" for row in csv.DictReader(trace.read_text().splitlines()))
        return turbo, '"event": "trick"' in events.read_text()

    assert ridden() == (True, True)
    assert ridden("--without", "Turbo", "--without", "tricks,slide") == (False, False)


def test_the_help_names_every_stand_in_and_skill(in_process):
    text = in_process("simulate", "--help").stdout
    assert [name for name in (*STAND_INS, *SKILLS) if name not in text] == []


def test_the_table_shows_a_tester_s_personality_as_plain_text(in_process, tmp_path):
    text = '[personalities."[red]x"]\nrange = 99\nattack_chance = 1\nrelease_line = 2\nhigh_speed_share = 0'
    (tmp_path / "t.toml").write_text(text)
    table = in_process("simulate", TRACK, "--tuning", tmp_path / "t.toml", "--rivals", "[red]x", "--races", 2).stdout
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
        (["simulate", "--without", "leen"], "Did you mean 'lean'?"),
        (["simulate", "--player", "novice", "--without", "lean"], "casual, skilled, but not novice"),
        (["simulate", "--events", "no/such/folder/e.jsonl"], "can't be written"),
        (["shot", "--at", "1", "--out", "x.png", "--size", "big"], "such as 1280x720"),
        (["replay", TRACK, "--verify"], "not an elF-Zero replay"),
    ],
)
def test_bad_input_gets_a_short_message(in_process, arguments, cause):
    run = in_process(*arguments)
    assert (run.returncode, run.stdout) == (1, "")
    assert cause in run.stderr
    assert len(run.stderr.splitlines()) == 1


@pytest.mark.parametrize("option", ["--events", "--trace", "--report", "--record"])
def test_an_output_replaces_only_its_own_kind_and_never_an_input(in_process, tmp_path, option):
    track, out, link = tmp_path / "tiny.toml", tmp_path / "out", tmp_path / "link"
    track.write_bytes(original := (ROOT / "tests" / "cases" / "tiny.toml").read_bytes())
    link.symlink_to(track)
    (tmp_path / "notes.html").write_text(notes := "<!doctype html><title>Mine</title>")
    for target, cause in ((link, "this command reads"), (tmp_path / "notes.html", "which is not a")):
        run = in_process("simulate", track, option, target)
        assert run.returncode == 1 and cause in run.stderr
    assert (track.read_bytes(), (tmp_path / "notes.html").read_text()) == (original, notes)
    versions = set()
    for seed in (1, 2):
        assert in_process("simulate", track, option, out, "--seed", seed, "--riders", 2).returncode == 0
        versions.add(out.read_bytes())
    assert len(versions) == 2


def test_two_outputs_never_share_a_file_and_a_shot_replaces_only_a_picture(in_process, tmp_path):
    run = in_process("simulate", TRACK, "--trace", tmp_path / "a", "--record", tmp_path / "." / "A")
    assert "a file of their own" in run.stderr and not list(tmp_path.iterdir())
    (tmp_path / "notes.png").write_text("not a picture")
    assert "not a PNG" in elfzero("shot", TRACK, "--at", 0, "--out", tmp_path / "notes.png").stderr


def test_an_output_may_be_a_pipe():
    assert elfzero("simulate", TRACK, "--riders", 1, "--trace", "/dev/stdout").stdout.startswith("race,tick,")


def test_ctrl_c_leaves_the_earlier_outputs_as_they_were(in_process, tmp_path):
    outputs = ["--report", tmp_path / "report.html", "--trace", tmp_path / "trace.csv"]
    in_process("simulate", TRACK, "--riders", 1, *outputs)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    command = [sys.executable, ROOT / "main.py", "simulate", TRACK, "--races", "10000", *outputs]
    # A shell's background jobs inherit a SIGINT that is ignored.
    with subprocess.Popen(command, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as process:
        while process.poll() is None and not any(path.stat().st_size for path in tmp_path.glob(".*.draft")):
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
    assert process.returncode == 130 and len(before) == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize("command", [(), ("play",), ("track", "check")])
def test_help_does_not_suggest_that_a_flag_takes_a_value(in_process, command):
    text = in_process(*command, "--help").stdout
    assert "--help" in text and "bool" not in text.lower()


def test_a_users_track_with_a_shipped_name_has_a_name_of_its_own(user_home):
    (user_home / "tracks").mkdir(parents=True)
    (user_home / "tracks" / "First-Frost.toml").write_bytes((ROOT / "tests" / "cases" / "dash.toml").read_bytes())
    own, shipped = (
        elfzero("simulate", name, "--riders", 1, "--laps", 1) for name in ("user:first-frost", "first-frost")
    )
    assert "on Dash" in own.stdout and own.stderr == ""
    assert "on First Frost" in shipped.stdout and "user:first-frost" in shipped.stderr


def test_a_bot_rides_the_same_with_any_number_of_jobs_and_its_chatter_stays_out_of_the_json(tmp_path):
    (tmp_path / "Bot.py").write_text("print('hello')\ndef Ride(seen):\n    print('.')\n    return [0, 0, 1] + [0] * 6")
    options = "--player", f"{tmp_path}/Bot.py:Ride", "--races", 2, "--riders", 2, "--laps", 1
    together, spread = (races(*options, "--jobs", jobs) for jobs in (1, 2))
    assert together == spread
    assert [(race["riders"][0]["driver"], race["riders"][0]["finished"]) for race in together] == [("bot", True)] * 2
