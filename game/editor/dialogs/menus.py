"""The editor's menu and its questions."""

from collections.abc import Callable
from functools import partial

from game.editor.actions import Choice
from game.editor.saving import Question
from game.input.bindings import Command
from game.screens.screen import Screen
from game.screens.shell import Shell
from game.text import tr
from game.ui import font
from game.ui.drawing import Drawing
from game.ui.menu import Button, Menu
from game.ui.palette import CREAM
from game.ui.parts import panel

_Entry = tuple[str, Choice | None, str]  # a button's text, its answer and its line of help


class Dialog(Screen):
    """A panel over the editor. Choosing anything goes back to the editor first."""

    choosing_keys = (Command.UP, Command.DOWN)

    def __init__(self, shell: Shell, title: str, width: float, height: float) -> None:
        super().__init__(shell)
        art = Drawing()
        panel(art, 0, 0, width, height, title)
        art.attach(self.centre)
        self.add_hints(
            (self.choosing_keys, tr("Choose")), ((Command.CONFIRM,), tr("Select")), ((Command.BACK,), tr("Back"))
        )

    def _choose(self, action: Callable[[], object]) -> None:
        self.shell.back()
        action()

    def _button(
        self, x: float, y: float, text: str, action: Callable[[], object], width: float, tip: str = ""
    ) -> Button:
        button = Button(self.centre, x, y, text, partial(self._choose, action), width)
        button.help_text = tip
        return button


class EditorMenu(Dialog):
    name = "editor menu"

    def __init__(self, shell: Shell, choose: Callable[[Choice], None], *, welcome: bool = False) -> None:
        """As a welcome it has no track behind it to go back to, or to save."""
        super().__init__(shell, tr("Track editor"), 520 if welcome else 930, 500)
        self._back_out = partial(choose, "leave") if welcome else lambda: None
        starts: list[_Entry] = [
            (tr("New circuit"), "circuit", tr("Draw a loop, to be raced for laps.")),
            (tr("New run"), "point-to-point", tr("Draw a track from point to point.")),
            (tr("Surprise me"), "generate", tr("Start from a generated track.")),
            (tr("Open"), "open", tr("Your tracks, or a copy of one of the game's.")),
            (tr("Main menu"), "leave", ""),
        ]
        install: _Entry = (tr("Install"), "install", tr("Add a track that somebody has shared."))
        files: list[_Entry] = [
            (tr("Share"), "share", tr("Save the track, and pack it as one file to send to a friend.")),
            install,
            (tr("Rename"), "rename", tr("Its records and ghosts are kept.")),
            (tr("Delete"), "delete", tr("Take this track out of your tracks. It can be brought back.")),
            (tr("Restore"), "restore", tr("Bring back a track that you deleted.")),
        ]
        others: list[_Entry] = [
            (tr("Resume"), None, tr("Editing needs a mouse and a keyboard.")),
            (tr("Test ride"), "ride", tr("Ride the track as it is now.")),
            (tr("Save"), "save", tr("The version before is kept beside it, as a .bak file.")),
            (tr("Save a copy"), "save a copy", tr("Go on in a new file among your tracks.")),
            (tr("Keys"), "keys", ""),
        ]
        columns = [(0, [*starts[:-1], install, starts[-1]])] if welcome else [(-298, others), (0, starts), (298, files)]
        self._rows = len(columns[0][1])
        pitch, width = (63, 340) if welcome else (74, 276)
        buttons = [
            self._button(x, 160 - pitch * row, text, partial(choose, choice) if choice else lambda: None, width, tip)
            for x, column in columns
            for row, (text, choice, tip) in enumerate(column)
        ]
        self.menu = Menu(buttons)
        self.add_help_line(-208)

    def command(self, command: Command) -> None:
        """Up and down keep to their column."""
        if command in (Command.UP, Command.DOWN):
            column, row = divmod(self.menu.index, self._rows)
            self.menu.index = column * self._rows + (row + (1 if command is Command.DOWN else -1)) % self._rows
            self.shell.audio.play("menu-move")
        else:
            super().command(command)

    def back(self) -> None:
        self._choose(self._back_out)


class QuestionDialog(Dialog):
    name = "editor question"
    choosing_keys = (Command.LEFT, Command.RIGHT)

    def __init__(self, shell: Shell, question: Question) -> None:
        title, text, answers = question
        super().__init__(shell, title, 760, 270)
        art = Drawing()
        lines = font.wrapped(text, 25, 680, 3)
        for row, line in enumerate(lines):
            art.text(line, 0, 30 + 32 * ((len(lines) - 1) / 2 - row), 25, CREAM)
        art.attach(self.centre)
        pitch = 720 / len(answers)
        places = ((column - (len(answers) - 1) / 2) * pitch for column in range(len(answers)))
        self.menu = Menu([self._button(x, -78, *answer, pitch - 26) for x, answer in zip(places, answers, strict=True)])
