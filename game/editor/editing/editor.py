"""The editor without its window: the draft, the layer being worked on, the tool, and any drag in progress."""

from collections.abc import Callable
from enum import Enum, auto

from msgspec.structs import replace

from game.editor.editing import selection, shaping
from game.editor.editing.branching import Fork, move_junction
from game.editor.editing.draft import Draft
from game.editor.editing.items import (
    Edit,
    Ref,
    Selection,
    branch_refs,
    item,
    line_refs,
    piece_refs,
    place_of,
    points_of,
    replaced,
    route_refs,
)
from game.editor.editing.limits import limited
from game.editor.editing.measuring import sketch_of
from game.editor.editing.placing import slide
from game.editor.editing.sketch import Sketch
from game.editor.editing.snapping import FREE, SNAPPED, Grid, tidy
from game.editor.editing.tools import Tool, made_by
from game.errors import UserError
from game.log import log
from game.text import Phrase, tr
from game.track import Track
from game.track.schema import TrackSpec

Tell = Callable[[str, bool], None]  # a message, and whether it is a complaint


class Layer(Enum):
    LINE = auto()
    PIECES = auto()
    PATHS = auto()
    TRACK = auto()


_LAYER_OF = {"line": Layer.LINE, "branches": Layer.LINE, "decisions": Layer.PATHS}


class Editor:
    """A refused edit is never raised: it goes to `tell`, and the track stays as it was."""

    def __init__(self, draft: Draft, tell: Tell) -> None:
        self.draft = draft
        self.tell = tell
        self.layer = Layer.LINE
        self.shelf = "ground"  # of the palette
        self.kit = 0  # of the scenery shelf
        self._tool: Tool = None
        self.fork: Fork | None = None  # a branch that is being drawn
        self.snapping = True
        self.preview: Edit | None = None  # what a drag would leave, if it ended now
        self.lagging = False  # then `track` stays as it was last built, whatever the preview
        self._built: tuple[TrackSpec, Sketch | None] | None = None
        self._previewed: tuple[TrackSpec, Sketch | None] | None = None

    @property
    def tool(self) -> Tool:
        return self._tool

    @tool.setter
    def tool(self, tool: Tool) -> None:
        self._tool, self.fork = tool, None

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
        bare = replace(self.draft.spec, decisions=())
        if self._built is None or self._built[0] != bare:
            self._built, self._previewed = (bare, sketch_of(bare)), None
        if self.preview is None or (bare := replace(self.preview.spec, decisions=())) == self._built[0]:
            return self._built[1]
        if self._previewed is None or (self._previewed[0] != bare and not self.lagging):
            self._previewed = bare, sketch_of(bare, like=self._built[1])
        return self._previewed[1]

    def handles(self) -> list[Ref]:
        """What can be picked up on this layer."""
        kinds = {Layer.LINE: [line_refs, branch_refs], Layer.PIECES: [piece_refs], Layer.PATHS: [route_refs]}
        return [ref for refs in kinds.get(self.layer, []) for ref in refs(self.spec)]

    def open_layer(self, layer: Layer) -> None:
        if layer is not self.layer:
            self.layer, self.tool = layer, None
            self.select(frozenset())

    def open_shelf(self, shelf: str) -> None:
        self.open_layer(Layer.PIECES)
        self.shelf = shelf

    def take_tool(self, layer: Layer, tool: Tool) -> None:
        self.open_layer(layer)
        self.tool = tool
        log.info("tool: %s", getattr(tool, "kind", tool))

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
        self._follow_selection()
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
        if self.fork is not None:
            self.fork = self.fork._replace(places=self.fork.places[:-1]) if self.fork.places else None
        elif self.something_selected():
            now = self.now
            if self.do(Phrase("Delete"), lambda spec: selection.delete(spec, now.selection)):
                for lost in selection.losses(now, self.spec):
                    self.tell(lost, True)

    def duplicate(self) -> None:
        if self.something_selected():
            self.do(Phrase("Duplicate"), lambda spec: selection.duplicate(spec, self.selection))

    def start_here(self) -> None:
        points = self._selected_points()
        if [point.table for point in points] != ["line"]:
            self.tell(tr("Select the one point that the start line is to go to."), True)
        else:
            first = frozenset({Ref("line", 0)})
            self.do(Phrase("Move the start line"), lambda spec: Edit(shaping.start_at(spec, points[0].row), first))

    def placed(self, first: float, second: float, branch: str = "") -> tuple[Phrase, Edit]:
        return made_by(self.tool, self.now, self.grid, first, second, branch)

    def nudge(self, right: int, up: int) -> None:
        """One step of the grid: on the map for points, and otherwise along the track and toward its left."""
        grid, refs, name = self.grid, self.selection, Phrase("Nudge")
        if points := self._selected_points():
            self.do(name, lambda spec: shaping.move_points(spec, points, right * grid.map, up * grid.map, 0))
        elif (end := min(refs)).kind == "junction":
            self.do(name, lambda spec: move_junction(spec, end, place_of(spec, end)[0] + right * grid.along))
        else:
            self.do(name, lambda spec: slide(spec, refs, right * grid.along, -up * grid.across))

    def lift(self, steps: int) -> None:
        """Points, and pickups and scenery."""
        points, up, name = self._selected_points(), steps * self.grid.height, Phrase("Change height")
        hanging = {ref: item(self.spec, ref) for ref in self.selection if ref.table in ("pickups", "scenery")}
        if points:
            self.do(name, lambda spec: shaping.move_points(spec, points, 0, 0, up))
        elif hanging:
            raised = {
                r: replace(it, height=limited(type(it), "height", tidy(it.height + up))) for r, it in hanging.items()
            }
            self.do(name, lambda spec: replaced(spec, raised))
        else:
            self.tell(tr("Select points, pickups or scenery to raise or lower."), True)

    def something_selected(self) -> bool:
        if not self.selection:
            self.tell(tr("Nothing is selected."), True)
        return bool(self.selection)

    def _selected_points(self) -> list[Ref]:
        return sorted(point for ref in self.selection for point in points_of(self.spec, ref))

    def _follow_selection(self) -> None:
        """Undo, pasting and a click on a problem can select something on another layer."""
        layers = {_LAYER_OF.get(ref.table, Layer.PIECES) for ref in self.selection}
        if layers and self.layer not in layers:
            self.layer, self.tool = min(layers, key=lambda layer: layer.value), None
