import pytest

from game.input.wheel import BURST, STEPS_A_SECOND, WheelPace


def steps_taken(button, times):
    pace = WheelPace()
    return sum(not pace.too_soon(button, 5 + time) for time in times)


@pytest.mark.parametrize("button", ["wheel_up", "control-wheel_down"])
@pytest.mark.parametrize("events_a_second", [60, 120])
def test_a_trackpads_stream_is_thinned_to_a_steady_pace(button, events_a_second):
    taken = steps_taken(button, [event / events_a_second for event in range(2 * events_a_second)])
    assert taken == pytest.approx(2 * STEPS_A_SECOND + BURST, abs=1)


def test_a_mouse_wheel_keeps_every_notch_and_a_button_every_click():
    assert steps_taken("wheel_up", [0, 0, 0, 0.5, 0.5, 0.6, 0.7, 0.8]) == 8
    assert steps_taken("mouse1", [0] * 20) == 20
