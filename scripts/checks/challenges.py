"""Every challenge has been achieved by a stand-in, and holding the throttle achieves few.

python -m scripts.checks.challenges [TRACK ...] [--seeds 6] [--record]

It rides each one's recipe in challenges.toml. Another platform may race differently, so it then tries other seeds.
--record looks for the least able stand-in that achieves each, and writes the recipes.
"""

import argparse
import sys
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path as FilePath
from typing import NamedTuple

from game.ai import RouteDriver
from game.career.challenges import Challenge, Judge, challenges_of
from game.modes import RaceSetup, Session
from game.output import write_whole
from game.track import SHIPPED_TRACKS, Path
from scripts.checks.figures import Figure, report
from scripts.checks.heats import MATCHES, track_named

RECIPES = FilePath(__file__).with_suffix(".toml")
STAND_INS = tuple(MATCHES)  # the least able first
SEEDS = 6
MOST_FOR_CRUISE = 1 / 8
_LINING_UP = 50.0


class Recipe(NamedTuple):
    stand_in: str
    rivals: str  # their difficulty, or "none" for a time trial
    vehicle: str
    seed: int
    line: str = "own"  # or held to the "fork", or through the "slush"


class Outcome(NamedTuple):
    done: list[str]
    seconds: float


class Proof(NamedTuple):
    track: str
    challenge: str
    recipe: Recipe
    seconds: float  # of the race that achieved it


@cache
def ride(name: str, recipe: Recipe) -> Outcome:
    mode, difficulty = ("trial", "normal") if recipe.rivals == "none" else ("race", recipe.rivals)
    setup = RaceSetup(
        track_named(name), mode, seed=recipe.seed, difficulty=difficulty, vehicle=recipe.vehicle, player=recipe.stand_in
    )
    session = Session(setup)
    _hold_to(session, recipe.line)
    judge = Judge(setup, race := session.snapshot(), 0)
    while race.riders[0].racing and not session.over:
        session.step()
        judge.after_tick(race := session.snapshot())
    return Outcome(judge.done, race.riders[0].finish_time or race.time)


def least_able(tracks: Iterable[str] = SHIPPED_TRACKS, seeds: int = SEEDS, afresh: bool = False) -> list[Proof]:
    """A proof for each challenge that is achieved. Going `afresh` passes over the recorded recipes."""
    recorded = {} if afresh else _recorded()
    proofs = []
    for track in tracks:
        for challenge in challenges_of(track):
            recipes = _recipes(challenge, recorded.get(track, {}).get(challenge.id), seeds)
            if recipe := next((each for each in recipes if challenge.id in ride(track, each).done), None):
                proofs.append(Proof(track, challenge.id, recipe, ride(track, recipe).seconds))
    return proofs


def _recipes(challenge: Challenge, recorded: Recipe | None, seeds: int) -> Iterator[Recipe]:
    if recorded:
        yield recorded
    line = "fork" if challenge.terms.branch else "slush" if challenge.terms.kind == "cocoa" else "own"
    for stand_in in STAND_INS[STAND_INS.index(recorded.stand_in) if recorded else 0 :]:
        rivals = (challenge.kind.win_on or MATCHES[stand_in]) if challenge.needs_rivals else "none"
        held = "own" if stand_in == "novice" else line  # it follows no path
        yield from (
            Recipe(stand_in, rivals, "sled" if seed % 2 else "bike", seed, held) for seed in range(1, seeds + 1)
        )


def _hold_to(session: Session, line: str) -> None:
    driver, track = session.drivers[0], session.setup.track
    if line == "fork" and isinstance(driver, RouteDriver):
        driver.route.branching = True
    elif line == "slush" and isinstance(driver, RouteDriver):  # none of the track's own paths leads through it
        patch = next(patch for patch in track.spec.surfaces if patch.kind == "slush")
        end = patch.at + patch.length
        lane = (patch.at - _LINING_UP, 0.0), (patch.at - 10, patch.offset), (end, patch.offset), (end + _LINING_UP, 0.0)
        waypoints = tuple((lap * track.length + at, offset) for lap in range(track.laps) for at, offset in lane)
        driver.route.take(Path("best", waypoints, 1.0, 0))


def _recorded() -> dict[str, dict[str, Recipe]]:
    tables = tomllib.loads(RECIPES.read_text(encoding="utf-8"))
    return {track: {key: Recipe(*values) for key, values in table.items()} for track, table in tables.items()}


def _record(proofs: list[Proof]) -> None:
    tables = _recorded()
    tables.update({proof.track: {} for proof in proofs})
    for proof in proofs:
        tables[proof.track][proof.challenge] = proof.recipe
    lines = [f"# Written by `scripts/acceptance challenges --record`: {', '.join(Recipe._fields)}."]
    for track, table in tables.items():
        lines += ["", f"[{track}]", *(f"{key} = {list(recipe)}".replace("'", '"') for key, recipe in table.items())]
    write_whole(RECIPES, "\n".join([*lines, ""]).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tracks", nargs="*", default=SHIPPED_TRACKS)
    parser.add_argument("--seeds", type=int, default=SEEDS)
    parser.add_argument("--record", action="store_true")
    options = parser.parse_args()
    found = least_able(options.tracks, options.seeds, options.record)
    if options.record:
        _record(found)
    proofs = {(proof.track, proof.challenge): proof for proof in found}
    wanted = [(track, each.id) for track in options.tracks for each in challenges_of(track)]
    cruised = [
        (track, key) for track in options.tracks for key in ride(track, Recipe("cruise", "easy", "sled", 1)).done
    ]
    for key in wanted:
        how = f"{' '.join(map(str, proof.recipe))}, {proof.seconds:.0f} s" if (proof := proofs.get(key)) else "NOBODY"
        print(f"{key[0]:<18}{key[1]:<18}{how}{', and cruise' * (key in cruised)}")
    print("The least able:", dict(Counter(proof.recipe.stand_in for proof in found)))
    figures = [
        Figure(f"challenges that no stand-in achieved, of {len(wanted)}", len(wanted) - len(proofs), "<=", 0),
        Figure("challenges that cruise achieved", len(cruised), "<=", max(MOST_FOR_CRUISE * len(wanted), 1)),
    ]
    sys.exit(not report("Challenges", figures))


if __name__ == "__main__":
    main()
