"""Sends each key and mouse button to the field being typed in, a panel, the track or the camera."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from game.editor.actions import BY_KEY
from game.editor.events import Event
from game.editor.pointer import Spot
from game.log import log

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_WHEEL = {"wheel_up": 1, "wheel_down": -1}
_ZOOM_STEP = 0.75
_FLICK = 40.0  # layout units that a drag may have gone already by the frame that hears of its press
_CLICK = 4.0


class Hands:
    def __init__(self, editor: EditorScreen) -> None:
        self._editor = editor
        self.at: Spot | None = None
        self._steering: str | None = None  # the button that is moving the camera
        self._turning = False
        self._steered = 0.0

    def update(self, at: Spot | None, events: list[Event]) -> None:
        editor, before = self._editor, self.at
        if at is None and (editor.pointer.busy or self._steering):
            at = before
        if at is not None and before is not None:
            self._steer(at[0] - before[0], at[1] - before[1])
            grabs = Event("down", "mouse1") in events and Event("up", "mouse1") not in events
            if grabs and editor.pointer.hovered is not None and math.dist(at, before) < _FLICK:
                at = before
        self.at = at
        for event in events:
            self.point()
            self._handle(event)
            if editor.app.screens.top is not editor:
                return
            editor.panels.draw()  # the next event may be a click on what this one has changed

    def let_go(self) -> None:
        """Drop whatever is held, as no release will be heard."""
        self._editor.pointer.cancel()
        self._steering = None

    def point(self) -> None:
        """Look again at what is under the pointer."""
        editor = self._editor
        hidden = self.at is None or (not editor.pointer.busy and editor.panels.cover(*self.at))
        editor.pointer.move(None if hidden else self.at)

    def _handle(self, event: Event) -> None:
        editor = self._editor
        *modifiers, button = event.name.split("-")
        if event.kind == "typed":
            editor.entry.type(event.name)
        elif event.kind == "up":
            self._release(button)
        elif button in _WHEEL:
            self._wheel(_WHEEL[button])
        elif button.startswith("mouse"):
            self._press(button, modifiers)
        elif editor.entry.field is not None and event.name != "control-s":
            editor.entry.key(button)
        elif event == Event("down", "escape"):
            self._escape()
        elif not editor.pointer.busy:
            self._act(event)

    def _act(self, event: Event) -> None:
        action = BY_KEY.get(event.name)
        if action is not None and (action.repeats or event.kind == "down"):
            self._editor.entry.commit()
            action.run(self._editor)

    def _escape(self) -> None:
        """Backs out one step at a time."""
        editor, desk = self._editor, self._editor.desk
        if editor.pointer.busy:
            editor.pointer.cancel()
        elif editor.tasks.job:
            editor.tasks.cancel()
        elif desk.tool is not None:
            desk.tool = None
        elif desk.selection:
            desk.select(frozenset())
        else:
            editor.open_menu()

    def _press(self, button: str, modifiers: list[str]) -> None:
        editor = self._editor
        if self.at is None or editor.pointer.busy:
            return
        if button != "mouse1":
            self._steering, self._steered = button, 0.0
            self._turning = button == "mouse3" and not modifiers
            return
        editor.entry.commit()
        if editor.app.screens.top is not editor:
            return
        editor.panels.draw()
        self.point()
        if (control := editor.panels.control_at(*self.at)) is not None:
            editor.app.audio.play("menu-move")
            control.click()
        else:
            editor.pointer.press(adding="shift" in modifiers, lifting="control" in modifiers)
            if editor.pointer.hovered is not None:
                log.info("holding: %s", editor.pointer.hovered.kind)

    def _release(self, button: str) -> None:
        if button == "mouse1":
            self._editor.pointer.release()
        elif button == self._steering:
            self._steering = None
            if button == "mouse3" and self._steered < _CLICK:
                self._editor.desk.tool = None

    def _wheel(self, steps: int) -> None:
        editor = self._editor
        if self.at is None:
            return
        if editor.pointer.at is not None:
            editor.board.camera.zoom(_ZOOM_STEP**steps, editor.pointer.on_ground(*self.at))
        elif editor.entry.field is None:
            editor.panels.wheel(*self.at, steps)

    def _steer(self, across: float, up: float) -> None:
        camera = self._editor.board.camera
        if self._steering is not None and (across or up):
            self._steered += math.hypot(across, up)
            (camera.turn if self._turning and camera.orbiting else camera.pan)(across, up)
