"""What the screens call things that files and the command line know by an identifier."""

from collections.abc import Mapping, Sequence
from functools import reduce

from game.text import Phrase, tr

SPLIT_SCREEN = Phrase("Split screen")
VEHICLE_LABELS = {"sled": Phrase("Snowmobile"), "bike": Phrase("Snow bike")}
DIFFICULTY_LABELS = {
    "easy": Phrase("Easy"),
    "normal": Phrase("Normal"),
    "hard": Phrase("Hard"),
    "beat-this": Phrase("Beat This"),
}


def stored_label(labels: Mapping[str, Phrase], name: str) -> str:
    """A later release may have stored a name that this one has no label for."""
    return labels[name]() if name in labels else name


def listed(labels: Sequence[str]) -> str:
    return reduce(lambda some, another: tr("{some} and {another}", some=some, another=another), labels)
