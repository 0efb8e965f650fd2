"""A name for a table: typed, or dialled with the arrows, a pad or the mouse."""

import string
from collections.abc import Callable

from panda3d.core import NodePath

from game.input.bindings import Command
from game.input.seats import Press
from game.screens.screen import Screen
from game.screens.shell import Reply, Shell
from game.storage.records import INITIALS_LENGTH, NAMELESS, Record
from game.storage.stampede import NAME_LENGTH
from game.text import Phrase, ordinal, tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.label import Label
from game.ui.menu import RESTING, Button, Item, Menu
from game.ui.palette import CANDY, GOLD, ICE, SNOW, WHITE, glossy
from game.ui.parts import chevron, panel, pill
from game.ui.wording import clock

BLANK = " "
DIAL = string.ascii_uppercase + string.digits + "-." + BLANK
ROW_WIDTH, WIDEST_PITCH = 864, 132

Save = Callable[[str], object]


def letter_for(character: str) -> str | None:
    """A capital of any alphabet, a digit or a mark."""
    capital = character.upper() if len(character.upper()) == 1 else character
    return capital if len(capital) == 1 and (capital in DIAL or capital.isalpha()) else None


def initials_of(name: str) -> str:
    """Those of two or three words, or else the start of the one."""
    words = [
        "".join(letter for letter in map(letter_for, word) if letter and letter.isalnum()) for word in name.split()
    ]
    words = [word for word in words if word]
    return ("".join(word[0] for word in words) if len(words) > 1 else "".join(words))[:INITIALS_LENGTH]


class LetterWheel(Item):
    def __init__(self, parent: NodePath, x: float, y: float, width: float, letter: str) -> None:
        self._reach = reach = width * 0.3 + 25
        super().__init__(parent, x, y, width, 2 * reach + 78)
        for node, paint, arrows in ((self._resting, RESTING, ICE), (self._lit, CANDY, WHITE)):
            art = Drawing()
            pill(art, 0, 0, width, 2 * reach, paint, radius=width / 5)
            chevron(art, 0, reach + 23, 5 + width / 13, 90, arrows)
            chevron(art, 0, -reach - 27, 5 + width / 13, 270, arrows)
            art.attach(node)
        self._label = Label(self.node, 0, 2, width * 0.7 + 7, outline=True)
        self.set_letter(letter)

    def set_letter(self, letter: str) -> None:
        self.letter = letter
        self._label.show("_" if letter == BLANK else letter, SNOW)

    def turn(self, step: int) -> None:
        self.set_letter(DIAL[(DIAL.find(self.letter) + step) % len(DIAL)])

    def click(self, x: float, y: float) -> None:
        if abs(y) > self._reach:
            self.turn(1 if y > 0 else -1)


