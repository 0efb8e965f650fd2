"""Sixty bots ride a Stampede on one server, as real processes on loopback. It needs two idle cores."""

import argparse
import os
import sys
import tempfile
from pathlib import Path

from scripts.checks.bot_races import race_bots
from scripts.checks.figures import Figure, report


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/acceptance crowd", description=__doc__)
    parser.add_argument("--track", default="tinsel-valley")
    parser.add_argument("--bots", type=int, default=60)
    parser.add_argument("--player", default="expert")
    given, race_options = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as folder:
        options = ("--track", given.track, "--mode", "stampede", *race_options)
        raced = race_bots(Path(folder), given.bots, options, player=given.player)
    served, used = raced.served, os.times()
    figures = [
        *raced.figures(),
        Figure("the server's pace, against real time", served["pace"], ">=", 0.99),
        Figure("CPU ms of a tick, 99th percentile", served["tick_cpu_ms_p99"], "<", 16.7),
        Figure("per cent of reports left out, to keep time", served["reports_missed"] * 100, "<", 10),
        Figure("kB a second to a client, mean", served["bytes_per_client_second"] / 1000, "<", 20),
        Figure("kB a second to a client, most", served["bytes_per_client_second_max"] / 1000, "<", 20),
    ]
    met = report(f"A Stampede of {given.bots} bots on {given.track}", figures)
    print(
        f"The race took {served['races'][0]['ticks'] / 60:.0f} s, and the server and the bots "
        f"{used.children_user + used.children_system:.0f} s of CPU in all. The median tick took "
        f"{served['tick_cpu_ms_median']} ms. The worst bot's correction_p99 was {raced.correction} m."
    )
    sys.exit(not met)


if __name__ == "__main__":
    main()
