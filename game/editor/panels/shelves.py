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
from game.track.scenery import LANDMARK_KINDS
from game.ui.palette import BLUE, CANDY, CREAM, GOLD, ICE, INK, faded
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


def _pieces(*tables: str, landmarks: bool = False) -> list[_Ware]:
    chosen = (piece for piece in PALETTE if piece.table in tables and (piece.kind in LANDMARK_KINDS) == landmarks)
    return [_Ware(piece, piece.name, piece.advice, piece.picture, piece.rail_to_rail) for piece in chosen]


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
        (Phrase("Land"), _pieces("land")),
    ],
    "scenery": [(Phrase("Landmarks"), _pieces("scenery", landmarks=True)), (Phrase("Dressing"), _pieces("scenery"))],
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
    held = None
    for heading, wares in _SHELVES[editor.shelf]:
        sheet.heading(heading(), size=14)
        for first in range(0, len(wares), _COLUMNS):
            for box, ware in zip(sheet.row(35, 3).columns(_COLUMNS), wares[first:], strict=False):
                _draw_ware(sheet, box, ware, editor)
                held = ware if ware.tool == editor.tool else held
    if editor.shelf == "ground":
        _draw_legend(sheet)
    if held is not None and sheet.room > _ADVICE_ROOM:
        sheet.rule()
        sheet.heading(held.name(), size=14)
        sheet.paragraph(held.advice(), lines=min(int(sheet.room / 17), 5))


def _draw_ware(sheet: Sheet, box: Box, ware: _Ware, editor: Editor) -> None:
    sheet.fill(box, CANDY if ware.tool == editor.tool else faded(INK, 0.6))
    icon(sheet.art, *box.middle, 1.15, ware.picture, band=ware.band)
    tip = tr("{piece}. {advice}", piece=ware.name(), advice=ware.advice())
    sheet.controls.append(Control(box, partial(editor.take_tool, Layer.PIECES, ware.tool), tip))


def _draw_legend(sheet: Sheet) -> None:
    sheet.heading(tr("Jumps land at"), size=14)
    row = sheet.row(17)
    for left, (speed, (colour, dot)) in zip((8, 88, 154), ARC_STYLES.items(), strict=True):
        dot_mark(sheet.art, row.left + left, row.middle[1], dot, colour, 5)
        sheet.art.text(noun(speed), row.left + left + 10, row.middle[1], SMALL, CREAM, "left")
