"""What `elfzero bench` doesn't measure of frames: python -m scripts.speed.frame_probes NAME [ARGUMENT]."""

import json
import resource
import sys
import time
from collections.abc import Iterator
from itertools import pairwise

from game.app.application import App
from game.app.options import ViewOptions
from game.input.bindings import Command
from game.modes import RaceSetup
from game.sim import TICK, TICK_RATE
from game.track import DEFAULT_TRACK, SHIPPED_TRACKS, Track, load_track
from scripts.checks.winding_circuit import winding_circuit

_TIMED_TICKS = 15 * TICK_RATE
_TICKS_A_FRAME = 20  # on the long track


def _app() -> App:
    return App(ViewOptions(quality="low", render_scale=100), vsync=False)


def main_thread(mode: str) -> dict[str, float]:
    """Its share of real time if each frame is a tick. Every frame is drawn, but the drawing isn't counted."""
    app = _app()
    race = app.menus.start_race(RaceSetup(load_track(DEFAULT_TRACK), mode=mode, player="expert")).session.race
    update, spent, since = app.update, 0.0, 0.0

    def draw() -> None:
        nonlocal spent, since
        spent += (time.thread_time() - since) * (race.tick > 0)
        app.draw()
        if race.tick >= _TIMED_TICKS:
            app.quit()
        since = time.thread_time()

    app.update = lambda dt: update(TICK)  # type: ignore[method-assign]
    app.run(draw)
    return {"share": spent / (race.tick * TICK)}


def _browsing() -> Iterator[tuple[float, Command]]:
    """Each press, and the seconds before it: into the track list, along it slowly, back fast, and on to the rider."""
    yield from [(4, Command.CONFIRM), (1, Command.CONFIRM)]
    yield from [(3, Command.RIGHT)] * len(SHIPPED_TRACKS)
    yield from [(0.15, Command.LEFT)] * len(SHIPPED_TRACKS)
    yield from [(3, Command.CONFIRM), (2, Command.BACK), (1, Command.BACK), (1, Command.BACK), (1, Command.DOWN)]


def menus() -> list[float]:
    """The seconds that each frame takes while a player looks through the tracks."""
    app = _app()
    app.settings.change(lesson_offered=True)
    app.menus.show_main_menu()
    presses, ends = list(_browsing()), []
    due = time.perf_counter() + presses[0][0]

    def draw() -> None:
        nonlocal due
        app.draw()
        ends.append(time.perf_counter())
        if ends[-1] > due:
            app.input.command(presses.pop(0)[1])
            due += presses[0][0] if presses else 0
        if not presses:
            app.quit()

    app.run(draw)
    return [end - start for start, end in pairwise(ends)]


def long_track(metres: str, kind: str) -> dict[str, float]:
    """The peak of memory over a whole lap."""
    app = _app()
    track = Track(winding_circuit(float(metres), kind == "dressed"), "")
    live = app.menus.start_race(RaceSetup(track, player="expert", laps=1)).live
    while live.source.snapshot().players[0].finish_time is None:
        for _ in range(_TICKS_A_FRAME):
            live.step()
        app.base.task_mgr.step()
        app.update(TICK)
        app.draw()
    return {"peak_mb": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024}


if __name__ == "__main__":
    name, *arguments = sys.argv[1:]
    print(json.dumps(globals()[name](*arguments)))
