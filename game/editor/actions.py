"""Everything that a key or a button can ask of the editor, with its keys and its words."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.editor.editing.desk import Layer
from game.editor.styles import GROUP_STYLES

if TYPE_CHECKING:
    from game.editor.screen import EditorScreen

_PAN_STEP = 70.0
_KEY_NAMES = {"control": "Ctrl", "escape": "Esc", "delete": "Del", "page_up": "PgUp", "page_down": "PgDn"}
_GROUP_AIMS = {
    "best": "always takes a cane or wreath, and misses the hard obstacles",
    "medium": "takes a pickup half the time, and meets a hard obstacle the other half",
    "worst": "meets a hard obstacle three times in four",
}


@dataclass(frozen=True)
class Action:
    label: str
    keys: str  # as Panda3D names them, with spaces between; the first is the one shown
    run: Callable[[EditorScreen], object]
    tip: str = ""
    repeats: bool = False

    @property
    def key(self) -> str:
        parts = self.keys.split()[0].split("-") if self.keys else []
        return "+".join(_KEY_NAMES.get(part, part.capitalize()) for part in parts)


def _arrow(key: str, right: int, up: int) -> Action:
    def run(editor: EditorScreen) -> None:
        if editor.desk.selection:
            editor.desk.nudge(right, up)
        else:
            editor.board.camera.pan(-right * _PAN_STEP, -up * _PAN_STEP)

    return Action("Nudge", key, run, repeats=True)


def _zoom(keys: str, factor: float) -> Action:
    return Action("Zoom", keys, lambda e: e.board.camera.zoom(factor, e.board.camera.focus), repeats=True)


def _layer(number: int, layer: Layer, tip: str) -> Action:
    return Action(layer.value, str(number), lambda e: e.desk.open_layer(layer), tip)


def _path(group: str) -> Action:
    tip = f"Click on the track to start a path. A {group} path {_GROUP_AIMS[group]}."
    key = GROUP_STYLES[group].key.lower()
    return Action(f"{group.capitalize()} path", key, lambda e: e.desk.take_tool(Layer.PATHS, group), tip)


ACTIONS = {
    "menu": Action("Menu", "escape", lambda e: e.open_menu(), "Start or open a track, save a copy, or leave."),
    "save": Action("Save", "control-s", lambda e: e.filing.save_named(), "Ctrl+S. The version before is kept."),
    "open": Action("Open", "control-o", lambda e: e.choose_track()),
    "undo": Action("Undo", "control-z", lambda e: e.desk.undo(), "Ctrl+Z", repeats=True),
    "redo": Action("Redo", "control-y shift-control-z", lambda e: e.desk.redo(), "Ctrl+Y", repeats=True),
    "view": Action("3D", "tab", lambda e: e.toggle_orbit(), "Look from above, or orbit in 3D."),
    "fit": Action("Fit", "f", lambda e: e.frame_selection(), "Show the selection, or else the whole track."),
    "snap": Action("Snap", "g", lambda e: e.desk.toggle_snapping(), "Keep what is placed or dragged to a grid."),
    "rivals": Action("Rivals", "r", lambda e: e.tasks.run_rivals(), "Race six rivals, and draw where they go."),
    "ride": Action("Ride", "t", lambda e: e.ride(), "Ride from the start, or press T with the pointer on the track."),
    "keys": Action("Keys", "h f1", lambda e: e.show_keys(), "List every key."),
    Layer.LINE.value: _layer(1, Layer.LINE, "Shape the centre line: its bends, heights, widths and banking."),
    Layer.PIECES.value: _layer(2, Layer.PIECES, "Place ramps, surfaces, obstacles and pickups."),
    Layer.PATHS.value: _layer(3, Layer.PATHS, "Give rivals their decision points, paths and waypoints."),
    Layer.TRACK.value: _layer(4, Layer.TRACK, "Set the name, theme, laps, rivals' speeds and medal times."),
    "select": Action("Select", "v", lambda e: e.desk.take_tool(e.desk.layer, None), "Click, drag, or draw a box."),
    "point": Action(
        "Add points",
        "a",
        lambda e: e.desk.take_adding_tool(),
        "Click beside the track to draw on from the selected point, or on it to add a point there.",
    ),
    "waypoint": Action("Add waypoints", "a", lambda e: e.desk.take_adding_tool(), "Click to add to the selected path."),
    "decision": Action(
        "Decision point",
        "d",
        lambda e: e.desk.take_tool(Layer.PATHS, "decision"),
        "Click on the track where rivals are to pick their next path.",
    ),
    **{group: _path(group) for group in GROUP_STYLES},
    "route": Action("Route this point", "p", lambda e: e.tasks.route_selected(), "Paths placed by hand are kept."),
    "route all": Action(
        "Route all", "shift-p", lambda e: e.tasks.route_all(), "Make the missing paths. Those placed by hand are kept."
    ),
    "route afresh": Action(
        "Route afresh",
        "control-p",
        lambda e: e.tasks.route_afresh(),
        "Place the decision points anew, as well as their paths.",
    ),
    "furnish": Action("Furnish for me", "u", lambda e: e.tasks.furnish(), "Lay pieces along a line that has none yet."),
    "start": Action("Start here", "s", lambda e: e.desk.start_here(), "Move the start line to the selected point."),
    "calibrate": Action(
        "Calibrate", "c", lambda e: e.tasks.calibrate(), "Race the track unseen, to set the speeds and medal times."
    ),
    "raise": Action("Raise", "page_up e", lambda e: e.desk.lift(1), repeats=True),
    "lower": Action("Lower", "page_down q", lambda e: e.desk.lift(-1), repeats=True),
    "duplicate": Action("Duplicate", "control-d", lambda e: e.desk.duplicate(), "Ctrl+D"),
    "delete": Action("Delete", "delete backspace", lambda e: e.desk.delete(), "Del or Backspace"),
    "select all": Action("Select all", "control-a", lambda e: e.desk.select(frozenset(e.desk.handles()))),
    "left": _arrow("arrow_left", -1, 0),
    "right": _arrow("arrow_right", 1, 0),
    "up": _arrow("arrow_up", 0, 1),
    "down": _arrow("arrow_down", 0, -1),
    "zoom in": _zoom("= + shift-=", 0.7),
    "zoom out": _zoom("-", 1 / 0.7),
}
BY_KEY = {key: action for action in ACTIONS.values() for key in action.keys.split()}
