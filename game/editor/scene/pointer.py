"""The mouse over the track: picking, placing, dragging, and selecting with a box."""

import math

from game.editor.editing import branching, shaping
from game.editor.editing.commands import Commands
from game.editor.editing.dragging import Drag
from game.editor.editing.editor import Editor
from game.editor.editing.items import Ref, item
from game.editor.editing.measuring import Hit, under_ray
from game.editor.editing.pieces import Piece
from game.editor.editing.snapping import snapped
from game.editor.editing.tools import Ready, only_path
from game.editor.scene import following
from game.editor.scene.camera import EditorCamera
from game.editor.scene.handles import LAND_BESIDE, way_of
from game.editor.scene.picking import Picker, Spot
from game.errors import UserError
from game.log import log
from game.text import Phrase, tr
from game.track import GROUPS
from game.track.line import Floats

_STILL = 4.0  # layout units; a press that moves less is a click
_NEAR_THE_TRACK = 25.0
_SCENERY_REACH = 300.0  # metres
_ON_THE_LINE = 3.0  # layout units beyond the rail within which a click still joins the main line
_MOVES = {"point": Phrase("Move point"), "piece": Phrase("Move piece"), "decision": Phrase("Move decision")}
_MOVES |= {"path": Phrase("Move path"), "waypoint": Phrase("Move waypoint"), "grip": Phrase("Set length")}
_MOVES |= {"branch": Phrase("Move branch"), "junction": Phrase("Move junction")}


