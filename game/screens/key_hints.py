"""The riding keys in words, as they are bound now."""

from game.input.bindings import ACTION_TITLES, Action, restart_button
from game.input.labels import KeyLabels
from game.input.seats import Press, Seat, Seats
from game.screens.shell import Reply
from game.text import tr
from game.ui.parts import KeyHint


class RestartKey:
    def __init__(self, seats: Seats, restart: Reply) -> None:
        self._seats, self.restart = seats, restart

    @property
    def label(self) -> str:
        """On the device that was used last. It is empty if every choice of button does something else."""
        labels = self._seats.labels
        button = self._button(labels.pad_in_use)
        return labels.of_key(button) if button else ""

    def pressed(self, press: Press) -> bool:
        if mine := press.name == self._button(press.pad is not None):
            self.restart()
        return mine

    def _button(self, on_a_pad: bool) -> str | None:
        return restart_button("pad" if on_a_pad else "keyboard", self._seats.settings.current.bindings)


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
