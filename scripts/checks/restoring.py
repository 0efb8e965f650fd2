"""How closely a race that is restored at a random tick follows the one that was saved.

python -m scripts.checks.restoring [--seeds 2]
"""

import argparse
import random
import sys
from collections.abc import Iterator
from itertools import product
from math import dist

from game.modes import RaceSetup, Session
from game.sim import TICK_RATE, Race
from game.track import SHIPPED_TRACKS, load_track
from scripts.checks.figures import Figure, report

CENTIMETRE = 0.01
_SAVE_CHANCE = 0.03


def _places(race: Race) -> list[tuple[float, float, float]]:
    return [(rider.body.x, rider.body.y, rider.body.z) for rider in race.riders]


def errors(setup: RaceSetup) -> Iterator[list[float]]:
    """For each restore, the furthest that each rider strays in the next second."""
    session, chance = Session(setup), random.Random(setup.seed)
    saved, controls, places = {}, [], []
    while not session.over:
        if chance.random() < _SAVE_CHANCE:
            saved[len(controls)] = session.race.save()
        session.step()
        controls.append(session.controls)
        places.append(_places(session.race))
    race = Race(setup.track, setup.tuning, setup.entrants(), setup.rules())
    for step, moment in saved.items():
        race.restore(moment)
        strayed = [0.0] * len(race.riders)
        for held, expected in zip(controls[step : step + TICK_RATE], places[step:], strict=False):
            race.step(held)
            strayed = list(map(max, strayed, map(dist, _places(race), expected)))
        yield strayed


def figures(restores: list[list[float]]) -> Iterator[Figure]:
    riders = [error for restore in restores for error in restore]
    close = sum(max(restore) < CENTIMETRE for restore in restores)
    yield Figure(f"per cent of {len(restores)} restores within a centimetre", 100 * close / len(restores), ">=", 100)
    close = sum(error < CENTIMETRE for error in riders)
    yield Figure(f"per cent of their {len(riders)} riders", 100 * close / len(riders), ">=", 100)
    yield Figure("the furthest, in metres", max(riders), "<", CENTIMETRE)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=2)
    seeds = range(1, parser.parse_args().seeds + 1)
    met = []
    for title, mode in (("Six riders with items", "race"), ("The Stampede", "stampede")):
        setups = (
            RaceSetup(load_track(track), mode, laps=1, seed=seed, player="cruise", items=mode == "race")
            for track, seed in product(SHIPPED_TRACKS, seeds)
        )
        met.append(report(title, figures([restore for setup in setups for restore in errors(setup)])))
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
