"""How often `compare` cries wolf, and how often it finds a planted change, over many draws from a pool of races."""

import argparse
import os
import random
import sys
from typing import Any

from game.lab.batch import Batch, run_batch
from game.lab.comparison import Tally, differences, tally
from game.modes import RaceSetup
from game.sim import load_tuning
from game.track import DEFAULT_TRACK, load_track
from scripts.checks.figures import Figure, report

RACES, DRAWS = 20, 500
HAIR = {"riding.gravity": 15.0001}  # it means nothing, but sends each race another way
PLANTED = {
    "Mad's attack chance, from 90% to 40%": ({"personalities.mad.attack_chance": 0.4}, ("mad", "attack_rate")),
    "the drive 5% stronger": ({"drive.turbo": 1.286, "drive.throttle": 0.7875}, ("shy", "time")),
}


def pool(changes: dict[str, Any], player: str, seeds: int) -> list[Tally]:
    setup = RaceSetup(load_track(DEFAULT_TRACK), player=player, tuning=load_tuning(changes))
    return [tally(result, players=1) for result in run_batch(Batch(setup, seeds), os.cpu_count() or 1)]


def found(pairs: list[tuple[Tally, Tally]]) -> set[tuple[str, str]]:
    a, b = zip(*pairs, strict=True)
    return {(each.driver, each.figure) for each in differences(a, b) if each.is_real}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=60)
    parser.add_argument("--player", default="cruise")
    options, chance = parser.parse_args(), random.Random(1)
    player, seeds = options.player, options.seeds
    shipped = pool({}, player, seeds)
    twins = list(zip(shipped, pool(HAIR, player, seeds), strict=True))
    # Each pair is taken either way round, so that the draws don't all share the pool's own luck.
    draws = (
        [(a, b) if chance.random() < 0.5 else (b, a) for a, b in chance.sample(twins, RACES)] for _ in range(DRAWS)
    )
    figures = [
        Figure("any difference found where there is none", sum(map(bool, map(found, draws))) / DRAWS, "<=", 0.05)
    ]
    for name, (changes, figure) in PLANTED.items():
        pairs = list(zip(shipped, pool(changes, player, seeds), strict=True))
        hits = sum(figure in found(chance.sample(pairs, RACES)) for _ in range(DRAWS))
        figures.append(Figure(f"found: {name}", hits / DRAWS, ">=", 0.8))
    sys.exit(not report(f"Shares of {DRAWS} comparisons of {RACES} races", figures))


if __name__ == "__main__":
    main()
