"""The next thing worth doing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.career.career import Career
from game.career.challenges import Challenge, challenges_of
from game.career.goals import BRONZE, GOLD, SILVER, best_trophy
from game.modes import DIFFICULTIES
from game.track.cups import CUPS, REVERSE_SUFFIX, SHIPPED_TRACKS, Cup
from game.track.names import circuit_of


class CupStep(NamedTuple):
    cup: Cup
    difficulty: str


class MedalStep(NamedTuple):
    track: str
    rank: int  # 1 for gold


class ChallengeStep(NamedTuple):
    track: str
    challenge: Challenge


class WinStep(NamedTuple):
    track: str


Step = CupStep | MedalStep | ChallengeStep | WinStep
Ladder = list[tuple[Step, bool]]  # from the easiest, each with whether it is done


def suggestions(career: Career, difficulty: str) -> list[Step]:
    """A cup that has no trophy comes first. Then there is one step of each kind, the least advanced kind first."""
    progress, reverses = career.progress, filter(circuit_of, (track + REVERSE_SUFFIX for track in SHIPPED_TRACKS))
    levels = DIFFICULTIES[DIFFICULTIES.index(difficulty) :]  # a gold counts for those below it too
    ladders: list[Ladder] = [
        [(CupStep(cup, level), best_trophy(progress, cup, level) == GOLD) for level in levels for cup in CUPS],
        _medals(career, SHIPPED_TRACKS),
        _challenges(career, SHIPPED_TRACKS),
        [(WinStep(track), progress.tally(track).wins > 0) for track in reverses],
    ]
    ladders.sort(key=lambda ladder: sum(done for _, done in ladder) / max(len(ladder), 1))
    new_cups: Ladder = [(CupStep(cup, difficulty), best_trophy(progress, cup) is not None) for cup in CUPS]
    firsts = (next(_to_do(career, ladder), None) for ladder in (new_cups, *ladders))
    return [step for step in firsts if step is not None]


def next_medal(career: Career, after: str) -> Step | None:
    """The easiest that is left on any other track, going round from this one."""
    start = SHIPPED_TRACKS.index(after) + 1 if after in SHIPPED_TRACKS else 0
    others = [track for track in (*SHIPPED_TRACKS[start:], *SHIPPED_TRACKS[:start]) if track != after]
    return next(_to_do(career, _medals(career, others)), None)


def next_on(career: Career, track: str) -> Step | None:
    return next(_to_do(career, _challenges(career, [track]) + _medals(career, [track])), None)


def lock_on(career: Career, step: Step) -> str | None:
    return career.lock("cup", step.cup.name) if isinstance(step, CupStep) else career.lock("track", step.track)


def _medals(career: Career, tracks: Sequence[str]) -> Ladder:
    held = {track: career.progress.tally(track).medal or BRONZE + 1 for track in tracks}
    return [(MedalStep(track, rank), held[track] <= rank) for rank in (BRONZE, SILVER, GOLD) for track in tracks]


def _challenges(career: Career, tracks: Sequence[str]) -> Ladder:
    tiered = [(tier, track, each) for track in tracks for tier, each in enumerate(challenges_of(track))]
    return [
        (ChallengeStep(track, challenge), challenge.id in career.progress.tally(track).challenges)
        for _, track, challenge in sorted(tiered, key=lambda entry: entry[0])
    ]


def _to_do(career: Career, ladder: Ladder) -> Iterator[Step]:
    return (step for step, done in ladder if not done and not lock_on(career, step))
