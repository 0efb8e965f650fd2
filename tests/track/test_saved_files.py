"""Track and tuning files as people save them, and the limits on them."""

import re
import tracemalloc
from pathlib import Path

import numpy as np
import pytest

from game.errors import UserError
from game.sim import load_tuning
from game.track import load_track
from tests.racing import make_track

TRACK = (Path(__file__).parents[1] / "samples" / "track-v1.toml").read_text(encoding="utf-8")
TUNING = "version = 1\n# Réglage\n[riding]\ngravity = 9.8\n[personalities.mad]\nlook = 'shy'\n"
both_kinds = pytest.mark.parametrize(
    ("text", "load"), [(TRACK, lambda path: load_track(path).spec), (TUNING, load_tuning)], ids=["track", "tuning"]
)


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return tmp_path / "mine.toml"

    return save


@both_kinds
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_encodings_line_ends_and_letter_case_change_nothing(saved, text, load, newline, encoding):
    shouted = re.sub(r"\w+(?= =)|^\[.*", lambda key: key[0].upper(), text, flags=re.MULTILINE)
    assert load(saved(shouted.replace("\n", newline), encoding)) == load(saved(text))


@both_kinds
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("seed = 1,5", "Write decimals with a point"),
        ("title = “Mine”", "Use straight quotes"),
        ("title = Mine", "Put text in quotes"),
        ("auto = True", "true and false in lower case"),
        ("waypoints = [1; 2]", "commas, not semicolons"),
        ("seed = \N{MINUS SIGN}1", "Retype the spaces and minus signs"),
        ("```toml", "Remove this line"),
        ("My favourite settings", "must start with #"),
        ("a = " + "[" * 5000, "nested far too deeply"),
        ("a = " + "{a = " * 5000, "nested far too deeply"),
        ("a" + ".a" * 500_000 + " = 1", "nested far too deeply"),
        ("a = " + "9" * 5000, "not valid TOML"),
        ("Version = 0x" + "f" * 5000, "needs a newer elF-Zero"),
        ("VERSION = 1", "'version' is given twice"),
        ("#" + "é" * 1_000_000, "over the limit of 2 MB"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_a_slip_or_an_excess_is_named(saved, text, load, line, message):
    with pytest.raises(UserError, match=rf"mine\.toml: .*{message}"):
        load(saved(f"{line}\n{text}"))


@both_kinds
def test_windows_1252_is_named_with_its_line(saved, text, load):
    with pytest.raises(UserError, match=r"line [23]: this is not UTF-8 text\. Save it with the encoding UTF-8"):
        load(saved(text, "cp1252"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[250, -3]", "[250, nan]", "waypoints #2 #2: expected a number"),
        ("gold = 15.0", "gold = inf", "medals.gold: expected a number, but this is inf"),
        ("laps = 1", "laps = 1_000_000", "laps: expected a whole number <= 99"),
        ("x = 105", "x = " + "9" * 400, "line #3.x"),
        ("x = 105, y = 35", "x = 9999, y = 9999", "it must be 100 to 20000 m"),
        ("line = [", "line = [" + "{x=1,y=1}," * 5000, "line: there are 5,006 of these, and the limit is 5,000"),
    ],
    ids=lambda value: value[:16],
)
def test_absurd_values_are_refused(saved, old, new, message):
    with pytest.raises(UserError, match=re.escape(message)):
        load_track(saved(TRACK.replace(old, new)))


def test_memory_grows_in_step_with_length():
    def peak(length):
        turns = np.linspace(0, 2 * np.pi, length // 40, endpoint=False)
        points = (np.column_stack([np.cos(turns), np.sin(turns)]) * length / (2 * np.pi)).tolist()
        ramps = [{"kind": "ramp", "at": at, "length": 10, "height": 2} for at in range(50, length - 100, 300)]
        tracemalloc.start()
        try:
            make_track(points, ramps=ramps)
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(15_000) < 11 * peak(1500)
