"""Tables and progress bars for the terminal."""

from collections.abc import Iterable
from typing import TypeVar

Result = TypeVar("Result")


def print_table(header: Iterable[str], rows: Iterable[Iterable[str]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD)
    for name in header:
        table.add_column(Text(printable(name)), overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(cell)) for cell in row))
    Console().print(table)


def with_progress(results: Iterable[Result], races: int) -> Iterable[Result]:
    from rich.console import Console
    from rich.progress import track

    console = Console(stderr=True)
    return track(results, "Racing", races, console=console, transient=True, disable=not console.is_terminal)


def printable(text: str) -> str:
    """Users' text must not reach the terminal as commands."""
    return "".join(character if character.isprintable() else "?" for character in text)
