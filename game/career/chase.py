"""What a time trial is ridden against."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from game.career.career import Career
from game.career.cast.ghosts import medal_ghost, medal_ride
from game.career.medals import medal_won
from game.modes import RaceSetup
from game.replay import Playback, Replay, ghost_for
from game.replay.folders import friends_dir, is_named_by_the_game
from game.replay.ghosts import Ghosts
from game.text import Phrase, tr
from game.track import Track

# "next" is the easiest medal that is still to be won, and after those the player's own best.
GhostChoice = Path | Literal["next", "gold", "silver", "bronze", "best", "none"]
MEDAL_CHOICES: tuple[GhostChoice, ...] = ("gold", "silver", "bronze")
MEDAL_GHOSTS = Phrase("Gold ghost"), Phrase("Silver ghost"), Phrase("Bronze ghost")
MEDAL_TITLES = Phrase("Gold medal!"), Phrase("Silver medal!"), Phrase("Bronze medal!")


class Chase(NamedTuple):
    name: str = ""
    splits: Sequence[float] = ()  # its time at each gate
    ghost: Playback | None = None  # with none, only its splits are shown
    medal: int | None = None  # that it is the ghost of
    best: float | None = None  # the player's own, on this vehicle

    @property
    def time(self) -> float | None:
        return self.splits[-1] if self.splits else None

    def is_new_best(self, seconds: float) -> bool:
        return self.best is None or seconds < self.best

    def verdict(self, track: Track, seconds: float) -> str:
        """On a time that counts. A new medal outranks a new best, and that outranks the same medal again."""
        won = medal_won(track, seconds)
        if self.is_new_best(seconds) and won == (None if self.best is None else medal_won(track, self.best)):
            return tr("New best!")
        return "" if won is None else MEDAL_TITLES[won]()


NO_CHASE = Chase()


def next_to_beat(career: Career, track: Track) -> GhostChoice:
    won = career.medal(track)
    left = reversed(range(len(MEDAL_CHOICES) if won is None else won))
    return next((MEDAL_CHOICES[medal] for medal in left if medal_ride(track, medal)), "best")


def chase_for(choice: GhostChoice | Replay, setup: RaceSetup, ghosts: Ghosts, career: Career) -> Chase:
    """A ghost that isn't there gives way to the player's best. Only a friend's rides in a trial that doesn't count."""
    ghost, name, medal, counts = None, "", None, not setup.why_no_record
    if choice == "next":
        choice = next_to_beat(career, setup.track)
    if isinstance(choice, Replay):
        ghost, name = ghost_for(choice, setup), _whose(choice)
    elif isinstance(choice, Path) and (ghost := ghosts.load(choice, setup)):
        named = choice.parent == friends_dir() and not is_named_by_the_game(choice)
        name = choice.stem.partition(" - ")[0] if named else _whose(ghost.replay)
    elif counts and choice in MEDAL_CHOICES and (ghost := medal_ghost(setup.track, MEDAL_CHOICES.index(choice))):
        medal = MEDAL_CHOICES.index(choice)
        name = MEDAL_GHOSTS[medal]()
    if ghost is None and counts:
        ghost, name = ghosts.best(setup), tr("Your best")
    bests = (career.bests(setup.track, "trial").get(setup.vehicle), ghosts.best_time(setup)) if counts else ()
    best = min(filter(None, bests), default=None)
    if ghost is None:
        return Chase(best=best)
    return Chase(name, ghost.split_times(), None if choice == "none" else ghost, medal, best)


def _whose(replay: Replay) -> str:
    name = replay.riders[replay.player].name
    return tr("Ghost") if name == "You" else name
