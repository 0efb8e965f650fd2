import re

import pytest
from msgspec.structs import replace

from game.errors import UserError
from game.modes import RaceSetup, Session
from tests.racing import TUNING, race_out, ring, straight

TRACK = ring()


def drivers(**options):
    return [entrant.driver for entrant in RaceSetup(TRACK, **options).entrants()]


def test_who_races():
    assert len(drivers()) == 6
    assert set(drivers()) == {"player", "mad", "angry", "shy"}
    assert drivers(rivals=("mad", "shy")) == ["player", "mad", "shy"]
    assert drivers(rivals=("mad", "shy"), riders=3, player="none") == ["mad", "shy", "mad"]
    assert drivers(mode="trial") == ["player"]
    assert drivers(mode="duel", rivals=("angry",)) == ["player", "angry"]
    assert drivers(guests=("bike",)).count("player") == 2


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rivals": ("madd",)}, "Did you mean 'mad'?"),
        ({"riders": 61}, "1 to 60 riders"),
        ({"riders": 0}, "1 to 60 riders"),
        ({"riders": 2, "rivals": ("mad", "shy")}, "room for 1"),
        ({"mode": "duel", "riders": 5}, "has 2 riders"),
        ({"laps": 0}, "1 to 99 laps"),
        ({"mode": "trial", "items": True}, "no items"),
        ({"mode": "trial", "guests": ("sled",)}, "Only a race"),
    ],
)
def test_impossible_races_are_refused(options, message):
    with pytest.raises(UserError, match=re.escape(message)):
        RaceSetup(TRACK, **options)


def test_which_races_count_for_records():
    changed = replace(TUNING, heat=replace(TUNING.heat, limit=20000))
    assert RaceSetup(TRACK, laps=3).counts_for_records
    for options in ({"laps": 2}, {"items": True}, {"player": "expert"}, {"tuning": changed}):
        assert not RaceSetup(TRACK, **options).counts_for_records


def test_a_race_that_cannot_be_finished_ends_at_the_time_limit():
    stalled = replace(TUNING, drive=replace(TUNING.drive, throttle=0))
    session = Session(RaceSetup(straight(100), mode="trial", player="cruise", tuning=stalled))
    race_out(session)
    assert (session.race.time, session.player.finish_time) == (pytest.approx(50), None)
