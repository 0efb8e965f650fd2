"""Read the TOML files that people edit, with messages that give the file, the line, the place and the cause."""

from pathlib import Path
from typing import Any, TypeVar

import msgspec

from game.datafile.encoding import MAX_BYTES, read_text
from game.datafile.former_keys import FormerKey, FormerKeys, as_written, upgrade
from game.datafile.mistakes import Mistake, located, refusal
from game.datafile.syntax import parse
from game.datafile.tables import Table, checked, suggestion
from game.text import tr

__all__ = ["MAX_BYTES", "FormerKey", "Table", "convert", "examine", "read_text", "read_toml", "suggestion"]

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
    # A newer file may hold keys that we don't know, so its version is the cause to name.
    stated = next((value for key, value in data.items() if key.lower() == "version"), version)
    if isinstance(stated, int) and stated > version:
        cause = tr("this format needs a newer elF-Zero; this one reads up to {newest}.", newest=version)
        return {}, located([Mistake(("version",), cause)], text)
    moves, mistakes = upgrade(data, former or {})
    tidy, faults = checked(data, schema, base, gaps=bool(slips))
    mistakes += [as_written(fault, moves) for fault in faults]
    return {} if slips else tidy, slips + located(mistakes, text)


def convert(data: dict[str, Any], schema: type[T], path: Path) -> T:
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        raise refusal(path, checked(data, schema, {})[1] or [Mistake((), f"{error}.")]) from error
