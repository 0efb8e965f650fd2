"""Times every vehicle alone on every track: none may rule, and beginners must get round on those that are earned.

python -m scripts.checks.vehicles [TRACK ...] [--seeds 1] [--first-seed 1] [--jobs 2]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import product

from game.modes import RaceSetup
from game.sim import STOCK_VEHICLES, VEHICLES
from game.track import SHIPPED_TRACKS
from scripts.checks.figures import Figure, report
from scripts.checks.heats import Heat, Raced, mean_time, race_watched, track_named
from scripts.checks.racing import every_rider

RACERS, BEGINNERS = ("expert", "casual"), ("novice", "cruise")
EARNED = [vehicle for vehicle in VEHICLES if vehicle not in STOCK_VEHICLES]
_SEVERAL = 2  # tracks on which the expert must find each vehicle the best
_HOPELESS = 0.1  # behind the best vehicle

Times = dict[str, float]  # on one track, by vehicle


def ride_alone(heat: Heat) -> Raced:
    track = track_named(heat.track)
    return race_watched(heat, RaceSetup(track, mode="trial", player=heat.kind, vehicle=heat.vehicle, seed=heat.seed))


def times_of(races: list[Raced], stand_in: str) -> Times:
    ridden = [raced for raced in races if raced.heat.kind == stand_in]
    return {vehicle: mean_time(raced for raced in ridden if raced.heat.vehicle == vehicle) for vehicle in VEHICLES}


def cells(times: Times) -> str:
    """The best time in seconds, and how far behind it each other is."""
    best = min(times.values())
    return "".join(f"{time:8.1f}" if time == best else f"{time / best - 1:+8.1%}" for time in times.values())


def balance(stand_in: str, table: list[Times]) -> Iterator[Figure]:
    wins = Counter(min(times, key=times.__getitem__) for times in table)
    for vehicle in VEHICLES:
        behind = max(times[vehicle] / min(times.values()) - 1 for times in table)
        yield Figure(f"the most that the {vehicle} is behind", behind, "<", _HOPELESS)
        if len(table) >= len(SHIPPED_TRACKS):
            name = f"tracks on which the {vehicle} is best"
            yield Figure(name, wins[vehicle], "<=", len(table) // 2)
            if stand_in == "expert":
                yield Figure(name, wins[vehicle], ">=", _SEVERAL)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=SHIPPED_TRACKS)
    parser.add_argument("--seeds", type=int, default=1)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    rides = [*product(RACERS, VEHICLES, seeds), *product(BEGINNERS, EARNED, seeds)]
    tables: dict[str, list[Times]] = {stand_in: [] for stand_in in RACERS}
    everything: list[Raced] = []
    print(f"For {' and then '.join(RACERS)}: {', '.join(VEHICLES)}")
    with ProcessPoolExecutor(options.jobs) as pool:
        for track in options.tracks:
            races = list(pool.map(ride_alone, [Heat(track, *ride) for ride in rides]))
            everything += races
            for stand_in, table in tables.items():
                table.append(times_of(races, stand_in))
            rescued = [f"{r.heat.kind} on the {r.heat.vehicle}" for r in races if r.race.riders[0].rescues]
            print(f"{track:<26}", *(cells(table[-1]) + " |" for table in tables.values()), flush=True)
            if rescued:
                print("    rescued:", ", ".join(rescued))
    met = [report(f"Ridden by {stand_in}", balance(stand_in, table)) for stand_in, table in tables.items()]
    for vehicle in EARNED:
        own = [raced for raced in everything if raced.heat.vehicle == vehicle]
        met.append(report(f"The {vehicle}, with every stand-in", every_rider({vehicle: own})))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
