"""A question that is answered by typing a line."""

from collections.abc import Callable
from typing import NamedTuple

from game.editor.dialogs.menus import Dialog
from game.errors import UserError
from game.input.bindings import Command
from game.input.seats import Press
from game.screens.shell import Shell
from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM, GOLD, INK, WHITE

_WIDTH, _SIZE = 800, 26
_STILL_COMMANDS = ("enter", "escape", "arrow_left", "arrow_right", "mouse3")


class Prompt(NamedTuple):
    title: str
    advice: str
    text: str  # it is selected at first, so typing replaces it
    longest: int
    button: str
    answer: Callable[[str], Callable[[], object]]  # raises UserError, or returns what follows once the dialog has gone


class PromptDialog(Dialog):
    """A refused answer stays, with the reason, to be mended."""

    name = "editor prompt"
    takes_text = True
    choosing_keys = (Command.LEFT, Command.RIGHT)

    def __init__(self, shell: Shell, prompt: Prompt) -> None:
        super().__init__(shell, prompt.title, _WIDTH + 80, 360)
        self._prompt, self._text, self._fresh, self._fault = prompt, prompt.text, True, ""
        self._line = Drawing().attach(self.centre)
        cancel = self._button(170, -124, tr("Cancel"), lambda: None, 300)
        self.menu = Menu([Button(self.centre, -170, -124, prompt.button, self._answer), cancel])
        self._draw()

    def pressed(self, press: Press) -> bool:
        """The keys that also ride or choose are only letters here."""
        if press.pad is None and press.name in ("end", "arrow_right") and self._fresh and self._text:
            self._fresh = False
            self._draw()
            return True
        return press.pad is None and press.name not in _STILL_COMMANDS

    def typed(self, character: str) -> None:
        kept = "" if self._fresh else self._text
        if character in "\b\x7f":
            self._text = kept[:-1]
        elif character.isprintable():
            self._text = (kept + character)[: self._prompt.longest]
        else:
            return
        self._fresh, self._fault = False, ""
        self._draw()

    def _answer(self) -> None:
        try:
            self._choose(self._prompt.answer(self._text))
        except UserError as error:
            self._fault, self._fresh = str(error), False
            self._draw()

    def _draw(self) -> None:
        art, tail, left = Drawing(), self._text[-120:], 14 - _WIDTH / 2
        while font.text_width(tail, _SIZE) > _WIDTH - 34:
            tail = tail[1:]
        width = font.text_width(tail, _SIZE)
        art.box(0, 76, _WIDTH, 50, 12, WHITE)
        if self._fresh and tail:
            art.box(left + width / 2, 76, width + 8, 34, 6, GOLD)
        else:
            art.box(left + width + 3, 76, 3, 32, 1, INK)
        art.text(tail, left, 76, _SIZE, INK, "left")
        lines = font.wrapped(self._fault or self._prompt.advice, 20, _WIDTH, 4)
        art.lines(lines, 0, 13 * len(lines) - 30, 20, GOLD if self._fault else CREAM, pitch=26)
        art.replace(self._line)
