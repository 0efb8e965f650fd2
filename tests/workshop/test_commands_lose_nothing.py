"""The `track` commands and the files that are there already."""

import io
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from matplotlib.figure import Figure
from msgspec.structs import replace

from game import paths
from game.cli.track_files import vacant
from game.errors import UserError
from game.track import load_track
from game.track.toml_writer import to_toml
from game.workshop import calibration, generate
from tests.disk import no_space
from tests.workshop.handwriting import CASES
from tests.workshop.shapes import as_csv, spec_of
from tests.workshop.test_commands import track


@pytest.fixture
def here(tmp_path, monkeypatch, sound_oval):
    """The working folder. `new` makes the oval, and doesn't race it."""
    monkeypatch.setattr(generate, "new_tracks", lambda seed: [replace(sound_oval, seed=seed)])
    monkeypatch.setattr(calibration, "proven", lambda specs: (next(iter(specs)), []))
    (folder := tmp_path / "here").mkdir()
    monkeypatch.chdir(folder)
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


def test_route_changes_only_the_line_of_the_path_that_it_replaces(here):
    before = Path(shutil.copy(CASES / "comments-before-route.toml", "mine.toml")).read_bytes()
    track("route", "mine.toml")
    pairs = zip(before.split(b"\n"), Path("mine.toml").read_bytes().split(b"\n"), strict=True)
    changed = [new for old, new in pairs if old != new]
    assert changed and all(line.endswith(b"auto = true },") for line in changed)


def test_no_run_of_commands_loses_a_version(here):
    versions = [Path(shutil.copy(CASES / "start-here-before.toml", "mine.toml")).read_bytes()]
    assert "discarded 6 hand-placed paths, still in mine.toml.bak" in track("route", "mine.toml", "--afresh").stdout
    for seed in (1, 2, 3):
        versions.append(Path("mine.toml").read_bytes())
        track("new", "mine.toml", "--force", "--seed", seed)
    assert [contents(here)[f"mine.toml{end}.bak"] for end in (".1", ".2", ".3", "")] == versions


def chart(kind):
    Figure(figsize=(1, 1)).savefig(picture := io.BytesIO(), format=kind)
    return picture.getvalue()


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("run.csv", as_csv([(0, 0), (500, 0)]).encode(), "import run.csv --force --out"),
        ("notes.txt", b"The line = the way\n", "new --force"),
        ("tuning.toml", b"version = 1\n[heat]\nlimit = 1\n", "new --force"),
        ("chart.png", chart("png"), "map first-frost --out"),
        ("outline.svg", b'<svg width="1008pt"><path d="M0 0L9 9"/></svg>', "map first-frost --out"),
        ("thesis.pdf", b"%PDF-1.7\n", "map first-frost --out"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_of_another_kind_is_never_replaced(here, name, data, words):
    Path(name).write_bytes(data)
    with pytest.raises(UserError, match=r"is not a track|which this command reads"):
        track(*words.split(), name)
    assert contents(here) == {name: data}


def test_a_map_never_replaces_its_track(here):
    Path("map.svg").symlink_to(shutil.copy(CASES / "spiral.toml", "mine.toml"))
    with pytest.raises(UserError, match="which this command reads"):
        track("map", "mine.toml", "--out", "map.svg")


@pytest.mark.parametrize("name", ["map.svg", "map.pdf"])
def test_a_map_replaces_a_map_and_keeps_only_the_last(here, name):
    for case in ("dash", "tiny", "dash"):
        track("map", CASES.parents[1] / "cases" / f"{case}.toml", "--out", name)
    assert set(contents(here)) == {name, f"{name}.bak"}


def test_a_track_may_be_replaced_however_it_is_saved_or_broken(here):
    Path("mine.toml").write_text("# Notes\n" * 1000 + "versoin = 1\nLINE = [{x = 0,", encoding="utf-16")
    assert vacant(Path("mine.toml"), force=True) == Path("mine.toml")


def test_a_full_disk_leaves_the_track_whole(here, monkeypatch):
    shutil.copy(CASES / "spiral.toml", "mine.toml")
    before = contents(here)
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(UserError, match="No space left"):
        track("new", "mine.toml", "--force")
    assert contents(here) == before


@pytest.mark.parametrize(
    ("name", "known_as"),
    [
        ("St. Moritz", "St. Moritz"),
        ("v1.2", "v1.2"),
        ("Aux", "Aux_"),
        ("con.v2", "con_.v2"),
        ("COM1", "COM1_"),
        ("Conway", "Conway"),
        ('Why: "Ice"?', "Why_ _Ice__"),
        (".hidden", "_hidden"),
        ("é" * 120, "é" * 100),
        ("user:first-frost", "user:first-frost"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_bare_name_lands_among_the_users_tracks_under_a_name_that_windows_takes(here, name, known_as):
    assert f"know it as {known_as!r}" in track("new", name, "--seed", 77).stdout
    assert (load_track(known_as).seed, contents(here)) == (77, {})


def test_a_users_track_with_a_shipped_name_is_listed_and_changed_by_its_own_name(here):
    track("new", "user:first-frost")
    assert json.loads(track("list", "--json").stdout)[-1]["name"] == "user:first-frost"
    with pytest.raises(UserError, match="For yours of that name, write user:first-frost"):
        track("route", "first-frost")
    assert str(paths.user_tracks_dir()) in track("route", "user:first-frost").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_every_command_takes_a_file_name_that_is_not_utf8(here):
    path = paths.user_tracks_dir() / os.fsdecode(b"caf\xe9.toml")
    path.parent.mkdir(parents=True)
    path.write_text(to_toml(spec_of([(0, 0), (0, 200)], shape="point-to-point")), encoding="utf-8")
    commands = [["route"], ["calibrate"], ["check", "--quick"], ["map", "--out", f"{path.stem}.svg"]]
    runs = [[first, path.stem, *rest] for first, *rest in commands] + [["list"], ["list", "--json"]]
    script = f"""
import sys
from game.cli import main
for words in {runs!a}:
    sys.argv = ["elfzero", "track", *words]
    try:
        main()
    except SystemExit as stop:
        assert not stop.code, stop.code
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    listed = json.loads(result.stdout[result.stdout.index("[\n") :])[-1]
    assert (listed["name"], Path(listed["path"])) == ("caf\ufffd", path)
