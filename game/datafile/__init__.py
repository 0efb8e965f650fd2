"""Read the TOML files that people edit, with messages that give the file, the line, the place and the cause."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.datafile.encoding import MAX_BYTES, read_text
from game.datafile.former_keys import FormerKey, FormerKeys, as_written, upgrade
from game.datafile.mappings import tables_of
from game.datafile.mistakes import Mistake, located, refusal
from game.datafile.syntax import parse
from game.datafile.tables import Table, checked, no_such, suggestion
from game.text import tr

__all__ = [
    "MAX_BYTES",
    "FormerKey",
    "Table",
    "convert",
    "examine",
    "no_such",
    "read_mapping",
    "read_text",
    "read_toml",
    "suggestion",
]

T = TypeVar("T")


def read_toml(
    path: Path, schema: type[Table], version: int, base: dict[str, Any] | None = None, former: FormerKeys | None = None
) -> dict[str, Any]:
    """The file's tables, with keys and choices spelled as the schema spells them.

    They may leave out the keys of `base`, which they are to be laid over. With no base, they may leave out any.
    """
    data, mistakes = examine(read_text(path), schema, version, base, former)
    if mistakes:
        raise refusal(path, mistakes)
    return data


def examine(
    text: str, schema: type[Table], version: int, base: dict[str, Any] | None, former: FormerKeys | None = None
) -> tuple[dict[str, Any], list[Mistake]]:
    """As `read_toml`, but the mistakes come back beside the tables. Text that isn't TOML gives no tables."""
    data, text, slips = parse(text)
    if too_new := _too_new(data, version):
        return {}, located(too_new, text)
    tidy, mistakes = _held_against(data, schema, base, former, gaps=bool(slips))
    return {} if slips else tidy, slips + located(mistakes, text)


def read_mapping(
    given: Mapping[str, Any], name: str, schema: type[Table], version: int, base: dict[str, Any], former: FormerKeys
) -> dict[str, Any]:
    """As `read_toml`, for tables that a program gives. `name` stands for the file in a message."""
    data = tables_of(given, name)
    mistakes = _too_new(data, version)
    if not mistakes:
        data, mistakes = _held_against(data, schema, base, former)
    if mistakes:
        raise refusal(Path(name), mistakes)
    return data


def _too_new(data: dict[str, Any], version: int) -> list[Mistake]:
    # A newer file may hold keys that we don't know, so its version is the cause to name.
    stated = next((value for key, value in data.items() if key.lower() == "version"), version)
    if isinstance(stated, int) and stated > version:
        cause = tr("this format needs a newer elF-Zero; this one reads up to {newest}.", newest=version)
        return [Mistake(("version",), cause)]
    return []


def _held_against(
    data: dict[str, Any],
    schema: type[Table],
    base: dict[str, Any] | None,
    former: FormerKeys | None,
    gaps: bool = False,
) -> tuple[dict[str, Any], list[Mistake]]:
    moves, mistakes = upgrade(data, former or {})
    tidy, faults = checked(data, schema, base, gaps=gaps)
    return tidy, mistakes + [as_written(fault, moves) for fault in faults]


def convert(data: dict[str, Any], schema: type[T], path: Path) -> T:
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        raise refusal(path, checked(data, schema, {})[1] or [Mistake((), f"{error}.")]) from error
