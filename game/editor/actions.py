"""Everything that a key or a button can ask of the editor, with its keys and its words."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.editor.editing.editor import Editor, Layer
from game.editor.editing.tasks import Tasks
from game.editor.scene.camera import EditorCamera
from game.editor.scene.framing import bring_into_view, frame_selection, track_outline
from game.editor.scene.pointer import Pointer
from game.sim import TICK_RATE
from game.text import Phrase, tr, tr_as

# What the editor and its menu answer with.
Choice = Literal[
    "menu",
    "keys",
    "open",
    "circuit",
    "point-to-point",
    "generate",
    "ride",
    "save",
    "save a copy",
    "leave",
    "share",
    "install",
    "rename",
    "delete",
    "restore",
]
Run = Callable[[], object]

_PAN_STEP = 70.0
_ARROWS = {"arrow_left": (-1, 0), "arrow_right": (1, 0), "arrow_up": (0, 1), "arrow_down": (0, -1)}
_LAYERS = (
    (Layer.LINE, Phrase("Line"), Phrase("Shape the centre line: its bends, heights, widths, banking and branches.")),
    (Layer.PIECES, Phrase("Pieces"), Phrase("Place ramps, gaps, obstacles, hazards, edges, tunnels and scenery.")),
    (Layer.PATHS, Phrase("Paths"), Phrase("Give rivals their decision points, paths and waypoints.")),
    (
        Layer.TRACK,
        Phrase("Track"),
        Phrase("Set the name, theme, colours, music, laps, rivals' speeds and medal times."),
    ),
)
_SHELVES = (
    ("ground", Phrase("Ground"), Phrase("5: ramps, gaps, banks and surfaces.")),
    ("things", Phrase("Things"), Phrase("6: obstacles, pickups and moving hazards.")),
    ("sides", Phrase("Sides"), Phrase("7: edges, tunnels, roofs and the land beside the track.")),
    ("scenery", Phrase("Scenery", "shelf"), Phrase("8: landmarks, trees, houses and your own models.")),
    ("ready", Phrase("Ready", "shelf"), Phrase("9: whole sections that drop in with their paths.")),
)
_PATHS = (
    ("best", "b", Phrase("Best path")),
    ("medium", "n", Phrase("Medium path")),
    ("worst", "w", Phrase("Worst path")),
)
_PATH_AIMS = {
    "best": Phrase("A best path always takes a cane or wreath, and misses the hard obstacles."),
    "medium": Phrase("A medium path takes a pickup half the time, and meets a hard obstacle the other half."),
    "worst": Phrase("A worst path meets a hard obstacle three times in four."),
}


@dataclass(frozen=True)
class Action:
    keys: str  # as Panda3D names them, with spaces between; the first is the one shown
    run: Run
    label: str  # of its button, if it has one
    tip: str
    repeats: bool

    @property
    def key(self) -> str:
        names = {"control": tr("Ctrl"), "shift": tr("Shift"), "escape": tr("Esc"), "delete": tr("Del")}
        names |= {"tab": tr("Tab"), "space": tr("Space"), "page_up": tr("PgUp"), "page_down": tr("PgDn")}
        return "+".join(names.get(part, part.upper()) for part in self.keys.split()[0].split("-"))


class Actions:
    def __init__(
        self,
        editor: Editor,
        tasks: Tasks,
        camera: EditorCamera,
        pointer: Pointer,
        save: Run,
        choose: Callable[[Choice], None],
        profile: Run,
    ) -> None:
        self.by_key: dict[str, Action] = {}

        def add(keys: str, run: Run, label: str = "", tip: str = "", *, repeats: bool = False) -> Action:
            action = Action(keys, run, label, tip, repeats)
            self.by_key |= dict.fromkeys(keys.split(), action)
            return action

        def go_on(way: int) -> None:
            pointer.commands.go_on(way)
            bring_into_view(editor, camera)

        def nudge(right: int, up: int) -> None:
            if editor.selection:
                editor.nudge(right, up)
            else:
                camera.pan(-right * _PAN_STEP, -up * _PAN_STEP)

        self.menu = add(
            "escape", lambda: choose("menu"), tr("Menu"), tr("Start or open a track, save a copy, or leave.")
        )
        self.save = add("control-s", save, tr("Save"), tr("Ctrl+S. The version before is kept."))
        self.open = add("control-o", lambda: choose("open"))
        self.share = add("control-e", lambda: choose("share"), tr("Share"))
        self.install = add("control-i", lambda: choose("install"), tr("Install"))
        self.rename = add("f2", lambda: choose("rename"), tr("Rename"))
        self.undo = add("control-z", editor.undo, tr("Undo"), tr("Ctrl+Z"), repeats=True)
        self.redo = add("control-y shift-control-z", editor.redo, tr("Redo"), tr("Ctrl+Y"), repeats=True)
        tip = tr("Look from above, or orbit in 3D.")
        self.view = add("tab", lambda: camera.toggle_orbit(track_outline(editor)), tr("3D"), tip)
        tip = tr("Show the selection, or else the whole track.")
        self.fit = add("f", lambda: frame_selection(editor, camera), tr("Fit"), tip)
        self.snap = add("g", editor.toggle_snapping, tr("Snap"), tr("Keep what is placed or dragged to a grid."))
        self.rivals = add("r", tasks.run_rivals, tr("Rivals"), tr("Run a test race, to play and scrub."))
        self.another_race = add("shift-r", tasks.run_another_race)
        self.profile = add("i", profile, tr("Heights"), tr("Show or hide the height profile, whose points drag."))
        scrubber = tasks.scrubber
        self.play = add("space", scrubber.toggle, tr("Play"), tr("Space plays and pauses the test race."))
        tip = tr("Z goes back a tick, and Shift+Z a second.")
        self.step_back = add("z", partial(scrubber.step, -1), tip=tip, repeats=True)
        tip = tr("X goes on a tick, and Shift+X a second.")
        self.step_on = add("x", partial(scrubber.step, 1), tip=tip, repeats=True)
        add("shift-z", partial(scrubber.step, -TICK_RATE), repeats=True)
        add("shift-x", partial(scrubber.step, TICK_RATE), repeats=True)
        add("home", partial(scrubber.seek, 0))
        add("end", lambda: scrubber.seek(scrubber.last_tick))
        self.next_rider = add("o", partial(scrubber.pick_next, 1))
        add("shift-o", partial(scrubber.pick_next, -1))
        tip = tr("Go to the next time that this rival leaves its path.")
        self.next_departure = add("shift-space", scrubber.to_next_departure, tr("Next"), tip)
        tip = tr("Ride from the start, or press T with the pointer on the track.")
        self.ride = add("t", lambda: choose("ride"), tr("Ride"), tip)
        self.keys = add("h f1", lambda: choose("keys"), tr("Keys"), tr("List every key."))
        self.layers = {
            layer: add(str(number), partial(editor.open_layer, layer), label(), tip())
            for number, (layer, label, tip) in enumerate(_LAYERS, 1)
        }
        tip = tr("Click, drag, or draw a box.")
        self.select = add("v", lambda: editor.take_tool(editor.layer, None), tr_as("tool", "Select"), tip)
        tip = tr("Click beside the track to draw on from the selected point, or on it to add a point there.")
        self.point = add("a", editor.take_adding_tool, tr("Add points"), tip)
        tip = tr("Click to add to the selected path.")
        self.waypoint = add("a", editor.take_adding_tool, tr("Add waypoints"), tip)
        tip = tr("Click on the track where rivals are to pick their next path.")
        self.decision = add("d", lambda: editor.take_tool(Layer.PATHS, "decision"), tr("Decision point"), tip)
        self.paths: dict[str, Action] = {}
        for group, key, label in _PATHS:
            tip = tr("Click on the track to start a path. {aim}", aim=_PATH_AIMS[group]())
            self.paths[group] = add(key, partial(editor.take_tool, Layer.PATHS, group), label(), tip)
        self.route = add("p", tasks.route_selected, tr("Route this point"), tr("Paths placed by hand are kept."))
        tip = tr("Make the missing paths. Those placed by hand are kept.")
        self.route_all = add("shift-p", tasks.route_all, tr("Route all"), tip)
        tip = tr("Place the decision points anew, as well as their paths.")
        self.route_afresh = add("control-p", tasks.route_afresh, tr("Route afresh"), tip)
        self.furnish = add("u", tasks.furnish, tr("Furnish for me"), tr("Lay pieces along a line that has none yet."))
        self.start = add("s", editor.start_here, tr("Start here"), tr("Move the start line to the selected point."))
        tip = tr("Race the track unseen, to set the speeds and medal times.")
        self.calibrate = add("c", tasks.calibrate, tr("Calibrate"), tip)
        self.lift = add("page_up e", lambda: editor.lift(1), repeats=True)
        self.lower = add("page_down q", lambda: editor.lift(-1), repeats=True)
        self.duplicate = add("control-d", editor.duplicate, tr("Duplicate"), tr("Ctrl+D"))
        self.delete = add("delete backspace", editor.delete, tr("Delete"), tr("Del or Backspace"))
        self.shelves = {
            shelf: add(str(number), partial(editor.open_shelf, shelf), label(), tip())
            for number, (shelf, label, tip) in enumerate(_SHELVES, 5)
        }
        commands = pointer.commands
        tip = tr("Ctrl+A. A second time, it takes the pieces and the paths together.")
        self.select_all = add("control-a", commands.select_all, tr("Select all"), tip)
        tip = tr("Select the waypoints that lead past these pieces too, to move or copy them together.")
        self.with_waypoints = add("shift-a", commands.select_with_waypoints, tr("With waypoints"), tip)
        self.copy = add("control-c", commands.copy, tr("Copy"), tr("Ctrl+C"))
        self.cut = add("control-x", commands.cut, tr("Cut"), tr("Ctrl+X"))
        self.paste = add(
            "control-v", pointer.paste, tr("Paste"), tr("Then click where it goes. Ctrl+V pastes at the pointer.")
        )
        self.flip = add("m", commands.flip, tr("Flip"), tr("Swap left and right for what is selected."))
        self.mirror = Action("m", commands.mirror, tr("Mirror"), tr("Swap left and right for the whole track."), False)
        self.reverse = add("shift-m", commands.reverse, tr("Reverse"), tr("Race the track the other way round."))
        tip = tr("Click the main line where it leaves, then its points, then the main line where it joins.")
        self.branch = add("y", partial(editor.take_tool, Layer.LINE, "branch"), tr("Draw a branch"), tip)
        tip = tr("Go on from the selected point, or from the last, by the sizes below.")
        self.go_on = [
            add(key, partial(go_on, way), label, tip)
            for key, way, label in (("j", 1, tr("Arc left")), ("l", 0, tr("Straight")), ("k", -1, tr("Arc right")))
        ]
        self.turn = [add(key, partial(commands.turn, by), repeats=True) for key, by in (("[", 15), ("]", -15))]
        self.resize = [add(key, partial(commands.resize, by), repeats=True) for key, by in ((",", -0.1), (".", 0.1))]
        for key, way in _ARROWS.items():
            add(key, partial(nudge, *way), repeats=True)
        add("= + shift-=", lambda: camera.zoom(0.7, camera.focus), repeats=True)
        add("-", lambda: camera.zoom(1 / 0.7, camera.focus), repeats=True)
