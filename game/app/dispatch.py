"""Passes what the player does to the top screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.input.bindings import MOUSE_COMMANDS, PAD_COMMANDS_WHILE_RIDING, Command
from game.input.pad import Pad
from game.input.seats import Press
from game.log import log

if TYPE_CHECKING:
    from game.app.application import App


class Dispatch:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seats = app.seats

    def pressed(self, press: Press) -> None:
        self._seats.note_use(press.pad)
        if press.pad is not None and self._seats.stand_in(press.pad):
            self._tell_whose(press.pad)
        elif not self._app.screens.top.pressed(press):
            self._give_command(press)

    def repeated(self, press: Press) -> None:
        if self._app.screens.top.repeats_directions:
            self._give_command(press)

    def command(self, command: Command) -> None:
        app = self._app
        if command is Command.MUTE and not app.screens.top.takes_text:
            app.audio.muted = not app.audio.muted
            app.tell("Sound off" if app.audio.muted else "Sound on")
        else:
            app.screens.top.command(command)

    def typed(self, character: str) -> None:
        self._app.screens.top.typed(character)

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        canvas, screen = self._app.canvas, self._app.screens.top
        if not screen.reads_devices:
            screen.pointed(x * canvas.width / 2, y * canvas.height / 2, clicked)

    def lost_focus(self) -> None:
        self._app.screens.top.lost_focus()

    def plugged_in(self, pad: Pad) -> None:
        self._seats.plug_in(pad)
        log.info("pad: %r", pad.identity[0])
        self._tell_whose(pad)

    def unplugged(self, pad: Pad) -> None:
        number = self._seats.player_number(pad)
        if not self._seats.unplug(pad):
            log.info("spare pad gone")
            return
        if number is None:
            self._app.tell("The gamepad has dropped out.")
        else:
            self._app.tell(
                f"Player {number}'s gamepad has dropped out. Reconnect it, or press a button on a spare one."
            )
        self._app.screens.top.pad_dropped()

    def _tell_whose(self, pad: Pad) -> None:
        number = self._seats.player_number(pad)
        self._app.tell("Gamepad connected." if number is None else f"Player {number} has a gamepad again.")

    def _give_command(self, press: Press) -> None:
        if press.pad is None:
            command = self._seats.keyboard.command_of(press.name) or MOUSE_COMMANDS.get(press.name)
            if self._app.screens.top.reads_devices and command is not Command.MUTE:
                return
        elif self._app.screens.top.riding:
            command = PAD_COMMANDS_WHILE_RIDING.get(press.name)
        else:
            command = press.pad.buttons.command_of(press.name)
        if command is not None:
            self.command(command)
