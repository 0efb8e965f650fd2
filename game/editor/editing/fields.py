"""The exact values of the selection and of the track, to step or to type."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple

from msgspec import Struct, inspect
from msgspec.structs import replace

from game.editor.editing import shaping
from game.editor.editing.items import Ref, Selection, item, place_of, replaced
from game.editor.editing.labels import label_of
from game.editor.editing.placing import end_of, slide
from game.editor.editing.snapping import held
from game.errors import UserError
from game.text import Phrase, tr
from game.track.schema import ControlPoint, DecisionSpec, ObstacleSpec, PathSpec, TrackSpec

Change = Callable[[Any], Any]
Write = Callable[[TrackSpec, Change], TrackSpec]

_METRES, _SECONDS = Phrase("{number} m"), Phrase("{number} s")
_FULL, _NONE = Phrase("full", "a width from rail to rail"), Phrase("none", "no medal time")


class _Row(NamedTuple):
    label: Phrase
    edit_name: Phrase  # of the step that changes it, for undo
    step: float = 1
    unit: Phrase | None = _METRES


_ROWS = {
    "x": _Row(Phrase("East"), Phrase("Set east")),
    "y": _Row(Phrase("North"), Phrase("Set north")),
    "z": _Row(Phrase("Height"), Phrase("Set height"), 0.5),
    "bank": _Row(Phrase("Banking"), Phrase("Set banking"), 1, Phrase("{number}°")),
    "at": _Row(Phrase("Along"), Phrase("Set along")),
    "offset": _Row(Phrase("Across"), Phrase("Set across"), 0.5),
    "kind": _Row(Phrase("Kind"), Phrase("Set kind")),
    "length": _Row(Phrase("Length"), Phrase("Set length")),
    "height": _Row(Phrase("Height"), Phrase("Set height"), 0.1),
    "top": _Row(Phrase("Top"), Phrase("Set top")),
    "gap": _Row(Phrase("Gap"), Phrase("Set gap")),
    "width": _Row(Phrase("Width"), Phrase("Set width")),
    "group": _Row(Phrase("Group"), Phrase("Set group")),
    "odds": _Row(Phrase("Odds"), Phrase("Set odds"), 0.5, None),
    "title": _Row(Phrase("Name"), Phrase("Set name")),
    "description": _Row(Phrase("About"), Phrase("Set about")),
    "theme": _Row(Phrase("Theme"), Phrase("Set theme")),
    "shape": _Row(Phrase("Shape"), Phrase("Set shape")),
    "seed": _Row(Phrase("Scenery"), Phrase("Set scenery"), 1, None),
    "laps": _Row(Phrase("Laps"), Phrase("Set laps"), 1, None),
    "easy": _Row(Phrase("Easy"), Phrase("Set easy"), 0.01, None),
    "normal": _Row(Phrase("Normal"), Phrase("Set normal"), 0.01, None),
    "hard": _Row(Phrase("Hard"), Phrase("Set hard"), 0.01, None),
    "gold": _Row(Phrase("Gold"), Phrase("Set gold"), 1, _SECONDS),
    "silver": _Row(Phrase("Silver"), Phrase("Set silver"), 1, _SECONDS),
    "bronze": _Row(Phrase("Bronze"), Phrase("Set bronze"), 1, _SECONDS),
}
_TRACK_WIDTH_STEP = 0.5
_SMALLEST = 0.1  # for a value that must be over zero


@dataclass(frozen=True)
class Field:
    """Several things can share a field. Steps move each from its own value, and typing gives them all the same."""

    label: Phrase
    edit_name: Phrase
    values: tuple[Any, ...]
    write: Write = field(compare=False)
    step: float = 0.0  # text has none
    low: float = 0.0
    high: float = 0.0  # for text, the most characters
    unit: Phrase | None = None
    choices: tuple[str, ...] = ()
    unset: Phrase | None = None  # the word for having no value, where that is allowed
    whole: bool = False

    @property
    def text(self) -> str:
        """As it would be typed."""
        value = self.values[0]
        if len(set(self.values)) > 1:
            return ""
        return self.unset() if self.unset and value is None else value if isinstance(value, str) else f"{value:.10g}"

    @property
    def shown(self) -> str:
        if len(set(self.values)) > 1:
            return tr("Mixed") if self.choices else tr("mixed")
        if self.choices:
            return label_of(self.values[0])
        return self.unit(number=self.text) if self.unit and isinstance(self.values[0], int | float) else self.text

    def stepped(self, spec: TrackSpec, steps: int) -> TrackSpec:
        if self.choices:
            chosen = self.choices[(self.choices.index(self.values[0]) + steps) % len(self.choices)]
            return self.write(spec, lambda _: chosen)

        def step(value: float | None) -> float | None:
            if value is None:
                return self.high if self.unset == _FULL and steps < 0 else None
            if self.unset == _FULL and value + steps * self.step > self.high:
                return None
            return self._number(held(value + steps * self.step, self.low, self.high))

        return self.write(spec, step)

    def typed(self, spec: TrackSpec, text: str) -> TrackSpec:
        text = text.strip()
        if not self.step:
            return self.write(spec, lambda _: text[: int(self.high)])
        if self.unset and text.casefold() in ("", self.unset().casefold()):
            return self.write(spec, lambda _: None)
        try:
            value = float(text.removesuffix(self.unit(number="").strip() if self.unit else "").replace(",", "."))
        except ValueError:
            value = math.nan
        if not self.low <= value <= self.high or (self.whole and value % 1):
            whole = Phrase("{field} must be a whole number from {low:.10g} to {high:.10g}.")
            rule = whole if self.whole else Phrase("{field} must be a number from {low:.10g} to {high:.10g}.")
            raise UserError(rule(field=self.label(), low=self.low, high=self.high))
        return self.write(spec, lambda _: self._number(value))

    def _number(self, value: float) -> float:
        return round(value) if self.whole else round(float(value), 3) + 0.0


def selection_fields(spec: TrackSpec, selection: Selection) -> list[Field]:
    refs = sorted(selection)
    kinds = {ref.kind for ref in refs}
    if not refs:
        return []
    if kinds == {"point"}:
        return [_attribute(spec, refs, key) for key in ("x", "y", "z", "width", "bank")[0 if len(refs) == 1 else 2 :]]
    things = [item(spec, ref) for ref in refs]
    fields = [] if "path" in kinds else _place_fields(spec, refs)
    if kinds == {"piece"}:
        alike = len({ref.table for ref in refs}) == 1
        shared = [key for key in ("kind", "length", "height", "top", "width") if alike and hasattr(things[0], key)]
        has_top = {thing.kind for thing in things} in ({"tabletop"}, {"double"})
        fields += [_attribute(spec, refs, key) for key in shared if has_top or key != "top"]
    elif "decision" not in kinds:
        fields += [_attribute(spec, sorted({ref.its_path for ref in refs}), key) for key in ("group", "odds")]
    return fields


def track_fields(spec: TrackSpec) -> list[Field]:
    keys = ["title", "description", "theme", "shape", "seed", *["laps"] * (spec.shape == "circuit")]
    return [_setting(spec, key) for key in keys]


def pace_fields(spec: TrackSpec) -> list[Field]:
    """The rivals' speed at each difficulty, and the medal times."""
    speeds = [_in_table(spec, "speeds", key) for key in ("easy", "normal", "hard")]
    return speeds + [_in_table(spec, "medals", key) for key in ("gold", "silver", "bronze")]


