"""The label, step and unit of each key of the file format, and the field that is made from them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct, inspect

from game.editor.editing.field import FULL, Field, Write
from game.editor.editing.limits import range_of, type_of
from game.text import Phrase
from game.track.schema import ControlPoint

_METRES, _SECONDS, _DEGREES = Phrase("{number} m"), Phrase("{number} s"), Phrase("{number}°")
NONE = Phrase("none", "no value")
_KINDS = Phrase("Kinds of scenery, with commas between them.")
_TRACK_WIDTH_STEP = 0.5


class _Row(NamedTuple):
    label: Phrase
    edit_name: Phrase  # of the step that changes it, for undo
    step: float = 1
    unit: Phrase | None = _METRES
    tip: Phrase | None = None


_ROWS = {
    "x": _Row(Phrase("East"), Phrase("Set east")),
    "y": _Row(Phrase("North"), Phrase("Set north")),
    "z": _Row(Phrase("Height"), Phrase("Set height"), 0.5),
    "bank": _Row(Phrase("Banking"), Phrase("Set banking"), 1, _DEGREES),
    "at": _Row(Phrase("Along"), Phrase("Set along")),
    "offset": _Row(Phrase("Across"), Phrase("Set across"), 0.5),
    "kind": _Row(Phrase("Kind"), Phrase("Set kind")),
    "length": _Row(Phrase("Length"), Phrase("Set length")),
    "height": _Row(Phrase("Height"), Phrase("Set height"), 0.1),
    "top": _Row(Phrase("Top"), Phrase("Set top")),
    "gap": _Row(Phrase("Gap"), Phrase("Set gap")),
    "width": _Row(Phrase("Width"), Phrase("Set width")),
    "size": _Row(Phrase("Size"), Phrase("Set size"), 0.1, None),
    "turn": _Row(
        Phrase("Turn", "angle"), Phrase("Set turn"), 15, _DEGREES, Phrase("To the left. [ and ] turn it too.")
    ),
    "lift": _Row(Phrase("Height"), Phrase("Set height"), 0.5),
    "ceiling": _Row(Phrase("Ceiling"), Phrase("Set ceiling"), 0.5),
    "side": _Row(Phrase("Side"), Phrase("Set side")),
    "period": _Row(
        Phrase("Every"), Phrase("Set period"), 0.5, _SECONDS, Phrase("How often it comes, swings or turns.")
    ),
    "phase": _Row(Phrase("Phase"), Phrase("Set phase"), 0.05, None, Phrase("How far into its period it is at Go.")),
    "breaks": _Row(Phrase("Breaks"), Phrase("Set breaking time"), 5, _SECONDS, Phrase("How long after Go.")),
    "swing": _Row(Phrase("Swing"), Phrase("Set swing")),
    "direction": _Row(Phrase("Going"), Phrase("Set direction")),
    "speed": _Row(Phrase("Speed"), Phrase("Set speed"), 1, Phrase("{number} m/s")),
    "branch": _Row(Phrase("Way"), Phrase("Set way")),
    "name": _Row(Phrase("Name"), Phrase("Rename branch")),
    "leaves": _Row(Phrase("Leaves"), Phrase("Move junction")),
    "joins": _Row(Phrase("Joins"), Phrase("Move junction")),
    "file": _Row(Phrase("File"), Phrase("Set file"), tip=Phrase("A .glb or .gltf file in the track's folder.")),
    "music": _Row(Phrase("Music"), Phrase("Set music"), tip=Phrase("An .ogg file in the track's folder.")),
    "tune": _Row(Phrase("Tune"), Phrase("Set tune"), tip=Phrase("Plays unless the track has music of its own.")),
    "ambience": _Row(Phrase("Ambience"), Phrase("Set ambience"), tip=Phrase("The sounds of the place.")),
    "author": _Row(Phrase("Author"), Phrase("Set author")),
    "sky": _Row(Phrase("Sky"), Phrase("Set colour")),
    "horizon": _Row(Phrase("Horizon"), Phrase("Set colour")),
    "sunlit": _Row(Phrase("Sunlit"), Phrase("Set colour")),
    "shade": _Row(Phrase("Shade"), Phrase("Set colour")),
    "fog": _Row(Phrase("Fog"), Phrase("Set colour")),
    "rail": _Row(Phrase("Rail"), Phrase("Set colour")),
    "stripe": _Row(Phrase("Stripe"), Phrase("Set colour"), tip=Phrase("On the rails, ramps' lips and the start arch.")),
    "ramp": _Row(Phrase("Ramp"), Phrase("Set colour")),
    "timber": _Row(Phrase("Timber"), Phrase("Set colour"), tip=Phrase("The flanks of ramps, and the rails' posts.")),
    "rock": _Row(Phrase("Rock"), Phrase("Set colour")),
    "ground": _Row(Phrase("Ground"), Phrase("Set dressing")),
    "paving": _Row(Phrase("Paving"), Phrase("Set dressing")),
    "snowfall": _Row(Phrase("Snowfall"), Phrase("Set dressing"), 0.1, None),
    "haze": _Row(Phrase("Haze"), Phrase("Set dressing"), 0.1, None, Phrase("Times the theme's.")),
    "sun": _Row(Phrase("Sun"), Phrase("Set dressing"), 15, _DEGREES, Phrase("Left of north. The sky turns with it.")),
    "look": _Row(Phrase("Look"), Phrase("Set look")),
    "row": _Row(Phrase("Row"), Phrase("Set length"), 10, tip=Phrase("How far along the track it is repeated.")),
    "every": _Row(Phrase("Every"), Phrase("Set spacing")),
    "scatter": _Row(Phrase("Scatter"), Phrase("Set scatter"), 2, tip=Phrase("How much further out copies may stand.")),
    "on": _Row(Phrase("On"), Phrase("Set footing")),
    "tint": _Row(Phrase("Tint"), Phrase("Set colour")),
    "tints": _Row(Phrase("Tints"), Phrase("Set colour"), tip=Phrase("Colours, with commas between them.")),
    "woods": _Row(Phrase("Woods"), Phrase("Set dressing"), tip=_KINDS),
    "houses": _Row(Phrase("Houses"), Phrase("Set dressing"), tip=_KINDS),
    "litter": _Row(Phrase("Litter"), Phrase("Set dressing"), tip=_KINDS),
    "forest": _Row(Phrase("Forest"), Phrase("Set dressing"), 0.1, None, Phrase("The share of the land under woods.")),
    "villages": _Row(Phrase("Villages"), Phrase("Set dressing"), 1, None, Phrase("How many in a kilometre.")),
    "clutter": _Row(Phrase("Clutter"), Phrase("Set dressing"), 0.25, None, Phrase("Times the usual litter.")),
    "strings": _Row(Phrase("Strings"), Phrase("Set dressing")),
    "fences": _Row(Phrase("Fences"), Phrase("Set dressing")),
    "crowds": _Row(Phrase("Crowds"), Phrase("Set dressing")),
    "straight": _Row(Phrase("Straight"), Phrase("Set length"), 10),
    "radius": _Row(Phrase("Radius"), Phrase("Set radius"), 5),
    "angle": _Row(Phrase("Angle"), Phrase("Set angle"), 15, _DEGREES),
    "climb": _Row(Phrase("Climb"), Phrase("Set climb")),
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


def described(table: type[Struct], key: str, values: Sequence[Any], write: Write, row: str = "") -> Field:
    """The limits and choices come from the file format, so the editor can't make a value that won't load."""
    kind, optional = type_of(table, key)
    label, edit_name, step, unit, tip = _ROWS[row or key]
    if isinstance(kind, inspect.LiteralType):
        return Field(label, edit_name, tuple(values), write, step, choices=tuple(map(str, kind.values)), tip=tip)
    if isinstance(kind, inspect.BoolType | inspect.VarTupleType):  # the caller puts these into words
        return Field(label, edit_name, tuple(values), write, tip=tip)
    if isinstance(kind, inspect.StrType):
        return Field(label, edit_name, tuple(values), write, high=kind.max_length or 0, tip=tip)
    step = _TRACK_WIDTH_STEP if (table, key) == (ControlPoint, "width") else step
    unset, whole = (FULL if key == "width" else NONE) if optional else None, isinstance(kind, inspect.IntType)
    return Field(label, edit_name, tuple(values), write, step, *range_of(table, key), unit, (), unset, whole, tip=tip)