class NameEntry(Screen):
    """`save` gets the name exactly once, even if the window is closed. `then` is called when it is confirmed."""

    takes_text = True
    length = 0

    def __init__(
        self, shell: Shell, save: Save, then: Reply, title: str, headline: str, prompt: str, suggestion: str
    ) -> None:
        super().__init__(shell)
        self._save: Save | None = save
        self._then = then
        self._untouched = True
        length = self.length
        pitch = min(ROW_WIDTH / length, WIDEST_PITCH)
        width = max(pitch * length + 40, 600)
        art = Drawing()
        panel(art, 0, 14, width, 520, title)
        art.text(font.shortened(headline, 60, width - 40), 0, 190, 60, glossy(GOLD))
        art.text(font.shortened(prompt, 23, width - 40), 0, 136, 23, ICE)
        art.attach(self.centre)
        letters = [letter_for(character) or BLANK for character in (suggestion or NAMELESS).ljust(length)[:length]]
        self._wheels = [
            LetterWheel(self.centre, pitch * (slot - (length - 1) / 2), -2, pitch * 0.79, letter)
            for slot, letter in enumerate(letters)
        ]
        self.menu = Menu([*self._wheels, Button(self.centre, 0, -176, tr("Save"), self.confirm)])
        self.add_hints(
            ((Command.UP, Command.DOWN), tr("Letter")),
            ((Command.LEFT, Command.RIGHT), tr("Move")),
            ((Command.ERASE,), tr("Erase")),
            ((Command.CONFIRM,), tr("OK")),
        )
        shell.audio.play("record")

    def pressed(self, press: Press) -> bool:
        slot = self.menu.index
        if slot == len(self._wheels):
            return False
        if press.pad is not None and press.name == "face_a":  # letter by letter, until only blanks are left
            finished = all(wheel.letter == BLANK for wheel in self._wheels[slot:])
            self.menu.index = len(self._wheels) if finished else slot + 1
            self.shell.audio.play("type")
            return True
        return press == Press("space")  # it is typed, and so must not also confirm

    def typed(self, character: str) -> None:
        letter = letter_for(character)
        if letter is None or self.menu.index == len(self._wheels) or (letter == BLANK and self.menu.index == 0):
            return
        if self._untouched and self.menu.index == 0:  # typing replaces the suggestion, as in a text box
            for wheel in self._wheels:
                wheel.set_letter(BLANK)
        self._untouched = False
        self._wheels[self.menu.index].set_letter(letter)
        self.menu.index += 1
        self.shell.audio.play("type")

    def command(self, command: Command) -> None:
        slot = self.menu.index
        if command in (Command.LEFT, Command.RIGHT):
            self.menu.index = min(max(slot + (1 if command is Command.RIGHT else -1), 0), len(self._wheels))
        elif command in (Command.UP, Command.DOWN) and slot < len(self._wheels):
            self._wheels[slot].turn(1 if command is Command.UP else -1)
        elif command is Command.ERASE:
            on_a_letter = slot < len(self._wheels) and self._wheels[slot].letter != BLANK
            self.menu.index = slot if on_a_letter else max(slot - 1, 0)
            self._wheels[self.menu.index].set_letter(BLANK)
        else:
            super().command(command)
            return
        self._untouched = False
        self.shell.audio.play("type")

    def confirm(self) -> None:
        self._save_once()
        self._then()

    def back(self) -> None:
        self.confirm()

    def closed(self) -> None:
        self._save_once()

    def _save_once(self) -> None:
        save, self._save = self._save, None
        if save is not None:
            save(" ".join("".join(wheel.letter for wheel in self._wheels).split()) or NAMELESS)


class InitialsEntry(NameEntry):
    name = "initials"
    length = INITIALS_LENGTH

    def __init__(
        self, shell: Shell, save: Save, then: Reply, record: Record, rank: int | None, player: str | None
    ) -> None:
        """`player` is their name, where there are several. There is no rank until the cast has set its times."""
        if rank is None:
            prompt = Phrase("Enter your initials.") if player is None else Phrase("{name}: enter your initials.")
        elif player is None and rank == 1:
            prompt = Phrase("The fastest time here. Enter your initials.")
        elif player is None:
            prompt = Phrase("The {place} fastest time here. Enter your initials.")
        elif rank == 1:
            prompt = Phrase("{name}: the fastest time here. Enter your initials.")
        else:
            prompt = Phrase("{name}: the {place} fastest time here. Enter your initials.")
        title = tr("Your time") if rank is None else tr("New record!") if rank == 1 else tr("Top 5!")
        words = prompt(name=player, place=ordinal(rank or 1))
        super().__init__(shell, save, then, title, clock(record.seconds), words, record.initials)


class ScoreNameEntry(NameEntry):
    name = "name entry"
    length = NAME_LENGTH

    def __init__(self, shell: Shell, save: Save, then: Reply, points: int, rank: int, last_name: str) -> None:
        if rank == 1:
            title, prompt = tr("High score!"), tr("The best Stampede score. Enter your name.")
        else:
            title, prompt = tr("Top six!"), tr("The {place} best Stampede score. Enter your name.", place=ordinal(rank))
        super().__init__(shell, save, then, title, f"{points:,}", prompt, last_name)
