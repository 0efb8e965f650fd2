"""The exact values of the selection and of the track."""

import dataclasses
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.editor.editing import branching, shaping
from game.editor.editing.field import Change, Field
from game.editor.editing.field_rows import NONE, described
from game.editor.editing.items import Ref, Selection, branch_at, branch_of, item, place_of, points_of, replaced
from game.editor.editing.look_fields import THEMES, as_colour, in_table
from game.editor.editing.placing import end_of, goes_across, slide
from game.errors import UserError
from game.text import Phrase, tr
from game.track.assets import on_offer
from game.track.hazard_kinds import USUAL, fitted
from game.track.lands import height_of
from game.track.schema import BranchSpec, HazardSpec, LandSpec, ObstacleSpec, PathSpec, ScenerySpec, TrackSpec

_PIECE_KEYS = ("kind", "side", "length", "height", "top", "width", "size", "turn", "look")
_HAZARD_KEYS = ("direction", "speed", "period", "phase")
_KEYS_UNUSED = {
    "lake": ("height",),
    "drop": ("look",),
    "bell": ("speed",),
    "conveyor": ("look",),
    "drum": ("length", "look", "direction", "period", "phase"),
    "crack": ("look", "direction", "speed", "phase"),
    "gust": ("width", "look"),
    "avalanche": ("width", "look", "direction", "period", "phase"),
    "half-pipe": ("width",),
    "high-bank": ("width",),
}
_ROWS_BY_KIND = {("double", "top"): "gap", ("bell", "length"): "swing", ("crack", "period"): "breaks"}
_ROW_KEYS = ("every", "scatter", "on", "tint")
_ROWS_BY_TABLE = {
    ("scenery", "length"): "row",
    ("land", "height"): "lift",
    ("covers", "height"): "ceiling",
    ("pickups", "height"): "lift",
    ("scenery", "height"): "lift",
}
_MAIN_LINE = Phrase("Main line")


def selection_fields(spec: TrackSpec, selection: Selection, folder: Path | None = None) -> list[Field]:
    """Those that all of it has. `folder` holds the track's own models."""
    refs = sorted(selection)
    kinds = {ref.kind for ref in refs}
    if not refs:
        return []
    if refs[0].shapes_a_line:
        points = sorted({point for ref in refs for point in points_of(spec, ref)})
        keys = ("x", "y", "z", "width", "bank")[0 if len(refs) == 1 and kinds == {"point"} else 2 :] if points else ()
        named = _branch_fields(spec, refs[0].whole) if len(refs) == 1 and kinds != {"point"} else []
        return named + [_attribute(spec, points, key) for key in keys]
    fields = [] if "path" in kinds else _place_fields(spec, refs)
    if kinds == {"piece"}:
        fields += _piece_fields(spec, refs, folder)
    elif kinds <= {"path", "waypoint"}:
        paths = sorted({ref.its_path for ref in refs})
        fields += [*(_attribute(spec, paths, key) for key in ("group", "odds")), *_path_way(spec, paths)]
    return fields


def track_fields(spec: TrackSpec, folder: Path | None = None) -> list[Field]:
    keys = ["title", "author", "description", "theme", "shape", "seed", *["laps"] * (spec.shape == "circuit")]
    music = dataclasses.replace(_setting(spec, "music"), unset=THEMES, offers=lambda: _files(folder, "music"))
    sounds = [dataclasses.replace(_setting(spec, key), unset=THEMES) for key in ("ambience", "tune")]
    return [*(_setting(spec, key) for key in keys), *sounds, music]


def pace_fields(spec: TrackSpec) -> list[Field]:
    """The rivals' speed at each difficulty, and the medal times."""
    speeds = [in_table(spec, "speeds", key) for key in ("easy", "normal", "hard")]
    return speeds + [in_table(spec, "medals", key) for key in ("gold", "silver", "bronze")]


def _files(folder: Path | None, use: Any) -> list[str]:
    if folder is None:
        raise UserError(tr("Save the track first, and put the file in its folder."))
    if not (names := on_offer(folder, use)):
        raise UserError(tr("There is no such file in {folder} yet.", folder=folder))
    return ["", *names]


def _branch_fields(spec: TrackSpec, ref: Ref) -> list[Field]:
    def junction(key: str, end: Ref) -> Field:
        def write(spec: TrackSpec, change: Change) -> TrackSpec:
            return branching.move_junction(spec, end, change(place_of(spec, end)[0]))

        return dataclasses.replace(described(BranchSpec, key, [place_of(spec, end)[0]], write), high=end_of(spec))

    def rename(spec: TrackSpec, change: Change) -> TrackSpec:
        return branching.rename_branch(spec, ref.row, change(item(spec, ref).name).strip())

    name = described(BranchSpec, "name", [item(spec, ref).name], rename)
    return [name, junction("leaves", ref.end(False)), junction("joins", ref.end(True))]


