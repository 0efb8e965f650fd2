"""What a player can wear. The first of each kind is the usual one, and stands in for a name that is not known."""

from game.text import Phrase

HATS = {
    "santa": Phrase("Santa hat"),
    "bobble": Phrase("Woolly hat"),
    "pudding": Phrase("Plum pudding"),
    "tree": Phrase("Little tree"),
    "busby": Phrase("Soldier's busby"),
    "viking": Phrase("Horned helmet"),
    "propeller": Phrase("Propeller cap"),
    "top-hat": Phrase("Snowman's topper"),
    "crown": Phrase("Crown"),
}
PAINTS = {
    "plain": Phrase("Plain", "paint"),
    "candy-cane": Phrase("Candy stripes"),
    "snowflakes": Phrase("Snowflakes"),
    "starry": Phrase("Starry night"),
    "gingerbread": Phrase("Gingerbread"),
    "flames": Phrase("Flames"),
    "gold": Phrase("Gold leaf"),
}
TRAILS = {
    "powder": Phrase("Powder"),
    "sparkles": Phrase("Sparkles"),
    "confetti": Phrase("Confetti"),
    "notes": Phrase("Carol notes"),
    "embers": Phrase("Embers"),
    "aurora": Phrase("Aurora", "trail"),
}
WARDROBE = {"hat": HATS, "paint": PAINTS, "trail": TRAILS}


def known(kind: str, name: str) -> str:
    return name if name in WARDROBE[kind] else next(iter(WARDROBE[kind]))


def is_special(kind: str, name: str) -> bool:
    return known(kind, name) != known(kind, "")
