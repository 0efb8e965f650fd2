"""What a prize asks for: so many of something, in words and as a count."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.modes import DIFFICULTIES
from game.storage.career import Progress
from game.text import Phrase, tr, tr_count
from game.track.cups import CUPS, SHIPPED_TRACKS, Cup, forward_of

GOLD, SILVER, BRONZE = 1, 2, 3
STAMPEDE_FEAT, DAILY_FEAT = "stampede", "daily"


class Goal(NamedTuple):
    words: Callable[[], str]
    count: Callable[[Progress], int]
    needed: int = 1

    def met(self, progress: Progress) -> bool:
        return self.count(progress) >= self.needed


def best_trophy(progress: Progress, cup: Cup, least: str = DIFFICULTIES[0]) -> int | None:
    """At that difficulty or a harder one."""
    places = (progress.trophy(cup.name, difficulty) for difficulty in DIFFICULTIES[DIFFICULTIES.index(least) :])
    return min(filter(None, places), default=None)


def challenges_done(progress: Progress) -> int:
    return sum(len(set(tally.challenges)) for tally in progress.tracks if tally.track in SHIPPED_TRACKS)


def medals_won(progress: Progress, least: int) -> int:
    return sum(tally.medal is not None and tally.medal <= least for tally in progress.tracks)


def trophy_in(cup: Cup) -> Goal:
    words = partial(Phrase("Finish the {cup} in the top three."), cup=cup.title)
    return Goal(words, lambda progress: best_trophy(progress, cup) is not None)


def gold_in(cup: Cup) -> Goal:
    return Goal(partial(Phrase("Win the {cup}."), cup=cup.title), lambda progress: best_trophy(progress, cup) == GOLD)


def every_cup(least: str, words: Phrase) -> Goal:
    return Goal(words, lambda progress: sum(best_trophy(progress, cup, least) == GOLD for cup in CUPS), len(CUPS))


def wins(needed: int) -> Goal:
    return Goal(
        lambda: tr_count("Win a race.", "Win {count} races.", needed),
        lambda progress: sum(tally.wins for tally in progress.tracks),
        needed,
    )


def win_on(track: str) -> Goal:
    return Goal(lambda: tr("Win on this track going forward."), lambda progress: progress.tally(track).wins)


def reverses_won(needed: int) -> Goal:
    return Goal(
        lambda: tr_count("Win on {count} track in reverse.", "Win on {count} tracks in reverse.", needed),
        lambda progress: sum(bool(tally.wins and forward_of(tally.track)) for tally in progress.tracks),
        needed,
    )


def challenges(needed: int) -> Goal:
    return Goal(lambda: tr_count("Do {count} challenge.", "Do {count} challenges.", needed), challenges_done, needed)


def medals(needed: int, least: int) -> Goal:
    def words() -> str:
        if least == GOLD:
            return tr_count("Earn {count} gold medal.", "Earn {count} gold medals.", needed)
        if least == SILVER:
            return tr_count("Earn {count} silver or gold medal.", "Earn {count} silver or gold medals.", needed)
        return tr_count("Earn {count} medal.", "Earn {count} medals.", needed)

    return Goal(words, partial(medals_won, least=least), needed)


def feat(name: str, words: Phrase) -> Goal:
    return Goal(words, lambda progress: name in progress.feats)
