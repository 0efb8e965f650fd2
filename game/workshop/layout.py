"""Write a track as tidy TOML: the heading, then one item a line, then the decision points."""

from typing import Any

import msgspec
import tomlkit

from game.track.schema import TrackSpec
from game.workshop.comments import END, Note, Notes
from game.workshop.problems import Place

_ALWAYS_WRITTEN = ("version", "theme", "seed")
_NO_NOTE = Note()


def as_data(spec: TrackSpec) -> dict[str, Any]:
    """The file's tables, without the keys that are at their defaults."""
    data: dict[str, Any] = _without_defaults(spec)
    return data


def lay_out(spec: TrackSpec, notes: Notes) -> str:
    shown = {*_ALWAYS_WRITTEN, "laps" if spec.shape == "circuit" else "shape", *(place[0] for place in notes)}
    changed = as_data(spec)
    data = {key: _without_defaults(getattr(spec, key)) for key in spec.__struct_fields__ if key in {*changed, *shown}}
    data.update({key: _whole(getattr(spec, key)) for key, value in data.items() if isinstance(value, dict)})
    page = _Page(notes)
    for key, value in data.items():
        if not isinstance(value, list | dict):
            page.add((key,), f"{key} = {_inline(value)}")
    for key, value in data.items():
        if isinstance(value, list) and key != "decisions":
            page.lines.append("")
            page.add_list((key,), value)
    for key, value in data.items():
        if isinstance(value, dict):
            page.add_table((key,), f"[{key}]", value)
    for index, decision in enumerate(data.get("decisions", ())):
        page.add_table(("decisions", index), "[[decisions]]", decision)
    return page.finished()


def _without_defaults(value: Any) -> Any:
    if isinstance(value, msgspec.Struct):
        defaults = dict(zip(reversed(value.__struct_fields__), reversed(value.__struct_defaults__), strict=False))
        fields = msgspec.structs.asdict(value).items()
        return {key: _without_defaults(item) for key, item in fields if key not in defaults or item != defaults[key]}
    return [_without_defaults(item) for item in value] if isinstance(value, tuple | list) else value


def _whole(table: msgspec.Struct) -> dict[str, Any]:
    return {key: value for key, value in msgspec.structs.asdict(table).items() if value is not None}


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {_inline(item)}" for key, item in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, float):
        return repr(float(value) + 0.0).removesuffix(".0")
    return str(tomlkit.item(value).as_string())


class _Page:
    def __init__(self, notes: Notes) -> None:
        self.lines: list[str] = []
        self._notes = dict(notes)
        self._inside: dict[Place, list[Place]] = {}
        for place in notes:
            for depth in range(1, len(place)):
                self._inside.setdefault(place[:depth], []).append(place)

    def add(self, place: Place, text: str, indent: str = "", whole: bool = True) -> None:
        """A line with its comments. When it is the whole item, comments from inside the item go above it."""
        note = self._notes.pop(place, _NO_NOTE)
        inner = self._take(self._inside.get(place, [])) if whole else []
        self.lines += [indent + comment for comment in note.above + inner]
        self.lines.append(f"{indent}{text}  {note.beside}".rstrip())

    def add_list(self, place: Place, values: list[Any]) -> None:
        self.add(place, f"{place[-1]} = [", whole=False)
        for index, value in enumerate(values):
            self.add((*place, index), f"{_inline(value)},", "  ")
        self.lines += ["  " + comment for comment in self._take(self._inside.get(place, []))]
        self.lines.append("]")

    def add_table(self, place: Place, header: str, table: dict[str, Any]) -> None:
        self.lines.append("")
        if place[-1] == 0:
            self.lines += self._take([place[:-1]])
        self.add(place, header, whole=False)
        for key, value in table.items():
            if isinstance(value, list):
                self.add_list((*place, key), value)
            else:
                self.add((*place, key), f"{key} = {_inline(value)}")
        self.lines += self._take(self._inside.get(place, []))

    def finished(self) -> str:
        if rest := self._take(sorted(self._notes, key=lambda place: place == (END,))):
            self.lines += ["", *rest]
        return "\n".join(self.lines) + "\n"

    def _take(self, places: list[Place]) -> list[str]:
        notes = [self._notes.pop(place, _NO_NOTE) for place in places]
        return [comment for note in notes for comment in (*note.above, note.beside) if comment]
