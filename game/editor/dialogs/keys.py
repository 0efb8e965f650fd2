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


class KeysPage(Dialog):
    name = "editor keys"

    def __init__(self, shell: Shell, actions: Actions) -> None:
        super().__init__(shell, tr("Editor keys"), 900, 560)
        art = Drawing()
        for column, sections in enumerate(_columns(actions)):
            y = 214.0
            for heading, rows in sections:
                art.text(heading, column * 290 - 420, y, 22, GOLD, "left")
                for meaning, *keys in rows:
                    y -= 28
                    left = column * 290 - 420.0
                    for key in keys:
                        left += small_key(art, left, y, key.key if isinstance(key, Action) else key) + 4
                    art.text(meaning, left + 4, y, 17, CREAM, "left")
                y -= 38
        art.attach(self.centre)
        self.menu = Menu([self._button(0, -228, tr("Back"), lambda: None, 220)])


def _columns(do: Actions) -> list[list[tuple[str, list[_Row]]]]:
    look: list[_Row] = [
        (tr("Zoom"), tr("Wheel")),
        (tr("Pan, or turn in 3D"), tr("Right drag")),
        (tr("Pan"), tr("Middle drag")),
        (tr("From above, or 3D"), do.view),
        (tr("Fit the view"), do.fit),
        (tr("Zoom"), "+", "-"),
    ]
    trying: list[_Row] = [(tr("Ride from the pointer"), do.ride), (tr("Race the rivals"), do.rivals)]
    trying += [(tr("Calibrate"), do.calibrate)]
    file: list[_Row] = [(tr("Save"), do.save), (tr("Open"), do.open), (tr("Back out, then the menu"), do.menu)]
    edit: list[_Row] = [
        (tr("Layers"), *do.layers.values()),
        (tr("Select tool"), do.select),
        (tr("Move, or select a box"), tr("Drag")),
        (tr("Select more"), tr("Shift+click")),
        (tr("Select all"), do.select_all),
        (tr("Nudge, or pan"), tr("Arrows")),
        (tr("Snapping on or off"), do.snap),
        *((action.label, action) for action in (do.duplicate, do.delete, do.undo, do.redo)),
        (tr("Furnish a bare line"), do.furnish),
    ]
    line: list[_Row] = [
        (tr("Add points"), do.point),
        (tr("Height"), tr("Ctrl+drag")),
        (tr("Raise, lower"), do.lift, do.lower),
        (tr("Start line to the point"), do.start),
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
    return [first, [(tr("Edit"), edit)], [(tr("Line"), line), (tr("Paths"), paths)]]
