"""Each boundary of the rules, from both sides."""

from math import radians

import pytest

from game.sim.jump_rules import assist_may_start, assist_rate, drag_factor, landing_verdict, takeoff_boost
from tests.racing import TUNING

HARD, SOFT = -10.0, -9.999


def boost(pressed=0, air=1.0, speed=10.0, pitch=0.0, overheated=False):
    return takeoff_boost(pressed, air, speed, radians(pitch), overheated, TUNING.takeoff)


def test_turbo_must_be_first_pressed_under_ten_ticks_before():
    assert boost(pressed=9)
    assert boost(pressed=10) is None


@pytest.mark.parametrize(("speed", "needed"), [(4, 0.25), (10, 0.25), (15, 0.375), (20, 0.5), (30, 0.5)])
def test_air_time_needed(speed, needed):
    assert boost(air=needed + 1e-6, speed=speed)
    assert boost(air=needed, speed=speed) is None


@pytest.mark.parametrize(("speed", "gain"), [(5, 5), (10, 5), (10.2, 4.9), (14, 3), (19.9, 0.05), (20, 0), (25, 0)])
def test_speed_gained(speed, gain):
    assert boost(speed=speed).gain == pytest.approx(gain)


def test_an_overheated_engine_gets_the_kick_but_no_speed():
    assert boost(overheated=True) == (0, 2)


def test_no_kick_when_the_nose_is_over_34_degrees_up():
    assert (boost(pitch=33.99).kick, boost(pitch=34.01).kick) == (2, 0)


@pytest.mark.parametrize(
    ("air_ticks", "climb", "wheelie", "starts"),
    [(31, -0.01, False, True), (30, -0.01, False, False), (31, 0, False, False), (31, -0.01, True, False)],
)
def test_when_the_assist_may_start(air_ticks, climb, wheelie, starts):
    assert assist_may_start(air_ticks, climb, wheelie, TUNING.landing) is starts


@pytest.mark.parametrize(
    ("angle", "time_left", "normal", "rate"),
    [
        (0.1, 0.1, 1, 1.0),
        (0.1, 0.2499, 1, 0.2 / 0.3499),
        (0.1, 0.25, 1, None),
        (0.199, 0.1, 1, 1.99),
        (0.201, 0.1, 1, 2.0),
        (-0.5, 0.1, 1, -2.0),
        (0.1, 0.1, 0.5, 1.0),
        (0.1, 0.1, 0.499, None),
    ],
)
def test_assist_rate(angle, time_left, normal, rate):
    assert assist_rate(angle, time_left, normal, TUNING.landing) == pytest.approx(rate)


@pytest.mark.parametrize(
    ("d", "hard", "soft"),
    [
        (-2.001, "backward", "backward"),
        (-2.0, "backward", "rough"),
        (-0.801, "backward", "rough"),
        (-0.8, "rough", "rough"),
        (-0.301, "rough", "rough"),
        (-0.3, "clean", "clean"),
        (0.299, "clean", "clean"),
        (0.3, "rough", "rough"),
        (0.599, "rough", "rough"),
        (0.6, "forward", "rough"),
    ],
)
def test_landing_table(d, hard, soft):
    assert [landing_verdict(41, d, impact, False, TUNING.landing) for impact in (HARD, SOFT)] == [hard, soft]


def test_a_jump_of_40_ticks_is_not_judged():
    assert landing_verdict(40, 2.0, HARD, False, TUNING.landing) is None


def test_touching_down_in_mid_trick_after_11_ticks_is_a_wipeout():
    assert [landing_verdict(ticks, 0, SOFT, True, TUNING.landing) for ticks in (10, 11)] == [None, "forward"]


@pytest.mark.parametrize(
    ("surface", "wheelie", "rough", "drag"),
    [
        (None, False, False, 0.21),
        (1, False, False, 0.21),
        (9, False, False, 0.21 * 9),
        (9, True, False, 0.21 * 3),
        (None, False, True, 7.0),
        (33, False, True, 7.0),
        (34, False, True, 0.21 * 34),
    ],
)
def test_drag(surface, wheelie, rough, drag):
    assert drag_factor(surface, wheelie, rough, TUNING) == pytest.approx(drag)
