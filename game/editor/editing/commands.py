"""The edits that take no pointer: the clipboard, mirroring, straights and arcs, and turning and sizing."""

from typing import ClassVar

from msgspec.structs import replace

from game.editor.editing import selection, shaping
from game.editor.editing.continuing import Bend, continued
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.field import Change, Field
from game.editor.editing.field_rows import described
from game.editor.editing.items import Edit, Ref, item, piece_refs, replaced, route_refs
from game.editor.editing.limits import limited
from game.editor.editing.pasting import paste_at, paste_points
from game.editor.editing.snapping import snapped, tidy
from game.editor.editing.stretches import standing_with, with_waypoints
from game.editor.editing.tasks import Tasks, with_looks_of
from game.errors import UserError
from game.text import Phrase, tr, tr_count
from game.track.schema import ObstacleSpec, ScenerySpec, TrackSpec
from game.workshop.edits.mirror import mirrored
from game.workshop.edits.ready import SECTIONS, SectionKind, with_section
from game.workshop.edits.reverse import reversed_track

_CONTINUATIONS = {0: Phrase("Add straight"), 1: Phrase("Add left arc"), -1: Phrase("Add right arc")}


class Commands:
    copied: ClassVar[Edit | None] = None  # a track and a selection in it; it outlasts the editor of any one track

    def __init__(self, editor: Editor, tasks: Tasks) -> None:
        self._editor, self._tasks = editor, tasks
        self.bend = Bend()

    @property
    def pastes_points(self) -> bool:
        """Points go anywhere on the map. All else goes on the track."""
        return self.copied is not None and any(ref.kind == "point" for ref in self.copied.selection)

    def copy(self) -> None:
        editor = self._editor
        if editor.something_selected():
            Commands.copied = editor.now
            told = tr_count(
                "Copied {count} thing. Ctrl+V pastes at the pointer, here or in another track.",
                "Copied {count} things. Ctrl+V pastes at the pointer, here or in another track.",
                len(standing_with(*editor.now)),
            )
            editor.tell(told, False)

    def cut(self) -> None:
        editor, now = self._editor, self._editor.now
        if editor.something_selected() and editor.do(
            Phrase("Cut"), lambda spec: selection.delete(spec, standing_with(*now))
        ):
            Commands.copied = now

    def take_paste_tool(self) -> None:
        if self.copied is None:
            self._editor.tell(tr("Nothing has been copied yet."), True)
        else:
            self._editor.tool = "paste"
            self._editor.tell(tr("Click where it is to go."), False)

    def pasted(self, first: float, second: float, branch: str = "") -> Edit:
        """At a place on the map for points, and otherwise along and across a way."""
        editor, grid = self._editor, self._editor.grid
        if self.copied is None:
            raise UserError(tr("Nothing has been copied yet."))
        if self.pastes_points:
            after = shaping.last_point(*editor.now)
            return paste_points(editor.spec, self.copied, after, snapped(first, grid.map), snapped(second, grid.map))
        return paste_at(editor.spec, self.copied, snapped(first, grid.along), snapped(second, grid.across), branch)

    def select_all(self) -> None:
        """All that is on this layer. Asked again, it takes the pieces and the paths together."""
        editor = self._editor
        every = frozenset(ref for ref in editor.handles() if ref.kind != "junction")
        if editor.layer in (Layer.PIECES, Layer.PATHS) and editor.selection >= every:
            every = frozenset((*piece_refs(editor.spec), *route_refs(editor.spec)))
        editor.select(every)

    def select_with_waypoints(self) -> None:
        editor = self._editor
        if not any(ref.kind == "piece" for ref in editor.selection):
            editor.tell(tr("Select some pieces first."), True)
        else:
            editor.select(with_waypoints(*editor.now))

    def flip(self) -> None:
        """The selected pieces and waypoints, or else the whole track."""
        editor = self._editor
        if editor.selection and not min(editor.selection).shapes_a_line:
            editor.do(Phrase("Flip"), lambda spec: selection.flip(spec, editor.selection))
        else:
            self.mirror()

    def mirror(self) -> None:
        self._editor.do(Phrase("Mirror"), lambda spec: Edit(mirrored(spec)))

    def reverse(self) -> None:
        if self._editor.do(Phrase("Reverse"), lambda spec: Edit(reversed_track(spec))):
            self._editor.tell(tr("Reversed. Look over the jumps, and calibrate again."), False)

    def go_on(self, way: int) -> None:
        """A straight, or an arc to the left (1) or the right (-1), after the selected point or else the last."""

        def longer(spec: TrackSpec) -> Edit:
            after = shaping.last_point(spec, self._editor.selection)
            spec, added = shaping.insert_points(
                spec, after, continued(shaping.points_up_to(spec, after), self.bend, way)
            )
            return Edit(spec, frozenset({max(added)}))

        self._editor.do(_CONTINUATIONS[way], longer)

    def bend_fields(self) -> list[Field]:
        """They are the editor's own, and leave the track as it is."""

        def field(key: str) -> Field:
            def write(spec: TrackSpec, change: Change) -> TrackSpec:
                self.bend = replace(self.bend, **{key: change(getattr(self.bend, key))})
                return spec

            return described(Bend, key, [getattr(self.bend, key)], write)

        return [field(key) for key in Bend.__struct_fields__]

    def turn(self, degrees: float) -> None:
        if things := self._turnable():
            turns = {ref: replace(thing, turn=tidy(180 - (180 - thing.turn - degrees) % 360)) for ref, thing in things}
            self._editor.do(Phrase("Set turn"), lambda spec: replaced(spec, turns))

    def resize(self, by: float) -> None:
        if things := self._turnable():
            sizes = {ref: replace(it, size=limited(type(it), "size", tidy(it.size + by))) for ref, it in things}
            self._editor.do(Phrase("Set size"), lambda spec: replaced(spec, sizes))

    def drop_in(self, kind: SectionKind, at: float, offset: float) -> None:
        """Its jumps are ridden and its paths routed, which takes a moment."""
        editor, before = self._editor, self._editor.spec

        def done(spec: TrackSpec) -> None:
            editor.take_tool(Layer.PIECES, None)
            new = frozenset(piece_refs(spec)) - frozenset(piece_refs(before))
            if editor.do(Phrase("Add section"), lambda now: Edit(with_looks_of(spec, now), new)):
                editor.tell(tr("{section} is in, with its paths.", section=SECTIONS[kind].label()), False)

        stopped = Phrase("Stopped: fitting the section.")
        self._tasks.work(Phrase("Fitting the section"), stopped, done, with_section, kind, at, offset)

    def _turnable(self) -> list[tuple[Ref, ObstacleSpec | ScenerySpec]]:
        spec, refs = self._editor.now
        if not (things := [(ref, item(spec, ref)) for ref in refs if ref.table in ("obstacles", "scenery")]):
            self._editor.tell(tr("Select obstacles or scenery to turn or size."), True)
        return things
