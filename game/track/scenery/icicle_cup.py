"""The scenery of the Icicle Cup's places."""

from game.text import Phrase
from game.track.scenery.kit import Kit, SceneryType

_PRESENTS = {
    "great-bow": SceneryType(Phrase("Great bow"), 14.8, 18.6, reach=22.5, landmark=True, spans=True),
    "gold-scissors": SceneryType(Phrase("Gold scissors"), 7.0, 27.5, reach=6.0, landmark=True),
    "ribbon-spool": SceneryType(Phrase("Ribbon spool"), 7.0, 25.5, reach=4.0, landmark=True),
    "gift-starry": SceneryType(Phrase("Starry present"), 8.0, 17.8),
    "gift-striped": SceneryType(Phrase("Striped present"), 6.0, 20.7),
    "gift-spotted": SceneryType(Phrase("Spotted present"), 7.4, 15.5),
    "gift-golden": SceneryType(Phrase("Golden present"), 6.7, 18.6),
    "gift-hatbox": SceneryType(Phrase("Hatbox"), 7.0, 17.1),
    "gift-stack": SceneryType(Phrase("Present stack"), 8.6, 23.7),
    "gift-balloons": SceneryType(Phrase("Flying present"), 2.2, 7.6),
    "ribbon-curl": SceneryType(Phrase("Ribbon curl"), 2.3, 20.8),
    "little-bow": SceneryType(Phrase("Little bow"), 0.7, 0.7),
}
_ROOFTOPS = {
    "belfry": SceneryType(Phrase("Belfry"), 2.0, 35.4, reach=9.6, landmark=True, spans=True),
    "observatory": SceneryType(Phrase("Observatory"), 8.2, 21.8, landmark=True),
    "stuck-santa": SceneryType(Phrase("Stuck Santa"), 6.0, 9.4, reach=2.6, landmark=True),
    "roof-dormered": SceneryType(Phrase("Dormer house"), 5.7, 13.5),
    "roof-stepped": SceneryType(Phrase("Stepped roof"), 5.0, 13.5),
    "roof-mansard": SceneryType(Phrase("Mansard house"), 5.2, 12.9),
    "roof-turret": SceneryType(Phrase("Turret"), 3.7, 20.0),
    "chimney-stack": SceneryType(Phrase("Chimney stack"), 1.2, 4.3),
    "chimney-pots": SceneryType(Phrase("Low chimney"), 0.9, 1.9),
    "roof-cat": SceneryType(Phrase("Chimney cat"), 1.1, 4.1),
    "weathercock": SceneryType(Phrase("Weathercock"), 1.0, 4.9),
}
_CAVE = {
    "geode": SceneryType(Phrase("Geode"), 4.0, 17.3, reach=11.8, landmark=True, spans=True),
    "frozen-mammoth": SceneryType(Phrase("Frozen mammoth"), 5.5, 14.1, reach=6.0, landmark=True),
    "frozen-falls": SceneryType(Phrase("Frozen falls"), 10.0, 32.8, reach=6.0, landmark=True),
    "crystals-violet": SceneryType(Phrase("Violet crystals"), 2.4, 6.0),
    "crystals-aqua": SceneryType(Phrase("Aqua crystals"), 2.4, 6.0),
    "crystals-rose": SceneryType(Phrase("Rose crystals"), 2.4, 6.0),
    "crystals-amber": SceneryType(Phrase("Amber crystals"), 2.4, 6.0),
    "great-crystals": SceneryType(Phrase("Great crystals"), 4.8, 12.0),
    "crystal-sprouts": SceneryType(Phrase("Small crystals"), 0.8, 1.3),
    "glow-caps": SceneryType(Phrase("Glow caps"), 0.8, 1.2),
    "cave-column": SceneryType(Phrase("Cave column"), 4.4, 42.2),
    "stalagmites": SceneryType(Phrase("Stalagmites"), 2.0, 4.7),
    "icicle-rib": SceneryType(Phrase("Icicle arch"), 3.4, 12.2, reach=11.8, spans=True),
}
_SUMMIT = {
    "summit-cross": SceneryType(Phrase("Summit cross"), 10.0, 12.4, landmark=True),
    "cable-station": SceneryType(Phrase("Cable station"), 12.0, 16.3, reach=4.0, landmark=True),
    "rock-window": SceneryType(Phrase("Rock window"), 5.5, 20.1, reach=14.0, landmark=True, spans=True),
    "cable-span": SceneryType(Phrase("Cable car"), 3.0, 9.1, reach=22.0),
    "alp-horn": SceneryType(Phrase("Horn peak"), 46.0, 39.6),
    "alp-ridge": SceneryType(Phrase("Ridge of peaks"), 40.0, 39.7, reach=16.0),
    "alp-crag": SceneryType(Phrase("Crag"), 4.2, 6.1),
    "ibex": SceneryType(Phrase("Ibex"), 3.0, 6.2),
    "alp-cloud": SceneryType(Phrase("Cloud"), 6.0, 5.2, reach=5.6),
    "alp-balloon": SceneryType(Phrase("Striped balloon"), 4.3, 12.7),
    "piste-flag": SceneryType(Phrase("Piste flag"), 0.95, 2.3),
}

KITS = (
    Kit(Phrase("Presents"), _PRESENTS),
    Kit(Phrase("Rooftops"), _ROOFTOPS),
    Kit(Phrase("Cave"), _CAVE),
    Kit(Phrase("Summit"), _SUMMIT),
)
