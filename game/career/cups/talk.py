"""What the one to beat says. It follows from the run alone, so a resumed cup repeats nothing either."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.career.cups.lines import IN_CHARACTER, OWN_LINES
from game.career.cups.rules import POINTS, RETIRED, standings, top_player
from game.modes.cast import CAST, Member
from game.storage.cup_runs import Finish, Run
from game.text import Phrase

WHISKER_MS, THRASHING_MS = 700, 6000
MOST_TO_GAIN = POINTS[0] - POINTS[-1]  # on another rider, in one race
_WITH_THE_RIVAL, _ALONE = ("hit", "dodged", "rammed"), ("flawless", "wiped-out", "overheated")
_OWN_LINES_FIRST = 0.3  # what a line of the member's own is drawn with, where the lowest draw is spoken

Mood = Literal["idle", "cheer", "sulk"]


class Speech(NamedTuple):
    speaker: Member
    seat: int  # whom it is for: the player who is highest in the standings
    mood: Mood
    moments: tuple[str, ...]
    lines: tuple[Phrase, ...]
    gap: float = 0.0  # between the two of them at the line, in seconds

    @property
    def words(self) -> list[str]:
        return [line(gap=f"{self.gap:.2f}") for line in self.lines]


def latest_speech(run: Run) -> Speech:
    """Before the first race, or after the last one ridden."""
    speeches: list[Speech] = []
    for races in range(len(run.results) + 1):
        speeches.append(_speech(run.as_after(races), {line for speech in speeches for line in speech.lines}))
    return speeches[-1]


def welcome(run: Run) -> Speech:
    """On coming to a cup, or back to it."""
    back = run.results and run.results[-1].finishes
    return _compose(run, "idle", [["resumed"]], set()) if back else latest_speech(run)


def closing_speech(run: Run) -> Speech:
    winner = standings(run)[0].rider
    moment = "champion" if winner == run.rival else "dethroned" if winner < len(run.seats) else "upstaged"
    return _compose(run, "cheer" if winner == run.rival else "sulk", [[moment]], set())


def _speech(run: Run, said: set[Phrase]) -> Speech:
    if not run.results:
        return _compose(run, "idle", [["hello"], ["challenge"]], said)
    if not (finishes := run.results[-1].finishes):
        return _compose(run, "idle", [], said)
    own, rivals = finishes[top_player(run).rider], finishes[run.rival]
    gap = None if own.time_ms is None or rivals.time_ms is None else abs(own.time_ms - rivals.time_ms)
    topics = [_outcome(own, rivals, gap), [*_stakes(run), *_incidents(own, rivals)]]
    return _compose(run, "sulk" if own.place < rivals.place else "cheer", topics, said)._replace(gap=(gap or 0) / 1000)


def _outcome(own: Finish, rivals: Finish, gap: int | None) -> list[str]:
    if RETIRED in own.incidents:
        return [RETIRED]
    close, usual, wide = (
        ("pipped", "beaten", "thrashed") if own.place < rivals.place else ("scraped", "ahead", "romped")
    )
    return [wide if gap is None or gap > THRASHING_MS else close if gap < WHISKER_MS else usual, usual]


def _stakes(run: Run) -> list[str]:
    table, you = standings(run), top_player(run)
    leader, rival = table[0], next(standing for standing in table if standing.rider == run.rival)
    if run.over or leader not in (you, rival):
        return []
    if len(run.results) == len(run.tracks) - 1:
        if leader.points - table[1].points > MOST_TO_GAIN:
            return ["safe" if leader == rival else "hopeless"]
        if abs(you.points - rival.points) < MOST_TO_GAIN:
            return ["decider"]
    before = standings(run.as_after(len(run.results) - 1))[0]
    if before.points and before.rider != leader.rider and run.rival in (before.rider, leader.rider):
        return ["took-lead" if leader == rival else "lost-lead"]
    return []


def _incidents(own: Finish, rivals: Finish) -> list[str]:
    """The most telling first. The rival's own fall is an excuse, and so is only wanted after a defeat."""
    tumbled = ["tumbled"] * ("wiped-out" in rivals.incidents and own.place < rivals.place)
    shared, alone = ([name for name in names if name in own.incidents] for names in (_WITH_THE_RIVAL, _ALONE))
    return shared + tumbled + alone


def _compose(run: Run, mood: Mood, topics: Sequence[Sequence[str]], said: set[Phrase]) -> Speech:
    """A line on each topic, for the first of its moments that has one left. Failing any, small talk."""
    speaker, chance = CAST[run.rivals[-1]], random.Random(f"talk {run.seed} {len(run.results)}")

    def fresh(moments: Sequence[str], stale: set[Phrase]) -> list[tuple[str, Phrase]]:
        for moment in moments:
            own, shared = OWN_LINES[speaker.key].get(moment, ()), IN_CHARACTER[speaker.personality].get(moment, ())
            if lines := [line for line in (*own, *shared) if line not in stale]:
                draws = [chance.random() * (_OWN_LINES_FIRST if line in own else 1) for line in lines]
                return [(moment, lines[draws.index(min(draws))])]
        return []

    spoken = [line for moments in topics for line in fresh(moments, said)]
    moments, lines = zip(*spoken or fresh(["chat"], said) or fresh(["chat"], set()), strict=True)
    return Speech(speaker, top_player(run).rider, mood, moments, lines)