def _place_fields(spec: TrackSpec, refs: Sequence[Ref]) -> list[Field]:
    def write_along(spec: TrackSpec, change: Change) -> TrackSpec:
        at = place_of(spec, refs[0])[0]
        return slide(spec, refs, change(at) - at, 0.0)

    def write_across(spec: TrackSpec, change: Change) -> TrackSpec:
        for ref in refs:
            offset = place_of(spec, ref)[1]
            spec = slide(spec, [ref], 0.0, change(offset) - offset)
        return spec

    distances, offsets = zip(*(place_of(spec, ref) for ref in refs), strict=True)
    fields = [dataclasses.replace(described(ObstacleSpec, "at", distances[:1], write_along), high=end_of(spec))]
    if all(ref.kind == "waypoint" or goes_across(item(spec, ref)) for ref in refs):
        table = ScenerySpec if {ref.table for ref in refs} == {"scenery"} else ObstacleSpec
        fields.append(described(table, "offset", offsets, write_across))
    beside = [each.name for each in spec.branches if all(branch_at(spec, each.name, at) for at in distances)]
    if beside and {ref.kind for ref in refs} == {"piece"}:
        ways = [branch_of(spec, ref) for ref in refs]
        fields.append(_way(ways, beside, lambda spec, change: slide(spec, refs, 0.0, 0.0, change(""))))
    return fields


def _path_way(spec: TrackSpec, paths: Sequence[Ref]) -> list[Field]:
    """A path can take any branch that runs beside some of it."""
    spans = [(spec.decisions[ref.row].at, item(spec, ref).waypoints[-1][0]) for ref in paths]
    beside = [each.name for each in spec.branches if all(a <= each.joins and each.leaves <= b for a, b in spans)]
    plain = _attribute(spec, paths, "branch")
    return [_way(plain.values, beside, plain.write)] if beside or any(plain.values) else []


def _way(ways: Sequence[str], beside: Sequence[str], write: Any) -> Field:
    plain = described(PathSpec, "branch", ways, write)
    return dataclasses.replace(plain, step=1, choices=("", *beside), unset=_MAIN_LINE, own_words=True)


def _piece_fields(spec: TrackSpec, refs: Sequence[Ref], folder: Path | None) -> list[Field]:
    pieces = [item(spec, ref) for ref in refs]
    kinds = {getattr(piece, "kind", "") for piece in pieces}
    keys = [key for key in _PIECE_KEYS + _HAZARD_KEYS + _ROW_KEYS if all(hasattr(piece, key) for piece in pieces)]
    unused = {key for kind in kinds for key in _KEYS_UNUSED.get(kind, ())}
    unused |= set() if kinds in ({"tabletop"}, {"double"}) else {"top"}
    unused |= set() if all(getattr(piece, "length", 0) for piece in pieces) else {"every", "scatter"}
    if len({ref.table for ref in refs}) > 1:
        keys = [key for key in keys if key in ("side", "turn")]
    fields = [_attribute(spec, refs, key) for key in keys if key not in unused]
    if kinds == {"model"}:
        file = _attribute(spec, refs, "file")
        fields.append(dataclasses.replace(file, unset=NONE, offers=lambda: _files(folder, "prop")))
    return fields


def _value(thing: Any, key: str) -> Any:
    """A hazard shows its kind's usual value where it has none of its own."""
    value = getattr(thing, key)
    if isinstance(thing, LandSpec) and key == "height":
        return height_of(thing)
    if isinstance(thing, HazardSpec) and key == "direction":
        return value if value in USUAL[thing.kind].directions else USUAL[thing.kind].directions[0]
    if isinstance(thing, HazardSpec) and key == "look":
        return value if value in USUAL[thing.kind].looks else thing.kind
    return (getattr(USUAL[thing.kind], key) or None) if isinstance(thing, HazardSpec) and value is None else value


def _attribute(spec: TrackSpec, refs: Sequence[Ref], key: str) -> Field:
    def changed(thing: Any, change: Change) -> Any:
        thing = replace(thing, **{key: change(_value(thing, key))})
        if isinstance(thing, HazardSpec):
            return fitted(thing)
        return replace(thing, auto=False) if isinstance(thing, PathSpec) else thing

    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        changes = {ref: changed(item(spec, ref), change) for ref in refs}
        return shaping.change_points(spec, changes) if refs[0].kind == "point" else replaced(spec, changes)

    first = item(spec, refs[0])
    row = _ROWS_BY_KIND.get((getattr(first, "kind", ""), key)) or _ROWS_BY_TABLE.get((refs[0].table, key), "")
    field = described(type(first), key, [_value(item(spec, ref), key) for ref in refs], write, row)
    if isinstance(first, HazardSpec) and key == "direction":
        return dataclasses.replace(field, choices=USUAL[first.kind].directions)
    if isinstance(first, HazardSpec) and key == "look":
        return dataclasses.replace(field, choices=USUAL[first.kind].looks)
    if isinstance(first, HazardSpec) and field.unset:
        return dataclasses.replace(field, unset=NONE)
    return as_colour(field) if key == "tint" else field


def _setting(spec: TrackSpec, key: str) -> Field:
    def write(spec: TrackSpec, change: Change) -> TrackSpec:
        value = change(getattr(spec, key))
        return shaping.set_shape(spec, value) if key == "shape" else replace(spec, **{key: value})

    return described(TrackSpec, key, [getattr(spec, key)], write)
