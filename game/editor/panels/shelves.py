"""The palette of pieces, on shelves that are shown one at a time."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.editor.actions import Action
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.pieces import PALETTE, Piece
from game.editor.editing.tools import Ready
from game.editor.panels.sheet import SMALL, Box, Control, Sheet
from game.editor.scene.icons import icon
from game.editor.scene.jump_marks import ARC_STYLES
from game.editor.scene.styles import dot_mark
from game.text import Phrase, tr
from game.track.scenery import KITS, LANDMARK_KINDS
from game.ui import font
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, ICE, INK, faded
from game.ui.parts import chevron
from game.workshop.edits.ready import SECTIONS
from game.workshop.nouns import noun

_COLUMNS = 5
_ADVICE_ROOM = 60.0  # a fuller shelf leaves the advice to the tip


class _Ware(NamedTuple):
    tool: Piece | Ready
    name: Phrase
    advice: Phrase
    picture: str
    band: bool = False


def _pieces(*tables: str, landmarks: bool = False, kit: int = 0) -> list[_Ware]:
    chosen = [piece for piece in PALETTE if piece.table in tables and (piece.kind in LANDMARK_KINDS) == landmarks]
    chosen = [piece for piece in chosen if piece.table != "scenery" or piece.kind in KITS[kit].kinds]
    return [_Ware(piece, piece.name, piece.advice, piece.picture, piece.rail_to_rail) for piece in chosen]


def _kit_shelf(kit: int) -> list[tuple[Phrase, list[_Ware]]]:
    landmarks, dressing = _pieces("scenery", landmarks=True, kit=kit), _pieces("scenery", kit=kit)
    return [(Phrase("Landmarks"), landmarks), (Phrase("Dressing"), dressing)]


_READY = [_Ware(Ready(kind), section.label, section.hint, kind) for kind, section in SECTIONS.items()]
_SHELVES = {
    "ground": [(Phrase("Ramps and gaps"), _pieces("ramps", "gaps")), (Phrase("Surfaces"), _pieces("surfaces"))],
    "things": [
        (Phrase("Obstacles"), _pieces("obstacles")),
        (Phrase("Pickups"), _pieces("pickups")),
        (Phrase("Moving hazards"), _pieces("hazards")),
    ],
    "sides": [
        (Phrase("Edges"), _pieces("edges")),
        (Phrase("Covers"), _pieces("covers")),
        (Phrase("Land and paving"), _pieces("land", "paving")),
    ],
    "scenery": _kit_shelf(0),
    "ready": [(Phrase("Ready sections"), _READY)],
}


def draw_shelves(sheet: Sheet, editor: Editor, tabs: Mapping[str, Action]) -> None:
    names = list(_SHELVES)
    for some in (names[:3], names[3:]):
        for box, name in zip(sheet.row(24, 3).columns(len(some), 3), some, strict=True):
            opened = name == editor.shelf
            sheet.fill(box, BLUE if opened else faded(INK, 0.6))
            sheet.art.text(tabs[name].label, *box.middle, 14, GOLD if opened else ICE)
            sheet.controls.append(Control(box, tabs[name].run, tabs[name].tip))
    held, named = None, editor.shelf == "scenery" and editor.kit > 0  # a place's kinds have no icons
    if editor.shelf == "scenery":
        _draw_kits(sheet, editor)
    height, columns = (22, 2) if named else (35, _COLUMNS)
    for heading, wares in _kit_shelf(editor.kit) if named else _SHELVES[editor.shelf]:
        sheet.heading(heading(), size=14)
        for first in range(0, len(wares), columns):
            for box, ware in zip(sheet.row(height, 3).columns(columns), wares[first:], strict=False):
                _draw_ware(sheet, box, ware, editor, named)
                held = ware if ware.tool == editor.tool else held
    if editor.shelf == "ground":
        _draw_legend(sheet)
    if held is not None and sheet.room > _ADVICE_ROOM:
        sheet.rule()
        sheet.heading(held.name(), size=14)
        sheet.paragraph(held.advice(), lines=min(int(sheet.room / 17), 5))


def _draw_kits(sheet: Sheet, editor: Editor) -> None:
    def turn(step: int) -> None:
        editor.kit = (editor.kit + step) % len(KITS)

    row, tip = sheet.row(24, 3), tr("Each of the game's places has scenery of its own. Click or scroll for the next.")
    sheet.fill(row, faded(INK, 0.6))
    sheet.art.text(font.shortened(KITS[editor.kit].label(), 14, row.width - 50), *row.middle, 14, CREAM)
    for box, step in zip(row.columns(2, 0), (-1, 1), strict=True):
        chevron(sheet.art, row.middle[0] + step * (row.width / 2 - 13), row.middle[1], 6, 90 - 90 * step, GOLD)
        sheet.controls.append(Control(box, partial(turn, step), tip, turn))


def _draw_ware(sheet: Sheet, box: Box, ware: _Ware, editor: Editor, named: bool) -> None:
    sheet.fill(box, CANDY if ware.tool == editor.tool else faded(INK, 0.6))
    if named:
        sheet.art.text(font.shortened(ware.name(), 12, box.width - 6), *box.middle, 12, CREAM)
    else:
        icon(sheet.art, *box.middle, 1.15, ware.picture, band=ware.band)
    tip = tr("{piece}. {advice}", piece=ware.name(), advice=ware.advice())
    sheet.controls.append(Control(box, partial(editor.take_tool, Layer.PIECES, ware.tool), tip))


def _draw_legend(sheet: Sheet) -> None:
    sheet.heading(tr("Jumps land at"), size=14)
    row = sheet.row(17)
    for left, (speed, (colour, dot)) in zip((8, 88, 154), ARC_STYLES.items(), strict=True):
        dot_mark(sheet.art, row.left + left, row.middle[1], dot, colour, 5)
        sheet.art.text(noun(speed), row.left + left + 10, row.middle[1], SMALL, CREAM, "left")
