"""Make, check and race the tracks of many days. Exits with 1 unless they meet these targets:

`track check` finds nothing; every rider finishes; there is under one rescue in 20 laps, falls included; and on those
that are calibrated, the medals and speeds are within the leeway that `track check` allows a designer.
"""

import argparse
import datetime
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from typing import NamedTuple

from msgspec.structs import astuple

from game.lab.calibrate import calibrate
from game.track import Track
from game.track.daily.days import name_of
from game.track.daily.dressing import dressed
from game.track.daily.ride import ride_on
from game.workshop.check import check
from game.workshop.checks.forks import lopsided_forks
from game.workshop.staleness import MEDAL_LEEWAY, SPEED_LEEWAY
from scripts.checks.generated_tracks import LAPS_PER_RESCUE, Outcome, raced


class Day(NamedTuple):
    seconds: float  # of CPU, to make it
    outcome: Outcome
    medals: list[float]  # each over the calibrated one, less 1
    speeds: list[float]


def _tried(day: datetime.date, racing: bool, calibrating: bool) -> Day:
    began = time.process_time()
    track = Track(dressed(ride_on(day)), name_of(day))
    seconds = time.process_time() - began
    outcome = raced(track) if racing else Outcome()
    outcome.faults += map(str, [*check(track.spec, track), *(lopsided_forks(track) if racing else ())])
    if not calibrating:
        return Day(seconds, outcome, [], [])
    pairs = zip((track.speeds, track.medals), calibrate(track), strict=True)
    speeds, medals = ([has / due - 1 for has, due in zip(*map(astuple, pair), strict=True)] for pair in pairs)
    if max(map(abs, medals)) > MEDAL_LEEWAY or max(map(abs, speeds)) > SPEED_LEEWAY:
        outcome.faults.append("the medals and speeds are off by " + ", ".join(f"{off:+.1%}" for off in medals + speeds))
    return Day(seconds, outcome, medals, speeds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=datetime.date.fromisoformat, default=datetime.date(2028, 1, 1))
    parser.add_argument("--days", type=int, default=160, help="how many to make and check")
    parser.add_argument("--raced", type=int, default=80, help="how many of them to race; 80 is each place and shape")
    parser.add_argument("--calibrated", type=int, default=5, help="how many of them to calibrate")
    parser.add_argument("--jobs", type=int, help="how many processes to use; by default one for each core")
    options = parser.parse_args()
    numbers = range(options.days)
    dates, days = [options.first + datetime.timedelta(number) for number in numbers], []
    racing, calibrating = ([number < most for number in numbers] for most in (options.raced, options.calibrated))
    with ProcessPoolExecutor(options.jobs) as pool:
        for date, day in zip(dates, pool.map(_tried, dates, racing, calibrating), strict=True):
            days.append(day)
            for line in day.outcome.faults + day.outcome.mishaps:
                print(f"{date}: {line}", flush=True)
    counts, seconds = sum((day.outcome.counts for day in days), Counter[str]()), [day.seconds for day in days]
    failed = sum(bool(day.outcome.faults) for day in days)
    print(
        f"{len(days) - failed} of {len(days)} days pass. Making one took {statistics.median(seconds):.2f} s of CPU, "
        f"and at most {max(seconds):.2f} s. On {sum(racing)} days riders finished {counts['laps']} laps, with "
        f"{counts['rescues']} rescues ({counts['fall']} after a fall) and {counts['wipeout']} wipeouts."
    )
    columns = zip(*(day.medals + day.speeds for day in days if day.medals), strict=True)
    for name, offs in zip(("gold", "silver", "bronze", "easy", "normal", "hard"), columns, strict=False):
        print(f"{name}: from {min(offs):+.1%} to {max(offs):+.1%} of the calibrated value, on {len(offs)} days")
    return int(bool(failed) or counts["rescues"] * LAPS_PER_RESCUE > counts["laps"])


if __name__ == "__main__":
    sys.exit(main())
