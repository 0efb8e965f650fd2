"""Stand-ins ride a whole career, in order and with its locks on, and the racing that it takes is added up.

python -m scripts.checks.career [--first-seed 1] [--tries 12]
"""

import argparse
import os
import sys
import tempfile
from collections import Counter
from dataclasses import replace
from itertools import chain, count, repeat

from game.career import goals
from game.career.career import Careers
from game.career.challenges import Judge
from game.career.cups import CupRace, award_trophies, new_run
from game.career.next_up import ChallengeStep, CupStep, MedalStep, Step, suggestions
from game.career.prizes import PRIZES
from game.modes import DIFFICULTIES, RaceSetup, Session
from game.modes.setup import PERSON
from game.modes.stampede import CIRCUITS, score_circuit
from game.storage.cup_runs import Seat
from game.storage.players import FIRST
from game.track import load_track
from game.track.cups import CUPS, Cup
from scripts.checks import challenges
from scripts.checks.figures import Figure, report
from scripts.checks.heats import track_named

STAND_INS = dict(zip(DIFFICULTIES, ("novice", "casual", "skilled", "expert"), strict=True))
MEDALLISTS = {goals.BRONZE: ("novice", "casual"), goals.SILVER: ("casual", "skilled"), goals.GOLD: ("skilled",)}


class Climber:
    def __init__(self, first_seed: int, tries: int) -> None:
        self._careers, self._tries = Careers(print), tries
        self.career = self._careers.of(FIRST)
        self._seeds = count(first_seed, 4)  # a cup uses one for each race
        self.seconds: Counter[str] = Counter()
        self.races: Counter[str] = Counter()

    def win_cup(self, cup: Cup, difficulty: str) -> int | None:
        """The tries that its gold took."""
        for tries in range(1, self._tries + 1):
            if self.career.lock("cup", cup.name):
                return None
            run = new_run(cup, difficulty, next(self._seeds), [Seat(_vehicle(tries), FIRST)])
            while not run.over:
                race = CupRace(run, track_named(run.next_track), player=STAND_INS[difficulty])
                self._ride(race, f"{difficulty} cups")
                run = race.ride_out()
            award_trophies(run, self._careers, [FIRST])
            if self.career.progress.trophy(cup.name, difficulty) == goals.GOLD:
                return tries
        return None

    def take(self, step: Step) -> bool:
        """Whether it was done. A medal goes to the next abler stand-in after each miss."""
        if isinstance(step, CupStep):
            return False  # each has had its tries
        track = track_named(step.track)
        if isinstance(step, ChallengeStep):
            return self._meet(step)
        riders = chain(MEDALLISTS[step.rank], repeat("expert")) if isinstance(step, MedalStep) else repeat("casual")
        mode, part = ("trial", "medals") if isinstance(step, MedalStep) else ("race", "reverses")
        for tries, player in zip(range(1, self._tries + 1), riders, strict=False):
            self._ride(
                Session(RaceSetup(track, mode, seed=next(self._seeds), vehicle=_vehicle(tries), player=player)), part
            )
            if step not in suggestions(self.career, DIFFICULTIES[0]):
                return True
        return False

    def do_the_feats(self) -> None:
        stampede = Session(RaceSetup(track_named(CIRCUITS[0]), "stampede", player="skilled"))
        self._ride(stampede, "the rest")
        if score_circuit(stampede.race, *stampede.race.players).qualified:
            self.career.add_feat(goals.STAMPEDE_FEAT)
        if self._ride(Session(RaceSetup(load_track("daily:2027-01-01"), player="casual")), "the rest"):
            self.career.add_feat(goals.DAILY_FEAT)

    def _meet(self, step: ChallengeStep) -> bool:
        """By its recipe, so at the first try."""
        proofs = (proof for proof in challenges.least_able([step.track]) if proof.challenge == step.challenge.id)
        if (proof := next(proofs, None)) is not None:
            done = challenges.ride(step.track, proof.recipe).done
            self.seconds["challenges"] += proof.seconds
            self.races["challenges"] += 1
            self.career.add_finish(RaceSetup(track_named(step.track), "trial"), "sled", proof.seconds, 1, done)
        return proof is not None

    def _ride(self, session: Session, part: str) -> bool:
        """Whether the stand-in finished."""
        judge = Judge(session.setup, race := session.snapshot(), 0)
        while race.riders[0].racing and not session.over:
            session.step()
            judge.after_tick(race := session.snapshot())
        rider = race.riders[0]
        self.seconds[part] += race.time
        self.races[part] += 1
        if rider.finish_time is not None and not session.setup.traits.championship:
            as_a_person = replace(session.setup, player=PERSON)
            self.career.add_finish(as_a_person, rider.vehicle, rider.finish_time, rider.place, judge.done)
        return rider.finish_time is not None


def _vehicle(tries: int) -> str:
    return "sled" if tries % 2 else "bike"


def climb(climber: Climber) -> list[Figure]:
    figures = []
    for difficulty, stand_in in STAND_INS.items():
        tries = [climber.win_cup(cup, difficulty) for cup in CUPS]
        print(f"{stand_in}, tries for each gold on {difficulty}: {tries}", flush=True)
        figures.append(Figure(f"{difficulty} cups that {stand_in} won", sum(map(bool, tries)), ">=", len(CUPS)))
    missed: set[Step] = set()
    while steps := [step for step in suggestions(climber.career, DIFFICULTIES[0]) if step not in missed]:
        if not climber.take(steps[0]):
            print("Missed:", steps[0], flush=True)
            missed.add(steps[0])
    climber.do_the_feats()
    for part, seconds in climber.seconds.items():
        print(f"{part:<16}{climber.races[part]:4} races {seconds / 3600:5.2f} h")
    print(f"{'in all':<16}{climber.races.total():4} races {climber.seconds.total() / 3600:5.2f} h")
    unearned = sum(not climber.career.has_earned(prize) for prize in PRIZES)
    return [*figures, Figure("steps missed", len(missed), "<=", 0), Figure("prizes not earned", unearned, "<=", 0)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first-seed", type=int, default=1)
    parser.add_argument("--tries", type=int, default=12, help="the most at any one thing")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["ELFZERO_HOME"] = home
        sys.exit(not report("A career", climb(Climber(options.first_seed, options.tries))))


if __name__ == "__main__":
    main()
