"""A program's mapping, as the plain tables that the same lines in a TOML file would give."""

from collections.abc import Mapping
from numbers import Integral, Real
from typing import Any

from game.errors import UserError, about

_DEEPEST = 10


def tables_of(given: Mapping[str, Any], name: str, depth: int = 0) -> dict[str, Any]:
    """A key with dots in it leads through tables, as in TOML."""
    tables: dict[str, Any] = {}
    for key, value in given.items():
        if not isinstance(key, str):
            raise UserError(about(name, f"a key must be text, not {key!r:.60}."))
        *way, last = key.split(".")
        plain = {last: _plain(value, name, depth + len(way) + 1)}
        for step in reversed(way):
            plain = {step: plain}
        _add(tables, plain, name)
    return tables


def _plain(value: Any, name: str, depth: int) -> Any:
    if depth > _DEEPEST:
        raise UserError(about(name, f"its tables are nested more than {_DEEPEST} deep."))
    if isinstance(value, Mapping):
        return tables_of(value, name, depth)
    if isinstance(value, list | tuple):
        return [_plain(item, name, depth + 1) for item in value]
    if isinstance(value, Real) and not isinstance(value, bool):  # such as numpy's
        return int(value) if isinstance(value, Integral) else float(value)
    return value


def _add(tables: dict[str, Any], more: dict[str, Any], name: str) -> None:
    for key, value in more.items():
        if key not in tables:
            tables[key] = value
        elif isinstance(value, dict) and isinstance(tables[key], dict):
            _add(tables[key], value, name)
        else:
            raise UserError(about(name, f"{key!r} is given twice."))
