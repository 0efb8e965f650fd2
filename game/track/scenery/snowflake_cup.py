"""The scenery of the Snowflake Cup's places."""

from game.text import Phrase
from game.track.scenery.kit import Kit, SceneryType

_FARM = {
    "red-barn": SceneryType(Phrase("Red barn"), 2.5, 21.0, reach=11.2, landmark=True, spans=True),
    "straw-reindeer": SceneryType(Phrase("Straw reindeer"), 4.0, 14.3, reach=2.5, landmark=True),
    "stable": SceneryType(Phrase("Stable"), 5.0, 7.0),
    "silo": SceneryType(Phrase("Silo"), 2.5, 11.2),
    "farm-gate": SceneryType(Phrase("Farm gate"), 0.6, 10.0, reach=9.3, spans=True),
    "tractor": SceneryType(Phrase("Tractor"), 1.6, 4.0, reach=1.0),
    "round-bale": SceneryType(Phrase("Round bale"), 1.0, 1.7),
    "haystack": SceneryType(Phrase("Haystack"), 2.2, 4.9),
    "reindeer": SceneryType(Phrase("Reindeer"), 1.6, 4.8),
    "grazing-reindeer": SceneryType(Phrase("Grazing deer"), 1.8, 2.8),
    "apple-tree": SceneryType(Phrase("Apple tree"), 2.8, 6.4),
    "russet-tree": SceneryType(Phrase("Russet tree"), 2.8, 6.4),
}
_TINSEL = {
    "bauble-tunnel": SceneryType(Phrase("Bauble tunnel"), 2.8, 22.7, reach=11.9, landmark=True, spans=True),
    "great-wreath": SceneryType(Phrase("Great wreath"), 2.6, 19.0, reach=12.0, landmark=True, spans=True),
    "tinsel-tree": SceneryType(Phrase("Tinsel tree"), 4.0, 13.0),
    "silver-tree": SceneryType(Phrase("Silver tree"), 4.0, 13.0),
    "giant-bauble": SceneryType(Phrase("Giant bauble"), 2.1, 4.5),
    "fallen-baubles": SceneryType(Phrase("Fallen baubles"), 1.3, 1.4),
    "fairy-lights": SceneryType(Phrase("Fairy lights"), 1.5, 1.4),
    "tinsel-garland": SceneryType(Phrase("Garland"), 0.5, 9.6, reach=9.3, spans=True),
}
_SWEETS = {
    "cocoa-mug": SceneryType(Phrase("Mug of cocoa"), 7.4, 14.6, landmark=True),
    "layer-cake": SceneryType(Phrase("Layer cake"), 7.6, 14.7, landmark=True),
    "doughnut-arch": SceneryType(Phrase("Doughnut"), 2.1, 13.7, reach=11.1, landmark=True, spans=True),
    "iced-cottage": SceneryType(Phrase("Iced cottage"), 4.1, 7.8),
    "iced-townhouse": SceneryType(Phrase("Iced townhouse"), 3.8, 10.4),
    "mint-cottage": SceneryType(Phrase("Mint cottage"), 4.5, 8.4),
    "gingerbread-man": SceneryType(Phrase("Biscuit man"), 0.5, 4.1, reach=1.1),
    "swirl-lollipop": SceneryType(Phrase("Swirl lollipop"), 2.2, 7.3),
    "round-lollipop": SceneryType(Phrase("Round lollipop"), 1.2, 5.2),
    "sugar-cane": SceneryType(Phrase("Sugar cane"), 1.3, 5.7),
    "giant-cupcake": SceneryType(Phrase("Giant cupcake"), 2.0, 5.1),
    "gumdrops": SceneryType(Phrase("Gumdrops"), 1.4, 1.1),
    "wrapped-sweet": SceneryType(Phrase("Wrapped sweet"), 1.4, 1.2),
}
_PLAYROOM = {
    "toy-station": SceneryType(Phrase("Toy station"), 8.0, 16.4, reach=5.0, landmark=True),
    "teddy-bear": SceneryType(Phrase("Teddy bear"), 6.4, 13.7, landmark=True),
    "book-tunnel": SceneryType(Phrase("Book tunnel"), 2.8, 22.7, reach=12.0, landmark=True, spans=True),
    "book-pile": SceneryType(Phrase("Pile of books"), 4.4, 4.9),
    "letter-blocks": SceneryType(Phrase("Letter blocks"), 2.0, 5.9, reach=1.4),
    "block-castle": SceneryType(Phrase("Block castle"), 1.6, 9.3, reach=3.1),
    "toy-rails": SceneryType(Phrase("Toy rails"), 1.7, 0.4, reach=2.3),
    "wooden-train": SceneryType(Phrase("Wooden train"), 1.7, 4.8, reach=7.4),
    "signal-gantry": SceneryType(Phrase("Signal gantry"), 0.8, 10.9, reach=9.4, spans=True),
    "peg-tree": SceneryType(Phrase("Peg tree"), 1.9, 6.4),
    "stacking-rings": SceneryType(Phrase("Stacking rings"), 2.5, 6.8),
    "rubber-duck": SceneryType(Phrase("Rubber duck"), 2.5, 4.3),
    "crayons": SceneryType(Phrase("Crayons"), 2.2, 1.3),
    "dice": SceneryType(Phrase("Dice"), 1.6, 1.5),
}
KITS = (
    Kit(Phrase("Farm"), _FARM),
    Kit(Phrase("Tinsel"), _TINSEL),
    Kit(Phrase("Sweets"), _SWEETS),
    Kit(Phrase("Playroom"), _PLAYROOM),
)
