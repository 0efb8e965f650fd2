"""Text and looks from the other end, made fit for a screen, a log and a terminal."""

import unicodedata
from collections.abc import Iterable

from msgspec.structs import replace

from game.modes.cast import CAST
from game.modes.wardrobe import WARDROBE
from game.net.messages import Party, Person
from game.storage.players import LONGEST_NAME, unlike

_UNSEEN = ("Cc", "Cf", "Cs")  # controls, which include Panda3D's markup; marks of direction; halves of characters
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and symbols that show nothing
_MOST_ACCENTS = 3  # on one letter


def cleaned(text: str, longest: int = LONGEST_NAME) -> str:
    """One line, with nothing in it that is unseen or that changes how its neighbours look."""
    kept, accents = list[str](), _MOST_ACCENTS
    for letter in unicodedata.normalize("NFC", " ".join(text[: 4 * longest].split())):
        kind = unicodedata.category(letter)
        if kind not in _UNSEEN and letter not in _BLANKS:
            accents = accents + 1 if kind in ("Mn", "Me") else 0
            kept += letter * (accents <= _MOST_ACCENTS)
    return " ".join("".join(kept).split())[:longest].rstrip()


def tidy(person: Person) -> Person:
    """A look that this release doesn't know becomes the usual one."""
    looks = {kind: "" for kind, known in WARDROBE.items() if getattr(person, kind) not in known}
    return replace(person, name=cleaned(person.name) or "Player", colour=cleaned(person.colour), **looks)


def told_apart(party: Party, others: Iterable[Person]) -> Party:
    """Tidied, and with a number after any name that somebody else, or one of the cast, has."""
    taken = [*CAST, *(person.name for person in others)]
    people = []
    for person in map(tidy, party):
        taken.append(unlike(person.name, taken))
        people.append(replace(person, name=taken[-1]))
    return tuple(people)


def listed(party: Party) -> str:
    return ", ".join(person.name for person in party)
