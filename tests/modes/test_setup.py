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


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"laps": 3, "riders": 6}, None),
        ({"rivals": ("mad", "angry", "angry", "shy", "shy")}, None),
        ({"guests": ("bike", "sled")}, None),
        ({"mode": "duel", "rivals": ("shy",)}, None),
        ({"mode": "trial"}, None),
        ({"laps": 2}, "the number of laps was changed"),
        ({"items": True}, "items were on"),
        ({"player": "expert"}, "the autopilot rode"),
        ({"tuning": replace(TUNING, heat=replace(TUNING.heat, limit=20000))}, "the tuning was changed"),
        ({"riders": 1, "difficulty": "beat-this"}, "there were no rivals"),
        ({"riders": 7}, "the field of rivals was changed"),
        ({"riders": 6, "rivals": ("shy",)}, "the field of rivals was changed"),
        ({"riders": 3, "guests": ("sled",)}, "the field of rivals was changed"),
    ],
)
def test_an_unlike_race_sets_no_record_and_says_why(options, reason):
    assert RaceSetup(TRACK, **options).why_no_record == reason


def test_a_race_that_cannot_be_finished_ends_at_the_time_limit():
    stalled = replace(TUNING, drive=replace(TUNING.drive, throttle=0))
    session = Session(RaceSetup(straight(100), mode="trial", player="cruise", tuning=stalled))
    race_out(session)
    assert (session.race.time, session.player.finish_time) == (pytest.approx(50), None)
