"""Write a track, or a part of one, as tidy TOML: the heading, then one item a line, then the decision points."""

from collections.abc import Mapping
from typing import Any

import tomlkit
from msgspec import Struct, structs

from game.datafile.tables import stated
from game.track.schema import ControlPoint, TrackSpec, with_version

# Lists whose text is settled already, as they bring comments with them.
Written = Mapping[Any, str]

_ALWAYS_WRITTEN = ("version", "theme", "seed")
_NOTHING: Written = {}


def to_toml(spec: TrackSpec) -> str:
    spec = with_version(spec)
    shown = {*_ALWAYS_WRITTEN, "laps" if spec.shape == "circuit" else "shape", *stated(spec)}
    values = [(key, value) for key, value in structs.asdict(spec).items() if key in shown]
    return "".join(top_level(key, value) for key, value in sorted(values, key=lambda entry: rank(*entry)))


def rank(key: str, value: Any) -> int:
    """Where a key of the top level goes: single values, lists, tables, and last the decision points."""
    return 3 if key == "decisions" else 2 if isinstance(value, Struct) else 1 if isinstance(value, tuple) else 0


def top_level(key: str, value: Any, written: Written = _NOTHING) -> str:
    if key == "decisions":
        return "".join(section("[[decisions]]", stated(decision), written) for decision in value)
    if isinstance(value, Struct):
        return section(f"[{key}]", {name: item for name, item in structs.asdict(value).items() if item is not None})
    return "\n" * isinstance(value, tuple) + f"{key} = {listed(value, written)}\n"


def section(header: str, values: dict[str, Any], written: Written = _NOTHING) -> str:
    return f"\n{header}\n" + "".join(f"{key} = {listed(value, written)}\n" for key, value in values.items())


def listed(value: Any, written: Written = _NOTHING) -> str:
    """A list of tables has one on each line."""
    if isinstance(value, tuple) and value and isinstance(value[0], Struct):
        return "[\n" + "".join(f"  {inline(item, written)},\n" for item in value) + "]"
    return inline(value, written)


def inline(value: Any, written: Written = _NOTHING) -> str:
    if isinstance(value, Struct):
        return "{ " + ", ".join(f"{key} = {inline(item, written)}" for key, item in stated(value).items()) + " }"
    if isinstance(value, tuple) and value and isinstance(value[0], ControlPoint):
        return listed(value).replace("\n", "\n  ")  # a branch's line, indented within the list of branches
    if isinstance(value, tuple):
        return written.get(value) or "[" + ", ".join(inline(item, written) for item in value) + "]"
    if isinstance(value, float):
        return repr(float(value) + 0.0).removesuffix(".0")
    return str(tomlkit.item(value).as_string())
