"""How the editor keeps up with a drag on a 7 km track, and how building a track grows up to 15 km.

Times are CPU time. Exits with 1 if a figure misses its target.
"""

import math
import os
import sys
import tempfile
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np

from game.app.application import App
from game.app.editing import Editing
from game.app.options import ViewOptions
from game.editor.editing import reports
from game.editor.editing.draft import Draft
from game.editor.editing.editor import Layer
from game.editor.editing.items import Ref
from game.editor.events import Event
from game.editor.panels.profile_plot import profile_points
from game.editor.screen import EditorScreen
from game.track import Track, schema
from game.view.quality import QUALITIES
from game.view.themes import THEMES
from game.view.world.landscape import Landscape
from scripts.checks.figures import Figure, report
from scripts.checks.winding_circuit import winding_circuit

DRAGGED_LENGTH = 7000
LENGTHS = (3750, 7500, 15000)
DRAG_FRAMES = 60
SLOWEST_FRAME_MS = 50
MOST_GROWTH = 1.3  # the cost of a kilometre on the longest track, over that on the shortest
_TRIES = 5
_SHORT = 600


class Dragged(NamedTuple):
    name: str
    layer: Layer
    ref: Ref
    in_profile: bool = False


DRAGGED = (
    Dragged("a point of the line", Layer.LINE, Ref("line", 10)),
    Dragged("a branch's point", Layer.LINE, Ref("branches", 1, 1)),
    Dragged("a point in the height profile", Layer.LINE, Ref("line", 10), in_profile=True),
    Dragged("a ramp", Layer.PIECES, Ref("ramps", 10)),
    Dragged("a hazard", Layer.PIECES, Ref("hazards", 2)),
    Dragged("a waypoint", Layer.PATHS, Ref("decisions", 0, 2, 2)),
)


def cpu_ms(work: Callable[[], object]) -> float:
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)


def peak_mb(work: Callable[[], object]) -> float:
    """Of Python's and numpy's memory."""
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def open_track(app: App, spec: schema.TrackSpec) -> EditorScreen:
    screen = Editing(app.services, app.base, app.quit).show(Draft.new(spec))
    settle(app, screen)
    return screen


def settle(app: App, screen: EditorScreen) -> None:
    board = screen.board
    app.update(1.0)
    while not (board.track_view.up_to_date and board.camera.at_rest and board.land.up_to_date):
        time.sleep(0.02 * (not board.land.up_to_date))
        app.update(1.0)


def drag(app: App, screen: EditorScreen, dragged: Dragged, close_up: bool) -> list[float]:
    """Each frame's time while something goes round in a circle with snapping off, so that every frame is an edit."""
    editor, camera, profile = screen.editor, screen.board.camera, screen.panels.profile
    editor.open_layer(dragged.layer)
    editor.select(frozenset())
    editor.snapping, profile.opened = False, dragged.in_profile or camera.orbiting
    refs, points = screen.pointer.handles()
    index = refs.index(dragged.ref)
    camera.frame(points[index : index + 1] if close_up else points, 200)
    settle(app, screen)
    x, y = camera.project(points[index])[0][0].tolist()
    if dragged.in_profile:
        assert profile.plot is not None and editor.track is not None
        refs, distances, heights = profile_points(editor.track)
        x, _, y = profile.plot.spots(distances, heights)[refs.index(dragged.ref)].tolist()
    screen.events.pointer = x, y
    app.update(0.016)
    screen.events.waiting.append(Event("down", "mouse1"))
    app.update(0.016)
    times, before = [], editor.spec
    for turn in np.linspace(0.5, 5.5, DRAG_FRAMES).tolist():
        screen.events.pointer = x + 12 * math.cos(turn), y + 12 * math.sin(turn)
        times.append(cpu_ms(lambda: app.update(0.016)))
    screen.events.waiting.append(Event("up", "mouse1"))
    times.append(cpu_ms(lambda: app.update(0.016)))
    if editor.draft.spec == before:
        raise RuntimeError(f"{dragged.name} did not move.")
    editor.undo()
    return times


def drag_figures(app: App) -> Iterator[Figure]:
    """The 3D view has its land, and the height profile open."""
    screen = open_track(app, winding_circuit(DRAGGED_LENGTH))
    for view, close_up in (("close up", True), ("whole track", False), ("3D", True)):
        if view == "3D":
            screen.actions.view.run()
        for dragged in DRAGGED:
            median, slow = np.percentile(drag(app, screen, dragged, close_up), (50, 95)).tolist()
            name = f"{dragged.name}, {view}: median {median:.0f} ms; 95th percentile"
            yield Figure(name, slow, "<=", SLOWEST_FRAME_MS)


def growth_figures(app: App) -> Iterator[Figure]:
    builds: dict[str, Callable[[schema.TrackSpec], object]] = {
        "the track": lambda spec: Track(spec, ""),
        "the editor's scene": lambda spec: open_track(app, spec),
        "the live check": reports.review,
        "a test ride's landscape": lambda spec: Landscape(Track(spec, ""), THEMES[spec.theme], QUALITIES["low"]),
        "the same with lakes": lambda spec: Landscape(Track(spec, ""), THEMES["glacier"], QUALITIES["low"]),
    }
    for name, build in builds.items():
        build(winding_circuit(_SHORT))  # loads the code and the models
        for unit, measure, tries in (("ms", cpu_ms, _TRIES), ("MB", peak_mb, 1)):
            # The lengths take turns, so that a slow spell of the machine falls on them all. Each round is a metre
            # longer, so that none finds the last one's work in a cache.
            rounds = [
                [measure(partial(build, winding_circuit(length + extra))) for length in LENGTHS]
                for extra in range(tries)
            ]
            costs = np.min(rounds, axis=0).tolist()
            growth = costs[-1] / LENGTHS[-1] / (costs[0] / LENGTHS[0])
            yield Figure(f"{name}: {', '.join(f'{cost:.0f}' for cost in costs)} {unit}", growth, "<=", MOST_GROWTH)


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELFZERO_HOME"] = home
        app = App(ViewOptions(size=(1280, 720), quality="low"), offscreen=True)
        try:
            dragging = report(f"A frame of a drag on {DRAGGED_LENGTH} m, all but the drawing", drag_figures(app))
            title = f"Building {', '.join(map(str, LENGTHS))} m, and the last's cost a metre over the first's"
            growing = report(title, growth_figures(app))
        finally:
            app.screens.clear()
    return 0 if dragging and growing else 1


if __name__ == "__main__":
    sys.exit(main())
