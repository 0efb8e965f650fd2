"""The tunes and the ambiences that a track may name. Neither touches the ride."""

from typing import Literal

from game.text import Phrase

# The empty name leaves the choice to the track's theme.
TuneName = Literal[
    "",
    "morning-bells",
    "jingle-bells",
    "sugar-waltz",
    "clockwork",
    "deck-the-halls",
    "bell-carol",
    "drum-parade",
    "rooftop-swing",
    "high-road",
    "storm-chase",
    "northern-lights",
]
AmbienceName = Literal[
    "",
    "farm",
    "forest",
    "village",
    "parlour",
    "market",
    "lake",
    "workshop",
    "parade",
    "heights",
    "night-town",
    "cave",
    "stadium",
    "blizzard",
    "gorge",
    "polar",
]

TUNE_LABELS: dict[str, Phrase] = {
    "morning-bells": Phrase("Morning Bells"),
    "jingle-bells": Phrase("Jingle Bells"),
    "sugar-waltz": Phrase("Sugar Waltz"),
    "clockwork": Phrase("Clockwork"),
    "deck-the-halls": Phrase("Deck the Halls"),
    "bell-carol": Phrase("Bell Carol"),
    "drum-parade": Phrase("Drum Parade"),
    "rooftop-swing": Phrase("Rooftop Swing"),
    "high-road": Phrase("High Road"),
    "storm-chase": Phrase("Storm Chase"),
    "northern-lights": Phrase("Northern Lights"),
}
AMBIENCE_LABELS: dict[str, Phrase] = {
    "farm": Phrase("Farm"),
    "forest": Phrase("Forest"),
    "village": Phrase("Village"),
    "parlour": Phrase("Parlour"),
    "market": Phrase("Market"),
    "lake": Phrase("Lake"),
    "workshop": Phrase("Workshop"),
    "parade": Phrase("Parade"),
    "heights": Phrase("Heights"),
    "night-town": Phrase("Night town"),
    "cave": Phrase("Cave"),
    "stadium": Phrase("Stadium"),
    "blizzard": Phrase("Blizzard"),
    "gorge": Phrase("Gorge"),
    "polar": Phrase("Polar"),
}
