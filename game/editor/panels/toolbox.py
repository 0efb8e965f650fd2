"""The panel on the left: the four layers, and the tools of the one that is open."""

from functools import partial

from game.editor.actions import Action, Actions
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.fields import track_fields
from game.editor.editing.items import PIECE_TABLES
from game.editor.editing.labels import label_of
from game.editor.editing.pieces import PALETTE, Piece
from game.editor.editing.tasks import Tasks
from game.editor.panels.entry import FieldEntry
from game.editor.panels.sheet import SMALL, Control, Sheet
from game.editor.scene.icons import icon
from game.editor.scene.jump_marks import ARC_STYLES
from game.editor.scene.styles import dot_mark, group_mark, severity_mark, tick
from game.text import Phrase, tr, tr_as, tr_count
from game.ui.palette import CANDY, CREAM, GOLD, ICE, INK, faded
from game.workshop.crossings import Share, nearest_count
from game.workshop.nouns import noun

_PALETTE_COLUMNS = 5
_ADVICE_ROOM = 60.0  # a palette with more rows leaves the advice to the tip
_TABLE_HEADINGS = Phrase("Ramps"), Phrase("Surfaces"), Phrase("Obstacles"), Phrase("Pickups")
_RULES = {"best": Phrase("pickup always"), "medium": Phrase("half and half"), "worst": Phrase("obstacle 3 in 4")}


class Toolbox:
    def __init__(self, editor: Editor, tasks: Tasks, entry: FieldEntry, actions: Actions) -> None:
        self._editor, self._tasks, self._entry, self._actions = editor, tasks, entry, actions

    @property
    def state(self) -> object:
        editor, review = self._editor, self._tasks.review
        if editor.layer is Layer.TRACK:
            return track_fields(editor.spec), self._entry.state
        shares = review.shares if review and editor.layer is Layer.PATHS else None
        return editor.layer, editor.tool, editor.spec.shape, shares

    def draw(self, sheet: Sheet) -> None:
        layers, opened = list(Layer), self._editor.layer
        for pair in (layers[:2], layers[2:]):
            for box, layer in zip(sheet.row().columns(2), pair, strict=True):
                sheet.button(box, self._actions.layers[layer], lit=layer is opened)
        sheet.rule()
        draw = {Layer.LINE: self._line, Layer.PIECES: self._pieces, Layer.PATHS: self._paths, Layer.TRACK: self._track}
        draw[opened](sheet)
        sheet.trim()

    def _tools(self, sheet: Sheet, *actions: Action) -> None:
        do, tool = self._actions, self._editor.tool
        tools = {"point": do.point, "waypoint": do.waypoint, "decision": do.decision, **do.paths}
        held = do.select if tool is None else tools[tool] if isinstance(tool, str) else None
        groups = {action: group for group, action in do.paths.items()}
        for action in actions:
            box = sheet.row(27, 3)
            sheet.button(box, action, lit=action is held, indent=28 if action in groups else 10)
            if action in groups:
                group_mark(sheet.art, box.left + 15, box.middle[1], groups[action])

    def _line(self, sheet: Sheet) -> None:
        self._tools(sheet, self._actions.select, self._actions.point)
        if self._editor.spec.shape == "circuit":
            self._tools(sheet, self._actions.start)
            sheet.paragraph(tr("The line runs through its points in order, and closes by itself."))
        else:
            sheet.paragraph(tr("The line runs from its first point to its last."))

    def _pieces(self, sheet: Sheet) -> None:
        editor = self._editor
        self._tools(sheet, self._actions.select, self._actions.furnish)
        for table, heading in zip(PIECE_TABLES, _TABLE_HEADINGS, strict=True):
            pieces = [piece for piece in PALETTE if piece.table == table]
            sheet.heading(heading(), size=14)
            for first in range(0, len(pieces), _PALETTE_COLUMNS):
                for box, piece in zip(sheet.row(35, 3).columns(_PALETTE_COLUMNS), pieces[first:], strict=False):
                    sheet.fill(box, CANDY if piece == editor.tool else faded(INK, 0.6))
                    icon(sheet.art, *box.middle, 1.15, piece.icon or piece.pattern.kind, band=piece.rail_to_rail)
                    tip = tr("{piece}. {advice}", piece=piece.name(), advice=piece.advice())
                    sheet.controls.append(Control(box, partial(editor.take_tool, Layer.PIECES, piece), tip))
        sheet.heading(tr("Jumps land at"), size=14)
        row = sheet.row(17)
        for left, (speed, (colour, dot)) in zip((8, 88, 154), ARC_STYLES.items(), strict=True):
            dot_mark(sheet.art, row.left + left, row.middle[1], dot, colour, 5)
            sheet.art.text(noun(speed), row.left + left + 10, row.middle[1], SMALL, CREAM, "left")
        if isinstance(editor.tool, Piece) and sheet.room > _ADVICE_ROOM:
            sheet.rule()
            sheet.heading(editor.tool.name(), size=14)
            sheet.paragraph(editor.tool.advice(), lines=2)

    def _paths(self, sheet: Sheet) -> None:
        do = self._actions
        self._tools(sheet, do.select, do.decision, *do.paths.values(), do.waypoint)
        sheet.rule()
        self._tools(sheet, do.route, do.route_all, do.route_afresh)
        sheet.rule()
        shares = self._tasks.review.shares if self._tasks.review else {}
        if not shares:
            sheet.paragraph(tr("Put a cane beside a log or boulder in a few places, then Route all."))
            return
        points = tr_count("of {count} decision point", "of {count} decision points", shares["best"].points)
        sheet.heading(tr("Shares"), points, 14)
        for group, share in shares.items():
            _share(sheet, group, share)

    def _track(self, sheet: Sheet) -> None:
        for field in track_fields(self._editor.spec):
            self._entry.draw(sheet, field)
        sheet.y -= 4
        sheet.paragraph(self._editor.spec.description or tr("Scenery is the seed that places the trees and cabins."))


def _share(sheet: Sheet, group: str, share: Share) -> None:
    art, box = sheet.art, sheet.row(53)
    sheet.fill(box, faded(INK, 0.5))
    y = box.top - 12
    group_mark(art, box.left + 12, y, group)
    art.text(label_of(group), box.left + 23, y, 14, CREAM, "left")
    art.text(_RULES[group](), box.right - 8, y, SMALL, ICE, "right")
    for name, count, wanted in (
        (tr("Pickup"), share.reward, share.wanted_reward),
        (tr_as("obstacle", "Hard"), share.hazard, share.wanted_hazard),
    ):
        y -= 15
        art.text(name, box.left + 23, y, SMALL, ICE, "left")
        counts = tr("{has:g}, wants {wanted}", has=round(count, 1), wanted=nearest_count(wanted))
        art.text(counts, box.left + 74, y, SMALL, CREAM if share.ok else GOLD, "left")
    if share.ok and share.reward + share.hazard:
        tick(art, box.right - 15, box.bottom + 16)
    else:
        severity_mark(art, box.right - 15, box.bottom + 15, "warning")
