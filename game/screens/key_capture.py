"""Waits for the key or button that an action is to have."""

import math
from collections.abc import Callable

from game.input.bindings import RESERVED
from game.input.seats import Press
from game.screens.key_hints import pause_key
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr
from game.ui.drawing import Drawing
from game.ui.label import Label
from game.ui.palette import GOLD, ICE, ORANGE, glossy
from game.ui.parts import panel

WAIT_SECONDS = 8  # a way out for a pad whose Start button is not where it should be
CANCEL = ("escape", "start")


class KeyCapture(Screen):
    name = "key capture"
    repeats_directions = False

    def __init__(
        self, shell: Shell, action: str, heard: Callable[[Press], None], *, for_pad: bool, pad_connected: bool
    ) -> None:
        super().__init__(shell)
        self._for_pad, self._heard = for_pad, heard
        self._seconds_left: float = WAIT_SECONDS
        art = Drawing()
        panel(art, 0, 0, 640, 280, action)
        art.text(tr("Press a button, or push a stick") if for_pad else tr("Press a key"), 0, 46, 38, glossy(GOLD))
        art.attach(self.centre)
        self._refusal = Label(self.centre, 0, -16, 23)
        self._way_out = Label(self.centre, 0, -84, 21, tabular=True)
        if for_pad and not pad_connected:
            self._refusal.show(tr("No gamepad is connected."), ORANGE)

    def update(self, dt: float) -> None:
        self._seconds_left -= dt
        key, seconds = pause_key(self.shell.labels), math.ceil(self._seconds_left)
        self._way_out.show(tr("To leave it as it is, press {key} or wait {seconds} s.", key=key, seconds=seconds), ICE)
        if self._seconds_left <= 0:
            self.back()

    def pressed(self, press: Press) -> bool:
        other_device = (press.pad is not None) != self._for_pad or press.name.startswith(("mouse", "wheel"))
        if other_device or press.name in CANCEL:
            self.shell.audio.play("menu-back")
            self.back()
        elif press.name in RESERVED:
            key = self.shell.labels.of_key(press.name)
            self._refusal.show(tr("{key} is kept for {use}.", key=key, use=RESERVED[press.name]()), ORANGE)
        else:
            self.shell.audio.play("menu-select")
            self._heard(press)
            self.back()
        return True

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        if clicked:
            self.back()
