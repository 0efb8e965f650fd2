"""Fifty seeds of `track new` pass `track check` with no warning, and rivals finish them. Exits with 1 otherwise."""

import argparse
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from typer.testing import CliRunner

from game.cli.track import app
from game.modes import RaceSetup, Session
from game.sim.events import event_name
from game.track import load_track


class Outcome(NamedTuple):
    faults: list[str]
    events: Counter[str]


def raced(seed: int) -> Outcome:
    """Calibration has rivals finish two whole races, so one more lap will do: at hard, on a seed it hasn't seen."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "new.toml")
        for command in (["new", str(path), "--seed", str(seed)], ["check", str(path), "--strict"]):
            result = CliRunner().invoke(app, command)
            if result.exit_code:
                return Outcome([f"track {command[0]} failed: {result.output}{result.exception}"], Counter())
        session = Session(RaceSetup(load_track(path), player="none", difficulty="hard", laps=1, seed=100 + seed))
    events: Counter[str] = Counter()
    while not session.over:
        events.update(
            event.result + " landing" if event_name(event) == "landing" else event_name(event)
            for event in session.step()
        )
    return Outcome(
        [f"{rider.entrant.name} did not finish" for rider in session.race.riders if rider.finish_time is None], events
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="how many seeds to try, counting from 1")
    parser.add_argument("--jobs", type=int, help="how many processes to use; by default one for each core")
    options = parser.parse_args()
    seeds = range(1, options.seeds + 1)
    events: Counter[str] = Counter()
    failed = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for seed, outcome in zip(seeds, pool.map(raced, seeds), strict=True):
            events += outcome.events
            failed += bool(outcome.faults)
            for fault in outcome.faults:
                print(f"seed {seed}: {fault}", flush=True)
    landings = sum(count for kind, count in events.items() if kind.endswith("landing"))
    print(
        f"{len(seeds) - failed} of {len(seeds)} generated tracks pass. Rivals finished {events['finish']} laps, with "
        f"{events['rescue']} rescues and {events['wipeout']} wipeouts; {events['clean landing']} of {landings} "
        "landings were clean."
    )
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
