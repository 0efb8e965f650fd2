"""The twelve rivals whom a player gets to know, and the extras who fill a bigger field."""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, count, product
from typing import NamedTuple

from game.text import Phrase


class Role(NamedTuple):
    """A name always has the same personality and vehicle."""

    name: str
    personality: str
    vehicle: str


class Member(NamedTuple):
    name: str
    personality: str
    vehicle: str
    shirt: str
    about: Phrase

    @property
    def key(self) -> str:
        """For `--rivals`, the settings, and the file in models/cast/."""
        return self.name.lower()


# Mad wears loud colours, Angry dark ones and Shy pale ones. None is near a colour that a player can choose.
CAST = {
    member.key: member
    for member in (
        Member("Fizz", "mad", "bike", "#A8F000", Phrase("Wears a firework, and has never found the brake.")),
        Member("Sprocket", "mad", "sled", "#2A2AE8", Phrase("Was wound up once, and has not run down since.")),
        Member("Rumpus", "mad", "sled", "#E010C8", Phrase("Was raised by reindeer, and says hello antlers first.")),
        Member("Sparky", "mad", "bike", "#FFF56A", Phrase("Tests the fairy lights by licking them.")),
        Member("Humbug", "angry", "sled", "#8C1230", Phrase("Carries a big cane, and it is not for sharing.")),
        Member("Cinder", "angry", "sled", "#3A3A46", Phrase("Delivers the coal, and has you on the list.")),
        Member("Bramble", "angry", "bike", "#0A6B33", Phrase("Is prickly on the outside, and all the way through.")),
        Member("Timber", "angry", "sled", "#9A5A22", Phrase("Fells firs for a living, and riders for fun.")),
        Member("Wisp", "shy", "bike", "#B89CFF", Phrase("Fell off the top of the tree, and kept on flying.")),
        Member("Muffle", "shy", "sled", "#FFAD8F", Phrase("Only rides so fast to get away from the noise.")),
        Member("Wren", "shy", "sled", "#9CF0A8", Phrase("Says nothing. The robin picks the line.")),
        Member("Button", "shy", "sled", "#8FDCFF", Phrase("Has promised the bear a place on the podium.")),
    )
}

_FIRST_NAMES = (
    *("Tinsel", "Pip", "Holly", "Nutmeg", "Sprig", "Jingle"),
    *("Clove", "Fudge", "Ginger", "Berry", "Flurry", "Cocoa"),
)
_FAMILIES = {
    "mad": ("Pop", "Whizz", "Bang", "Zoom", "Loop"),
    "angry": ("Coal", "Thorn", "Flint", "Gale", "Grit"),
    "shy": ("Frost", "Fir", "Bell", "Plum", "Snow"),
}


def member_named(name: str) -> Member | None:
    return CAST.get(name.lower())


def draw_field(wanted: Sequence[str | Member], chance: random.Random, vehicle: str | None = None) -> list[Role]:
    """A different rival for each personality or member wanted. With `vehicle`, only those who ride one are drawn.

    A member who is wanted again, or rides something else, is stood in for by another of the same personality.
    """
    named = [want for want in wanted if isinstance(want, Member) and vehicle in (None, want.vehicle)]
    rosters: dict[str, Iterator[Role]] = {}
    field: list[Role] = []
    for want in wanted:
        if isinstance(want, Member) and want in named and _role_of(want) not in field:
            field.append(_role_of(want))
            continue
        personality = want.personality if isinstance(want, Member) else want
        if personality not in rosters:
            rosters[personality] = _roster(personality, named, chance)
        field.append(next(role for role in rosters[personality] if vehicle in (None, role.vehicle)))
    return field


def _roster(personality: str, taken: Sequence[Member], chance: random.Random) -> Iterator[Role]:
    """Members, then extras, then as many numbered riders as it takes. A user's own personality has only those."""
    members = [_role_of(m) for m in CAST.values() if m.personality == personality and m not in taken]
    extras = [
        Role(f"{first} {family}", personality, _vehicle(number))
        for family, (number, first) in product(_FAMILIES.get(personality, ()), enumerate(_FIRST_NAMES, 1))
    ]
    chance.shuffle(members)
    chance.shuffle(extras)
    numbered = (Role(f"{personality.capitalize()} {n}", personality, _vehicle(n)) for n in count(1))
    return chain(members, extras, numbered)


def _role_of(member: Member) -> Role:
    return Role(member.name, member.personality, member.vehicle)


def _vehicle(number: int) -> str:
    return "bike" if number % 3 == 2 else "sled"
