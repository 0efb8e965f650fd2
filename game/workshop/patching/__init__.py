"""Change a track file's text only where the track has changed."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec import Struct, structs

from game.datafile.spans import Span, scan
from game.datafile.tables import stated
from game.track.schema import PathSpec, TrackSpec
from game.track.toml_writer import inline, listed, rank, section, top_level
from game.workshop.patching.arrays import rearranged
from game.workshop.patching.matching import origins, staying
from game.workshop.patching.splices import Sections, Splice, headers_in, line_end, line_start, spliced

_INNER_HEADER, _HEADER = 2, 3  # ranks among splices, after those of the top level's values and lists


def patched(text: str, old: TrackSpec, new: TrackSpec) -> str:
    """`text`, which says `old`, made to say `new`."""
    whole = text if text.endswith("\n") else text + "\n"
    result = _Patch(whole).made(old, new)
    return result if whole == text else result.removesuffix("\n")


class _Patch:
    def __init__(self, text: str) -> None:
        self._text = text
        self._top = scan(text)
        self._sections = Sections(text, self._top)
        self._written: dict[Any, str] = {}
        self._cutting = False

    def made(self, old: TrackSpec, new: TrackSpec) -> str:
        version = self._top.find(("version",))  # an earlier save may have raised it past the old track's
        old = structs.replace(old, version=int(self._text[version.start : version.end], 0))
        self._cutting = len(new.decisions) > len(old.decisions)
        if self._cutting:
            self._written = dict(self._split_off(old, new))
        return spliced(self._text, self._table(self._top, old, new), 0, len(self._text))

    def _split_off(self, old: TrackSpec, new: TrackSpec) -> Iterator[tuple[Any, str]]:
        """A new decision point takes over the ends of earlier paths, and their waypoints bring their comments."""
        points = zip(new.decisions, origins(old.decisions, new.decisions), strict=True)
        ends = [path for point, origin in points if origin is None for path in point.paths if not path.auto]
        for row, decision in enumerate(old.decisions):
            for number, path in enumerate(decision.paths):
                span = self._top.find(("decisions", row, "paths", number, "waypoints"))
                if self._text.find("#", span.start, span.end) < 0:
                    continue
                for end in (end.waypoints for end in ends if end.group == path.group):
                    first = len(path.waypoints) - len(end)
                    if first >= 0 and [place[1] for place in path.waypoints[first:]] == [place[1] for place in end]:
                        yield end, self._array(span, path.waypoints, end, [*range(first, len(path.waypoints))])

    def _value(self, span: Span, old: Any, new: Any, depth: int = 0) -> list[Splice]:
        if old == new:
            return []
        if isinstance(new, Struct):
            return self._table(span, old, new, depth)
        if span.form == "headers":
            return self._headers(span, old, new, depth)
        if span.form == "scalar":
            return [Splice(span.start, span.end, inline(new))]
        if not old and "#" not in self._text[span.start : span.end]:
            return [Splice(span.start, span.end, listed(new, self._written))]
        is_waypoint = bool(new) and isinstance(new[0], int | float)
        return [Splice(span.start, span.end, self._array(span, old, new, [0, 1] if is_waypoint else origins(old, new)))]

    def _array(self, span: Span, old: Any, new: Any, found: list[int | None]) -> str:
        def text_of(origin: int | None, item: Any) -> str:
            if origin is None:
                return inline(item, self._written)
            was = span.items[origin]
            return spliced(self._text, self._value(was, old[origin], item), was.start, was.end)

        items = [(origin, text_of(origin, item)) for origin, item in zip(found, new, strict=True)]
        return rearranged(self._text, span, items, keep_beside=self._may_have_moved(old))

    def _may_have_moved(self, old: Any) -> bool:
        """A path that is missing from a list may have gone whole to a new decision point, so its comments are kept."""
        return self._cutting and bool(old) and isinstance(old[0], PathSpec)

    def _table(self, span: Span, old: Struct, new: Struct, depth: int = 0) -> list[Splice]:
        splices, added, removed = [], {}, []
        for key, value in structs.asdict(new).items():
            if value == getattr(old, key):
                continue
            if (inner := span.child(key)) is None:
                added[key] = value
            elif value is None or ((value is False or value == "") and span.form == "inline"):
                removed.append(inner)
            else:
                splices += self._value(inner, getattr(old, key), value, depth + 1)
        if span.form == "inline":
            return splices + self._inline_keys(span, added, removed)
        splices += [self._without_line(inner) for inner in removed]
        return splices + [self._new_key(span, key, value) for key, value in added.items()]

    def _inline_keys(self, table: Span, added: dict[str, Any], removed: list[Span]) -> list[Splice]:
        entries = list(table.keys.values())
        kept = [row for row, entry in enumerate(entries) if entry not in removed]
        new = [f"{key} = {inline(value, self._written)}" for key, value in added.items()]
        if not kept:
            return [Splice(table.start, table.end, f"{{ {', '.join(new)} }}" if new else "{}")]
        splices = [Splice(entries[0].key, entries[kept[0]].key)]
        gone = (row for row in range(kept[0], len(entries)) if row not in kept)
        splices += [Splice(entries[row - 1].end, entries[row].end) for row in gone]
        return [*splices, Splice(entries[-1].end, entries[-1].end, "".join(f", {entry}" for entry in new))]

    def _without_line(self, value: Span) -> Splice:
        return Splice(line_start(self._text, value.key), line_end(self._text, value.end))

    def _new_key(self, table: Span, key: str, value: Any) -> Splice:
        text, values = self._text, [span for span in table.keys.values() if span.form in ("scalar", "array", "inline")]
        if table is not self._top:
            # The last key shows the indent, and the `speeds.` of a table that is written with dots.
            lead = text[line_start(text, values[-1].key) : values[-1].name] if values else ""
            return Splice(table.end, table.end, f"{lead}{key} = {listed(value, self._written)}\n")
        kind, decisions = rank(key, value), table.child("decisions")
        if kind == 0:
            at = line_end(text, [span for span in values if span.form == "scalar"][-1].end)
        elif kind == 1:
            at = self._sections.top_end
        elif decisions is not None and decisions.form == "headers":
            at = self._sections.of(decisions.items[0])[0][0]
        else:
            at = self._sections.end
        return Splice(at, at, top_level(key, value, self._written), kind if kind < 2 else _HEADER + kind)

    def _headers(self, span: Span, old: Any, new: Any, depth: int) -> list[Splice]:
        """A list that is written as [[tables]]."""
        text, found = self._text, origins(old, new)
        stay, kept = staying(found), set(found)
        order = _INNER_HEADER if depth > 1 else _HEADER + 3
        header = text[span.start : text.index("]]", span.start) + 2]
        removed = (table for row, table in enumerate(span.items) if row not in kept)
        splices = [gone for table in removed for gone in self._without(table, self._may_have_moved(old))]
        at = self._sections.of(span.items[0])[0][0]
        for origin, item in zip(found, new, strict=True):
            if origin is None:
                splices.append(Splice(at, at, section(header, stated(item), self._written), order))
                continue
            stretches = self._sections.of(span.items[origin])
            changes = self._value(span.items[origin], old[origin], item, depth)
            if origin in stay:
                splices += changes
                at = stretches[-1][1]
            else:
                moved = "".join(spliced(text, changes, *stretch) for stretch in stretches)
                splices += [Splice(at, at, moved, order), *(Splice(*stretch) for stretch in stretches)]
        return splices

    def _without(self, table: Span, keep_inside: bool) -> Iterator[Splice]:
        """Comments above it may head those after it too, so they stay."""
        for inner in headers_in(table):
            start, header = self._sections.of(inner)[0][0], line_start(self._text, inner.start)
            inside = "".join(re.findall("#.*\n", self._text[header : inner.end])) if keep_inside else ""
            yield Splice(header if "#" in self._text[start:header] else start, inner.end, inside)
