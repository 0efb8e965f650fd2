"""How rivals ride: their paths, their attacks and their mistakes."""

import math
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import pairwise
from statistics import fmean

from game.lab.batch import RiderResult
from game.sim import TICK, TICK_RATE, default_tuning
from game.sim.events import event_name
from game.track import GROUPS
from scripts.checks.figures import Figure
from scripts.checks.heats import MATCHES, Raced, Results, mean_time


def path_order(results: Results) -> Iterator[Figure]:
    for better, worse in pairwise(GROUPS):
        saved = 1 - mean_time(results[better]) / mean_time(results[worse])
        yield Figure(f"{better} paths: time saved on {worse}", saved, ">=", 0.02)


def mistakes(results: Results) -> Iterator[Figure]:
    """Alone, so that no player causes them. Every level has some, and fewer than the level below."""
    counts: dict[str, Callable[[RiderResult], int]] = {
        "overheats": lambda rival: rival.overheats,
        "rough landings": lambda rival: rival.landings["rough"],
        "wipeouts": lambda rival: rival.wipeouts,
    }
    for kind, count in counts.items():
        rates = [fmean(count(raced.race.riders[0]) for raced in results[f"rival {name}"]) for name in MATCHES.values()]
        for level, rate, most in zip(MATCHES.values(), rates, [10, *rates], strict=False):
            yield Figure(f"{level}: a rival's {kind} in a race", rate, "<", most)
        yield Figure(f"the fewest {kind}", min(rates), ">", 0)


def attacks(heats: list[Raced]) -> Iterator[Figure]:
    """On `cruise`."""
    counts: Counter[str] = Counter()
    rest = math.inf
    coast = default_tuning().attack.coast_time * TICK_RATE
    for race in (raced.race for raced in heats):
        rams = [event for event in race.events if event_name(event) == "ram"]
        rest = min([rest, *((later.tick - earlier.tick) * TICK for earlier, later in pairwise(rams))])
        for release in (event for event in race.events if event_name(event) == "release"):
            let_go = release.reason == "line" and release.charge
            hit = let_go and any(r.rider == release.rider and 0 <= r.tick - release.tick <= coast for r in rams)
            counts.update(attacks=1, contacts=hit or release.reason == "contact", charges=let_go, hits=hit)
    yield Figure(f"contact, of {counts['attacks']} attacks", counts["contacts"] / counts["attacks"], ">=", 0.4)
    yield Figure(f"rams, of {counts['charges']} charges let go", counts["hits"] / max(counts["charges"], 1), ">=", 0.5)
    yield Figure("fewest seconds between two rams", rest, ">=", 2)


def personalities(heats: list[Raced], encounters_needed: int) -> Iterator[Figure]:
    rolls: dict[str, list[bool]] = {"mad": [], "angry": [], "shy": []}
    for race in (raced.race for raced in heats):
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
    share = fmean(rider.high_speed_share for raced in heats for rider in raced.race.riders if rider.driver == "shy")
    yield Figure(f"shy: high-speed mode {share:.1%} of the time; off a half by", abs(share - 0.5), "<=", 0.03)
