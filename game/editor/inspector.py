"""The panel on the right: the exact numbers of what is selected, or else what is left to do."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.editor.buttons import action_button
from game.editor.editing.desk import Layer
from game.editor.editing.fields import pace_fields, selection_fields
from game.editor.editing.items import Ref, item
from game.editor.editing.layout import course_of
from game.editor.editing.steps import Step, steps
from game.editor.sheet import SMALL, Control, Sheet
from game.editor.styles import group_mark, tick
from game.track.schema import TrackSpec
from game.ui import font
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, faded
from game.ui.wording import titled

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_OUTCOMES = {"reward": "pickup", "hazard": "hard obstacle", "both": "pickup and hard", "neither": "neither"}
_PATH_ROW = 38.0


def state(editor: EditorScreen) -> object:
    desk = editor.desk
    if desk.layer is Layer.TRACK:
        return pace_fields(desk.spec), editor.entry.state
    if not desk.selection:
        return _steps(editor), _length(desk.spec)
    return desk.now, editor.entry.state, editor.tasks.review_count if desk.layer is Layer.PATHS else 0


def draw(editor: EditorScreen, sheet: Sheet) -> None:
    if editor.desk.layer is Layer.TRACK:
        _pace(editor, sheet)
    elif editor.desk.selection:
        _selection(editor, sheet)
    else:
        _to_do(editor, sheet)
    sheet.trim()


def _length(spec: TrackSpec) -> str:
    course = course_of(spec)
    return "" if course.line is None else f"{course.length:,.0f} m"


def _steps(editor: EditorScreen) -> list[Step]:
    return steps(editor.desk.draft, editor.tasks.problems)


def _to_do(editor: EditorScreen, sheet: Sheet) -> None:
    sheet.heading("Circuit" if editor.desk.spec.shape == "circuit" else "Point to point", _length(editor.desk.spec))
    listed = _steps(editor)
    for step in listed:
        box = sheet.row(21, 1)
        x, y = box.left + 10, box.middle[1]
        sheet.art.disc(x, y, 8.5, faded(INK, 0.7))
        if step.done:
            tick(sheet.art, x, y, 4.5)
        sheet.art.text(step.name, x + 16, y, 14, ICE if step.done else CREAM, "left")
        sheet.controls.append(Control(box, partial(editor.desk.open_layer, step.layer), step.how))
    sheet.y -= 5
    sheet.paragraph(next((step.how for step in listed if not step.done), "It is in the game's list of tracks."), GOLD)


def _pace(editor: EditorScreen, sheet: Sheet) -> None:
    fields = pace_fields(editor.desk.spec)
    for heading, some in (("Rivals' speed", fields[:3]), ("Medal times", fields[3:])):
        sheet.heading(heading)
        for field in some:
            editor.entry.draw(sheet, field)
        sheet.y -= 4
    action_button(editor, sheet, sheet.row(), "calibrate")


def _selection(editor: EditorScreen, sheet: Sheet) -> None:
    desk = editor.desk
    sheet.heading(*_title(desk.spec, sorted(desk.selection)))
    for field in selection_fields(desk.spec, desk.selection):
        editor.entry.draw(sheet, field)
    sheet.y -= 3
    for box, name in zip(sheet.row(28).columns(2), ("duplicate", "delete"), strict=True):
        action_button(editor, sheet, box, name)
    rows = {ref.row for ref in desk.selection if ref.table == "decisions"}
    if len(rows) == 1:
        _paths(editor, sheet, rows.pop())


def _title(spec: TrackSpec, refs: list[Ref]) -> tuple[str, str]:
    ref = refs[0]
    if len(refs) > 1:
        return f"{len(refs)} selected", ""
    if ref.kind == "point":
        return f"Point {ref.row + 1} of {len(spec.line)}", f"at {course_of(spec).stations[ref.row]:,.0f} m"
    if ref.kind == "piece":
        return titled(item(spec, ref).kind), ""
    if ref.kind == "decision":
        return f"Decision point {ref.row + 1}", ""
    path = item(spec, ref.its_path)
    name = "Path" if ref.kind == "path" else f"Waypoint {ref.waypoint + 1} of {len(path.waypoints)}"
    return name, "routed" if path.auto else "by hand"


def _paths(editor: EditorScreen, sheet: Sheet, row: int) -> None:
    """The decision point's paths and what each really meets, from the selected one on if not all fit."""
    desk, art = editor.desk, sheet.art
    paths = desk.spec.decisions[row].paths
    chosen = {ref.path for ref in desk.selection}
    sheet.rule()
    sheet.heading("What paths meet", f"at point {row + 1}", 14)
    if not paths:
        sheet.paragraph("None yet. Press P to route it, or start one with B, N or W.")
    fitting = max(int(sheet.room / (_PATH_ROW + 3)), 1)
    first = max(min(max(chosen) - 1, len(paths) - fitting), 0)
    for number, path in list(enumerate(paths))[first : first + fitting]:
        ref, box = Ref("decisions", row, number), sheet.row(_PATH_ROW, 3)
        met = editor.tasks.path_report(ref)
        sheet.fill(box, BLUE if number in chosen else faded(INK, 0.5))
        group_mark(art, box.left + 12, box.top - 11, path.group)
        art.text(path.group.capitalize(), box.left + 23, box.top - 11, 14, CREAM, "left")
        if met is not None:
            art.text(_OUTCOMES[met.outcome], box.right - 8, box.top - 11, SMALL, GOLD, "right")
            art.text(font.shortened(met.meets, SMALL, box.width - 30), box.left + 23, box.top - 27, SMALL, ICE, "left")
        tip = f"It meets: {met.meets}." if met else ""
        sheet.controls.append(Control(box, partial(desk.select, frozenset({ref})), tip))
