"""Real processes race in real time, through a relay on loopback that delays, shuffles and loses packets."""

import argparse
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean
from typing import Any

from scripts.checks.bot_races import race_bots
from scripts.checks.figures import Figure, report
from tests.net.processes import Running

POOR = {"rtt": 0.15, "jitter": 0.02, "loss": 0.03}
AWFUL = {"rtt": 0.3, "jitter": 0.02, "loss": 0.1}


def mean_time(batches: list[dict[str, Any]]) -> float:
    return fmean(race["riders"][0]["time"] or float("inf") for batch in batches for race in batch["races"])


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/acceptance bad_link", description=__doc__)
    parser.add_argument("--track", default="tinsel-valley")
    parser.add_argument("--seeds", type=int, default=4, help="rides alone, to set against the same ones offline")
    given, options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(2 + given.seeds) as threads:
        folder, served = Path(name), ("--track", given.track, *options)
        offline = ("--riders", 1, "--player", "skilled", "--races", given.seeds, "--json", *options)
        with Running(folder, "simulate", given.track, *offline) as simulating:
            usual = mean_time([simulating.json()])
        plans = [(3, served, POOR), (3, (*served, "--items"), AWFUL)]
        plans += [(1, (*served, "--riders", 1, "--seed", seed + 1), POOR) for seed in range(given.seeds)]
        poor, awful, *alone = threads.map(
            lambda plan: race_bots(folder, plan[0], plan[1], player="skilled", weather=plan[2]), plans
        )
    slower = 100 * (mean_time([each.served for each in alone]) / usual - 1)
    figures = [
        *poor.figures(),
        Figure("metres of a correction, 99th percentile, worst bot", poor.correction, "<", 0.5),
        Figure("the same, riding alone", max(each.correction for each in alone), "<", 0.5),
        Figure("per cent between skilled's time alone and offline", abs(slower), "<", 2),
    ]
    met = report("A 150 ms round trip, 20 ms of jitter and 3% loss", figures)
    met &= report("A 300 ms round trip and 10% loss, with items", awful.figures())
    sys.exit(not met)


if __name__ == "__main__":
    main()
