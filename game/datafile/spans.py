"""Where each table, list and value is in a TOML text that has been parsed already.

Neither tomllib nor tomlkit gives positions, and tomlkit moves the parts of a split list of tables when it writes.
"""

import re
import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

_QUOTED = r""""(?:\\.|[^"\\])*+"|'[^']*+\'"""
_KEY_PART = re.compile(rf"[ \t]*([\w-]+|{_QUOTED})[ \t]*(\.?)")
_SCALAR = re.compile(rf'''"""(?:\\.|[^\\])*?"{{3,5}}|\'\'\'.*?\'{{3,5}}|{_QUOTED}|[^,\]}}#\n]*[^,\]}}#\s]''', re.DOTALL)
_GAP = re.compile(r"(?:[\s,=]++|#.*+)*+")
_REST_OF_LINE = re.compile(r".*\n?")


@dataclass(eq=False)
class Span:
    # "header" is the top level, a [table] or one [[table]], and "headers" a list of the last.
    # "dotted" is a table that is only named on the way to something inside it.
    form: Literal["scalar", "array", "inline", "header", "headers", "dotted"]
    start: int  # of the value, or of the header
    end: int  # for a table that isn't inline, of the line of its last key
    key: int = 0  # where the key before the value starts
    name: int = 0  # where the last part of that key starts
    keys: dict[str, "Span"] = field(default_factory=dict)
    items: list["Span"] = field(default_factory=list)

    def child(self, step: str | int) -> "Span | None":
        """A key is found however it is spelled."""
        if isinstance(step, int):
            return self.items[step] if step < len(self.items) else None
        return self.keys.get(step) or next((span for key, span in self.keys.items() if bare(key) == bare(step)), None)

    def find(self, place: Iterable[str | int]) -> "Span":
        """What is at a place, or else the last thing on the way to it."""
        span = self
        for step in place:
            if (inner := span.child(step)) is None:
                break
            span = inner
        return span


def bare(key: str) -> str:
    return re.sub(r"[-_ ]", "", unicodedata.normalize("NFKC", key).lower())


def scan(text: str) -> Span:
    table = top = Span("header", 0, 0)
    position = _after(_GAP, text, 0)
    while position < len(text):
        if text[position] == "[":
            table = _header(text, position, top)
        else:
            _entry(text, position, table)
        position = _after(_GAP, text, table.end)
    return top


def _after(pattern: re.Pattern[str], text: str, position: int) -> int:
    found = pattern.match(text, position)
    assert found is not None
    return found.end()


def _key(text: str, position: int) -> tuple[list[str], int, int]:
    """Its parts, where the last one starts, and where it ends."""
    parts = []
    while True:
        part = _KEY_PART.match(text, position)
        assert part is not None
        parts.append(tomllib.loads(f"key = {part[1]}")["key"] if part[1][0] in "\"'" else part[1])
        position = part.end()
        if not part[2]:
            return parts, part.start(1), position


def _header(text: str, start: int, table: Span) -> Span:
    listed = text.startswith("[[", start)
    (*way, name), _, end = _key(text, start + 1 + listed)
    for step in way:
        table = table.keys.setdefault(step, Span("dotted", start, start))
        table = table.items[-1] if table.form == "headers" else table
    span = Span("header", start, _after(_REST_OF_LINE, text, end))
    if listed:
        table.keys.setdefault(name, Span("headers", start, start)).items.append(span)
    else:
        span.keys = table.keys[name].keys if name in table.keys else {}
        table.keys[name] = span
    return span


def _entry(text: str, start: int, table: Span) -> int:
    (*way, name), name_start, end = _key(text, start)
    value = _value(text, _after(_GAP, text, end))
    value.key, value.name = start, name_start
    if table.form == "header":
        table.end = _after(_REST_OF_LINE, text, value.end)
    inner = table
    for step in way:
        inner = inner.keys.setdefault(step, Span("dotted", start, start))
        inner.end = table.end
    inner.keys[name] = value
    return value.end


def _value(text: str, start: int) -> Span:
    if text[start] not in "[{":
        return Span("scalar", start, _after(_SCALAR, text, start))
    span, end = Span("array" if text[start] == "[" else "inline", start, start), start + 1
    while text[position := _after(_GAP, text, end)] not in "]}":
        if span.form == "array":
            span.items.append(_value(text, position))
            end = span.items[-1].end
        else:
            end = _entry(text, position, span)
    span.end = position + 1
    return span
