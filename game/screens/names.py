"""What the screens call things that files and the command line know by an identifier."""

from collections.abc import Mapping, Sequence
from functools import reduce

from game.text import Phrase, tr

TO_OPEN = Phrase("To open it: {how}")
SPLIT_SCREEN = Phrase("Split screen")
VEHICLE_LABELS = {
    "sled": Phrase("Snowmobile"),
    "bike": Phrase("Snow bike"),
    "hover": Phrase("Hover tube"),
    "sleigh": Phrase("Rocket sleigh"),
}
VEHICLE_BLURBS = {
    "sled": Phrase("Heavy and planted. It holds its line in a shoving match."),
    "bike": Phrase("Light and nimble. It turns in and flies better, but gets shoved about."),
    "hover": Phrase("It darts away, skims deep snow and floats, but drifts wide."),
    "sleigh": Phrase("The fastest of all, once it gets going. It runs wide, and runs hot."),
}
STAT_LABELS = {  # by the names in game.sim.ratings
    "speed": Phrase("Top speed"),
    "pick-up": Phrase("Pick-up"),
    "grip": Phrase("Grip"),
    "flight": Phrase("Flight"),
    "weight": Phrase("Weight"),
    "deep-snow": Phrase("Deep snow"),
    "cooling": Phrase("Cooling"),
}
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
