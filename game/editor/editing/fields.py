"""The exact values of the selection and of the track, to step or to type."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from msgspec import Struct, inspect
from msgspec.structs import replace

from game.editor.editing import shaping
from game.editor.editing.items import Ref, Selection, item, place_of, replaced
from game.editor.editing.placing import end_of, slide
from game.editor.editing.snapping import held
from game.errors import UserError
from game.track.schema import DecisionSpec, ObstacleSpec, PathSpec, TrackSpec

Change = Callable[[Any], Any]
Write = Callable[[TrackSpec, Change], TrackSpec]

_POINT = (("x", "East", 1), ("y", "North", 1), ("z", "Height", 0.5), ("width", "Width", 0.5), ("bank", "Banking", 1))
_PIECE = (
    ("kind", "Kind", 1),
    ("length", "Length", 1),
    ("height", "Height", 0.1),
    ("top", "Top", 1),
    ("width", "Width", 1),
)
_PATH = (("group", "Group", 1), ("odds", "Odds", 0.5))
_UNITS = {"bank": "°", "odds": "", "laps": "", "seed": "", "easy": "", "normal": "", "hard": ""}
_UNITS |= dict.fromkeys(("gold", "silver", "bronze"), " s")
_SMALLEST = 0.1  # for a value that must be over zero


@dataclass(frozen=True)
class Field:
    """Several things can share a field. Steps move each from its own value, and typing gives them all the same."""

    label: str
    values: tuple[Any, ...]
    write: Write = field(compare=False)
    step: float = 0.0  # text has none
    low: float = 0.0
    high: float = 0.0  # for text, the most characters
    unit: str = ""
    choices: tuple[str, ...] = ()
    unset: str = ""  # the word for having no value, where that is allowed
    whole: bool = False

    @property
    def text(self) -> str:
        """As it would be typed."""
        value = self.values[0]
        if len(set(self.values)) > 1:
            return ""
        return self.unset if value is None else value if isinstance(value, str) else f"{value:.10g}"

    @property
    def shown(self) -> str:
        if len(set(self.values)) > 1:
            return "mixed"
        return self.text + (self.unit if isinstance(self.values[0], int | float) else "")

    def stepped(self, spec: TrackSpec, steps: int) -> TrackSpec:
        if self.choices:
            chosen = self.choices[(self.choices.index(self.values[0]) + steps) % len(self.choices)]
            return self.write(spec, lambda _: chosen)

        def step(value: float | None) -> float | None:
            if value is None:
                return self.high if self.unset == "full" and steps < 0 else None
            if self.unset == "full" and value + steps * self.step > self.high:
                return None
            return self._number(held(value + steps * self.step, self.low, self.high))

        return self.write(spec, step)

    def typed(self, spec: TrackSpec, text: str) -> TrackSpec:
        text = text.strip()
        if not self.step:
            return self.write(spec, lambda _: text[: int(self.high)])
        if self.unset and text.lower() in ("", self.unset):
            return self.write(spec, lambda _: None)
        try:
            value = float(text.removesuffix(self.unit.strip()).replace(",", "."))
        except ValueError:
            value = math.nan
        if not self.low <= value <= self.high or (self.whole and value % 1):
            what = "a whole number" if self.whole else "a number"
            raise UserError(f"{self.label} must be {what} from {self.low:.10g} to {self.high:.10g}.")
        return self.write(spec, lambda _: self._number(value))

    def _number(self, value: float) -> float:
        return round(value) if self.whole else round(float(value), 3) + 0.0


def selection_fields(spec: TrackSpec, selection: Selection) -> list[Field]:
    refs = sorted(selection)
    kinds = {ref.kind for ref in refs}
    if not refs:
        return []
    if kinds == {"point"}:
        return [_attribute(spec, refs, *row) for row in _POINT[0 if len(refs) == 1 else 2 :]]
    things = [item(spec, ref) for ref in refs]
    fields = [] if "path" in kinds else _place_fields(spec, refs)
    if kinds == {"piece"}:
        alike = len({ref.table for ref in refs}) == 1
        shared = [row for row in _PIECE if alike and hasattr(things[0], row[0])]
        tabletops = all(thing.kind == "tabletop" for thing in things)
        fields += [_attribute(spec, refs, *row) for row in shared if tabletops or row[0] != "top"]
    elif "decision" not in kinds:
        fields += [_attribute(spec, sorted({ref.its_path for ref in refs}), *row) for row in _PATH]
    return fields


def track_fields(spec: TrackSpec) -> list[Field]:
    rows = [("title", "Name"), ("description", "About"), ("theme", "Theme"), ("shape", "Shape"), ("seed", "Scenery")]
    rows += [("laps", "Laps")] if spec.shape == "circuit" else []
    return [_setting(spec, key, label) for key, label in rows]


def pace_fields(spec: TrackSpec) -> list[Field]:
    """The rivals' speed at each difficulty, and the medal times."""
    speeds = [_in_table(spec, "speeds", key, 0.01) for key in ("easy", "normal", "hard")]
    return speeds + [_in_table(spec, "medals", key, 1) for key in ("gold", "silver", "bronze")]


