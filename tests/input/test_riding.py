import math

import pytest

from game.input.labels import KeyLabels
from game.input.seats import Seats
from game.modes import RaceSetup, Session
from game.sim import FULL, TRICKS, Controls
from game.sim.events import Slid
from game.sim.rider import Airborne
from game.storage.settings import SettingsStore
from game.track import DEFAULT_TRACK, load_track
from tests.racing import BIG_RAMP, Ride, ring, straight


@pytest.fixture(scope="module")
def track():
    return load_track(DEFAULT_TRACK)


@pytest.fixture
def session(track):
    session = Session(RaceSetup(track, riders=1))
    session.race.tick = 0
    session.place(session.player, 0, speed=15)
    return session


def seats_holding(*keys, **settings):
    seats = Seats(SettingsStore(pytest.fail), KeyLabels(None))
    seats.settings.change(**{"chase_assist": False} | settings)
    for key in keys:
        seats.keyboard.press(key)
    return seats


def controls(session, *keys, camera="chase", assist=False, **settings):
    return seats_holding(*keys, chase_assist=assist, **settings).lone.controls(session.race, session.player, camera)


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        ("x", Controls(throttle=True)),
        ("space", Controls(throttle=True)),
        ("z", Controls(turbo=True)),
        ("c", Controls(brake=True)),
        ("v", Controls(trick=1)),
        ("r", Controls(rescue=True)),
        ("b", Controls(item=1)),
        ("arrow_left", Controls(steer=-FULL)),
        ("arrow_right", Controls(steer=FULL)),
        ("arrow_up", Controls(lean=-FULL)),
        ("arrow_down", Controls(lean=FULL)),
        ("q", Controls()),
    ],
)
def test_the_keys_in_the_chase_view(session, key, expected):
    assert controls(session, key) == expected


def test_left_and_right_lean_in_the_side_view(session):
    leans = [controls(session, key, camera="side").lean for key in ("arrow_left", "arrow_right", "arrow_up")]
    assert leans == [FULL, -FULL, 0]


@pytest.mark.parametrize(("key", "side"), [("arrow_up", -1), ("arrow_down", 1)])
def test_up_rides_away_from_the_side_camera_and_down_toward_it(session, key, side):
    for _ in range(40):
        session.step(controls(session, "x", key, camera="side"))
    assert session.player.body.offset * side > 2


@pytest.mark.parametrize(
    ("camera", "assist", "steers"), [("side", False, True), ("chase", True, True), ("chase", False, False)]
)
def test_the_assist_is_always_on_from_the_side_and_optional_from_behind(session, camera, assist, steers):
    session.place(session.player, 0, speed=15, turn=math.radians(20))
    assert (controls(session, camera=camera, assist=assist).steer != 0) == steers


def test_a_direction_picks_the_trick_and_does_not_lean_or_steer_in_the_air(session):
    session.player.phase = Airborne()
    chosen = [controls(session, "v", key) for key in ("q", "arrow_left", "arrow_right", "arrow_up", "arrow_down")]
    assert chosen == [Controls(trick=number) for number in range(1, len(TRICKS) + 1)]


def test_leaning_back_throws_the_item_backward_in_either_view(session):
    assert controls(session, "b", "arrow_down").item == controls(session, "b", "arrow_left", camera="side").item == -1


def test_the_automatic_throttle_lets_the_brake_stop_and_reverse():
    ride = Ride(straight(), (100, 0, 20))
    assert controls(ride.session, auto_throttle=True) == Controls(throttle=True)
    for _ in range(240):
        ride.session.step(controls(ride.session, "c", auto_throttle=True))
    assert ride.rider.body.vy < -1


@pytest.mark.parametrize(
    ("drive", "options"),
    [
        (["x"], {"camera": "side"}),
        (["z"], {"camera": "side"}),
        ([], {"camera": "side", "auto_throttle": True}),
        (["x"], {"assist": True}),
        (["x", "arrow_left"], {}),
    ],
)
def test_the_brake_powerslides_round_a_bend_and_letting_it_go_gives_a_burst(drive, options):
    session = Ride(ring(22 if "arrow_left" in drive else 40), (0, 5 * ("arrow_left" in drive), 20)).session
    for _ in range(50):
        session.step(controls(session, "c", *drive, **options))
    [slide] = [event for event in session.step(controls(session, *drive, **options)) if isinstance(event, Slid)]
    assert slide.burst > 0


@pytest.mark.parametrize(
    ("keys", "lean"), [(["arrow_left"], FULL), (["v", "arrow_right"], -FULL), (["v", "arrow_left"], 0)]
)
def test_lean_works_before_a_trick_and_after_it_unless_it_is_the_tricks_own_key_still_held(keys, lean):
    ride = Ride(straight(ramps=[BIG_RAMP]), (90, 0, 24))
    ride.run(3, until=lambda: ride.rider.airborne, throttle=True)
    session = ride.session
    session.step(controls(session, "arrow_right", camera="side"))
    assert ride.rider.controls.lean == -FULL
    while not ride.rider.progress.trick_ticks:
        session.step(controls(session, "v", "arrow_left", camera="side"))
        assert ride.rider.airborne and ride.rider.controls.lean == 0
    assert controls(session, *keys, camera="side").lean == lean


@pytest.mark.parametrize(
    ("left", "right", "expected"),
    [
        ("a", "arrow_left", Controls(steer=-FULL)),
        ("d", "arrow_right", Controls(steer=FULL)),
        ("w", "arrow_up", Controls(lean=-FULL)),
        ("s", "arrow_down", Controls(lean=FULL)),
        ("f", "k", Controls(throttle=True)),
        ("g", "l", Controls(turbo=True)),
        ("q", "j", Controls(brake=True)),
        ("e", "i", Controls(trick=1)),
        ("t", "o", Controls(item=1)),
        ("r", "p", Controls(rescue=True)),
    ],
)
def test_a_tap_on_half_of_the_keyboard_rides_that_player_alone(session, left, right, expected):
    for key, wanted in ((left, [expected, Controls()]), (right, [Controls(), expected])):
        seats = seats_holding(key)
        seats.keyboard.release(key)
        assert [seat.controls(session.race, session.player, "chase") for seat in seats.for_players(2)] == wanted