class Pointer:
    def __init__(self, editor: Editor, camera: EditorCamera, commands: Commands) -> None:
        self._editor, self._camera, self.commands = editor, camera, commands
        self._picker = Picker(editor, camera)
        self.handles = self._picker.handles
        self.at: Spot | None = None  # None while it is over a panel or outside the window
        self.hovered: Ref | None = None
        self.hit: Hit | None = None  # while it is on or near the track
        self._pressed: Spot | None = None
        self._moved = self._adding = self._mixing = False
        self._drag: Drag | None = None
        self._follow: following.Follow | None = None
        self._name = _MOVES["point"]  # of the step that a drag will make
        self._looked: object = None

    @property
    def busy(self) -> bool:
        return self._pressed is not None

    @property
    def place(self) -> Spot | None:
        """Along and across the way that it is over."""
        return self.hit and (self.hit.distance, self.hit.offset)

    @property
    def way(self) -> int:
        return self.hit.way.number if self.hit else 0

    @property
    def on_the_main_line(self) -> bool:
        return self.hit is not None and not self.way and self.hit.away < _ON_THE_LINE * self._camera.scale

    @property
    def box(self) -> tuple[Spot, Spot] | None:
        """The corners of the selection box, while one is being drawn."""
        if self._pressed is None or self.at is None or self._drag is not None or not self._moved:
            return None
        return self._pressed, self.at

    def on_ground(self, x: float, y: float) -> Floats:
        """The track under a place on screen, or else the level of what is being looked at."""
        if (hit := self.hit if self.busy else self._hit_under(x, y)) is not None:
            return self._camera.on_level(x, y, hit.way.deck(hit.distance, hit.offset))
        return self._camera.on_level(x, y, float(self._camera.focus[2]))

    def new_point(self, x: float, y: float) -> Spot:
        """Where on the map a point would go: on the track if that is under the pointer, or level with the last."""
        editor = self._editor
        if self.hit is not None and self.hit.away < 0:
            east, north, _ = self.on_ground(x, y)
        elif editor.fork is not None and editor.track is not None:
            east, north, _ = self._camera.on_level(x, y, editor.track.level(editor.fork.leaves))
        else:
            east, north, _ = self._camera.on_level(x, y, item(editor.spec, shaping.last_point(*editor.now)).z)
        return float(east), float(north)

    def move(self, at: Spot | None) -> None:
        editor = self._editor
        self.at = at
        looking = (at, self._camera.version, editor.now, editor.layer, editor.tool, editor.snapping)
        if looking == self._looked:
            return
        self._looked = looking
        if at is None:
            self.hovered = self.hit = None
        elif self._pressed is None:
            self.hit = self._hit_under(*at)
            self.hovered = self._picker.pick(at, self.hit)
        else:
            self._moved |= math.dist(at, self._pressed) > _STILL
            if self._moved and self._follow is not None:
                editor.preview, hit = self._follow(*at)
                self.hit = hit or self.hit

    def press(self, *, adding: bool, lifting: bool) -> None:
        if self.at is None:
            return
        editor, picked = self._editor, self.hovered or (self._picker.pick_piece(self.at) if adding else None)
        self._pressed, self._moved, self._adding, self._mixing = self.at, False, adding, lifting
        if picked is None and editor.tool is not None and not adding:
            self._use_the_tool(self.at)
        elif picked is not None and adding and picked.kind not in ("grip", "junction"):
            editor.select(frozenset(ref for ref in editor.selection if ref.kind != "junction") ^ {picked})
            self._pressed = None
        elif picked is not None:
            if picked.kind != "grip" and picked not in editor.selection:
                editor.select(frozenset({picked}))
            lifting &= picked.kind in ("point", "branch")
            self._name = Phrase("Change height") if lifting else _MOVES[picked.kind]
            self._grab(picked, lifting)

    def release(self) -> None:
        if self._pressed is None:
            return
        editor, made = self._editor, self._editor.preview
        if made is not None:
            if editor.do(self._name, lambda _: made) and editor.tool in GROUPS:
                editor.tool = "waypoint"
        elif self._drag is not None:
            grabbed = self._drag.grabbed
            editor.select(frozenset({grabbed.whole if grabbed.kind == "grip" else grabbed}))
        else:
            boxed = self._picker.within(self.box, mixed=self._mixing) if self.box else frozenset()
            editor.select(boxed | {ref for ref in editor.selection if self._adding and ref.kind != "junction"})
        self.cancel()

    def cancel(self) -> None:
        self._pressed = self._drag = self._follow = self._editor.preview = self._looked = None

    def paste(self) -> None:
        """Where there is nowhere for it to go, the next click pastes."""
        editor, commands = self._editor, self.commands
        where = self.at and (self.new_point(*self.at) if commands.pastes_points else self.place)
        if where is None or commands.copied is None:
            commands.take_paste_tool()
            return
        branch = following.branch_under(self.hit) if self.hit else ""
        if editor.do(Phrase("Paste"), lambda _: commands.pasted(*where, branch)):
            editor.tool = None

    def _use_the_tool(self, at: Spot) -> None:
        editor, tool, hit = self._editor, self._editor.tool, self.hit
        try:
            if tool == "point":
                self._place_new(*self.new_point(*at), "")
            elif tool == "paste" and (hit or self.commands.pastes_points):
                self.paste()
            elif tool == "branch" and editor.track is not None:
                self._draw_branch(at)
            elif hit is None:
                raise UserError(tr("Click on the track.") if editor.track else tr("Finish the line first."))
            elif isinstance(tool, Ready):
                self.commands.drop_in(tool.kind, snapped(hit.distance, editor.grid.along), hit.offset)
            else:
                self._place_new(hit.distance, hit.offset, following.branch_under(hit))
        except UserError as error:
            editor.tell(str(error), True)
        if self._drag is None:
            self._pressed = None

    def _place_new(self, first: float, second: float, branch: str) -> None:
        """The new thing follows the mouse until the button comes up, and it is all one step."""
        editor = self._editor
        self._name, editor.preview = editor.placed(first, second, branch)
        self.hovered = min(editor.selection)
        drawn_out = isinstance(editor.tool, Piece) and editor.tool.drawn_out
        self._grab(self.hovered.end(True) if drawn_out else self.hovered, False, anew=drawn_out)

    def _draw_branch(self, at: Spot) -> None:
        editor, fork = self._editor, self._editor.fork
        if self.hit is not None and self.on_the_main_line:
            distance = snapped(self.hit.distance, editor.grid.along)
            if fork is None:
                editor.fork = branching.start_fork(editor.spec, distance)
                log.info("forking: at %.0f m", distance)
            elif editor.do(Phrase("Add branch"), lambda spec: branching.add_branch(spec, fork, distance)):
                editor.tool = None
        elif fork is None:
            raise UserError(tr("Click on the main line, where the branch is to leave it."))
        else:
            x, y = (snapped(value, editor.grid.map) for value in self.new_point(*at))
            editor.fork = fork._replace(places=(*(place for place in fork.places if place != (x, y)), (x, y)))
            log.info("forking: by %.0f, %.0f", x, y)

    def _grab(self, ref: Ref, lifting: bool, anew: bool = False) -> None:
        editor, camera, track = self._editor, self._camera, self._editor.track
        assert self._pressed is not None
        drag = self._drag = Drag(editor.now, ref)
        if ref.kind in ("point", "branch"):
            self._follow = following.on_the_map(editor, camera, drag, self._pressed, lifting)
        elif track is not None and ref.kind in ("grip", "junction"):
            self._follow = following.along_its_way(editor, track, camera, drag, self._pressed, anew)
        elif track is not None:
            self._follow = following.over_the_track(editor, track, camera, drag, self._pressed)

    def _hit_under(self, x: float, y: float) -> Hit | None:
        editor, track, tool = self._editor, self._editor.track, self._editor.tool
        if track is None:
            return None
        path = only_path(editor.now) if tool == "waypoint" else None
        hit = under_ray(track, *self._camera.ray(x, y), prefer=way_of(editor.spec, track, path) if path else track)
        anywhere = tool == "paste" or (isinstance(tool, Piece) and tool.table in ("scenery", "land"))
        reach = _SCENERY_REACH if anywhere else max(_NEAR_THE_TRACK * self._camera.scale, LAND_BESIDE + 2)
        return hit if hit.away < reach else None
