from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec import convert, to_builtins
from panda3d.core import KeyboardButton

from game.input.bindings import DEFAULT_BINDINGS, RESERVED, Action, bindings_of, conflicts, rebound, restart_button
from game.input.labels import KeyLabels
from game.storage.settings import ActionName, Settings


def test_no_default_clashes_or_takes_a_reserved_key():
    for layout, bindings in DEFAULT_BINDINGS.items():
        for action, buttons in bindings.items():
            assert buttons and not any(conflicts({}, layout, action, name) or name in RESERVED for name in buttons)


def test_a_clash_is_found_within_a_layout_and_between_the_halves_alone():
    assert conflicts({}, "keyboard", Action.BRAKE, "z") == [("keyboard", Action.TURBO)]
    assert conflicts({}, "left", Action.BRAKE, "k") == [("right", Action.THROTTLE)]
    assert conflicts({}, "keyboard", Action.BRAKE, "k") == []


def test_the_keypad_does_not_clash_with_the_top_row_but_a_bare_digit_clashes_with_both():
    saved = rebound({}, "right", Action.LEFT, 0, "keypad_4")
    assert conflicts(saved, "left", Action.BRAKE, "row_4") == []
    assert conflicts(saved, "left", Action.BRAKE, "4") == [("right", Action.LEFT)]
    saved = rebound({}, "right", Action.LEFT, 0, "4")
    assert conflicts(saved, "left", Action.BRAKE, "row_4") == [("right", Action.LEFT)]


def test_a_slot_can_be_changed_filled_and_cleared():
    def throttle(slot, key):
        return bindings_of("keyboard", rebound({}, "keyboard", Action.THROTTLE, slot, key))[Action.THROTTLE]

    assert [throttle(0, "a"), throttle(1, "x"), throttle(0, None)] == [("a", "space"), ("x",), ("space",)]


def test_the_settings_file_knows_every_action():
    assert [action.saved_name for action in Action] == list(get_args(ActionName))


edits = st.tuples(
    st.sampled_from(list(DEFAULT_BINDINGS)), st.sampled_from(Action), st.integers(0, 1), st.sampled_from([None, *"abx"])
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(edits, max_size=12))
def test_any_run_of_edits_can_be_saved_and_opened_again(run):
    saved = {}
    for layout, action, slot, key in run:
        saved = rebound(saved, layout, action, slot, key)
        assert key is None or key in bindings_of(layout, saved)[action]
    assert convert(to_builtins(Settings(bindings=saved)), Settings).bindings == saved


class Layout:
    """Stands in for a ButtonMap, which Python can't fill."""

    def __init__(self, label):
        self._label = label

    def get_mapped_button_label(self, key):
        return self._label

    def get_mapped_button(self, key):
        return KeyboardButton.ascii_key("y")


@pytest.mark.parametrize(("local", "shown"), [("w", "W"), ("", "Y"), ("é", "É"), ("ß", "ß"), ("я", "Z")])
def test_a_key_shows_its_local_label_if_the_font_has_it(local, shown):
    assert KeyLabels(Layout(local)).of_key("z") == shown


def test_the_restart_button_gives_way_to_any_binding_but_the_items():
    assert [restart_button(layout, {}) for layout in ("keyboard", "pad", "left")] == ["backspace", "lshoulder", None]
    assert restart_button("keyboard", {"keyboard": {"rescue": ("r", "backspace")}}) == "delete"
    assert restart_button("pad", {"pad": {"brake": ("lshoulder",)}}) == "lstick"
    assert restart_button("pad", {"pad": {"brake": ("lshoulder", "lstick")}}) is None
