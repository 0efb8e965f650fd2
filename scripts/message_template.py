"""Collects the game's messages into a gettext template.

It reads the syntax tree, because before Python 3.12 `pybabel extract` misses a call inside an f-string.
"""

import ast
import sys
from collections.abc import Iterator
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

ROOT = Path(__file__).parents[1]
# What each function's leading arguments are. In pybabel's terms: tr, tr_count:1,2, tr_as:1c,2 and Phrase:1,2c.
KEYWORDS = {
    "tr": ("text",),
    "tr_count": ("text", "plural"),
    "tr_as": ("meaning", "text"),
    "Phrase": ("text", "meaning"),
}


class Message(NamedTuple):
    text: str
    plural: str | None = None
    meaning: str | None = None


def sources() -> Iterator[tuple[str, ast.Module]]:
    for path in sorted((ROOT / "game").rglob("*.py")):
        yield path.relative_to(ROOT).as_posix(), ast.parse(path.read_bytes())


def keyword_of(node: ast.AST) -> str | None:
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in KEYWORDS:
        return node.func.id
    return None


def messages_in(file: str, tree: ast.AST) -> Iterator[tuple[ast.Call, Message]]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and (keyword := keyword_of(node)):
            given = dict(zip(KEYWORDS[keyword], node.args, strict=False))
            if keyword == "Phrase":
                given |= {named.arg: named.value for named in node.keywords if named.arg == "meaning"}
            parts = {
                role: part.value
                for role, part in given.items()
                if isinstance(part, ast.Constant) and isinstance(part.value, str)
            }
            if parts.keys() != given.keys() or not parts.get("text"):
                raise ValueError(f"{file}:{node.lineno}: {keyword} needs a literal message.")
            yield node, Message(**parts)


def fields_of(text: str) -> set[str]:
    return {field for _, field, _, _ in Formatter().parse(text) if field is not None}


def template() -> Catalog:
    catalogue = Catalog(project="elF-Zero", header_comment="# The text of elF-Zero.")
    for file, tree in sources():
        for call, (text, plural, meaning) in messages_in(file, tree):
            forms = (text, plural) if plural else text
            flags = ["python-brace-format"] if fields_of(plural or text) else []
            entry = catalogue.add(forms, locations=[(file, call.lineno)], flags=flags, context=meaning)
            entry.flags.discard("python-format")  # Babel takes "50% more" for one
    return catalogue


def main() -> None:
    path = Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "build" / "elfzero.pot"
    catalogue = template()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalogue, width=120, sort_by_file=True)
    print(f"{path}: {len(catalogue)} messages")


if __name__ == "__main__":
    main()
