"""What `elfzero bench` doesn't measure. Each probe is a process of its own: python -m scripts.speed.probes NAME."""

import json
import os
import sys
import time
from itertools import product
from pathlib import Path

RACES = 30
_FRAMES_A_RACE = 40


def menu() -> None:
    """Start the game as its command does, and say so at the first frame."""
    from game.app.application import App
    from game.cli import main

    draw = App.draw

    def draw_once(app: App) -> None:
        draw(app)
        print("drawn", flush=True)
        app.quit()

    App.draw = draw_once  # type: ignore[method-assign, assignment]
    sys.argv[1:] = ["--quality", "low"]
    main()


def memory() -> None:
    """Print the megabytes in use after each one-lap race and its return to the menu."""
    from game.app.application import App
    from game.app.options import ViewOptions
    from game.modes import RaceSetup
    from game.track import DEFAULT_TRACK, load_track

    app = App(ViewOptions(quality="low"), vsync=False)
    track, sizes = load_track(DEFAULT_TRACK), []

    def frame() -> None:
        app.base.task_mgr.step()
        app.update(1 / 60)
        app.draw()

    def race(seed: int) -> None:
        live = app.menus.start_race(RaceSetup(track, player="expert", laps=1, seed=seed)).live
        while live.source.snapshot().players[0].finish_time is None:
            for _ in range(3000 // _FRAMES_A_RACE):
                live.step()
            frame()

    for seed in range(RACES):
        race(seed)
        app.menus.show_main_menu()
        while app.scene.race is None:  # the backdrop
            frame()
        for _ in range(_FRAMES_A_RACE // 2):
            frame()
        sizes.append(int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20)
    print(json.dumps(sizes))


def gym() -> None:
    """Print how many times real time a lone rider's episode takes on each shipped track, its reset included."""
    import gymnasium

    from game.lab import make_action
    from game.track import SHIPPED_TRACKS

    throttle = make_action(throttle=True)
    speeds: dict[str, list[float]] = {"on the throttle": [], "at random": []}
    for track, name in product(SHIPPED_TRACKS, speeds):
        env = gymnasium.make("game.lab.gym:elfzero/Race-v0", track=track, riders=1, time_limit=180)
        began, over = time.perf_counter(), False
        env.reset(seed=1)
        while not over:
            _, _, finished, out_of_time, info = env.step(env.action_space.sample() if name == "at random" else throttle)
            over = finished or out_of_time
        speeds[name].append(info["time"] / (time.perf_counter() - began))
    print(json.dumps(speeds))


if __name__ == "__main__":
    {"menu": menu, "memory": memory, "gym": gym}[sys.argv[1]]()
