"""Many-seed checks of riding, rivals and difficulty, on each track and over all of them.

python -m scripts.checks.racing [TRACK ...] [--seeds 6] [--first-seed 1] [--jobs 2]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor

from game.lab.batch import RiderResult
from game.sim import STOCK_VEHICLES
from game.track import SHIPPED_TRACKS
from scripts.checks import rivals, skill
from scripts.checks.figures import Figure, report
from scripts.checks.heats import FIELDS, SOLOS, Heat, Results, gather


def every_rider(results: Results) -> Iterator[Figure]:
    heats = [raced for kind in results for raced in results[kind]]
    riders = [rider for raced in heats for rider in raced.race.riders]
    return soundness(riders, sum((raced.mishaps for raced in heats), Counter()))


def soundness(riders: list[RiderResult], mishaps: Counter[str]) -> Iterator[Figure]:
    yield Figure(f"riders who did not finish, of {len(riders)}", sum(not rider.finished for rider in riders), "<=", 0)
    laps = sum(len(rider.laps) for rider in riders)
    yield Figure("rescues per 20 rider-laps", 20 * sum(rider.rescues for rider in riders) / laps, "<", 1)
    for kind in ("flipped", "sunk", "flung"):
        yield Figure(f"ticks in which a rider was {kind} with no cause", mishaps[kind], "<=", 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=SHIPPED_TRACKS)
    parser.add_argument("--seeds", type=int, default=6)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    met: list[bool] = []
    pooled: Results = {}
    with ProcessPoolExecutor(options.jobs) as pool:
        for track in options.tracks:
            heats = [
                Heat(track, kind, vehicle, seed)
                for kind in FIELDS | SOLOS
                for vehicle in STOCK_VEHICLES
                for seed in seeds
            ]
            results = gather(heats, pool.map)
            figures = [*every_rider(results), *skill.landings(track, results), *skill.against_one_key(results)]
            figures += [skill.demands(results), *(skill.takeoff_boost(track, vehicle) for vehicle in STOCK_VEHICLES)]
            figures += rivals.path_order(results)
            met.append(report(f"{track}, both vehicles, {len(seeds)} seeds", figures))
            print("       wins:", ", ".join(f"{kind} {skill.share_of_wins(results[kind]):.0%}" for kind in FIELDS))
            print("       lost:", ", ".join(f"{name} {skill.time_lost(results, name):.1%}" for name in skill.WORTH))
            for kind, raced in results.items():
                pooled.setdefault(kind, []).extend(raced)
    figures = [*skill.wins(pooled), *skill.worth_of_each_skill(pooled), *rivals.mistakes(pooled)]
    figures += rivals.attacks(pooled["cruise easy"])
    figures += rivals.personalities(
        [raced for kind in FIELDS for raced in pooled[kind]], 6 * len(pooled["cruise easy"])
    )
    met.append(report("Over all of those races", figures))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
