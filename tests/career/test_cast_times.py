import datetime
import os
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from game.career.cast.background import CastRides, tidy, wants_riding
from game.career.cast.ghosts import MEDALS, ghost_file, is_ghost_for, medal_ghost, medal_ride
from game.career.cast.ladders import basis_of, is_complete
from game.career.cast.recipes import ride
from game.modes.cast import member_named
from game.paths import LEVELS
from game.replay import load_replay
from game.sim import RIDING_VERSION
from game.storage.cast_times import SHIPPED, CastTimes, cache_dir, cast_times, save_times, times_file
from game.storage.records import Record, Records, ride_of
from game.track import Track, load_track
from game.track.files import read_spec
from game.track.ride import ride_hash
from game.track.schema import Medals

TESTS = Path(__file__).parents[1]
DASH = read_spec(TESTS / "cases" / "dash.toml")


@pytest.fixture(scope="module")
def frost():
    return load_track("first-frost")


def test_every_shipped_track_has_fresh_times_and_ghosts():
    used = set()
    for path in LEVELS.glob("*.toml"):
        spec = read_spec(path)
        times = cast_times(ride_hash(spec))
        assert is_complete(times, spec), f"{path.stem} is stale: run scripts/times"
        for table in times.tables.values():
            assert len(table) == 5 and list(table) == sorted(table, key=lambda time: time.time_ms)
            assert spec.medals.gold < table[0].seconds < spec.medals.silver < table[-1].seconds
            assert all(time.vehicle == member_named(time.name).vehicle for time in table)
        for medal in MEDALS:
            used.add(file := ghost_file(SHIPPED, times.ride_hash, medal))
            assert is_ghost_for(times.ghosts[medal], getattr(spec.medals, medal))
            assert load_replay(file).time == times.ghosts[medal].seconds
        used.add(times_file(SHIPPED, times.ride_hash))
    assert used == set(SHIPPED.iterdir()) and sum(file.stat().st_size for file in used) < 2_500_000


def test_the_gold_ghost_has_splits_and_shows_tricks_and_slides(frost):
    ghost = medal_ghost(frost, 0)
    assert len(ghost.split_times()) == 12 and ghost.split_times()[-1] == medal_ride(frost, 0).seconds
    seen = [ghost.seek(tick) or ghost.player for tick in range(0, ghost.last_tick, 20)]
    assert any(rider.trick for rider in seen) and any(rider.sliding for rider in seen)
    assert seen[-1].distance > frost.laps * frost.length


def test_a_changed_track_or_medal_has_no_ghost(frost):
    shorter = Track(replace(frost.spec, laps=2), frost.name)
    assert medal_ghost(shorter, 0) is None and Records(print).top(ride_of(shorter.spec, frost.name), "race") == []
    harder = Track(replace(frost.spec, medals=replace(frost.medals, gold=100.0)), frost.name)
    assert medal_ride(harder, 0) is None and medal_ride(harder, 1) is not None


def test_the_cast_is_merged_on_reading_and_never_stored(frost, user_home):
    records, here = Records(pytest.fail), ride_of(frost.spec, frost.name)
    cast = records.top(here, "race")
    level, slow = (Record("ELF", ms, "sled", "easy", datetime.date.min) for ms in (cast[1].time_ms, 900_000))
    for record in (level, slow):
        records.add(here, "race", record)
    assert records.top(here, "race") == [*cast[:2], level, *cast[2:4]]
    assert records.top(here, "split") == cast and all(record.rival for record in cast)
    assert records.top(here._replace(name=None), "race") == Records(pytest.fail).own(here, "race") == [level, slow]
    assert (user_home / "records.json").read_text().count("initials") == 2


def test_an_own_track_is_ridden_in_the_background_and_its_recipes_give_the_same_times():
    track, told = Track(replace(DASH, medals=Medals(7.0, 7.8, 8.6)), "dash"), []
    assert not wants_riding(Track(DASH, "dash")) and wants_riding(track)
    begun = CastTimes(1, "dash", track.ride_hash, RIDING_VERSION, basis_of(track.spec), datetime.date.min)
    cache_dir().mkdir(parents=True)
    save_times(cache_dir(), replace(begun, tables={"duel": ()}))  # a finished part is not ridden again
    rides = CastRides(told.append, enabled=True)
    rides.want(track)
    assert rides.is_riding(track)
    rides._job[0].join(120)
    assert not rides.is_riding(track)
    rides.update(racing=True)
    assert not told
    rides.update(racing=False)
    assert told == ["The cast has set times to beat on Dash."] and not wants_riding(track)
    tables = cast_times(track.ride_hash).tables
    assert tables.pop("duel") == () and tables.keys() == {"race", "trial"}
    for mode, table in tables.items():
        assert len(Records(pytest.fail).top(ride_of(track.spec, "dash"), mode)) == 5
        assert table[0] in ride(track, table[0].recipe).times
    assert 6.8 <= medal_ghost(track, 0).replay.time <= 7.0

    ghost_file(cache_dir(), track.ride_hash, "gold").write_bytes(b"cut")
    assert medal_ghost(track, 0) is None
    times_file(cache_dir(), track.ride_hash).write_bytes(b"{\xff")
    assert cast_times(track.ride_hash) is None and wants_riding(track)


def test_the_cache_keeps_the_tracks_ridden_last(tmp_path):
    names = ["a.json", ".a.json.1.draft", "b.json", "b.gold.ghost", "c.json", "c.gold.ghost"]
    for age, name in enumerate(names):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (age, age))
    tidy(tmp_path, keep=2)
    assert {path.name for path in tmp_path.iterdir()} == set(names[2:])


def test_the_frozen_sample_opens():
    times = msgspec.json.decode((TESTS / "samples" / "cast-times-v1.json").read_bytes(), type=CastTimes)
    assert (times.track, times.ghosts["gold"].time_ms, len(times.tables["duel"])) == ("first-frost", 115_824, 5)
