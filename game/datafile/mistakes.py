"""Mistakes in a file, and the message that lists them by line."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.datafile.spans import scan
from game.errors import UserError, about
from game.text import tr

MOST_SHOWN = 50

# Keys and list indices, counted from 0, that lead to a value in the file.
Place = tuple[str | int, ...]


class Mistake(NamedTuple):
    place: Place | None  # None where the text isn't TOML
    cause: str
    key: str = ""  # the key at that place that is to blame, as it is written
    line: int | None = None

    def __str__(self) -> str:
        return self.cause if self.place is None else about(spelled(self.place) or tr("top level"), self.cause)


class Mistakes(UserError):
    """Raised where the file isn't known, for a caller who knows it to give them their lines."""

    def __init__(self, found: Sequence[Mistake]) -> None:
        super().__init__(found)
        self.found = found

    def __str__(self) -> str:
        return "\n".join(map(str, self.found[:MOST_SHOWN]))


def spelled(place: Place) -> str:
    """Such as "decisions #2.paths #1"."""
    return "".join(f" #{step + 1}" if isinstance(step, int) else f".{step}" for step in place).lstrip(".")


def lines_of(places: Sequence[Place], text: str) -> list[int | None]:
    """The line of each place in valid TOML, or of what should hold it. None if that is the file as a whole."""
    top = scan(text)
    return [None if span is top else text.count("\n", 0, span.start) + 1 for span in map(top.find, places)]


def located(mistakes: Sequence[Mistake], text: str) -> list[Mistake]:
    """With their lines, and cut to one more than is shown."""
    mistakes = mistakes[: MOST_SHOWN + 1]
    lines = lines_of([(*(mistake.place or ()), mistake.key) for mistake in mistakes], text) if mistakes else []
    return [mistake._replace(line=line) for mistake, line in zip(mistakes, lines, strict=True)]


def heading(path: Path, line: int | None) -> str:
    return about(path, tr("line {number}", number=line)) if line else str(path)


def refusal(path: Path, mistakes: Sequence[Mistake]) -> UserError:
    shown = sorted(mistakes, key=lambda mistake: mistake.line or 0)[:MOST_SHOWN]
    lines = [about(heading(path, mistake.line), str(mistake)) for mistake in shown]
    if len(mistakes) > MOST_SHOWN:
        lines.append(about(path, tr("there are more mistakes than these {most}.", most=MOST_SHOWN)))
    return UserError("\n".join(lines))
