"""The entries of a saved file. What can't be read in one costs only itself, and is written back as it was."""

from functools import cache
from typing import Any, TypeVar, get_args, get_origin

import msgspec

MAX_FAULTS = 1000


class Entry(msgspec.Struct, frozen=True, kw_only=True):
    """A value that is bad takes its default. Where it has none, the entry is left out of the list that holds it."""

    unread: dict[str, Any] = {}  # by key: unknown and bad values, and a list's bad entries


AnyEntry = TypeVar("AnyEntry", bound=Entry)


class BadValueError(Exception):
    """Its text is the value's place in the file."""


class TooManyFaultsError(Exception):
    pass


def read_entry(data: Any, schema: type[AnyEntry], faults: list[str], place: str = "") -> AnyEntry:
    """Adds the place of whatever is passed over to `faults`."""
    if not isinstance(data, dict):
        raise BadValueError(place)
    fields, values, unread = _fields(schema), {}, {}
    for key, value in data.items():
        here, field = f"{place}.{key}".lstrip("."), fields.get(key)
        try:
            if field is None:
                raise BadValueError(here)
            values[key], rest = _read(value, field.type, faults, here)
            if rest:
                unread[key] = rest
        except BadValueError:
            # Adding to a list would write over whatever stands in its place.
            if field is not None and (field.required or (_is_list(field.type) and value is not None)):
                raise
            unread[key] = value
            _note(faults, here)
    for key, field in fields.items():
        if field.required and key not in values:
            raise BadValueError(f"{place}.{key}".lstrip("."))
    return schema(**values, unread=unread)


def entry_data(entry: Entry) -> dict[str, Any]:
    """A bad value stays until the player sets another."""
    fields = _fields(type(entry))
    data = {key: _data(value) for key in fields if (value := getattr(entry, key)) is not msgspec.UNSET}
    for key, rest in entry.unread.items():
        field = fields.get(key)
        if field is None or getattr(entry, key) == _default(field):
            data[key] = rest
        elif _is_list(field.type):
            data[key] += rest or []
        else:
            data[key] = _under(data[key], rest)
    return data


def _read(value: Any, kind: Any, faults: list[str], place: str) -> tuple[Any, Any]:
    """The value, and the part of it that was passed over."""
    if isinstance(kind, type) and issubclass(kind, Entry):
        return read_entry(value, kind, faults, place), None
    if _is_list(kind) and isinstance(value, list):
        return _read_list(value, get_args(kind)[0], faults, place)
    if get_origin(kind) is dict and isinstance(value, dict):
        return _read_table(value, kind, faults, place)
    try:
        converted = msgspec.convert(value, kind)
        msgspec.json.encode(converted)  # JSON can spell half a character, which is no text
    except (msgspec.ValidationError, UnicodeError):
        raise BadValueError(place) from None
    return converted, None


def _read_list(items: list[Any], kind: Any, faults: list[str], place: str) -> tuple[Any, Any]:
    good, bad = [], []
    for number, item in enumerate(items, 1):
        try:
            good.append(_read(item, kind, faults, f"{place} #{number}")[0])
        except BadValueError as error:
            bad.append(item)
            _note(faults, str(error))
    return tuple(good), bad


def _read_table(table: dict[str, Any], table_kind: Any, faults: list[str], place: str) -> tuple[Any, Any]:
    key_kind, kind = get_args(table_kind)
    good, bad = {}, {}
    for key, item in table.items():
        try:
            _read(key, key_kind, faults, f"{place}.{key}")
            good[key], rest = _read(item, kind, faults, f"{place}.{key}")
            if rest:
                bad[key] = rest
        except BadValueError as error:
            bad[key] = item
            _note(faults, str(error))
    return good, bad


def _note(faults: list[str], place: str) -> None:
    faults.append(place)
    if len(faults) > MAX_FAULTS:
        raise TooManyFaultsError


def _data(value: Any) -> Any:
    if isinstance(value, Entry):
        return entry_data(value)
    return [_data(item) for item in value] if isinstance(value, tuple) else msgspec.to_builtins(value)


def _under(value: Any, rest: Any) -> Any:
    if not isinstance(value, dict) or not isinstance(rest, dict):
        return value
    return rest | {key: _under(item, rest.get(key)) for key, item in value.items()}


def _is_list(kind: Any) -> bool:
    return get_origin(kind) is tuple and get_args(kind)[-1] is ...


def _default(field: msgspec.structs.FieldInfo) -> Any:
    return field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()


@cache
def _fields(schema: type[Entry]) -> dict[str, msgspec.structs.FieldInfo]:
    return {field.name: field for field in msgspec.structs.fields(schema) if field.name != "unread"}