def _place_fields(spec: TrackSpec, refs: Sequence[Ref]) -> list[Field]:
    def write_along(spec: TrackSpec, change: Change) -> TrackSpec:
        at = place_of(spec, refs[0])[0]
        return slide(spec, refs, change(at) - at, 0.0)

    def write_across(spec: TrackSpec, change: Change) -> TrackSpec:
        for ref in refs:
            offset = place_of(spec, ref)[1]
            spec = slide(spec, [ref], 0.0, change(offset) - offset)
        return spec

    label, edit_name, step, unit = _ROWS["at"]
    along = Field(label, edit_name, (place_of(spec, refs[0])[0],), write_along, step, 0.0, end_of(spec), unit)
    things = [item(spec, ref) for ref in refs]
    if any(isinstance(thing, DecisionSpec) or getattr(thing, "width", 0) is None for thing in things):
        return [along]
    offsets = [place_of(spec, ref)[1] for ref in refs]
    return [along, _described(ObstacleSpec, "offset", offsets, write_across)]


def _attribute(spec: TrackSpec, refs: Sequence[Ref], key: str) -> Field:
    def changed(thing: Any, change: Change) -> Any:
        thing = replace(thing, **{key: change(getattr(thing, key))})
        return replace(thing, auto=False) if isinstance(thing, PathSpec) else thing

    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        changes = {ref: changed(item(spec, ref), change) for ref in refs}
        if refs[0].kind == "point":
            return shaping.change_points(spec, {ref.row: point for ref, point in changes.items()})
        return replaced(spec, changes)

    things = [item(spec, ref) for ref in refs]
    row = "gap" if key == "top" and things[0].kind == "double" else key
    return _described(type(things[0]), key, [getattr(thing, key) for thing in things], write, row)


def _setting(spec: TrackSpec, key: str) -> Field:
    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        value = change(getattr(spec, key))
        return shaping.set_shape(spec, value) if key == "shape" else replace(spec, **{key: value})

    return _described(TrackSpec, key, [getattr(spec, key)], write)


def _in_table(spec: TrackSpec, table: str, key: str) -> Field:
    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        old = getattr(spec, table)
        return replace(spec, **{table: replace(old, **{key: change(getattr(old, key))})})

    values = getattr(spec, table)
    return _described(type(values), key, [getattr(values, key)], write)


def _described(table: type[Struct], key: str, values: Sequence[Any], write: Write, row: str = "") -> Field:
    """The limits and choices come from the file format, so the editor can't make a value that won't load."""
    kind, unset = _types(table)[key], None
    label, edit_name, step, unit = _ROWS[row or key]
    step = _TRACK_WIDTH_STEP if (table, key) == (ControlPoint, "width") else step
    if isinstance(kind, inspect.UnionType):
        kind = next(option for option in kind.types if not isinstance(option, inspect.NoneType))
        unset = _FULL if key == "width" else _NONE
    if isinstance(kind, inspect.LiteralType):
        return Field(label, edit_name, tuple(values), write, step, choices=tuple(map(str, kind.values)))
    if isinstance(kind, inspect.StrType):
        return Field(label, edit_name, tuple(values), write, high=kind.max_length or 0)
    assert isinstance(kind, inspect.FloatType | inspect.IntType) and kind.le is not None
    low, whole = _SMALLEST if kind.ge is None else kind.ge, isinstance(kind, inspect.IntType)
    return Field(label, edit_name, tuple(values), write, step, low, kind.le, unit, (), unset, whole)


@cache
def _types(table: type[Struct]) -> dict[str, inspect.Type]:
    described = inspect.type_info(table)
    assert isinstance(described, inspect.StructType)
    return {entry.name: entry.type for entry in described.fields}
