"""Hold a file's tables against their schema: accept any spelling of a key or a choice, and find every mistake."""

import difflib
import math
import re
from collections.abc import Collection, Iterable
from functools import cache
from typing import Annotated, Any, Literal, NamedTuple, get_args, get_origin

import msgspec

from game.datafile.mistakes import MOST_SHOWN, Mistake, Place
from game.datafile.spans import bare
from game.errors import UserError
from game.text import Phrase, tr

_PLAIN_WORDS = {
    "`float`": Phrase("a number"),
    "`float | null`": Phrase("a number"),
    "`int`": Phrase("a whole number"),
    "`str`": Phrase("text"),
    "`bool`": Phrase("true or false"),
    "`array`": Phrase("a list"),
    "`object`": Phrase("a table"),
}
# msgspec's messages, which are only in English.
_FAULTS = {
    r"Expected `str` matching regex .+": Phrase('expected a colour, such as "#5FA8F0".'),
    r"Expected (?P<wanted>`(float|float \| null|int|bool)`), got (?P<found>`str`)": Phrase(
        "expected {wanted}, got {found}. Write it without quotes."
    ),
    r"Expected (?P<wanted>.+) of length (?P<length>\d+), got (?P<found>.+)": Phrase(
        "expected {wanted} of length {length}, got {found}."
    ),
    r"Expected (?P<wanted>.+) of length (?P<length>.+)": Phrase("expected {wanted} of length {length}."),
    r"Expected (?P<wanted>.+), got (?P<found>.+)": Phrase("expected {wanted}, got {found}."),
    r"Expected (?P<wanted>.+) (?P<limit>[<>].+)": Phrase("expected {wanted} {limit}."),
}
_UNKNOWN_KEY, _UNKNOWN_CHOICE = Phrase("unknown key {word}."), Phrase("unknown choice {word}.")


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table in such a file. Defaults are left out when it is encoded."""


def stated(table: msgspec.Struct) -> dict[str, Any]:
    """The keys that are not at their defaults."""
    defaults = dict(zip(reversed(table.__struct_fields__), reversed(table.__struct_defaults__), strict=False))
    values = msgspec.structs.asdict(table)
    return {key: item for key, item in values.items() if key not in defaults or item != defaults[key]}


def suggestion(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    if likely := _likeliest(word, choices):
        return tr("Did you mean {word}?", word=repr(likely))
    return tr("Choose from: {choices}.", choices=", ".join(choices))


def no_such(what: str, name: object, known: Iterable[str]) -> UserError:
    """For a name that a command or a program gave."""
    return UserError(f"There is no {what} named {name!r:.300}. {suggestion(str(name)[:60], known)}")


def _likeliest(word: str, known: Iterable[str]) -> str | None:
    return next(iter(difflib.get_close_matches(word.lower(), known, n=1)), None)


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


def _in_plain_words(fault: str) -> str:
    for pattern, phrase in _FAULTS.items():
        if found := re.fullmatch(pattern, fault):
            parts = found.groupdict().items()
            return phrase(**{name: _PLAIN_WORDS[part]() if part in _PLAIN_WORDS else part for name, part in parts})
    return f"{fault}."


class _Walk:
    def __init__(self, gaps: bool) -> None:
        self.mistakes: list[Mistake] = []
        self._gaps = gaps

    def value(self, value: Any, kind: Any, place: Place, base: Any) -> Any:
        """The value as the schema spells it."""
        if len(self.mistakes) > MOST_SHOWN or (self._gaps and value == {}):
            return value
        if isinstance(value, float) and not math.isfinite(value):
            self.mistakes.append(Mistake(place, tr("expected a number, but this is {value}.", value=value)))
            return value
        # msgspec passes a sound list far quicker than this walk could.
        if not isinstance(value, dict) and not _fault(value, kind):
            return value
        plain, *limits = get_args(kind) if get_origin(kind) is Annotated else (kind,)
        origin, parts = get_origin(plain), get_args(plain)
        most = next((limit.max_length for limit in limits if isinstance(limit, msgspec.Meta)), None)
        if isinstance(value, list | dict) and origin in (tuple, dict) and most is not None and len(value) > most:
            cause = tr("there are {number:,} of these, and the limit is {most:,}.", number=len(value), most=most)
            self.mistakes.append(Mistake(place, cause))
        elif origin is Literal and isinstance(value, str):
            return self._spelled(value, list(map(str, parts)), _UNKNOWN_CHOICE, place) or value
        elif origin is tuple and isinstance(value, list | tuple) and (... in parts or len(value) == len(parts)):
            return self._list(value, kind, parts[:1] * len(value) if ... in parts else parts, place)
        elif origin is dict and isinstance(value, dict) and get_origin(parts[0]) is Literal:
            return self._struct(value, dict.fromkeys(get_args(parts[0]), _Field(parts[1], True)), place, base)
        elif origin is dict and isinstance(value, dict):
            return self._table(value, {key.lower(): parts[1] for key in value}, place, base, named=True)
        elif isinstance(value, dict) and isinstance(plain, type) and issubclass(plain, msgspec.Struct):
            return self._struct(value, _fields(plain), place, base)
        elif fault := _fault(value, kind):
            self.mistakes.append(Mistake(place, _in_plain_words(fault)))
        return value

    def _list(self, values: Iterable[Any], kind: Any, kinds: Iterable[Any], place: Place) -> list[Any]:
        before = len(self.mistakes)
        tidy = [self.value(*pair, (*place, index), {}) for index, pair in enumerate(zip(values, kinds, strict=True))]
        if len(self.mistakes) == before and not self._gaps and (fault := _fault(tidy, kind)):
            self.mistakes.append(Mistake(place, _in_plain_words(fault)))
        return tidy

    def _struct(self, table: dict[str, Any], fields: dict[str, _Field], place: Place, base: Any) -> dict[str, Any]:
        tidy = self._table(table, {name: field.type for name, field in fields.items()}, place, base, named=False)
        if base is not None and not self._gaps and len(self.mistakes) <= MOST_SHOWN:
            missing = [name for name, field in fields.items() if field.required and name not in (*tidy, *base)]
            # A misspelt key is one mistake, not two.
            unknown = [key for key in table if bare(key) not in map(bare, fields)] if missing else []
            hinted = [_likeliest(key[:60], fields) for key in unknown]
            missing = [name for name in missing if name not in hinted]
            self.mistakes += [Mistake(place, tr("missing key `{key}`.", key=name)) for name in missing]
        return tidy

    def _table(
        self, table: dict[str, Any], kinds: dict[str, Any], place: Place, base: Any, *, named: bool
    ) -> dict[str, Any]:
        tidy: dict[str, Any] = {}
        for key, item in table.items():
            if len(self.mistakes) > MOST_SHOWN:
                break
            name = key.lower() if named else self._spelled(key, kinds, _UNKNOWN_KEY, place)
            if name in tidy:
                self.mistakes.append(Mistake(place, tr("{key} is given twice.", key=repr(name)), key))
            elif name is not None:
                tidy[name] = self.value(item, kinds[name], (*place, name), base and base.get(name, {}))
        return tidy

    def _spelled(self, word: str, known: Collection[str], unknown: Phrase, place: Place) -> str | None:
        if word in known:
            return word
        spellings = {bare(choice): choice for choice in known}
        if bare(word) not in spellings:
            cause = f"{unknown(word=repr(word[:60]))} {suggestion(word[:60], known)}"
            self.mistakes.append(Mistake(place, cause, word))
        return spellings.get(bare(word))
