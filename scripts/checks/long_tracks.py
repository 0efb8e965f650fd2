"""Time and memory against a track's length. Exits with 1 if the cost of a metre doubles from 1.9 km to 15 km."""

import sys
import tempfile
import time
import timeit
import tracemalloc
from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.track import load_track
from game.workshop.check import check
from game.workshop.document import TrackDocument
from game.workshop.importing import import_outline
from game.workshop.routing import route

LENGTHS = (1875, 3750, 7500, 15_000)


def costs(outline: Path, length: int) -> dict[str, float]:
    spec, path = next(import_outline(outline, length).furnishings), outline.with_suffix(".toml")
    TrackDocument(path, spec).save(spec)
    jobs = {
        "load": lambda: load_track(path),
        "check": lambda: check(spec),
        "route": lambda: route(replace(spec, decisions=())),
    }
    found = {
        f"{name} (ms)": 1000 * min(timeit.repeat(job, timer=time.process_time, repeat=3, number=1))
        for name, job in jobs.items()
    }
    tracemalloc.start()
    load_track(path)
    found["load (MB)"] = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return found


def main() -> int:
    turns = np.linspace(0, 2 * np.pi, 400)
    clover = np.column_stack([np.cos(turns), np.sin(turns)]) * (300 + 90 * np.sin(5 * turns))[:, None]
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        outline = Path(folder, "clover.csv")
        np.savetxt(outline, clover, delimiter=",")
        for length in LENGTHS:
            rows.append(costs(outline, length))
            print(f"{length:6} m:", ", ".join(f"{name} {cost:.1f}" for name, cost in rows[-1].items()), flush=True)
    return int(any(rows[-1][name] / LENGTHS[-1] > 2 * cost / LENGTHS[0] for name, cost in rows[0].items()))


if __name__ == "__main__":
    sys.exit(main())
