from game.input.bindings import COMMAND_KEYS
from game.input.buttons import REPEAT_DELAY, Buttons


def turbo_by_tick(keyboard, ticks):
    return ["z" in keyboard.sample(["z"]) for _ in range(ticks)]


def test_a_tap_between_two_ticks_lasts_one_tick():
    keyboard = Buttons(COMMAND_KEYS)
    keyboard.press("z")
    keyboard.release("z")
    assert turbo_by_tick(keyboard, 2) == [True, False]


def test_letting_go_and_pressing_again_between_two_ticks_is_a_new_press():
    keyboard = Buttons(COMMAND_KEYS)
    keyboard.press("z")
    keyboard.sample(["z"])
    keyboard.release("z")
    keyboard.press("z")
    assert turbo_by_tick(keyboard, 3) == [False, True, True]


def test_many_taps_during_a_stall_do_not_delay_later_keys():
    keyboard = Buttons(COMMAND_KEYS)
    for _ in range(50):
        keyboard.press("z")
        keyboard.release("z")
    assert turbo_by_tick(keyboard, 4) == [True, False, False, False]


def test_the_systems_key_repeat_is_not_a_second_press():
    keyboard = Buttons(COMMAND_KEYS)
    assert [keyboard.press("escape"), keyboard.press("escape")] == [True, False]


def test_only_a_held_direction_repeats():
    keyboard = Buttons(COMMAND_KEYS)
    keyboard.press("enter")
    assert keyboard.repeated(9) is None
    keyboard.press("arrow_down")
    assert [keyboard.repeated(REPEAT_DELAY * 0.6) for _ in range(3)] == [None, None, "arrow_down"]
    keyboard.release("arrow_down")
    assert keyboard.repeated(9) is None


def test_a_long_frame_before_a_press_does_not_count_as_holding_it():
    keyboard = Buttons(COMMAND_KEYS)
    keyboard.press("arrow_down")
    assert [keyboard.repeated(seconds) for seconds in (9, REPEAT_DELAY * 0.9)] == [None, None]


def test_a_new_screen_forgets_taps_but_not_held_keys():
    keyboard = Buttons(COMMAND_KEYS)
    keyboard.press("x")
    keyboard.press("r")
    keyboard.release("r")
    keyboard.forget_taps()
    assert keyboard.sample(["x", "r"]) == {"x"}


def test_losing_focus_lets_go_and_a_late_release_is_harmless():
    keyboard = Buttons(COMMAND_KEYS)
    keyboard.press("z")
    keyboard.sample(["z"])
    keyboard.release_all()
    keyboard.release("z")
    assert turbo_by_tick(keyboard, 2) == [False, False]
