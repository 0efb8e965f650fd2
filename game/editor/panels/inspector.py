"""The panel on the right: the exact numbers of what is selected, or else what is left to do."""

from functools import partial

from game.editor.actions import Actions
from game.editor.editing.checklist import steps
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.fields import pace_fields, selection_fields
from game.editor.editing.items import Ref, item
from game.editor.editing.labels import kind_of, label_of
from game.editor.editing.measuring import branch_course, course_of
from game.editor.editing.tasks import Tasks
from game.editor.panels.entry import FieldEntry
from game.editor.panels.sheet import SMALL, Control, Sheet
from game.editor.scene.styles import group_mark, tick
from game.text import Phrase, tr, tr_count
from game.track.schema import TrackSpec
from game.ui import font
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, faded

_OUTCOMES = {"reward": Phrase("pickup"), "hazard": Phrase("hard obstacle")}
_OUTCOMES |= {"both": Phrase("pickup and hard"), "neither": Phrase("neither")}
_PATH_ROW = 38.0


class Inspector:
    def __init__(self, editor: Editor, tasks: Tasks, entry: FieldEntry, actions: Actions) -> None:
        self._editor, self._tasks, self._entry, self._actions = editor, tasks, entry, actions

    @property
    def state(self) -> object:
        editor = self._editor
        if editor.layer is Layer.TRACK:
            return pace_fields(editor.spec), self._entry.state
        if not editor.selection:
            return steps(editor.draft, self._tasks.problems), _length(editor.spec)
        return editor.now, self._entry.state, self._tasks.review_count if editor.layer is Layer.PATHS else 0

    def draw(self, sheet: Sheet) -> None:
        if self._editor.layer is Layer.TRACK:
            self._pace(sheet)
        elif self._editor.selection:
            self._selection(sheet)
        else:
            self._to_do(sheet)
        sheet.trim()

    def _to_do(self, sheet: Sheet) -> None:
        editor = self._editor
        sheet.heading(tr("Circuit") if editor.spec.shape == "circuit" else tr("Point to point"), _length(editor.spec))
        listed = steps(editor.draft, self._tasks.problems)
        for step in listed:
            box = sheet.row(21, 1)
            x, y = box.left + 10, box.middle[1]
            sheet.art.disc(x, y, 8.5, faded(INK, 0.7))
            if step.done:
                tick(sheet.art, x, y, 4.5)
            sheet.art.text(step.name, x + 16, y, 14, ICE if step.done else CREAM, "left")
            sheet.controls.append(Control(box, partial(editor.open_layer, step.layer), step.how))
        sheet.y -= 5
        to_do = (step.how for step in listed if not step.done)
        sheet.paragraph(next(to_do, tr("It is in the game's list of tracks.")), GOLD)

    def _pace(self, sheet: Sheet) -> None:
        fields = pace_fields(self._editor.spec)
        for heading, some in ((tr("Rivals' speed"), fields[:3]), (tr("Medal times"), fields[3:])):
            sheet.heading(heading)
            for field in some:
                self._entry.draw(sheet, field)
            sheet.y -= 4
        sheet.button(sheet.row(), self._actions.calibrate)

    def _selection(self, sheet: Sheet) -> None:
        editor = self._editor
        sheet.heading(*_title(editor.spec, sorted(editor.selection)))
        for field in selection_fields(editor.spec, editor.selection, editor.draft.folder):
            self._entry.draw(sheet, field)
        sheet.y -= 3
        do, on_a_line = self._actions, min(editor.selection).shapes_a_line
        for actions in ((do.copy, do.cut, do.delete), (do.duplicate, *[do.flip] * (not on_a_line))):
            for box, action in zip(sheet.row(26, 3).columns(len(actions)), actions, strict=True):
                sheet.button(box, action)
        if any(ref.kind == "piece" for ref in editor.selection):
            sheet.button(sheet.row(26), do.with_waypoints)
        rows = {ref.row for ref in editor.selection if ref.table == "decisions"}
        if len(rows) == 1 and sheet.room > 2 * _PATH_ROW:
            _paths(sheet, self._editor, self._tasks, rows.pop())


def _length(spec: TrackSpec) -> str:
    course = course_of(spec)
    return "" if course.line is None else tr("{metres:,.0f} m", metres=course.length)


def _title(spec: TrackSpec, refs: list[Ref]) -> tuple[str, str]:
    ref = refs[0]
    if len(refs) > 1:
        return tr_count("{count} selected", "{count} selected", len(refs)), ""
    if ref.table == "branches":
        return _branch_title(spec, ref)
    if ref.kind == "point":
        where = tr("at {metres:,.0f} m", metres=course_of(spec).stations[ref.row])
        return tr("Point {number} of {all}", number=ref.row + 1, all=len(spec.line)), where
    if ref.kind == "piece":
        return label_of(kind_of(item(spec, ref))), ""
    if ref.kind == "decision":
        return tr("Decision point {number}", number=ref.row + 1), ""
    path = item(spec, ref.its_path)
    waypoint = tr("Waypoint {number} of {all}", number=ref.waypoint + 1, all=len(path.waypoints))
    return tr("Path") if ref.kind == "path" else waypoint, tr("routed") if path.auto else tr("by hand")


def _branch_title(spec: TrackSpec, ref: Ref) -> tuple[str, str]:
    """With how much longer or shorter it is than the main line."""
    branch = spec.branches[ref.row]
    if ref.kind == "point":
        return tr("Point {number} of {all}", number=ref.path + 1, all=len(branch.line)), font.shortened(
            branch.name, SMALL, 90
        )
    line = branch_course(spec, branch).line
    longer = (
        ""
        if line is None
        else tr("{metres:,.0f} m ({more:+.0f})", metres=line.run[-1], more=line.run[-1] - line.length)
    )
    return tr("Branch") if ref.kind == "branch" else tr("Its join") if ref.waypoint else tr("Its fork"), longer


def _paths(sheet: Sheet, editor: Editor, tasks: Tasks, row: int) -> None:
    """The decision point's paths and what each really meets, from the selected one on if not all fit."""
    art, paths = sheet.art, editor.spec.decisions[row].paths
    chosen = {ref.path for ref in editor.selection}
    sheet.rule()
    sheet.heading(tr("What paths meet"), tr("at point {number}", number=row + 1), 14)
    if not paths:
        sheet.paragraph(tr("None yet. Press P to route it, or start one with B, N or W."))
    fitting = max(int(sheet.room / (_PATH_ROW + 3)), 1)
    first = max(min(max(chosen) - 1, len(paths) - fitting), 0)
    for number, path in list(enumerate(paths))[first : first + fitting]:
        ref, box = Ref("decisions", row, number), sheet.row(_PATH_ROW, 3)
        met = tasks.path_report(ref)
        sheet.fill(box, BLUE if number in chosen else faded(INK, 0.5))
        group_mark(art, box.left + 12, box.top - 11, path.group)
        art.text(label_of(path.group), box.left + 23, box.top - 11, 14, CREAM, "left")
        if met is not None:
            art.text(_OUTCOMES[met.outcome](), box.right - 8, box.top - 11, SMALL, GOLD, "right")
            things = tr("{branch}: {things}", branch=path.branch, things=met.summary) if path.branch else met.summary
            things = font.shortened(things, SMALL, box.width - 30)
            art.text(things, box.left + 23, box.top - 27, SMALL, ICE, "left")
        tip = tr("It meets: {things}.", things=met.summary) if met else ""
        sheet.controls.append(Control(box, partial(editor.select, frozenset({ref})), tip))
