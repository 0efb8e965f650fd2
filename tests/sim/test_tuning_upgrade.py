"""Tuning files that were written for an earlier release."""

import tomllib
from pathlib import Path

import msgspec
import pytest

from game.errors import UserError
from game.sim import load_tuning
from game.sim.tuning_file import FORMAT_VERSION, FORMER_KEYS
from tests.racing import TUNING

SAMPLES = Path(__file__).parents[1] / "samples"


def leaves(value, key=""):
    """By dotted key."""
    value = msgspec.structs.asdict(value) if isinstance(value, msgspec.Struct) else value
    if not isinstance(value, dict):
        return {key: list(value) if isinstance(value, tuple) else value}
    return {k: v for name, inner in value.items() for k, v in leaves(inner, f"{key}.{name}".lstrip(".")).items()}


@pytest.fixture
def tuned(tmp_path):
    def load(text):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return load_tuning(tmp_path / "mine.toml")

    return load


@pytest.mark.parametrize("version", range(1, FORMAT_VERSION + 1))
def test_every_released_key_is_current_moved_or_retired_and_keeps_its_value(version):
    """A key that is taken out of tuning.toml needs a line in FORMER_KEYS."""
    sample = SAMPLES / f"tuning-v{version}.toml"
    written, loaded = leaves(tomllib.loads(sample.read_text(encoding="utf-8"))), leaves(load_tuning(sample))
    assert written.pop("version") == version
    for key, value in written.items():
        former = next((former for former in FORMER_KEYS if f"{key}.".startswith(f"{former}.")), None)
        if former is None:
            assert loaded[key] == value, key
        elif FORMER_KEYS[former].retired_at is None:
            assert loaded[key.replace(former, FORMER_KEYS[former].successor)] == value, key
        else:
            assert FORMER_KEYS[former].retired_at == value, key


def test_no_former_key_is_in_use_and_every_successor_is():
    def in_use(key):
        return any(f"{leaf}.".startswith(f"{key}.") for leaf in leaves(TUNING))

    assert [key for key, former in FORMER_KEYS.items() if in_use(key) or not in_use(former.successor)] == []


def test_a_moved_key_works_in_its_new_place_however_it_is_spelled(tuned):
    tuning = tuned("[Stampede]\nHit-Reach = 3\nlaps = 1\nfling.hop = 1\n[HITS]\nlength = 4")
    assert (tuning.hits.reach, tuning.hits.length, tuning.stampede.laps) == (3, 4, 1)
    assert (tuning.hits.fling.hop, tuning.hits.fling.shove) == (1, TUNING.hits.fling.shove)


def test_an_earlier_file_that_changes_nothing_is_the_shipped_tuning(tuned):
    assert tuned("version = 1\n[riding]\nsettle_rate = 22\n[air]\narc_share = 0.55") == TUNING


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\n[Air]\nArc-Share = 0.9", "line 3: air: 'Arc-Share' is no longer used. Tune air.lift instead."),
        ("[stampede]\nlaps = 1\nhit_reach = -1", "line 3: stampede.hit_reach: expected a number >= 0.0."),
        ("[stampede.fling]\n\nhopp = 1", "line 3: stampede.fling: unknown key 'hopp'. Did you mean 'hop'?"),
        (
            "[hits]\nreach = 2\n[stampede]\nhit_reach = 3",
            "line 4: stampede: 'hit_reach' is now hits.reach, which is also given.",
        ),
        ("hits = 1\n[stampede]\nhit_reach = 3", "line 1: hits: expected a table, got a whole number."),
    ],
)
def test_a_mistake_is_told_with_its_file_and_line_as_it_was_written(tuned, tmp_path, text, message):
    with pytest.raises(UserError) as error:
        tuned(text)
    assert str(error.value) == f"{tmp_path / 'mine.toml'}: {message}"
