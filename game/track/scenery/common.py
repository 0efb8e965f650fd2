"""The scenery that suits any track."""

from game.text import Phrase
from game.track.scenery.kit import Kit, SceneryType

_KINDS = {
    "fir": SceneryType(Phrase("Fir"), 2.5, 7.5),
    "sapling": SceneryType(Phrase("Sapling"), 0.8, 1.9),
    "christmas-tree": SceneryType(Phrase("Christmas tree"), 3.0, 9.0),
    "cabin": SceneryType(Phrase("Cabin"), 4.5, 6.0),
    "chalet": SceneryType(Phrase("Chalet"), 5.0, 7.0),
    "lamp-post": SceneryType(Phrase("Lamp post"), 0.4, 4.5),
    "lights": SceneryType(Phrase("String of lights"), 0.4, 4.5, reach=10.0),
    "bunting": SceneryType(Phrase("Bunting"), 0.4, 4.5, reach=10.0),
    "fence": SceneryType(Phrase("Fence"), 0.3, 1.1, reach=6.0),
    "rock": SceneryType(Phrase("Rock"), 1.2, 0.8),
    "ice-crag": SceneryType(Phrase("Ice crag"), 2.8, 6.4),
    "ice-arch": SceneryType(Phrase("Ice arch"), 3.0, 11.0, reach=8.0, spans=True),
    "crowd": SceneryType(Phrase("Crowd"), 1.3, 2.0, reach=4.0),
    "great-tree": SceneryType(Phrase("Great tree"), 7.0, 19.5, landmark=True),
    "clock-tower": SceneryType(Phrase("Clock tower"), 5.0, 19.0, landmark=True),
    "gingerbread-house": SceneryType(Phrase("Gingerbread house"), 8.5, 13.0, landmark=True),
    "giant-snowman": SceneryType(Phrase("Giant snowman"), 5.0, 15.5, landmark=True),
    "windmill": SceneryType(Phrase("Windmill"), 6.0, 16.0, landmark=True),
    "ice-castle": SceneryType(Phrase("Ice castle"), 7.0, 20.0, reach=6.0, landmark=True),
    "candy-arch": SceneryType(Phrase("Candy arch"), 2.0, 15.0, reach=11.0, landmark=True, spans=True),
    "model": SceneryType(Phrase("Your own model"), 1.0, 2.0),  # until its file says otherwise
}
COMMON = Kit(Phrase("Anywhere"), _KINDS)
ASSEMBLED = ("lights", "bunting", "fence", "crowd", "model")  # none has one model of its own name
