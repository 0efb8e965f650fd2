"""A cup under way: its cast, its next track and its points, for any number of riders."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from game.career.cups.rules import POINTS, rivals_for
from game.modes.cast import CAST
from game.net.messages import CupSoFar, Standing
from game.net.room.company import Guest, Place
from game.track.cups import Cup

Entry = Place | str  # a person, or the key of one of the cast
_ABSENT = 1000  # the place of one who missed a race


def points_for(place: int, riders: int) -> int:
    """Each rider beyond the sixth adds one to every place, so that each is worth more than the next."""
    extra = max(riders - len(POINTS), 0)
    return POINTS[place - 1] + extra if place <= len(POINTS) else riders - place + 1


@dataclass
class _Line:
    points: int = 0
    places: dict[int, int] = field(default_factory=dict)  # by race


class CupTable:
    def __init__(self, cup: Cup, title: str, people: int, with_cast: bool, seed: int) -> None:
        self.tracks, self.title = list(cup.tracks), title
        self.cast = rivals_for(cup, people, seed) if with_cast else ()
        self.raced = 0
        self._lines: dict[Entry, _Line] = {key: _Line() for key in reversed(self.cast)}

    @property
    def over(self) -> bool:
        return self.raced >= len(self.tracks)

    @property
    def guests(self) -> set[Guest]:
        return {entry.guest for entry in self._lines if isinstance(entry, Place)}

    def enter(self, places: Iterable[Place]) -> None:
        for place in places:
            self._lines.setdefault(place, _Line())

    def keep_only(self, guests: Collection[Guest]) -> None:
        lines = self._lines.items()
        self._lines = {entry: line for entry, line in lines if isinstance(entry, str) or entry.guest in guests}

    def score(self, finishes: Mapping[Entry, tuple[int, int]]) -> None:
        """Takes each rider's place and points."""
        for entry, line in self._lines.items():
            if entry in finishes:
                line.places[self.raced], points = finishes[entry]
                line.points += points
        self.raced += 1

    def so_far(self) -> CupSoFar:
        """A tie goes to the one with more wins, then more seconds and so on, and then by the last race."""

        def merit(entry: Entry) -> tuple[int, list[int], list[int]]:
            places = [self._lines[entry].places.get(race, _ABSENT) for race in range(self.raced)]
            return -self._lines[entry].points, sorted(places), places[-1:]

        standings = (
            Standing(CAST[entry].name, place, self._lines[entry].points)
            if isinstance(entry, str)
            else Standing(entry.person.name, place, self._lines[entry].points, entry.guest.id, entry.seat)
            for place, entry in enumerate(sorted(self._lines, key=merit), 1)
        )
        return CupSoFar(self.title, self.raced, len(self.tracks), tuple(standings))
