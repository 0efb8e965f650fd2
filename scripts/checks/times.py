"""The cast's recipes give their times again, and stand-ins earn every medal and beat every first place.

python -m scripts.checks.times [TRACK ...] [--recipes N] [--jobs 2]
"""

import argparse
import random
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf

from game.career.cast.ghosts import MEDALS, ghost_file, slimmed
from game.career.cast.recipes import ride
from game.career.medals import medal_times
from game.modes import RaceSetup, Session
from game.replay import load_replay
from game.sim import STOCK_VEHICLES
from game.storage.cast_times import SHIPPED, cast_times
from game.storage.records import SPLIT, TABLE_NAMES, cast_records, ride_of
from game.track import load_track
from scripts.cast_times import SHIPPED_FILES
from scripts.checks.figures import Figure, report

TRIES = [(vehicle, seed) for seed in (1, 2) for vehicle in STOCK_VEHICLES]


def time_of(track, table, stand_in, target):
    """The stand-in's best, as a share of the target, in races as the menus set them up. It stops once it is under."""
    best = inf
    for vehicle, seed in TRIES:
        mode, guests = ("race", (vehicle,)) if table == SPLIT else (table, ())
        session = Session(RaceSetup(track, mode, player=stand_in, vehicle=vehicle, guests=guests, seed=seed))
        while session.player.racing and session.race.time < 1.05 * target:
            session.step()
        if (best := min(best, (session.player.finish_time or inf) / target)) < 1:
            break
    return best


def ridden_otherwise(track, most):
    """How many recipes were ridden again, and how many of them gave another time, or a ghost other poses."""
    times = cast_times(track.ride_hash)
    ghosts = {time.recipe: medal for medal, time in times.ghosts.items()}
    every = [*times.ghosts.values(), *(time for table in times.tables.values() for time in table)]
    recipes = list(dict.fromkeys(time.recipe for time in every))
    recipes = random.Random(track.name).sample(recipes, min(most, len(recipes)))
    wrong = 0
    for recipe in recipes:
        ridden = ride(track, recipe, record=recipe in ghosts)
        same = {time for time in every if time.recipe == recipe} <= set(ridden.times)
        if recipe in ghosts:
            shipped = load_replay(ghost_file(SHIPPED, track.ride_hash, ghosts[recipe]))
            same &= shipped.poses == slimmed(ridden.session.replay()).poses
        wrong += not same
    return len(recipes), wrong


def figures(name, recipes):
    track = load_track(name)
    count, wrong = ridden_otherwise(track, recipes)
    found = [Figure(f"recipes that ride otherwise, of {count}", wrong, "<=", 0)]
    gold = medal_times(track)[0]
    trial = gold * time_of(track, "trial", "expert", gold)
    for medal, seconds in zip(MEDALS, medal_times(track), strict=True):
        found.append(Figure(f"expert's time trial, over the {medal} time", trial / seconds, "<=", 1))
    for table in TABLE_NAMES:
        first, *_, fifth = (record.seconds for record in cast_records(ride_of(track.spec, name), table))
        share = trial / first if table == "trial" else time_of(track, table, "expert", first)
        found.append(Figure(f"expert's {table}, over first place", share, "<", 1))
        if table == "trial":
            found.append(Figure("novice's trial, over fifth place", time_of(track, table, "novice", fifth), "<", 1))
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=SHIPPED_FILES)
    parser.add_argument("--recipes", type=int, default=99, help="the most to ride again on each track")
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()
    with ProcessPoolExecutor(options.jobs) as pool:
        found = pool.map(partial(figures, recipes=options.recipes), options.tracks)
        met = [report(*each) for each in zip(options.tracks, found, strict=True)]
    sys.exit(not all(met))


if __name__ == "__main__":
    main()
