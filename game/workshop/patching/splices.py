"""Replacements of parts of a text, and the lines that tables take up in it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.datafile.spans import Span

_CLOSING_COMMENTS = re.compile(r"(?:[ \t]*#.*\n)++(?=[ \t]*\n)|")


class Splice(NamedTuple):
    start: int
    end: int
    text: str = ""
    rank: int = 0  # orders those at one spot, so that a table's keys come before the next header


def spliced(text: str, splices: Iterable[Splice], start: int, end: int) -> str:
    """A part of the text, with the splices that lie in it."""
    parts = []
    within = [splice for splice in splices if start <= splice.start <= end]
    for splice in sorted(within, key=lambda splice: (splice.start, splice.end, splice.rank)):
        parts += [text[start : splice.start], splice.text]
        start = max(start, splice.end)
    return "".join([*parts, text[start:end]])


def line_start(text: str, position: int) -> int:
    return text.rfind("\n", 0, position) + 1


def line_end(text: str, position: int) -> int:
    return text.index("\n", position) + 1


class Sections:
    """The text cut up by its headers. Comments go with the header below them, unless a blank line parts them."""

    def __init__(self, text: str, top: Span) -> None:
        self._bounds: dict[int, tuple[int, int]] = {}
        self.end = self.top_end = self._end_of(text, top)
        for table in sorted(headers_in(top), key=lambda table: table.start)[1:]:
            start, self.end = self.end, self._end_of(text, table)
            self._bounds[table.start] = start, self.end

    def of(self, table: Span) -> list[tuple[int, int]]:
        """The stretches of text of a table and of those under it, which needn't follow each other."""
        stretches: list[tuple[int, int]] = []
        for start, end in sorted(self._bounds[inner.start] for inner in headers_in(table)):
            if stretches and stretches[-1][1] == start:
                start = stretches.pop()[0]
            stretches.append((start, end))
        return stretches

    @staticmethod
    def _end_of(text: str, table: Span) -> int:
        comments = _CLOSING_COMMENTS.match(text, table.end)
        return comments.end() if comments else table.end


def headers_in(span: Span) -> Iterator[Span]:
    if span.form == "header":
        yield span
    if span.form in ("header", "headers", "dotted"):
        for inner in (*span.keys.values(), *span.items):
            yield from headers_in(inner)
