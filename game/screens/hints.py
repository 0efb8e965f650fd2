"""The usual entries in the line of keys along the bottom of a screen."""

from game.input.bindings import Command
from game.text import Phrase

Hint = tuple[tuple[Command, ...], str | Phrase]

CHOOSE: Hint = (Command.UP, Command.DOWN), Phrase("Choose")
CHOOSE_ACROSS: Hint = (Command.LEFT, Command.RIGHT), Phrase("Choose")
CHOOSE_IN_GRID: Hint = (Command.UP, Command.DOWN, Command.LEFT, Command.RIGHT), Phrase("Choose")
CHANGE: Hint = (Command.LEFT, Command.RIGHT), Phrase("Change")
TURN_PAGE: Hint = (Command.LEFT, Command.RIGHT), Phrase("Page")
SELECT: Hint = (Command.CONFIRM,), Phrase("Select")
GO_BACK: Hint = (Command.BACK,), Phrase("Back")
