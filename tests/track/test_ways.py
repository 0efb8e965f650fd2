"""Version 2 of the format: its frozen sample, what it refuses, and the shape of a branch."""

import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from game.errors import UserError
from game.track import load_track
from game.track.ride import ride_hash
from game.track.schema import PLACED, with_version
from tests.courses import plain
from tests.racing import forked, make_track, one_of_everything

TEXT = (Path(__file__).parents[1] / "samples" / "track-v2.toml").read_text(encoding="utf-8")


@pytest.fixture
def loaded(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return load_track(tmp_path / "mine.toml")

    return load


def test_the_frozen_sample_opens_whole_and_keeps_its_hash():
    track = one_of_everything()
    assert [len(getattr(track.spec, key)) for key in PLACED] == [7, 2, 1, 3, 4, 8, 5, 2, 5, 4, 2]
    assert [(branch.name, branch.side) for branch in track.branches] == [("High Road", 1), ("The Leap", -1)]
    assert [gap.way for gap in track.gaps] == [0, 2]
    assert [path.way for point in track.decisions for path in point.paths] == [1, 0, 0, 2, 0, 0]
    assert (track.spec.author, track.spec.colours.sky) == ("The elF-Zero developers", "#4B3B8E")
    assert (track.ride_hash, round(track.length)) == ("c8f53d3529ceebce", 1769)
    assert ride_hash(replace(track.spec, hazards=track.spec.hazards[:4])) == "9b06e63a7fbf7d27"


def test_it_rides_the_same_however_it_is_typed(loaded):
    typed = re.sub(r"\w+(?= =)|^\[.*|(?<=kind = )\S+", lambda word: word[0].upper(), TEXT, flags=re.MULTILINE)
    typed = typed.replace("HALF-PIPE", "Half Pipe").replace('"left"', '"Left"').replace('"#4B3B8E"', '"4b3b8e"')
    typed = typed.replace('BRANCH = "High Road"', 'BRANCH = " high ROAD "').replace("\n", "\r\n")
    track, clean = loaded(typed, "utf-16"), one_of_everything()
    assert track.ride_hash == clean.ride_hash
    assert (track.obstacles, track.decisions, track.covers) == (clean.obstacles, clean.decisions, clean.covers)


def test_the_hash_follows_the_ride_and_not_the_dressing(loaded):
    original = one_of_everything().ride_hash
    for old, new in (
        ("High Road", "Ridge"),
        ("clock-tower", "windmill"),
        ('"lake"', '"cliff"'),
        ("tune.ogg", "other.ogg"),
        ("clockwork", "high-road"),
        ("polar", "cave"),
    ):
        assert loaded(TEXT.replace(old, new)).ride_hash == original
    changes = ("y = -38", "y = -39"), ("phase = 0.25", "phase = 0.5"), ('"fence"', '"wall"'), ("size = 2,", "")
    for old, new in (*changes, ("length = 27", "length = 26"), ("80, height = 7", "80, height = 8")):
        assert loaded(TEXT.replace(old, new)).ride_hash != original


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('27, branch = "The Leap"', '27, branch = "The Lep"', "gaps #2: there is no branch named 'The Lep'. Did you"),
        ('name = "The Leap"', 'name = "high road"', "branches #2: it needs a name of its own"),
        ("joins = 450", "joins = 100", "branches #1: it must join at least 60 m after it leaves"),
        ("joins = 1250", "joins = 5000", "branches #2: 5000 m is past the end"),
        ("leaves = 845", "leaves = 400", "branches #2: it leaves before the branch 'High Road' has joined"),
        ("y = -38", "y = -700", "branches #1: it is 1"),
        ("x = 300, y = -38", "x = 240, y = -30.5", "branches #1.line #2: this point is within a metre"),
        ("y = -38, z = 6", "y = -38, z = 60", "the slope is steeper"),
        ("at = 330, offset = -3", "at = 500, offset = -3", "obstacles #2: 500 m is not on the branch 'High Road'"),
        ("at = 330, offset = -3", "at = 330, offset = -6", "obstacles #2: offset -6 is beyond the rail, at 5.0 m"),
        ("at = 260", "at = 170", "ramps #3: it reaches into the stretch from 150 m to 203 m"),
        ("at = 70, length = 12", "at = 1760, length = 12", "gaps #1: a gap can't be on the start or finish line"),
        ('"#4B3B8E"', '"blue"', 'colours.sky: expected a colour, such as "#5FA8F0"'),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_gets_the_place_and_the_cause(loaded, old, new, message):
    with pytest.raises(UserError, match=re.escape(message)):
        loaded(TEXT.replace(old, new))


def test_a_branch_that_never_leaves_the_main_line_is_refused():
    with pytest.raises(UserError, match="never gets clear of the main line"):
        forked(aside=5)


def test_a_track_keeps_version_1_until_it_outgrows_it():
    spec = plain("figure-eight").spec
    assert with_version(spec).version == 1
    assert with_version(replace(spec, line=(replace(spec.line[0], width=9), *spec.line[1:]))).version == 2
    assert with_version(replace(one_of_everything().spec, version=1)).version == 2


@settings(max_examples=15, deadline=None, derandomize=True)
@given(side=st.sampled_from([-1, 1]), width=st.floats(8, 30), bank=st.floats(0, 15), rise=st.floats(-6, 10))
def test_the_two_decks_are_one_surface_in_the_mouths(side, width, bank, rise):
    points = [(0, 0, 0, 16, bank), (0, 200, 8, 16, bank), (60, 400, 0, 16, bank), (60, 700, 5, 16, bank)]
    line = [{"x": x + side * 55, "y": y, "z": 4 + rise, "width": width} for x, y in ((10, 240), (50, 370))]
    branches = [{"name": "b", "leaves": 100, "joins": 520, "line": line}]
    track = make_track(points, shape="point-to-point", branches=branches)
    (branch,) = track.branches
    assert branch.side == side
    for distance in (*np.arange(branch.leaves, branch.parts, 2), *np.arange(branch.meets, branch.joins, 2)):
        for offset in np.linspace(-1, 1, 5) * branch.half_width(distance):
            x, y, z = branch.point(distance, offset)
            along, across, row = track.locate(x, y, distance)
            if abs(across) < row.half_width:
                assert z == pytest.approx(track.point(along, across)[2], abs=0.12)
