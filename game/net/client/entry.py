"""A game's part in one race: what it was told, the track that it finds or is sent, and the race that it then rides."""

from game.modes import RaceSetup
from game.net.link import Link, Misbehaved
from game.net.messages import Results, Start
from game.net.remote_race import RemoteRace
from game.net.starts import setup_in
from game.net.tracks import built, digest_of, own_copy


class Entry:
    def __init__(self, start: Start, me: int, link: Link, former: "Entry | None") -> None:
        """On a new link it is the same race again, if the `former` entry was for it."""
        self.start, self.link = start, link
        self.riders = tuple(rider for rider, member in enumerate(start.members) if member == me)
        self.setup: RaceSetup | None = former.setup if former and former.start == start else None
        self.race: RemoteRace | None = None
        self.results: Results | None = None
        self._text: str | None = None
        self._asked = False

    @property
    def can_load(self) -> bool:
        return not (self.race or self.results or self.link.closed) and (self._text is not None or not self._asked)

    def take_track(self, text: str) -> None:
        if not self._asked or digest_of(text) != self.start.digest:
            raise Misbehaved("a track that was not asked for")
        self._text = text

    def load(self) -> None:
        """A UserError says what is wrong with the track or the set-up."""
        start = self.start
        if self.setup is None:
            track = own_copy(start.digest) if self._text is None else built(self._text, start.track.name, None)
            if track is None:
                self._asked = True
                return
            self.setup = setup_in(start, track)
        self.race = RemoteRace(self.setup, self.link, self.riders)
