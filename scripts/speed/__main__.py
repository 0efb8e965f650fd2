"""Speed and size beside their targets: scripts/benchmark [PART]..."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import Any

import numpy as np

from game.track import SHIPPED_TRACKS
from scripts.checks.figures import Figure, report
from scripts.speed import peers
from scripts.speed.bench_room import Environment, bench_room

ROUNDS = 3
HEADLESS_ROUNDS = 9  # its races are short, so one slow spell of the machine can fill a round
_PROBE = [sys.executable, "-m", "scripts.speed.probes"]
_BENCH = "bench --quality low --size 1280x720"


def elfzero(room: Environment, command: str) -> dict[str, Any]:
    return dict(json.loads(subprocess.check_output([sys.executable, "main.py", *command.split(), "--json"], env=room)))


def frames(room: Environment) -> Iterator[Figure]:
    fields = {
        "6 riders": ("", 1.3),
        "60 riders": ("--mode stampede", 0.9),
        "split screen": ("--players 2", 0.8),
        "automatic scale": ("--render-scale auto", 1.7),
    }
    peer_rounds: list[float] = []
    rounds: dict[str, list[dict[str, Any]]] = {name: [] for name in fields}
    for _ in range(ROUNDS):  # taking turns, so that a slow spell of the machine falls on all alike
        peer_rounds.append(peers.tux_racer_fps())
        for name, (options, _) in fields.items():
            rounds[name].append(elfzero(room, f"{_BENCH} {options}"))
    peer = median(peer_rounds)
    for name, (_, ratio) in fields.items():
        fps, slowest, peak = (median(run[key] for run in rounds[name]) for key in ("fps", "frame_ms_p99", "peak_mb"))
        yield Figure(f"{name}: {fps} fps over Extreme Tux Racer's {peer:.1f}", fps / peer, ">=", ratio)
        yield Figure(f"{name}: 99th-percentile frame over the median", slowest * fps / 1000, "<", 2)
        yield Figure(f"{name}: peak MB", peak, "<=", 300)
    least = min(run["least_render_scale"] for run in rounds["automatic scale"])
    yield Figure("automatic scale: the least, in percent", least, ">=", 60)


def tracks(room: Environment) -> Iterator[Figure]:
    """Each shipped track once, with the peer before every fourth."""
    peer_rounds, runs = [], {}
    for number, name in enumerate(SHIPPED_TRACKS):
        peer_rounds += [peers.tux_racer_fps() for _ in range(number % 4 == 0)]
        runs[name] = elfzero(room, f"{_BENCH} {name}")
    peer = median(peer_rounds)
    for name, run in runs.items():
        yield Figure(f"{name}: {run['fps']} fps over Extreme Tux Racer's {peer:.1f}", run["fps"] / peer, ">=", 1.3)
        yield Figure(f"{name}: peak MB", run["peak_mb"], "<=", 300)
        yield Figure(f"{name}: seconds to the first frame", run["startup_s"], "<=", 3)
    slowest = min(runs, key=lambda name: runs[name]["fps"])
    yield Figure(f"The slowest track is {slowest}", runs[slowest]["fps"] / peer, ">=", 1.3)


def menus(room: Environment) -> Iterator[Figure]:
    rounds = [np.percentile(_frame_probe(room, "menus"), (50, 99, 100)) * 1000 for _ in range(ROUNDS)]
    usual, slow, slowest = np.median(rounds, axis=0).tolist()
    name = f"99th-percentile frame over the median, {usual:.0f} ms; the longest is {slowest:.0f} ms"
    yield Figure(name, slow / usual, "<", 2)


def thread(room: Environment) -> Iterator[Figure]:
    for name, mode, target in (("6 riders", "race", 0.15), ("60 riders", "stampede", 0.45)):
        share = median(_frame_probe(room, "main_thread", mode)["share"] for _ in range(ROUNDS))
        yield Figure(f"{name}: share of real time at 60 fps, drawing left out", share, "<=", target)


def _frame_probe(room: Environment, *words: str) -> Any:
    command = [sys.executable, "-m", "scripts.speed.frame_probes", *words]
    return json.loads(subprocess.check_output(command, env=room | {"OPENBLAS_NUM_THREADS": "1"}))  # as `elfzero` sets


def headless(room: Environment) -> Iterator[Figure]:
    ours: dict[int, list[float]] = {6: [], 20: [], 60: []}
    theirs: dict[int, list[float]] = {6: [], 20: []}
    for _ in range(HEADLESS_ROUNDS):
        for riders, speeds in ours.items():
            speeds.append(elfzero(room, f"simulate tinsel-valley --riders {riders}")["times_real_time"])
            if riders in theirs:
                theirs[riders].append(peers.tux_kart_times_real_time(riders, room))
    for riders, ratio in ((6, 1.0), (20, 1.3)):
        own, peer = median(ours[riders]), median(theirs[riders])
        yield Figure(f"{riders} riders: {own} x real time over SuperTuxKart's {peer:.1f}", own / peer, ">=", ratio)
    yield Figure("60 riders: cost over that of 6", median(ours[6]) / median(ours[60]), "<=", 12)
    stampede = elfzero(room, "simulate tinsel-valley --mode stampede")["times_real_time"]
    yield Figure("Stampede: times real time", stampede, ">=", 5)


def gym(room: Environment) -> Iterator[Figure]:
    rounds = [json.loads(subprocess.check_output([*_PROBE, "gym"], env=room)) for _ in range(ROUNDS)]
    for name in rounds[0]:
        speeds = [median(each) for each in zip(*(speeds[name] for speeds in rounds), strict=True)]
        yield Figure(
            f"{name}: the slowest track's times real time; median {median(speeds):.0f}", min(speeds), ">=", 100
        )


def launch(room: Environment) -> Iterator[Figure]:
    def to_the_menu() -> float:
        began = time.perf_counter()
        with subprocess.Popen([*_PROBE, "menu"], env=room, stdout=subprocess.PIPE, text=True) as game:
            assert game.stdout is not None and game.stdout.readline() == "drawn\n"
            return time.perf_counter() - began

    yield Figure("seconds to the menu", median(to_the_menu() for _ in range(ROUNDS)), "<=", 1.5)
    starts = [elfzero(room, f"{_BENCH} --seconds 1")["startup_s"] for _ in range(ROUNDS)]
    yield Figure("seconds to the first frame of a race", median(starts), "<=", 3)


def memory(room: Environment) -> Iterator[Figure]:
    sizes = json.loads(subprocess.check_output([*_PROBE, "memory"], env=room))
    name = f"growth from {sizes[0]:.0f} MB after race 1 to {sizes[-1]:.0f} after race {len(sizes)}"
    yield Figure(name, sizes[-1] / sizes[0] - 1, "<", 0.05)
    for kind in ("plain", "dressed"):
        peak = _frame_probe(room, "long_track", "20000", kind)["peak_mb"]
        yield Figure(f"peak MB over a {kind} lap of 20 km", peak, "<", 500)


def wheel(room: Environment) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, "."], check=True)
        yield Figure("wheel MB", next(Path(folder).glob("*.whl")).stat().st_size / 1e6, "<", 40)


def main() -> None:
    parts = {part.__name__: part for part in (frames, tracks, menus, thread, headless, gym, launch, memory, wheel)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(parts), help=", ".join(parts))
    chosen = parser.parse_args().parts
    if unknown := set(chosen) - set(parts):
        parser.error(f"there is no part named {unknown.pop()!r}")
    peers.program("Xvfb")
    with bench_room() as room:
        met = [report(name, parts[name](room)) for name in chosen]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
