"""Files that were once misread or refused, from the file to the track."""

import os
import shutil
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from game.cli.track import app
from game.errors import UserError
from game.track import Track, load_track
from game.workshop import importing
from game.workshop.making import assemble
from tests.sweeps import swept

CASES = Path(__file__).with_name("cases")


@pytest.fixture(scope="module", params=["bare", swept("furnished")])
def imported(request):
    """Furnishing takes most of the time, and leaves the line as it is."""

    @cache
    def run(name, **options):
        with pytest.MonkeyPatch.context() as patch:
            if request.param == "bare":
                patch.setattr(assemble, "furnished", lambda track, *_: track.spec)
                patch.setattr(importing, "_lively", lambda drawn, _: next(drawn))
            furnishings, notes = importing.import_outline(CASES / name, **options)
            return replace(next(furnishings), title="Mine"), "\n".join(notes)

    return run


def drop(track):
    return track.point(0, 0)[2] - track.point(track.length, 0)[2]


def run(*words):
    return CliRunner().invoke(app, ["import", *map(str, words)], catch_exceptions=False)


@pytest.mark.parametrize("name", ["one-run.gpx", "excel-french.csv"])
def test_the_run_is_a_descent(imported, name):
    track = Track(imported(name)[0], "mine")
    assert not track.closed and track.length == pytest.approx(1440, abs=10) and drop(track) == pytest.approx(233, abs=5)


@pytest.mark.parametrize(
    ("name", "like", "said"),
    [
        ("lap-accel-xy.csv", "lap-plain.csv", 'from column 1 "Time", column 4 "Accel X", column 5 "Accel Y"'),
        ("excel-german.csv", "excel-french.csv", "as height in metres"),
        ("ski-day.gpx", "one-run.gpx", '1: "Ski day", lift, 1,200 m long, 240 m up'),
        ("no-fix-yet.gpx", "one-run.gpx", "Skipped 1 point with no position."),
        ("one-run.kml", "one-run.gpx", "point-to-point"),
    ],
)
def test_it_gives_the_same_track_as_its_clean_twin(imported, name, like, said):
    spec, notes = imported(name)
    assert spec == imported(like)[0] and said in notes


def test_a_column_called_elev_is_the_height(imported):
    spec, notes = imported("elev-header.csv")
    track = Track(spec, "mine")
    assert not track.closed and drop(track) == pytest.approx(280, rel=0.05)
    assert 'column 3 "elev" as height in metres' in notes


def test_a_third_column_with_no_header_is_not_guessed_at(imported):
    with pytest.raises(UserError, match=r"column 1 as x, column 2 as y, column 3 as width.*--columns x,y,height"):
        imported("xyz-no-header.csv")
    assert imported("xyz-no-header.csv", columns="x,y,height")[0] == imported("elev-header.csv")[0]


def test_a_piste_is_not_joined_to_its_lift(imported):
    spec, notes = imported("piste-and-lift.geojson")
    track = Track(spec, "mine")
    assert not track.closed and track.length == pytest.approx(1440, abs=10)
    assert '1: "Chair 1", lift' in notes


def test_a_drawn_loop_is_an_oval_circuit(imported):
    track = Track(imported("loop.svg")[0], "mine")
    width, height = np.ptp(track.line.points[:, :2], axis=0)
    assert track.closed and width / height == pytest.approx(1.9, abs=0.05)


def test_the_command_lists_lines_and_takes_the_one_named(tmp_path):
    listed = run(CASES / "piste-and-lift.geojson", "--list").output.splitlines()
    assert [row.split(",")[0] for row in listed] == ['1: "Chair 1"', '2: "Blue run"']
    run(CASES / "piste-and-lift.geojson", "--out", tmp_path / "up.toml", "--line", "chair 1", "--length", 400)
    assert load_track(str(tmp_path / "up.toml")).title == "Chair 1"
    assert run(CASES / "piste-and-lift.geojson").exit_code == 2


@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_not_even_force_replaces_the_outline(tmp_path, link):
    outline = out = Path(shutil.copy(CASES / "lap-plain.csv", tmp_path))
    if link:
        link(outline, out := tmp_path / "lap.toml")
    with pytest.raises(UserError, match="which this command reads"):
        run(outline, "--out", out, "--force")
    assert outline.read_bytes() == (CASES / "lap-plain.csv").read_bytes()
