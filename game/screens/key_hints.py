"""The riding keys in words, as they are bound now."""

from game.input.bindings import ACTION_TITLES, Action
from game.input.labels import KeyLabels
from game.input.seats import Seat
from game.text import tr
from game.ui.parts import KeyHint


def direction_hints(seat: Seat, camera: str) -> list[KeyHint]:
    sideways, upright = seat.labels(Action.LEFT, Action.RIGHT), seat.labels(Action.UP, Action.DOWN)
    steer, lean = (upright, sideways) if camera == "side" else (sideways, upright)
    return [(steer, tr("Steer")), (lean, tr("Lean"))]


def action_hints(seat: Seat, *actions: Action) -> list[KeyHint]:
    return [(seat.labels(action), ACTION_TITLES[action]()) for action in actions]


def slide_keys(seat: Seat, auto_throttle: bool) -> list[str]:
    return seat.labels(Action.BRAKE) if auto_throttle else seat.labels(Action.THROTTLE, Action.BRAKE)


def pause_key(labels: KeyLabels) -> str:
    return labels.of_key("start" if labels.pad_in_use else "escape")
