"""Many-seed checks of the Stampede's circuits.

python -m scripts.checks.stampede [TRACK ...] [--seeds 20] [--jobs 2]
"""

import argparse
import sys
from collections.abc import Iterator
from statistics import fmean

from game.lab.batch import Batch, RaceResult, run_batch
from game.modes import RaceSetup
from game.modes.stampede import CIRCUITS
from game.sim import TICK_RATE, default_tuning
from game.track import load_track
from scripts.checks.figures import Figure, report

MIDDLE = CIRCUITS[len(CIRCUITS) // 2 - 1]


def race_circuit(track: str, player: str, seeds: int, jobs: int = 1, laps: int | None = None) -> list[RaceResult]:
    setup = RaceSetup(load_track(track), mode="stampede", player=player, laps=laps)
    races = []
    for race in run_batch(Batch(setup, seeds, samples=True), jobs):
        for samples in race.samples.values():  # only the start is judged, and the rest would take gigabytes
            samples[:] = [sample for sample in samples if sample.distance > 0][:1]
        races.append(race)
    return races


def the_field(races: list[RaceResult]) -> Iterator[Figure]:
    riders = [rider for race in races for rider in race.riders]
    yield Figure(f"riders who did not finish, of {len(riders)}", sum(not r.finished for r in riders), "<=", 0)
    laps = sum(len(rider.laps) for rider in riders)
    yield Figure("rescues per 10 rider-laps", 10 * sum(rider.rescues for rider in riders) / laps, "<", 1)
    # The last row starts about 50 m behind the line. In a jam it would still be there.
    crossings = [samples[0].tick / TICK_RATE for race in races for samples in race.samples.values()]
    yield Figure("seconds until the last rider is over the start line", max(crossings), "<", 10)


def qualifying(races: list[RaceResult]) -> float:
    return fmean(race.riders[0].place <= default_tuning().stampede.qualifiers for race in races)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=CIRCUITS)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    met = []
    for track in options.tracks:
        races = race_circuit(track, "expert", options.seeds, options.jobs)
        figures, share = list(the_field(races)), qualifying(races)
        if track == CIRCUITS[0]:
            figures.append(Figure("expert: share qualifying", share, ">=", 0.9))
        if track == CIRCUITS[-1]:
            figures += [Figure("expert: share qualifying", share, *bound) for bound in ((">=", 0.3), ("<=", 0.7))]
        if track == MIDDLE:
            cruising = race_circuit(track, "cruise", options.seeds, options.jobs)
            figures.append(Figure("cruise: share qualifying", qualifying(cruising), "<=", 0))
        place = fmean(race.riders[0].place for race in races)
        met.append(
            report(f"{track}, {options.seeds} seeds: expert qualifies in {share:.0%}, mean place {place:.1f}", figures)
        )
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
