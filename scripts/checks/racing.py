"""Many-seed checks of riding, rivals and difficulty on each track.

python -m scripts.checks.racing [TRACK ...] [--seeds 50] [--first-seed 1] [--jobs 2] [--alternate]
"""

import argparse
import math
import random
import sys
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple

from game import paths
from game.lab import Scenario
from game.lab.batch import Batch, RaceResult, run_session
from game.modes import RaceSetup, Session
from game.sim import TICK, TICK_RATE, VEHICLES, default_tuning
from game.sim.events import event_name
from game.track import GROUPS, Ramp, load_track
from scripts.checks.figures import Figure, report

_load = cache(load_track)

FIELDS: dict[str, dict[str, Any]] = {
    "cruise easy": {"player": "cruise", "difficulty": "easy"},
    "cruise normal": {"player": "cruise"},
    "expert normal": {"player": "expert"},
    "expert beat-this": {"player": "expert", "difficulty": "beat-this"},
}
SOLOS: dict[str, dict[str, Any]] = {
    **{name: {"player": name, "mode": "trial"} for name in ("expert", "cruise", "flat-out")},
    **{group: {"player": "none", "riders": 1, "rivals": ("shy",), "rival_paths": group, "laps": 1} for group in GROUPS},
}


class Heat(NamedTuple):
    track: str
    kind: str
    vehicle: str
    seed: int


Results = dict[str, list[RaceResult]]


def run_heat(heat: Heat) -> RaceResult:
    options = (FIELDS | SOLOS)[heat.kind] | ({"rival_vehicle": heat.vehicle} if heat.kind in GROUPS else {})
    # The same seed would roll the same dice in every heat, and the attack rates need independent rolls.
    seed = zlib.crc32(repr(heat).encode()) if heat.kind in FIELDS else heat.seed
    setup = RaceSetup(_load(heat.track), seed=seed, vehicle=heat.vehicle, **options)
    session = Session(setup)
    if setup.mode == "trial":
        # Nothing is random for a rider alone, so the seed picks the starting lane.
        session.place(session.race.riders[0], -3.0, random.Random(heat.seed).uniform(-5, 5))
    result = run_session(session, Batch(setup))
    result.spots.clear()
    return result


def gather(heats: Sequence[Heat], run: Callable[..., Iterable[RaceResult]] = map) -> Results:
    results: Results = {}
    for heat, result in zip(heats, run(run_heat, heats), strict=True):
        results.setdefault(heat.kind, []).append(result)
    return results


def finishing(results: Results) -> Iterator[Figure]:
    riders = [rider for races in results.values() for race in races for rider in race.riders]
    yield Figure("riders who did not finish", sum(not rider.finished for rider in riders), "<=", 0)
    laps = sum(len(rider.laps) for rider in riders)
    yield Figure("rescues per 20 rider-laps", 20 * sum(rider.rescues for rider in riders) / laps, "<", 1)


def landings(races: list[RaceResult]) -> Iterator[Figure]:
    verdicts = sum((Counter(race.riders[0].landings) for race in races), Counter())
    yield Figure("cruise: share of landings clean", verdicts["clean"] / verdicts.total(), ">=", 0.8)
    yield Figure("cruise: share of landings wiped out", verdicts["wipeout"] / verdicts.total(), "<", 0.03)


def skill(results: Results) -> Iterator[Figure]:
    yield Figure("expert: time saved on cruise", _saving(results, "expert", "cruise"), ">=", 0.1)
    yield Figure("expert: time saved on flat-out", _saving(results, "expert", "flat-out"), ">=", 0.05)
    cool_laps = 0
    for race in results["flat-out"]:
        ends = [0, *(event.tick for event in race.events if event_name(event) == "lap")]
        overheats = [event.tick for event in race.events if event_name(event) == "overheat"]
        cool_laps += sum(not any(start <= tick <= end for tick in overheats) for start, end in pairwise(ends))
    yield Figure("flat-out: laps without an overheat", cool_laps, "<=", 0)


def path_order(results: Results) -> Iterator[Figure]:
    for better, worse in pairwise(GROUPS):
        yield Figure(f"{better} paths: time saved on {worse}", _saving(results, better, worse), ">=", 0.02)


def difficulty(results: Results) -> Iterator[Figure]:
    places = {kind: [race.riders[0].place for race in results[kind]] for kind in FIELDS}
    wins = {kind: taken.count(1) / len(taken) for kind, taken in places.items()}
    yield Figure("cruise: mean place on easy", fmean(places["cruise easy"]), "<=", 3)
    yield Figure("cruise: share of wins on normal", wins["cruise normal"], "<=", 0.15)
    yield Figure("expert: share of wins on normal", wins["expert normal"], ">", 0.5)
    yield Figure("expert: share of wins on Beat This", wins["expert beat-this"], "<", 0.5)


