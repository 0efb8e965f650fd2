"""Waits for the key or button that an action is to have."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from game.input.bindings import RESERVED
from game.input.seats import Press
from game.screens.screen import Screen
from game.ui.drawing import Drawing
from game.ui.label import Label
from game.ui.palette import GOLD, ICE, ORANGE, glossy
from game.ui.parts import panel

if TYPE_CHECKING:
    from game.app.application import App

WAIT_SECONDS = 8  # a way out for a pad whose Start button is not where it should be
CANCEL = ("escape", "start")


class KeyCapture(Screen):
    name = "key capture"
    repeats_directions = False

    def __init__(self, app: App, action: str, for_pad: bool, heard: Callable[[Press], None]) -> None:
        super().__init__(app.shell)
        self.app = app
        self._for_pad, self._heard = for_pad, heard
        self._seconds_left: float = WAIT_SECONDS
        art = Drawing()
        panel(art, 0, 0, 640, 280, action)
        art.text("Press a button, or push a stick" if for_pad else "Press a key", 0, 46, 38, glossy(GOLD))
        art.attach(self.centre)
        self._refusal = Label(self.centre, 0, -16, 23)
        self._way_out = Label(self.centre, 0, -84, 21, tabular=True)
        if for_pad and not app.seats.pads:
            self._refusal.show("No gamepad is connected.", ORANGE)

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        cancel = "Start" if self.app.labels.pad_in_use else "Esc"
        self._way_out.show(f"To leave it as it is, press {cancel} or wait {math.ceil(self._seconds_left)} s.", ICE)
        if self._seconds_left <= 0:
            self.back()

    def pressed(self, press: Press) -> bool:
        other_device = (press.pad is not None) != self._for_pad or press.name.startswith(("mouse", "wheel"))
        if other_device or press.name in CANCEL:
            self.app.audio.play("menu-back")
            self.back()
        elif press.name in RESERVED:
            self._refusal.show(f"{self.app.labels.of_key(press.name)} is kept for {RESERVED[press.name]}.", ORANGE)
        else:
            self.app.audio.play("menu-select")
            self._heard(press)
            self.back()
        return True

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        if clicked:
            self.back()
