"""The items that a gift box can hold. What using one does is in items.py, and its odds are in the tuning file."""

from dataclasses import dataclass
from typing import Literal, get_args

from game.text import Phrase

# Replays store an item by its place here, so a new one goes last.
ItemKind = Literal["bauble", "star", "ice", "cane"]
ITEM_KINDS: tuple[ItemKind, ...] = get_args(ItemKind)


@dataclass(frozen=True)
class Strike:
    """What the victim is told, and what the user is."""

    suffered: Phrase
    blame: Phrase
    own_fault: Phrase
    scored: Phrase
    sound: str | None = None


@dataclass(frozen=True)
class ItemType:
    headline: Phrase
    blurb: Phrase
    verb: Phrase  # beside the key that uses it
    sound: str
    tactic: Literal["boost", "shield", "throw", "drop"]  # how rivals use it. One that is thrown can go backward too
    model: str | None = None  # when it is out on the track
    break_sound: str | None = None
    strike: Strike | None = None


def _declare(kind: ItemKind) -> ItemType:
    match kind:
        case "bauble":
            strike = Strike(
                Phrase("Baubled!"), Phrase("{name}'s bauble"), Phrase("Your own bauble"), Phrase("Direct hit!")
            )
            words = Phrase("Red bauble!"), Phrase("It homes on the rider ahead"), Phrase("Throw")
            return ItemType(*words, "bauble-throw", "throw", "bauble", "bauble-break", strike)
        case "star":
            strike = Strike(
                Phrase("Bowled over!"), Phrase("{name}'s star"), Phrase("Your own star"), Phrase("Bowled over!")
            )
            words = Phrase("Star!"), Phrase("A few seconds of invincibility"), Phrase("Shine")
            return ItemType(*words, "star", "shield", strike=strike)
        case "ice":
            blame = Phrase("{name}'s ice patch"), Phrase("Your own ice patch")
            strike = Strike(Phrase("Slipped!"), *blame, Phrase("Iced!"), "ice-slip")
            words = Phrase("Ice patch!"), Phrase("Leave it for whoever follows"), Phrase("Drop")
            return ItemType(*words, "ice-drop", "drop", "ice-patch", strike=strike)
        case "cane":
            words = Phrase("Spare cane!"), Phrase("A boost whenever you like"), Phrase("Boost")
            return ItemType(*words, "cane", "boost")


ITEMS = {kind: _declare(kind) for kind in ITEM_KINDS}