def _place_fields(spec: TrackSpec, refs: Sequence[Ref]) -> list[Field]:
    def write_along(spec: TrackSpec, change: Change) -> TrackSpec:
        at = place_of(spec, refs[0])[0]
        return slide(spec, refs, change(at) - at, 0.0)

    def write_across(spec: TrackSpec, change: Change) -> TrackSpec:
        for ref in refs:
            offset = place_of(spec, ref)[1]
            spec = slide(spec, [ref], 0.0, change(offset) - offset)
        return spec

    along = Field("Along", (place_of(spec, refs[0])[0],), write_along, 1.0, 0.0, end_of(spec), " m")
    things = [item(spec, ref) for ref in refs]
    if any(isinstance(thing, DecisionSpec) or getattr(thing, "width", 0) is None for thing in things):
        return [along]
    offsets = [place_of(spec, ref)[1] for ref in refs]
    return [along, _described(ObstacleSpec, "offset", "Across", offsets, write_across, 0.5)]


def _attribute(spec: TrackSpec, refs: Sequence[Ref], key: str, label: str, step: float) -> Field:
    def changed(thing: Any, change: Change) -> Any:
        thing = replace(thing, **{key: change(getattr(thing, key))})
        return replace(thing, auto=False) if isinstance(thing, PathSpec) else thing

    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        changes = {ref: changed(item(spec, ref), change) for ref in refs}
        if refs[0].kind == "point":
            return shaping.change_points(spec, {ref.row: point for ref, point in changes.items()})
        return replaced(spec, changes)

    things = [item(spec, ref) for ref in refs]
    return _described(type(things[0]), key, label, [getattr(thing, key) for thing in things], write, step)


def _setting(spec: TrackSpec, key: str, label: str) -> Field:
    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        value = change(getattr(spec, key))
        return shaping.set_shape(spec, value) if key == "shape" else replace(spec, **{key: value})

    return _described(TrackSpec, key, label, [getattr(spec, key)], write, 1)


def _in_table(spec: TrackSpec, table: str, key: str, step: float) -> Field:
    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        old = getattr(spec, table)
        return replace(spec, **{table: replace(old, **{key: change(getattr(old, key))})})

    values = getattr(spec, table)
    return _described(type(values), key, key.capitalize(), [getattr(values, key)], write, step)


def _described(table: type[Struct], key: str, label: str, values: Sequence[Any], write: Write, step: float) -> Field:
    """The limits and choices come from the file format, so the editor can't make a value that won't load."""
    kind, unset = _types(table)[key], ""
    if isinstance(kind, inspect.UnionType):
        kind = next(option for option in kind.types if not isinstance(option, inspect.NoneType))
        unset = "full" if key == "width" else "none"
    if isinstance(kind, inspect.LiteralType):
        return Field(label, tuple(values), write, step, choices=tuple(map(str, kind.values)))
    if isinstance(kind, inspect.StrType):
        return Field(label, tuple(values), write, high=kind.max_length or 0)
    assert isinstance(kind, inspect.FloatType | inspect.IntType) and kind.le is not None
    low, whole = _SMALLEST if kind.ge is None else kind.ge, isinstance(kind, inspect.IntType)
    return Field(label, tuple(values), write, step, low, kind.le, _UNITS.get(key, " m"), (), unset, whole)


@cache
def _types(table: type[Struct]) -> dict[str, inspect.Type]:
    described = inspect.type_info(table)
    assert isinstance(described, inspect.StructType)
    return {entry.name: entry.type for entry in described.fields}
