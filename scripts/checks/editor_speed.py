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

import numpy as np

from game.app.application import App
from game.app.editing import Editing
from game.app.options import ViewOptions
from game.editor.editing import reports
from game.editor.editing.draft import Draft
from game.editor.editing.editor import Layer
from game.editor.events import Event
from game.editor.screen import EditorScreen
from game.track import GROUPS, Track, schema
from game.view.quality import QUALITIES
from game.view.themes import THEMES
from game.view.world.landscape import Landscape
from scripts.checks.figures import Figure, report

DRAGGED_LENGTH = 7000
LENGTHS = (3750, 7500, 15000)
DRAG_FRAMES = 60
SLOWEST_FRAME_MS = 50
MOST_GROWTH = 1.3  # the cost of a kilometre on the longest track, over that on the shortest
_TRIES = 5
_SECTION = 140
_PETAL = 600


def winding_circuit(length: float) -> schema.TrackSpec:
    """A ring with a bend every 300 m, and as many points, pieces and waypoints to the kilometre as a shipped track."""
    angles = np.linspace(0, math.tau, round(length / 45), endpoint=False)
    waves = np.sin(angles * round(length / _PETAL))
    radii = length / math.tau / 1.07 + 48 * waves
    places = np.column_stack([radii * np.cos(angles), radii * np.sin(angles), 4 * waves]).round(1)
    line = tuple(schema.ControlPoint(x, y, z, bank=8) for x, y, z in places.tolist())
    starts = range(20, int(Track(schema.TrackSpec(1, line), "").length) - _SECTION, _SECTION)

    def paths(at: int) -> tuple[schema.PathSpec, ...]:
        return tuple(
            schema.PathSpec(group, tuple((at + along, side) for along in (20, 50, 90, 130)))
            for group, side in zip(GROUPS, (4, 0, -4), strict=True)
        )

    return schema.TrackSpec(
        1,
        line,
        ramps=tuple(schema.RampSpec("ramp", at + 70, 8, 1.2) for at in starts[::2]),
        surfaces=tuple(schema.SurfaceSpec("ice", at + 70, 25, width=6) for at in starts[1::2]),
        obstacles=tuple(
            each
            for at in starts
            for each in (schema.ObstacleSpec("cone", at + 9, 6), schema.ObstacleSpec("log", at + 50, -4))
        ),
        pickups=tuple(schema.PickupSpec("cane", at + 50, 4) for at in starts),
        decisions=tuple(schema.DecisionSpec(at, paths(at)) for at in starts),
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
    app.update(1.0)
    while not (screen.board.track_view.up_to_date and screen.board.camera.at_rest):
        app.update(1.0)


def drag(app: App, screen: EditorScreen, layer: Layer, kind: str, close_up: bool) -> list[float]:
    """Each frame's time while something goes round in a circle with snapping off, so that every frame is an edit."""
    editor = screen.editor
    editor.open_layer(layer)
    editor.select(frozenset())
    editor.snapping = False
    refs, points = screen.pointer.handles()
    index = [index for index, ref in enumerate(refs) if ref.kind == kind][10]
    screen.board.camera.frame(points[index : index + 1] if close_up else points, 200)
    settle(app, screen)
    x, y = screen.events.pointer = tuple(screen.board.camera.project(points[index])[0][0].tolist())
    app.update(0.016)
    screen.events.waiting.append(Event("down", "mouse1"))
    app.update(0.016)
    times, before = [], editor.spec
    for turn in np.linspace(0, 5, DRAG_FRAMES).tolist():
        screen.events.pointer = x + 12 * math.cos(turn), y + 12 * math.sin(turn)
        times.append(cpu_ms(lambda: app.update(0.016)))
    screen.events.waiting.append(Event("up", "mouse1"))
    times.append(cpu_ms(lambda: app.update(0.016)))
    if editor.draft.spec == before:
        raise RuntimeError(f"The {kind} did not move.")
    editor.undo()
    return times


def drag_figures(app: App) -> Iterator[Figure]:
    screen = open_track(app, winding_circuit(DRAGGED_LENGTH))
    for layer, kind in ((Layer.LINE, "point"), (Layer.PIECES, "piece"), (Layer.PATHS, "waypoint")):
        for view, close_up in (("close up", True), ("whole track", False)):
            median, slow = np.percentile(drag(app, screen, layer, kind, close_up), (50, 95)).tolist()
            yield Figure(f"{kind}, {view}: median {median:.0f} ms; 95th percentile", slow, "<=", SLOWEST_FRAME_MS)


def growth_figures(app: App) -> Iterator[Figure]:
    builds: dict[str, Callable[[schema.TrackSpec], object]] = {
        "the track": lambda spec: Track(spec, ""),
        "the editor's scene": lambda spec: open_track(app, spec),
        "the live check": reports.review,
        "a test ride's landscape": lambda spec: Landscape(Track(spec, ""), THEMES[spec.theme], QUALITIES["low"]),
        "the same with lakes": lambda spec: Landscape(Track(spec, ""), THEMES["glacier"], QUALITIES["low"]),
    }
    for name, build in builds.items():
        build(winding_circuit(_PETAL))  # loads the code and the models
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
