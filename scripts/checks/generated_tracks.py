"""Race generated tracks that have branches. Exits with 1 unless they meet these targets:

every rider finishes; there is under one rescue in 20 laps, falls included; every way is ridden; and no rider's ranked
progress steps further than it rode. Without --strict each track is its seed's first, unproven and uncalibrated.
"""

import argparse
import itertools
import math
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from typer.testing import CliRunner

from game.cli.track import app
from game.modes import RaceSetup, Session
from game.sim import Rider
from game.sim.events import Fell, HitHazard, Rescued, WipedOut, event_name
from game.track import Track, load_track
from game.workshop.generate import new_track

Mishap = Fell | HitHazard | Rescued | WipedOut

LAPS_PER_RESCUE = 20
GREATEST_STEP = 0.5  # metres in a tick, beyond what was ridden
# The stand-in and the difficulty of each one-lap race. The later ones are run only while a way is still unridden.
RACES = (("casual", "normal"), ("skilled", "hard"), ("novice", "easy"), ("expert", "normal"))


@dataclass
class Outcome:
    faults: list[str] = field(default_factory=list)
    mishaps: list[str] = field(default_factory=list)
    counts: Counter[str] = field(default_factory=Counter)
    passes: Counter[tuple[int, bool]] = field(default_factory=Counter)  # by branch, and whether it was taken
    step: float = 0.0


class Spot(NamedTuple):
    x: float
    y: float
    distance: float
    scale: float  # metres ridden for each metre of progress


class _Watch:
    """Making one rides a race, and adds what it sees to the outcome."""

    def __init__(self, setup: RaceSetup, outcome: Outcome) -> None:
        self._track, self._outcome = setup.track, outcome
        session = Session(setup)
        self._riders = riders = session.race.riders
        self._spots = [self._spot(rider) for rider in riders]
        self._falling: set[int] = set()
        while not session.over:
            rescued = {event.rider for event in session.step() if isinstance(event, Mishap) and self._note(event)}
            for rider in riders:
                if rider.finish_time is None:
                    self._follow(rider, rider.id in rescued)
        outcome.counts["laps"] += sum(rider.finish_time is not None for rider in riders)
        outcome.faults += [f"{rider.entrant.name} did not finish" for rider in riders if rider.finish_time is None]

    def _note(self, event: Mishap) -> bool:
        """Whether it is a rescue. A fall counts as one, and the rescue that ends it is not counted again."""
        rider, name = self._riders[event.rider], event_name(event)
        if rider.finish_time is None:
            self._outcome.counts[name] += 1
            if isinstance(event, Fell | Rescued) and rider.id not in self._falling:
                self._outcome.counts["rescues"] += 1
                where = f"{self._spots[rider.id].distance:.0f} m, way {rider.body.way}"
                self._outcome.mishaps.append(f"{name} of {rider.entrant.name} at {where}")
        if isinstance(event, Fell):
            self._falling.add(rider.id)
        elif isinstance(event, Rescued):
            self._falling.discard(rider.id)
        return isinstance(event, Rescued)

    def _follow(self, rider: Rider, rescued: bool) -> None:
        """A rescue may lose any distance, and gain none. Progress stands still in a fall."""
        outcome, was, now = self._outcome, self._spots[rider.id], self._spot(rider)
        self._spots[rider.id], gain = now, now.distance - was.distance
        ridden = math.dist(was[:2], now[:2]) / min(was.scale, now.scale)
        outcome.step = max(outcome.step, gain if rescued else abs(gain) - ridden)
        for branch in self._track.branches:
            if was.distance < (branch.parts + branch.meets) / 2 <= now.distance:
                outcome.passes[branch.number, rider.body.way == branch.number] += 1

    def _spot(self, rider: Rider) -> Spot:
        body = rider.body
        row = self._track.way(body.way).row(body.distance)
        return Spot(body.x, body.y, body.distance, row.scale * (1 + row.curvature * body.offset))


def raced(track: Track, least_races: int = 2) -> Outcome:
    outcome = Outcome()
    ways = list(itertools.product(range(1, len(track.ways)), (False, True)))
    for number, (stand_in, difficulty) in enumerate(RACES):
        if number < least_races or not all(outcome.passes[way] for way in ways):
            _Watch(RaceSetup(track, player=stand_in, difficulty=difficulty, laps=1, seed=100 + number), outcome)
    for branch, taken in ways:
        if not outcome.passes[branch, taken]:
            outcome.faults.append(f"{'nobody' if taken else 'everybody'} took {track.spec.branches[branch - 1].name}")
    if outcome.step > GREATEST_STEP:
        outcome.faults.append(f"a rider's progress stepped {outcome.step:.1f} m further than it rode")
    return outcome


def _first_of(seed: int) -> Outcome | None:
    spec = new_track(seed)
    return raced(Track(spec, spec.title)) if spec.branches else None


def _by_the_commands(seed: int) -> Outcome | None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "new.toml")
        for command in (["new", str(path), "--seed", str(seed)], ["check", str(path), "--strict"]):
            if (result := CliRunner().invoke(app, command)).exit_code:
                return Outcome([f"track {command[0]} failed: {result.output}{result.exception}"])
        track = load_track(path)
    return raced(track) if track.branches else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="how many seeds with a branch to race")
    parser.add_argument("--first", type=int, default=1, help="the seed to count from")
    parser.add_argument("--jobs", type=int, help="how many processes to use; by default one for each core")
    parser.add_argument("--strict", action="store_true", help="run `track new` and `track check --strict` on each")
    options = parser.parse_args()
    outcomes: list[Outcome] = []
    unseen = options.first
    with ProcessPoolExecutor(options.jobs) as pool:
        while len(outcomes) < options.seeds:
            seeds = range(unseen, unseen := unseen + options.seeds - len(outcomes))
            for seed, outcome in zip(
                seeds, pool.map(_by_the_commands if options.strict else _first_of, seeds), strict=True
            ):
                if outcome is not None:
                    outcomes.append(outcome)
                    for line in outcome.faults + outcome.mishaps:
                        print(f"seed {seed}: {line}", flush=True)
    counts = sum((outcome.counts for outcome in outcomes), Counter[str]())
    taken = [taken for outcome in outcomes for _, taken in outcome.passes.elements()]
    failed = sum(bool(outcome.faults) for outcome in outcomes)
    print(
        f"{len(outcomes)} of {unseen - options.first} seeds have a branch, and {len(outcomes) - failed} of those pass. "
        f"Riders finished {counts['laps']} laps, with {counts['rescues']} rescues ({counts['fall']} after a fall), "
        f"{counts['wipeout']} wipeouts and {counts['hazard']} blows from hazards. They took the branch at {sum(taken)} "
        f"of {len(taken)} forks. Progress stepped at most {max(outcome.step for outcome in outcomes):.2f} m beyond "
        "what was ridden."
    )
    return int(bool(failed) or counts["rescues"] * LAPS_PER_RESCUE >= counts["laps"])


if __name__ == "__main__":
    sys.exit(main())