def takeoff_boost(track: str, vehicle: str) -> Figure:
    """At the best ramp, what a beginner gains by pressing turbo at the lip rather than too early."""
    gains = [
        _time_over(track, vehicle, ramp, press_ticks=14) - _time_over(track, vehicle, ramp, press_ticks=4)
        for ramp in _load(track).ramps
        if ramp.lip is not None
    ]
    return Figure("seconds gained by the best takeoff boost", max(gains, default=0.0), ">=", 0.05)


def attacks(races: list[RaceResult]) -> Iterator[Figure]:
    """On `cruise`."""
    counts: Counter[str] = Counter()
    rest = math.inf
    coast = default_tuning().attack.coast_time * TICK_RATE
    for race in races:
        rams = [event for event in race.events if event_name(event) == "ram"]
        rest = min([rest, *((later.tick - earlier.tick) * TICK for earlier, later in pairwise(rams))])
        for release in (event for event in race.events if event_name(event) == "release"):
            let_go = release.reason == "line" and release.charge
            hit = let_go and any(r.rider == release.rider and 0 <= r.tick - release.tick <= coast for r in rams)
            counts.update(attacks=1, contacts=hit or release.reason == "contact", charges=let_go, hits=hit)
    yield Figure(f"contact, of {counts['attacks']} attacks", counts["contacts"] / counts["attacks"], ">=", 0.4)
    yield Figure(f"rams, of {counts['charges']} charges let go", counts["hits"] / max(counts["charges"], 1), ">=", 0.5)
    yield Figure("fewest seconds between two rams", rest, ">=", 2)


def personalities(races: list[RaceResult], encounters_needed: int) -> Iterator[Figure]:
    rolls: dict[str, list[bool]] = {"mad": [], "angry": [], "shy": []}
    for race in races:
        for event in race.events:
            if event_name(event) == "encounter":
                rolls[race.riders[event.rider].driver].append(event.attack)
    for name, chance in (("mad", 0.9), ("angry", 0.7)):
        rate, error = fmean(rolls[name]), math.sqrt(chance * (1 - chance) / len(rolls[name]))
        yield Figure(f"{name}: encounters", len(rolls[name]), ">=", encounters_needed)
        yield Figure(
            f"{name}: attacks in {rate:.1%}; standard errors from the rule", abs(rate - chance) / error, "<=", 3
        )
    yield Figure("shy: attacks", sum(rolls["shy"]), "<=", 0)
    share = fmean(rider.high_speed_share for race in races for rider in race.riders if rider.driver == "shy")
    yield Figure(f"shy: high-speed mode {share:.1%} of the time; off a half by", abs(share - 0.5), "<=", 0.03)


def _saving(results: Results, faster: str, slower: str) -> float:
    fast, slow = (fmean(race.riders[0].time or math.inf for race in results[kind]) for kind in (faster, slower))
    return 1 - fast / slow


def _time_over(track: str, vehicle: str, ramp: Ramp, press_ticks: int) -> float:
    assert ramp.lip is not None
    scenario = Scenario(track)
    rider = scenario.add_player(max(ramp.lip - 60, 0), offset=ramp.offset, speed=20, stand_in=None, vehicle=vehicle)
    lip = ramp.lip
    rider.hold(throttle=True)
    scenario.run(10, until=lambda: rider.distance + rider.speed * press_ticks * TICK >= lip)
    rider.hold(turbo=True)
    scenario.run(10, until=lambda: rider.distance >= lip + 50)
    return scenario.time


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=[path.stem for path in sorted(paths.LEVELS.glob("*.toml"))])
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--alternate", action="store_true", help="the vehicles take turns at the seeds: half the work")
    options = parser.parse_args()
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    met, fields = [], []
    with ProcessPoolExecutor(options.jobs) as pool:
        for track in options.tracks:
            against_cruise = []
            for turn, vehicle in enumerate(VEHICLES):
                own = seeds[turn::2] if options.alternate else seeds
                results = gather(
                    [Heat(track, kind, vehicle, seed) for kind in FIELDS | SOLOS for seed in own], pool.map
                )
                against_cruise += (cruising := results["cruise easy"] + results["cruise normal"])
                figures = [*finishing(results), *landings(cruising), *skill(results), takeoff_boost(track, vehicle)]
                figures += [*path_order(results), *difficulty(results)]
                fields += [race for kind in FIELDS for race in results[kind]]
                met.append(report(f"{track}, {vehicle}, {len(own)} seeds", figures))
            met.append(report(f"{track}, attacks on cruise", attacks(against_cruise)))
    met.append(report("Personalities, over all of those races", personalities(fields, 500 if len(seeds) >= 50 else 1)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
