"""The quick keys for cheers: the digits, and a flick of a pad's right stick. None takes a button that rides."""

from collections.abc import Sequence

from game.input.bindings import digit_of, same_button
from game.input.seats import Press, Seats
from game.net.messages import CHEERS, Cheer
from game.storage.settings import LayoutName

KEYS: dict[str, Cheer] = {str(number): cheer for number, cheer in enumerate(CHEERS, 1)}
FLICKS: dict[str, Cheer] = {
    "right_stick_left": "good-luck",
    "right_stick_up": "nice",
    "right_stick_down": "oops",
    "right_stick_right": "good-race",
}


def cheer_buttons(seats: Seats, on_a_pad: bool) -> dict[str, Cheer]:
    halves = [seat.layout for seat in seats.joined if seat.layout != "pad"]
    layouts: Sequence[LayoutName] = ["pad"] if on_a_pad else halves or ["keyboard"]
    riding = [name for layout in layouts for names in seats.bindings(layout).values() for name in names]
    offered = FLICKS if on_a_pad else KEYS
    return {button: cheer for button, cheer in offered.items() if not any(same_button(button, name) for name in riding)}


def cheer_for(seats: Seats, press: Press) -> Cheer | None:
    return cheer_buttons(seats, press.pad is not None).get(digit_of(press.name) or press.name)
