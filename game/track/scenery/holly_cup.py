"""The scenery of the Holly Cup's places."""

from game.text import Phrase
from game.track.scenery.kit import Kit, SceneryType

_MARKET = {
    "lantern-wheel": SceneryType(Phrase("Lantern wheel"), 5.0, 16.3, reach=3.0, landmark=True),
    "carousel": SceneryType(Phrase("Carousel"), 5.7, 10.0, landmark=True),
    "town-gate": SceneryType(Phrase("Town gate"), 2.8, 18.0, reach=10.8, landmark=True, spans=True),
    "timber-house": SceneryType(Phrase("Timbered house"), 3.4, 11.9),
    "timber-shop": SceneryType(Phrase("Timbered shop"), 3.4, 9.6),
    "step-gable": SceneryType(Phrase("Stepped gable"), 3.4, 11.6),
    "bell-gable": SceneryType(Phrase("Bell gable"), 3.4, 11.7),
    "market-stall": SceneryType(Phrase("Market stall"), 1.8, 3.8, reach=0.8),
    "market-wares": SceneryType(Phrase("Market wares"), 1.1, 1.9, reach=0.7),
    "lantern-string": SceneryType(Phrase("Paper lanterns"), 0.4, 7.6, reach=8.4, spans=True),
    "lantern-post": SceneryType(Phrase("Lantern post"), 0.5, 5.0, reach=0.9),
    "ground-lanterns": SceneryType(Phrase("Ground lanterns"), 1.0, 1.0),
}
_LAKE = {
    "frozen-ship": SceneryType(Phrase("Frozen ship"), 5.5, 18.0, reach=9.5, landmark=True),
    "boathouse": SceneryType(Phrase("Boathouse"), 1.4, 17.2, reach=9.6, landmark=True, spans=True),
    "skaters-bandstand": SceneryType(Phrase("Bandstand"), 8.0, 12.5, landmark=True),
    "lighthouse": SceneryType(Phrase("Lighthouse"), 6.0, 14.8, landmark=True),
    "fishing-hut": SceneryType(Phrase("Fishing hut"), 3.4, 4.4),
    "ice-yacht": SceneryType(Phrase("Ice yacht"), 2.8, 7.4),
    "skaters": SceneryType(Phrase("Skaters"), 2.0, 2.4),
    "rowing-boat": SceneryType(Phrase("Rowing boat"), 1.1, 1.6, reach=1.0),
    "swan": SceneryType(Phrase("Swan"), 1.2, 1.9),
    "lake-buoy": SceneryType(Phrase("Buoy"), 0.9, 1.8),
    "bulrushes": SceneryType(Phrase("Bulrushes"), 1.1, 1.9),
    "heaved-ice": SceneryType(Phrase("Heaved ice"), 1.6, 0.9),
}
_WORKSHOP = {
    "santas-sleigh": SceneryType(Phrase("Santa's sleigh"), 4.5, 10.4, reach=3.7, landmark=True),
    "toy-engine": SceneryType(Phrase("Toy engine"), 4.6, 12.7, reach=5.6, landmark=True),
    "wrapping-machine": SceneryType(Phrase("Gift wrapper"), 2.0, 14.5, reach=10.0, landmark=True, spans=True),
    "workbench": SceneryType(Phrase("Workbench"), 2.2, 5.9, reach=1.5),
    "toy-shelves": SceneryType(Phrase("Toy shelves"), 1.2, 8.4, reach=2.6),
    "cog-works": SceneryType(Phrase("Cog works"), 1.8, 7.2, reach=1.9),
    "lamp-beam": SceneryType(Phrase("Lamp beam"), 0.4, 8.3, reach=8.4, spans=True),
    "rocking-horse": SceneryType(Phrase("Rocking horse"), 1.6, 2.4),
    "toy-sack": SceneryType(Phrase("Sack of toys"), 1.6, 2.3),
    "paint-pots": SceneryType(Phrase("Paint pots"), 1.8, 1.9),
    "loose-tools": SceneryType(Phrase("Loose tools"), 1.9, 0.9),
    "spare-cogs": SceneryType(Phrase("Spare cogs"), 1.5, 1.2),
}
_PARADE = {
    "giant-drummer": SceneryType(Phrase("Drummer boy"), 5.5, 15.2, landmark=True),
    "great-horn": SceneryType(Phrase("Great horn"), 5.5, 13.5, reach=2.5, landmark=True),
    "toy-fort": SceneryType(Phrase("Toy fort"), 3.2, 17.2, reach=11.1, landmark=True, spans=True),
    "nutcracker": SceneryType(Phrase("Nutcracker"), 2.0, 9.5),
    "drum-stack": SceneryType(Phrase("Stack of drums"), 3.2, 6.6, reach=1.0),
    "fort-wall": SceneryType(Phrase("Fort wall"), 1.0, 5.8, reach=4.0),
    "rank-of-guards": SceneryType(Phrase("Rank of guards"), 0.7, 3.6, reach=2.7),
    "marching-band": SceneryType(Phrase("Marching band"), 1.5, 3.6, reach=2.0),
    "sentry-box": SceneryType(Phrase("Sentry box"), 1.7, 5.9),
    "parade-tent": SceneryType(Phrase("Parade tent"), 3.3, 7.3),
    "parade-banner": SceneryType(Phrase("Parade banner"), 0.8, 7.5),
    "trumpet-arch": SceneryType(Phrase("Trumpet arch"), 1.2, 9.8, reach=9.2, spans=True),
    "toy-cannon": SceneryType(Phrase("Toy cannon"), 1.9, 2.1),
    "toy-drum": SceneryType(Phrase("Toy drum"), 1.1, 1.6),
}

KITS = (
    Kit(Phrase("Market"), _MARKET),
    Kit(Phrase("Frozen lake"), _LAKE),
    Kit(Phrase("Workshop"), _WORKSHOP),
    Kit(Phrase("Parade ground"), _PARADE),
)
