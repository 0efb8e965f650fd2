"""The editor without its window: the draft, the layer being worked on, the tool, and any drag in progress."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec.structs import replace

from game.editor.editing import selection, shaping, waypoints
from game.editor.editing.draft import Draft
from game.editor.editing.items import Edit, Ref, Selection, item, line_refs, piece_refs, route_refs, waypoints_of
from game.editor.editing.measuring import sketch_of
from game.editor.editing.pieces import Piece, place_piece
from game.editor.editing.placing import slide
from game.editor.editing.snapping import FREE, SNAPPED, Grid, snapped
from game.errors import UserError
from game.text import Phrase, tr, tr_count
from game.track import Track
from game.track.schema import GROUPS, TrackSpec

Tell = Callable[[str, bool], None]  # a message, and whether it is a complaint
Tool = Piece | str | None  # a piece, "point", "decision", "waypoint" or a path's group; None selects

_ADD_PATH = {"best": Phrase("Add best path"), "medium": Phrase("Add medium path"), "worst": Phrase("Add worst path")}


class Layer(Enum):
    LINE = auto()
    PIECES = auto()
    PATHS = auto()
    TRACK = auto()


class Editor:
    """A refused edit is never raised: it goes to `tell`, and the track stays as it was."""

    def __init__(self, draft: Draft, tell: Tell) -> None:
        self.draft = draft
        self.tell = tell
        self.layer = Layer.LINE
        self.tool: Tool = None
        self.snapping = True
        self.preview: Edit | None = None  # what a drag would leave, if it ended now
        self._built: tuple[TrackSpec, Track | None] | None = None

    @property
    def now(self) -> Edit:
        return self.preview or self.draft.history.now

    @property
    def spec(self) -> TrackSpec:
        return self.now.spec

    @property
    def selection(self) -> Selection:
        return self.now.selection

    @property
    def grid(self) -> Grid:
        return SNAPPED if self.snapping else FREE

    @property
    def track(self) -> Track | None:
        """The ground and what stands on it. It has no routes, so editing those never rebuilds it."""
        bare = replace(self.spec, decisions=())
        if self._built is None or self._built[0] != bare:
            self._built = bare, sketch_of(bare)
        return self._built[1]

    def handles(self) -> list[Ref]:
        """What can be picked up on this layer."""
        refs = {Layer.LINE: line_refs, Layer.PIECES: piece_refs, Layer.PATHS: route_refs}.get(self.layer)
        return refs(self.spec) if refs else []

    def open_layer(self, layer: Layer) -> None:
        if layer is not self.layer:
            self.layer, self.tool = layer, None
            self.select(frozenset())

    def take_tool(self, layer: Layer, tool: Tool) -> None:
        self.open_layer(layer)
        self.tool = tool

    def take_adding_tool(self) -> None:
        if self.layer is Layer.PATHS:
            self.tool = "waypoint"
        else:
            self.take_tool(Layer.LINE, "point")

    def toggle_snapping(self) -> None:
        self.snapping = not self.snapping

    def select(self, refs: Selection) -> None:
        self.draft.history.select(refs)
        self._follow_selection()

    def do(self, name: Phrase, operation: Callable[[TrackSpec], Edit | TrackSpec]) -> bool:
        """An operation that returns only a track keeps the selection."""
        self.preview = None
        try:
            result = operation(self.spec)
            self.draft.apply(name, result if isinstance(result, Edit) else Edit(result, self.selection))
        except UserError as error:
            self.tell(str(error), True)
            return False
        return True

    def undo(self) -> None:
        name = self.draft.history.undo()
        self.tell(tr("Undid: {step}", step=name()) if name else tr("There is nothing to undo."), not name)
        self._follow_selection()

    def redo(self) -> None:
        name = self.draft.history.redo()
        self.tell(tr("Redid: {step}", step=name()) if name else tr("There is nothing to redo."), not name)
        self._follow_selection()

    def delete(self) -> None:
        if not self._something_selected():
            return
        spec, refs = self.spec, self.selection
        under = (each for ref in refs if ref.kind == "decision" for each in waypoints_of(spec, ref))
        besides = sum(not item(spec, each.its_path).auto and not refs & {each, each.its_path} for each in under)
        if self.do(Phrase("Delete"), lambda spec: selection.delete(spec, refs)) and besides:
            lost = tr_count(
                "Its paths went too, with {count} waypoint placed by hand. Ctrl+Z brings them back.",
                "Its paths went too, with {count} waypoints placed by hand. Ctrl+Z brings them back.",
                besides,
            )
            self.tell(lost, True)

    def duplicate(self) -> None:
        if self._something_selected():
            self.do(Phrase("Duplicate"), lambda spec: selection.duplicate(spec, self.selection))

    def start_here(self) -> None:
        points = self._selected_points()
        if len(points) != 1:
            self.tell(tr("Select the one point that the start line is to go to."), True)
        else:
            first = frozenset({Ref("line", 0)})
            self.do(Phrase("Move the start line"), lambda spec: Edit(shaping.start_at(spec, points[0]), first))

    def placed(self, first: float, second: float) -> tuple[Phrase, Edit]:
        """What the tool would make at a place: on the map for a point, and otherwise along and across the track."""
        spec, tool, grid = self.spec, self.tool, self.grid
        if tool == "point":
            x, y = snapped(first, grid.map), snapped(second, grid.map)
            return Phrase("Add point"), shaping.add_point(spec, x, y, max(self._selected_points(), default=None))
        at, offset = snapped(first, grid.along), snapped(second, grid.across)
        if isinstance(tool, Piece):
            return tool.edit_name, place_piece(spec, tool, at, offset)
        if tool == "decision":
            return Phrase("Add decision point"), waypoints.add_decision(spec, at)
        for group in GROUPS:
            if tool == group:
                return _ADD_PATH[group], waypoints.add_path(spec, group, at, offset)
        paths = {ref.its_path for ref in self.selection if ref.path >= 0}
        if len(paths) != 1:
            raise UserError(tr("Select the path to add to, or start one with B, N or W."))
        return Phrase("Add waypoint"), waypoints.add_waypoint(spec, paths.pop(), at, offset)

    def nudge(self, right: int, up: int) -> None:
        """One step of the grid: on the map for points, and otherwise along the track and toward its left."""
        grid, refs, name = self.grid, self.selection, Phrase("Nudge")
        if points := self._selected_points():
            self.do(name, lambda spec: shaping.move_points(spec, points, right * grid.map, up * grid.map, 0))
        else:
            self.do(name, lambda spec: slide(spec, refs, right * grid.along, -up * grid.across))

    def lift(self, steps: int) -> None:
        if points := self._selected_points():
            up = steps * self.grid.height
            self.do(Phrase("Change height"), lambda spec: shaping.move_points(spec, points, 0, 0, up))
        else:
            self.tell(tr("Select points of the line to raise or lower."), True)

    def _selected_points(self) -> list[int]:
        return sorted(ref.row for ref in self.selection if ref.kind == "point")

    def _something_selected(self) -> bool:
        if not self.selection:
            self.tell(tr("Nothing is selected."), True)
        return bool(self.selection)

    def _follow_selection(self) -> None:
        """Undo, and a click on a problem, can select something on another layer."""
        kind = next((ref.kind for ref in self.selection), None)
        layer = {"point": Layer.LINE, "piece": Layer.PIECES}.get(kind, Layer.PATHS) if kind else self.layer
        if layer is not self.layer:
            self.layer, self.tool = layer, None
