"""Every key of the editor, on one page."""

from game.editor.actions import Action, Actions
from game.editor.dialogs.menus import Dialog
from game.editor.panels.status import small_key
from game.screens.shell import Shell
from game.text import tr, tr_as
from game.ui.drawing import Drawing
from game.ui.menu import Menu
from game.ui.palette import CREAM, GOLD

_Row = tuple[str, *tuple[Action | str, ...]]  # what is done, and its keys: those of actions, or in words
_PITCH = 22


class KeysPage(Dialog):
    name = "editor keys"

    def __init__(self, shell: Shell, actions: Actions) -> None:
        super().__init__(shell, tr("Editor keys"), 920, 590)
        art = Drawing()
        for column, sections in enumerate(_columns(actions)):
            y = 232.0
            for heading, rows in sections:
                art.text(heading, column * 300 - 436, y, 19, GOLD, "left")
                for meaning, *keys in rows:
                    y -= _PITCH
                    left = column * 300 - 436.0
                    for key in keys:
                        left += small_key(art, left, y, key.key if isinstance(key, Action) else key) + 4
                    art.text(meaning, left + 4, y, 15, CREAM, "left")
                y -= _PITCH + 7
        art.attach(self.centre)
        self.menu = Menu([self._button(0, -246, tr("Back"), lambda: None, 220)])


def _columns(do: Actions) -> list[list[tuple[str, list[_Row]]]]:
    look: list[_Row] = [
        (tr("Zoom"), tr("Wheel"), "+", "-"),
        (tr("Pan, or turn in 3D"), tr("Right drag")),
        (tr("Pan"), tr("Middle drag")),
        (tr("From above, or 3D"), do.view),
        (tr("Fit the view"), do.fit),
        (tr("Height profile"), do.profile),
    ]
    trying: list[_Row] = [
        (tr("Ride from the pointer"), do.ride),
        (tr("Test race, and another"), do.rivals, do.another_race),
        (tr("Play, and step"), do.play, do.step_back, do.step_on),
        (tr("Pick a rival"), do.next_rider),
        (tr("Where it next strays"), do.next_departure),
        (tr("Calibrate"), do.calibrate),
    ]
    file: list[_Row] = [(tr("Save, open"), do.save, do.open), (tr("Share, install"), do.share, do.install)]
    file += [(tr("Rename"), do.rename), (tr("Back out, then the menu"), do.menu)]
    edit: list[_Row] = [
        (tr("Layers"), *do.layers.values()),
        (tr("Select tool"), do.select),
        (tr("Move, or select a box"), tr("Drag")),
        (tr("Box of pieces and paths"), tr("Ctrl+drag")),
        (tr("Select more"), tr("Shift+click")),
        *((action.label, action) for action in (do.select_all, do.with_waypoints)),
        (tr("Nudge, or pan"), tr("Arrows")),
        (tr("Raise, lower"), do.lift, do.lower),
        (tr("Snapping on or off"), do.snap),
        (tr("Copy, cut"), do.copy, do.cut),
        (tr("Paste at the pointer"), do.paste),
        (tr("Duplicate, delete"), do.duplicate, do.delete),
        (tr("Undo, redo"), do.undo, do.redo),
    ]
    pieces: list[_Row] = [
        (tr("Shelves"), *do.shelves.values()),
        (tr("Turn, and size"), *(do.turn + do.resize)),
        (tr("Flip to the other side"), do.flip),
        (tr("Furnish a bare line"), do.furnish),
    ]
    line: list[_Row] = [
        *((action.label, action) for action in (do.point, do.branch, *do.go_on)),
        (tr("Height"), tr("Ctrl+drag")),
        (tr("Start line to the point"), do.start),
        *((action.label, action) for action in (do.mirror, do.reverse)),
    ]
    paths: list[_Row] = [
        (tr("Decision point"), do.decision),
        (tr("New best path"), do.paths["best"]),
        (tr("New medium path"), do.paths["medium"]),
        (tr("New worst path"), do.paths["worst"]),
        (tr("Add waypoints"), do.waypoint),
        (tr("Route this point"), do.route),
        (tr("Route the whole track"), do.route_all),
        (tr("Route afresh"), do.route_afresh),
    ]
    first = [(tr_as("heading of keys", "Look"), look), (tr("Try"), trying), (tr("File"), file)]
    return [first, [(tr("Edit"), edit), (tr("Pieces"), pieces)], [(tr("Line"), line), (tr("Paths"), paths)]]
