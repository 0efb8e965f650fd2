"""Race generated tracks that have branches. Exits with 1 unless they meet these targets:

every rider finishes; there is under one rescue in 20 laps, falls included; every way is ridden; and no rider's ranked
progress steps further than it rode. Each track is a seed's first, before `track new` would race it and pick a better.
"""

import argparse
import itertools
import math
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple

from game.modes import RaceSetup, Session
from game.sim import Rider
from game.sim.events import event_name
from game.track import Track
from game.workshop.generate import new_track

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


def _spot(track: Track, rider: Rider) -> Spot:
    body = rider.body
    row = track.way(body.way).row(body.distance)
    return Spot(body.x, body.y, body.distance, row.scale * (1 + row.curvature * body.offset))


def _race(setup: RaceSetup, outcome: Outcome) -> None:
    track, session = setup.track, Session(setup)
    riders = session.race.riders
    middles = [(number, (way.parts + way.meets) / 2) for number, way in enumerate(track.ways) if number]
    spots, falling = [_spot(track, rider) for rider in riders], set()
    while not session.over:
        rescued = set()
        for event in session.step():
            name = event_name(event)
            if name in ("fall", "rescue", "wipeout", "hazard") and riders[event.rider].finish_time is None:
                # A fall counts as a rescue, and the rescue that ends it is not counted again.
                if name in ("fall", "rescue") and event.rider not in falling:
                    outcome.counts["rescues"] += 1
                    who, body = riders[event.rider].entrant.name, riders[event.rider].body
                    outcome.mishaps.append(f"{name} of {who} at {spots[event.rider].distance:.0f} m, way {body.way}")
                outcome.counts[name] += 1
                falling = (
                    falling | {event.rider}
                    if name == "fall"
                    else falling - {event.rider}
                    if name == "rescue"
                    else falling
                )
            if name == "rescue":
                rescued.add(event.rider)
        for rider in riders:
            was, now = spots[rider.id], _spot(track, rider)
            spots[rider.id], gain = now, now.distance - was.distance
            if rider.finish_time is None:
                ridden = math.dist(was[:2], now[:2]) / min(was.scale, now.scale)
                outcome.step = max(outcome.step, gain if rider.id in rescued else abs(gain) - ridden)
                for number, middle in middles:
                    if was.distance < middle <= now.distance:
                        outcome.passes[number, rider.body.way == number] += 1
    outcome.counts["laps"] += sum(rider.finish_time is not None for rider in riders)
    outcome.faults += [f"{rider.entrant.name} did not finish" for rider in riders if rider.finish_time is None]


def raced(track: Track, least_races: int = 2) -> Outcome:
    outcome = Outcome()
    ways = list(itertools.product(range(1, len(track.ways)), (False, True)))
    for number, (stand_in, difficulty) in enumerate(RACES):
        if number < least_races or not all(outcome.passes[way] for way in ways):
            _race(RaceSetup(track, player=stand_in, difficulty=difficulty, laps=1, seed=100 + number), outcome)
    for branch, taken in ways:
        if not outcome.passes[branch, taken]:
            outcome.faults.append(f"{'nobody' if taken else 'everybody'} took {track.spec.branches[branch - 1].name}")
    if outcome.step > GREATEST_STEP:
        outcome.faults.append(f"a rider's progress stepped {outcome.step:.1f} m further than it rode")
    return outcome


def _of_seed(seed: int) -> Outcome | None:
    spec = new_track(seed)
    return raced(Track(spec, spec.title)) if spec.branches else None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="how many seeds with a branch to race")
    parser.add_argument("--first", type=int, default=1, help="the seed to count from")
    parser.add_argument("--jobs", type=int, help="how many processes to use; by default one for each core")
    options = parser.parse_args()
    outcomes: list[Outcome] = []
    unseen = options.first
    with ProcessPoolExecutor(options.jobs) as pool:
        while len(outcomes) < options.seeds:
            seeds = range(unseen, unseen := unseen + options.seeds - len(outcomes))
            for seed, outcome in zip(seeds, pool.map(_of_seed, seeds), strict=True):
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
