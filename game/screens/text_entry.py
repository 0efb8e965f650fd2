"""A line of text, such as a name: typed, or picked letter by letter with a pad or the mouse."""

import unicodedata
from collections.abc import Callable
from functools import partial

from game.input.bindings import Command
from game.input.seats import Press
from game.screens.hints import CHOOSE_IN_GRID, SELECT
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr, tr_as, tr_count
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Menu
from game.ui.palette import GOLD, ICE
from game.ui.text_box import Key, TextBox

PAGES = ("abcdefghijklmnopqrstuvwxyz0123456789-.'", "àáâãäåæçèéêëìíîïñòóôõöøœßùúûüýłšž!?&()+")
COLUMNS, PITCH, WIDTH, TOOLS_Y = 13, 58, 748, -76

Refusal = Callable[[str], str | None]  # why a text won't do, or None if it will


class TextEntry(Screen):
    """It leaves by `shell.back`, and then gives `done` the text unless it was cancelled. The text is never blank."""

    name = "text entry"
    takes_text = True
    pages = PAGES

    def __init__(
        self,
        shell: Shell,
        title: str,
        text: str,
        done: Callable[[str], object],
        *,
        longest: int,
        advice: str = "",
        refusal: Refusal = lambda _: None,
    ) -> None:
        super().__init__(shell)
        self._done, self._advice, self._refusal = done, advice, refusal
        self._page, self._shifted = 0, False
        self.add_panel(14, WIDTH + 64, 540, title)
        self.box = TextBox(self.centre, 0, 200, WIDTH, text, longest)
        self._note = Drawing().attach(self.centre, 0, 144)
        self._letters = [
            Key(self.centre, PITCH * (at % COLUMNS - 6), 92 - 56 * (at // COLUMNS), PITCH - 10, partial(self._pick, at))
            for at in range(len(PAGES[0]))
        ]
        self._turner = Key(self.centre, -174, TOOLS_Y, 106, self._turn_page)
        tools = *self._tools(), self._turner, Key(self.centre, 290, TOOLS_Y, 164, self._erase, tr("Erase"))
        buttons = self.add_button_pair(140, -186, (tr("OK"), self.confirm), (tr("Cancel"), self.back), 240)
        self.menu = Menu([self.box, *self._letters, *tools, *buttons], shell.labels.pad_in_use, keeps_column=True)
        self.add_hints(CHOOSE_IN_GRID, SELECT, ((Command.ERASE,), tr("Erase")), ((Command.BACK,), tr("Cancel")))
        self._redraw()

    def pressed(self, press: Press) -> bool:
        if press.pad is not None and press.name == "start":
            self.confirm()
        elif press.pad is None and press.name in ("home", "end"):
            self.box.move_to(0 if press.name == "home" else len(self.box.text))
        elif press == Press("delete"):
            self._erase(ahead=True)
        else:
            return press == Press("space")  # it is typed, and so must not also confirm
        return True

    def command(self, command: Command) -> None:
        if command is Command.ERASE:
            self._erase()
        else:
            super().command(command)

    def typed(self, character: str) -> None:
        # A space may be the key that opened this screen.
        if character.isprintable() and not (character == " " and self.box.selected):
            self.menu.index = 0
            self._insert(character)
            self.shell.audio.play("type")

    def confirm(self) -> None:
        text = " ".join(unicodedata.normalize("NFC", self.box.text).split())
        if reason := self._refusal(text) if text else tr("It can't be left blank."):
            self._redraw(reason)
        else:
            self.shell.back()
            self._done(text)

    def _tools(self) -> list[Key]:
        return [
            Key(self.centre, -305, TOOLS_Y, 135, self._shift, tr_as("key", "Shift")),
            Key(self.centre, 44, TOOLS_Y, 309, partial(self._insert, " "), tr_as("key", "Space")),
        ]

    def _turner_label(self) -> str:
        return " ".join(self.pages[1 - self._page][:3])

    def _pick(self, key: int) -> None:
        self._insert(self._letter(key))

    def _insert(self, character: str) -> None:
        fitted, self._shifted = self.box.insert(character), False
        full = tr_count("{count} letter is all that fits.", "{count} letters are all that fit.", self.box.longest)
        self._redraw("" if fitted else full)

    def _erase(self, *, ahead: bool = False) -> None:
        self.box.erase(ahead=ahead)
        self.shell.audio.play("type")
        self._redraw()

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self._redraw()

    def _turn_page(self) -> None:
        self._page = 1 - self._page
        self._redraw()

    def _letter(self, key: int) -> str:
        """The first letter is a capital, unless it is shifted."""
        letter = self.pages[self._page][key]
        capital = self._shifted != (self.box.selected or not self.box.text)
        return letter.upper() if capital and len(letter.upper()) == 1 else letter

    def _redraw(self, fault: str = "") -> None:
        art, note = Drawing(), fault or self._advice
        size = font.fitted_size(note, 21, WIDTH - 1, 18)
        lines = font.wrapped(note, size, WIDTH, 2)
        art.lines(lines, 0, 8 * (len(lines) - 1), size, GOLD if fault else ICE, pitch=21)
        art.replace(self._note)
        for at, key in enumerate(self._letters):
            key.show(self._letter(at))
        self._turner.show(self._turner_label())
