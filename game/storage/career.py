"""One player's file of trophies, wins, medals, challenges, best times and prizes."""

from collections.abc import Callable
from typing import Annotated

import msgspec
from msgspec.structs import replace

from game.storage.entries import Entry
from game.storage.players import player_dir
from game.storage.saved_file import Ledger, SavedFile

VERSION = 1

Name = Annotated[str, msgspec.Meta(max_length=600)]
Count = Annotated[int, msgspec.Meta(ge=0, lt=1_000_000_000)]
Rank = Annotated[int, msgspec.Meta(ge=1, le=3)]  # gold, silver or bronze


class Trophy(Entry, frozen=True):
    cup: Name
    difficulty: Name
    place: Rank


class Tally(Entry, frozen=True):
    """It goes by the track's name, so it outlasts a change to the track."""

    track: Name
    races: Count = 0
    wins: Count = 0
    medal: Rank | None = None
    challenges: tuple[Name, ...] = ()


class Best(Entry, frozen=True):
    ride_hash: Name
    riding: Count
    mode: Name
    vehicle: Name
    time_ms: Annotated[int, msgspec.Meta(gt=0, lt=1_000_000_000)]

    @property
    def key(self) -> tuple[str, int, str, str]:
        return self.ride_hash, self.riding, self.mode, self.vehicle


class Progress(Entry, frozen=True):
    trophies: tuple[Trophy, ...] = ()
    tracks: tuple[Tally, ...] = ()
    bests: tuple[Best, ...] = ()
    feats: tuple[Name, ...] = ()
    earned: tuple[Name, ...] = ()  # kept, so that a prize stays won if a later release asks more for it
    announced: tuple[Name, ...] = ()

    def tally(self, track: str) -> Tally:
        return next((tally for tally in self.tracks if tally.track == track), Tally(track))

    def trophy(self, cup: str, difficulty: str) -> int | None:
        places = (won.place for won in self.trophies if (won.cup, won.difficulty) == (cup, difficulty))
        return min(places, default=None)

    def with_tally(self, track: str, change: Callable[[Tally], Tally]) -> "Progress":
        old = self.tally(track)
        return replace(self, tracks=(*(tally for tally in self.tracks if tally is not old), change(old)))

    def with_trophy(self, new: Trophy) -> "Progress":
        if (self.trophy(new.cup, new.difficulty) or new.place + 1) <= new.place:
            return self
        others = (won for won in self.trophies if (won.cup, won.difficulty) != (new.cup, new.difficulty))
        return replace(self, trophies=(*others, new))

    def with_best(self, new: Best) -> "Progress":
        if any(best.key == new.key and best.time_ms <= new.time_ms for best in self.bests):
            return self
        return replace(self, bests=(*(best for best in self.bests if best.key != new.key), new))


class CareerStore(Ledger[Progress]):
    def __init__(self, player: str, tell: Callable[[str], None]) -> None:
        super().__init__(SavedFile(player_dir(player) / "career.json", Progress, VERSION, tell))
