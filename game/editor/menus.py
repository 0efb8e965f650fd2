"""The editor's menu and its questions. They are ordinary screens, so a pad can work them."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.input.bindings import Command
from game.screens.screen import Screen
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM
from game.ui.parts import panel

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

Choices = Mapping[str, Callable[[], object]]
_Entry = tuple[str, Callable[[], object], str]  # a button's text, its action and its line of help


class Dialog(Screen):
    """A panel over the editor. Choosing anything goes back to the editor first."""

    choosing_keys = (Command.UP, Command.DOWN)

    def __init__(self, editor: EditorScreen, title: str, width: float, height: float) -> None:
        super().__init__(editor.app.services.shell)
        self.app = editor.app
        self._editor = editor
        art = Drawing()
        panel(art, 0, 0, width, height, title)
        art.attach(self.centre)
        self.add_hints((self.choosing_keys, "Choose"), ((Command.CONFIRM,), "Select"), ((Command.BACK,), "Back"))

    def _choose(self, action: Callable[[], object]) -> None:
        self.app.screens.pop()
        action()

    def _button(
        self, x: float, y: float, text: str, action: Callable[[], object], width: float, tip: str = ""
    ) -> Button:
        button = Button(self.centre, x, y, text, partial(self._choose, action), width)
        button.help_text = tip
        return button


class EditorMenu(Dialog):
    name = "editor menu"

    def __init__(self, editor: EditorScreen, *, welcome: bool = False) -> None:
        """As a welcome it has no track behind it to go back to, or to save."""
        super().__init__(editor, "Track editor", *((520, 500) if welcome else (800, 500)))
        self._welcome = welcome
        starts: list[_Entry] = [
            ("New circuit", partial(editor.start_new, "circuit"), "Draw a loop, to be raced for laps."),
            ("New run", partial(editor.start_new, "point-to-point"), "Draw a track from point to point."),
            ("Surprise me", editor.generate, "Start from a generated track."),
            ("Open", editor.choose_track, "Your tracks, or a copy of one of the game's."),
            ("Main menu", editor.leave, ""),
        ]
        others: list[_Entry] = [
            ("Resume", lambda: None, "Editing needs a mouse and a keyboard."),
            ("Test ride", editor.ride, "Ride the track as it is now."),
            ("Save", editor.filing.save, "The version before is kept beside it, as a .bak file."),
            ("Save a copy", partial(editor.filing.save, as_copy=True), "Go on in a new file among your tracks."),
            ("Keys", editor.show_keys, ""),
        ]
        columns = [(0, starts)] if welcome else [(-185, others), (185, starts)]
        self.menu = Menu(
            [
                self._button(x, 156 - 74 * row, text, action, 340, tip)
                for x, column in columns
                for row, (text, action, tip) in enumerate(column)
            ]
        )
        self.add_help_line(-208)

    def command(self, command: Command) -> None:
        """Up and down keep to their column."""
        if command in (Command.UP, Command.DOWN):
            column, row = divmod(self.menu.index, 5)
            self.menu.index = column * 5 + (row + (1 if command is Command.DOWN else -1)) % 5
            self.app.audio.play("menu-move")
        else:
            super().command(command)

    def back(self) -> None:
        self._choose(self._editor.leave if self._welcome else lambda: None)


class Question(Dialog):
    name = "editor question"
    choosing_keys = (Command.LEFT, Command.RIGHT)

    def __init__(self, editor: EditorScreen, title: str, text: str, answers: Choices) -> None:
        super().__init__(editor, title, 760, 270)
        art = Drawing()
        lines = font.wrapped(text, 25, 680, 3)
        for row, line in enumerate(lines):
            art.text(line, 0, 30 + 32 * ((len(lines) - 1) / 2 - row), 25, CREAM)
        art.attach(self.centre)
        pitch = 720 / len(answers)
        self.menu = Menu(
            [
                self._button((column - (len(answers) - 1) / 2) * pitch, -78, answer, action, pitch - 26)
                for column, (answer, action) in enumerate(answers.items())
            ]
        )
