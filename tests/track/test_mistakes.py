"""Every mistake in a file comes in one run, with its line."""

import random
import re
import tomllib
from pathlib import Path

import pytest

from game import datafile
from game.datafile.spans import scan
from game.errors import UserError
from game.sim import load_tuning
from game.sim.tuning import Tuning
from game.sim.tuning_file import FORMAT_VERSION as TUNING_VERSION
from game.track import load_track
from game.track.files import read_spec
from tests.workshop.handwriting import CASES, Hand

TRACK = """\
version = 1
theme = "sunset"
shape = "point-to-point"
line = [
  { x = 0, y = 0 },
  { x = 100, y = 0, width = 16 },
  { x = 200, y = 0 },
]
obstacles = [
  { kind = "log", at = 60, offset = 4 },
  { kind = "cone", at = 90 },
  { kind = "cone", at = 120 },
]

[[decisions]]
at = 10
[[decisions.paths]]
group = "best"
waypoints = [
  [45, -3],
  [70, -2],
]
"""


@pytest.fixture
def refused(tmp_path):
    def lines(text, load=load_track):
        (tmp_path / "mine.toml").write_bytes(text.encode())
        with pytest.raises(UserError) as refusal:
            load(tmp_path / "mine.toml")
        return [line.removeprefix(f"{tmp_path / 'mine.toml'}: ") for line in str(refusal.value).split("\n")]

    return lines


def changed(*pairs):
    text = TRACK
    for old, new in pairs:
        text = text.replace(old, new)
    return text


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_mistakes_of_form_and_of_place_come_together(refused, line_end):
    text = changed(
        ("version = 1", ""),
        ("sunset", "sunsett"),
        ("at = 60", "att = 60"),
        ("at = 90", "at = -1, offset = true"),
        ("at = 120", "at = 1200"),
        ("[70, -2]", "[30, -2]"),
    )
    assert refused(text.replace("\n", line_end)) == [
        "top level: missing key `version`.",
        "line 2: theme: unknown choice 'sunsett'. Did you mean 'sunset'?",
        "line 10: obstacles #1: unknown key 'att'. Did you mean 'at'?",
        "line 11: obstacles #2.at: expected a number >= 0.0.",
        "line 11: obstacles #2.offset: expected a number, got true or false.",
        "line 12: obstacles #3: 1200 m is past the end of the track, at 200 m.",
        "line 21: decisions #1.paths #1.waypoints #2: 30 m is not past 45 m. "
        "List waypoints in order, from the decision point on.",
    ]


def test_every_misplaced_thing_in_a_well_formed_file_is_named(refused):
    found = refused(changed(("width = 16", "z = 70"), ("offset = 4", "offset = 8"), ("at = 120", "at = 300")))
    assert [line.split(":")[0] for line in found][-2:] == ["line 10", "line 12"]
    assert re.match(r"line [567]: line #\d: at \d+ m, the slope is steeper than 60%", found[0])


def test_reading_goes_on_past_lines_that_are_not_toml_and_invents_no_mistake(refused):
    text = changed(
        ('"sunset"', "sunset"),
        ("y = 0 },\n  { x = 100", "y = 0 }\n  { x = 100"),
        ("at = 60", "at = 60,5"),
        ('"cone", at = 120', '"kone", at = 120'),
        ('group = "best"', "group = “best”"),
    )
    expected = [
        "line 2: .*Put text in quotes",
        "line 6: .*needs a comma",
        "line 10: .*Write decimals with a point",
        "line 12: obstacles #3.kind: unknown choice 'kone'",
        "line 18: .*straight quotes",
    ]
    assert all(re.match(pattern, line) for pattern, line in zip(expected, refused(text), strict=True))


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [("]\nobstacles", "obstacles", 8), ("obstacles = [", "obstacles [", 9), ("[[decisions]]", "[[decisions]", 15)],
)
def test_a_slip_that_hides_what_follows_is_the_last_one_named(refused, old, new, line):
    (only,) = refused(changed((old, new)))
    assert only.startswith(f"line {line}: this is not valid TOML")


@pytest.mark.parametrize("mistake", ['{kind="lug",at=1},', "{kind=log},", '{kind="log",at=999},'])
def test_thousands_of_mistakes_are_cut_short(refused, mistake):
    found = refused(changed(("obstacles = [\n", "obstacles = [\n" + f"{mistake}\n" * 1990)))
    assert (len(found), found[-1]) == (51, "there are more mistakes than these 50.")
    assert found[49].startswith("line 59: ")


def test_a_tuning_file_gets_the_same(refused):
    assert refused("[heat]\nlimt = 1\n\n[Riding]\nGravity = 0\ndrag = 'low'\n", load_tuning) == [
        "line 2: heat: unknown key 'limt'. Did you mean 'limit'?",
        "line 5: riding.gravity: expected a number >= 0.001.",
        "line 6: riding.drag: expected a number, got text. Write it without quotes.",
    ]


def test_a_key_may_be_left_out_only_where_the_base_has_it(refused):
    def load(path):
        base = datafile.read_toml(Path(__file__).parents[2] / "game" / "sim" / "tuning.toml", Tuning, TUNING_VERSION)
        datafile.read_toml(path, Tuning, TUNING_VERSION, base)

    found = refused("[personalities.mad]\nrange = 5\n[personalities.grumpy]\nrange = 5\n", load)
    assert len(found) == 3 and found[0] == "line 3: personalities.grumpy: missing key `attack_chance`."


@pytest.mark.parametrize("seed", range(15))
def test_a_mistake_is_found_on_its_line_however_the_file_is_written(refused, seed):
    text = Hand(seed).text_of(read_spec(CASES / "start-here-before.toml"))
    numbers = random.Random(seed).sample(list(re.finditer(r"(?<=[ =\[])-?\d+\.\d+", text)), 3)
    for number in sorted(numbers, key=lambda number: -number.start()):
        text = text[: number.start()] + "'?'" + text[number.end() :]
    lines = [text.count("\n", 0, found.start()) + 1 for found in re.finditer(r"'\?'", text)]
    assert [int(line.split()[1].rstrip(":")) for line in refused(text)] == lines


@pytest.mark.parametrize(
    "value",
    [
        '"a \\" ] # \\\\"',
        "'c:\\'",
        '"""\n[x]\n"" \\""" """""',
        "''''a''b'''''",
        '""',
        "1979-05-27 07:32:00Z",
        "+1_0e-3",
    ],
)
def test_a_value_is_found_whole_whatever_it_holds(value):
    text = f'[a."b.c"]\n"\\u0064" = [ # ]\n {value} , {{e={value}}}]\nf = {value} # end'
    assert tomllib.loads(text)
    for place in (("d", 0), ("d", 1, "e"), ("f",)):
        span = scan(text).find(("a", "b.c", *place))
        assert text[span.start : span.end] == value
