"""Pads as Panda3D's drivers for Windows and macOS report them, which the virtual pad on Linux can't show."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from panda3d.core import ButtonEventList

from game.input.pad import Pad

AT_REST = {"left_x": 0, "left_y": 0, "right_x": 0, "right_y": 0, "left_trigger": 0, "right_trigger": 0}
CROSSED_AT_REST = AT_REST | {"right_x": -1, "right_y": 1, "left_trigger": 0.502, "right_trigger": 0.498}


class Device:
    name, vendor_id, product_id, serial_number, buttons = "Mock", 1, 1, "", ()

    def __init__(self):
        self.axes, self.connected, self.shakes = [], True, []

    def poll(self):
        pass

    def get_button_events(self):
        return ButtonEventList()

    def has_feature(self, feature):
        return True

    def set_vibration(self, strong, weak):
        assert self.connected
        self.shakes.append(strong)


@pytest.fixture
def pad():
    return Pad(Device())


def pushed(pad, values, *, known=True, seconds=0.02):
    pad.device.axes = [
        SimpleNamespace(axis=SimpleNamespace(name=axis), value=value, known=known) for axis, value in values.items()
    ]
    pad.poll(0.2, seconds)
    return {name: round(level, 2) for name, level in pad.levels.items() if level}


@settings(derandomize=True, max_examples=100)
@given(st.dictionaries(st.sampled_from([*AT_REST, "throttle", "yaw", "roll", "pitch"]), st.floats(-1, 1)))
def test_a_pad_that_is_never_touched_does_nothing_wherever_its_axes_lie(rest):
    pad = Pad(Device())
    for waver in (0, 0.03, -0.03, 0):
        assert pushed(pad, {axis: value + waver for axis, value in rest.items()}, seconds=2) == {}
    assert not pad.used


@pytest.mark.parametrize("known", [False, True])
def test_zeros_before_the_first_report_are_not_where_the_axes_rest(pad, known):
    pushed(pad, AT_REST, known=known)
    assert pushed(pad, CROSSED_AT_REST) == {} and not pad.used
    assert pushed(pad, CROSSED_AT_REST | {"right_y": -1, "left_trigger": 1}) == {"rtrigger": 1, "right_stick_right": 1}


def test_a_lone_axis_that_rests_half_way_is_measured_from_there(pad):
    rest = {"left_trigger": 0.5, "throttle": 1.0}
    pushed(pad, rest)
    assert pushed(pad, {"left_trigger": 1, "throttle": -1}) == {"ltrigger": 1, "throttle-": 1}
    assert pushed(pad, rest) == {}


def test_a_worn_stick_is_measured_from_where_it_rests(pad):
    pushed(pad, AT_REST | {"left_x": 0.24})
    assert pushed(pad, AT_REST | {"left_x": -1}) == {"stick_left": 1}
    assert pushed(pad, AT_REST | {"left_x": 0.24}) == {}


def test_what_is_held_as_a_pad_connects_is_not_taken_for_its_rest(pad):
    held = AT_REST | {"left_x": 1, "right_trigger": 1}
    pushed(pad, held)
    assert pushed(pad, AT_REST) == {}
    assert pushed(pad, held) == {"stick_right": 1, "rtrigger": 1}


def test_squeezing_both_triggers_half_way_does_not_make_them_a_stick(pad):
    pushed(pad, AT_REST)
    pushed(pad, AT_REST | {"right_trigger": 1})
    half = AT_REST | {"left_trigger": 0.5, "right_trigger": 0.5}
    assert pushed(pad, half, seconds=0.5) == {"ltrigger": 0.4, "rtrigger": 0.4}


@pytest.mark.parametrize(
    ("first", "rest", "throttle"),
    [
        (CROSSED_AT_REST | {"left_trigger": 1}, CROSSED_AT_REST, {"right_y": -1}),
        (AT_REST | {"left_trigger": 0.5, "right_trigger": 0.5}, AT_REST, {"right_trigger": 1}),
    ],
)
def test_a_wrong_guess_at_the_triggers_mends_itself_when_they_are_left_alone(pad, first, rest, throttle):
    pushed(pad, first)
    pushed(pad, first | {"left_x": 1})
    assert pushed(pad, rest, seconds=1) == {}
    assert pushed(pad, rest | throttle) == {"rtrigger": 1}


def test_a_pad_that_has_dropped_out_is_not_shaken_or_stilled(pad):
    pad.rumble(0.5, 1.0)
    pad.device.connected = False
    pad.rumble(1.0, 1.0)
    pad.fade_rumble(2.0)
    assert pad.device.shakes == [0.5]
