"""Times an autopilot race in a real window."""

import os
import sys
import time
from pathlib import Path
from typing import Any

import numpy as np

from game.app.application import App
from game.app.options import ViewOptions
from game.errors import UserError
from game.modes import RaceSetup


def run_bench(setup: RaceSetup, view: ViewOptions, seconds: float = 15.0) -> dict[str, Any]:
    """Frames count from Go, for `seconds` or until the autopilot finishes."""
    app = App(view, vsync=False)
    race = app.menus.start_race(setup).session.race
    startup = 0.0
    # For each frame: when it ended, how long its draw took, the process's CPU time, and this thread's before and after.
    timings: list[tuple[float, ...]] = []

    scales: list[float] = []

    def timed_draw() -> None:
        nonlocal startup
        began, worked = time.perf_counter(), time.thread_time()
        app.draw()
        ended = time.perf_counter()
        startup = startup or _process_age()
        if race.tick >= 0:
            timings.append((ended, ended - began, time.process_time(), worked, time.thread_time()))
            scales.append(app.scene.scale)
            if ended - timings[0][0] >= seconds or race.players[0].finish_time is not None:
                app.quit()

    app.run(timed_draw)
    if len(timings) < 2:
        raise UserError("The benchmark ended before any frames were timed.")
    ends, draws, cpu, before, after = np.array(timings).T * 1000
    frames = np.diff(ends)
    return {
        "fps": round(1000 / float(np.median(frames)), 1),
        "frame_ms_p99": round(float(np.percentile(frames, 99)), 2),
        "python_ms_per_frame": round(float(np.mean(frames - draws[1:])), 2),
        "python_cpu_ms_per_frame": round(float(np.mean(before[1:] - after[:-1])), 2),
        "cpu_ms_per_frame": round(float(np.mean(np.diff(cpu))), 2),
        "frames": len(frames),
        "startup_s": round(startup, 2),
        "peak_mb": _peak_megabytes(),
        "quality": app.preferences.quality,
        "size": f"{app.window.get_x_size()}x{app.window.get_y_size()}",
        "render_scale": round(100 * float(np.median(scales))),
        "least_render_scale": round(100 * min(scales)),
        "renderer": app.renderer,
    }


def _process_age() -> float:
    if sys.platform == "linux":
        started_ticks = int(Path("/proc/self/stat").read_text().rpartition(")")[2].split()[19])
        return time.clock_gettime(time.CLOCK_BOOTTIME) - started_ticks / os.sysconf("SC_CLK_TCK")
    return time.process_time()  # starting up keeps about one core busy


def _peak_megabytes() -> int | None:
    if sys.platform == "win32":
        return None
    import resource

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return round(peak / (2**20 if sys.platform == "darwin" else 2**10))
