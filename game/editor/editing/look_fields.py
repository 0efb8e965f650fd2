"""The fields of a track's colours and dressing, each of which may be left to its theme."""

import dataclasses
import re
from collections.abc import Callable
from typing import Any

from msgspec import inspect
from msgspec.structs import replace

from game.datafile import suggestion
from game.editor.editing.field import Change, Field
from game.editor.editing.field_rows import NONE, described
from game.editor.editing.limits import type_of
from game.errors import UserError
from game.text import Phrase, tr
from game.track.scenery import DRESSING_KINDS
from game.track.schema import Colours, Dressing, TrackSpec

THEMES = Phrase("theme's", "no colour of its own")
_LONGEST_LIST = 300  # characters
_SWATCHES = "#FFFFFF #FFE0C8 #FFB27A #FF8FB0 #C9A0FF #4B3B8E #16204A #3F7FE0 #A9D3FF #9FF0D0"
_ANSWERS = {None: None, True: "yes", False: "no"}


def colour_fields(spec: TrackSpec) -> list[Field]:
    return [as_colour(in_table(spec, "colours", key)) for key in Colours.__struct_fields__]


def dressing_fields(spec: TrackSpec) -> list[Field]:
    return [_dressing_field(in_table(spec, "dressing", key), key) for key in Dressing.__struct_fields__]


def as_colour(plain: Field) -> Field:
    offers = (None, *_SWATCHES.split())
    return dataclasses.replace(
        _worded(plain, lambda code: code, _colour), high=16, offers=lambda: offers, is_colour=True
    )


def in_table(spec: TrackSpec, table: str, key: str) -> Field:
    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        old = getattr(spec, table)
        return replace(spec, **{table: replace(old, **{key: change(getattr(old, key))})})

    values = getattr(spec, table)
    return described(type(values), key, [getattr(values, key)], write)


def _dressing_field(plain: Field, key: str) -> Field:
    kind, _ = type_of(Dressing, key)
    if isinstance(kind, inspect.BoolType):
        field = _worded(plain, _ANSWERS.get, {word: answer for answer, word in _ANSWERS.items()}.get)
        return dataclasses.replace(field, step=1, choices=("yes", "no"), offers=lambda: tuple(_ANSWERS.values()))
    if isinstance(kind, inspect.VarTupleType):
        return _list_field(plain, kind.max_length or 0, colours=key == "tints")
    if plain.choices:
        return dataclasses.replace(plain, unset=THEMES, offers=lambda: (None, *plain.choices))
    start = round(plain.low + (plain.high - plain.low) / 4, 1)  # for the first step from the theme's
    return dataclasses.replace(plain, unset=THEMES, start=start)


def _list_field(plain: Field, most: int, *, colours: bool) -> Field:
    def read(text: str | None) -> tuple[str | None, ...] | None:
        if _left_to_the_theme(text):
            return None
        words = [] if text == NONE() else str(text).replace(",", " ").split()
        if len(words) > most:
            raise UserError(tr("{field} can have {most} at most.", field=plain.label(), most=most))
        return tuple(map(_colour, words)) or None if colours else tuple(map(_kind, words))

    field = _worded(plain, lambda items: None if items is None else ", ".join(items) or NONE(), read)
    singles = _SWATCHES.split() if colours else [NONE(), *DRESSING_KINDS]
    return dataclasses.replace(field, high=_LONGEST_LIST, offers=lambda: (None, *singles))


def _worded(plain: Field, word: Callable[[Any], Any], read: Callable[[Any], Any]) -> Field:
    """It shows and takes words, in place of the file's own values."""

    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        return plain.write(spec, lambda was: read(change(word(was))))

    return dataclasses.replace(plain, values=tuple(map(word, plain.values)), write=write, unset=THEMES)


def _left_to_the_theme(text: str | None) -> bool:
    return not text or text.casefold() == THEMES().casefold()


def _kind(word: str) -> str:
    if word not in DRESSING_KINDS:
        raise UserError(
            f"{tr('There is no scenery named {name}.', name=repr(word))} {suggestion(word, DRESSING_KINDS)}"
        )
    return word


def _colour(text: str | None) -> str | None:
    if not text or _left_to_the_theme(text):
        return None
    if not re.fullmatch("#?[0-9a-fA-F]{6}", text):
        raise UserError(tr("Give a colour as six hex digits, such as #FFB27A, or nothing for the theme's."))
    return f"#{text[-6:].upper()}"
