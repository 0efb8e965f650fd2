"""The tracks and cups on offer, and which of them the room chooses."""

import random
import re
from collections import Counter, deque
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from game import datafile
from game.datafile import no_such
from game.modes.stampede import CIRCUITS
from game.net.messages import MAX_CHOICES, Choice, Game
from game.net.names import cleaned
from game.net.room_options import RoomOptions
from game.net.tracks import DAILY, built
from game.paths import LEVELS
from game.storage.rides import ride_in
from game.track import Track, find_track, list_tracks, track_name
from game.track.cups import CUPS, USUAL_TRACKS, Cup, forward_of
from game.track.daily import days
from game.track.daily.cache import text_of
from game.track.names import is_shipped, user_tracks
from game.track.own_cups import own_cups
from game.track.schema import LONGEST_TITLE

_LATELY = 12  # races, in which the lot doesn't fall on the same place again
_TITLE = re.compile(r'^title = "(.*)"$', re.MULTILINE)


class Course(NamedTuple):
    choice: Choice
    text: str
    track: Track


class Ballot:
    """A server offers only the shipped tracks, or the one that it was given. A host also offers their own."""

    def __init__(self, options: RoomOptions) -> None:
        self._lately: deque[str] = deque(maxlen=_LATELY)
        self._files: dict[str, Path] = {}
        cups = list(CUPS)
        self._only = _course_in(options.track) if options.track else None
        if self._only:
            only = self._only.choice
            self._tracks = [only]
            cups = [Cup(only.name, only.title, (only.name,) * USUAL_TRACKS)]
        else:
            shipped = [path for path in list_tracks() if path.parent == LEVELS and is_shipped(path.stem)]
            self._tracks = [*map(_shipped, shipped), DAILY]
            self._files = {path.stem: path for path in shipped}
            if options.host_key or options.cup:
                cups += (own.cup for own in own_cups() if not own.problem)
            if options.host_key:
                self._offer_own_tracks()
        if options.cup:
            wanted = options.cup.casefold()
            named = [cup for cup in cups if wanted in (cup.name.casefold(), cup.name.casefold().partition(":")[2])]
            if not named:
                raise no_such("cup", options.cup, (cup.name for cup in cups))
            cups = named[:1]
        self.cups = {cleaned(cup.name, 255): cup for cup in cups[:MAX_CHOICES]}
        self._cups = [Choice(name, cleaned(cup.title, LONGEST_TITLE), cup in CUPS) for name, cup in self.cups.items()]

    def choices(self, game: Game) -> tuple[Choice, ...]:
        if game == "cup":
            return tuple(self._cups)
        if game == "stampede" and not self._only:
            return tuple(each for each in self._tracks if not each.shipped or _place_of(each.name) in CIRCUITS)
        return tuple(self._tracks)

    def chosen(self, game: Game, votes: Iterable[str], seed: int) -> Choice:
        """The one with most votes, and a lot among equals. With no votes, a shipped one that wasn't ridden lately."""
        choices, counts = self.choices(game), Counter(votes)
        if most := max(counts[each.name] for each in choices):
            among = [each for each in choices if counts[each.name] == most]
        else:
            ages = {_place_of(name): number for number, name in enumerate(self._lately, 1)}
            usual = [each for each in choices if each.shipped and each != DAILY] or list(choices)
            oldest = min(ages.get(_place_of(each.name), 0) for each in usual)
            among = [each for each in usual if ages.get(_place_of(each.name), 0) == oldest]
        choice = random.Random(f"ballot {seed}").choice(among)
        self._lately.append(choice.name)
        return choice

    def course(self, name: str) -> Course:
        """A UserError says why it can't be ridden."""
        if name == DAILY.name and not self._only:
            return _course_in(days.file_of(day := days.today()), text_of(day))
        return self._only or _course_in(self._files.get(name) or find_track(name))

    def title_of(self, name: str) -> str:
        return next((each.title for each in self._tracks if each.name == name), "")

    def withdraw(self, name: str) -> None:
        self._tracks = [each for each in self._tracks if each.name != name or each.shipped]

    def _offer_own_tracks(self) -> None:
        for path in user_tracks()[: MAX_CHOICES - len(self._tracks)]:
            name = cleaned(track_name(path), 255)
            if name not in (*self._files, DAILY.name, "") and (ride := ride_in(path)):
                self._files[name] = path
                self._tracks.append(Choice(name, cleaned(ride.title, LONGEST_TITLE), shipped=False))


def _course_in(path: Path, text: str = "") -> Course:
    text, name = text or datafile.read_text(path), cleaned(track_name(path), 255)
    track = built(text, name, path)
    return Course(Choice(name, cleaned(track.title, LONGEST_TITLE), path.parent == LEVELS), text, track)


def _shipped(path: Path) -> Choice:
    """To parse them all would keep a host waiting."""
    title = _TITLE.search(datafile.read_text(path))
    return Choice(path.stem, title[1] if title else path.stem)


def _place_of(name: str) -> str:
    return forward_of(name) or name
