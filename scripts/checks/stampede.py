"""Many-seed checks of the Stampede's circuits. The vehicles take turns at the seeds.

python -m scripts.checks.stampede [TRACK ...] [--seeds 8] [--first-seed 1] [--jobs 2]
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from itertools import combinations
from math import sqrt
from statistics import fmean, pvariance
from typing import NamedTuple

from game.lab.batch import Batch, RiderResult, run_session
from game.modes import RaceSetup
from game.modes.stampede import CIRCUITS
from game.sim import STOCK_VEHICLES, TICK, Controls, Event, default_tuning
from scripts.checks.figures import Figure, report
from scripts.checks.heats import Watched, track_named
from scripts.checks.racing import soundness

QUALIFIERS = default_tuning().stampede.qualifiers
_IN_SIGHT = 45.0


class Entry(NamedTuple):
    track: str
    player: str
    seed: int
    laps: int | None = None


class Circuit(NamedTuple):
    riders: list[RiderResult]
    mishaps: Counter[str]
    reached_at: float  # the share of the race gone when the player was first in a qualifying place; 1 for never
    in_traffic: float  # the share of the player's time with a rival in sight ahead

    @property
    def margin(self) -> float:
        """The share of their time by which the player beat the last rival whom they needed to."""
        player, *rivals = (rider.time or float("inf") for rider in self.riders)
        return sorted(rivals)[QUALIFIERS - 1] / player - 1


class _Followed(Watched):
    reached_at, traffic_ticks = 1.0, 0

    def step(self, *people: Controls | None) -> list[Event]:
        happened, race = super().step(*people), self.race
        player = race.riders[0]
        if player.racing and race.tick > 0:
            place, distance = player.progress.place, player.body.distance
            if place <= QUALIFIERS:
                self.reached_at = min(self.reached_at, distance / (race.laps * race.track.length))
            self.traffic_ticks += place > 1 and race.order[place - 2].body.distance - distance < _IN_SIGHT
        return happened


def race_circuit(entry: Entry) -> Circuit:
    track, vehicle = track_named(entry.track), STOCK_VEHICLES[entry.seed % len(STOCK_VEHICLES)]
    setup = RaceSetup(track, "stampede", laps=entry.laps, seed=entry.seed, vehicle=vehicle, player=entry.player)
    session = _Followed(setup)
    riders = run_session(session, Batch(setup)).riders
    seconds = riders[0].time or session.race.time
    return Circuit(riders, session.mishaps, session.reached_at, session.traffic_ticks * TICK / seconds)


def the_field(races: list[Circuit]) -> Iterator[Figure]:
    riders = [rider for race in races for rider in race.riders]
    yield from soundness(riders, sum((race.mishaps for race in races), Counter()))
    yield Figure("share of the race with a rival in sight ahead", fmean(race.in_traffic for race in races), ">=", 0.6)


def qualifying(races: list[Circuit]) -> float:
    return fmean(race.riders[0].place <= QUALIFIERS for race in races)


def steps(margins: dict[str, list[float]]) -> Iterator[Figure]:
    """One step is about as small as the noise in it, so a pair of steps must show and a single one must not reverse."""
    for (one, easier), (other, harder) in combinations(margins.items(), 2):
        lost, apart = fmean(easier) - fmean(harder), CIRCUITS.index(other) - CIRCUITS.index(one)
        noise = 2 * sqrt(pvariance(easier) / len(easier) + pvariance(harder) / len(harder))
        if apart in (1, 2):
            yield Figure(f"skilled: margin lost from {one} to {other}", lost, ">", -noise if apart == 1 else 0)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=CIRCUITS)
    parser.add_argument("--seeds", type=int, default=8)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    met, margins = [], {}
    with ProcessPoolExecutor(options.jobs) as pool:
        for track in options.tracks:
            # A share near a bound needs more races than a mean does.
            ends = track in (CIRCUITS[0], CIRCUITS[-1])
            counts = {"skilled": options.seeds * (2 if ends else 1), "expert": max(options.seeds // 2, 1)}
            skilled, expert = (
                list(pool.map(race_circuit, [Entry(track, player, options.first_seed + n) for n in range(count)]))
                for player, count in counts.items()
            )
            figures, share = list(the_field(skilled + expert)), qualifying(skilled)
            if track not in CIRCUITS[:2]:
                reached = fmean(race.reached_at for race in expert)
                figures.append(Figure("expert: share of the race gone on reaching the top six", reached, ">", 0.6))
            if track == CIRCUITS[0]:
                figures.append(Figure("skilled: share qualifying", share, ">=", 0.9))
            if track == CIRCUITS[-1]:
                figures += [Figure("skilled: share qualifying", share, *bound) for bound in ((">", 0), ("<=", 0.25))]
            margins[track] = [race.margin for race in skilled]
            title = f"{track}: skilled qualifies in {share:.0%} of {len(skilled)}, by {fmean(margins[track]):+.1%}"
            met.append(report(f"{title}; expert in {qualifying(expert):.0%} of {len(expert)}", figures))
    met.append(report("Each circuit is harder than the last", steps(margins)))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
