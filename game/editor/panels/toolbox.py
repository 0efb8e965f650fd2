"""The panel on the left: the four layers, and the tools of the one that is open."""

from functools import partial

from game.editor.actions import Action, Actions
from game.editor.editing.commands import Commands
from game.editor.editing.editor import Editor, Layer
from game.editor.editing.fields import track_fields
from game.editor.editing.labels import label_of
from game.editor.editing.look_fields import colour_fields, dressing_fields
from game.editor.editing.tasks import Tasks
from game.editor.panels.entry import FieldEntry
from game.editor.panels.sheet import SMALL, Control, Sheet
from game.editor.panels.shelves import draw_shelves
from game.editor.scene.styles import group_mark, severity_mark, tick
from game.text import Phrase, tr, tr_as, tr_count
from game.ui.palette import BLUE, CREAM, GOLD, ICE, INK, faded
from game.workshop.crossings import Share, nearest_count

_RULES = {"best": Phrase("pickup always"), "medium": Phrase("half and half"), "worst": Phrase("obstacle 3 in 4")}
_PAGES = {"track": Phrase("Track"), "colours": Phrase("Colours"), "dressing": Phrase("Dressing")}


class Toolbox:
    def __init__(self, editor: Editor, tasks: Tasks, entry: FieldEntry, actions: Actions, commands: Commands) -> None:
        self._editor, self._tasks, self._entry, self._actions = editor, tasks, entry, actions
        self._commands, self._page = commands, "track"

    @property
    def state(self) -> object:
        editor, review = self._editor, self._tasks.review
        if editor.layer is Layer.TRACK:
            looks = self._page, editor.spec.colours, editor.spec.dressing
            return track_fields(editor.spec), looks, editor.draft.folder, self._entry.state
        shares = review.shares if review and editor.layer is Layer.PATHS else None
        bend = (self._commands.bend, self._entry.state) if editor.layer is Layer.LINE else None
        return editor.layer, editor.shelf, editor.kit, editor.tool, editor.spec.shape, shares, bend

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
        tools = {"point": do.point, "waypoint": do.waypoint, "decision": do.decision, "branch": do.branch, **do.paths}
        held = do.select if tool is None else tools.get(tool) if isinstance(tool, str) else None
        groups = {action: group for group, action in do.paths.items()}
        for action in actions:
            box = sheet.row(27, 3)
            sheet.button(box, action, lit=action is held, indent=28 if action in groups else 10)
            if action in groups:
                group_mark(sheet.art, box.left + 15, box.middle[1], groups[action])

    def _pair(self, sheet: Sheet, first: Action, second: Action) -> None:
        for box, action in zip(sheet.row(27, 3).columns(2), (first, second), strict=True):
            sheet.button(box, action, lit=action is self._actions.paste and self._editor.tool == "paste")

    def _line(self, sheet: Sheet) -> None:
        do, circuit = self._actions, self._editor.spec.shape == "circuit"
        self._tools(sheet, do.select, do.point, do.branch, *[do.start] * circuit)
        self._pair(sheet, do.select_all, do.paste)
        sheet.rule()
        self._tools(sheet, *do.go_on)
        for field in self._commands.bend_fields():
            self._entry.draw(sheet, field)
        sheet.rule()
        self._tools(sheet, do.mirror, do.reverse)
        if self._editor.tool == "branch":
            sheet.paragraph(do.branch.tip, GOLD, 3)
        elif circuit:
            sheet.paragraph(tr("The line runs through its points in order, and closes by itself."))
        else:
            sheet.paragraph(tr("The line runs from its first point to its last."))

    def _pieces(self, sheet: Sheet) -> None:
        do = self._actions
        self._tools(sheet, do.select, do.furnish)
        self._pair(sheet, do.select_all, do.paste)
        sheet.rule()
        draw_shelves(sheet, self._editor, do.shelves)

    def _paths(self, sheet: Sheet) -> None:
        do = self._actions
        self._tools(sheet, do.select, do.decision, *do.paths.values(), do.waypoint)
        self._pair(sheet, do.select_all, do.paste)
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
        spec = self._editor.spec
        for box, (page, label) in zip(sheet.row(24, 5).columns(len(_PAGES), 3), _PAGES.items(), strict=True):
            sheet.fill(box, BLUE if page == self._page else faded(INK, 0.6))
            sheet.art.text(label(), *box.middle, 14, GOLD if page == self._page else ICE)
            sheet.controls.append(Control(box, partial(setattr, self, "_page", page)))
        fields = {"colours": colour_fields, "dressing": dressing_fields}.get(self._page)
        for field in fields(spec) if fields else track_fields(spec, self._editor.draft.folder):
            self._entry.draw(sheet, field)
        if fields is None:
            sheet.y -= 4
            sheet.paragraph(spec.description or tr("Scenery is the seed that places the trees and cabins."), lines=5)


def _share(sheet: Sheet, group: str, share: Share) -> None:
    art, box = sheet.art, sheet.row(52, 2)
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
