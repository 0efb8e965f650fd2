"""The riding keys in words, as they are bound now."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.input.bindings import ACTION_TITLES, Action
from game.input.seats import Seat
from game.ui.parts import KeyHint

if TYPE_CHECKING:
    from game.app.application import App


def direction_hints(app: App, camera: str, seat: Seat | None = None) -> list[KeyHint]:
    seat = seat or app.seats.lone
    sideways, upright = seat.labels(Action.LEFT, Action.RIGHT), seat.labels(Action.UP, Action.DOWN)
    steer, lean = (upright, sideways) if camera == "side" else (sideways, upright)
    return [(steer, "Steer"), (lean, "Lean")]


def action_hints(app: App, *actions: Action, seat: Seat | None = None) -> list[KeyHint]:
    return [((seat or app.seats.lone).labels(action), ACTION_TITLES[action]()) for action in actions]
