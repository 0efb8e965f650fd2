"""The track of the day: that it is the same everywhere, how it is named, and how its files are kept."""

import datetime
import hashlib
import re
from pathlib import Path

import msgspec
import pytest

import game.track.daily
from game import paths
from game.cli.track_files import open_own
from game.editor.editing.draft import Draft
from game.errors import UserError
from game.modes import RaceSetup
from game.storage.records import ride_raced
from game.track import find_track, list_tracks, load_track
from game.track.daily import cache, days
from game.track.daily.ride import ride_on
from game.track.ride import ride_hash
from game.workshop.check import check
from tests.window.harness import SPRINT

DAY = datetime.date(2027, 1, 6)
# The ride's hash, and that of all but the look: the title, paths, speeds and medals too. One date for each shape.
FROZEN = {
    "2027-01-01": ("3d7f366d74c5f4f0", "b40d0d0b"),
    "2027-01-02": ("a3db9ce480f33658", "eeb756b6"),
    "2027-01-03": ("b23aa9f5f91c2686", "48aa1d5d"),
    "2027-01-04": ("980edd7f4befd258", "16242a48"),
    "2027-01-05": ("4ef07240ebb9edbe", "79d6e479"),
}


@pytest.fixture
def made(monkeypatch):
    """The days that have been made, each as a quick stand-in."""
    dates = []
    monkeypatch.setattr(cache, "_made", lambda day: dates.append(day) or SPRINT)
    monkeypatch.setattr(days, "today", lambda: DAY)
    return dates


@pytest.mark.parametrize("date", FROZEN)
def test_a_date_always_gives_the_same_ride(date):
    spec = ride_on(datetime.date.fromisoformat(date)).spec
    assert (ride_hash(spec), hashlib.sha256(msgspec.json.encode(spec)).hexdigest()[:8]) == FROZEN[date]


def test_the_ride_uses_no_arithmetic_that_machines_round_differently():
    inexact = r"math\.(?!sqrt|fsum|tau|ceil|copysign)|\*\* |[^f]sum\((?!bool|leg\.turn)|game\.(sim|track\.built)"
    for file in Path(game.track.daily.__file__).parent.glob("*.py"):
        if file.stem not in ("__init__", "dressing", "scenery"):
            assert not re.search(inexact, file.read_text(encoding="utf-8")), file.name


def test_a_days_track_is_fit_to_race_and_its_look_leaves_the_ride_alone():
    track = load_track(f"daily:{DAY}")
    assert (track.name, track.ride_hash) == ("daily:2027-01-06", ride_hash(ride_on(DAY).spec))
    assert track.spec.scenery and not check(track.spec, track)
    assert find_track(track.name) not in list_tracks()


@pytest.mark.parametrize("name", ["daily", "Daily", "daily:today", "DAILY:2027-01-06"])
def test_today_has_several_names(made, name):
    assert load_track(name).name == "daily:2027-01-06"


def test_a_players_own_track_keeps_the_name_daily(made):
    paths.user_tracks_dir().mkdir(parents=True)
    for name in ("daily", "daily_2027-01-06"):
        (paths.user_tracks_dir() / f"{name}.toml").write_text(SPRINT)
    assert load_track("daily").name == "daily"
    assert load_track("daily:2027-01-06").name == load_track("daily:today").name == "daily:2027-01-06"


@pytest.mark.parametrize("name", ["daily:", "daily:2027-02-30", "daily:6.1.2027", "daily:20270106"])
def test_a_name_with_no_date_in_it_is_refused(made, name):
    with pytest.raises(UserError, match=r"names no day\. Write it like daily:2027-01-06"):
        find_track(name)


@pytest.mark.parametrize("spoil", [lambda data: data[:-9], lambda data: b"\xff\xfe\xff", lambda data: data + b"#"])
def test_a_file_is_made_once_unless_it_is_damaged(made, spoil):
    whole = (path := find_track("daily")).read_bytes()
    load_track("daily")
    assert made == [DAY]
    path.write_bytes(spoil(whole))
    assert find_track("daily").read_bytes() == whole


def test_only_so_many_days_are_kept(made):
    days.folder().mkdir(parents=True)
    (notes := days.folder() / "notes.toml").write_text("mine")
    files = [find_track(f"daily:{DAY + datetime.timedelta(number)}") for number in range(cache.DAYS_KEPT + 2)]
    assert sorted(days.folder().iterdir()) == [*files[2:], notes]


def test_it_can_be_raced_where_nothing_can_be_written(made, user_home):
    user_home.mkdir()
    days.folder().write_text("a file, where the folder should be")
    assert load_track("daily").name == "daily:2027-01-06"


def test_it_is_edited_only_as_a_copy(made):
    assert Draft.open("daily").path is None
    with pytest.raises(UserError, match="same for everyone"):
        open_own("daily")


def test_a_time_remembers_its_day_so_that_the_menus_can_leave_old_ones_out(made):
    today, yesterday = (ride_raced(RaceSetup(load_track(name))).file for name in ("daily", "daily:2027-01-05"))
    assert days.is_another_days(yesterday) and today is not None and not days.is_another_days(today)
