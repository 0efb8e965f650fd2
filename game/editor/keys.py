"""Every key of the editor, on one page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.editor.actions import ACTIONS
from game.editor.menus import Dialog
from game.editor.status import small_key
from game.ui.drawing import Drawing
from game.ui.menu import Menu
from game.ui.palette import CREAM, GOLD

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

# Each row has its keys, as names of actions or in words, and what they do.
_COLUMNS: tuple[dict[str, tuple[tuple[str, str], ...]], ...] = (
    {
        "Look": (
            ("Wheel", "Zoom"),
            ("Right drag", "Pan, or turn in 3D"),
            ("Middle drag", "Pan"),
            ("view", "From above, or 3D"),
            ("fit", "Fit the view"),
            ("+,-", "Zoom"),
        ),
        "Try": (("ride", "Ride from the pointer"), ("rivals", "Race the rivals"), ("calibrate", "Calibrate")),
        "File": (("save", "Save"), ("open", "Open"), ("menu", "Back out, then the menu")),
    },
    {
        "Edit": (
            ("Line,Pieces,Paths,Track", "Layers"),
            ("select", "Select tool"),
            ("Drag", "Move, or select a box"),
            ("Shift+click", "Select more"),
            ("select all", "Select all"),
            ("Arrows", "Nudge, or pan"),
            ("snap", "Snapping on or off"),
            ("duplicate", "Duplicate"),
            ("delete", "Delete"),
            ("undo", "Undo"),
            ("redo", "Redo"),
            ("furnish", "Furnish a bare line"),
        ),
    },
    {
        "Line": (
            ("point", "Add points"),
            ("Ctrl+drag", "Height"),
            ("raise,lower", "Raise, lower"),
            ("start", "Start line to the point"),
        ),
        "Paths": (
            ("decision", "Decision point"),
            ("best", "New best path"),
            ("medium", "New medium path"),
            ("worst", "New worst path"),
            ("waypoint", "Add waypoints"),
            ("route", "Route this point"),
            ("route all", "Route the whole track"),
            ("route afresh", "Route afresh"),
        ),
    },
)


class KeysPage(Dialog):
    name = "editor keys"

    def __init__(self, editor: EditorScreen) -> None:
        super().__init__(editor, "Editor keys", 900, 560)
        art = Drawing()
        for column, sections in enumerate(_COLUMNS):
            y = 214.0
            for heading, rows in sections.items():
                art.text(heading, column * 290 - 420, y, 22, GOLD, "left")
                for keys, meaning in rows:
                    y -= 28
                    left = column * 290 - 420.0
                    for key in keys.split(","):
                        left += small_key(art, left, y, ACTIONS[key].key if key in ACTIONS else key) + 4
                    art.text(meaning, left + 4, y, 17, CREAM, "left")
                y -= 38
        art.attach(self.centre)
        self.menu = Menu([self._button(0, -228, "Back", lambda: None, 220)])
