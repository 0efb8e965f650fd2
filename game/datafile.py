"""Read the TOML files that people edit, with messages that give the file, the place and the cause."""

import difflib
import io
import json
import math
import re
import tomllib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from game.errors import UserError

MAX_BYTES = 2_000_000

T = TypeVar("T")

# The parser's time and memory grow as the square of the number of parts in a key.
_ENDLESS_KEY = re.compile(r"""(?:\.[ \t]*(?:[\w-]+|"[^"\n]*"|'[^'\n]*')[ \t]*){32}""")
_SLIPS = {
    r"[“”‘’„«»]": 'Use straight quotes ("), not curly ones.',
    r"=\s*[-+]?\d+,\d": "Write decimals with a point, as in 1.5.",
    r"=[^\"']*;": "Separate items with commas, not semicolons.",
    r"=\s*(True|TRUE|False|FALSE)": "Write true and false in lower case.",
    r"[\xa0\u202f\u2212\u2013]": "Retype the spaces and minus signs: a word processor has changed them.",
    r"=\s*(?!true|false|nan|inf)[^\W\d]": 'Put text in quotes, as in "text".',
    r"^\s*[^\W\d][^=]*$": "A line of your own text must start with #.",
}


class Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table in such a file. Defaults are left out when it is hashed, so a new optional key changes no hash."""


def read_text(path: Path, limit: int = MAX_BYTES, errors: str = "strict") -> str:
    """UTF-8, or the UTF-16 that Windows calls Unicode. Every line ends in a plain newline."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UserError(f"{path}: can't be read: {error.strerror}.") from error
    if len(data) > limit:
        raise UserError(f"{path}: the file is over the limit of {limit // 1_000_000} MB.")
    try:
        return io.StringIO(data.decode(json.detect_encoding(data), errors), newline=None).read()
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UserError(f"{path}: line {line}: this is not UTF-8 text. Save it with the encoding UTF-8.") from error


def read_toml(path: Path, schema: type[Table], version: int) -> dict[str, Any]:
    """The file's tables, with keys and choices spelled as the schema spells them."""
    return parse_toml(read_text(path), path, schema, version)


def parse_toml(text: str, path: Path, schema: type[Table], version: int) -> dict[str, Any]:
    if _ENDLESS_KEY.search(text):
        raise UserError(f"{path}: dotted keys are nested far too deeply.")
    try:
        data = tomllib.loads(text)
    except RecursionError as error:
        raise UserError(f"{path}: brackets are nested far too deeply.") from error
    except ValueError as error:
        raise UserError(f"{path}: this is not valid TOML: {str(error)[:200]}.{_likely_slip(text, error)}") from error
    # A newer file may hold keys that we don't know, so its version is the cause to name.
    stated = next((value for key, value in data.items() if key.lower() == "version"), version)
    if isinstance(stated, int) and stated > version:
        raise UserError(f"{path}: version: this format needs a newer elF-Zero; this one reads up to {version}.")
    try:
        tidy: dict[str, Any] = _respell(data, inspect.type_info(schema), "")
    except UserError as error:
        raise UserError(f"{path}: {error}") from None
    return tidy


def _likely_slip(text: str, error: ValueError) -> str:
    place = re.search(r"at line (\d+), column (\d+)", str(error))
    if place is None:
        return ""
    line = text.split("\n")[int(place[1]) - 1][: int(place[2]) + 40].partition("#")[0][-200:]
    return next((f" {advice}" for pattern, advice in _SLIPS.items() if re.search(pattern, line)), "")


def convert(data: dict[str, Any], schema: type[T], path: Path) -> T:
    try:
        return msgspec.convert(data, schema)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).partition(" - at `$")
        place = re.sub(r"\[(\d+)\]", lambda index: f" #{int(index[1]) + 1}", place.strip(".`"))
        if "[...]" in place:  # msgspec doesn't say which entry of a table of named entries
            place = place.replace("[...]", f".{_failing_entry(data, schema, place.partition('[')[0])}")
        for jargon, plain in _PLAIN_WORDS.items():
            cause = cause.replace(jargon, plain)
        raise UserError(f"{path}: {place or 'top level'}: {cause}.") from error


def _failing_entry(data: dict[str, Any], schema: type, key: str) -> str:
    kind = next(field.type for field in msgspec.structs.fields(schema) if field.encode_name == key)
    for name, entry in data[key].items():
        try:
            msgspec.convert({name: entry}, kind)
        except msgspec.ValidationError:
            return str(name)
    return "?"


def suggestion(word: str, known: Iterable[str]) -> str:
    choices = list(known)
    likely = difflib.get_close_matches(word.lower(), choices, n=1)
    return f"Did you mean {likely[0]!r}?" if likely else f"Choose from: {', '.join(choices)}."


_PLAIN_WORDS = {
    "Object missing required field": "missing key",
    "Expected": "expected",
    "`float`": "a number",
    "`float | null`": "a number",
    "`int`": "a whole number",
    "`str`": "text",
    "`bool`": "true or false",
    "`array`": "a list",
    "`object`": "a table",
}


def _spelled_as(word: str, known: Collection[str], what: str, place: str) -> str:
    if word in known:
        return word

    def bare(text: str) -> str:
        return re.sub(r"[-_ ]", "", text.lower())

    spellings = {bare(choice): choice for choice in known}
    if bare(word) not in spellings:
        hint = suggestion(word[:60], spellings.values())
        raise UserError(f"{place or 'top level'}: unknown {what} {word[:60]!r}. {hint}")
    return spellings[bare(word)]


def _respell(value: Any, kind: inspect.Type, place: str) -> Any:
    if isinstance(kind, inspect.Metadata):
        return _respell(value, kind.type, place)
    if isinstance(kind, inspect.LiteralType) and isinstance(value, str):
        return _spelled_as(value, list(map(str, kind.values)), "choice", place)
    if isinstance(value, float) and not math.isfinite(value):
        raise UserError(f"{place}: expected a number, but this is {value}.")
    if isinstance(kind, inspect.VarTupleType | inspect.DictType) and isinstance(value, list | dict):
        most = kind.max_length
        if most is not None and len(value) > most:
            raise UserError(f"{place}: there are {len(value):,} of these, and the limit is {most:,}.")
    if isinstance(kind, inspect.VarTupleType) and isinstance(value, list):
        return [_respell(item, kind.item_type, f"{place} #{number}") for number, item in enumerate(value, 1)]
    if not isinstance(value, dict) or not isinstance(kind, inspect.StructType | inspect.DictType):
        return value
    tidy = {}
    for key, item in value.items():
        if isinstance(kind, inspect.StructType):
            fields = {field.encode_name: field.type for field in kind.fields}
            name = _spelled_as(key, fields, "key", place)
            item_kind = fields[name]
        else:
            name, item_kind = key.lower(), kind.value_type
        if name in tidy:
            raise UserError(f"{place or 'top level'}: {name!r} is given twice.")
        tidy[name] = _respell(item, item_kind, f"{place}.{name}".lstrip("."))
    return tidy
