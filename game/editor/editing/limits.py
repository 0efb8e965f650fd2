"""What the file format allows of each value, so that the editor can't make one that won't load."""

from functools import cache

from msgspec import Struct, inspect

from game.editor.editing.snapping import held

_SMALLEST = 0.1  # for a value that must be over zero


def type_of(table: type[Struct], key: str) -> tuple[inspect.Type, bool]:
    """And whether it may be left unset."""
    kind = _types(table)[key]
    if isinstance(kind, inspect.UnionType):
        return next(option for option in kind.types if not isinstance(option, inspect.NoneType)), True
    return kind, False


@cache
def range_of(table: type[Struct], key: str) -> tuple[float, float]:
    kind, _ = type_of(table, key)
    assert isinstance(kind, inspect.FloatType | inspect.IntType) and kind.le is not None
    return _SMALLEST if kind.ge is None else kind.ge, kind.le


def limited(table: type[Struct], key: str, value: float) -> float:
    return float(held(value, *range_of(table, key)))


@cache
def _types(table: type[Struct]) -> dict[str, inspect.Type]:
    described = inspect.type_info(table)
    assert isinstance(described, inspect.StructType)
    return {entry.name: entry.type for entry in described.fields}
