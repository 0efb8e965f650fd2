import re
from importlib.resources import files
from itertools import pairwise
from math import isfinite

import pytest

from game.errors import UserError
from game.modes import RaceSetup, Session
from game.sim import load_tuning
from tests.racing import BIG_RAMP, TUNING, ring


@pytest.fixture
def tuned(tmp_path):
    def load(text):
        (tmp_path / "mine.toml").write_bytes(text.encode())
        return load_tuning(tmp_path / "mine.toml")

    return load


def test_a_file_changes_only_what_it_names_however_it_is_saved(tuned):
    tuning = tuned("\ufeff# réglage\r\n\r\n[Vehicles.SLED]\r\nTurn-Radius = 6\r\n")
    assert (tuning.vehicles.sled.turn_radius, tuning.vehicles.sled.mass) == (6, 250)
    assert tuning.heat == TUNING.heat
    assert tuned("") == TUNING


def test_a_version_1_file_still_opens(tuned):
    tuning = tuned("version = 1\n[heat]\nlimit = 9000\n[personalities.mad]\nrange = 20\n")
    assert (tuning.heat.limit, tuning.personalities["mad"].range) == (9000, 20)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[heat]\nlimt = 1", "mine.toml: line 2: heat: unknown key 'limt'. Did you mean 'limit'?"),
        ("[riding]\ngravity = nan", "riding.gravity: expected a number"),
        ("[riding]\ngravity = 0", "riding.gravity: expected a number >= 0.001"),
        ("[riding]\ngravity = 9,8", "line 2"),
        ("[personalities.grumpy]\nrange = 5", "personalities.grumpy: missing key `attack_chance`"),
        ("version = 3\n[jetpack]", "needs a newer elF-Zero"),
        ("heat = 3", "heat: expected a table"),
        ("a = " + "[" * 5000, "nested"),
    ],
)
def test_mistakes_are_named(tuned, text, message):
    with pytest.raises(UserError, match=re.escape(message)):
        tuned(text)


@pytest.mark.parametrize(
    "text",
    [
        "[vehicles.sled]\nforce = 1e5\nmass = 10\nresistance = 0\nturn = 1e5\nturn_radius = 0.001",
        "[riding]\ngravity = 1e5\nwheelie_steering = 0",
        "[riding]\ngravity = 0.001\n[takeoff]\nfast_speed = 0\ngain = 1e5",
        "[heat]\nwarm = 1e5\noverheated = 5\n[drive]\nthrottle = 0\nturbo = 0",
    ],
)
def test_wild_tuning_gives_a_silly_race_but_no_crash(tuned, text):
    session = Session(RaceSetup(ring(ramps=[BIG_RAMP]), player="expert", riders=3, tuning=tuned(text)))
    for _ in range(900):
        session.step()
    assert all(isfinite(rider.body.x + rider.body.z + rider.body.yaw) for rider in session.race.riders)


def test_every_key_of_the_shipped_file_is_described():
    """A table that repeats another's keys says so, and leaves their descriptions there."""
    described, bare = set(), []
    lines = (files("game.sim") / "tuning.toml").read_text(encoding="utf-8").splitlines()
    for above, line in pairwise(lines):
        if header := re.match(r"\[(\w+)", line):
            family = header[1]
        elif (key := re.match(r"([\w-]+) = ", line)) and key[1] != "version":
            if "#" in line or above.startswith("#"):
                described.add((family, key[1]))
            elif (family, key[1]) not in described:
                bare.append(line)
    assert not bare and len(described) > 150
