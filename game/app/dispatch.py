"""Passes what the player does to the top screen."""

from game.app.stack import ScreenStack
from game.input.bindings import MOUSE_COMMANDS, PAD_COMMANDS_WHILE_RIDING, Command
from game.input.pad import Pad
from game.input.seats import Press, Seats
from game.log import log
from game.screens.shell import Shell
from game.text import Phrase, tr

DROPPED_OUT = Phrase("Player {number}'s gamepad has dropped out. Reconnect it, or press a button on a spare one.")


class Dispatch:
    def __init__(self, seats: Seats, screens: ScreenStack, shell: Shell) -> None:
        self._seats, self._screens, self._shell = seats, screens, shell

    def pressed(self, press: Press) -> None:
        self._seats.note_use(press.pad)
        if press.pad is not None and self._seats.stand_in(press.pad):
            self._tell_whose(press.pad)
        elif not self._screens.top.pressed(press):
            self._give_command(press)

    def repeated(self, press: Press) -> None:
        top, buttons = self._screens.top, press.pad.buttons if press.pad else self._seats.keyboard
        if top.takes_text if buttons.command_of(press.name) is Command.ERASE else top.repeats_directions:
            self._give_command(press)

    def command(self, command: Command) -> None:
        if command is Command.MUTE and not self._screens.top.takes_text:
            audio = self._shell.audio
            audio.muted = not audio.muted
            self._shell.tell(tr("Sound off") if audio.muted else tr("Sound on"))
        else:
            self._screens.top.command(command)

    def typed(self, character: str) -> None:
        self._screens.top.typed(character)

    def paste(self) -> None:
        self._screens.top.paste()

    def pointed(self, x: float, y: float, clicked: bool) -> None:
        canvas, screen = self._shell.canvas, self._screens.top
        if not screen.reads_devices:
            screen.pointed(x * canvas.width / 2, y * canvas.height / 2, clicked)

    def lost_focus(self) -> None:
        self._screens.top.lost_focus()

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
            self._shell.tell(tr("The gamepad has dropped out."))
        else:
            self._shell.tell(DROPPED_OUT(number=number))
        self._screens.top.pad_dropped()

    def _tell_whose(self, pad: Pad) -> None:
        number = self._seats.player_number(pad)
        self._shell.tell(
            tr("Gamepad connected.") if number is None else tr("Player {number} has a gamepad again.", number=number)
        )

    def _give_command(self, press: Press) -> None:
        if press.pad is None:
            command = self._seats.keyboard.command_of(press.name) or MOUSE_COMMANDS.get(press.name)
            if self._screens.top.reads_devices:
                return
        elif self._screens.top.riding:
            command = PAD_COMMANDS_WHILE_RIDING.get(press.name)
        else:
            command = press.pad.buttons.command_of(press.name)
        if command is not None:
            self.command(command)
