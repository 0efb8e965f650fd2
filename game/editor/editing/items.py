"""Names for the things in a track that can be selected, and how to read, replace and remove them."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.track.schema import PLACED, BranchSpec, DecisionSpec, PathSpec, TrackSpec, way_number

SECTION_TABLES = (
    "edges",
    "covers",
    "land",
    "paving",
)  # their lengths are progress along the main line, not metres
BY_PROGRESS = (*SECTION_TABLES, "scenery")  # as are those of its rows
PIECE_TABLES = PLACED


class Ref(NamedTuple):
    """A row of one of the file's tables. In `decisions` it may go on to a path, and to a waypoint of that.

    In `branches`, `path` is a point of the branch. For a branch or a piece, `waypoint` is its near or far end.
    """

    table: str
    row: int
    path: int = -1
    waypoint: int = -1

    @property
    def kind(self) -> str:
        if self.table == "decisions":
            return "waypoint" if self.waypoint >= 0 else "path" if self.path >= 0 else "decision"
        if self.table == "branches":
            return "junction" if self.waypoint >= 0 else "point" if self.path >= 0 else "branch"
        return "point" if self.table == "line" else "grip" if self.waypoint >= 0 else "piece"

    @property
    def shapes_a_line(self) -> bool:
        return self.table in ("line", "branches")

    @property
    def on_a_path(self) -> bool:
        return self.table == "decisions" and self.path >= 0

    @property
    def whole(self) -> "Ref":
        """The row that it is a part of."""
        return Ref(self.table, self.row)

    def end(self, far: bool) -> "Ref":
        return Ref(self.table, self.row, -1, int(far))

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
    """For an end, the thing whose end it is."""
    found = getattr(spec, ref.table)[ref.row]
    if ref.table != "decisions":
        return found.line[ref.path] if ref.path >= 0 else found
    if ref.path >= 0:
        found = found.paths[ref.path]
    return found.waypoints[ref.waypoint] if ref.waypoint >= 0 else found


def place_of(spec: TrackSpec, ref: Ref) -> tuple[float, float]:
    """The distance and offset of anything but a point of the line. A path is where its first waypoint is."""
    found = item(spec, ref)
    if ref.kind in ("waypoint", "path"):
        at, offset = found if ref.kind == "waypoint" else found.waypoints[0]
        return at, offset
    if ref.table == "branches":
        return found.joins if ref.waypoint > 0 else found.leaves, 0.0
    return found.at, getattr(found, "offset", 0.0)


def branch_named(spec: TrackSpec, name: str) -> BranchSpec | None:
    number = way_number(spec, name) if name else 0
    return spec.branches[number - 1] if number else None


def branch_at(spec: TrackSpec, name: str, at: float) -> str:
    """That branch's name if it runs beside a distance, and otherwise the main line's, which is empty."""
    branch = branch_named(spec, name)
    return branch.name if branch is not None and branch.leaves <= at <= branch.joins else ""


def branch_of(spec: TrackSpec, ref: Ref) -> str:
    """The name of the way that a piece or a waypoint stands on."""
    if ref.on_a_path:
        return branch_at(spec, item(spec, ref.its_path).branch, place_of(spec, ref)[0])
    branch = branch_named(spec, getattr(item(spec, ref), "branch", ""))
    return branch.name if branch else ""


def line_refs(spec: TrackSpec) -> list[Ref]:
    return [Ref("line", row) for row in range(len(spec.line))]


def branch_refs(spec: TrackSpec) -> list[Ref]:
    """Every branch's points and its two junctions."""
    wholes = [Ref("branches", row) for row in range(len(spec.branches))]
    return [part for whole in wholes for part in (*points_of(spec, whole), whole.end(False), whole.end(True))]


def points_of(spec: TrackSpec, ref: Ref) -> list[Ref]:
    """Those of a branch, or the point itself."""
    if ref.kind == "branch":
        return [ref._replace(path=number) for number in range(len(item(spec, ref).line))]
    return [ref] if ref.kind == "point" else []


def piece_refs(spec: TrackSpec) -> list[Ref]:
    return [Ref(table, row) for table in PIECE_TABLES for row in range(len(getattr(spec, table)))]


def route_refs(spec: TrackSpec) -> list[Ref]:
    """Every decision point and waypoint."""
    decisions = [Ref("decisions", row) for row in range(len(spec.decisions))]
    return decisions + [waypoint for decision in decisions for waypoint in waypoints_of(spec, decision)]


def waypoints_of(spec: TrackSpec, ref: Ref) -> list[Ref]:
    """Those of a decision point or a path, or the waypoint itself."""
    if ref.kind not in ("decision", "path"):
        return [ref] if ref.kind == "waypoint" else []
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


def inserted(spec: TrackSpec, pieces: Iterable[tuple[str, Any]]) -> Edit:
    """Each goes last in its table, where it lies over those before it, and is selected."""
    tables: dict[str, tuple[Any, ...]] = {}
    refs = set()
    for table, piece in pieces:
        tables[table] = (*tables.get(table, getattr(spec, table)), piece)
        refs.add(Ref(table, len(tables[table]) - 1))
    return Edit(replace(spec, **tables), frozenset(refs))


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
