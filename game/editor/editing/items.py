"""Names for the things in a track that can be selected, and how to read, replace and remove them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.track.schema import DecisionSpec, PathSpec, TrackSpec

PIECE_TABLES = ("ramps", "surfaces", "obstacles", "pickups")


class Ref(NamedTuple):
    """A row of one of the file's tables. In `decisions` it may go on to a path, and to a waypoint of that."""

    table: str
    row: int
    path: int = -1
    waypoint: int = -1

    @property
    def kind(self) -> str:
        if self.table != "decisions":
            return "point" if self.table == "line" else "piece"
        return "waypoint" if self.waypoint >= 0 else "path" if self.path >= 0 else "decision"

    @property
    def its_decision(self) -> "Ref":
        return Ref("decisions", self.row)

    @property
    def its_path(self) -> "Ref":
        return Ref("decisions", self.row, self.path)


Selection = frozenset[Ref]


class Edit(NamedTuple):
    """What an operation leaves: the track, and what is selected in it."""

    spec: TrackSpec
    selection: Selection = frozenset()


def item(spec: TrackSpec, ref: Ref) -> Any:
    found = getattr(spec, ref.table)[ref.row]
    if ref.path >= 0:
        found = found.paths[ref.path]
    return found.waypoints[ref.waypoint] if ref.waypoint >= 0 else found


def place_of(spec: TrackSpec, ref: Ref) -> tuple[float, float]:
    """The distance and offset of anything but a point of the line. A path is where its first waypoint is."""
    found = item(spec, ref)
    if ref.kind in ("waypoint", "path"):
        at, offset = found if ref.kind == "waypoint" else found.waypoints[0]
        return at, offset
    return found.at, 0.0 if ref.kind == "decision" else found.offset


def line_refs(spec: TrackSpec) -> list[Ref]:
    return [Ref("line", row) for row in range(len(spec.line))]


def piece_refs(spec: TrackSpec) -> list[Ref]:
    return [Ref(table, row) for table in PIECE_TABLES for row in range(len(getattr(spec, table)))]


def route_refs(spec: TrackSpec) -> list[Ref]:
    """Every decision point and waypoint."""
    decisions = [Ref("decisions", row) for row in range(len(spec.decisions))]
    return decisions + [waypoint for decision in decisions for waypoint in waypoints_of(spec, decision)]


def waypoints_of(spec: TrackSpec, ref: Ref) -> list[Ref]:
    """Those of a decision point or a path, or the waypoint itself."""
    if ref.kind == "waypoint":
        return [ref]
    return [
        Ref("decisions", ref.row, number, waypoint)
        for number, path in enumerate(spec.decisions[ref.row].paths)
        if ref.path in (-1, number)
        for waypoint in range(len(path.waypoints))
    ]


def replaced(spec: TrackSpec, changes: Mapping[Ref, Any]) -> TrackSpec:
    """None removes a thing. A path goes with its last waypoint, and one whose waypoints change is the designer's."""
    touched = {ref.row for ref in changes if ref.table == "decisions"}
    tables = {}
    for table in {ref.table for ref in changes}:
        rows = [changes.get(Ref(table, row), old) for row, old in enumerate(getattr(spec, table))]
        if table == "decisions":
            for row in touched:
                rows[row] = rows[row] and _with_paths_replaced(rows[row], row, changes)
        tables[table] = tuple(row for row in rows if row is not None)
    return replace(spec, **tables)


def removed(spec: TrackSpec, refs: Iterable[Ref]) -> TrackSpec:
    return replaced(spec, dict.fromkeys(refs))


def _with_paths_replaced(decision: DecisionSpec, row: int, changes: Mapping[Ref, Any]) -> DecisionSpec:
    paths = []
    for number, old in enumerate(decision.paths):
        path: PathSpec | None = changes.get(Ref("decisions", row, number), old)
        if path is None:
            continue
        places = (changes.get(Ref("decisions", row, number, index), at) for index, at in enumerate(path.waypoints))
        waypoints = tuple(place for place in places if place is not None)
        if waypoints:
            paths.append(path if waypoints == path.waypoints else replace(path, waypoints=waypoints, auto=False))
    return replace(decision, paths=tuple(paths))
