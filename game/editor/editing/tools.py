"""What a click makes with each tool."""

from typing import NamedTuple

from game.editor.editing import shaping, waypoints
from game.editor.editing.items import Edit, Ref
from game.editor.editing.leaps import drawn_to
from game.editor.editing.pieces import Piece, place_piece
from game.editor.editing.snapping import SNAPPED, Grid, snapped
from game.errors import UserError
from game.text import Phrase, tr
from game.track.schema import GROUPS, TrackSpec
from game.workshop.edits.ready import SectionKind


class Ready(NamedTuple):
    """A ready section, by its kind."""

    kind: SectionKind


# A piece, a ready section, "point", "branch", "paste", "decision", "waypoint" or a path's group. None selects.
Tool = Piece | Ready | str | None

_ADD_PATH = {"best": Phrase("Add best path"), "medium": Phrase("Add medium path"), "worst": Phrase("Add worst path")}


def landing_place(
    spec: TrackSpec, tool: Tool, grid: Grid, at: float, offset: float, branch: str
) -> tuple[float, float]:
    """On the grid, or else against the other parts of a leap."""
    at, offset = snapped(at, grid.along), snapped(offset, grid.across)
    return drawn_to(spec, tool.pattern, at, branch) if isinstance(tool, Piece) and grid is SNAPPED else at, offset


def made_by(tool: Tool, now: Edit, grid: Grid, first: float, second: float, branch: str) -> tuple[Phrase, Edit]:
    """At a place on the map for a point, and otherwise along and across a way."""
    spec = now.spec
    if tool == "point":
        x, y = snapped(first, grid.map), snapped(second, grid.map)
        return Phrase("Add point"), shaping.add_point(spec, x, y, shaping.last_point(*now))
    at, offset = landing_place(spec, tool, grid, first, second, branch)
    if isinstance(tool, Piece):
        return tool.edit_name, place_piece(spec, tool, at, offset, branch)
    if tool == "decision":
        return Phrase("Add decision point"), waypoints.add_decision(spec, at)
    for group in GROUPS:
        if tool == group:
            return _ADD_PATH[group], waypoints.add_path(spec, group, at, offset, branch)
    if (path := only_path(now)) is None:
        raise UserError(tr("Select the path to add to, or start one with B, N or W."))
    return Phrase("Add waypoint"), waypoints.add_waypoint(spec, path, at, offset, branch)


def only_path(now: Edit) -> Ref | None:
    paths = {ref.its_path for ref in now.selection if ref.on_a_path}
    return paths.pop() if len(paths) == 1 else None
