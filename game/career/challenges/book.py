"""The shipped challenges, read when first needed."""

from functools import cache
from pathlib import Path
from string import Formatter
from typing import NamedTuple

from game import paths
from game.career.challenges.kind import Kind
from game.career.challenges.kinds import KINDS
from game.career.challenges.terms import FORMAT_VERSION, Book, Terms
from game.datafile import convert, read_toml, suggestion
from game.datafile.tables import stated
from game.errors import UserError
from game.modes import DIFFICULTIES, RaceSetup

_MILES = 0.621371  # to a kilometre


class Challenge(NamedTuple):
    terms: Terms
    kind: Kind

    @property
    def id(self) -> str:
        """Among those of its track."""
        return self.terms.id

    @property
    def needs_rivals(self) -> bool:
        return self.kind.against_rivals or self.kind.win_on is not None

    def label(self) -> str:
        """A word or two."""
        return self.terms.branch or self.kind.label()

    def words(self) -> str:
        terms = self.terms
        minutes, seconds = divmod(round(terms.time or 0), 60)
        written = {"time": f"{minutes}:{seconds:02}", "mph": round(terms.speed * _MILES)}
        return self.kind.words(**stated(terms) | written)

    def tip(self) -> str:
        return self.kind.tip()

    def possible_in(self, setup: RaceSetup) -> bool:
        hard_enough = DIFFICULTIES.index(setup.difficulty) >= DIFFICULTIES.index(self.kind.win_on or DIFFICULTIES[0])
        return hard_enough and (setup.rival_count > 0 or not self.needs_rivals)


def challenges_of(track: str) -> tuple[Challenge, ...]:
    """By the track's name, easiest first. Only the shipped tracks have any, and only going forward."""
    return _shipped().get(track, ())


def read_challenges(path: Path) -> dict[str, tuple[Challenge, ...]]:
    book = convert(read_toml(path, Book, FORMAT_VERSION, {}), Book, path)
    return {track: tuple(_checked(path, track, terms) for terms in listed) for track, listed in book.tracks.items()}


@cache
def _shipped() -> dict[str, tuple[Challenge, ...]]:
    return read_challenges(paths.CAREER / "challenges.toml")


def _checked(path: Path, track: str, terms: Terms) -> Challenge:
    """Its keys must be just those that its sentence tells, so that nothing is judged unsaid."""
    place = f"{path}: {track}, {terms.id}"
    if (kind := KINDS.get(terms.kind.lower())) is None:
        raise UserError(f"{place}: there is no kind {terms.kind[:60]!r}. {suggestion(terms.kind[:60], KINDS)}")
    told = {field for _, field, _, _ in Formatter().parse(kind.words.message) if field} - {"mph"}
    if told != stated(terms).keys() - {"id", "kind"}:
        raise UserError(f"{place}: {terms.kind} takes {', '.join(sorted(told)) or 'no other key'}.")
    return Challenge(terms, kind)
