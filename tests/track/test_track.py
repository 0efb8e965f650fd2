import math
import re
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import paths
from game.errors import UserError
from game.sim.events import event_name
from game.sim.physics import Physics
from game.track import list_tracks, load_track
from tests.courses import plain
from tests.racing import SHIPPED_FILES, TUNING, Ride, make_track

SAMPLE = Path(__file__).parents[1] / "samples" / "track-v1.toml"
TEXT = SAMPLE.read_text(encoding="utf-8")


@pytest.fixture
def loaded(tmp_path):
    def load(text, encoding="utf-8"):
        (tmp_path / "mine.toml").write_bytes(text.encode(encoding))
        return load_track(tmp_path / "mine.toml")

    return load


def test_the_frozen_sample_opens_whole_and_keeps_its_hash():
    track = load_track(SAMPLE)
    assert (track.title, track.theme, track.laps, track.medals.gold) == ("Pôle Nord", "aurora", 1, 15)
    assert [len(things) for things in (track.ramps, track.zones, track.obstacles, track.pickups)] == [1, 1, 2, 1]
    assert track.decisions[0].paths[0].odds == 2
    assert (track.ride_hash, round(track.length)) == ("02b4b62c8bf83061", 351)
    as_released = {
        (0, 0): (0.0298, 0.0641, 0.0018),
        (22, 3): (20.264, -9.8394, 1.6585),
        (300, 7): (-41.4881, 33.8144, 1.2118),
    }
    for place, point in as_released.items():
        assert track.point(*place) == pytest.approx(point, abs=1e-3)


def test_the_hash_follows_only_what_shapes_the_ride(loaded):
    original = loaded(TEXT).ride_hash
    assert loaded(TEXT.replace("Pôle Nord", "South").replace("aurora", "sunset")).ride_hash == original
    assert loaded(TEXT.replace("height = 1.8", "height = 1.9")).ride_hash != original
    assert loaded(TEXT.replace("x = 105", "x = 106")).ride_hash != original


def test_a_file_as_people_save_it_loads_the_same(loaded):
    typed = "\ufeff\n" + TEXT.replace("\n", "\r\n").replace("theme", "Theme").replace('"log"', '"LOG"')
    typed = typed.replace("aurora", "ａｕｒｏｒａ")
    assert loaded(typed).spec == loaded(TEXT).spec


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("height", "hieght", "ramps #1: unknown key 'hieght'. Did you mean 'height'?"),
        ('"log"', '"lag"', "obstacles #1.kind: unknown choice 'lag'. Did you mean 'log'?"),
        ("x = 105", "x = nan", "line #3.x: expected a number"),
        ("x = 105", "x = 1e30", "line #3.x: expected a number <= 10000"),
        ("x = 105", "x = 105,5", "line 12"),
        ("version = 1", "version = 3\nwind = 3", "needs a newer elF-Zero"),
        ("version = 1", "", "missing key `version`"),
        ("at = 240", "at = 2400", "obstacles #2: 2400 m is past the end"),
        ("[250, -3]", "[190, -3]", "decisions #1.paths #1.waypoints #2: 190 m is not past 200 m"),
        ("[250, -3]", "[250, -9]", "beyond the rail"),
        ("x = 105, y = 35", "x = 70, y = 0.5", "line #2: this point is within a metre"),
        ("x = 105, y = 35", "x = 20, y = 4", "the bend is too tight"),
        ("A small ring.", "x" * 2_000_000, "over the limit of 2 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_gets_the_file_the_place_and_the_cause(loaded, old, new, message):
    with pytest.raises(UserError, match=f"mine.toml: .*{re.escape(message)}"):
        loaded(TEXT.replace(old, new))


def test_another_encoding_and_a_missing_track_are_named(loaded):
    with pytest.raises(UserError, match="line 3: this is not UTF-8"):
        loaded(TEXT, "cp1252")
    with pytest.raises(UserError, match="Did you mean 'tinsel-valley'"):
        load_track("tinsel-vally")
    with pytest.raises(UserError, match=r"nowhere\.toml: can't be read"):
        load_track("nowhere.toml")


def test_user_tracks_follow_the_shipped_ones_and_are_found_by_name():
    paths.user_tracks_dir().mkdir(parents=True)
    (paths.user_tracks_dir() / "Mine.toml").write_text(TEXT, encoding="utf-8")
    assert [path.stem for path in list_tracks()] == [*SHIPPED_FILES, "Mine"]
    assert load_track("mine").title == "Pôle Nord"


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.floats(-60, 3000), st.floats(-7, 7), st.floats(-3, 3))
def test_a_place_is_found_again_from_nearby(distance, offset, error):
    track = plain("circuit")
    x, y, _ = track.point(distance, offset)
    assert track.locate(x, y, distance + error)[:2] == pytest.approx((distance, offset), abs=0.05)


def test_what_is_drawn_is_what_is_hit():
    track = plain("circuit")
    physics = Physics(track, TUNING)
    for distance in np.arange(0.3, track.length, 1.7):
        x, y, z = track.point(distance, 2.2)
        assert physics.ground_under(x, y, z)[0] == pytest.approx(z, abs=0.05)


def test_a_figure_of_eight_is_ridden_over_and_under_its_bridge():
    turns = np.linspace(0, 2 * np.pi, 16, endpoint=False)
    track = make_track([(130 * math.cos(t), 60 * math.sin(2 * t), 4 * math.sin(t)) for t in turns.tolist()], laps=1)
    ride = Ride(track, (0, 0, 20))
    ride.run(60, until=lambda: ride.seen("finish"), throttle=True)
    assert {event_name(event) for event in ride.events} <= {"light", "split", "lap", "finish"}
