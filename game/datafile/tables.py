"""Hold a file's tables against their schema: accept any spelling of a key or a choice, and find every mistake."""

import difflib
import math
from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

import msgspec

from game.datafile.mistakes import MOST_SHOWN, Mistake, Place
from game.datafile.spans import bare

_PLAIN_WORDS = {
    "Expected": "expected",
    "`float`": "a number",
    "`float | null`": "a number",
    "`int`": "a whole number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
}


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table in such a file. Defaults are left out when it is encoded."""


def stated(table: msgspec.Struct) -> dict[str, Any]:
    """The keys that are not at their defaults."""
    defaults = dict(zip(reversed(table.__struct_fields__), reversed(table.__struct_defaults__), strict=False))
    values = msgspec.structs.asdict(table)
    return {key: item for key, item in values.items() if key not in defaults or item != defaults[key]}


def suggestion(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    likely = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean {likely[0]!r}?" if likely else f"Choose from: {', '.join(choices)}."


def checked(
    data: dict[str, Any], schema: type, base: dict[str, Any] | None, *, gaps: bool = False
) -> tuple[dict[str, Any], list[Mistake]]:
    """`base` has the keys that may be left out, or is None for all. With `gaps`, lines of the file were left out."""
    walk = _Walk(gaps)
    return walk.value(data, schema, (), base), walk.mistakes


class _Field(NamedTuple):
    type: object
    required: bool


@cache
def _fields(table: type[msgspec.Struct]) -> dict[str, _Field]:
    return {field.encode_name: _Field(field.type, field.required) for field in msgspec.structs.fields(table)}


def _fault(value: Any, kind: Any) -> str:
    try:
        msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        return str(error)
    return ""


class _Walk:
    def __init__(self, gaps: bool) -> None:
        self.mistakes: list[Mistake] = []
        self._gaps = gaps

    def value(self, value: Any, kind: Any, place: Place, base: Any) -> Any:
        """The value as the schema spells it."""
        if len(self.mistakes) > MOST_SHOWN or (self._gaps and value == {}):
            return value
        if isinstance(value, float) and not math.isfinite(value):
            self.mistakes.append(Mistake(place, f"expected a number, but this is {value}."))
            return value
        # msgspec passes a sound list far quicker than this walk could.
        if not isinstance(value, dict) and not _fault(value, kind):
            return value
        plain, *limits = get_args(kind) if get_origin(kind) is Annotated else (kind,)
        origin, parts = get_origin(plain), get_args(plain)
        most = next((limit.max_length for limit in limits if isinstance(limit, msgspec.Meta)), None)
        if isinstance(value, list | dict) and origin in (tuple, dict) and most is not None and len(value) > most:
            self.mistakes.append(Mistake(place, f"there are {len(value):,} of these, and the limit is {most:,}."))
        elif origin is Literal and isinstance(value, str):
            return self._spelled(value, list(map(str, parts)), "choice", place) or value
        elif origin is tuple and isinstance(value, list | tuple) and (... in parts or len(value) == len(parts)):
            return self._list(value, kind, parts[:1] * len(value) if ... in parts else parts, place)
        elif origin is dict and isinstance(value, dict) and get_origin(parts[0]) is Literal:
            return self._struct(value, dict.fromkeys(get_args(parts[0]), _Field(parts[1], True)), place, base)
        elif origin is dict and isinstance(value, dict):
            return self._table(value, {key.lower(): parts[1] for key in value}, place, base, named=True)
        elif isinstance(value, dict) and isinstance(plain, type) and issubclass(plain, msgspec.Struct):
            return self._struct(value, _fields(plain), place, base)
        elif fault := _fault(value, kind):
            self._refuse(place, fault)
        return value

    def _list(self, values: Iterable[Any], kind: Any, kinds: Iterable[Any], place: Place) -> list[Any]:
        before = len(self.mistakes)
        tidy = [self.value(*pair, (*place, index), {}) for index, pair in enumerate(zip(values, kinds, strict=True))]
        if len(self.mistakes) == before and not self._gaps and (fault := _fault(tidy, kind)):
            self._refuse(place, fault)
        return tidy

    def _struct(self, table: dict[str, Any], fields: dict[str, _Field], place: Place, base: Any) -> dict[str, Any]:
        tidy = self._table(table, {name: field.type for name, field in fields.items()}, place, base, named=False)
        if base is not None and not self._gaps and len(self.mistakes) <= MOST_SHOWN:
            missing = [name for name, field in fields.items() if field.required and name not in (*tidy, *base)]
            # A misspelt key is one mistake, not two.
            unknown = [mistake.cause for mistake in self.mistakes if mistake.place == place and mistake.key]
            hinted = [name for name in missing if any(cause.endswith(f"mean {name!r}?") for cause in unknown)]
            self.mistakes += [Mistake(place, f"missing key `{name}`.") for name in missing if name not in hinted]
        return tidy

    def _table(
        self, table: dict[str, Any], kinds: dict[str, Any], place: Place, base: Any, *, named: bool
    ) -> dict[str, Any]:
        tidy: dict[str, Any] = {}
        for key, item in table.items():
            if len(self.mistakes) > MOST_SHOWN:
                break
            name = key.lower() if named else self._spelled(key, kinds, "key", place)
            if name in tidy:
                self.mistakes.append(Mistake(place, f"{name!r} is given twice.", key))
            elif name is not None:
                tidy[name] = self.value(item, kinds[name], (*place, name), base and base.get(name, {}))
        return tidy

    def _spelled(self, word: str, known: Collection[str], what: str, place: Place) -> str | None:
        if word in known:
            return word
        spellings = {bare(choice): choice for choice in known}
        if bare(word) not in spellings:
            cause = f"unknown {what} {word[:60]!r}. {suggestion(word[:60], known)}"
            self.mistakes.append(Mistake(place, cause, word))
        return spellings.get(bare(word))

    def _refuse(self, place: Place, fault: str) -> None:
        for jargon, plain in _PLAIN_WORDS.items():
            fault = fault.replace(jargon, plain)
        quoted = fault.endswith(("number, got text", "false, got text"))
        self.mistakes.append(Mistake(place, f"{fault}.{' Write it without quotes.' * quoted}"))
