"""The panel on the left: the four layers, and the tools of the one that is open."""

from __future__ import annotations

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from game.editor.buttons import action_button
from game.editor.editing.desk import Layer
from game.editor.editing.fields import track_fields
from game.editor.editing.pieces import PALETTE, Piece
from game.editor.icons import icon
from game.editor.plans import ARC_STYLES
from game.editor.sheet import SMALL, Control, Sheet
from game.editor.styles import dot_mark, group_mark, severity_mark, tick
from game.track import GROUPS
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, faded
from game.workshop.crossings import Share
from game.workshop.problems import counted

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_PALETTE_COLUMNS = 5
_RULES = {"best": "pickup always", "medium": "half and half", "worst": "obstacle 3 in 4"}


def state(editor: EditorScreen) -> object:
    desk, review = editor.desk, editor.tasks.review
    if desk.layer is Layer.TRACK:
        return track_fields(desk.spec), editor.entry.state
    shares = review.shares if review and desk.layer is Layer.PATHS else None
    return desk.layer, desk.tool, desk.spec.shape, shares


def draw(editor: EditorScreen, sheet: Sheet) -> None:
    layers = list(Layer)
    for pair in (layers[:2], layers[2:]):
        for box, layer in zip(sheet.row().columns(2), pair, strict=True):
            action_button(editor, sheet, box, layer.value, lit=layer is editor.desk.layer)
    sheet.rule()
    {Layer.LINE: _line, Layer.PIECES: _pieces, Layer.PATHS: _paths, Layer.TRACK: _track}[editor.desk.layer](
        editor, sheet
    )
    sheet.trim()


def _tools(editor: EditorScreen, sheet: Sheet, *tools: str) -> None:
    for tool in tools:
        box, held = sheet.row(27, 3), editor.desk.tool or "select"
        action_button(editor, sheet, box, tool, lit=tool == held, indent=28 if tool in GROUPS else 10)
        if tool in GROUPS:
            group_mark(sheet.art, box.left + 15, box.middle[1], tool)


def _line(editor: EditorScreen, sheet: Sheet) -> None:
    _tools(editor, sheet, "select", "point")
    if editor.desk.spec.shape == "circuit":
        _tools(editor, sheet, "start")
        sheet.paragraph("The line runs through its points in order, and closes by itself.")
    else:
        sheet.paragraph("The line runs from its first point to its last.")


def _pieces(editor: EditorScreen, sheet: Sheet) -> None:
    desk = editor.desk
    _tools(editor, sheet, "select", "furnish")
    for table, found in groupby(PALETTE, lambda piece: piece.table):
        pieces = list(found)
        sheet.heading(table.capitalize(), size=14)
        for first in range(0, len(pieces), _PALETTE_COLUMNS):
            for box, piece in zip(sheet.row(35, 3).columns(_PALETTE_COLUMNS), pieces[first:], strict=False):
                sheet.fill(box, CANDY if piece == desk.tool else faded(INK, 0.6))
                icon(sheet.art, *box.middle, 1.15, piece.pattern.kind, piece.name)
                take = partial(desk.take_tool, Layer.PIECES, piece)
                sheet.controls.append(Control(box, take, f"{piece.name}. {piece.advice}"))
    sheet.heading("Jumps land at", size=14)
    row = sheet.row(17)
    for left, (speed, (colour, dot)) in zip((8, 88, 154), ARC_STYLES.items(), strict=True):
        dot_mark(sheet.art, row.left + left, row.middle[1], dot, colour, 5)
        sheet.art.text(speed, row.left + left + 10, row.middle[1], SMALL, CREAM, "left")
    if isinstance(desk.tool, Piece):
        sheet.rule()
        sheet.heading(desk.tool.name, size=14)
        sheet.paragraph(desk.tool.advice, lines=2)


def _paths(editor: EditorScreen, sheet: Sheet) -> None:
    _tools(editor, sheet, "select", "decision", *GROUPS, "waypoint")
    sheet.rule()
    _tools(editor, sheet, "route", "route all", "route afresh")
    sheet.rule()
    shares = editor.tasks.review.shares if editor.tasks.review else {}
    if not shares:
        sheet.paragraph("Put a cane beside a log or boulder in a few places, then Route all.")
        return
    sheet.heading("Shares", f"of {counted(shares['best'].points, 'decision point')}", 14)
    for group, share in shares.items():
        _share(sheet, group, share)


def _share(sheet: Sheet, group: str, share: Share) -> None:
    art, box = sheet.art, sheet.row(53)
    sheet.fill(box, faded(INK, 0.5))
    y = box.top - 12
    group_mark(art, box.left + 12, y, group)
    art.text(group.capitalize(), box.left + 23, y, 14, CREAM, "left")
    art.text(_RULES[group], box.right - 8, y, SMALL, ICE, "right")
    for name, count, wanted in (
        ("Pickup", share.reward, share.wanted_reward),
        ("Hard", share.hazard, share.wanted_hazard),
    ):
        y -= 15
        art.text(name, box.left + 23, y, SMALL, ICE, "left")
        art.text(
            f"{round(count, 1):g}, wants {_whole(wanted)}", box.left + 74, y, SMALL, CREAM if share.ok else GOLD, "left"
        )
    if share.ok and share.reward + share.hazard:
        tick(art, box.right - 15, box.bottom + 16)
    else:
        severity_mark(art, box.right - 15, box.bottom + 15, "warning")


def _whole(count: float) -> str:
    """The rules' shares hold to the nearest whole count."""
    return f"{int(count)} or {int(count) + 1}" if count % 1 == 0.5 else str(round(count))


def _track(editor: EditorScreen, sheet: Sheet) -> None:
    for field in track_fields(editor.desk.spec):
        editor.entry.draw(sheet, field)
    sheet.y -= 4
    sheet.paragraph(editor.desk.spec.description or "Scenery is the seed that places the trees and cabins.")
