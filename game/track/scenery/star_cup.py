"""The scenery of the Star Cup's places."""

from game.text import Phrase
from game.track.scenery.kit import Kit, SceneryType

_BOB_RUN = {
    "timing-tower": SceneryType(Phrase("Timing tower"), 5.0, 16.0, landmark=True),
    "ski-jump": SceneryType(Phrase("Ski jump"), 5.0, 20.5, reach=16.0, landmark=True),
    "laurel-arch": SceneryType(Phrase("Laurel arch"), 2.2, 15.5, reach=11.0, landmark=True, spans=True),
    "silver-cup": SceneryType(Phrase("Silver cup"), 4.0, 11.0, reach=3.0, landmark=True),
    "grandstand": SceneryType(Phrase("Grandstand"), 2.6, 6.5, reach=3.3),
    "team-tent": SceneryType(Phrase("Team tent"), 2.8, 5.6),
    "floodlight": SceneryType(Phrase("Floodlight"), 1.2, 7.4),
    "team-banner": SceneryType(Phrase("Team banner"), 0.6, 5.1),
    "chute-hoop": SceneryType(Phrase("Hoop of light"), 0.6, 9.5, reach=8.8, spans=True),
    "bobsleigh": SceneryType(Phrase("Bobsleigh"), 0.8, 1.7, reach=1.3),
}
_STORM_WOODS = {
    "hollow-log": SceneryType(Phrase("Hollow log"), 1.6, 16.0, reach=9.8, landmark=True, spans=True),
    "woodcutters-hut": SceneryType(Phrase("Woodcutter"), 6.0, 10.0, reach=5.0, landmark=True),
    "owl-oak": SceneryType(Phrase("Owl oak"), 5.5, 15.5, reach=3.0, landmark=True),
    "wolf-rock": SceneryType(Phrase("Wolf rock"), 4.5, 10.0, reach=3.5, landmark=True),
    "giant-pine": SceneryType(Phrase("Giant pine"), 4.0, 21.0),
    "storm-pine": SceneryType(Phrase("Bent pine"), 2.8, 10.0),
    "fallen-pine": SceneryType(Phrase("Fallen pine"), 1.8, 11.5, reach=10.8, spans=True),
    "grey-wolf": SceneryType(Phrase("Wolf"), 1.5, 2.3),
    "owl-snag": SceneryType(Phrase("Owl"), 1.4, 4.9),
    "fire-beacon": SceneryType(Phrase("Beacon"), 0.8, 4.3),
    "timber-stack": SceneryType(Phrase("Timber stack"), 1.6, 2.2),
    "old-stump": SceneryType(Phrase("Stump"), 1.3, 1.3),
}
_GORGE = {
    "viaduct": SceneryType(Phrase("Viaduct"), 11.0, 20.0, reach=20.0, landmark=True, spans=True),
    "hospice": SceneryType(Phrase("Hospice"), 6.5, 17.0, reach=6.0, landmark=True),
    "rock-arch": SceneryType(Phrase("Rock arch"), 4.0, 17.5, reach=12.6, landmark=True, spans=True),
    "red-bluff": SceneryType(Phrase("Red bluff"), 6.0, 11.7),
    "red-butte": SceneryType(Phrase("Red butte"), 9.0, 17.8),
    "hoodoo": SceneryType(Phrase("Rock spires"), 2.8, 7.4),
    "red-rubble": SceneryType(Phrase("Red rubble"), 1.8, 1.5),
    "snow-rake": SceneryType(Phrase("Snow rake"), 2.0, 2.6, reach=0.8),
    "avalanche-sign": SceneryType(Phrase("Warning sign"), 1.2, 5.6),
}
_PACK_ICE = {
    "north-pole": SceneryType(Phrase("North Pole"), 8.5, 16.0, landmark=True),
    "great-igloo": SceneryType(Phrase("Great igloo"), 3.6, 14.0, reach=12.2, landmark=True, spans=True),
    "breaching-whale": SceneryType(Phrase("Whale"), 7.5, 14.0, reach=3.5, landmark=True),
    "iceberg": SceneryType(Phrase("Iceberg"), 6.0, 11.0),
    "table-berg": SceneryType(Phrase("Flat iceberg"), 7.0, 7.5),
    "ice-hummock": SceneryType(Phrase("Ice hummock"), 1.6, 1.4),
    "igloo": SceneryType(Phrase("Igloo"), 3.9, 3.0),
    "polar-bear": SceneryType(Phrase("Polar bear"), 2.6, 2.9),
    "seal": SceneryType(Phrase("Seal"), 1.5, 2.0),
    "pole-marker": SceneryType(Phrase("Striped pole"), 0.4, 4.0),
}
KITS = (
    Kit(Phrase("Bobsleigh run"), _BOB_RUN),
    Kit(Phrase("Stormy woods"), _STORM_WOODS),
    Kit(Phrase("Red gorge"), _GORGE),
    Kit(Phrase("Pack ice"), _PACK_ICE),
)
