import json
import subprocess
import sys

import pytest
from matplotlib.image import imread
from typer.testing import CliRunner

from game import paths
from game.cli.track import app
from game.errors import UserError
from game.track import load_track
from game.track.schema import Speeds
from game.track.toml_writer import to_toml
from game.workshop import calibration
from game.workshop.backups import previous_version
from tests.racing import SHIPPED_FILES
from tests.workshop.shapes import as_csv, eight, furnished_oval, spec_of

MINE = """
# Rudolph's own way.
[[decisions]]
at = 10
paths = [
  { group = "best", waypoints = [[40, -3.25], [70, -3.25]] },  # tight to the cane
]
[[decisions]]
at = 330  # after the bend
"""


def track(*words, status=0):
    result = CliRunner().invoke(app, list(map(str, words)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


@pytest.fixture
def oval(saved, sound_oval):
    return saved("oval.toml", to_toml(sound_oval))


def test_list_has_shipped_and_user_tracks_and_reports_a_broken_one_aside(oval):
    paths.user_tracks_dir().mkdir(parents=True)
    oval.rename(paths.user_tracks_dir() / "oval.toml")
    (paths.user_tracks_dir() / "broken.toml").write_text("version = ")
    result = track("list", "--json")
    rows = json.loads(result.stdout)
    assert [row["name"] for row in rows] == [*SHIPPED_FILES, "oval"]
    assert [row["cup"] for row in rows[:17:4]] == ["snowflake", "holly", "icicle", "star", None]
    assert [row["reverse_of"] for row in (rows[0], rows[16], rows[-1])] == [None, "first-frost", None]
    assert rows[-1]["length"] == pytest.approx(729, abs=1) and rows[-1]["path"].endswith("oval.toml")
    assert "broken.toml: line 1: this is not valid TOML" in result.stderr


def test_check_passes_warnings_unless_strict_and_fails_errors(oval, saved):
    assert track("check", oval).stdout == f"{oval}: fit to race: 0 errors, 0 warnings.\n"
    warned = saved("warned.toml", oval.read_text() + "[speeds]\neasy = 1.5\n")
    track("check", warned, "--quick")
    track("check", warned, "--quick", "--strict", status=1)
    faulty = saved("faulty.toml", oval.read_text().replace("at = 500", "at = 5000", 1))
    assert track("check", faulty, status=1).stdout.startswith(f"{faulty}: line 29: obstacles #4, at 729 m: error: ")


def test_route_keeps_hand_placed_paths_comments_and_the_previous_version(saved):
    text = "\ufeff" + (to_toml(furnished_oval()) + MINE).replace("\n", "\r\n")
    path = saved("mine.toml", text)
    assert "routed 2 decision points" in track("route", path).stdout
    routed = path.read_text(encoding="utf-8")
    assert path.read_bytes() == routed.replace("\n", "\r\n").encode() and routed.startswith("\ufeff")
    assert set(MINE.splitlines()) <= set(routed.splitlines())
    assert routed.count("auto = true") == 5
    assert "nothing to change" in track("route", path).stdout
    assert previous_version(path).read_bytes() == text.encode()


def test_calibrate_changes_only_speeds_and_medals(oval, saved):
    before = "# Mine.\n" + oval.read_text()
    track("calibrate", saved("oval.toml", before))
    assert set(before.splitlines()) <= set(oval.read_text().splitlines())
    assert load_track(oval).speeds != Speeds() and 20 < load_track(oval).medals.gold < 40


def test_map_draws_the_groups_and_keeps_the_previous_picture(oval):
    out = oval.with_name("map.png")
    track("map", "first-frost", "--out", out)
    earlier = out.read_bytes()
    track("map", oval, "--out", out)
    picture = (imread(out)[::2, ::2, :3] * 255).round()
    for colour in ((15, 157, 88), (240, 165, 0), (214, 51, 74)):
        assert (abs(picture - colour).max(axis=2) < 12).sum() > 500
    assert previous_version(out).read_bytes() == earlier


def test_map_draws_an_unfinished_track_with_a_crossing(saved, tmp_path):
    path = saved("eight.toml", to_toml(spec_of(eight(rise=0), title="$雪$")))
    track("map", path, "--out", tmp_path / "map.SVG")
    assert "2 problems" in (tmp_path / "map.SVG").read_text(encoding="utf-8")


def test_import_to_a_bare_name_makes_a_user_track_that_passes(saved, monkeypatch):
    outline = saved("Côte.csv", as_csv([(0, 0), (300, 0), (500, 90)]))
    track("import", outline, "--out", "coast", "--length", 500)
    assert (load_track("coast").title, load_track("coast").speeds != Speeds()) == ("Côte", True)
    track("check", "coast", "--strict")
    before = (paths.user_tracks_dir() / "coast.toml").read_bytes()
    monkeypatch.setattr(calibration, "proven", lambda specs: (next(specs), []))  # what is left to see is the backup
    track("import", outline, "--out", "coast", "--length", 400, "--force")
    assert (paths.user_tracks_dir() / "coast.toml.bak").read_bytes() == before


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["new", "oval.toml"], "is there already.*--force"),
        (["import", "mine.csv", "--out", "oval.toml"], "is there already"),
        (["import", "mine.csv", "--out", "new.toml"], "mine.csv: can't be read"),
        (["new", "."], "is a folder"),
        (["new", "first-frost"], "a shipped track's name"),
        (["route", "first-frost"], "is a shipped track"),
        (["calibrate", "first-frost"], "is a shipped track"),
        (["map", "oval.toml", "--out", "oval.toml"], "must end in one of .png"),
    ],
    ids=lambda value: " ".join(value) if isinstance(value, list) else "",
)
def test_a_refusal_touches_nothing(oval, monkeypatch, words, message):
    monkeypatch.chdir(oval.parent)
    before = {path: path.read_bytes() for path in oval.parent.iterdir()}
    with pytest.raises(UserError, match=message):
        track(*words)
    assert {path: path.read_bytes() for path in oval.parent.iterdir()} == before


def test_a_refusal_reaches_the_user_as_one_line(saved):
    path = saved("mine.toml", "version = 1\nlaps = 2,5\n")
    command = [sys.executable, "-c", "from game.cli import main; main()", "track", "check", path]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1)
    assert "line 2" in result.stderr and "Write decimals with a point" in result.stderr
